"""A report's sections on the game's parts: which go with winning, and which hardly ever come up."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tablewright.engine.core.text import count, listed
from tablewright.engine.game import AnyGame
from tablewright.engine.rulebook import rules
from tablewright.lab import statistics
from tablewright.lab.reports.figures import Bar, Bars, Finding, NameList, Section
from tablewright.lab.statistics import share
from tablewright.lab.survey import Survey, thing_name
from tablewright.lab.wording import PAYOFF, POINTS, cited, gist, many, sentence, stated

RARE = 0.02
_FEWEST = 20  # Players with a thing, and without it, before the two are compared.
_MOST_BARS = 12
_MOST_NAMED = 3

Split = Counter[tuple[int, float, int, float]]
"""For each game: the seats that had a thing and their wins or payoffs, then those that did not and theirs."""


def helpers(game: AnyGame, survey: Survey) -> Section:
    paid = bool(survey.paid)
    good, measure, form = ("a high payoff", "payoff", PAYOFF) if paid else ("winning", "wins", POINTS)
    difference = partial(statistics.clustered_difference, shares=not paid)
    section = Section("things", f"What goes with {good}")
    splits = {thing_name(game, thing): split for thing, split in _splits(survey).items()}
    if not splits:
        section.note = "No card, item or power was both had and missed often enough to compare."
        if not survey.things and not game.measures.things:
            section.note = "No cards were played from a hand, and the game lists no items or powers for the lab."
        return section
    section.note = (
        "How much higher the payoff of a player who used or held each thing was than that of one who did not. "
        if paid
        else "How much more often a player who used or held each thing won than one who did not, in percentage points. "
    ) + ("This is correlation, not cause: a long game, or a lead, also brings more things. To test a cause, compare.")
    level = statistics.stricter(len(splits))
    sure = {name for name, split in splits.items() if difference(split, level).excludes(0)}
    bars = [Bar(name, difference(split), name not in sure) for name, split in splits.items()]
    bars.sort(key=lambda bar: (-bar.estimate.value, bar.label))
    note = "n is the players who had it. Grey bars could be chance."
    if len(bars) <= _MOST_BARS:
        section.figures.append(Bars(f"Change in {measure}", note, bars, form, 0))
    else:
        half = min(_MOST_BARS, len(bars) // 2)
        for title, some in (("Most", bars[: min(_MOST_BARS, len(bars) - half)]), ("Least", bars[-half:])):
            section.figures.append(Bars(f"{title} with {good}", note, some, form, 0))
    if len(bars) > 2 * _MOST_BARS:
        rest = [(bar.label, f"{stated(bar.estimate, form)}, n = {bar.estimate.size:,}") for bar in bars]
        section.listings.append(NameList("In between", "", rest[_MOST_BARS:-_MOST_BARS]))
    best = next((bar for bar in bars if not bar.quiet and bar.estimate.value > 0), None)
    if best is None:
        detail = f"{sentence(many(len(bars), 'thing'))} compared, by correlation."
        section.findings.append(Finding(f"No card, item or power clearly goes with {good}.", detail))
    else:
        change = stated(best.estimate, form)
        detail = f"Having it goes with a change in {measure} of {change}. That is correlation, not cause."
        section.findings.append(Finding(f"What goes most with {good} is {best.label}.", detail))
    return section


def _splits(survey: Survey) -> dict[str, Split]:
    """Only seats that ever had a thing count, so one side's power is not credited with the other side's record."""
    everyone: Counter[Any] = survey.paid or survey.winners
    things: Counter[Any] = survey.paid_things if survey.paid else survey.things
    games: dict[str, Counter[tuple[int, Any]]] = defaultdict(Counter)
    for (thing, holders, outcome), times in things.items():
        games[thing][holders, outcome] += times
    splits = {}
    for thing, seen in sorted(games.items()):
        able, without = 0, everyone.copy()
        for (holders, outcome), times in seen.items():
            able |= holders
            without[outcome] -= times
        split = Split()
        for (holders, outcome), times in sorted([*seen.items(), *(((0, each), n) for each, n in without.items())]):
            split[*_gains(holders, outcome), *_gains(able & ~holders, outcome)] += times
        if all(sum(key[group] * times for key, times in split.items()) >= _FEWEST for group in (0, 2)):
            splits[thing] = split
    return splits


def _gains(seats: int, outcome: int | Sequence[float]) -> tuple[int, float]:
    """How many these seats are, and their wins among some winners, or their part of some payoffs."""
    if isinstance(outcome, int):
        return seats.bit_count(), (seats & outcome).bit_count()
    return seats.bit_count(), sum(payoff for seat, payoff in enumerate(outcome) if seats >> seat & 1)


def rarities(game: AnyGame, survey: Survey) -> Section:
    book, countable = rules(game), _countable(game)
    counts = {rule: survey.rules[rule] for rule in book if rule in countable or rule in survey.rules}
    counts |= {rule: games for rule, games in sorted(survey.rules.items()) if rule not in book}
    had = Counter(dict.fromkeys(game.measures.things, 0))
    for (thing, _, _), games in sorted(survey.things.items()):
        had[thing] += games
    kinds = {
        ("rule", "rules"): [(rule, gist(book.get(rule, "")), games) for rule, games in counts.items()],
        ("card or power", "cards and powers"): [(thing_name(game, thing), "", games) for thing, games in had.items()],
    }
    note = "A rule comes up when a log line, a question or a roll names it, and not when it acts silently."
    if standing := len(book.keys() - counts.keys()):
        note += f" {sentence(many(standing, 'other rule'))} cannot be counted, such as those that describe the board."
    section = Section("rare", "What rarely comes up", note)
    never, rare = [], []
    ceiling = f"Not once in {many(survey.finished)}, so in at most {share(0, survey.finished).high:.2%} of games."
    for (one, title), parts in kinds.items():
        least = sorted((part for part in parts if 0 < part[2] < survey.finished), key=lambda part: part[2])
        bars = [Bar(f"{name} {text}".strip(), share(games, survey.finished)) for name, text, games in least]
        rare += [bar for bar in bars if bar.estimate.value < RARE]
        if bars:
            section.figures.append(Bars(f"The rarest {title}", "Share of games that each came up in.", bars[:6]))
        if others := [(bar.label, stated(bar.estimate)) for bar in bars[6:] if bar.estimate.value < RARE]:
            section.listings.append(NameList(f"Other rare {title}", f"n = {survey.finished:,}.", others))
        if missing := [(name, text) for name, text, games in parts if not games]:
            section.listings.append(NameList(f"{sentence(title)} that never came up", ceiling, missing))
            names = [cited(game, name) if one == "rule" else name for name, _ in missing]
            never.append((count(len(missing), one, title), names))
    seldom = f"{len(rare)} more came up in under {RARE:.0%} of games." if rare else ""
    if never:
        names = [name for _, each in never for name in each]
        amounts = listed(amount for amount, _ in never)
        shown = sentence(
            listed(names[:_MOST_NAMED] + [count(len(names) - _MOST_NAMED, "other")] * (len(names) > _MOST_NAMED))
        )
        section.findings.append(Finding(f"{amounts} never came up.", f"{shown}. {seldom}".strip()))
    else:
        detail = seldom.replace(" more", "") or f"Each came up in at least {RARE:.0%} of games."
        section.findings.append(Finding("Every rule and card that can be counted came up.", detail))
    return section


def _countable(game: AnyGame) -> set[str]:
    """The rule ids that stand alone as strings in the game's code. No other could ever be counted."""
    home = Path(sys.modules[game.module].__file__ or "")
    sources = home.parent.rglob("*.py") if home.stem == "__init__" else [home] * (home.suffix == ".py")
    code = "\n".join(source.read_text(encoding="utf-8", errors="replace") for source in sources)
    return set(re.findall(r"""["']([A-Z]{1,3}\d+(?:\.\d+)?)["']""", code))
