"""Trying a saved game, in a worker: opening it, reading all of its past, and playing a little way on."""

import time
from contextlib import suppress

from tablewright.bots import seat_bot
from tablewright.engine.core.luck import Luck
from tablewright.engine.discovery import installed_games
from tablewright.engine.errors import BadRecord, TablewrightError
from tablewright.engine.play import history
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import carried_over, game_view, json_view, log_line
from tablewright.engine.records import saved_game
from tablewright.engine.records.positions import as_damage
from tablewright.engine.records.restoring import follows_from_its_inputs
from tablewright.render.html import scene_layers
from tablewright.server.tables.hosted_table import summary_of
from tablewright.server.uploads.caps import cpu_cap, memory_cap

TOO_COSTLY = "The saved game is damaged: it takes more time or memory than the server allows one to."

_PART_SECONDS = 2.0  # Of CPU, for a part such as reading one turn or playing one answer.
_SECONDS_PER_BYTE = 2 / 2**20
_MEMORY = 256 * 2**20
_MEMORY_PER_BYTE = 40
_TURNS_DRAWN = 8
_ANSWERS = 40


def try_out(content: bytes, size: int) -> bytes | str:
    """The game saved afresh, or why it is refused. `size` is the file's, unzipped."""
    installed_games()  # Importing the game is not the file's cost.
    try:
        with memory_cap(_MEMORY + size * _MEMORY_PER_BYTE):
            return _tried(content, _PART_SECONDS + size * _SECONDS_PER_BYTE)
    except MemoryError:
        return TOO_COSTLY
    except TablewrightError as error:
        return TOO_COSTLY if isinstance(error.__cause__, MemoryError) else str(error)


def _tried(content: bytes, seconds: float) -> bytes:
    began = time.process_time()
    with cpu_cap(seconds):
        session = saved_game.loads(content)
    with as_damage():
        _read_past(session, seconds)
        seconds += 2 * (time.process_time() - began)  # The rest of the work on a whole game grows as that did.
        with cpu_cap(seconds):
            fresh = saved_game.dumps(session)
            for seat in (None, *[ask.seat for ask in session.together]):
                _draw(session, seat)
    try:
        with as_damage():
            _play_on(session)
    except BadRecord as refusal:
        # Rules can crash in a game that nobody has edited, and whoever has its report must be able to open it.
        with cpu_cap(seconds), suppress(Exception):
            if not isinstance(refusal.__cause__, MemoryError) and follows_from_its_inputs(saved_game.loads(fresh)):
                return fresh
        raise
    return fresh


def _read_past(session: Session, seconds: float) -> None:
    """A file's past is otherwise read, and so checked, only when somebody looks back."""
    with cpu_cap(seconds):
        for number, event in enumerate(session.events):
            log_line(event, number, session.names, None)
    drawn = max(1, len(session.checkpoints) // _TURNS_DRAWN)
    for number, checkpoint in enumerate(session.checkpoints):
        with cpu_cap(_PART_SECONDS):
            state = checkpoint.state
            if number % drawn == 0:
                session.game.scene(history.view_at(session, state, None))


def _play_on(session: Session) -> None:
    """Always in the same way, so that a file is taken or refused for good."""
    session.luck, session.setup.pause = Luck(0), ""
    bots = ["random", "sensible"] if session.game.sensible else ["random"]
    with cpu_cap(_PART_SECONDS):
        if session.chance:
            session.run()
    for number in range(_ANSWERS):
        if session.ask is None:
            break
        with cpu_cap(_PART_SECONDS):
            seat = session.ask.seat
            if number % 8 == 0:
                _draw(session, seat)
            session.answer(seat_bot(bots[number % len(bots)], seat, number).decide(session))
    with cpu_cap(_PART_SECONDS):
        _draw(session, None)


def _draw(session: Session, seat: int | None) -> None:
    json_view(session, seat)
    summary_of(session)
    if session.result:
        carried_over(session)
    scene_layers(session.game.scene(game_view(session, seat)))
