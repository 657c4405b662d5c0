"""B13 to B20: the things that a move is made of. Players (`player_move`) and the tactics both use these."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.combat import harm, rolls
from tablewright.games.trice.combat.routes import Survey, so_far
from tablewright.games.trice.combat.scores import (
    adjusted,
    allowance,
    dexterity,
    engagers,
    engages,
    foes,
    front,
    is_empty,
    may,
    nearest_empty,
    occupants,
    traits_of,
    walled,
    wits,
)
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import creature_of
from tablewright.games.trice.rules.grid import NEIGHBOURS, OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Act, Stat, Step
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.state import Figure, Side, Trice

PIVOT_DICE: Final = 3


def begin(trice: Trice, table: Table, figure: Figure) -> None:
    """B14."""
    for trait in traits_of(trice, figure):
        trait.move_begins(trice, table, figure)
    if figure.place != OFF:
        figure.turn.allowance = allowance(trice, figure)
        figure.turn.path = (figure.place,)
        figure.turn.faced = tuple([friend.id for friend in _friends_faced(trice, figure, figure.facing)])


def unmoved(figure: Figure) -> bool:
    return not figure.turn.steps() and not figure.turn.halted


def walk(
    trice: Trice, table: Table, figure: Figure, route: Route, back: bool = False, survey: Survey | None = None
) -> bool:
    """Follow a route as far as luck allows. Says whether the figure reached its end.

    A `survey` may be given if nothing has happened since it was made.
    """
    before = figure.turn.steps()
    if len(route.path) <= before + 1 and not figure.flying:
        return figure.place == route.place
    survey = survey or Survey(trice, figure)
    for to in route.path[before + 1 :]:
        if not _step(trice, table, survey, to, back):
            break
        if survey.engagers:
            survey = Survey(trice, figure)
    if figure.flying and figure.place in survey.taken and len(occupants(trice, figure.place)) > 1:
        figure.place = nearest_empty(trice, figure.place)
    if figure.turn.steps() > before and figure.place != OFF:
        steps, engaged = figure.turn.steps() - before, engagers(trice, figure)
        table.tell("B15", story.moves, figure, steps, back, engaged)
    return figure.place == route.place


def _step(trice: Trice, table: Table, survey: Survey, to: int, back: bool) -> bool:
    figure, turn = survey.figure, survey.figure.turn
    move, step = so_far(figure), Step(trice, figure)
    if not survey.can_go_on(move):
        return False
    survey.price(step, move, to, grid.toward(figure.place, to), back)
    if survey.after(move, step) is None:
        return False
    for trait in survey.traits:
        trait.pay(step, table)
    longer = survey.after(move, step)
    if longer is None:
        turn.halted = True
        table.tell("B15", story.stopped_short, figure)
        return False
    figure.place, figure.facing = to, longer.facing
    turn.spent, turn.path, turn.forward = max(0, longer.spent), longer.path, longer.forward
    turn.heading, turn.gait, turn.halted = step.direction, step.gait, turn.halted or step.halts
    for trait in survey.traits:
        trait.stepped(step, table)
    return figure.place == to and not turn.halted


def leave(trice: Trice, table: Table, figure: Figure, edge: Edge) -> bool:
    """Step off the map, if the figure is at that edge with the Mp for it."""
    if figure.place == OFF or Survey(trice, figure).exit_cost(so_far(figure), edge) is None:
        return False
    figure.place, figure.fled = OFF, edge
    if figure.hero:
        trice.fight.exit = edge
    table.tell("T0.14" if figure.hero else "B15", story.leaves, figure, edge)
    return True


def end_steps(trice: Trice, table: Table, figure: Figure) -> None:
    for trait in traits_of(trice, figure):
        if figure.place != OFF:
            trait.steps_end(trice, table, figure)


def can_stand(trice: Trice, figure: Figure) -> bool:
    return figure.prone and unmoved(figure) and may(trice, figure, Act.STAND)


def stand(table: Table, figure: Figure, facing: int) -> None:
    """B19."""
    figure.prone, figure.facing = False, facing
    figure.turn.spent, figure.turn.halted = figure.turn.allowance, True
    table.tell("B19", story.stands, figure)


def can_take_off(trice: Trice, figure: Figure) -> bool:
    """B20."""
    if not creature_of(figure).flies or figure.flying or figure.grappling or not unmoved(figure):
        return False
    return not engagers(trice, figure)


def set_flying(trice: Trice, table: Table, figure: Figure, flying: bool) -> None:
    figure.flying, figure.prone = flying, False
    figure.turn.allowance = allowance(trice, figure)
    table.tell("B20", story.flies, figure)


def most_turns(trice: Trice, figure: Figure, spent: int) -> int:
    """B17: how many hexsides it may try to pivot."""
    if figure.grappling or figure.down or figure.turn.pivoted or not may(trice, figure, Act.PIVOT):
        return 0
    return 3 if spent < figure.turn.allowance else 1


def pivot_target(trice: Trice, figure: Figure) -> int:
    return adjusted(trice, figure, Stat.PIVOT, wits(trice, figure))


def stumble(figure: Figure, facing: int) -> int:
    """Where a failed pivot leaves it facing. A half turn goes clockwise."""
    return (figure.facing + (1 if (facing - figure.facing) % 6 <= 3 else -1)) % 6


def pivot(trice: Trice, table: Table, figure: Figure, facing: int) -> None:
    """B17."""
    hexsides = grid.turns(figure.facing, facing)
    if not hexsides:
        return
    if hexsides > 1:
        result = rolls.save(trice, table, figure, PIVOT_DICE, pivot_target(trice, figure), "B17", "spin round")
        if not result.passed:
            facing = stumble(figure, facing)
    figure.facing, figure.turn.pivoted = facing, True
    table.tell("B17", story.turns, figure)


def _friends_faced(trice: Trice, figure: Figure, facing: int, place: int = OFF) -> list[Figure]:
    if not figure.hero or figure.down or figure.grappling:
        return []
    ahead = front(figure.place if place == OFF else place, facing)
    return [other for other in trice.figures if other.place in ahead and other.side is Side.FRIEND and other.active()]


def affronted(trice: Trice, figure: Figure, facing: int, place: int = OFF) -> list[Figure]:
    """B13: the friends whom an adventurer would provoke by ending its move facing this way."""
    faced = _friends_faced(trice, figure, facing, place)
    faced = faced and [friend for friend in faced if friend.id not in figure.turn.faced]
    if not faced:
        return []
    ahead = front(figure.place if place == OFF else place, facing)
    if any(enemy.place in ahead for enemy in foes(trice, figure)):
        return []
    return [friend for friend in faced if may(trice, friend, Act.BE_PROVOKED, figure)]


def finish(trice: Trice, table: Table, figure: Figure) -> None:
    if figure.place != OFF:
        for friend in affronted(trice, figure, figure.facing):
            harm.provoke(table, friend, figure)
    if figure.id in trice.fight.queue:
        trice.fight.queue.remove(figure.id)


def pushable(trice: Trice, figure: Figure) -> list[Figure]:
    """B18: those it could Force to Retreat now."""
    if figure.turn.pushed or not unmoved(figure) or not figure.last.hurt:
        return []
    return [
        enemy
        for enemy in foes(trice, figure)
        if enemy.id in figure.last.hurt and figure.id not in enemy.last.hurt and can_push(trice, figure, enemy)
    ]


def can_push(trice: Trice, figure: Figure, enemy: Figure) -> bool:
    """B18, but for the wounds."""
    if enemy.grappling or not engages(trice, figure, enemy):
        return False
    return may(trice, figure, Act.PUSH, enemy) and may(trice, enemy, Act.BE_PUSHED, figure)


def retreats(trice: Trice, figure: Figure, enemy: Figure) -> list[int]:
    """Where it could push the enemy, straight back first."""
    away = grid.toward(figure.place, enemy.place)
    behind = [NEIGHBOURS[enemy.place][(away + turn) % 6] for turn in (0, -1, 1)]
    return [place for place in behind if is_empty(trice, place) and not walled(trice, enemy.place, place)]


def push(trice: Trice, table: Table, figure: Figure, enemy: Figure, to: int) -> None:
    """B18. With nowhere to go, `to` is OFF."""
    figure.turn.pushed = True
    if to != OFF:
        enemy.place = to
    table.tell("B18", story.pushes, figure, enemy, to)
    if to == OFF and not rolls.save(trice, table, enemy, 3, dexterity(trice, enemy), "B18", "keep upright").passed:
        harm.fall(trice, table, enemy, "B18")
        enemy.turn.halted = False
    for trait in traits_of(trice, enemy):
        trait.pushed(trice, table, enemy, figure)
    figure.turn.allowance = allowance(trice, figure)
