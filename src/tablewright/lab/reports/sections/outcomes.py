"""A report's sections on who wins, how, when, and after how many questions."""

import math
from collections import Counter

from tablewright.engine.core.text import listed
from tablewright.engine.game import AnyGame
from tablewright.lab import statistics
from tablewright.lab.plan import Plan
from tablewright.lab.reports.figures import Bar, Bars, Curves, Finding, Histogram, Section
from tablewright.lab.reports.sections.payoffs import add_payoffs
from tablewright.lab.running.standings import PLAYED_ON_GAMES, TENTHS, is_forecast, standing_word
from tablewright.lab.statistics import Estimate, share
from tablewright.lab.survey import GRAIN, Survey
from tablewright.lab.tally import length_word
from tablewright.lab.wording import NUMBER, bot_name, how_often, many, seat_name, sentence, stated

SECONDS_A_QUESTION = 8
_BINS = 20
_FEWEST = 10  # Games behind a point of a curve.
_FEWEST_ALIKE = 100  # The same, if they all agree, since its band then has no width.
_LOPSIDED = 0.55  # A smaller share, told in tenths, would not sound like an edge.


def is_cooperative(survey: Survey) -> bool:
    """True of a solo game too."""
    return set(survey.winners) <= {0, 2 ** len(survey.wins) - 1}


def wins(game: AnyGame, plan: Plan, survey: Survey) -> Section:
    mixed = len(set(plan.players)) > 1
    names = [
        game.default_name(seat) + f" ({bot_name(game, player)})" * mixed for seat, player in enumerate(plan.players)
    ]
    bars = [Bar(name, share(won, survey.games)) for name, won in zip(names, survey.wins, strict=True)]
    even = None if is_cooperative(survey) else sum(survey.wins) / len(names) / survey.games
    shared = sum(games for winners, games in survey.winners.items() if winners.bit_count() > 1)
    note = "" if even is None else "The dashed line is an even share."
    note += f" {sentence(many(shared))} had a shared win, which counts for each winner." * bool(even and shared)
    nobody = [Bar("Nobody", share(survey.no_winner, survey.games), quiet=True)] * bool(survey.no_winner)
    section = Section("wins", "Who wins", "", [_seat_finding(game, survey, bars, even)])
    section.figures.append(Bars("By seat", note, bars + nobody, mark=even))
    if survey.role_games:
        _add_roles(section, game.measures.role_word, survey)
    if survey.seat_payoffs:
        add_payoffs(section, game, names, survey)
    return section


def _seat_finding(game: AnyGame, survey: Survey, bars: list[Bar], even: float | None) -> Finding:
    seats = len(bars)
    best, worst = (pick(range(seats), key=survey.wins.__getitem__) for pick in (max, min))
    top = bars[best].estimate
    if even is None:
        who = "The player wins" if seats == 1 else "The players win together"
        headline = f"{who} {how_often(top.value)}." if top.value else "Nobody won a single game."
        return Finding(headline, f"That is {stated(top)} of {many(survey.games)}.")
    detail = f"{bars[best].label} wins {stated(top)}, and {bars[worst].label} {stated(bars[worst].estimate)}."
    if best == worst:
        detail = f"Each seat wins {stated(top)}."
    level = statistics.stricter(seats if seats > 2 else 1)
    if best == worst or not any(share(won, survey.games, level).excludes(even) for won in survey.wins):
        return Finding(f"No seat has an edge that {many(survey.games)} can show.", detail)
    if top.value < _LOPSIDED:
        return Finding(f"{sentence(seat_name(game, best))} has an edge over {seat_name(game, worst)}.", detail)
    return Finding(f"{sentence(seat_name(game, best))} wins {how_often(top.value)}.", detail)


def _add_roles(section: Section, word: str, survey: Survey) -> None:
    counts = {role: (survey.role_wins[role], games) for role, games in sorted(survey.role_games.items())}
    bars = sorted((Bar(role, share(*count)) for role, count in counts.items()), key=lambda bar: -bar.estimate.value)
    middle = sum(bar.estimate.value for bar in bars) / len(bars)
    note = f"Of the games that each {word} was in." + " The dashed line is their mean." * (len(bars) > 1)
    section.figures.append(Bars(f"By {word}", note, bars, mark=middle if len(bars) > 1 else None))
    if len(bars) > 1:
        best, worst, level = bars[0], bars[-1], statistics.stricter(len(bars))
        headline = f"No {word} stands out in a sample of this size."
        if any(share(*count, level).excludes(middle) for count in counts.values()):
            headline = f"The strongest {word} is {best.label}, and the weakest {worst.label}."
        detail = f"{best.label} wins {stated(best.estimate)}, and {worst.label} {stated(worst.estimate)}."
        section.findings.append(Finding(headline, detail))


def endings(game: AnyGame, survey: Survey) -> Section:
    reasons = sorted({*game.endings, *survey.reasons}, key=lambda reason: (-survey.reasons[reason], reason))
    bars = [Bar(game.endings.get(reason, reason), share(survey.reasons[reason], survey.games)) for reason in reasons]
    unseen = [f"“{bar.label}”" for bar in bars if not bar.estimate.value]
    findings = []
    if len(bars) > 1:
        which = "one of the commonest endings" if bars[0].estimate == bars[1].estimate else "the commonest ending"
        detail = f"That is {which}, at {stated(bars[0].estimate)}."
        detail += f" Never seen: {listed(unseen)}" * bool(unseen)
        findings.append(Finding(f"In {how_often(bars[0].estimate.value)}: “{bars[0].label}”", detail))
    bars += [Bar("Unfinished", share(survey.unfinished, survey.games), quiet=True)] * bool(survey.unfinished)
    lengths, unit = survey.lengths, length_word(game)
    middle = statistics.median(lengths)
    short, long = (statistics.ranked(lengths, math.ceil(part * survey.finished)) for part in (0.1, 0.9))
    detail = f"The median is {stated(middle, NUMBER)}. At least 8 games in 10 last from {short:,} to {long:,}."
    findings.append(Finding(f"A typical game lasts {many(round(middle.value), unit)}.", detail))
    note = f"n = {survey.finished:,}. The mean is {stated(statistics.mean(lengths), NUMBER)}."
    histogram = Histogram("Length", note, unit, _bins(lengths))
    return Section("endings", "How games end, and when", "", findings, [Bars("Endings", "", bars), histogram])


