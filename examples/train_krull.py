"""Train a Prince for Krull Quest by policy gradient, against a random Beast. It needs the "rl" extra."""

import sys

import numpy as np

from tablewright.envs import gymnasium_env

env = gymnasium_env("krull-quest", players=["agent", "random"])
random = np.random.default_rng(0)


def describe(observation, choice):
    """A few facts about where a choice would put the Prince. What they are worth is what gets learnt."""

    def see(name):
        return env.features[name].of(observation)

    def holds(name, field=""):
        return at in see(f"state.{name}{field}")[: int(see(f"state.{name}.count"))]

    if choice in ("pass", "reroll"):
        return np.zeros(7)
    _, face, start = see("question.about")[:3]
    at = int(choice) if choice.isdigit() else (start + (face if choice == "clockwise" else -face)) % 32
    village, beast = at % 4 == 0 and not holds("razed"), at == see("state.beast")
    lore = see("state.aids")[:, 3:].sum() == 2
    coins = holds("slayers", ".at"), holds("changelings", ".at")
    return np.array([village, beast, beast and lore, holds("cursed"), *coins, at % 4 == 0], float)


def episode(weights):
    """Plays one game. Gives its reward, and the gradient of the log-probability of its choices."""
    seen, _ = env.reset()
    gradient, over = np.zeros_like(weights), False
    while not over:
        legal = np.flatnonzero(seen["action_mask"])
        facts = np.array([describe(seen["observation"], env.actions[action]) for action in legal])
        odds = np.exp(facts @ weights)
        odds /= odds.sum()
        pick = random.choice(len(legal), p=odds)
        gradient += facts[pick] - odds @ facts
        seen, reward, ended, cut_short, _ = env.step(legal[pick])
        over = ended or cut_short
    return reward, gradient


def main(games=2000, trials=500):
    env.reset(seed=0)
    weights, baseline = np.zeros(7), 0.0
    before = sum(episode(weights)[0] for _ in range(trials))
    for _ in range(games):
        reward, gradient = episode(weights)
        weights += 0.2 * (reward - baseline) * gradient
        baseline += 0.02 * (reward - baseline)
    after = sum(episode(weights)[0] for _ in range(trials))
    print(f"Of {trials} games, the random Prince won {before:.0f}, and the trained one {after:.0f}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
