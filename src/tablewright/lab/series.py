"""A plan's games, one after another. This is compiled, since a short game costs little more than its preparation."""

from typing import Any

from tablewright.bots import seat_bot
from tablewright.bots.stock import stock_bot
from tablewright.engine.game import AnyGame
from tablewright.engine.luck import child_seed
from tablewright.engine.playout import Playout
from tablewright.engine.table import Result
from tablewright.lab.plan import Plan

Ending = tuple[tuple[int, ...], str, int, int | None, tuple[str, ...]]
"""All that a tally counts: the winners, the reason, the turn, the round if any, and each seat's role if any."""


class Series:
    def __init__(self, plan: Plan) -> None:
        self._game, self._options = plan.rules()
        self._players = list(plan.players)
        self._seed = plan.seed
        self._max_steps = plan.max_steps
        self._start = self._game.start(len(self._players), self._options)

    def play(self, number: int) -> Ending | None:
        """None if the game is still going at the plan's limit."""
        game, seed = self._game, child_seed(self._seed, number)
        bots = [stock_bot(name, seat, seed) or seat_bot(name, seat, seed) for seat, name in enumerate(self._players)]
        playout = Playout(game, self._options, bots, seed, state=game.copy(self._start))
        result = playout.play(self._max_steps)
        return None if result is None else ending_of(game, playout.state, len(bots), result)


def ending_of(game: AnyGame, state: Any, seats: int, result: Result) -> Ending:
    measures = game.measures
    round_of, role_of = measures.round, measures.role
    roles = () if role_of is None else tuple([role_of(state, seat) for seat in range(seats)])
    return result.winners, result.reason, game.turn(state), None if round_of is None else round_of(state), roles
