"""From a census: the kinds of choice, and the habits of never or always taking one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from tablewright.engine.core.text import listed
from tablewright.lab.choices.census import SOMEONE, Census
from tablewright.lab.choices.watching import DECLARED, Topic
from tablewright.lab.wording import sentence

MOST_KINDS = 16
_MOST_VERBS = 3
_DECLINING = ("pass", "no")
_LOOSE_END = re.compile(rf"(?:\s+(?:a|an|the|to|with|on|of|for|by|at|{SOMEONE})|[\s:,;.])+$")

Member = tuple[Topic, str]
"""A question, and a word that it offers."""


class Kind(NamedTuple):
    name: str  # Ready for a sentence, with any quotation marks.
    members: tuple[Member, ...]
    grouped: bool  # The game itself put these together.
    offered: int  # The questions that had both it and something else,
    taken: int  # and those at which it was taken.

    @property
    def topics(self) -> list[Topic]:
        return sorted({topic for topic, _ in self.members})

    @property
    def declines(self) -> bool:
        return all(word in _DECLINING for _, word in self.members)


class Habit(NamedTuple):
    always: bool  # Takes one of these whenever it can, or else never unless it must.
    members: tuple[Member, ...]


@dataclass
class Candidate:
    """A habit, with each way of saying it: between two kinds, never taking one is always taking the other."""

    habit: Habit
    never: list[Kind] = field(default_factory=list)
    always: list[Kind] = field(default_factory=list)

    @property
    def topics(self) -> list[Topic]:
        return sorted({topic for topic, _ in self.habit.members})

    @property
    def goes_without(self) -> bool:
        """Whether it gives up something that the bots do, so that it ought to cost something."""
        acts = any(kind.taken and not kind.declines for kind in self.never)
        return acts or any(kind.declines and kind.taken < kind.offered for kind in self.always)


def kinds_of(census: Census) -> list[Kind]:
    """Those that the game groups come first, up to half of all that can be tested, and then the commonest."""
    offers: dict[Topic, list[tuple[tuple[str, ...], int]]] = defaultdict(list)
    for (topic, words), times in sorted(census.offers.items()):
        offers[topic].append((words, times))
    texts: dict[Member, Counter[str]] = defaultdict(Counter)
    groups: dict[Member, Counter[str]] = defaultdict(Counter)
    for (topic, word, text, group), games in census.labels.items():
        texts[topic, word][text] += games
        groups[topic, word][group] += games

    def kind(name: str, members: list[Member], grouped: bool) -> Kind:
        offered = forced = 0
        for topic in {topic for topic, _ in members}:
            own = {word for each, word in members if each == topic}
            for words, times in offers[topic]:
                forced += times * own.issuperset(words)
                offered += times * (not own.isdisjoint(words))
        taken = sum(census.taken[member] for member in members)
        return Kind(name, tuple(members), grouped, offered - forced, taken - forced)

    together: dict[tuple[str, int], list[Member]] = defaultdict(list)
    alone = []
    for member in sorted({(topic, word) for topic, words in census.offers for word in words}):
        topic, word = member
        group = word.removeprefix(DECLARED) if word.startswith(DECLARED) else commonest(groups[member], "")
        if group and (word.startswith(DECLARED) or 2 * groups[member][group] > groups[member].total()):
            together[group, topic[2]].append(member)
        else:
            alone.append(kind(_name(word, texts[member]), [member], False))
    grouped = [kind(f"“{name}”", members, True) for (name, _), members in together.items()]
    grouped = sorted((each for each in grouped if each.offered), key=lambda each: -each.offered)
    rest = [*grouped[MOST_KINDS // 2 :], *(each for each in alone if each.offered)]
    return grouped[: MOST_KINDS // 2] + sorted(rest, key=lambda each: -each.offered)


def candidates_of(census: Census, kinds: Iterable[Kind]) -> list[Candidate]:
    """Habits that would leave the same choices at every question of the census are one."""
    found: dict[frozenset[object], Candidate] = {}
    for kind in kinds:
        members, topics = set(kind.members), set(kind.topics)
        for always in (False, True):
            left = set[object]()
            for topic, words in census.offers:
                if topic in topics:
                    kept = tuple(word for word in words if ((topic, word) in members) == always)
                    left.update([(topic, words, kept)] * (0 < len(kept) < len(words)))
            candidate = found.setdefault(frozenset(left), Candidate(Habit(always, kind.members)))
            (candidate.always if always else candidate.never).append(kind)
    return list(found.values())


def commonest(counts: Counter[str], otherwise: str) -> str:
    """Of equals the first in the alphabet, since the order of a counter depends on how a run was shared out."""
    return max(sorted(counts), key=counts.__getitem__, default=otherwise)


def _name(word: str, texts: Counter[str]) -> str:
    """The words that all its labels start with, or the few that they do, or else its own."""
    if word.startswith(":"):
        return word[1:]
    if len(texts) == 1:
        return f"“{next(iter(texts))}”"
    columns = zip(*(text.split() for text in texts), strict=False)
    start = _LOOSE_END.sub("", " ".join(each[0] for each in takewhile(lambda each: len(set(each)) == 1, columns)))
    verbs = sorted({text.partition(" ")[0] for text in texts})
    if not start and 1 < len(verbs) <= _MOST_VERBS and all(map(str.isalpha, verbs)):
        return listed((f"“{verb}”" for verb in verbs), "or")
    return f"“{start or sentence(word.replace('-', ' '))}”"
