"""What is settled before a game starts: the game, its options, who sits where, and who supplies the luck."""

from collections.abc import Mapping, Sequence
from typing import Final

from tablewright.engine.core.text import count, has_control_characters
from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.game import AnyGame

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


def _clean_name(given: object) -> str:
    if given is not None and not isinstance(given, str):
        raise BadOption(f"A name is text, not {quoted(given)}.")
    name = " ".join((given or "").split())
    if len(name) > MAX_NAME:
        raise BadOption(f"The name {quoted(name)} is longer than {MAX_NAME} characters.")
    if has_control_characters(name):
        raise BadOption(f"The name {quoted(name)} has a control character in it.")
    return name
