"""What is settled before a game starts: the game, its options, who sits where, and who supplies the luck."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from tablewright.engine.core.text import count, has_control_characters
from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.payoffs import Payoffs

HUMAN: Final = "human"
MAX_NAME: Final = 24

PAUSE_AT_DICE: Final = "dice"
PAUSE_AT_ALL: Final = "all"


class Setup:
    """`players` says who plays each seat, "human" or a bot, for whoever runs the game. The engine only stores it."""

    def __init__(
        self,
        game: AnyGame,
        players: Sequence[str],
        options: Mapping[str, object] | None = None,
        names: Sequence[str | None] | None = None,
        pause: object = "",
    ) -> None:
        self.game = game
        self.options = game.configure(len(players), options)
        if pause not in ("", PAUSE_AT_DICE, PAUSE_AT_ALL):
            raise BadOption(f"A match can pause at 'dice' or at 'all' luck, not at {quoted(pause)}.")
        if names is not None and not isinstance(names, (list, tuple)):
            raise BadOption(f"Names are a list with one for each seat, not {quoted(names)}.")
        if names is not None and len(names) != len(players):
            raise BadOption(f"There are {len(players)} seats, but {count(len(names), 'name')}.")
        self.players = list(players)
        self.pause = str(pause)
        given = [""] * len(players) if names is None else list(map(_clean_name, names))
        self.names = [name or game.default_name(seat) for seat, name in enumerate(given)]

    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == HUMAN]

    def payoffs(self) -> Payoffs | None:
        return self.game.payoff_range(len(self.players), self.options)

    def check_names(self, seats: Iterable[int] | None = None) -> None:
        """A new game's names must differ: those of these seats, or else all that somebody chose.

        The constructor does not ask this, since a stored game keeps whatever names it has.
        """
        if seats is None:
            seats = [seat for seat, name in enumerate(self.names) if name != self.game.default_name(seat)]
        for seat in sorted(seats, reverse=True):  # Of two that are alike, the later is the one to change.
            self._check_free(seat, self.names[seat])

    def rename(self, seat: int, given: str) -> None:
        """A blank leaves the seat's name as it is."""
        self.names[seat] = self.check_name(seat, given) or self.names[seat]

    def check_name(self, seat: int, given: str) -> str:
        """The name as the seat would have it, or blank."""
        name = _clean_name(given)
        if name:
            self._check_free(seat, name)
        return name

    def _check_free(self, seat: int, name: str) -> None:
        for at, other in enumerate(self.names):
            if at != seat and _folded(other) == _folded(name):
                raise BadOption(f"Somebody here is already called {quoted(other)}. Choose another name.")


def _folded(name: str) -> str:
    """The same for names that differ only in case, or in how an accent was typed."""
    return unicodedata.normalize("NFKC", name).casefold()


def _clean_name(given: object) -> str:
    if given is not None and not isinstance(given, str):
        raise BadOption(f"A name is text, not {quoted(given)}.")
    name = " ".join((given or "").split())
    if len(name) > MAX_NAME:
        raise BadOption(f"The name {quoted(name)} is longer than {MAX_NAME} characters.")
    if has_control_characters(name):
        raise BadOption(f"The name {quoted(name)} has a control character in it.")
    return name
