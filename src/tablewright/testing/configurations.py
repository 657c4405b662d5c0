"""A spread of seat counts and options that gives any game a fair test."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any, NamedTuple

from tablewright.engine.discovery import game_of
from tablewright.engine.errors import BadOption
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Flag, Number, Option, Upload, Word, Words
from tablewright.testing.game_under_test import brief


class Setup(NamedTuple):
    seats: int
    options: dict[str, Any]

    def __str__(self) -> str:
        return brief(" ".join([f"seats={self.seats}", *(f"{name}={value}" for name, value in self.options.items())]))


def setups(game: str | AnyGame) -> list[Setup]:
    """Each seat count with the defaults; then each preset, and each option alone at its extremes and other values.

    Those take the seat counts in turn. What the game refuses at every seat count is left out.
    """
    found = game_of(game)
    counts = list(found.seats)
    varied = [dict(preset.options) for seats in counts for preset in found.presets(seats)]
    varied += [{each.name: value} for each in found.options for value in _values(each) if value != each.default]
    spread = [Setup(seats, {}) for seats in counts if _allows(found, seats, {})]
    for options, turn in zip(varied, cycle(range(len(counts))), strict=False):
        if all(options != setup.options for setup in spread):
            allowed = [seats for seats in counts[turn:] + counts[:turn] if _allows(found, seats, options)]
            spread += [Setup(seats, options) for seats in allowed[:1]]
    return spread


def _values(option: Option[Any]) -> Iterator[object]:
    if isinstance(option, Number):
        yield from (option.low, option.high)
    elif isinstance(option, Flag):
        yield from (True, False)
    elif isinstance(option, Word):
        yield from option.words
    elif isinstance(option, Words):
        yield from (tuple(option.words[:1]), tuple(option.words[-min(2, option.most) :]))
    elif isinstance(option, Upload) and option.sample:
        yield option.from_file(option.sample)


def _allows(game: AnyGame, seats: int, options: dict[str, Any]) -> bool:
    try:
        game.configure(seats, options)
    except BadOption:
        return False
    return True
