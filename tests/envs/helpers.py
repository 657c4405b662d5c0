"""Seeded random play, for tests that compare one run with another, here or in a fresh process."""

import hashlib
import json
import pickle
import random
import subprocess
import sys
from pathlib import Path

from tablewright.engine.discovery import find_game

CARD_GAMES = ["goofspiel", "kuhn-poker", "orchard", "stowaway"]


def seats_of(name):
    seats = find_game(name).seats
    return min(max(3, seats[0]), seats[-1])


def fingerprint(env, steps, seed=0):
    """A digest of all that a PettingZoo environment's agents are given, over so many steps from where it is."""
    pick, digest = random.Random(seed).choice, hashlib.sha256()
    for _ in range(steps):
        seen, *rest = env.last()
        digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
        digest.update(repr((env.agent_selection, rest)).encode())
        env.reset() if rest[1] or rest[2] else env.step(pick(seen["action_mask"].nonzero()[0]))
    return digest.hexdigest()[:16]


def parallel_play(env, steps, seen=None):
    """With no observations to go on, the first step tries action 0."""
    pick, given = random.Random(0).choice, []
    for _ in range(steps):
        if not env.agents:
            seen, _ = env.reset()
        legal = {agent: seen[agent]["action_mask"].nonzero()[0] if seen else [] for agent in env.agents}
        seen, *rest = env.step({agent: pick(actions) if len(actions) else 0 for agent, actions in legal.items()})
        given.append([[each["observation"].tolist() for each in seen.values()], rest])
    return given


def gymnasium_play(env, steps):
    pick, given = random.Random(0).choice, []
    for _ in range(steps):
        seen, *rest = env.step(pick(env.unwrapped.action_masks().nonzero()[0]))
        given.append([hashlib.sha256(seen["observation"]).hexdigest(), rest])
        if rest[1] or rest[2]:
            env.reset()
    return given


def openspiel_play(state, moves):
    pick, given = random.Random(0).choice, [state.history()]
    for _ in range(moves):
        given.append([state.information_state_string(seat) for seat in range(state.num_players())])
        if not state.is_terminal():
            state.apply_action(pick(state.legal_actions()))
    return [given, state.returns()]


def elsewhere(*jobs):
    """What each job, a function of this module and its arguments, gives in a process that has imported nothing."""
    program = (
        "import json, pickle, sys; print(json.dumps([do(*given) for do, *given in pickle.load(sys.stdin.buffer)]))"
    )
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", program], input=pickle.dumps(jobs), cwd=root, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


class Alternating:
    """A user's bot with a memory."""

    def __init__(self):
        self.answers = 0

    def choose(self, match):
        self.answers += 1
        return match.question.choices[self.answers % 7 == 0].id
