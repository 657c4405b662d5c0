"""Information-set Monte Carlo tree search, for any game.

The open question is a race. Each round imagines one world and plays every choice still in the race through it, so that
luck cancels out of the differences. The worse half drops out at intervals. Later questions belong to the tree. In a
game with a far horizon, the winner must then beat the guide's choice again, in longer playouts.
"""

from contextlib import suppress
from math import ceil, inf, log, log2, sqrt
from time import monotonic
from typing import Final

from tablewright.bots.search.estimates import wary
from tablewright.bots.search.judging import Judge
from tablewright.bots.search.lookahead import GUIDED, Lookahead, OutOfTime
from tablewright.bots.search.worlds import Determinization, Worlds
from tablewright.engine.core.luck import Luck
from tablewright.engine.play.bot import Bot, open_question
from tablewright.engine.play.session import Session

# To displace the sensible choice, a challenger must gain something worthwhile, and some standard errors besides.
_WORTHWHILE: Final = 0.004  # A smaller gain is as likely to be a flaw in the game's evaluation.
_CLEARLY: Final = 1.0
_CLEARLY_PER_ERROR: Final = 20.0  # Large gains are rare, so a rough measurement needs more.
_MOST_DOUBT: Final = 3.0
_SURELY: Final = 2.5  # Standard errors that settle a comparison early.
_FEWEST_ROUNDS: Final = 4
_ROUNDS_TO_SETTLE: Final = 8
_SHARE_TO_SETTLE: Final = 0.1  # Of the budget.
_SHARE_TO_ENTER: Final = 0.3
_SHARE_TO_NOMINATE: Final = 0.4  # In a game with a far horizon. The rest is for the final.
_NOTHING: Final = 1e-9


class Budget:
    """A number of playouts, a time on the `time.monotonic` clock, or whichever comes first."""

    def __init__(self, iterations: int | None, seconds: float | None, deadline: float | None = None) -> None:
        self.iterations = iterations
        self.began = monotonic()
        self.deadline = min(inf if seconds is None else self.began + seconds, inf if deadline is None else deadline)
        self.spent = 0

    def used(self) -> float:
        """From 0 to 1. With an iteration budget, the clock counts only once the deadline is near."""
        by_time = (monotonic() - self.began) / max(self.deadline - self.began, _NOTHING)
        if self.iterations is None:
            return by_time
        return max(self.spent / self.iterations, 2 * by_time - 1)


class Challenger:
    """A choice, and how much better it has done than the guide's in the same worlds."""

    def __init__(self, at: int) -> None:
        self.at = at
        self.rounds = 0
        self.gains = 0.0
        self.squares = 0.0
        self.chance_gains = 0.0

    def add(self, gain: float, chance_gain: float) -> None:
        self.rounds += 1
        self.gains += gain
        self.squares += gain * gain
        self.chance_gains += chance_gain

    def mean(self) -> float:
        return self.gains / self.rounds if self.rounds else 0.0

    def error(self) -> float:
        if self.rounds < _FEWEST_ROUNDS:
            return inf
        return sqrt(max(self.squares - self.gains * self.mean(), 0.0) / (self.rounds * (self.rounds - 1)))

    def is_beaten(self) -> bool:
        """Surely not worth a change, or no different in any world so far."""
        return self.rounds >= _ROUNDS_TO_SETTLE and self.mean() + _SURELY * self.error() <= _WORTHWHILE


