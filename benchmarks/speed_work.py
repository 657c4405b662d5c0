"""The work that speed.py times. It reads a line such as ["simulated", "pig", 100] and answers with one number."""

import json
import random
import sys
import time
from functools import cache, wraps

SETUPS = {"krull-quest": (2, {}), "troll-trouble": (4, {"brisk": True}), "tropes": (4, {}), "trice": (1, {})}
choose = random.Random(0).choice


def rate(work):
    """How many of its last argument the work does in a second of processor time."""

    @wraps(work)
    def timed(*arguments):
        start = time.process_time()
        work(*arguments)
        return arguments[-1] / (time.process_time() - start)

    return timed


def simulate(name, games, workers=1):
    from tablewright import lab

    seats, options = SETUPS.get(name, (2, {}))
    tally = lab.simulate(lab.Plan(name, ["random"] * seats, 1, options), games, lab.Bench(workers))
    assert tally.games == games
    assert not tally.unfinished


simulated = rate(simulate)


@rate
def stepped(games):
    import tablewright as tw

    for seed in range(games):
        match = tw.new("pig", seed=seed)
        while match.result is None:
            match.answer(choose(match.question.choices).id)


@rate
def their_playouts(games):
    import pyspiel

    game, bots = pyspiel.load_game("pig"), [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)


@rate
def their_steps(games):
    import pyspiel

    game = pyspiel.load_game("pig")
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))


@cache
def environment(name):
    from tablewright.envs import pettingzoo_env

    return pettingzoo_env(name, *SETUPS.get(name, (2, {})))


@rate
def environment_steps(name, steps):
    env, pick = environment(name), random.Random(0).choice
    env.reset(seed=1)
    for _ in range(steps):
        seen, _, ended, cut_short, _ = env.last()
        env.reset() if ended or cut_short else env.step(pick(seen["action_mask"].nonzero()[0]))


@cache
def their_environment():
    from open_spiel.python import rl_environment

    return rl_environment.Environment("pig")


@rate
def their_environment_steps(steps):
    env = their_environment()
    now = env.reset()
    for _ in range(steps):
        seen = now.observations
        now = env.reset() if now.last() else env.step([choose(seen["legal_actions"][seen["current_player"]])])


def by_the_clock(workers, games):
    start = time.perf_counter()
    simulate("pig", games, workers)
    return games / (time.perf_counter() - start)


def peak_memory(games):
    import resource

    simulate("pig", games)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


if __name__ == "__main__":
    for line in sys.stdin:
        work, *given = json.loads(line)
        print(json.dumps(globals()[work](*given)), flush=True)
