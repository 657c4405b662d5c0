"""What a figure's scores are now, whom it faces, and which traits have a say."""

from typing import Final

from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import CREATURES, EFFECTS, ENTRIES, GEAR, RACES, TERRAINS
from tablewright.games.trice.rules.grid import NEIGHBOURS, OFF
from tablewright.games.trice.rules.hook_arguments import Act, Stat
from tablewright.games.trice.rules.items import burden
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import Figure, Side, Slot, Trice

HAMPERED_MA: Final = 3

_WITH_PARTY: Final = (Side.PARTY, Side.FRIEND)


def _at_war(a: Side, b: Side) -> bool:
    """TR44."""
    return a is not b and Side.NEUTRAL not in (a, b) and not (a in _WITH_PARTY and b in _WITH_PARTY)


_ENEMIES: Final = {side: tuple([other for other in Side if _at_war(side, other)]) for side in Side}


def field(trice: Trice) -> list[Trait]:
    """The traits that concern everyone."""
    fight = trice.fight
    traits: list[Trait] = [ENTRIES[fight.entry]]
    for key in fight.terrain:
        traits.append(TERRAINS[key])
    for key in fight.effects:
        traits.append(EFFECTS[key])
    for key in trice.effects:
        traits.append(EFFECTS[key])
    return traits


def own_traits(figure: Figure) -> list[Trait]:
    traits: list[Trait] = [EFFECTS[key] for key in figure.effects] if figure.effects else []
    traits += CREATURES[figure.kind].traits
    if figure.race:
        traits += RACES[figure.race].traits
    for item in figure.items:
        gear = GEAR[item.kind]
        if gear.traits and item.slot is not Slot.SLUNG:
            traits += [trait for trait in gear.traits if trait not in traits]
        if gear.carried:
            traits += [trait for trait in gear.carried if trait not in traits]
    return traits


def traits_of(trice: Trice, figure: Figure) -> list[Trait]:
    return own_traits(figure) + field(trice)


def adjusted(trice: Trice, figure: Figure, stat: Stat, value: int) -> int:
    return _adjusted_by(traits_of(trice, figure), trice, figure, stat, value)


def _adjusted_by(traits: list[Trait], trice: Trice, figure: Figure, stat: Stat, value: int) -> int:
    for trait in traits:
        value = trait.adjust(stat, value, trice, figure)
    return value


def may(trice: Trice, figure: Figure, act: Act, other: Figure | None = None) -> bool:
    for trait in traits_of(trice, figure):  # noqa: SIM110 (a generator is slow here)
        if not trait.allows(act, trice, figure, other):
            return False
    return True


def duress(trice: Trice, figure: Figure) -> int:
    return adjusted(trice, figure, Stat.DURESS, _usual_duress(trice, figure))


def _usual_duress(trice: Trice, figure: Figure) -> int:
    """B37."""
    shaken = figure.shaken > 0 and figure.shaken >= trice.fight.round
    return (2 if shaken else 0) + (3 if figure.strength() < 3 else 0)


def dexterity(trice: Trice, figure: Figure) -> int:
    """B4: mDX."""
    traits = traits_of(trice, figure)
    value = figure.dx + CREATURES[figure.kind].dx_change - burden(figure.items)[0]
    value -= _adjusted_by(traits, trice, figure, Stat.DURESS, _usual_duress(trice, figure))
    return _adjusted_by(traits, trice, figure, Stat.DX, value)


def wits(trice: Trice, figure: Figure) -> int:
    """B4: mIQ."""
    return adjusted(trice, figure, Stat.IQ, figure.iq + CREATURES[figure.kind].iq_change)


def speed(trice: Trice, figure: Figure) -> int:
    """MA less armour."""
    value = figure.ma + CREATURES[figure.kind].ma_change - burden(figure.items)[1]
    return max(0, adjusted(trice, figure, Stat.MA, value))


def allowance(trice: Trice, figure: Figure) -> int:
    """B14: the mMA that it would fix now."""
    hampered = figure.prone or figure.down or bool(engagers(trice, figure))
    return min(speed(trice, figure), HAMPERED_MA) if hampered else speed(trice, figure)