def _bins(lengths: Counter[int]) -> list[tuple[int, int, Estimate]]:
    first, last, games = min(lengths), max(lengths), lengths.total()
    width = math.ceil((last - first + 1) / _BINS)
    counts = Counter[int]()
    for length, times in lengths.items():
        counts[length - (length - first) % width] += times
    return [(start, start + width - 1, share(counts[start], games)) for start in range(first, last + 1, width)]


def lead(game: AnyGame, survey: Survey) -> Section:
    word, seats, forecast = standing_word(game), range(len(survey.wins)), is_forecast(game)
    section = Section("lead", "The lead over time", f"Who is ahead is judged by {word}, at each tenth of every game.")
    if forecast:
        how = (
            "the way that its bots judge a position"
            if game.evaluate
            else f"bots that play on, in the first {PLAYED_ON_GAMES} games"
        )
        section.title = "How soon the result can be forecast"
        section.note = (
            f"The game does not tell the lab who is ahead, so this is not its score. It is a forecast at each "
            f"tenth of a game, by {how}. It sees hidden cards too, so players will be less sure than it is."
        )
    led = {at: sum(survey.leaders[at, seat, won] for seat in seats for won in (True, False)) for at in TENTHS}
    led = {at: games for at, games in led.items() if games >= _FEWEST}
    if led and not is_cooperative(survey):
        holds = {at: share(sum(survey.leaders[at, seat, True] for seat in seats), led[at]) for at in led}
        ahead = {
            game.default_name(seat): {
                at: share(survey.leaders[at, seat, True] + survey.leaders[at, seat, False], led[at]) for at in led
            }
            for seat in seats
        }
        who, which = ("favourite", "Who is the favourite") if forecast else ("leader", "Who leads")
        note = f"Of games with one {who} at that point; {_sizes(list(holds.values()))}."
        section.figures += [
            Curves(f"The {who} goes on to win", note, {sentence(who): holds}),
            Curves(which, note, ahead),
        ]
        # Bots that play on may only repeat the real game, so their success is not worth a headline.
        if 5 in holds and (game.evaluate or not forecast):
            section.findings.append(_half_way(holds, forecast))
    groups = {"Winners": _standings(survey, True), "Losers": _standings(survey, False)}
    if groups := {name: curve for name, curve in groups.items() if curve}:
        note = _sizes([each for curve in groups.values() for each in curve.values()]) + "."
        title = f"Mean {word} of the eventual {listed(name.lower() for name in groups)}"
        section.figures.append(Curves(title, note, groups, percent=forecast and not game.payoffs))
    if not section.figures:
        section.note = "These games are too few to plot." if survey.sums else "These games are over too soon to follow."
    return section


def _half_way(holds: dict[int, Estimate], forecast: bool) -> Finding:
    half = holds[5]
    detail = f"That is {stated(half)} of the {many(half.size)} with one {'favourite' if forecast else 'leader'} then."
    if forecast:
        headline = f"A half-way forecast that sees all hidden cards picks the winner in {how_often(half.value)}."
        return Finding(headline, f"{detail} It is a computer's guess at who will win, and not the score.")
    late = f" With a tenth to go, it is {stated(holds[9])}." if 9 in holds else ""
    return Finding(f"Whoever leads at half-way wins {how_often(half.value)}.", detail + late)


def _standings(survey: Survey, won: bool) -> dict[int, Estimate]:
    sums = {at: [survey.sums[at, won, power] for power in range(3)] for at in TENTHS}
    means = {at: statistics.mean_of_sums(*each).scaled(1 / GRAIN) for at, each in sums.items() if each[0] >= _FEWEST}
    return {at: each for at, each in means.items() if each.low < each.high or each.size >= _FEWEST_ALIKE}


def _sizes(estimates: list[Estimate]) -> str:
    least, most = min(each.size for each in estimates), max(each.size for each in estimates)
    return f"n = {most:,}" if least == most else f"n = {least:,} to {most:,}"


def questions_of(survey: Survey, seat: int) -> Estimate:
    """Seat -1 is the whole table."""
    return statistics.mean({asked: games for (each, asked), games in survey.questions.items() if each == seat})


def playing_time(game: AnyGame, survey: Survey) -> Section:
    bars = [Bar(game.default_name(seat), questions_of(survey, seat)) for seat in range(len(survey.wins))]
    table = questions_of(survey, -1)
    minutes = table.value * SECONDS_A_QUESTION / 60
    time = f"some {minutes:.0f} minutes" if minutes < 120 else f"some {minutes / 60:.0f} hours"
    time = time if minutes >= 1.5 else "a minute or so"
    headline = f"A game asks about {many(round(table.value), 'question')}: {time} of play."
    detail = f"The mean is {stated(table, NUMBER)}. The time is a guide, at {SECONDS_A_QUESTION} seconds a question."
    figure = Bars("Questions for each player", "Those with one possible answer are not counted.", bars, NUMBER)
    return Section("time", "Playing time", "", [Finding(headline, detail)], [figure])
