"""Games are found through the `tablewright.games` entry points, ours like anyone's."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from tablewright.engine.core.text import slug
from tablewright.engine.errors import TablewrightError, quoted, suggestion
from tablewright.engine.game import AnyGame, Game


class UnknownGame(TablewrightError):
    """No installed game has this name, or it does not load."""


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="tablewright.games")}


def game_names() -> list[str]:
    return sorted(_entries())


def game_folders() -> list[Path]:
    """Where the installed games' files are, even those of a game that does not load."""
    specs = [find_spec(entry.module) for entry in _entries().values()]
    return [Path(spec.origin).parent for spec in specs if spec and spec.origin]


def find_game(name: str) -> AnyGame:
    """The game of this name, whatever its case and spacing."""
    if name in _entries():
        return _load(name)
    for known in game_names():
        if slug(known) == slug(name):
            return _load(known)
    raise UnknownGame(f"Unknown game {quoted(name)}. {suggestion(name, game_names())}")


def game_of(game: object) -> AnyGame:
    """The game that a caller has given, by name or as itself."""
    if isinstance(game, Game):
        return game
    if not isinstance(game, str):
        raise UnknownGame(f"A game is given by its name or as a Game, not as {quoted(game)}.")
    return find_game(game)


def installed_games() -> tuple[list[AnyGame], list[str]]:
    """The games that load, and a message for each that does not: one broken plug-in hides no other game."""
    games, problems = [], []
    for name in game_names():
        try:
            games.append(_load(name))
        except UnknownGame as error:
            problems.append(str(error))
    return games, problems


@cache
def _load(name: str) -> AnyGame:
    entry = _entries()[name]
    try:
        game = entry.load()
    except Exception as error:
        raise UnknownGame(f"The game '{name}' does not load: {type(error).__name__}: {error}") from error
    if not isinstance(game, Game) or game.name != name:
        raise UnknownGame(f"The entry point {entry.value} must be a Game named '{name}'.")
    return game
