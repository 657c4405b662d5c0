"""How long people's games take, and the questions at which they hesitate, undo or ask for a hint."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median

from tablewright.engine.core.text import count
from tablewright.engine.records.format import Timing
from tablewright.lab import statistics
from tablewright.lab.reports.figures import Bar, Bars, Finding, Section
from tablewright.lab.reports.sections.outcomes import SECONDS_A_QUESTION
from tablewright.lab.statistics import LEVEL, Estimate, exact_share
from tablewright.lab.wording import NUMBER, many, sentence, stated

PAUSE_MINUTES = 10
_PAUSE = PAUSE_MINUTES * 60_000
_WHOLE = 0.9  # The share of its answers that must have been timed, for a game's playing time to count.
_FEWEST = 6  # A median of fewer has no interval.
_MOST_BARS = 8


@dataclass
class Pace:
    """Times are in ms."""

    games: Counter[int] = field(default_factory=Counter)  # The playing time of each that was timed throughout.
    pauses: int = 0
    thinking: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))  # By rule.
    done: Counter[tuple[str, str]] = field(default_factory=Counter)  # By kind and rule.

    def note(self, timings: Sequence[Timing], answers: int) -> None:
        """Of a game in which people's seats gave so many answers."""
        self.done.update((each.kind, each.rule) for each in timings)
        for each in timings:
            if each.kind == "answer" and each.took <= _PAUSE:
                self.thinking[each.rule][each.took] += 1
        kinds = Counter(each.kind for each in timings)
        if timings and kinds["answer"] - kinds["undo"] >= _WHOLE * answers:
            played, pauses = playing_time(timings)
            self.games[played] += 1
            self.pauses += pauses


def playing_time(timings: Sequence[Timing]) -> tuple[int, int]:
    """The ms from each thing done to the next, so that seats which think at once count once; and the pauses.

    In place of a pause goes the time that the answer after it was thought about or, if the question was left open all
    that while, the game's usual time.
    """
    usual = round(median([each.took for each in timings if each.kind != "hint" and each.took <= _PAUSE] or [0]))
    in_order = sorted(timings, key=lambda each: each.at)
    played, pauses, last = 0, 0, in_order[0].at - in_order[0].took
    for each in in_order:
        gap, last = each.at - last, each.at
        pauses += gap > _PAUSE
        played += gap if gap <= _PAUSE else each.took if each.took <= _PAUSE else usual
    return played, pauses


def pace(noted: Pace, prompts: Mapping[str, Counter[str]], bots_questions: float | None) -> Section:
    section = Section("time", "Playing time, and where people hesitate")
    if not noted.done:
        section.note = "These games have no timings: they are from an earlier release, or were played by a program."
        return section
    section.note = (
        f"A wait of over {PAUSE_MINUTES} minutes is a pause, and is left out. A question is named by its rule and its "
        "usual wording. These are the same few people's answers, so others may differ by more than the intervals say."
    )
    labels = {rule: f"“{found.most_common(1)[0][0]}” (rule {rule})" for rule, found in prompts.items() if found}
    labels = {rule: labels.get(rule, f"rule {rule}") for _, rule in noted.done}
    if noted.games:
        section.findings.append(_length(noted, bots_questions))
    if noted.thinking:
        _add_thinking(section, noted.thinking, labels)
    for kind, title, did in (("undo", "Answers that were undone", "undid"), ("hint", "Hints asked for", "asked for")):
        times = Counter({rule: times for (each, rule), times in noted.done.items() if each == kind})
        if times:
            shares = {
                rule: exact_share(n, max(n, noted.done["answer", rule])) for rule, n in times.most_common(_MOST_BARS)
            }
            bars = [Bar(sentence(labels[rule]), each) for rule, each in shares.items()]
            section.figures.append(Bars(title, "As a share of that question's answers.", bars))
            rule, most = times.most_common(1)[0]
            headline = f"People {did} {many(times.total(), 'answer' if kind == 'undo' else 'hint')}."
            detail = f"{count(most, 'was', 'were')} at {labels[rule]}: {stated(shares[rule])} of its answers."
            section.findings.append(Finding(headline, detail))
    if not section.figures:
        section.note = f"Too few answers to show where people hesitate: a question needs {_FEWEST}."
    if all(kind not in ("undo", "hint") for kind, _ in noted.done):
        section.note += " Nobody undid an answer or asked for a hint."
    return section


def _length(noted: Pace, bots_questions: float | None) -> Finding:
    mean, games = statistics.mean(noted.games), noted.games.total()
    if games == 1:
        headline, detail = f"The one timed game took {_duration(mean.value)} of play.", ""
    else:
        headline = f"A game takes about {_duration(mean.value)} of play."
        detail = (
            f"That is the mean of {games:,}, which took from {_duration(min(noted.games))} to "
            f"{_duration(max(noted.games))}. "
        )
        if mean.has_interval:
            detail += f"Its interval is {_duration(max(mean.low, 0))} to {_duration(mean.high)}. "
        else:
            detail += "They are too few to be sure. "
    detail += f"It leaves out {many(noted.pauses, 'pause')}. " * bool(noted.pauses)
    if bots_questions is not None:
        guess = _duration(bots_questions * SECONDS_A_QUESTION * 1000)
        detail += f"The bots' games, at {SECONDS_A_QUESTION} seconds a question, suggested {guess}."
    return Finding(headline, detail.strip())


def _add_thinking(section: Section, thinking: Mapping[str, Counter[int]], labels: Mapping[str, str]) -> None:
    everything = sum(thinking.values(), Counter[int]())
    medians = {rule: _seconds(times) for rule, times in thinking.items() if times.total() >= _FEWEST}
    rules = sorted(medians, key=lambda rule: (-medians[rule].value, rule))
    slow = [rule for rule in rules if _is_slower(thinking[rule], everything - thinking[rule], len(rules))]
    usual = _seconds(everything)
    if rules:
        bars = [Bar(sentence(labels[rule]), medians[rule], rule not in slow) for rule in rules[:_MOST_BARS]]
        note = "The median. The dashed line is that of all answers. Grey bars are not clearly slower than the rest."
        section.figures.append(Bars("Seconds to answer", note, bars, NUMBER, usual.value))
    if slow:
        detail = f"It takes {stated(medians[slow[0]], NUMBER)} seconds, where a typical answer takes {usual.value:.1f}."
        section.findings.append(Finding(f"People hesitate longest at {labels[slow[0]]}.", detail))
    elif usual.size >= _FEWEST:
        detail = f"The median of {many(usual.size, 'answer')} is {stated(usual, NUMBER)}."
        detail += " No question is clearly slower than the rest." * (len(thinking) > 1)
        section.findings.append(Finding(f"A typical answer takes {usual.value:.1f} seconds.", detail))


def _seconds(times: Counter[int]) -> Estimate:
    return statistics.median(times).scaled(1 / 1000)


def _is_slower(times: Counter[int], others: Counter[int], tried: int) -> bool:
    from scipy.stats import mannwhitneyu

    if not others:
        return False
    chance: float = mannwhitneyu([*times.elements()], [*others.elements()], alternative="greater").pvalue
    return chance < (1 - LEVEL) / tried


def _duration(ms: float) -> str:
    seconds = ms / 1000
    if seconds < 90:
        return many(round(seconds), "second")
    return many(round(seconds / 60), "minute") if seconds < 7200 else f"{seconds / 3600:.1f} hours"
