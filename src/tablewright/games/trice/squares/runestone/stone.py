"""The runestone of square 3: its pulse, the raiders' work at it, and what it does to a weapon."""

from typing import Final

from tablewright.engine import Table, count, listed
from tablewright.games.trice.adventure.camp import ITEM
from tablewright.games.trice.adventure.encounter import HERO, award, first_of, narrate, say
from tablewright.games.trice.adventure.party import GOBLIN
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.combat.grapple import close_with
from tablewright.games.trice.combat.scores import engagers, is_empty, is_thing, may, nearest_empty, occupants
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, creature_of, gear_of, tagged, title
from tablewright.games.trice.rules.grid import COMPASS, NEIGHBOURS, OFF, SOUTH, Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Goal
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Offer, agree, decide
from tablewright.games.trice.rules.traits import Act, Effect, Trait
from tablewright.games.trice.state import LEADER, Figure, Item, Side, Trice
from tablewright.games.trice.story import the

POWER: Final = "power"  # In the stone's memo,
LIMIT: Final = "limit"  # as is this.
SHOCKED: Final = "goblin shocked"  # In the fight's.
FLEEING: Final = "fleeing"  # In a raider's.
TENDED: Final = "runestone tended"  # In the adventure's.
_HEAVED: Final = "heaved in round"
_REBOUNDS: Final = "rebounds"
_MOST_BENT: Final = 3


def beside(trice: Trice, stone: Figure) -> list[Figure]:
    near = grid.around(stone.place)
    return [figure for figure in trice.figures if figure.active() and figure.place in near and not is_thing(figure)]


def shock(stone: Figure) -> int:
    return share(stone.memo.get(POWER, 0), 4)


def pulse(trice: Trice, table: Table, stone: Figure) -> None:
    """T3.3 and T3.4."""
    if not shock(stone):
        return
    rolled, limit = rolls.die(table, "T3.3", "whether the runestone pulses"), stone.memo[LIMIT]
    if rolled <= limit:
        say(table, "T3.3", f"The runes flicker, but {rolled} is not over {limit}, and nothing comes of it.")
        return
    say(table, "T3.3", f"The runes blaze ({rolled} is over {limit}), and a shock leaps to everyone beside the stone.")
    for figure in beside(trice, stone):
        harm.wound(trice, table, figure, "T3.3", shock(stone))
        if figure.race == GOBLIN.key:
            trice.fight.memo[SHOCKED] = 1
    drain = table.roll(2, "T3.4", "how far the runestone is drained")
    stone.memo[LIMIT], stone.memo[POWER] = limit + drain, max(0, stone.memo[POWER] - drain)
    spent = not stone.memo[POWER] or stone.memo[LIMIT] >= 5
    left = f"has power {stone.memo[POWER]}, and will pulse on a roll over {stone.memo[LIMIT]}"
    say(table, "T3.4", f"The stone {'has gone dark' if spent else left}.")


class Charged(Trait):
    note = "When it is struck, or slips as it is turned, it may shock everyone beside it. Each shock leaves it weaker."

    def appears(self, trice: Trice, table: Table, figure: Figure) -> None:
        figure.memo[LIMIT], figure.memo[POWER] = 1, rolls.roll(table, "3D", "T3.4", "the runestone's power")

    def aim_against(self, attack: Attack) -> None:
        stone = attack.target
        if shock(stone) and stone.memo[LIMIT] < 5:
            chances = 5 - stone.memo[LIMIT]
            attack.caveats.append(f"{chances} times in 6 a hit deals {shock(stone)} fatigue to all beside the stone")

    def after_against(self, attack: Attack, table: Table) -> None:
        if attack.hit:
            pulse(attack.trice, table, attack.target)


STONE: Final = Creature(
    "Runestone",
    "rune-stone",
    "#7fa3b8",
    "A carved boulder on a pivot, which stops steps and missiles. The raiders want it pointing south.",
    traits=[Charged()],
)


def unturned(trice: Trice) -> Figure | None:
    """The stone, if it is here and still to be reversed."""
    stone = first_of(trice, STONE)
    return stone if stone is not None and stone.facing != SOUTH else None


