"""Estimates with 95% intervals. SciPy is imported only for those that need it."""

import math
from collections.abc import Mapping
from statistics import NormalDist
from typing import Any, NamedTuple

LEVEL = 0.95
FEWEST = 10  # Values behind a mean's interval. The spread of fewer says little of the true spread.

Counts = Mapping[Any, int]
"""How often each number came up."""

Within = tuple[float, float] | None
"""The least and the most that a value can be, if they are known."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    size: int  # Of the sample.

    @property
    def has_interval(self) -> bool:
        return math.isfinite(self.low) or math.isfinite(self.high)

    def without_interval(self) -> "Estimate":
        return self._replace(low=-math.inf, high=math.inf)

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor, self.size)


def wilson(hits: float, trials: int, level: float = LEVEL) -> tuple[float, float]:
    """Wilson's interval for a share. It stays honest near 0 and 1, and in small samples."""
    if trials == 0:
        return 0.0, 1.0
    z = _z(level)
    middle = (hits + z**2 / 2) / (trials + z**2)
    half = z * math.sqrt(hits * (trials - hits) / trials + z**2 / 4) / (trials + z**2)
    return (0.0 if hits == 0 else middle - half), (1.0 if hits == trials else middle + half)


def share(hits: int, trials: int, level: float = LEVEL) -> Estimate:
    return Estimate(hits / max(trials, 1), *wilson(hits, trials, level), trials)


def exact_share(hits: int, trials: int, level: float = LEVEL) -> Estimate:
    """Clopper and Pearson's interval, for a handful of games: Wilson's would take 4 wins in 4 for a sure edge."""
    from scipy.special import betaincinv

    low = float(betaincinv(hits, trials - hits + 1, (1 - level) / 2)) if hits else 0.0
    high = float(betaincinv(hits + 1, trials - hits, (1 + level) / 2)) if hits < trials else 1.0
    return Estimate(hits / max(trials, 1), low, high, trials)


def share_difference(before: tuple[int, int], after: tuple[int, int], level: float = LEVEL) -> Estimate:
    """Newcombe's interval, from two independent pairs of hits and trials."""
    old, new = share(*before, level), share(*after, level)
    change = new.value - old.value
    below = math.hypot(new.value - new.low, old.high - old.value)
    above = math.hypot(new.high - new.value, old.value - old.low)
    return Estimate(change, change - below, change + above, old.size + new.size)


def mean(counts: Counts, level: float = LEVEL, within: Within = None) -> Estimate:
    """Student's interval, but never narrower than values that have not come up yet could make it."""
    found = mean_of_sums(*_sums(counts), level)
    if not found.has_interval:
        return found
    below, above = _unseen(found.value, found.size, level, within)
    least, most = (min(within[0], *counts), max(within[1], *counts)) if within else (-math.inf, math.inf)
    low, high = min(found.low, found.value - below), max(found.high, found.value + above)
    return found._replace(low=max(low, least), high=min(high, most))


def _unseen(value: float, size: int, level: float, within: Within) -> tuple[float, float]:
    """How far down and up a mean could be pulled by the largest share of games that a sample may miss altogether.

    They are put at the ends of the range. Without one the values are counts, and they are put one away.
    """
    missed = 1 - math.pow((1 - level) / 2, 1 / size)
    least, most = within or (value - 1, value + 1)
    return missed * (value - least), missed * (most - value)


def mean_of_sums(size: int, total: float, squares: float, level: float = LEVEL) -> Estimate:
    """Student's interval."""
    half = _t(level, size - 1) * math.sqrt(_mean_variance(size, total, squares)) if size >= FEWEST else math.inf
    value = total / max(size, 1)
    return Estimate(value, value - half, value + half, size)


def mean_difference(before: Counts, after: Counts, level: float = LEVEL, within: Within = None) -> Estimate:
    """Welch's interval, with the same least width as a mean's."""
    old, new = _sums(before), _sums(after)
    was, now = old[1] / max(old[0], 1), new[1] / max(new[0], 1)
    change, size = now - was, old[0] + new[0]
    if min(old[0], new[0]) < FEWEST:
        return Estimate(change, -math.inf, math.inf, size)
    a, b = _mean_variance(*old), _mean_variance(*new)
    half = a + b and _t(level, (a + b) ** 2 / (a**2 / (old[0] - 1) + b**2 / (new[0] - 1))) * math.sqrt(a + b)
    (old_down, old_up), (new_down, new_up) = _unseen(was, old[0], level, within), _unseen(now, new[0], level, within)
    return Estimate(change, change - max(half, new_down, old_up), change + max(half, new_up, old_down), size)


