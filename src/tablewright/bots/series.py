"""Numbered games between bots. This is compiled, since a short game costs little more than its preparation."""

from collections.abc import Sequence
from typing import Any

from tablewright.bots import seat_bot
from tablewright.bots.stock import stock_bot
from tablewright.engine.core.luck import child_seed
from tablewright.engine.core.table import Result
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Options
from tablewright.engine.play.playout import Playout

Finish = tuple[tuple[int, ...], str, int, int | None, tuple[str, ...], tuple[float, ...]]
"""All that a tally counts: the winners, the reason and the turn; and any round, roles and payoffs."""


class Series:
    def __init__(self, game: AnyGame, options: Options, players: Sequence[str], seed: int, max_steps: int) -> None:
        self._game = game
        self._options = options
        self._players = list(players)
        self._seed = seed
        self._max_steps = max_steps
        self._start = game.start(len(players), options)

    def play(self, number: int) -> Finish | None:
        """None if the game is still going after `max_steps`."""
        game, seed = self._game, child_seed(self._seed, number)
        bots = [stock_bot(name, seat, seed) or seat_bot(name, seat, seed) for seat, name in enumerate(self._players)]
        playout = Playout(game, self._options, bots, seed, state=game.copy(self._start))
        result = playout.play(self._max_steps)
        return None if result is None else finish_of(game, playout.state, len(bots), result)


def finish_of(game: AnyGame, state: Any, seats: int, result: Result) -> Finish:
    measures = game.measures
    round_of, role_of = measures.round, measures.role
    roles = () if role_of is None else tuple([role_of(state, seat) for seat in range(seats)])
    last_round, payoffs = None if round_of is None else round_of(state), result.payoffs
    return result.winners, result.reason, game.turn(state), last_round, roles, () if payoffs is None else payoffs
