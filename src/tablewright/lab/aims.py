"""What a designer wants of a game, as bands that figures should fall in."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tablewright.engine.errors import BadOption, quoted, suggestion
from tablewright.engine.game import AnyGame
from tablewright.lab import statistics, wording
from tablewright.lab.statistics import Estimate
from tablewright.lab.tally import Tally
from tablewright.lab.wording import NUMBER, SHARE

MET, LIKELY, MISSED = "met", "probably met", "missed"

_FORMS = "even, even-roles, wins:SEAT=45..55, ending:NAME=30, turns=30 or rounds=25..35"
_TARGET = re.compile(r"(\d{1,9}(?:\.\d+)?)%?(?:(?:\.\.|-)(\d{1,9}(?:\.\d+)?)%?)?")
_POINTS = 5.0  # Either side of a share that is given alone,
_LEEWAY = 0.1  # and the part of a length.


class Reading(NamedTuple):
    name: str
    form: str
    estimate: Estimate
    low: float
    high: float

    @property
    def miss(self) -> float:
        """How far from the middle of the band, where 1 is its edge."""
        return abs(2 * self.estimate.value - self.low - self.high) / (self.high - self.low)

    @property
    def verdict(self) -> str:
        if self.low <= self.estimate.low and self.estimate.high <= self.high:
            return MET
        return LIKELY if self.estimate.size and self.low <= self.estimate.value <= self.high else MISSED


@dataclass(frozen=True)
class Aim:
    text: str
    read: Callable[[Tally], list[Reading]]


def aim_from(game: AnyGame, seats: int, text: str) -> Aim:
    head, _, target = str(text).partition("=")
    kind, _, subject = (part.strip() for part in head.lower().partition(":"))
    numbers = _TARGET.fullmatch("".join(target.split()))
    if kind in ("even", "even-roles") and not subject and (not target or (numbers and not numbers[2])):
        points = float(numbers[1]) if numbers else _POINTS
        if not 0 < points <= 100:
            raise BadOption(f"The aim {quoted(text)} must allow more than 0 points, and at most 100.")
        return Aim(text, _even_seats(game, seats, points / 100) if kind == "even" else _even_roles(game, points / 100))
    if not numbers or (kind, bool(subject)) not in (
        ("wins", True),
        ("ending", True),
        ("turns", False),
        ("rounds", False),
    ):
        raise BadOption(f"Unknown aim {quoted(text)}. An aim is {_FORMS}.")
    first = float(numbers[1])
    slack = _POINTS if subject else max(first * _LEEWAY, 0.5)
    low, high = (first, float(numbers[2])) if numbers[2] else (first - slack, first + slack)
    if low >= high or (subject and float(numbers[2] or first) > 100):
        raise BadOption(f"The aim {quoted(text)} needs a range from low to high, and shares of at most 100.")
    if not subject:
        return Aim(text, lambda tally: [_length(tally, kind, low, high)])
    name, hits = _seat(game, seats, subject) if kind == "wins" else _ending(game, subject)
    return Aim(
        text, lambda tally: [Reading(name, SHARE, statistics.share(hits(tally), tally.games), low / 100, high / 100)]
    )


def _even_seats(game: AnyGame, seats: int, slack: float) -> Callable[[Tally], list[Reading]]:
    if seats == 1:
        raise BadOption("One seat is always even with itself. Aim at its share instead: wins:1=50.")
    names = [f"{game.default_name(seat)} wins" for seat in range(seats)]
    return lambda tally: _even({name: (wins, tally.games) for name, wins in zip(names, tally.wins, strict=True)}, slack)


def _even_roles(game: AnyGame, slack: float) -> Callable[[Tally], list[Reading]]:
    if game.measures.role is None:
        raise BadOption(f"{game.title} declares no roles apart from its seats. Use the aim 'even'.")
    return lambda tally: _even(
        {f"{role} wins": (tally.role_wins[role], games) for role, games in sorted(tally.role_games.items())}, slack
    )


def _even(counts: dict[str, tuple[int, int]], slack: float) -> list[Reading]:
    shares = {name: statistics.share(*count) for name, count in counts.items()}
    middle = sum(each.value for each in shares.values()) / max(len(shares), 1)
    return [Reading(name, SHARE, each, middle - slack, middle + slack) for name, each in shares.items()]


def _length(tally: Tally, unit: str, low: float, high: float) -> Reading:
    """A game without rounds of its own has a round for each turn."""
    return Reading(
        f"Median {unit}", NUMBER, statistics.median(tally.turns if unit == "turns" else tally.lengths), low, high
    )


def _seat(game: AnyGame, seats: int, subject: str) -> tuple[str, Callable[[Tally], int]]:
    names = [game.default_name(seat).lower() for seat in range(seats)]
    for seat, name in enumerate(names):
        if subject in (name, str(seat + 1), wording.seat_name(game, seat).lower()):
            return f"{game.default_name(seat)} wins", lambda tally: tally.wins[seat]  # noqa: B023
    raise BadOption(
        f"Unknown seat {quoted(subject)}: give its number, from 1, or its name. {suggestion(subject, names)}"
    )


def _ending(game: AnyGame, subject: str) -> tuple[str, Callable[[Tally], int]]:
    reason = next((reason for reason in game.endings if reason.lower() == subject), None)
    if reason is None:
        raise BadOption(f"Unknown ending {quoted(subject)}. {suggestion(subject, game.endings)}")
    return f"Ending '{reason}'", lambda tally: tally.reasons[reason]
