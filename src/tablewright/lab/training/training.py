"""Self-play, a fit and a test on fresh games, for one or more tables of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import msgspec

from tablewright.bots import bot_names
from tablewright.bots.search.judging import source_for
from tablewright.engine.errors import TablewrightError
from tablewright.engine.evaluation import EvaluationFile, Weights, fit_of, read_evaluation
from tablewright.engine.files import replacing
from tablewright.lab.plan import Plan, counted
from tablewright.lab.running.bench import Bench
from tablewright.lab.training import fitting
from tablewright.lab.training.positions import columns_for
from tablewright.lab.training.scoring import Score, score
from tablewright.lab.training.self_play import Episode, Episodes, SelfPlay

_MOST_GAMES = 200_000  # They are all held in memory.
_MOST_ROUNDS = 20
_FEWEST_GAMES = 20
_SEARCHING_SHARE = 8  # A round in which the bots search has so many times fewer games than the first.

Tables = Mapping[str, Sequence[Plan]]
"""What to train for, in groups that are each judged as one, such as a preset at its several seat counts."""


@dataclass(frozen=True)
class Training:
    game: str
    weights: Weights
    scores: dict[str, Score]
    unfinished: int

    def has_learnt(self) -> bool:
        return sum(each.games * (each.guessing - each.error) for each in self.scores.values()) > 0

    def save(self, path: Path) -> None:
        """Beside the networks that the file has for other tables."""
        old = read_evaluation(path)
        file = old.with_network(self.weights) if old else EvaluationFile(game=self.game, networks=[self.weights])
        with replacing(path) as draft:
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(msgspec.json.encode(file) + b"\n")


def train(tables: Tables, games: int, held_out: int, rounds: int | None, seed: int, bench: Bench) -> Training:
    """The first round is played by the game's quickest bot, and each later one by a search with the weights so far.

    With no `rounds`, a game that has a sensible bot gets one, since that is what its searches play on with.
    """
    plans = [plan for group in tables.values() for plan in group]
    game = plans[0].rules()[0]
    games = counted(games, "Training", "games", _MOST_GAMES, _FEWEST_GAMES)
    held_out = counted(held_out, "The test of an evaluation", "games", _MOST_GAMES, _FEWEST_GAMES)
    rounds = counted((1 if game.sensible else 2) if rounds is None else rounds, "Training", "rounds", _MOST_ROUNDS)
    school = _School(bench, seed, bot_names(game)[0])
    with bench:
        weights, teacher, episodes = None, b"", []
        for number in range(rounds):
            teacher, size = (
                (b"", games) if weights is None else (msgspec.json.encode(weights), games // _SEARCHING_SHARE)
            )
            groups = school.play(f"Round {number + 1}", tables, size, teacher, exploring=True)
            episodes += [episode for group in groups.values() for episode in group]
            weights = school.fit(plans, episodes)
        assert weights is not None
        size = held_out // _SEARCHING_SHARE if teacher else held_out
        tests = school.play("Testing", tables, size, teacher, exploring=False)
    scores = {title: score(weights, episodes) for title, episodes in tests.items() if episodes}
    return Training(game.name, weights, scores, school.unfinished)


class _School:
    def __init__(self, bench: Bench, seed: int, player: str) -> None:
        self.bench = bench
        self.seed = seed
        self.player = player
        self.runs = 0
        self.unfinished = 0

    def play(self, title: str, tables: Tables, games: int, weights: bytes, exploring: bool) -> dict[str, list[Episode]]:
        """The games are shared equally among the groups, and within each. No two runs have the same luck."""
        shares = {name: -(-games // (len(tables) * len(plans))) for name, plans in tables.items()}
        groups: dict[str, list[Episode]] = {name: [] for name in tables}
        problem = "has no turn with features"
        with self.bench.task(title, sum(shares[name] * len(plans) for name, plans in tables.items())):
            for name, plans in tables.items():
                for plan in plans:
                    self.runs += 1
                    seeded = replace(plan, seed=self.seed, players=[self.player] * len(plan.players)).branch(self.runs)
                    playing = SelfPlay(**vars(seeded), exploring=exploring, weights=weights)
                    totals = self.bench.run(Episodes, playing, shares[name], partial(_read_into, groups[name]))
                    self.unfinished += totals.unfinished
                    problem = next((each.problem for each in totals.first_unfinished), problem)
        if not any(groups.values()):
            raise TablewrightError(f"There is nothing to learn from: a game {problem}.")
        return groups

    def fit(self, plans: Sequence[Plan], episodes: Sequence[Episode]) -> Weights:
        game = plans[0].rules()[0]
        source = source_for(game)
        columns = columns_for(episodes, with_rivals=source == "features")
        if not columns:
            raise TablewrightError(f"There is nothing to learn from: {game.title}'s features name nothing.")
        with self.bench.task("Fitting", fitting.PASSES) as advance:
            columns, hidden, output = fitting.fit(episodes, columns, self.seed, partial(advance, 1))
        return Weights(
            revision=game.revision,
            source=source,
            fitted_for=[fit_of(len(plan.players), plan.rules()[1]) for plan in plans],
            one_winner=all(abs(sum(each.outcome) - 1) < 1e-9 and len(each.outcome) > 1 for each in episodes),
            columns=columns,
            hidden=hidden,
            output=output,
        )


def _read_into(episodes: list[Episode], rows: Path) -> None:
    episodes += msgspec.json.Decoder(Episode).decode_lines(rows.read_bytes())
