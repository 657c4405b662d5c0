"""The bots that take no settings."""

from collections.abc import Callable
from typing import Final

from tablewright.bots.search.race import SearchBot
from tablewright.bots.simple import EasyBot, RandomBot, SensibleBot
from tablewright.engine.core.luck import Luck, child_seed
from tablewright.engine.play.bot import Bot

BOT_STREAM: Final = 1

STOCK: Final[dict[str, Callable[[Luck], Bot]]] = {
    "sensible": SensibleBot,
    "random": RandomBot,
    "easy": EasyBot,
    "normal": lambda luck: SearchBot(luck, 60, 0.2),
    "hard": lambda luck: SearchBot(luck, 4000, 0.9),
}


def stock_bot(name: str, seat: int, seed: int) -> Bot | None:
    """What `seat_bot` gives, without reading the name for settings. None for any other bot."""
    make = STOCK.get(name)
    return None if make is None else make(Luck(child_seed(seed, seat), BOT_STREAM))
