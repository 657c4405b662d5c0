"""Ending a game before its rules do: by resigning, or by everyone's agreement."""

from fastapi import APIRouter

from tablewright.engine.play import conceding
from tablewright.server.errors import Stale
from tablewright.server.routes.dependencies import AllTables, Bearer, Body
from tablewright.server.tables.access import players_at
from tablewright.server.tables.hosted_table import HostedTable
from tablewright.server.tables.seating import hand_to_bot

router = APIRouter(prefix="/api/tables/{table_id}")


class Vote(Body):
    on: bool = True


@router.post("/resign", status_code=204)
def resign(table_id: str, tables: AllTables, bearer: Bearer = None) -> None:
    """The seat concedes. With one rival left, or no person, the game ends. Otherwise a bot plays the seat out."""
    with tables.edit_game(table_id) as table:
        room, seat, session = table.room, players_at(table, bearer)[0], table.session
        if seat in room.resigned:
            return
        _check_in_play(table)
        room.resigned.append(seat)
        table.say(f"{table.name_of(seat)} has resigned.")
        left = [each for each in range(session.seats) if each not in room.resigned]
        if len(left) == 1 and not session.game.cooperative:
            conceding.resign(session, room.resigned, winners=left)
        elif not room.contenders():
            conceding.resign(session, room.resigned, winners=[])
        else:
            hand_to_bot(table, [seat])
            _abandon_if_agreed(table)


@router.post("/abandon", status_code=204)
def abandon(table_id: str, body: Vote, tables: AllTables, bearer: Bearer = None) -> None:
    """Agree to end the game with no winner, which it does once every person has. `on: false` drops the proposal."""
    with tables.edit_game(table_id) as table:
        room, seats = table.room, players_at(table, bearer)
        _check_in_play(table)
        if not set(seats) & set(room.contenders()):
            raise Stale("You have resigned, so that is for the others to decide.")
        name = table.name_of(seats[0])
        if not body.on and room.abandoning:
            room.abandoning = []
            table.say(f"{name} wants to play on.")
        elif body.on:
            if not set(seats) <= set(room.abandoning):
                table.say(f"{name} {'agrees' if room.abandoning else 'proposes'} to abandon the game.")
            room.abandoning = sorted({*room.abandoning, *seats})
            _abandon_if_agreed(table)


def _check_in_play(table: HostedTable) -> None:
    if table.session.result is not None or table.over:
        raise Stale("This game is over.")


def _abandon_if_agreed(table: HostedTable) -> None:
    if set(table.room.contenders()) <= set(table.room.abandoning):
        conceding.abandon(table.session)
        table.say("The game has been abandoned.")
