"""Fitting a network to episodes, with scikit-learn, by TD(λ): each position learns from those that followed it."""

import warnings
from collections.abc import Callable, Sequence
from math import ceil

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from tablewright.engine.core.network import Column
from tablewright.lab.training.positions import Array, by_episode, inputs_of
from tablewright.lab.training.self_play import Episode

PASSES = 14

_UNITS = 16
_RECALL = 0.7  # λ: how much of a position's target comes from beyond the next position.
_RATES = np.geomspace(0.01, 0.0003, PASSES)
_BATCH = 512
_ROWS_PER_GAME = 300  # Seen in a pass at least, so the rows of short games are gone through several times.
_DECAY = 15.0  # Over the number of games.
_DIGITS = 5

Layers = tuple[list[Column], list[list[float]], list[float]]


def fit(episodes: Sequence[Episode], columns: list[Column], seed: int, passed: Callable[[], None]) -> Layers:
    """The columns that matter, the hidden units and the output unit."""
    inputs = inputs_of(episodes, columns)
    telling = _telling(inputs)
    inputs, scaler = inputs[:, telling], StandardScaler(copy=False)
    inputs = scaler.fit_transform(inputs)
    network = MLPClassifier(
        (_UNITS,),
        activation="tanh",
        alpha=_DECAY / len(episodes),
        batch_size=min(_BATCH, len(inputs)),
        max_iter=ceil(_ROWS_PER_GAME * len(episodes) / (2 * len(inputs))),
        n_iter_no_change=10**6,
        random_state=np.random.RandomState(seed % 2**32),
        warm_start=True,
    )
    # A classifier takes no target between 0 and 1. So each row is given as won and as lost, each with its weight.
    twice, labels = np.concatenate([inputs, inputs]), np.repeat([1, 0], len(inputs))
    guesses = np.concatenate([np.tile(each.outcome, len(each.slipped)) for each in episodes])
    strides = np.concatenate([np.full(len(each.slipped) * len(each.outcome), each.stride) for each in episodes])
    shares = np.tile(strides / strides.mean(), 2)
    for rate in _RATES:
        targets = np.concatenate(
            [_returns(*each).ravel() for each in zip(episodes, by_episode(guesses, episodes), strict=True)]
        )
        with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):  # Each pass is meant to be short.
            network.set_params(learning_rate_init=rate)
            network.fit(twice, labels, shares * np.concatenate([targets, 1 - targets]))
        guesses = network.predict_proba(inputs)[:, 1]
        passed()
    slopes = network.coefs_[0] / scaler.scale_[:, None]
    hidden = np.vstack([slopes, network.intercepts_[0] - scaler.mean_ @ slopes]).T
    output = [*network.coefs_[1][:, 0], network.intercepts_[1][0]]
    return [columns[at] for at in telling], [_rounded(unit) for unit in hidden], _rounded(output)


def _telling(inputs: Array) -> list[int]:
    """The columns that vary, and are not the same as an earlier one."""
    firsts = {hash(inputs[:, at].tobytes()): at for at in reversed(np.flatnonzero(np.ptp(inputs, axis=0)).tolist())}
    return sorted(firsts.values()) or [0]


def _returns(episode: Episode, guesses: Array) -> Array:
    """What came after a slip says nothing of what came before it, so there the guess stands."""
    returns, later = np.empty_like(guesses), np.asarray(episode.outcome)
    for at in reversed(range(len(guesses))):
        returns[at] = guesses[at] if episode.slipped[at] else later
        later = _RECALL * returns[at] + (1 - _RECALL) * guesses[at]
    return np.clip(returns, 0, 1)


def _rounded(numbers: Sequence[float]) -> list[float]:
    return [float(f"{number:.{_DIGITS}g}") for number in numbers]
