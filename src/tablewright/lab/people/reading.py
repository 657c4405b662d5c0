"""Reading finished games one at a time, into a survey for each set of seats and options."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablewright.bots.series import finish_of
from tablewright.engine.core.table import Result
from tablewright.engine.errors import BadRecord, TablewrightError
from tablewright.engine.game import AnyGame
from tablewright.engine.play.conceding import ABANDONED, is_conceded
from tablewright.engine.play.history import all_inputs
from tablewright.engine.play.journal import ANSWER
from tablewright.engine.play.playout import MAX_STEPS
from tablewright.engine.play.session import Session
from tablewright.engine.records.codec import codec_for
from tablewright.engine.records.timing import timings_of
from tablewright.lab.people.pace import Pace
from tablewright.lab.people.rerun import Rerun
from tablewright.lab.running.standings import Standings, standings
from tablewright.lab.running.timeout import TimedOut, Timeout
from tablewright.lab.survey import Survey
from tablewright.lab.tally import length_of, payoff_range

_UNREPEATABLE = 30  # Inputs. Two games that are shorter, and untimed, may be alike by chance.
_PATIENCE = 120.0  # Seconds for one game. An edited file could hold a position from which the rules never return.


class Source(NamedTuple):
    name: str  # For the reader.
    open: Callable[[], Session]
    id: str = ""  # For the name of its file, if the page offers it.


@dataclass
class Group:
    """The games with one number of seats and the same options."""

    seats: int
    options: dict[str, Any]
    has_people: bool
    current: bool  # Whether today's rules play them the same way. If not, only their results and timings are read.
    survey: Survey
    pace: Pace = field(default_factory=Pace)
    people: Counter[int] = field(default_factory=Counter)  # The games in which a person had each seat.
    against_bots: Counter[bool] = field(default_factory=Counter)  # Games of people and bots, by whether a person won.
    prompts: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    notable: dict[int, tuple[Source, Session]] = field(default_factory=dict)  # The survey's extremes, by number.


class Reading:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.passed_over: list[tuple[str, str]] = []  # A name, and why.
        self._groups: dict[object, Group] = {}
        self._seen: dict[bytes, str] = {}

    @property
    def groups(self) -> list[Group]:
        """People's first, and of those the largest."""
        return sorted(self._groups.values(), key=lambda group: (not group.has_people, -group.survey.games))

    def read(self, sources: Iterable[Source], advance: Callable[[], None]) -> None:
        with Timeout(_PATIENCE) as timeout:
            for number, source in enumerate(sources):
                try:
                    timeout.game = number
                    self._take(source)
                except TablewrightError as error:
                    self.passed_over.append((source.name, str(error)))
                except TimedOut:
                    self.passed_over.append((source.name, f"It was still being read after {_PATIENCE:g} s."))
                except Exception as error:  # The game's own measures have failed on it.
                    self.passed_over.append((source.name, f"Reading it failed with {type(error).__name__}."))
                timeout.game = None
                advance()

    def _take(self, source: Source) -> None:
        session = source.open()
        game, result, people, inputs = session.game, session.result, session.setup.humans(), all_inputs(session)
        if game.name != self.game.name:
            raise BadRecord(f"It is a game of {game.title}.")
        if result is None:
            raise BadRecord("It is not finished.")
        if is_conceded(result) and result.reason == ABANDONED:
            raise BadRecord("It was abandoned.")
        settings = json.dumps([session.seats, session.setup.options.values], sort_keys=True)
        times = [each.at for each in timings_of(session)]
        marks = [settings, [each.value for each in inputs], times or len(inputs) >= _UNREPEATABLE or source.name]
        digest = hashlib.sha256(repr(marks).encode(errors="replace")).digest()
        if digest in self._seen:
            raise BadRecord(f"It is the same game as {self._seen[digest]}.")

        finish = finish_of(game, session.state, session.seats, result)
        watched = _watched(session, result, len(self._seen))
        key = settings, bool(people), watched is not None
        if key not in self._groups:
            within = payoff_range(game, session.setup.options, session.seats)
            survey = Survey(wins=[0] * session.seats, players=["people"] * session.seats, payoff_range=within)
            self._groups[key] = Group(session.seats, session.setup.options.values, key[1], key[2], survey)
        self._seen[digest], group = source.name, self._groups[key]
        survey, number = group.survey, group.survey.games
        survey.games += 1
        group.people.update(people)
        if 0 < len(people) < session.seats and not game.cooperative:
            group.against_bots[any(seat in people for seat in result.winners)] += 1
        group.pace.note(timings_of(session), sum(each.kind == ANSWER and each.seat in people for each in inputs))
        if watched is None:
            survey.count(finish)
            survey.winners[sum(1 << seat for seat in set(result.winners))] += 1
            return
        survey.note(number, watched[0], result, watched[1])
        for rule, prompts in watched[0].prompts.items():
            group.prompts[rule].update(prompts)
        kept = group.notable | {number: (source, session)}
        group.notable = {each.number: kept[each.number] for each in survey.extremes.values()}


def _watched(session: Session, result: Result, number: int) -> tuple[Rerun, Standings] | None:
    """None unless today's rules, given the same answers and luck, come to the same end."""
    with suppress(Exception):  # A game of other rules can fail anywhere in today's.
        table = Rerun(session)
        ending, stored = table.play(MAX_STEPS), codec_for(session.game.module).encode
        same_end = ending and (ending.winners, ending.reason) == (result.winners, result.reason)
        if same_end and stored(table.playout.state) == stored(session.state):
            again, length = Rerun(session), length_of(session.game, table.playout.state)
            return table, standings(again.playout, session.setup.options, number, length, MAX_STEPS, again)
    return None
