"""The search, put to use for a person who is choosing."""

from math import hypot, inf
from typing import Final, NamedTuple

from tablewright.bots.search.estimates import source_of, wary
from tablewright.bots.search.judging import judge_for
from tablewright.bots.search.lookahead import Lookahead
from tablewright.bots.search.race import Budget, Challenger, Race
from tablewright.engine.core.luck import Luck, child_seed
from tablewright.engine.play.bot import open_question
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import game_view, stakes_for

# How a choice stands beside the best.
BEST: Final = "best"
EQUAL: Final = "equal"  # Surely within `_NEGLIGIBLE` of it.
UNCLEAR: Final = "unclear"  # The difference is within its noise, but might matter.
WORSE: Final = "worse"
UNTRIED: Final = "untried"

_PLAYOUTS: Final = 4000
_NEGLIGIBLE: Final = 0.02
_SURELY: Final = 2.0  # Standard errors.


class Hint(NamedTuple):
    choice: str  # Its id.
    # From 0 to 1, as `Lookahead` has it. None if there was no time to try this choice, or the judge is not trusted.
    chance: float | None
    playouts: int
    standing: str


class Advice(NamedTuple):
    hints: list[Hint]
    source: str  # Of the figures: see `estimates`.
    stakes: str  # Empty if the game cannot tell.


def advise(session: Session, seconds: float | None = 1.0, iterations: int = _PLAYOUTS) -> Advice:
    """A hint, and what a player is told with it."""
    source = source_of(judge_for(session.game, session.seats, session.setup.options))
    view = game_view(session, open_question(session).seat)
    return Advice(hint(session, seconds, iterations), source, stakes_for(session.game, view))


def hint(session: Session, seconds: float | None = 1.0, iterations: int = _PLAYOUTS, seed: int = 0) -> list[Hint]:
    """Every choice of the open question, best first, from what the seat asked has seen. It changes nothing."""
    ask = open_question(session)
    ids = ask.ids()
    race = Race(session, Luck(child_seed(seed, session.questions[ask.seat])), Budget(iterations, seconds))
    race.run(stop_early=False)
    best = max(race.best(), 0)  # With no time even for the guide, the first choice.
    tried = {each.at: each for each in race.challengers}
    chances = {at: _chance(race, each) for at, each in tried.items()}
    if race.rounds:
        chances[race.usual] = race.chances / race.rounds

    hints: list[Hint] = []
    for at in sorted(range(len(ids)), key=lambda at: (at != best, -chances.get(at, -inf))):
        if at not in chances:
            hints.append(Hint(ids[at], None, 0, BEST if at == best else UNTRIED))
            continue
        # A choice that dropped out of the race is not shown above the one that beat it.
        chance = min(chances[at], chances[best]) if race.table.judge.is_trusted else None
        standing = BEST if at == best else _standing(race.table, tried.get(best), tried.get(at))
        hints.append(Hint(ids[at], chance, tried[at].rounds if at in tried else race.rounds, standing))
    return hints


def _chance(race: Race, challenger: Challenger) -> float:
    """Measured from the usual choice's, counting only as much of a gain as the search believes."""
    believed = race.lead(challenger) / challenger.mean() if challenger.mean() > 0 else 1.0
    return min(max(race.chances / race.rounds + believed * challenger.chance_gains / challenger.rounds, 0.0), 1.0)


def _standing(table: Lookahead, best: Challenger | None, other: Challenger | None) -> str:
    """None is the usual choice, from which the others were measured."""
    unit, behind, error = _worth_of_winning(table), 0.0, 0.0
    for sign, each in ((1, best), (-1, other)):
        if each is not None:
            behind += sign * each.mean() / unit
            error = hypot(error, wary(each.error() / unit, each.rounds, table.judge))
    if abs(behind) + _SURELY * error <= _NEGLIGIBLE:
        return EQUAL
    return WORSE if behind > _SURELY * error else UNCLEAR


def _worth_of_winning(table: Lookahead) -> float:
    """What the race counts for the whole way from losing to winning."""
    rivals = table.seats - 1
    if table.game.cooperative or not rivals:
        return table.worth([1.0] * table.seats, 0)
    return table.worth([1.0] + [0.0] * rivals, 0) - table.worth([0.0] + [1 / rivals] * rivals, 0)
