"""A game's settings in the words of the new-game form."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tablewright.engine.errors import BadOption
from tablewright.engine.game import AnyGame
from tablewright.engine.options import resolve_options, value_in_words


def own_options(game: AnyGame, values: Mapping[str, Any]) -> dict[str, Any]:
    """Of every option's value, the fewest that give the same rules."""
    own = dict(values)
    for name in values:
        fewer = {other: value for other, value in own.items() if other != name}
        if resolve_options(game.name, game.options, fewer).values == values:
            own = fewer
    return own


def rules_in_words(game: AnyGame, seats: int, values: Mapping[str, Any], usual: Mapping[str, Any] | None = None) -> str:
    """The preset that has these values, or else those that differ from `usual` or from the defaults."""
    for preset in game.presets(seats):
        with suppress(BadOption):
            if game.configure(seats, preset.options).values == values:
                return preset.title
    shown = own_options(game, values) if usual is None else {name for name in values if values[name] != usual[name]}
    words = [f"{each.title}: {value_in_words(each, values[each.name])}" for each in game.options if each.name in shown]
    return "; ".join(words) or "The standard rules"
