"""Fit the weights of a game's evaluation.py to games between sensible bots that sometimes slip. Needs SciPy.

python benchmarks/search_fit.py GAME [--games N] [--write]
"""

import argparse
import importlib
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from tablewright.bots import seat_bot
from tablewright.engine.core.luck import child_seed
from tablewright.engine.discovery import find_game
from tablewright.engine.play.playout import Playout

SEED = 1  # benchmarks/search_strength.py measures on another.
SLIP_EVERY = 16
RECALL = 0.75  # The lambda of TD(lambda): how much of a position's target comes from beyond the next position.
PASSES = 12
RIDGE = 0.6  # Over the number of games.
SETUPS = {
    "krull-quest": [(2, {})] * 6 + [(2, {"men": 5, "razes": 6}), (2, {"men": 20, "lore": 1})],
    "troll-trouble": [(2, {"brisk": True}), (3, {"brisk": True})] * 4 + [(4, {"brisk": True}), (3, {})],
    "tropes": [(2, {"mow_target": 5}), (3, {"mow_target": 5}), (2, {}), (4, {"lurker_edit": 4, "free_attach": True})],
}


def play(game, features, seats, options, seed):
    """The contenders' features before each turn, and who won. A contender past the last seat wins if nobody does."""
    positions, turns = [], set()

    def step(state, table):
        if game.turn(state) not in turns and (found := features(state)):
            turns.add(game.turn(state))
            positions.append(found)
        game.step(state, table)

    def sensible(state, ask, luck):
        return luck.choice(ask.choices) if luck.below(SLIP_EVERY) == 0 else game.sensible(state, ask, luck)

    bots = [seat_bot("sensible", seat, seed) for seat in range(seats)]
    result = Playout(replace(game, step=step, sensible=sensible), game.configure(seats, options), bots, seed).play()
    size = len(positions[0]) if positions else 1
    won = np.array([seat in result.winners for seat in range(size)], float)
    if not won.any():
        won[-1] = 1
    return positions, won / won.sum()


def as_array(positions, columns):
    rows = np.zeros((len(positions), len(positions[0]), 128), np.float32)
    for at, contenders in enumerate(positions):
        for who, found in enumerate(contenders):
            rows[at, who, [columns.setdefault(name, len(columns)) for name in found]] = list(found.values())
    return rows


def targets(chances, won):
    """Lambda-returns for one game."""
    returns = np.empty_like(chances)
    returns[-1] = won
    for at in range(len(chances) - 2, -1, -1):
        returns[at] = RECALL * returns[at + 1] + (1 - RECALL) * chances[at + 1]
    return returns


def fit(games, width):
    groups = [[each for each in games if len(each[1]) == size] for size in {len(won) for _, won in games}]
    tables = [np.concatenate([rows[..., :width] for rows, _ in group]) for group in groups]
    ridge = RIDGE / len(games)
    count, weights = sum(map(len, tables)), np.zeros(width)
    wanted = [np.concatenate([np.tile(won, (len(rows), 1)) for rows, won in group]) for group in groups]

    def loss(weights):
        value, slope = ridge * weights @ weights / 2, ridge * weights
        for table, target in zip(tables, wanted, strict=True):
            flat = table.reshape(-1, width)
            logs = log_softmax((flat @ weights.astype(np.float32)).reshape(target.shape).astype(float), axis=1)
            value -= (target * logs).sum() / count
            slope = slope + (np.exp(logs) - target).ravel().astype(np.float32) @ flat / count
        return value, slope

    for _ in range(PASSES):
        weights = minimize(loss, weights, jac=True, method="BFGS", options={"gtol": 2e-4, "maxiter": 150}).x
        wanted = [
            np.concatenate(
                [targets(np.exp(log_softmax(rows[..., :width] @ weights, axis=1)), won) for rows, won in group]
            )
            for group in groups
        ]
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SETUPS)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--write", action="store_true", help="put the weights into evaluation.py")
    arguments = parser.parse_args()
    game, setups = find_game(arguments.game), SETUPS[arguments.game]
    module = importlib.import_module(f"{game.module}.evaluation")
    columns, games = {}, []
    for number in range(arguments.games):
        positions, won = play(game, module.features, *setups[number % len(setups)], child_seed(SEED, number))
        if positions:
            games.append((as_array(positions, columns), won))
    weights = fit(games, len(columns))
    lines = [f'    "{name}": {weights[columns[name]]:.3f},\n' for name in sorted(columns)]
    text = "WEIGHTS: Final[dict[str, float]] = {\n" + "".join(lines) + "}"
    print(text)
    if arguments.write:
        path = Path(__file__).parents[1].joinpath("src", *module.__name__.split(".")).with_suffix(".py")
        path.write_text(re.sub(r"WEIGHTS: .*?}", text, path.read_text("utf-8"), count=1, flags=re.DOTALL), "utf-8")


if __name__ == "__main__":
    main()
