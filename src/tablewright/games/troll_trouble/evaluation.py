"""Each elf's prospects, between turns, as features for `tablewright train`. They read imagined hands."""

from math import log
from typing import Final

from tablewright.games.troll_trouble.components.board import DISTANCE, ENTRANCE, LEVEL
from tablewright.games.troll_trouble.components.cards import SKILLS, Card, Supply
from tablewright.games.troll_trouble.rules.odds import at_most
from tablewright.games.troll_trouble.state import NOBODY, Mine, Trouble

_LONGEST_WAIT: Final = 3.0  # Turns at a gate, before a card comes to open it.
_KEY_CARDS: Final = (Card.THUMP, Card.DWADDLE, Card.BRAIN, Card.FUMBLE, Card.SQUEAK, Card.SNEAK, Card.TICKLE)


def features(game: Trouble) -> list[dict[str, float]] | None:
    """A solo game is short, and is played out."""
    if game.mine.is_solo():
        return None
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
        "log elves": log(len(mine.elves)),
        "skill base": mine.terms.skill_base,
        "stride": mine.terms.stride,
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
