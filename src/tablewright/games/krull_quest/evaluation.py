"""What a position is worth, between turns, as features for `tablewright train`."""

from math import log

from tablewright.games.krull_quest.odds import duel_chance
from tablewright.games.krull_quest.state import RING, VILLAGES, Aid, Quest, apart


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
        "recruiting": quest.tables.recruit_faces,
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
