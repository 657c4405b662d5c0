"""A kind of run that plays a game freely, and then again from the same seed for each habit that one seat might keep."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from tablewright.bots import bot_names, seat_bot
from tablewright.engine.core.choices import Ask
from tablewright.engine.core.luck import child_seed
from tablewright.engine.core.table import GameOver, Result
from tablewright.engine.game import AnyGame
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.playout import Playout
from tablewright.lab.choices.kinds import Habit
from tablewright.lab.choices.watching import Topic, Watcher, topic_of, words_of
from tablewright.lab.plan import Plan
from tablewright.lab.running.timeout import TimedOut, Timeout
from tablewright.lab.tally import FAULTS, rounded
from tablewright.lab.totals import Row, Totals

# A habit can keep a game from ever ending, so it gets a multiple of the free game's steps and answers, and some more.
_PATIENCE, _SPARE = 5, 500


@dataclass(frozen=True)
class HabitPlan(Plan):
    habits: Sequence[Habit] = ()


@dataclass
class Pairs(Totals):
    """`games` are the free games. A habit is known by its place in the plan. A score is a payoff, or 1 for a win."""

    played: int = 0  # Free or not.
    free: Counter[tuple[int, float]] = field(default_factory=Counter)  # A habit, and its seat's score without it.
    changes: Counter[tuple[int, float]] = field(default_factory=Counter)  # A habit, and what it added to the score.
    altered: Counter[int] = field(default_factory=Counter)  # The games in which each changed an answer,
    failed: Counter[int] = field(default_factory=Counter)  # and those that then crashed or did not end.

    @classmethod
    def play(cls, plan: Plan, numbers: range, rows: list[Row] | None) -> Self:
        assert isinstance(plan, HabitPlan)
        pairs = cls(games=len(numbers))
        with Timeout(plan.patience()) as timeout:
            player = _Player(plan, timeout)
            for number in numbers:
                player.play(number, pairs)
        return pairs


class _Player:
    def __init__(self, plan: HabitPlan, timeout: Timeout) -> None:
        self.plan, self.timeout, self.started = plan, timeout, 0
        self.game, self.options = plan.rules()
        self.seats = len(plan.players)
        payoffs = self.game.payoff_range(self.seats, self.options)
        self.worst = 0.0 if payoffs is None else float(payoffs.least)
        self.sieves = [_Sieve(habit) for habit in plan.habits]
        self.quickest = bot_names(self.game)[0]

    def play(self, number: int, pairs: Pairs) -> None:
        seed = self.plan.seed_of(number)
        bots = [_Free(bot) for bot in self.plan.bots(seed)]
        free, steps = self._playout(bots, seed, self.plan.max_steps)
        pairs.played += 1
        if free is None:
            pairs.give_up(self.plan, number, "did not finish")
            return
        answers = _PATIENCE * sum(bot.answers for bot in bots) + _SPARE
        steps = min(_PATIENCE * steps + _SPARE, self.plan.max_steps)
        timed = any(bot.needs_match for bot in bots)  # A bot that thinks by the clock may not play the same way twice.
        for at, sieve in enumerate(self.sieves):
            seat = sieve.role if sieve.role >= 0 else number % self.seats
            keepers = range(self.seats) if self.game.cooperative else [seat]
            before = after = _score(free, seat)
            altered = any(sieve.is_broken(*each) for keeper in keepers for each in bots[keeper].history)
            if altered or timed:
                again = self.plan.bots(seed)
                for keeper in keepers:
                    again[keeper] = _Keeper(again[keeper], sieve, self._stand_in(keeper, seed), answers)
                result, _ = self._playout(again, seed, steps)
                after = self.worst if result is None else _score(result, seat)
                pairs.played += 1
                pairs.failed.update([at] * (result is None))
            pairs.altered.update([at] * altered)
            pairs.free[at, rounded(before)] += 1
            pairs.changes[at, rounded(after - before)] += 1

    def _stand_in(self, seat: int, seed: int) -> Bot:
        """Has luck of its own, so that asking it changes none of the seat's other answers."""
        own = child_seed(seed, self.seats + seat)
        bot = seat_bot(self.plan.players[seat], seat, own)
        return seat_bot(self.quickest, seat, own) if bot.needs_match else bot

    def _playout(self, bots: Sequence[Bot], seed: int, most: int) -> tuple[Result | None, int]:
        """The result, if it came to one, and the steps taken."""
        self.started += 1
        steps = 0
        try:
            self.timeout.game = self.started
            playout = Playout(self.game, self.options, bots, seed)
            result = playout.play(0)
            while result is None and steps < most:
                playout.inputs, steps = 0, steps + 1
                self.game.step(playout.state, playout)
        except GameOver as over:
            result = over.args[0]
        except FAULTS:
            result = None
        self.timeout.game = None
        return result, steps


class _Sieve:
    def __init__(self, habit: Habit) -> None:
        self.always, self.members = habit.always, set(habit.members)
        self.topics = {topic for topic, _ in habit.members}
        self.role = habit.members[0][0][2]

    def allows(self, topic: Topic, word: str) -> bool:
        return ((topic, word) in self.members) == self.always

    def is_broken(self, topic: Topic, words: Sequence[str], taken: str) -> bool:
        if topic not in self.topics or self.allows(topic, taken):
            return False
        return any(self.allows(topic, word) for word in words)


class _Free(Watcher):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self.answers = 0
        self.history: set[tuple[Topic, tuple[str, ...], str]] = set()

    def review(self, game: AnyGame, state: Any, ask: Ask, chosen: int) -> int:
        words = words_of(game, state, ask)
        self.answers += 1
        self.history.add((topic_of(game, ask), tuple(words), words[chosen]))
        return chosen


class _Keeper(Watcher):
    """Where the bot's answer would break the habit, a stand-in picks among the choices that keep it."""

    def __init__(self, bot: Bot, sieve: _Sieve, stand_in: Bot, answers: int) -> None:
        super().__init__(bot)
        self.sieve, self.stand_in, self.answers_left = sieve, stand_in, answers

    def review(self, game: AnyGame, state: Any, ask: Ask, chosen: int) -> int:
        self.answers_left -= 1
        if self.answers_left < 0:
            raise TimedOut
        topic = topic_of(game, ask)
        if topic not in self.sieve.topics:
            return chosen
        words = words_of(game, state, ask)
        if not self.sieve.is_broken(topic, words, words[chosen]):
            return chosen
        kept = [at for at, word in enumerate(words) if self.sieve.allows(topic, word)]
        if len(kept) == 1:
            return kept[0]
        fewer = Ask(ask.seat, ask.rule, [ask.choices[at] for at in kept], ask.about, ask.window, ask.secret)
        try:
            return kept[self.stand_in.index(game, state, fewer)]
        except Exception:  # Rules of thumb may count on a choice that is always there.
            return self.stand_in.luck.choice(kept)


def _score(result: Result, seat: int) -> float:
    return result.payoffs[seat] if result.payoffs else float(seat in result.winners)
