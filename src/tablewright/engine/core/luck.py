"""Random numbers that are the same in every process and on both builds."""

import secrets
from collections.abc import Sequence
from typing import Final, TypeVar

from mypy_extensions import i64

from tablewright.engine.errors import BadOption, quoted, whole

T = TypeVar("T")

_MASK: Final = 0xFFFFFFFF
_WARM_UP: Final = 16


class Luck:
    """The sfc32 generator (Chris Doty-Humphrey's Small Fast Counting), whose words fit native integers.

    Saved games hold its state, so its output must never change. One seed gives many independent streams.
    """

    def __init__(self, seed: int, stream: int = 0) -> None:
        self.a: i64 = stream & _MASK
        self.b: i64 = seed & _MASK
        self.c: i64 = (seed >> 32) & _MASK
        self.counter: i64 = 1
        for _word in range(_WARM_UP):
            self.word()

    def word(self) -> i64:
        """The next 32 bits."""
        b, c = self.b, self.c
        out = (self.a + b + self.counter) & _MASK
        self.counter = (self.counter + 1) & _MASK
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & _MASK
        self.c = (((c << 21) | (c >> 11)) + out) & _MASK
        return out

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound` - 1, each exactly as likely (Lemire's method). The bound is under 2**31."""
        product = self.word() * bound
        if (product & _MASK) < bound:
            uneven = (_MASK + 1) % bound
            while (product & _MASK) < uneven:
                product = self.word() * bound
        return product >> 32

    def choice(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def save(self) -> list[int] | None:
        return [self.a, self.b, self.c, self.counter]


class SystemLuck(Luck):
    """The operating system's randomness, for games that nobody may predict."""

    def __init__(self) -> None:
        self.a = self.b = self.c = self.counter = 0

    def word(self) -> i64:
        return secrets.randbits(32)

    def save(self) -> list[int] | None:
        return None


def checked_seed(seed: object) -> int:
    """A caller's seed, which may be any whole number. Its lowest 64 bits count."""
    number = whole(seed)
    if number is None:
        raise BadOption(f"A seed must be a whole number, not {quoted(seed)}.")
    return number


def luck_from(seed: object, stream: int = 0) -> Luck:
    return SystemLuck() if seed is None else Luck(checked_seed(seed), stream)


def restore_luck(saved: list[int] | None) -> Luck:
    if saved is None:
        return SystemLuck()
    luck = Luck(0)
    luck.a, luck.b, luck.c, luck.counter = [word & _MASK for word in saved]
    return luck


def child_seed(seed: int, index: int) -> int:
    """The seed of game `index` in a run, or of seat `index`'s bot in a game. It fits a JSON number."""
    luck = Luck(seed, _MASK - index)
    return (luck.word() >> 11) << 32 | luck.word()
