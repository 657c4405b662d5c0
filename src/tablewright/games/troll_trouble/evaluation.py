"""Each elf's chance of winning, between turns, for the search bot. It is given imagined hands."""

from math import log
from typing import Final

from tablewright.engine import weigh
from tablewright.games.troll_trouble.components.board import DISTANCE, ENTRANCE, LEVEL
from tablewright.games.troll_trouble.components.cards import SKILLS, Card, Supply
from tablewright.games.troll_trouble.rules.odds import at_most
from tablewright.games.troll_trouble.state import NOBODY, Mine, Trouble

# Fitted by benchmarks/search_fit.py.
WEIGHTS: Final[dict[str, float]] = {
    "Squeak": 0.042,
    "carrying": 0.736,
    "carrying, Squeak": 1.523,
    "carrying, best escape": 0.419,
    "carrying, brain": -0.009,
    "carrying, cards": 0.035,
    "carrying, dwaddle": 0.066,
    "carrying, fumble": 0.114,
    "carrying, germs": -0.149,
    "carrying, log turns to go": -0.542,
    "carrying, magic": 0.024,
    "carrying, no cheese": -0.185,
    "carrying, rivals": -0.426,
    "carrying, sneak": -0.036,
    "carrying, squeak": -0.028,
    "carrying, thump": 0.034,
    "carrying, tickle": 0.045,
    "carrying, trolls tired": -0.012,
    "carrying, turns to go": -0.015,
    "chasing": -0.736,
    "chasing, best escape": -0.092,
    "chasing, brain": 0.053,
    "chasing, cards": 0.021,
    "chasing, dwaddle": -0.008,
    "chasing, fumble": 0.263,
    "chasing, germs": -0.118,
    "chasing, log turns to go": -0.085,
    "chasing, magic": 0.043,
    "chasing, sneak": -0.012,
    "chasing, squeak": 0.009,
    "chasing, thump": 0.097,
    "chasing, tickle": 0.251,
    "chasing, turns from the entrance": -0.021,
    "chasing, turns to go": -0.006,
    "racing": -0.000,
    "racing, Sneak": 0.024,
    "racing, best escape": 0.056,
    "racing, brain": 0.011,
    "racing, cards": 0.009,
    "racing, dwaddle": 0.018,
    "racing, fumble": 0.101,
    "racing, germs": -0.061,
    "racing, hen dropped": 0.013,
    "racing, hen dropped near home": -0.337,
    "racing, log turns to go": -0.002,
    "racing, magic": 0.030,
    "racing, sneak": -0.007,
    "racing, squeak": -0.004,
    "racing, thump": 0.030,
    "racing, tickle": 0.058,
    "racing, turns to go": -0.008,
    "supplies": -0.002,
}

_LONGEST_WAIT: Final = 3.0  # Turns at a gate, before a card comes to open it.
_KEY_CARDS: Final = (Card.THUMP, Card.DWADDLE, Card.BRAIN, Card.FUMBLE, Card.SQUEAK, Card.SNEAK, Card.TICKLE)


def evaluate(game: Trouble) -> list[float] | None:
    """A solo game is short, and is played out."""
    return None if game.mine.is_solo() else weigh(features(game), WEIGHTS)


def features(game: Trouble) -> list[dict[str, float]]:
    return [_elf(game.mine, seat, hand.cards) for seat, hand in enumerate(game.hands)]


def _elf(mine: Mine, seat: int, hand: list[Card]) -> dict[str, float]:
    elf = mine.elves[seat]
    role = "carrying" if seat == mine.carrier else "chasing" if mine.carrier != NOBODY else "racing"
    to_goal = _turns(mine, seat, elf.at, mine.goal(seat)) + (seat - mine.active) % len(mine.elves) / len(mine.elves)
    escapes = [at_most(elf.skills[card]) for card in hand if card in SKILLS]
    found = {
        role: 1.0,
        f"{role}, turns to go": to_goal,
        f"{role}, log turns to go": log(1 + to_goal),
        f"{role}, best escape": max(escapes) if escapes else 0.0,
        f"{role}, cards": float(len(hand)),
        f"{role}, germs": float(elf.germs),
        f"{role}, magic": float(len(elf.magic)),
        "Squeak": at_most(elf.skills[Card.SQUEAK]),
        "supplies": float(sum(elf.supplies.values())),
    }
    for card in _KEY_CARDS:
        if card in hand:
            found[f"{role}, {card}"] = 1 + (hand.count(card) - 1) / 2
    if role == "carrying":
        found["carrying, Squeak"] = at_most(elf.skills[Card.SQUEAK]) / (1 + to_goal)
        found["carrying, no cheese"] = 1.0 if elf.supplies[Supply.CHEESE] == 0 and not mine.terms.larder else 0.0
        found["carrying, trolls tired"] = float(len(mine.retired))
        found["carrying, rivals"] = log(len(mine.elves) - 1)
    elif role == "chasing":
        found["chasing, turns from the entrance"] = _turns(mine, seat, elf.at, ENTRANCE)
    elif mine.stolen:
        found["racing, hen dropped"] = log(1 + to_goal)
        found["racing, hen dropped near home"] = log(1 + to_goal) / (1 + _turns(mine, seat, mine.hen, ENTRANCE))
    else:
        found["racing, Sneak"] = at_most(elf.skills[Card.SNEAK])
    return found


def _turns(mine: Mine, seat: int, here: str, there: str) -> float:
    wait = min(_LONGEST_WAIT, 0.7 / max(0.01, at_most(mine.gate_needs(seat))))
    return DISTANCE[here][there] / (3.5 + mine.terms.stride) + abs(LEVEL[here] - LEVEL[there]) * wait
