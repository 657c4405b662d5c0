"""What a search has learnt about the questions that follow the open one."""

from math import sqrt
from typing import Final

_EXPLORATION: Final = 2.0
_LEAST_SPREAD: Final = 0.01


class Node:
    """One information set: a question, as the seat asked would know it. Scores are that seat's own."""

    def __init__(self, seat: int, choices: int) -> None:
        self.seat = seat
        self.visits = 0
        self.total = 0.0
        self.squares = 0.0
        self.tries = [0] * choices
        self.totals = [0.0] * choices

    def select(self, guided: int, trust: float) -> int:
        """PUCT, with `trust` of the prior on the guide's choice, and exploration in step with the scores' spread."""
        mean = self.total / self.visits
        spread = sqrt(max(self.squares / self.visits - mean * mean, 0.0)) + _LEAST_SPREAD
        reach = _EXPLORATION * spread * sqrt(self.visits)
        even = (1.0 - trust) / len(self.tries)
        best, best_promise = guided, float("-inf")
        for at, tries in enumerate(self.tries):
            prior = even + trust if at == guided else even
            promise = (self.totals[at] + mean + reach * prior) / (tries + 1)
            if promise > best_promise:
                best, best_promise = at, promise
        return best

    def learn(self, at: int, score: float) -> None:
        self.visits += 1
        self.total += score
        self.squares += score * score
        self.tries[at] += 1
        self.totals[at] += score


def score(chances: list[float], seat: int) -> float:
    """What an outcome is worth to a seat: any win, even a shared one, beats a draw, and a draw beats a rival's win."""
    own = chances[seat]
    return own if len(chances) == 1 else own - 0.5 * (sum(chances) - own) / (len(chances) - 1)
