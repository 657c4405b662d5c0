"""B31: hand-to-hand."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.combat import harm, rolls
from tablewright.games.trice.combat.attack import angle_of
from tablewright.games.trice.combat.scores import (
    dexterity,
    foes,
    front,
    grapplers,
    is_empty,
    is_thing,
    may,
    traits_of,
    walled,
)
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed, Pace
from tablewright.games.trice.rules.hook_arguments import Act
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import FACE, GO, Facing, Offer, decide
from tablewright.games.trice.state import NOBODY, Figure, Plan, Side, Trice
from tablewright.games.trice.tactics import odds


def resisting_dice(figure: Figure, target: Figure, strength: int) -> int:
    return share(max(0, strength), 3) + (1 if angle_of(figure.place, target) >= 2 else 0)


def close_with(figure: Figure, target: Figure) -> None:
    """Begin HtH in the target's hex. B20: it grounds them both."""
    figure.place = target.place
    for each in (figure, target):
        each.grappling, each.flying = True, False


class Grapple(Deed):
    key = "grapple"
    name = "Grapple"
    rule = "B31"
    option = "grapple"
    note = "Wrestle in its hex, where only daggers, fists and claws do full damage."
    attacks = True
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        ahead = front(figure.place, figure.facing)
        return [
            Plan(self.key, other.id)
            for other in trice.figures
            if other.active() and other.place in ahead and not is_thing(other)
            if other.side is not figure.side and other.side is not Side.NEUTRAL
            if not walled(trice, figure.place, other.place)
            if may(trice, other, Act.BE_GRAPPLED, figure) and may(trice, other, Act.BE_TARGETED, figure)
        ]

    def chance(self, trice: Trice, figure: Figure, plan: Plan, dice: int) -> float | None:
        target = trice.figures[plan.target]
        if target.prone or target.grappling:
            return 1.0
        return 1 - odds.save_chance(trice, target, resisting_dice(figure, target, figure.strength()), target.strength())

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        target = trice.figures[plan.target]
        target.note_attack(figure)
        harm.provoke(table, target, figure)
        table.tell("B31", story.lunges, figure, target)
        held = target.prone or target.grappling or not resists(trice, table, figure, target)
        if held:
            close_with(figure, target)
            table.tell("B31", story.grapples, figure, target)
        for trait in traits_of(trice, figure):
            trait.grappled(trice, table, figure, target, held)
        harm.untangle(trice, table, target.place)


def resists(trice: Trice, table: Table, figure: Figure, target: Figure) -> bool:
    """The target's SV against an Attempt."""
    strength = figure.strength()
    for trait in traits_of(trice, figure):
        strength = trait.grip(trice, table, figure, strength)
    count = resisting_dice(figure, target, strength)
    return rolls.save(trice, table, target, count, target.strength(), "B31", "hold it off").passed


class BreakFree(Deed):
    key = "break-free"
    name = "Break free"
    rule = "B31"
    option = "break-free"
    note = "Get out of the wrestle, into a neighbouring hex."
    pace = Pace.ANY

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key)] if figure.grappling and _ways_out(trice, figure) else []

    def chance(self, trice: Trice, figure: Figure, plan: Plan, dice: int) -> float | None:
        return odds.save_chance(trice, figure, _grip_dice(trice, figure), dexterity(trice, figure))

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        count, tangle = _grip_dice(trice, figure), figure.place
        free = rolls.save(trice, table, figure, count, dexterity(trice, figure), "B31", "break free").passed
        if free:
            ways = _ways_out(trice, figure)
            figure.place = ways[0] if figure.seat == NOBODY else _ask_way(table, figure, ways)
            figure.grappling, figure.facing = False, grid.toward(figure.place, tangle)
            if figure.seat != NOBODY:
                facings = [(FACE, way) for way in range(6)]
                figure.facing = table.ask(figure.seat, "B31", facings, Facing(figure.id, True))[1]
            table.tell("B31", story.steps_clear, figure)
            harm.untangle(trice, table, tangle)
        for trait in traits_of(trice, figure):
            trait.struggled(trice, table, figure, free)


def _grip_dice(trice: Trice, figure: Figure) -> int:
    return share(max([0] + [enemy.strength() for enemy in grapplers(trice, figure)]), 3)


def _ways_out(trice: Trice, figure: Figure) -> list[int]:
    """The safest first."""
    ways = [to for to in grid.around(figure.place) if is_empty(trice, to) and not walled(trice, figure.place, to)]
    enemies = foes(trice, figure)
    return sorted(ways, key=lambda to: len([enemy for enemy in enemies if grid.distance(enemy.place, to) <= 1]))


def _ask_way(table: Table, figure: Figure, ways: list[int]) -> int:
    offers = [Offer((GO, to), f"To {grid.name(to)}", place=to) for to in ways]
    return int(decide(table, figure.seat, "B31", f"{figure.name} breaks free. Choose a hex.", offers)[1])


GRAPPLE: Final = Grapple()
BREAK_FREE: Final = BreakFree()
