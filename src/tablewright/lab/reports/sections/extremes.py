"""A report's sections of single games: the extremes, and those that did not finish."""

import gzip
from collections.abc import Iterator
from itertools import groupby

from tablewright.engine.core.text import with_names
from tablewright.engine.game import AnyGame
from tablewright.engine.play.session import Session
from tablewright.engine.records import saved_game
from tablewright.lab.plan import Plan
from tablewright.lab.reports.figures import Finding, SampleGame, Section
from tablewright.lab.running.saved_games import before_the_fault, session_of
from tablewright.lab.running.standings import is_forecast
from tablewright.lab.statistics import share
from tablewright.lab.survey import COMEBACK, ENDING, LONGEST, SEESAW, SHORTEST, Extreme, Survey
from tablewright.lab.tally import length_word
from tablewright.lab.wording import many, stated

_TITLES = {
    SHORTEST: "The shortest game",
    LONGEST: "The longest game",
    COMEBACK: "The biggest comeback",
    SEESAW: "The most changes of lead",
}
_FORECAST_TITLES = {COMEBACK: "The biggest upset of the forecast", SEESAW: "The most changes of favourite"}
_MOST_LINES = 400
HOW = "Each downloads as a saved game: open it from the shelf in your browser, or with the replay command."


def extremes(game: AnyGame, plan: Plan, survey: Survey) -> Section:
    section = Section("games", "Games worth a look", HOW)
    for title, note, extreme in notable(game, survey):
        session = session_of(plan, extreme.number, extreme.answers)
        section.replays.append(sample_game(title, note, plan.seed_of(extreme.number), session))
    return section


def notable(game: AnyGame, survey: Survey) -> Iterator[tuple[str, str, Extreme]]:
    """Each with a title and a note."""
    titles = _TITLES | (_FORECAST_TITLES if is_forecast(game) else {})
    if len(survey.reasons) > 1:
        titles[ENDING + min(sorted(survey.reasons), key=survey.reasons.__getitem__)] = "The rarest ending"
    for kind, title in titles.items():
        if extreme := survey.extremes.get(kind):
            ending = game.endings.get(extreme.reason, extreme.reason)
            yield title, f"{many(extreme.length, length_word(game))}. {ending}", extreme


def faults(plan: Plan, survey: Survey) -> Section:
    first = survey.first_unfinished
    detail = f"That is {stated(share(survey.unfinished, survey.games))}. The first {first[0].problem}"
    finding = Finding(f"{many(survey.unfinished)} crashed or never ended.", detail)
    note = f"Each stops before its fault; of an endless game, the start is kept. {HOW}"
    section = Section("unfinished", "Games that did not finish", note, [finding])
    for each in first:
        session = before_the_fault(plan, each)
        section.replays.append(sample_game(f"Game {each.number:,}", f"It {each.problem}", each.seed, session))
    return section


def sample_game(title: str, note: str, name: object, session: Session) -> SampleGame:
    events = [event for event in session.events if event.audience is None]
    story = [
        (f"Turn {turn}" if turn else "Setting up", [with_names(event.text, session.names) for event in lines])
        for turn, lines in groupby(events[-_MOST_LINES:], key=lambda event: event.turn)
    ]
    if len(events) > _MOST_LINES:
        story.insert(0, (f"The first {many(len(events) - _MOST_LINES, 'line')} are in the saved game.", []))
    content = gzip.compress(saved_game.dumps(session), compresslevel=6, mtime=0)
    return SampleGame(title, note, f"{session.game.name}-{name}.json.gz", content, story)
