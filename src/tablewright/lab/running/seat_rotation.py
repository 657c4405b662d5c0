"""A run in legs, one for each seat, so that a player can be tried in every position."""

from collections import Counter
from dataclasses import replace
from functools import reduce
from operator import add

from tablewright.lab.plan import Plan
from tablewright.lab.running.bench import Bench
from tablewright.lab.tally import Tally, payoffs_by


class SeatRotation:
    """In leg `n` the `guest`, if any, takes seat `n`. The players move round too, unless the seats are roles."""

    def __init__(self, bench: Bench, plan: Plan, games: int, guest: str | None = None) -> None:
        seats = len(plan.players)
        self.rotated = not plan.rules()[0].roles
        self.tallies: list[Tally] = []
        for leg in range(seats):
            players = [plan.players[(seat - leg * self.rotated) % seats] for seat in range(seats)]
            players[leg] = guest or players[leg]
            size = (games + seats - 1 - leg) // seats
            self.tallies.append(bench.run(Tally, replace(plan.branch(leg), players=players), size))
        self.total: Tally = reduce(add, self.tallies)

    def in_seat(self, seat: int) -> tuple[int, int]:
        """The wins and games of the guest, or of the player whose place a guest would take."""
        return self.tallies[seat].wins[seat], self.tallies[seat].games

    def of_player(self, place: int = 0) -> tuple[int, int]:
        """The same over all the legs. Another `place` is another of the plan's players, wherever it sat."""
        seats = len(self.tallies)
        return sum(tally.wins[(place + leg) % seats] for leg, tally in enumerate(self.tallies)), self.total.games

    def payoffs_in_seat(self, seat: int) -> Counter[float]:
        return payoffs_by(self.tallies[seat].seat_payoffs).get(seat, Counter())

    def payoffs_of_player(self) -> Counter[float]:
        return sum(map(self.payoffs_in_seat, range(len(self.tallies))), Counter())
