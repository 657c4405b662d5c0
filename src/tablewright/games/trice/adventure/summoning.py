"""Bringing figures into an encounter, and finding them again."""

from collections.abc import Sequence

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.adventure.encounter import party_traits
from tablewright.games.trice.combat import rolls
from tablewright.games.trice.combat.scores import foes, nearest_empty, traits_of
from tablewright.games.trice.rules.declarations import Creature
from tablewright.games.trice.rules.grid import NORTH, OFF, distance, toward
from tablewright.games.trice.rules.hook_arguments import Newcomer, Role
from tablewright.games.trice.rules.items import equipped
from tablewright.games.trice.state import Figure, Side, Trice


def summon(
    trice: Trice, table: Table, creature: Creature, places: Sequence[int], varied: bool = False, facing: int = OFF
) -> list[Figure]:
    """Roll up one figure at or by each place. B2: they share their rolls unless `varied`."""
    figures: list[Figure] = []
    scores = [0, 0, 0, 0]
    for place in places:
        if creature.stats is not None and (varied or not figures):
            block = creature.stats
            parts = (("strength", block.st), ("dexterity", block.dx), ("wits", block.iq), ("movement", block.ma))
            scores = [part.dice.roll(table, "B2", f"the {what} of the {creature.name}") for what, part in parts]
        figures.append(_place(trice, creature, scores, place, facing))
    _number(of_kind(trice, creature))
    if figures and not creature.thing and not has_seen(trice, creature):
        trice.seen.append(creature.key)
    if creature.aura is not None and figures:
        trice.fight.effects.setdefault(creature.aura.key, 0)
    for figure in figures:
        for trait in traits_of(trice, figure):
            trait.appears(trice, table, figure)
    if not creature.thing and figures:
        table.tell("B2", story.appears, figures)
    return figures


def _place(trice: Trice, creature: Creature, scores: list[int], place: int, facing: int) -> Figure:
    st, dx, iq, ma = scores
    number = len(trice.figures)
    figure = Figure(number, creature.key, creature.name, creature.icon, creature.colour, creature.side, st, dx, iq, ma)
    figure.race, figure.proficiency, figure.flying = creature.race, creature.proficiency, creature.flies
    figure.items = [] if creature.stats is None else equipped(creature.stats.items, trice.fight.entry)
    figure.place = nearest_empty(trice, place) if creature.solid and not creature.thing else place
    figure.facing = facing
    trice.figures.append(figure)
    if facing == OFF and trice.fight.round:
        face_enemy(trice, figure)
    return figure


def _number(figures: list[Figure]) -> None:
    for at, figure in enumerate(figures if len(figures) > 1 else []):
        figure.name = f"{figure.name.rstrip('0123456789 ')} {at + 1}"


def face_enemy(trice: Trice, figure: Figure) -> None:
    """B44. With no enemy, it faces the nearest figure of another side."""
    others = [other for other in trice.figures if other.active() and other.place != figure.place and other.st]
    watched = foes(trice, figure) or [other for other in others if other.side is not figure.side]
    ways = [(distance(figure.place, other.place), toward(figure.place, other.place)) for other in watched]
    figure.facing = min(ways)[1] if ways else NORTH


def admitted(trice: Trice, table: Table, creature: Creature, role: Role) -> bool:
    return _number_met(trice, table, creature, role, 1) > 0


def _number_met(trice: Trice, table: Table, creature: Creature, role: Role, number: int) -> int:
    traits, newcomer = party_traits(trice), Newcomer(creature.key, creature.name, role)
    if not number or not all(trait.admits(trice, table, newcomer) for trait in traits):
        return 0
    for trait in traits if role is Role.STANDARD else []:
        number -= trait.avoided(trice, table, newcomer, number)
    return number


def opponents(
    trice: Trice, table: Table, creature: Creature, places: Sequence[int], varied: bool = False, facing: int = OFF
) -> list[Figure]:
    """Summon an entry's standard opponents, unless the party has a way of avoiding them."""
    met = _number_met(trice, table, creature, Role.STANDARD, len(places))
    return summon(trice, table, creature, places[:met], varied, facing)


def how_many(table: Table, code: str, rule: str, creature: Creature) -> int:
    return rolls.roll(table, code, rule, f"the number of {creature.name}s")


def turns_up(trice: Trice, table: Table, creature: Creature, under: int) -> bool:
    """T0.5 and T0.6: whether an entry's chance figure comes, on `d6 <under`. If so, the caller summons it."""
    if has_seen(trice, creature) or not rolls.chance(table, under, "T0.5", "who else is here"):
        return False
    return admitted(trice, table, creature, Role.FAIRY if creature.side is Side.FRIEND else Role.RAIDER)


def has_seen(trice: Trice, creature: Creature) -> bool:
    return creature.key in trice.seen


def of_kind(trice: Trice, creature: Creature) -> list[Figure]:
    """Every one in this encounter, whatever has become of it."""
    return [figure for figure in trice.figures if figure.kind == creature.key]


def first_of(trice: Trice, creature: Creature) -> Figure | None:
    return next((figure for figure in trice.figures if figure.kind == creature.key), None)
