"""One table: its game, its room, and what follows from the two."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

import msgspec

from tablewright.engine.discovery import find_game
from tablewright.engine.errors import TablewrightError
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, Setup
from tablewright.engine.play.views import game_view, json_view, result_json
from tablewright.engine.records.game_log import GameLog
from tablewright.render.memo import Memo
from tablewright.server.errors import SetAside, Stale
from tablewright.server.tables.carrying import Departure
from tablewright.server.tables.room import CREATOR, Room


class Summary(msgspec.Struct):
    """What can be said of a game without running its rules."""

    title: str
    names: list[str]
    turn: int
    outcome: str | None
    about: str = ""  # The game's own `summary`.


class Message(msgspec.Struct):
    number: int
    seat: int | None
    name: str | None  # None when the table itself speaks.
    text: str
    at: int


@dataclass
class HostedTable:
    id: str
    game: str
    room: Room
    summary: Summary
    log: GameLog | None  # None in the lobby, or if the game cannot be opened,
    fault: Exception | None = None  # for this reason.
    version: int = 0
    played: int = 0
    due: float | None = None
    written_room: bytes = b""
    written_members: set[str] = field(default_factory=set)
    unsaid: list[Message] = field(default_factory=list)
    views: dict[int | None, bytes] = field(default_factory=dict)
    memo: Memo = field(default_factory=Memo)
    departures: Sequence[Departure] = ()  # What a new table takes from rosters.
    resting: bool = False  # It has only bots, and nobody was watching when they were last to move.

    @property
    def session(self) -> Session:
        if self.room.lobby:
            raise Stale("This game has not started yet.")
        if self.set_aside:
            raise SetAside
        if self.log is None:
            raise Unopened(f"This game cannot be opened. {_plainly(self.fault)}") from self.fault
        return self.log.session

    @property
    def setup(self) -> Setup:
        """The game's own or, in the lobby, a new one each time."""
        lobby = self.room.lobby
        if lobby is None:
            return self.session.setup
        return Setup(find_game(self.game), lobby.players, lobby.options, self.summary.names, lobby.pause)

    @property
    def score(self) -> list[int]:
        """Each seat's wins in this game and those of which it is a rematch."""
        result = self.log.session.result if self.log else None
        winners = set(result.winners if result else ()) - set(self.room.resigned)
        earlier = self.room.wins or [0] * len(self.summary.names)
        return [wins + (seat in winners) for seat, wins in enumerate(earlier)]

    @property
    def outdated(self) -> bool:
        """Newer rules have changed or mended the game as it opened, and the database does not know yet."""
        return self.log is not None and (not self.log.is_stored or self.mended)

    @property
    def mended(self) -> bool:
        """Whether the only trouble was that the game would not open, as while its plug-in was gone, and now it has."""
        crash = self.room.crash
        return self.log is not None and crash is not None and crash.was_in_opening() and not self.room.ended

    @property
    def over(self) -> bool:
        return self.summary.outcome is not None or self.room.ended

    @property
    def crashed(self) -> bool:
        if self.room.lobby:
            return False
        return self.log is None or (self.room.crash is not None and self.room.crash.played == self.played)

    @property
    def set_aside(self) -> bool:
        return self.room.crash is not None and self.room.crash.set_aside

    @property
    def stuck(self) -> bool:
        return self.crashed and self.room.crash is not None and self.room.crash.automatic

    def view(self, seat: int | None) -> bytes:
        """A seat's view of the stored game, as JSON."""
        if seat not in self.views:
            self.views[seat] = msgspec.json.encode(json_view(self.session, seat))
        return self.views[seat]

    def views_for(self, held: Sequence[int]) -> tuple[bytes, ...]:
        """Those of the seats at one screen, or a spectator's."""
        if self.room.lobby:
            return ()
        return tuple(self.view(seat) for seat in held if seat != CREATOR) or (self.view(None),)

    def name_of(self, seat: int) -> str:
        return "The host" if seat == CREATOR else self.summary.names[seat]

    def say(self, text: str, seat: int | None = None) -> None:
        """Add to the chat: a seat's words, or with no seat the table's own."""
        self.room.said += 1
        name = None if seat is None else self.name_of(seat)
        self.unsaid.append(Message(self.room.said, None if seat == CREATOR else seat, name, text, int(time.time())))

    def bots_to_move(self) -> dict[int, str]:
        """By seat. There may be several when seats choose at once."""
        if self.log is None or self.room.ended:
            return {}
        players, stand_ins = self.log.session.setup.players, self.room.stand_ins
        seats = [ask.seat for ask in self.log.session.open_asks]
        bots = {seat: stand_ins.get(seat) if players[seat] == HUMAN else players[seat] for seat in seats}
        return {seat: bot for seat, bot in bots.items() if bot}

    def window_closes(self) -> float | None:
        """When the open question passes by itself. Only the asked seat may be told, or others could count windows."""
        ask, seconds = self.log and self.log.session.ask, self.room.window_seconds
        if not ask or seconds is None or self.room.ended or not (ask.window and ask.passable()):
            return None
        return max(self.room.paused_at, self.room.clock_from) + seconds

    def note_move(self) -> None:
        """Bring up to date all that follows from the game."""
        session = self.session
        self.summary = summary_of(session)
        self.views.clear()
        pause = sum(session.questions) + session.dice_rolled
        if pause != self.room.pause:
            self.room.pause, self.room.paused_at = pause, time.time()
            self.room.clock_from, self.room.clock_started = 0.0, False


def digest_of(views: Sequence[bytes]) -> str:
    return hashlib.sha256(b"".join(views)).hexdigest()[:16]


class Unopened(TablewrightError):
    """The rules of a stored game have gone, or crash as it is opened."""


def summary_of(session: Session) -> Summary:
    result = result_json(session)
    outcome = result["headline"] if result else None
    about = session.game.summary(game_view(session, None)) if session.game.summary else ""
    return Summary(session.game.title, list(session.names), session.turn, outcome, about)


def _plainly(fault: Exception | None) -> str:
    """A failure inside the rules is not quoted, since it might name a hidden card."""
    plain = isinstance(fault, TablewrightError) and fault.__cause__ is None
    return str(fault) if plain else "Its rules have crashed."