class Turning(Trait):
    """T3.7 and T3.13."""

    note = "It makes for the runestone, and helps to turn it unless it is engaged. Once that is done, it attacks."

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        if FLEEING in figure.memo:
            return Goal(edges=list(Edge), runs=True)
        stone = unturned(trice)
        if stone is None:
            return None
        if grid.distance(figure.place, stone.place) == 1:
            return Goal([figure.place])
        free = [place for place in grid.around(stone.place) if is_empty(trice, place)]
        best = [place for place in free if grid.turns(stone.facing, grid.toward(stone.place, place)) >= 2]
        return Goal(best or free) if free else None


TURNING: Final = Turning()


def crew(trice: Trice) -> list[Figure]:
    """The raiders who still mean to turn the stone."""
    raiders = [figure for figure in trice.figures if figure.active() and figure.side is Side.RAIDER]
    return [figure for figure in raiders if TURNING in creature_of(figure).traits and FLEEING not in figure.memo]


def _mobile(trice: Trice, stone: Figure) -> list[Figure]:
    """TR46."""
    return [
        figure
        for figure in crew(trice)
        if grid.distance(figure.place, stone.place) == 1 and figure.turn.spent < figure.turn.allowance
        if not figure.prone and not engagers(trice, figure)
    ]


def heave(trice: Trice, table: Table) -> None:
    """T3.8 and T3.9: once a round, when all the crew have moved, they turn the stone the shorter way to south."""
    stone, fight = unturned(trice), trice.fight
    if stone is None or fight.memo.get(_HEAVED) == fight.round or any(each.id in fight.queue for each in crew(trice)):
        return
    fight.memo[_HEAVED] = fight.round
    while stone.facing != SOUTH and (movers := _mobile(trice, stone)):
        way, rolled = 1 if stone.facing < SOUTH else -1, rolls.die(table, "T3.8", "turning the runestone")
        needed = min(len(movers), rolls.LIMIT - 1)
        effort = f"A heave by {listed([the(mover) for mover in movers])} rolls {rolled}, needing {needed} or less"
        if rolled > needed:
            slip = table.roll(3, "T3.9", "how far the runestone slips") - 1
            stone.facing = (stone.facing - way * slip) % 6
            result = f"slips back {count(slip, 'hexside')}, to point {COMPASS[stone.facing]}" if slip else "sticks"
            say(table, "T3.9", f"{effort}. The stone {result}.")
            pulse(trice, table, stone)
            return
        stone.facing = (stone.facing + way) % 6
        _wheel(trice, table, stone, movers, way)
        done = " That is what they came for, and now they turn on you." if stone.facing == SOUTH else ""
        say(table, "T3.8", f"{effort}. The stone grinds round to point {COMPASS[stone.facing]}.{done}")


def _wheel(trice: Trice, table: Table, stone: Figure, movers: list[Figure], way: int) -> None:
    """Each takes a step round the stone, out of any HtH and into one with whoever is there."""
    for mover in movers:
        to = NEIGHBOURS[stone.place][(grid.toward(stone.place, mover.place) + way) % 6]
        mover.turn.spent += 1
        if to != OFF:
            mover.turn.heading = mover.facing = grid.toward(mover.place, to)
            mover.turn.path = (*(mover.turn.path or (mover.place,)), to)
            mover.place, mover.grappling = to, False
    for mover in movers:
        others = [other for other in occupants(trice, mover.place) if other is not mover]
        held = [other for other in others if may(trice, other, Act.BE_GRAPPLED, mover)]
        for other in held:
            close_with(mover, other)
        if others and not held:
            mover.place = nearest_empty(trice, mover.place)
    for place in grid.around(stone.place):
        harm.untangle(trice, table, place)


class Bent(Effect):
    """T13.6. Its number, in a weapon's memo, is how far the automatic miss is lowered."""

    name = "Bent"
    icon = "battered-axe"
    note = "Bent on the runestone, it misses outright on a lower roll than it should."

    def aim(self, attack: Attack) -> None:
        attack.limit_change -= 0 if attack.item is None else attack.item.memo[self.key]


class Runed(Effect):
    """T13.8."""

    name = "Runed"
    icon = "rune-sword"
    note = "Drawn from the runestone: it needs 1 more strength, and does 1 more when an extra die matches a damage die."

    def damage_listed(self, attack: Attack, table: Table) -> None:
        if rolls.die(table, "T13.8", "the runes on the weapon") in attack.damage_rolled:
            attack.damage_dice[0] += 1
            say(table, "T13.8", "The runes on the weapon flare: 1 more damage.")


