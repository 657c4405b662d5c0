"""Pig against OpenSpiel's C++ MCTSBot, with seats alternated. Needs `pip install open_spiel`.

python benchmarks/search_openspiel.py [--bot search:iterations=60] [--games N]
"""

import argparse
import random
from math import sqrt
from time import process_time

import pyspiel

import tablewright as tw

SIMULATIONS = 1000
UCT_C = 2.0  # With one rollout a leaf and the solver on, as in OpenSpiel's own mcts_example.
MOST_MEGABYTES = 1000
ACTIONS = {"roll": 0, "hold": 1}


class Clock:
    def __init__(self):
        self.moves, self.seconds = 0, 0.0

    def time(self, choose, position):
        began = process_time()
        choice = choose(position)
        self.moves, self.seconds = self.moves + 1, self.seconds + process_time() - began
        return choice

    def __str__(self):
        return f"{1000 * self.seconds / self.moves:.2f} ms of CPU a move"


def we_win(pig, player, seat, seed, our_clock, their_clock):
    """One game, played in both libraries at once with the same dice."""
    ours = tw.bot(player, seed)
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    theirs = pyspiel.MCTSBot(pig, evaluator, UCT_C, SIMULATIONS, MOST_MEGABYTES, True, seed, False)
    match, state, dice = tw.new("pig", 2, seed, pause="dice"), pig.new_initial_state(), random.Random(seed)
    while match.result is None:
        if match.chance:
            face = dice.randint(1, 6)
            match.resolve(face)
            state.apply_action(face - 1)
            continue
        assert match.question.seat == state.current_player()
        if match.question.seat == seat:
            choice = our_clock.time(ours.choose, match)
        else:
            choice = list(ACTIONS)[their_clock.time(theirs.step, state)]
        match.answer(choice)
        state.apply_action(ACTIONS[choice])
    state.apply_action(ACTIONS["hold"])  # Our rules bank a winning pot without asking.
    assert state.returns()[match.result.winners[0]] == 1
    return seat in match.result.winners


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="search:iterations=60")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    pig, clocks, games = pyspiel.load_game("pig"), (Clock(), Clock()), arguments.games
    share = sum(we_win(pig, arguments.bot, at % 2, arguments.seed + at, *clocks) for at in range(games)) / games
    margin = 1.96 * sqrt(share * (1 - share) / games)
    print(f"{arguments.bot} wins {share:.1%} of {games} games (95%: {share - margin:.1%} to {share + margin:.1%})")
    print(f"Ours: {clocks[0]}. MCTSBot at {SIMULATIONS} simulations: {clocks[1]}.")


if __name__ == "__main__":
    main()
