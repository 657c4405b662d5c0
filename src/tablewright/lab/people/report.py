"""The page for games that were really played: a balance report's sections for each group, beside the bots'."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablewright.bots import bot_names
from tablewright.engine.core.text import count, listed
from tablewright.engine.errors import TablewrightError
from tablewright.engine.game import AnyGame
from tablewright.engine.play.conceding import RESIGNED
from tablewright.lab import statistics
from tablewright.lab.people.beside import differences, set_beside
from tablewright.lab.people.pace import pace
from tablewright.lab.people.reading import Group, Reading, Source
from tablewright.lab.plan import MOST_GAMES, Plan, counted
from tablewright.lab.reports.figures import Bars, Finding, Histogram, NameList, Section
from tablewright.lab.reports.page import Page, need_plots
from tablewright.lab.reports.sections import contents, extremes, outcomes
from tablewright.lab.running.bench import Bench
from tablewright.lab.settings import own_options, rules_in_words
from tablewright.lab.statistics import exact_share
from tablewright.lab.survey import Survey
from tablewright.lab.tally import length_word
from tablewright.lab.wording import SHARE, many, seat_name, sentence, stated

_HANDFUL = 20  # With fewer games, findings give counts: "7 games in 10" would claim too much.
_MOST_REASONS = 20


@dataclass(frozen=True)
class PeopleReport:
    page: Page
    groups: list[Group]
    passed_over: list[tuple[str, str]]


def people_report(
    game: AnyGame, sources: Sequence[Source], games: int, bench: Bench, seed: int, most_groups: int | None = None
) -> PeopleReport:
    """Bots play `games` for each group."""
    games = counted(games, "A run", "games", MOST_GAMES)
    need_plots()
    reading = Reading(game)
    with bench.task("Reading the games", len(sources)) as advance:
        reading.read(sources, lambda: advance(1))
    groups, left = reading.groups[:most_groups], reading.groups[most_groups or len(reading.groups) :]
    if not groups:
        reasons = [f"{name}: {why}" for name, why in reading.passed_over[:_MOST_REASONS]]
        raise TablewrightError("\n".join([f"There is no finished game of {game.title} to report on.", *reasons]))

    plans = [
        Plan(game.name, [bot_names(game)[0]] * each.seats, seed, own_options(game, each.options)) for each in groups
    ]
    with bench, bench.task("Playing the bots' games", games * len(groups)):
        surveys = [bench.run(Survey, plan.branch(at), games) for at, plan in enumerate(plans)]
    titles, sections = [_title(game, group) for group in groups], []
    for at, (group, plan, bots) in enumerate(zip(groups, plans, surveys, strict=True)):
        part = f"Group {at + 1}: {titles[at]}" * (len(groups) > 1)
        sections += [replace(each, id=f"{at + 1}-{each.id}", part=part) for each in _sections(game, group, plan, bots)]
    read = sum(group.survey.games for group in groups)
    summary = titles[0] if len(groups) == 1 else f"{many(read)}, in {len(groups)} groups by their seats and options."
    caveat = "Few games make wide intervals: believe the interval, and not the figure."
    sections = _left_out(game, reading.passed_over, left) + sections
    page = Page(game.title, "Games that were played", summary, sections, caveat=caveat)
    return PeopleReport(page, groups, reading.passed_over)


def _title(game: AnyGame, group: Group) -> str:
    games = many(group.survey.games) + " between bots" * (not group.has_people)
    earlier = " They were played under earlier rules." * (not group.current)
    return f"{games}, {many(group.seats, 'seat')}. {rules_in_words(game, group.seats, group.options)}.{earlier}"


def _left_out(game: AnyGame, passed_over: list[tuple[str, str]], groups: list[Group]) -> list[Section]:
    section = Section("left-out", "What was left out")
    if passed_over:
        section.listings.append(NameList("Passed over", "", passed_over))
        headline = f"{sentence(count(len(passed_over), 'file or table', 'files or tables'))} could not be used."
        section.findings.append(Finding(headline, f"{passed_over[0][0]}: {passed_over[0][1]}"))
    if groups:
        section.listings.append(NameList("Smaller groups", "", [("", _title(game, each)) for each in groups]))
        detail = f"Their {many(sum(each.survey.games for each in groups))} had other seats or options."
        section.findings.append(Finding(f"This leaves out {many(len(groups), 'smaller group')}.", detail))
    return [section] * bool(section.listings)


def _sections(game: AnyGame, group: Group, plan: Plan, bots: Survey) -> list[Section]:
    survey = group.survey
    if survey.reasons[RESIGNED] and RESIGNED not in game.endings:
        game = replace(game, endings={**game.endings, RESIGNED: "A player resigned."})

    def shared(each: Survey) -> list[Section]:
        deeper = [outcomes.lead(game, each), contents.helpers(game, each), contents.rarities(game, each)]
        return [outcomes.wins(game, plan, each), outcomes.endings(game, each), *deeper]

    sections = shared(survey)[: None if group.current else 2]
    wins, endings = sections[:2]
    wins.note = _who_sat(game, group)
    if survey.games < _HANDFUL:
        for section in sections:
            _for_a_handful(section)
        wins.findings, endings.findings = [_winners(game, survey)], [_lengths(game, survey)]
    if met := group.against_bots.total():
        won = group.against_bots[True]
        detail = f"That is {stated(exact_share(won, met))}."
        wins.findings.insert(0, Finding(f"Against bots, a person won {won:,} of {many(met)}.", detail))
    compared, questions = [], None
    if bots.finished:
        for section, theirs in zip(sections, shared(bots), strict=False):
            set_beside(section, theirs)
        compared = [differences(game, survey, bots, plan.players[0])]
        if group.people.total() == group.seats * survey.games:  # The bots' guide is to a table full of people.
            questions = outcomes.questions_of(bots, -1).value
    timing = [pace(group.pace, group.prompts, questions)] * group.has_people
    deeper = [each for each in sections[2:] if each.figures or each.findings or each.listings]
    return [wins, endings, *compared, *timing, *deeper, *[_notable(game, group)] * bool(group.notable)]


def _for_a_handful(section: Section) -> None:
    """Shares get exact intervals. Findings that were worded for many games go, and so does a histogram."""
    section.findings, section.figures = [], [each for each in section.figures if not isinstance(each, Histogram)]
    for plot in section.figures:
        if isinstance(plot, Bars) and plot.form == SHARE:
            counts = [(round(bar.estimate.value * bar.estimate.size), bar.estimate.size) for bar in plot.bars]
            plot.bars = [bar._replace(estimate=exact_share(*each)) for bar, each in zip(plot.bars, counts, strict=True)]


def _who_sat(game: AnyGame, group: Group) -> str:
    games = group.survey.games
    if not group.has_people or all(group.people[seat] == games for seat in range(group.seats)):
        return f"{'People' if group.has_people else 'Bots'} had every seat."
    seats = [f"{seat_name(game, seat)} in {times:,}" for seat, times in sorted(group.people.items())]
    return f"Of {many(games)}, a person played {listed(seats)}. Bots had the other seats."


def _winners(game: AnyGame, survey: Survey) -> Finding:
    best = max(range(len(survey.wins)), key=survey.wins.__getitem__)
    won, games = survey.wins[best], survey.games
    who = sentence(seat_name(game, best))
    if game.cooperative or len(survey.wins) == 1:
        who = "The player" + "s" * (len(survey.wins) > 1)
    elif not won:
        who = "Each seat"
    seats = len(survey.wins)
    found = exact_share(won, games, statistics.stricter(seats if seats > 2 and not game.cooperative else 1))
    detail = f"So the true share is probably from {found.low:.0%} to {found.high:.0%}."
    return Finding(f"{who} won {won} of {many(games)}.", detail if games > 1 else "One game says almost nothing.")


def _lengths(game: AnyGame, survey: Survey) -> Finding:
    lengths, unit = survey.lengths, length_word(game)
    spread = f"from {min(lengths):,} to " * (len(lengths) > 1) + many(max(lengths), unit)
    reason, times = survey.reasons.most_common(1)[0]
    detail = f"{times} of {survey.games} ended “{game.endings.get(reason, reason)}”"
    detail += f" The median length is {statistics.median(lengths).value:g}." * (len(lengths) > 1)
    return Finding(f"The game{'s' * (survey.games > 1)} lasted {spread}.", detail)


def _notable(game: AnyGame, group: Group) -> Section:
    """Among a few games, one may be notable in several ways. It is offered once."""
    section, offered = Section("games", "Games worth a look", extremes.HOW), set()
    for title, note, extreme in extremes.notable(game, group.survey):
        source, session = group.notable[extreme.number]
        if extreme.number not in offered:
            offered.add(extreme.number)
            title = title if group.survey.games > 1 else "The game"
            section.replays.append(extremes.sample_game(title, f"{note} ({source.name})", source.id, session))
    return section