BENT: Final = Bent()
RUNED: Final = Runed()


def _blades(hero: Figure) -> dict[str, Item]:
    """Its weapons that Strike with skill."""
    codes = [(item, gear_of(item).weapon) for item in hero.items]
    return tagged([item for item, code in codes if code is not None and code.skill != "Unskilled" and not code.bow])


def _odds(item: Item) -> str:
    sinks = max(0, 2 - item.memo.get(_REBOUNDS, 0))
    return f"67% to rebound, {(6 - sinks) / 18:.0%} to bend, {sinks / 18:.0%} to sink in and be left behind"


def try_weapons(trice: Trice, table: Table) -> None:
    """T13.5 and TR23: as many blows as the party likes."""
    while able := [hero for hero in trice.heroes() if not hero.down and _blades(hero)]:
        offers = [Offer(False, "Leave the stone alone")]
        offers += [
            Offer((HERO, hero.id), f"{hero.name} strikes it", "The weapon may bend, break or sink in", figure=hero.id)
            for hero in able
        ]
        prompt = "Broken blades jut from one end of the stone, as if it had swallowed them. Does anyone try a blow?"
        choice = decide(table, LEADER, "T13.5", prompt, offers)
        if not choice:
            break
        hero = trice.figures[choice[1]]
        blades = _blades(hero)
        weapons = [Offer((ITEM, tag), f"The {title(item)}", _odds(item)) for tag, item in blades.items()]
        tag = decide(table, hero.seat, "T13.5", f"What does {hero.name} strike the stone with?", weapons)[1]
        _strike(trice, table, hero, blades[tag])
    for item in trice.left + [item for each in trice.heroes() for item in each.items]:
        item.memo.pop(_REBOUNDS, 0)


def _strike(trice: Trice, table: Table, hero: Figure, item: Item) -> None:
    rebounds, name = item.memo.get(_REBOUNDS, 0), f"{hero.name}'s {gear_of(item).name}"
    if rolls.chance(table, 5, "T13.5", "whether the weapon rebounds"):
        item.memo[_REBOUNDS] = rebounds + 1
        say(table, "T13.5", f"{name} rebounds, ringing.")
    elif not rolls.chance(table, 5 + rebounds, "T13.5", "whether the weapon bends"):
        kit.remove(hero.items, item)
        item.owner = hero.id
        trice.left.append(item)
        narrate(trice, table, "T13.5", f"{name} sinks into the stone, and will not come out. Perhaps another day.")
    else:
        bent = item.memo[BENT.key] = item.memo.get(BENT.key, 0) + table.roll(3, "T13.6", "how badly it bends")
        if bent > _MOST_BENT:
            kit.remove(hero.items, item)
            award(trice, table, -10, "T13.6", f"{name} breaks.", hero)
        else:
            narrate(trice, table, "T13.6", f"{name} is bent, and now misses outright on a roll {bent} lower.")


def draw_weapons(trice: Trice, table: Table) -> None:
    """T13.7 to T13.9, and TR55."""
    under = 3 if TENDED in trice.memo else 4
    for item in list(trice.left):
        hero, name = trice.figures[item.owner], gear_of(item).name
        prompt = f"{hero.name} left a {name} in the runestone. Go and try it?"
        yes = f"Try it: {under - 1} in 6 that it has snapped, and {((7 - under) / 6) ** 2:.0%} that it comes out"
        if hero.lost or not agree(table, hero.seat, "T13.7", prompt, yes, "Leave it for now", True):
            continue
        if rolls.chance(table, under, "T13.7", "whether the weapon has snapped"):
            kit.remove(trice.left, item)
            narrate(trice, table, "T13.7", f"Only a stump of {hero.name}'s {name} is left in the stone.")
        elif rolls.chance(table, under, "T13.7", "whether the weapon is stuck"):
            narrate(trice, table, "T13.7", f"{hero.name}'s {name} is still there, but will not budge today.")
        else:
            kit.remove(trice.left, item)
            item.memo[RUNED.key], item.memo["heavier"] = 1, item.memo.get("heavier", 0) + 1
            kit.give(hero, item)
            award(trice, table, 25, "T13.7", f"The {name} slides out, heavier than it was and alive with runes.", hero)
