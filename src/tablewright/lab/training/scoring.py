"""Judging an evaluation on games that it was not fitted to."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tablewright.engine.evaluation import Weights
from tablewright.lab.training.positions import Array, by_episode, inputs_of
from tablewright.lab.training.self_play import Episode

FIFTHS = 5


class Fifth(NamedTuple):
    """The positions to which an evaluation gave chances in one fifth of the range."""

    games: int
    said: float
    happened: float
    margin: float  # Of `happened - said`, at 95%. It counts games, since the positions of one are alike.


class Score(NamedTuple):
    """Each error is a mean square (a Brier score), with each game counting the same."""

    games: int
    error: float
    guessing: float  # The error of giving every seat the same chance throughout.
    before: float | None  # That of the evaluation in use until now, if there was one.
    fifths: list[Fifth]


def score(weights: Weights, episodes: Sequence[Episode]) -> Score:
    inputs, hidden = inputs_of(episodes, weights.columns), np.array(weights.hidden)
    units = np.tanh(inputs @ hidden[:, :-1].T + hidden[:, -1])
    said = by_episode(1 / (1 + np.exp(-(units @ weights.output[:-1] + weights.output[-1]))), episodes)
    if weights.one_winner:
        said = [each / each.sum(axis=1, keepdims=True) for each in said]
    outcomes = [np.array(each.outcome, np.float32) for each in episodes]
    usual = np.mean([each.mean() for each in outcomes])
    before = (
        _error([np.array(each.judged) for each in episodes], outcomes)
        if all(each.judged for each in episodes)
        else None
    )
    guessing = _error([np.full_like(each, usual) for each in outcomes], outcomes)
    strides = [each.stride for each in episodes]
    return Score(len(episodes), _error(said, outcomes), guessing, before, fifths(said, outcomes, strides))


def fifths(said: Sequence[Array], outcomes: Sequence[Array], weights: Sequence[int]) -> list[Fifth]:
    """From each game's chances, outcomes and weight. A fifth in which no chance fell is left out."""
    return [fifth for number in range(FIFTHS) if (fifth := _fifth(number, said, outcomes, weights))]


def _error(said: Sequence[Array], outcomes: Sequence[Array]) -> float:
    return float(np.mean([np.mean((chances - outcome) ** 2) for chances, outcome in zip(said, outcomes, strict=True)]))


def _fifth(number: int, said: Sequence[Array], outcomes: Sequence[Array], weights: Sequence[int]) -> Fifth | None:
    sums = []
    for chances, outcome, weight in zip(said, outcomes, weights, strict=True):
        within = np.minimum((chances * FIFTHS).astype(int), FIFTHS - 1) == number
        if within.any():
            sums.append([weight * (each * within).sum() for each in (1, chances, outcome)])
    if not sums:
        return None
    counts, claimed, got = np.array(sums, float).T
    gap = (got.sum() - claimed.sum()) / counts.sum()
    margin = 1.96 * np.sqrt(((got - claimed - gap * counts) ** 2).sum()) / counts.sum()
    return Fifth(len(sums), float(claimed.sum() / counts.sum()), float(got.sum() / counts.sum()), float(margin))
