"""What a bot gives away at two-seat Pig, against perfect play found by value iteration. Needs NumPy.

python benchmarks/pig_regret.py [--bot search:iterations=1000] [--games 200]

A choice's regret is how much less often it wins than the better one, if both seats then play perfectly. The bot takes
each seat in turn against `sensible`, and the regrets of its choices are added up over the game.
"""

import argparse
import time
from math import sqrt
from statistics import fmean, stdev

import numpy as np

import tablewright as tw
from tablewright.games.pig.rules import GOAL

UNTUNED_SEED = 2026


def perfect_play():
    """The mover's chance of winning if it rolls, and if it holds, by its score, its rival's and the pot."""
    mine, _, pot = np.ogrid[:GOAL, :GOAL, : GOAL + 6]
    won = np.broadcast_to(mine + pot >= GOAL, (GOAL, GOAL, GOAL + 6))
    best = np.where(won, 1.0, 0.5)
    roll = best.copy()
    while True:
        start = best[:, :, 0].copy()
        hold = 1 - np.take(start.T, np.minimum(mine + pot, GOAL - 1)[:, 0], axis=0).transpose(0, 2, 1)
        for held in reversed(range(GOAL)):
            roll[:, :, held] = (1 - start.T + best[:, :, held + 2 : held + 7].sum(axis=2)) / 6
            best[:, :, held] = np.where(won[:, :, held], 1.0, np.maximum(roll[:, :, held], hold[:, :, held]))
        if np.abs(best[:, :, 0] - start).max() < 1e-9:
            return {"roll": roll, "hold": hold}


def regret(values, player, seat, seed):
    match, lost = tw.new("pig", 2, seed), 0.0
    bots = [tw.bot(player if each == seat else "sensible", seed) for each in range(2)]
    while question := match.question:
        choice = bots[question.seat].choose(match)
        if question.seat == seat:
            pig = match.view(seat)["state"]
            place = pig["scores"][seat], pig["scores"][1 - seat], pig["pot"]
            lost += max(each[place] for each in values.values()) - values[choice][place]
        match.answer(choice)
    return 100 * lost


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="search:iterations=1000")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=UNTUNED_SEED)
    arguments = parser.parse_args()
    values = perfect_play()
    print(f"With perfect play the first seat wins {values['roll'][0, 0, 0]:.2%}.")
    began = time.process_time()
    regrets = [regret(values, arguments.bot, game % 2, 1000 * arguments.seed + game) for game in range(arguments.games)]
    margin, seconds = 1.96 * stdev(regrets) / sqrt(len(regrets)), (time.process_time() - began) / len(regrets)
    print(f"{arguments.bot}: {fmean(regrets):.2f} ± {margin:.2f} points a game, and {seconds:.2f} s of CPU")


if __name__ == "__main__":
    main()
