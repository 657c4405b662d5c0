"""Which evaluation cuts a search's playouts short at a table, and whether its figures can be shown."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from platformdirs import user_data_path

from tablewright.engine.core.table import Result
from tablewright.engine.core.text import slug
from tablewright.engine.errors import RulesError
from tablewright.engine.evaluation import (
    Features,
    FromFeatures,
    Weights,
    beside,
    fit_of,
    nearest,
    read_evaluation,
    view_features,
)
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Options
from tablewright.engine.payoffs import Payoffs

Evaluate = Callable[[Any], Sequence[float] | None]


class Judge(NamedTuple):
    # From a state, each seat's chance, or None to play on. With no function, every playout runs to the end.
    chances: Evaluate | None
    is_trusted: bool  # False if it was fitted for other tables than this one, and so is good only for ranking.


def users_file(game: AnyGame) -> Path:
    """Where `tablewright train` puts its weights."""
    return user_data_path("tablewright", appauthor=False) / "evaluations" / f"{slug(game.name)}.json"


def judge_for(game: AnyGame, seats: int, options: Options) -> Judge:
    """Weights that were fitted for this table, the user's before the game's; or else the best that there is."""
    networks, fit = _networks(game), fit_of(seats, options)
    authors = None if isinstance(game.evaluate, FromFeatures) else game.evaluate
    for each in networks:
        if each.revision == game.revision and fit in each.fitted_for:
            return judge_by(game, seats, each)
    if networks and authors is None:
        return Judge(judge_by(game, seats, nearest(networks, seats)).chances, False)
    if authors is None:
        return Judge(None, True)
    return Judge(_checked(game, authors, seats, options), game.features is None or _is_borrowed(game))


def judge_by(game: AnyGame, seats: int, weights: Weights) -> Judge:
    network = weights.network

    def chances(state: Any) -> list[float] | None:
        found = features_of(game, seats, state)
        return network.chances(found) if found else None

    return Judge(chances, True)


def outcome(result: Result, seats: int, payoffs: Payoffs | None) -> list[float]:
    """Each seat's chance once the game is over."""
    if payoffs is None:
        return [1.0 if seat in result.winners else 0.0 for seat in range(seats)]
    if fault := payoffs.fault(result.payoffs, seats):
        raise RulesError(fault)
    return [payoffs.share(payoff) for payoff in result.payoffs or ()]


def source_for(game: AnyGame) -> Literal["features", "view"]:
    return "view" if game.features is None else "features"


def features_of(game: AnyGame, seats: int, state: Any) -> Features | None:
    if game.features is None:
        return [view_features(game.view(state, seat), seat, seats) for seat in range(seats)]
    found = game.features(state)
    if found and len(found) != seats:
        raise RulesError(f"{game.title}'s `features` gave {len(found)} dicts, not one for each of the {seats} seats.")
    return found


def _is_borrowed(game: AnyGame) -> bool:
    """A game made from another by replacing its `step` has that one's name and features, but they are not its own."""
    return not f"{getattr(game.step, '__module__', game.module)}.".startswith(f"{game.module}.")


def _networks(game: AnyGame) -> list[Weights]:
    if _is_borrowed(game):
        return []
    files = [read_evaluation(path) for path in (users_file(game), beside(game.module))]
    return [each for file in files if file for each in file.networks if each.source == source_for(game)]


def _checked(game: AnyGame, evaluate: Evaluate, seats: int, options: Options) -> Evaluate:
    """The game's own `evaluate`, checked, and with payoffs turned into shares of their range."""
    payoffs = game.payoff_range(seats, options)

    def chances(state: Any) -> list[float] | None:
        given: Any = evaluate(state)
        if given is None:
            return None
        checked = [float(each) if payoffs is None else payoffs.share(each) for each in given]
        if len(checked) != seats or not all(0.0 <= chance <= 1.0 for chance in checked):
            wanted = "a chance from 0 to 1" if payoffs is None else "a payoff in the declared range"
            raise RulesError(f"{game.title}'s `evaluate` gave {given!r}, not {wanted} for each seat.")
        return checked

    return chances
