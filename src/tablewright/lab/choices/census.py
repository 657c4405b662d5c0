"""A kind of run that notes what each question offers, how it is worded, and how it is answered."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.text import with_names
from tablewright.engine.game import AnyGame, View
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.playout import Playout
from tablewright.engine.play.views import label_of
from tablewright.lab.choices.watching import Topic, Watcher, topic_of, words_of
from tablewright.lab.plan import Plan
from tablewright.lab.running.bench import Bench
from tablewright.lab.running.timeout import Timeout
from tablewright.lab.tally import FAULTS, problem
from tablewright.lab.totals import Row, Totals

MOST_GAMES = 200
_SAMPLES = 3
SOMEONE = "someone"  # Every seat's name, so that "Attack Ann" and "Attack Bob" read alike.


@dataclass
class Census(Totals):
    offers: Counter[tuple[Topic, tuple[str, ...]]] = field(default_factory=Counter)  # The words offered together.
    taken: Counter[tuple[Topic, str]] = field(default_factory=Counter)  # By word,
    answers: Counter[tuple[Topic, str]] = field(default_factory=Counter)  # and by whole id.
    # The rest count only the first time that a thing comes up in a game.
    asked: Counter[Topic] = field(default_factory=Counter)
    prompts: Counter[tuple[Topic, str]] = field(default_factory=Counter)
    labels: Counter[tuple[Topic, str, str, str]] = field(default_factory=Counter)  # A word, its text and its group.
    answer_labels: Counter[tuple[Topic, str, str]] = field(default_factory=Counter)  # An id taken, and its text.

    @classmethod
    def play(cls, plan: Plan, numbers: range, rows: list[Row] | None) -> Self:
        game, options = plan.rules()
        census = cls(games=len(numbers))
        with Timeout(plan.patience()) as timeout:
            for number in numbers:
                seed, seen = plan.seed_of(number), set[object]()
                counters = [_Counter(bot, census, seen, len(plan.players)) for bot in plan.bots(seed)]
                try:
                    timeout.game = number
                    result = Playout(game, options, counters, seed).play(plan.max_steps)
                    timeout.game = None
                except FAULTS as error:
                    timeout.game = None
                    census.give_up(plan, number, problem(plan, error))
                    continue
                if result is None:
                    census.give_up(plan, number, problem(plan, None))
        return census


def take_census(bench: Bench, plan: Plan, games: int, budget: int) -> Census:
    """Of the first of a report's games, for at most a fifth of the games that may be spent on choices."""
    games = max(min(games, MOST_GAMES, budget // 5), 1)
    with bench.task("Listing choices", games):
        return bench.run(Census, plan, games)


class _Counter(Watcher):
    def __init__(self, bot: Bot, census: Census, seen: set[object], seats: int) -> None:
        super().__init__(bot)
        self.census, self.seen, self.names = census, seen, [SOMEONE] * seats

    def review(self, game: AnyGame, state: Any, ask: Ask, chosen: int) -> int:
        census, topic, words = self.census, topic_of(game, ask), words_of(game, state, ask)
        answer = choice_id(ask.choices[chosen])
        census.offers[topic, tuple(sorted(set(words)))] += 1
        census.taken[topic, words[chosen]] += 1
        census.answers[topic, answer] += 1
        new_topic, new_answer = self._is_new(topic), self._is_new((topic, answer))
        new_words = [at for at, word in enumerate(words) if self._is_sample(topic, word, ask.choices[at])]
        census.asked.update([topic] * new_topic)
        if new_answer or new_words:
            with suppress(Exception):  # A prototype's words may not work yet. Its choices are then named by their ids.
                view = View(game.view(state, ask.seat), ask.seat, self.names, ask)
                for at in new_words:
                    label = label_of(game, view, ask.choices[at])
                    group = self._plain(label.group).removesuffix(f" {SOMEONE}")
                    census.labels[topic, words[at], self._plain(label.text), group] += 1
                if new_answer:
                    text = self._plain(label_of(game, view, ask.choices[chosen]).text)
                    census.answer_labels[topic, answer, text] += 1
                if new_topic:
                    census.prompts[topic, self._plain(game.prompt(view, ask))] += 1
        return chosen

    def _is_sample(self, topic: Topic, word: str, choice: object) -> bool:
        """Labels are slow to write, and a few different ones for each word show what they have in common."""
        if (topic, word, _SAMPLES - 1) in self.seen or not self._is_new((topic, word, choice_id(choice))):
            return False
        return any(self._is_new((topic, word, count)) for count in range(_SAMPLES))

    def _is_new(self, thing: object) -> bool:
        new = thing not in self.seen
        self.seen.add(thing)
        return new

    def _plain(self, text: str) -> str:
        return with_names(text, self.names)
