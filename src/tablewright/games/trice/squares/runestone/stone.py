"""The runestone of [3]: its pulse, and the raiders' work at it."""

from typing import Final

from tablewright.engine import Table, count, listed
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.races import GOBLIN
from tablewright.games.trice.adventure.summoning import first_of
from tablewright.games.trice.combat import harm, rolls
from tablewright.games.trice.combat.grapple import close_with
from tablewright.games.trice.combat.scores import engagers, is_empty, is_thing, may, nearest_empty, occupants
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import creature_of
from tablewright.games.trice.rules.declarations import Creature
from tablewright.games.trice.rules.grid import COMPASS, NEIGHBOURS, OFF, SOUTH, Edge
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import Figure, Side, Trice
from tablewright.games.trice.story import the

POWER: Final = "power"  # In the stone's memo,
LIMIT: Final = "limit"  # as is this.
SHOCKED: Final = "goblin shocked"  # In the fight's.
FLEEING: Final = "fleeing"  # In a raider's.
_HEAVED: Final = "heaved in round"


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
        say(table, "T3.3", "The runes flicker, and nothing comes of it.", f"The die's {rolled} is not over {limit}.")
        return
    say(table, "T3.3", "The runes blaze, and shock everyone beside the stone.", f"The die's {rolled} is over {limit}.")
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
    "runestone",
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
        effort = f"After a heave by {listed([the(mover) for mover in movers])}, the stone"
        sums = f"The die showed {rolled}, needing {needed} or less."
        if rolled > needed:
            slip = table.roll(3, "T3.9", "how far the runestone slips") - 1
            stone.facing = (stone.facing - way * slip) % 6
            result = f"slips back {count(slip, 'hexside')}, to point {COMPASS[stone.facing]}" if slip else "sticks"
            say(table, "T3.9", f"{effort} {result}.", sums)
            pulse(trice, table, stone)
            return
        stone.facing = (stone.facing + way) % 6
        _wheel(trice, table, stone, movers, way)
        done = " That is what they came for, and now they turn on you." if stone.facing == SOUTH else ""
        say(table, "T3.8", f"{effort} grinds round to point {COMPASS[stone.facing]}.{done}", sums)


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
