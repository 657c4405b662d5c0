"""Searching a game's options for an aim.

The best of many trials is partly the luckiest, so the best few play off, and the winner is measured on fresh seeds.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import BadOption, quoted
from tablewright.lab.aims import LIKELY, MET, MISSED, Reading, aim_from
from tablewright.lab.extras import need
from tablewright.lab.plan import MOST_GAMES, Plan, counted
from tablewright.lab.ranges import Values, values_of
from tablewright.lab.running.bench import Bench
from tablewright.lab.tally import Tally

MOST_TRIALS = 10_000
_MOST_VALUES = 10_000
_FINALISTS = 3
_PLAY_OFF, _CONFIRMATION = 2, 4  # Times a trial's games.
_NEARNESS = 0.2  # What moving every option across its whole range costs, where a miss to the edge of a band costs 1.
_UNFINISHED = 100.0

Point = tuple[int, ...]
"""For each option, the place of its value among those to try."""


class Trial(NamedTuple):
    options: dict[str, object]
    loss: float


@dataclass(frozen=True)
class Tuning:
    plan: Plan
    options: dict[str, object]  # The answer.
    readings: list[Reading]  # From `games` games that had no part in choosing it.
    games: int
    unfinished: int
    trials: list[Trial]  # Each setting that was tried, in order.

    @property
    def verdict(self) -> str:
        verdicts = {reading.verdict for reading in self.readings}
        return MISSED if MISSED in verdicts or not verdicts else LIKELY if LIKELY in verdicts else MET


def tune(
    plan: Plan,
    games: int,
    bench: Bench | None = None,
    *,
    vary: Mapping[str, Values],
    aims: str | Sequence[str] = "even",
    trials: int = 30,
    confirm: int | None = None,
) -> Tuning:
    """Try up to `trials` settings for `games` games each. Of two that are as good, the one nearer the plan's wins."""
    need("lab", "optuna", "scipy")
    plan = plan.checked()
    game, start = plan.rules()
    if not isinstance(vary, Mapping) or not vary:
        raise BadOption(f"Name the options to vary, from: {', '.join(start.values) or 'none, in ' + game.title}.")
    axes = dict(values_of(game, name, values, _MOST_VALUES) for name, values in vary.items())
    wanted = [aim_from(game, len(plan.players), aim) for aim in ([aims] if isinstance(aims, str) else aims)]
    if not wanted:
        raise BadOption(f"Give at least one aim, not {quoted(aims)}.")
    games = counted(games, "A trial", "games", MOST_GAMES // _CONFIRMATION)
    confirm = counted(games * _CONFIRMATION if confirm is None else confirm, "A confirmation", "games", MOST_GAMES)
    trials = min(counted(trials, "A search", "trials", MOST_TRIALS), math.prod(map(len, axes.values())))
    place = bench or Bench()
    home = tuple(_nearest(values, start.values[name]) for name, values in axes.items())

    def options_at(point: Point) -> dict[str, object]:
        return {name: values[at] for (name, values), at in zip(axes.items(), point, strict=True)}

    def readings(tally: Tally) -> list[Reading]:
        return [reading for aim in wanted for reading in aim.read(tally)]

    def loss(point: Point, branch: int, size: int) -> float:
        try:
            trial = plan.with_options(options_at(point))
        except BadOption:  # The game refuses this mixture of options.
            return math.inf
        tally = place.run(Tally, trial.branch(branch), size)
        misses = [sum(each.miss**2 for each in found) / len(found) for aim in wanted if (found := aim.read(tally))]
        moved = sum(abs(a - b) / len(values) for a, b, values in zip(point, home, axes.values(), strict=True))
        return sum(misses) + _NEARNESS * moved / len(axes) + _UNFINISHED * tally.unfinished / size

    total = games * (trials + _PLAY_OFF * min(_FINALISTS, trials)) + confirm
    with place, place.task("Tuning", total):
        losses = _search(axes, home, trials, plan.seed, lambda point: loss(point, 0, games))
        finalists = sorted((point for point in losses if losses[point] < math.inf), key=losses.__getitem__)[:_FINALISTS]
        if not finalists:
            plan.with_options(options_at(home))  # Raises the game's own reason.
        best = min(finalists, key=lambda point: losses[point] + _PLAY_OFF * loss(point, 1, _PLAY_OFF * games))
        proof = place.run(Tally, plan.with_options(options_at(best)).branch(2), confirm)
    tried = [Trial(options_at(point), value) for point, value in losses.items()]
    return Tuning(plan, options_at(best), readings(proof), confirm, proof.unfinished, tried)


def _search(
    axes: Mapping[str, list[object]], home: Point, trials: int, seed: int, loss: Callable[[Point], float]
) -> dict[Point, float]:
    """Optuna's TPE, from the plan's own settings. Where it repeats itself, a setting nearby is tried instead."""
    import optuna

    kinds = optuna.distributions
    space: dict[str, Any] = {
        name: kinds.IntDistribution(0, len(values) - 1)
        if all(type(value) is int for value in values)
        else kinds.CategoricalDistribution(range(len(values)))
        for name, values in axes.items()
    }
    talkative = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32))
    optuna.logging.set_verbosity(talkative)
    luck, losses, point = Luck(seed), dict[Point, float](), home
    while True:
        losses[point] = loss(point)
        if len(losses) == trials:
            return losses
        params = dict(zip(axes, point, strict=True))
        study.add_trial(optuna.trial.create_trial(params=params, distributions=space, value=losses[point]))
        asked = study.ask(space)
        point = tuple(asked.params[name] for name in axes)
        study.tell(asked, state=optuna.trial.TrialState.FAIL)
        while point in losses:
            point = _nudged(point, [len(values) for values in axes.values()], luck)


def _nudged(point: Point, sizes: Sequence[int], luck: Luck) -> Point:
    axis = luck.below(len(point))
    moved = min(max(point[axis] + luck.choice((-1, 1)), 0), sizes[axis] - 1)
    return (*point[:axis], moved, *point[axis + 1 :])


def _nearest(values: list[Any], value: Any) -> int:
    if all(type(each) is int for each in [*values, value]):
        value = min(values, key=lambda each: abs(each - value))
    return values.index(value) if value in values else 0
