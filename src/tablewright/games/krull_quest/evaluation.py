"""Each side's chance of winning, between turns, for the search bot."""

from math import log
from typing import Final

from tablewright.engine import weigh
from tablewright.games.krull_quest.odds import duel_chance
from tablewright.games.krull_quest.state import VILLAGES, Aid, Coin, Quest, apart

# Fitted by benchmarks/search_fit.py.
WEIGHTS: Final[dict[str, float]] = {
    "0 lore missing": -1.571,
    "0 lore missing, men": 0.144,
    "0 lore missing, time": 0.363,
    "0 lore missing, villages in reach": 0.129,
    "1 lore missing": -3.273,
    "1 lore missing, men": 0.255,
    "1 lore missing, time": 0.920,
    "1 lore missing, villages in reach": 0.098,
    "2 lore missing": -3.261,
    "2 lore missing, men": -0.008,
    "2 lore missing, time": 1.055,
    "2 lore missing, villages in reach": 0.053,
    "Beast in reach": -0.027,
    "Cyclops": 0.406,
    "Glaive": 0.373,
    "Magician": 1.439,
    "aids, seeking lore": 0.151,
    "changelings": -0.211,
    "changelings in reach": -0.005,
    "curses in reach": -0.090,
    "duel": 0.868,
    "duel in reach": 0.281,
    "duel in reach, time": -0.097,
    "few men": -2.036,
    "last village": -0.409,
    "last villages in the Beast's reach": -0.671,
    "slayers": -0.125,
    "slayers in reach": 0.011,
    "villages in the Beast's reach": 0.088,
    "way to the duel": -0.043,
}


def evaluate(quest: Quest) -> list[float]:
    return weigh(features(quest), WEIGHTS)


def features(quest: Quest) -> list[dict[str, float]]:
    """All is counted on the Prince's side."""
    duel = duel_chance(quest)
    time = log(quest.razes_needed - len(quest.razed))
    missing = max(quest.lore_needed - quest.lore(), 0)
    near = _within_a_roll(quest.prince, quest.beast)
    exposed = 1.0 if quest.tables.changeling_kills > quest.has(Aid.CYCLOPS) else 0.0
    prince = {
        f"{missing} lore missing": 1.0,
        f"{missing} lore missing, time": time,
        f"{missing} lore missing, men": log(quest.men),
        f"{missing} lore missing, villages in reach": _villages_in_reach(quest, quest.prince),
        "last village": 1.0 if time == 0 else 0.0,
        "few men": 1 / quest.men,
        "villages in the Beast's reach": _villages_in_reach(quest, quest.beast),
        "last villages in the Beast's reach": _villages_in_reach(quest, quest.beast) / (1 + 3 * time),
        "slayers": float(len(quest.slayers)),
        "slayers in reach": _coins_in_reach(quest.slayers, quest.prince),
        "changelings": exposed * len(quest.changelings),
        "changelings in reach": exposed * _coins_in_reach(quest.changelings, quest.prince),
        "curses in reach": sum([_within_a_roll(space, quest.prince) for space in quest.cursed], 0.0),
        "Magician": 1.0 if quest.has(Aid.MAGICIAN) else 0.0,
        "Cyclops": 1.0 - exposed,
        "Glaive": 1.0 if quest.has(Aid.GLAIVE) else 0.0,
    }
    if missing:
        prince["Beast in reach"] = near
        prince["aids, seeking lore"] = float(len(quest.aids))
    else:
        prince["duel"] = duel
        prince["duel in reach"] = near * duel
        prince["duel in reach, time"] = near * time
        prince["way to the duel"] = apart(quest.prince, quest.beast) / (1 + 3 * time)
    return [prince, {}]


def _within_a_roll(a: int, b: int) -> float:
    return 1.0 if 0 < apart(a, b) <= 6 else 0.0


def _villages_in_reach(quest: Quest, space: int) -> float:
    return sum([_within_a_roll(village, space) for village in VILLAGES if village not in quest.razed], 0.0)


def _coins_in_reach(coins: list[Coin], space: int) -> float:
    return sum([_within_a_roll(coin.at, space) for coin in coins], 0.0)
