"""A ready way to write a game's `evaluate`: describe each contender by named numbers, and give each name a weight."""

from math import exp


def weigh(contenders: list[dict[str, float]], weights: dict[str, float]) -> list[float]:
    """Chances that add up to 1. One more point of weighted features makes a contender e times as likely to win."""
    strengths: list[float] = []
    for features in contenders:
        strength = 0.0
        for name, value in features.items():
            strength += weights.get(name, 0.0) * value
        strengths.append(strength)
    strongest = max(strengths)
    odds = [exp(strength - strongest) for strength in strengths]
    total = sum(odds)
    return [each / total for each in odds]