def growth_to_show(change: Estimate, level: float) -> float:
    """How many times larger a sample must be to show a true change of this size, at this level, 4 times in 5."""
    if not change.value:
        return math.inf
    error = (change.value - change.low if change.value > 0 else change.high - change.value) / _z(LEVEL)
    return ((_z(level) + NormalDist().inv_cdf(0.8)) * error / change.value) ** 2


def paired_difference(changes: Counts, span: float, level: float = LEVEL) -> Estimate:
    """The mean change between pairs of games, where a change can be as large as `span`.

    A few changes of that size are imagined, as in Agresti and Min's interval, so that having seen none proves little.
    """
    size, total, squares = _sums(changes)
    if not size:
        return Estimate(0.0, -math.inf, math.inf, 0)
    value, z = total / size, _z(level)
    half = z * math.sqrt(max(squares - total * value, 0) + (z * span) ** 2) / size
    return Estimate(value, value - half, value + half, size)


def deviation(counts: Counts) -> float:
    size, total, squares = _sums(counts)
    return math.sqrt(size * _mean_variance(size, total, squares)) if size > 1 else 0.0


def median(counts: Counts) -> Estimate:
    """The interval is two order statistics, so it assumes nothing about the shape."""
    from scipy.special import bdtrik

    size = sum(counts.values())
    rank = int(bdtrik((1 - LEVEL) / 2, size, 0.5)) + 1 if 0.5**size < (1 - LEVEL) / 2 else 0
    middle = (ranked(counts, (size + 1) // 2) + ranked(counts, size // 2 + 1)) / 2
    if not rank:
        return Estimate(middle, -math.inf, math.inf, size)
    return Estimate(middle, ranked(counts, rank), ranked(counts, size + 1 - rank), size)


def ranked(counts: Counts, rank: int) -> int:
    """The value in this place, counting from 1 for the lowest."""
    value = 0
    for value in sorted(counts):
        rank -= counts[value]
        if rank <= 0:
            break
    return value


def clustered_difference(games: Counts, level: float = LEVEL, shares: bool = True) -> Estimate:
    """How much more seats of one group get than seats of another, where seats of one game are not independent.

    A key is one game's seats and their wins in the first group, then in the second. Unless these are `shares`, it has
    payoffs for wins. The error is summed game by game.
    """
    ours, our_wins, theirs, their_wins = (sum(key[at] * times for key, times in games.items()) for at in range(4))
    a, b = our_wins / ours, their_wins / theirs
    variance = sum(
        times * ((key[1] - a * key[0]) / ours - (key[3] - b * key[2]) / theirs) ** 2 for key, times in games.items()
    )
    if not shares:
        half = _t(level, min(ours, theirs) - 1) * math.sqrt(variance)
        return Estimate(a - b, a - b - half, a - b + half, ours)
    half = _z(level) * math.sqrt(variance)
    plain = share_difference((their_wins, theirs), (our_wins, ours), level)  # Sounder where a share is near 0 or 1.
    return Estimate(a - b, max(min(a - b - half, plain.low), -1), min(max(a - b + half, plain.high), 1), ours)


def stricter(tests: int) -> float:
    """The level at which this many intervals all hold together 95 times in 100 (Bonferroni)."""
    return 1 - (1 - LEVEL) / max(tests, 1)


def _sums(counts: Counts) -> tuple[int, float, float]:
    """In order, since fractions add up differently in another."""
    size, total, squares = (sum(value**power * counts[value] for value in sorted(counts)) for power in range(3))
    return round(size), total, squares


def _mean_variance(size: int, total: float, squares: float) -> float:
    return max(size * squares - total**2, 0) / (size**2 * (size - 1))


def _z(level: float) -> float:
    return NormalDist().inv_cdf((1 + level) / 2)


def _t(level: float, freedom: float) -> float:
    try:
        from scipy.special import stdtrit
    except ImportError:  # `simulate` runs without the lab's libraries. This is Fisher's series for the same quantile.
        z = _z(level)
        return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return float(stdtrit(freedom, (1 + level) / 2))
