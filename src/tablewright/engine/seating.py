"""What is settled before a game starts: the game, its options, who sits where, and who supplies the luck."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Final

from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.game import AnyGame

HUMAN: Final = "human"
MAX_NAME: Final = 24

PAUSE_AT_DICE: Final = "dice"
PAUSE_AT_ALL: Final = "all"


class Seating:
    """`players` says who plays each seat, "human" or a bot, for whoever runs the game. The engine only stores it."""

    def __init__(
        self,
        game: AnyGame,
        players: Sequence[str],
        options: Mapping[str, object] | None = None,
        names: Sequence[str | None] | None = None,
        pause: str = "",
    ) -> None:
        self.game = game
        self.options = game.configure(len(players), options)
        if pause not in ("", PAUSE_AT_DICE, PAUSE_AT_ALL):
            raise BadOption(f"A match can pause at 'dice' or at 'all' luck, not at {quoted(pause)}.")
        if names is not None and len(names) != len(players):
            raise BadOption(f"There are {len(players)} seats, but {len(names)} names.")
        self.players = list(players)
        self.pause = pause
        given = [""] * len(players) if names is None else [_clean_name(name or "") for name in names]
        self.names = [name or game.default_name(seat) for seat, name in enumerate(given)]

    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == HUMAN]


def _clean_name(name: str) -> str:
    name = " ".join(name.split())
    if len(name) > MAX_NAME:
        raise BadOption(f"The name {quoted(name)} is longer than {MAX_NAME} characters.")
    for letter in name:
        if unicodedata.category(letter) in ("Cc", "Cs") or "\u202a" <= letter <= "\u202e":
            raise BadOption(f"The name {quoted(name)} has a control character in it.")
    return name
