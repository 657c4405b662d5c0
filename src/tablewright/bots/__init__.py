"""Players by name. docs/players/bots.md describes them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from tablewright.bots import plugins
from tablewright.bots.search.decisions import review_decisions
from tablewright.bots.search.hints import advise, hint
from tablewright.bots.search.race import SearchBot
from tablewright.bots.search.review import review
from tablewright.bots.settings import search_limits, split_settings
from tablewright.bots.stock import BOT_STREAM, STOCK, stock_bot
from tablewright.engine.core.luck import child_seed, luck_from
from tablewright.engine.errors import BadOption, quoted, suggestion
from tablewright.engine.game import AnyGame
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.setup import HUMAN

__all__ = [
    "advise",
    "bot",
    "bot_names",
    "bot_titles",
    "check_players",
    "hint",
    "review",
    "review_decisions",
    "seat_bot",
]

_SEARCH = "search"
_TITLES = {"easy": "Easy", "normal": "Normal", "hard": "Hard", "sensible": "Rules of thumb", "random": "Random"}


def bot(name: str, seed: int | None = None, **settings: object) -> Bot:
    """A bot whose `choose(match)` gives a choice id. With a seed and no time limit, it always chooses the same way."""
    luck = luck_from(seed, BOT_STREAM)
    kind, written = _parsed(name, _names(), "bot")
    settings = {**written, **settings}
    if kind == _SEARCH:
        return SearchBot(luck, *search_limits(settings, trusted=True))
    if kind not in STOCK:
        return plugins.PluginBot(luck, kind, plugins.find_class(kind), settings)
    _refuse_settings(kind, settings)
    return STOCK[kind](luck)


def bot_names(game: AnyGame) -> list[str]:
    """The bots that can play a game. The first is the default, and is quick."""
    return [name for name in _names() if name != "sensible" or game.sensible]


def bot_titles(game: AnyGame) -> dict[str, str]:
    """The bots to offer on a menu, in order, with their titles. One that does not load is left out."""
    names = bot_names(game)
    titles = {name: title for name, title in _TITLES.items() if name in names}
    for name in names[names.index(_SEARCH) + 1 :]:
        with suppress(BadOption):
            titles[name] = str(getattr(plugins.find_class(name), "title", name.replace("-", " ").capitalize()))
    return titles


def check_players(game: AnyGame, players: Sequence[str], humans: bool = True, *, trusted: bool = False) -> list[str]:
    """The players' proper names.

    Only names that this machine's own user has typed are `trusted`: they may import `module:Class`, and search for
    as long as they like. Names from a request or from a saved game may not.
    """
    game.check_seats(len(players))
    known = [HUMAN] * humans + bot_names(game)
    return [_checked(player, known, "player" if humans else "bot", trusted) for player in players]


def seat_bot(name: str, seat: int, seed: int | None) -> Bot:
    """The bot for one seat of the game with this seed. The name must have passed `check_players`."""
    if seed is None:
        return bot(name)
    return stock_bot(name, seat, seed) or bot(name, child_seed(seed, seat))


def _names() -> list[str]:
    return [*STOCK, _SEARCH, *(name for name in plugins.installed() if name not in (*STOCK, _SEARCH, HUMAN))]


def _checked(player: str, known: list[str], what: str, trusted: bool) -> str:
    kind, settings = _parsed(player, known, what)
    if kind == _SEARCH:
        search_limits(settings, trusted)
        return ":".join([kind, *(f"{name}={value}" for name, value in settings.items())])
    _refuse_settings(kind, settings)
    if kind not in known and not trusted:
        raise BadOption(f"The bot {quoted(kind)} is code to import, so only --players on the command line can seat it.")
    if kind != HUMAN and kind not in STOCK:
        bot(kind, 0)
    return kind


def _parsed(name: str, known: list[str], what: str) -> tuple[str, dict[str, str]]:
    """A known name or a `module:Class`, and the settings written after it."""
    text = str(name).strip()
    kind, _, rest = text.partition(":")
    kind = kind.strip().lower()
    if kind in known:
        return kind, split_settings(rest)
    if plugins.is_path(text):
        return text, {}
    raise BadOption(f"Unknown {what} {quoted(name)}. {suggestion(kind, known)}")


def _refuse_settings(kind: str, settings: Mapping[str, object]) -> None:
    if settings:
        raise BadOption(f"The bot {quoted(kind)} has no setting {quoted(next(iter(settings)))}.")
