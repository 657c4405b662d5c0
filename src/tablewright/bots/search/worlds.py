"""The luck that a search imagines."""

from math import sqrt
from typing import Final

from tablewright.engine.core.luck import Luck

WORD_BITS: Final = 28  # So that products stay native integers.

_MASK: Final = (1 << WORD_BITS) - 1
# Stepping round a circle by such a fraction leaves no wide gap at any time, and no two of them keep in step.
_STRIDES: Final = [int(sqrt(prime) % 1 * _MASK) for prime in (2, 3, 5, 7, 11, 13, 19, 23, 29, 31)]


class Worlds:
    """One world after another. Their first few dice are spread evenly, as if each face took its turn, which leaves less
    noise in an average than independent dice would. Any one world is still perfectly random.
    """

    def __init__(self, luck: Luck) -> None:
        self.luck = luck
        self.count = 0
        self.spread: dict[tuple[int, str, int], tuple[int, int]] = {}  # For a die, where it starts and its stride.

    def next(self) -> "Determinization":
        self.count += 1
        return Determinization(self, self.count)


class Determinization:
    """One way that the secrets may lie and the luck may fall, in which several choices can be compared.

    Luck is kept by turn and rule, so a choice that costs an extra roll does not shift all the dice after it.
    """

    def __init__(self, worlds: Worlds, place: int) -> None:
        self.spread = worlds.spread
        self.place = place
        self.seed = worlds.luck.word()
        self.luck = Luck(self.seed, 2)
        self.turns: dict[int, dict[str, list[int]]] = {}

    def word(self, turn: int, rule: str, number: int) -> int:
        rules = self.turns.get(turn)
        if rules is None:
            rules = self.turns[turn] = {}
        words = rules.get(rule)
        if words is None:
            words = rules[rule] = []
        if number == len(words):
            words.append(self._new_word((turn, rule, number)))
        return words[number]

    def _new_word(self, die: tuple[int, str, int]) -> int:
        word: int = self.luck.word() >> (32 - WORD_BITS)
        if die not in self.spread:
            if len(self.spread) < len(_STRIDES):
                stride = _STRIDES[len(self.spread)]
                self.spread[die] = (word - self.place * stride) & _MASK, stride
            return word
        start, stride = self.spread[die]
        return (start + self.place * stride) & _MASK