class Race:
    """The choices of the open question, against the one that the guide would take."""

    def __init__(self, session: Session, luck: Luck, budget: Budget, judge: Judge | None = None) -> None:
        ask = open_question(session)
        self.table = Lookahead(session, budget.deadline, judge=judge)
        self.seat = ask.seat
        self.choices = len(ask.choices)
        self.luck = luck
        self.worlds = Worlds(luck)
        self.budget = budget
        self.usual = GUIDED
        self.rounds = 0
        self.chances = 0.0  # The usual choice's, added up over the rounds.
        self.challengers: list[Challenger] = []
        game = session.game
        self.has_final = bool(game.far_horizon and game.sensible and self.table.judge.chances)
        self.finalist: Challenger | None = None

    def run(self, stop_early: bool) -> None:
        with suppress(OutOfTime):
            world = self.worlds.next()
            try:
                usual = self._try(world, GUIDED)
            finally:
                self.usual = self.table.first
            self._enter(world, usual)
            racing = self.challengers
            while self._used() < 1 and not (stop_early and self._is_settled(racing)):
                world = self.worlds.next()
                self._round(world, self._try(world, self.usual), racing)
                racing = self._still_in(racing, stop_early)
            if self.has_final and (leader := self._leader()):
                self._final(leader, stop_early)

    def lead(self, challenger: Challenger) -> float:
        """As much of its mean gain as is believed."""
        mean = challenger.mean()
        if not self.has_final or mean <= 0:
            return self._near_lead(challenger)
        if challenger is not self.finalist:
            return 0.0
        return max(mean - _WORTHWHILE - _CLEARLY * wary(challenger.error(), challenger.rounds, self.table.judge), 0.0)

    def best(self) -> int:
        leader = self.finalist if self.has_final else self._leader()
        return leader.at if leader and self.lead(leader) > 0 else self.usual

    def _near_lead(self, challenger: Challenger) -> float:
        """Its mean gain, less as much of a gain as may be luck. The best of many needs more to be believed."""
        mean, error = challenger.mean(), challenger.error()
        if mean <= 0 or self.table.game.sensible is None:
            return mean
        doubt = sqrt(_CLEARLY * _CLEARLY + log(len(self.challengers))) + _CLEARLY_PER_ERROR * error
        return max(mean - _WORTHWHILE - min(doubt, _MOST_DOUBT) * error, 0.0)

    def _leader(self) -> Challenger | None:
        """Of those that stayed in to the end, the one with the largest lead, if any has one."""
        rounds = max([challenger.rounds for challenger in self.challengers], default=0) - 1
        leading = [each for each in self.challengers if each.rounds >= rounds and self._near_lead(each) > 0]
        return max(leading, key=self._near_lead) if leading else None

    def _final(self, leader: Challenger, stop_early: bool) -> None:
        """The leader starts again from nothing. A longer playout counts as so many short ones."""
        self.finalist = finalist = Challenger(leader.at)
        self.challengers[self.challengers.index(leader)] = finalist
        near = max(self.table.horizon, 1)
        self.table.look_far(True)
        while self.budget.used() < 1 and not (stop_early and (finalist.is_beaten() or self._is_settled([finalist]))):
            world = self.worlds.next()
            self._compare(world, self._try(world, self.usual), finalist)
            self.budget.spent += 2 * max(self.table.horizon // near - 1, 0)

    def _used(self) -> float:
        """Of the part of the budget that is for the race itself."""
        return self.budget.used() / (_SHARE_TO_NOMINATE if self.has_final else 1.0)

    def _enter(self, world: Determinization, usual: list[float]) -> None:
        """The first round. If the budget cannot do justice to every choice, a random few enter the race."""
        self._round(world, usual, [])
        waiting = [at for at in range(self.choices) if at != self.usual]
        while waiting and self._used() < _SHARE_TO_ENTER:
            challenger = Challenger(waiting.pop(self.luck.below(len(waiting))))
            self._compare(world, usual, challenger)
            self.challengers.append(challenger)

    def _try(self, world: Determinization, choice: int) -> list[float]:
        self.budget.spent += 1
        return self.table.try_choice(world, choice)

    def _round(self, world: Determinization, usual: list[float], racing: list[Challenger]) -> None:
        self.rounds += 1
        self.chances += usual[self.seat]
        for challenger in racing:
            if self._used() < 1:
                self._compare(world, usual, challenger)

    def _compare(self, world: Determinization, usual: list[float], challenger: Challenger) -> None:
        chances = self._try(world, challenger.at)
        gain = self.table.worth(chances, self.seat) - self.table.worth(usual, self.seat)
        challenger.add(gain, chances[self.seat] - usual[self.seat])

    def _still_in(self, racing: list[Challenger], stop_early: bool) -> list[Challenger]:
        used = self._used()
        if stop_early and used >= _SHARE_TO_SETTLE:
            racing = [challenger for challenger in racing if not challenger.is_beaten()]
        if len(racing) < 2 or used >= 1:
            return racing
        halvings = int(used * (ceil(log2(len(self.challengers))) + 1))
        places = ceil(len(self.challengers) / (1 << halvings))
        return sorted(racing, key=lambda challenger: -challenger.mean())[:places]

    def _is_settled(self, racing: list[Challenger]) -> bool:
        if len(racing) != 1:
            return not racing
        last = racing[0]
        if last.rounds < 2 * _ROUNDS_TO_SETTLE:
            return False
        # A long shot that has not come off yet looks like a steady loss, so allow for one round that turns it over.
        return last.mean() > (_SURELY + 1) * (last.error() + 1 / last.rounds)


class SearchBot(Bot):
    """Keeps the sensible choice unless another clearly outscores it."""

    def __init__(self, luck: Luck, iterations: int | None, seconds: float | None, judge: Judge | None = None) -> None:
        super().__init__(luck)
        self.needs_match = True
        self.iterations = iterations
        self.seconds = seconds
        self.judge = judge  # By default, that of the table that it is at.

    def decide(self, session: Session, deadline: float | None = None) -> str:
        ids = open_question(session).ids()
        if len(ids) == 1:
            return ids[0]
        race = Race(session, Luck(self.luck.word()), Budget(self.iterations, self.seconds, deadline), self.judge)
        race.run(stop_early=True)
        return ids[race.best()]
