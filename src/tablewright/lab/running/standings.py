"""Who is ahead at each tenth of a game: by the game's own measure, by its `evaluate`, or else by playing on."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tablewright.bots import bot_names, seat_bot
from tablewright.engine.core.luck import child_seed
from tablewright.engine.core.table import GameOver, Result, Table
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Options
from tablewright.engine.play.playout import Playout
from tablewright.lab.running.observing_table import turns
from tablewright.lab.tally import length_of

TENTHS = range(1, 10)
PLAYED_ON_GAMES = 100  # Playing on is slow, so only a run's first games are judged that way.
_PLAYOUTS = 8
_PLAYOUT_STEPS = 10_000

Standings = dict[int, Sequence[float]]


def is_forecast(game: AnyGame) -> bool:
    """Whether the lead is a guess at the result, made with every secret known, and no score that players could see."""
    return game.measures.standing is None


def standing_word(game: AnyGame) -> str:
    if is_forecast(game):
        return "forecast payoff" if game.payoffs else "forecast chance of winning"
    return game.measures.standing_word


def standings(
    replay: Playout, options: Options, number: int, length: int, max_steps: int, table: Table | None = None
) -> Standings:
    """As the round, or else the turn, begins in which each tenth falls. A game of only one has none.

    A `table` gives the answers and the luck in place of the playout.
    """
    game, state, found = replay.game, replay.state, Standings()
    judge = game.measures.standing or game.evaluate
    if judge is None and number >= PLAYED_ON_GAMES:
        return found
    first = None
    with suppress(GameOver):
        for turn in turns(replay, table or replay, max_steps):
            now = length_of(game, state)
            first = now if first is None else first
            reached = 10 * (now - first + 1) / max(length - first + 1, 1)
            due = [tenth for tenth in TENTHS if tenth < reached and tenth not in found]
            if due and length > first:
                scores = judge(state) if judge else None
                if scores is None and number < PLAYED_ON_GAMES:
                    scores = _played_on(game, options, state, len(replay.bots), child_seed(number, turn % 2**30))
                found |= dict.fromkeys(due, tuple(scores or ()))
    return {tenth: scores for tenth, scores in found.items() if scores}


def _played_on(game: AnyGame, options: Options, state: Any, seats: int, seed: int) -> list[float]:
    """Each seat's share of wins, or its mean payoff."""
    totals, quickest = [0.0] * seats, bot_names(game)[0]
    for trial in range(seed, seed + _PLAYOUTS):
        playout = Playout(game, options, [seat_bot(quickest, seat, trial) for seat in range(seats)], trial)
        playout.state = game.copy(state)
        try:
            for _ in turns(playout, playout, _PLAYOUT_STEPS, setup=False):
                pass
        except GameOver as over:
            result: Result = over.args[0]
            for seat in range(seats):
                totals[seat] += result.payoffs[seat] if result.payoffs else seat in result.winners
        except Exception:  # An imagined game that crashes has no winner. The real one did not crash.
            continue
    return [each / _PLAYOUTS for each in totals]