def level(trice: Trice, figure: Figure) -> int:
    return adjusted(trice, figure, Stat.LEVEL, figure.level)


def heft(trice: Trice, figure: Figure) -> int:
    """Basic ST as it counts for a weapon's RQ."""
    traits = traits_of(trice, figure)
    return _adjusted_by(traits, trice, figure, Stat.HEFT, _adjusted_by(traits, trice, figure, Stat.ST, figure.st))


def floor(trice: Trice, figure: Figure) -> int:
    """B34: the mST at which it is helpless."""
    return adjusted(trice, figure, Stat.FLOOR, 0)


def with_party(figure: Figure) -> bool:
    return figure.side in _WITH_PARTY


def enemies(a: Figure, b: Figure) -> bool:
    return b.side in _ENEMIES[a.side]


def foes(trice: Trice, figure: Figure) -> list[Figure]:
    """Its conscious enemies on the map."""
    against = _ENEMIES[figure.side]
    return [other for other in trice.figures if other.side in against and other.active()]


def hostiles(trice: Trice) -> list[Figure]:
    """TR11: those who keep the encounter going."""
    against = _ENEMIES[Side.PARTY]
    return [each for each in trice.figures if each.side in against and each.active() and CREATURES[each.kind].counts]


def is_thing(figure: Figure) -> bool:
    return CREATURES[figure.kind].thing


def fills_hex(figure: Figure) -> bool:
    return figure.active() and CREATURES[figure.kind].solid


def occupants(trice: Trice, place: int) -> list[Figure]:
    return [figure for figure in trice.figures if figure.place == place and fills_hex(figure)]


def is_empty(trice: Trice, place: int) -> bool:
    return place != OFF and not occupants(trice, place)


def nearest_empty(trice: Trice, place: int) -> int:
    """B43: the hex itself, or else the nearest empty one."""
    taken = {figure.place for figure in trice.figures if fills_hex(figure)}
    return next(other for other in grid.by_nearness(place) if other not in taken)


def wallers(trice: Trice) -> list[Trait]:
    return [TERRAINS[key] for key in trice.fight.terrain if TERRAINS[key].walled]


def walled(trice: Trice, a: int, b: int) -> bool:
    """Whether a wall runs between two neighbouring hexes."""
    for key in trice.fight.terrain:  # noqa: SIM110 (a generator is slow here)
        if TERRAINS[key].walled and TERRAINS[key].walls(trice, a, b):
            return True
    return False


def front(place: int, facing: int) -> list[int]:
    """B12: the centre front hex, then those to its left and right. Any may be OFF."""
    near = NEIGHBOURS[place]
    return [near[facing], near[(facing - 1) % 6], near[(facing + 1) % 6]]


def threatens(trice: Trice, enemy: Figure, figure: Figure) -> bool:
    """B13 and B20: whether the figure would be engaged in the enemy's front hexes."""
    if not enemy.active() or enemy.prone or enemy.flying or enemy.grappling or figure.flying or figure.down:
        return False
    if not enemies(enemy, figure):
        return False
    return may(trice, enemy, Act.ENGAGE, figure) and may(trice, figure, Act.BE_ENGAGED, enemy)


def engages(trice: Trice, enemy: Figure, figure: Figure) -> bool:
    if enemy.place == OFF or figure.place == OFF or enemy.facing == OFF:
        return False
    if figure.place not in front(enemy.place, enemy.facing):
        return False
    return threatens(trice, enemy, figure) and not walled(trice, enemy.place, figure.place)


def engagers(trice: Trice, figure: Figure) -> list[Figure]:
    beside = NEIGHBOURS[figure.place]
    return [other for other in trice.figures if other.place in beside and engages(trice, other, figure)]


def grapplers(trice: Trice, figure: Figure) -> list[Figure]:
    """The conscious enemies in HtH with it."""
    if not figure.grappling:
        return []
    return [other for other in foes(trice, figure) if other.grappling and other.place == figure.place]
