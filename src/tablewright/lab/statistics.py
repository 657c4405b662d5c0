"""How far a count can be trusted."""

import math
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share. It stays honest near 0 and 1, and in small samples."""
    if trials == 0:
        return 0.0, 1.0
    middle = (hits + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (0.0 if hits == 0 else middle - half), (1.0 if hits == trials else middle + half)
