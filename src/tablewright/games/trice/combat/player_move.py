"""A player's move: a hex and then a facing, or a step at a time."""

from typing import Any

from tablewright.engine import Table
from tablewright.games.trice.combat import movement
from tablewright.games.trice.combat.routes import Survey, open_edges, so_far
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import creature_of
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.questions import (
    BACK,
    FACE,
    FIRST,
    GO,
    LAND,
    LEAVE,
    ONWARD,
    PUSH,
    STAND,
    STAY,
    TAKE_OFF,
    Facing,
    Moving,
    Offer,
    decide,
)
from tablewright.games.trice.state import NOBODY, Figure, Trice


def play(trice: Trice, table: Table, figure: Figure) -> bool:
    """One question of a move, and the facing if that follows. Says whether the move is over."""
    survey = Survey(trice, figure)
    routes = survey.routes()
    about = Moving(figure.id, routes, survey.backs(), survey.exits(routes, open_edges(trice, figure)))
    choice = table.ask(figure.seat, "B15", _choices(trice, figure, about), about)
    verb = choice if isinstance(choice, str) else choice[0]
    if verb == FIRST:
        figure.turn.deferred, figure.turn.path = True, ()
        trice.fight.queue.remove(choice[1])
        trice.fight.queue.insert(0, choice[1])
    elif verb == PUSH:
        _push(trice, table, figure, trice.figures[choice[1]])
    elif verb in (TAKE_OFF, LAND):
        figure.turn.pushed = True
        movement.set_flying(trice, table, figure, verb == TAKE_OFF)
    elif verb == STAND:
        facings = [(FACE, way) for way in range(6)]
        movement.stand(table, figure, table.ask(figure.seat, "B19", facings, Facing(figure.id, True))[1])
        return True
    else:
        if verb == LEAVE:
            walked = movement.walk(trice, table, figure, about.exits[choice[1]])
            if walked and movement.leave(trice, table, figure, Edge(choice[1])):
                return True
        elif verb != STAY:
            route = (about.backs if verb == BACK else routes)[choice[1]]
            movement.walk(trice, table, figure, route, verb == BACK, survey)
        return _face(trice, table, figure, verb != STAY and survey.can_go_on(so_far(figure)))
    return False


def _choices(trice: Trice, figure: Figure, about: Moving) -> list[Any]:
    choices: list[Any] = [STAND] if movement.can_stand(trice, figure) else []
    choices.append(STAY)
    choices += [(PUSH, enemy.id) for enemy in movement.pushable(trice, figure)]
    if movement.unmoved(figure) and not figure.turn.pushed:
        choices += [TAKE_OFF] if movement.can_take_off(trice, figure) else []
        choices += [LAND] if figure.flying and creature_of(figure).flies else []
    choices += [(GO, place) for place in about.routes if place != figure.place]
    choices += [(BACK, place) for place in about.backs]
    choices += [(LEAVE, edge) for edge in about.exits]
    if len(choices) > 1 and movement.unmoved(figure) and not figure.turn.pushed:
        choices += [(FIRST, other.id) for other in _still_to_move(trice) if other is not figure]
    return choices


def _still_to_move(trice: Trice) -> list[Figure]:
    """B10: a side moves in any order. One who has just deferred cannot be asked to go first, so nobody dithers."""
    waiting = [trice.figures[number] for number in trice.fight.queue if number != NOBODY]
    return [figure for figure in waiting if figure.seat != NOBODY and figure.place != OFF and not figure.turn.deferred]


def _push(trice: Trice, table: Table, figure: Figure, enemy: Figure) -> None:
    offers = [Offer((GO, to), f"To {grid.name(to)}", place=to) for to in movement.retreats(trice, figure, enemy)]
    prompt = f"Choose where {figure.name} drives {enemy.name}."
    movement.push(trice, table, figure, enemy, decide(table, figure.seat, "B18", prompt, offers)[1] if offers else OFF)


def _facings(trice: Trice, figure: Figure) -> list[Any]:
    most = movement.most_turns(trice, figure, figure.turn.spent)
    return [(FACE, way) for way in grid.BY_TURNS[figure.facing] if grid.turns(figure.facing, way) <= most]


def _face(trice: Trice, table: Table, figure: Figure, could_go_on: bool) -> bool:
    if figure.place == OFF:
        return True
    choice = table.ask(figure.seat, "B17", _facings(trice, figure) + [ONWARD] * could_go_on, Facing(figure.id, False))
    if choice == ONWARD:
        return False
    stance = (figure.place, figure.facing)
    movement.end_steps(trice, table, figure)
    if not figure.active():
        return True
    if (figure.place, figure.facing) != stance:  # Something has put it back along its path, so it chooses again.
        choice = table.ask(figure.seat, "B17", _facings(trice, figure), Facing(figure.id, False))
    movement.pivot(trice, table, figure, choice[1])
    return True
