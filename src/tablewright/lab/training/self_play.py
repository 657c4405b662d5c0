"""Games between bots, kept as the features of each turn and how the game then ended."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Self

import msgspec

from tablewright.bots.search.judging import features_of, judge_by, judge_for, outcome
from tablewright.bots.search.race import SearchBot
from tablewright.engine.core.choices import Ask
from tablewright.engine.core.luck import Luck, child_seed
from tablewright.engine.core.table import GameOver
from tablewright.engine.evaluation import Features, Weights
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Options
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.playout import Playout
from tablewright.lab.plan import Plan
from tablewright.lab.running.observing_table import turns
from tablewright.lab.running.timeout import Timeout
from tablewright.lab.tally import FAULTS, problem
from tablewright.lab.totals import Row, Totals

_MOST_POSITIONS = 48  # From one game. Its turns are so alike that more would add little but memory.
_SLIP_EVERY = 24
_TURNS_BETWEEN_SLIPS = 8  # Or in a game with many choices in a turn, few turns would be left to learn from.
_PLAYOUTS = 16  # For each choice of a bot that plays by the weights so far.


@dataclass(frozen=True)
class SelfPlay(Plan):
    exploring: bool = False  # Whether quick bots now and then choose at random, as a search will lead them to.
    weights: bytes = b""  # As JSON. With these, every seat searches by them.

    def checked(self) -> "SelfPlay":
        return replace(self, **vars(Plan.checked(self)))

    def bots(self, seed: int) -> list[Bot]:
        seats = len(self.players)
        if self.weights:
            judge = judge_by(self.rules()[0], seats, msgspec.json.decode(self.weights, type=Weights))
            return [SearchBot(Luck(child_seed(seed, seat)), _PLAYOUTS, None, judge) for seat in range(seats)]
        bots = super().bots(seed)
        slips: list[int] = []
        return [_Slipping(bot, slips) for bot in bots] if self.exploring else bots


class Episode(msgspec.Struct):
    """One game. `values` holds float32s: for each position, for each seat, a number for each of `names`."""

    names: list[str]
    values: bytes
    slipped: list[bool]  # For each position, whether a bot slipped between it and the next.
    outcome: list[float]  # Each seat's chance, once it is known.
    judged: list[list[float]]  # For each position, the chances by the evaluation in use until now, if it gave any.
    stride: int = 1  # How many turns each position stands for. Long games may end differently, so this is its weight.


@dataclass
class Episodes(Totals):
    """Each game's row is an `Episode`."""

    @classmethod
    def play(cls, plan: Plan, numbers: range, rows: list[Row] | None) -> Self:
        assert isinstance(plan, SelfPlay)
        assert rows is not None
        totals, (game, options) = cls(games=len(numbers)), plan.rules()
        with Timeout(plan.patience()) as timeout:
            for number in numbers:
                try:
                    timeout.game = number
                    episode = _episode(plan, game, options, plan.seed_of(number))
                    timeout.game = None
                except FAULTS as error:
                    timeout.game = None
                    totals.give_up(plan, number, problem(plan, error))
                    continue
                if episode is None:
                    totals.give_up(plan, number, problem(plan, None))
                elif episode.slipped:
                    rows.append(msgspec.structs.asdict(episode))
        return totals


class _Slipping(Bot):
    def __init__(self, bot: Bot, slips: list[int]) -> None:
        super().__init__(bot.luck)
        self.bot = bot
        self.slips = slips  # The turn of each, by any seat.

    def index(self, game: AnyGame, state: Any, ask: Ask) -> int:
        usual, turn = self.bot.index(game, state, ask), game.turn(state)
        if (self.slips and turn < self.slips[-1] + _TURNS_BETWEEN_SLIPS) or self.luck.below(_SLIP_EVERY):
            return usual
        taken = self.luck.below(len(ask.choices))
        if taken != usual:
            self.slips.append(turn)
        return taken


def _episode(plan: SelfPlay, game: AnyGame, options: Options, seed: int) -> Episode | None:
    """A long game keeps every second position, or every fourth, and so on."""
    bots, seats = plan.bots(seed), len(plan.players)
    playout, judge = Playout(game, options, bots, seed), None if plan.exploring else judge_for(game, seats, options)
    kept: list[tuple[Features, int, Sequence[float] | None]] = []
    stride = 1

    def slips() -> int:
        return len(bots[0].slips) if isinstance(bots[0], _Slipping) else 0

    try:
        for at, _turn in enumerate(turns(playout, playout, plan.max_steps)):
            if at % stride == 0 and (found := features_of(game, seats, playout.state)):
                kept.append((found, slips(), judge.chances(playout.state) if judge and judge.chances else None))
            if len(kept) > _MOST_POSITIONS:
                kept, stride = kept[::2], 2 * stride
    except GameOver as over:
        names = sorted({name for found, _, _ in kept for seat in found for name in seat})
        values = array("f", [seat.get(name, 0.0) for found, _, _ in kept for seat in found for name in names])
        counts = [*(count for _, count, _ in kept), slips()]
        slipped = [later > earlier for earlier, later in pairwise(counts)]
        judged = [list(chances) for _, _, chances in kept if chances is not None]
        ending = outcome(over.args[0], seats, game.payoff_range(seats, options))
        return Episode(names, values.tobytes(), slipped, ending, judged if len(judged) == len(kept) else [], stride)
    return None
