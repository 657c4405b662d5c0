"""Each side's chance of winning, between turns, for the search bot."""

from math import log
from typing import Final

from tablewright.engine import weigh
from tablewright.games.krull_quest.odds import duel_chance
from tablewright.games.krull_quest.state import RING, VILLAGES, Aid, Quest, apart

# Fitted by benchmarks/search_fit.py.
WEIGHTS: Final[dict[str, float]] = {
    "0 lore missing": -0.189,
    "0 lore missing, Beast far": -0.211,
    "0 lore missing, Beast near": 0.258,
    "0 lore missing, Beast not far": -0.236,
    "0 lore missing, Magician": 0.313,
    "0 lore missing, men": 0.274,
    "0 lore missing, time": 0.611,
    "0 lore missing, village rolls": 0.104,
    "0 lore missing, way to a village": -0.349,
    "1 left": -1.732,
    "1 left, Beast's village rolls": -0.413,
    "1 left, Beast's village rolls, Magician": 0.139,
    "1 left, Beast's way to a village": -0.167,
    "1 lore missing": -2.289,
    "1 lore missing, Beast far": -0.756,
    "1 lore missing, Beast near": -0.756,
    "1 lore missing, Beast not far": -0.777,
    "1 lore missing, Magician": 0.778,
    "1 lore missing, men": 0.506,
    "1 lore missing, time": 1.325,
    "1 lore missing, village rolls": 0.099,
    "1 lore missing, way to a village": -0.462,
    "2 left": -1.856,
    "2 left, Beast's village rolls": -0.213,
    "2 left, Beast's village rolls, Magician": 0.063,
    "2 left, Beast's way to a village": -0.066,
    "2 lore missing": -3.027,
    "2 lore missing, Beast far": -1.004,
    "2 lore missing, Beast near": -1.020,
    "2 lore missing, Beast not far": -1.004,
    "2 lore missing, Magician": 0.979,
    "2 lore missing, men": 0.382,
    "2 lore missing, time": 1.730,
    "2 lore missing, village rolls": 0.077,
    "2 lore missing, way to a village": -0.599,
    "Changelings far": -0.193,
    "Changelings near": -0.216,
    "Changelings not far": -0.197,
    "Cyclops": 0.707,
    "Glaive": 0.552,
    "Magician, men": 0.230,
    "Magician, time": 0.043,
    "Slayers far": -0.292,
    "Slayers near": -0.334,
    "Slayers not far": -0.339,
    "aids, seeking lore": 0.085,
    "curse rolls": -0.046,
    "duel far": 0.571,
    "duel far, Magician": 0.104,
    "duel far, time": 0.261,
    "duel near": 0.688,
    "duel near, Magician": 0.063,
    "duel near, time": 0.059,
    "duel not far": 0.605,
    "duel not far, Magician": 0.145,
    "duel not far, time": 0.291,
    "few men": -0.371,
    "many left": -1.918,
    "many left, Beast's village rolls": -0.062,
    "many left, Beast's village rolls, Magician": 0.020,
    "many left, Beast's way to a village": 0.103,
    "villages side by side": 0.306,
}


def evaluate(quest: Quest) -> list[float]:
    return weigh(features(quest), WEIGHTS)


def features(quest: Quest) -> list[dict[str, float]]:
    """All is counted on the Prince's side, and he moves next. `time` grows with the villages left to burn."""
    left = quest.razes_needed - len(quest.razed)
    time, missing = log(left), max(quest.lore_needed - quest.lore(), 0)
    villages = [village for village in VILLAGES if village not in quest.razed]
    stage, clock = f"{missing} lore missing", f"{left} left" if left < 3 else "many left"
    magician = 1.0 if quest.has(Aid.MAGICIAN) else 0.0
    prince = {
        stage: 1.0,
        f"{stage}, time": time,
        f"{stage}, men": log(quest.men),
        f"{stage}, Magician": magician,
        f"{stage}, village rolls": _rolls_to(villages, quest.prince),
        f"{stage}, way to a village": _way_to(villages, quest.prince),
        f"{stage}, Beast {_range(quest.prince, quest.beast)}": 1.0,
        clock: 1.0,
        f"{clock}, Beast's village rolls": _rolls_to(villages, quest.beast),
        f"{clock}, Beast's village rolls, Magician": _rolls_to(villages, quest.beast) * magician,
        f"{clock}, Beast's way to a village": _way_to(villages, quest.beast),
        "villages side by side": len([each for each in villages if (each + 4) % RING in villages]) / left,
        "few men": 1 / quest.men,
        "Magician, time": magician * time,
        "Magician, men": magician * log(quest.men),
        "Cyclops": 1.0 if quest.has(Aid.CYCLOPS) else 0.0,
        "Glaive": 1.0 if quest.has(Aid.GLAIVE) else 0.0,
        "curse rolls": _rolls_to(quest.cursed, quest.prince),
    }
    if missing:
        prince["aids, seeking lore"] = float(len(quest.aids))
    else:
        duel, how_far = log(0.05 + duel_chance(quest)), _range(quest.prince, quest.beast)
        prince[f"duel {how_far}"] = duel
        prince[f"duel {how_far}, time"] = time
        prince[f"duel {how_far}, Magician"] = magician
    bite = 5 / (quest.men + 5)
    treachery = (0.1 if quest.has(Aid.CYCLOPS) else 1.0) * (1 - 0.7 * magician)
    for kind, coins, harm in (("Slayers", quest.slayers, bite), ("Changelings", quest.changelings, treachery)):
        for coin in coins:
            name = f"{kind} {_range(coin.at, quest.prince)}"
            prince[name] = prince.get(name, 0.0) + harm
    return [prince, {}]


def _range(a: int, b: int) -> str:
    gap = apart(a, b)
    return "near" if 0 < gap <= 6 else "not far" if gap <= 11 else "far"


def _rolls_to(spaces: list[int], start: int) -> float:
    """How many faces of the die would reach one of these spaces."""
    gaps = [apart(space, start) for space in spaces]
    return float(len([face for face in range(1, 7) if face in gaps]))


def _way_to(villages: list[int], start: int) -> float:
    """How far beyond one roll the nearest lies, in rolls."""
    return max(min([apart(village, start) for village in villages]) - 6, 0) / 6
