"""Episodes as arrays, with a row for each seat at each position, laid out as `Network` reads them."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tablewright.engine.core.network import OWN, RIVALS, Column
from tablewright.lab.training.self_play import Episode

Array = NDArray[np.float32]

_MOST_NAMES = 200  # A view can name a great many things. Those in the most games are kept.
_FEWEST_GAMES = 5


def columns_for(episodes: Sequence[Episode], with_rivals: bool) -> list[Column]:
    seen = Counter(name for episode in episodes for name in episode.names)
    names = sorted(name for name, games in seen.most_common(_MOST_NAMES) if games >= min(_FEWEST_GAMES, len(episodes)))
    return [(part, name) for part in (OWN, *RIVALS * with_rivals) for name in names]


def inputs_of(episodes: Sequence[Episode], columns: Sequence[Column]) -> Array:
    names = sorted({name for _, name in columns})
    place, parts = {name: at for at, name in enumerate(names)}, (OWN, *RIVALS)
    wanted = [parts.index(part) * len(names) + place[name] for part, name in columns]
    with_rivals = any(part != OWN for part, _ in columns)
    inputs = np.empty((sum(len(each.slipped) * len(each.outcome) for each in episodes), len(columns)), np.float32)
    filled = 0
    for episode in episodes:
        rows = _rows(episode, place, with_rivals)
        inputs[filled : filled + len(rows)] = rows[:, wanted]
        filled += len(rows)
    return inputs


def by_episode(numbers: Array, episodes: Sequence[Episode]) -> list[Array]:
    """One number for each row, as an array of positions by seats for each episode."""
    ends = np.cumsum([len(each.slipped) * len(each.outcome) for each in episodes])
    parts = np.split(numbers, ends[:-1])
    return [part.reshape(-1, len(each.outcome)) for part, each in zip(parts, episodes, strict=True)]


def _rows(episode: Episode, place: dict[str, int], with_rivals: bool) -> Array:
    positions, seats = len(episode.slipped), len(episode.outcome)
    stored = np.frombuffer(episode.values, np.float32).reshape(positions, seats, len(episode.names))
    own = np.zeros((positions, seats, len(place)), np.float32)
    known = [at for at, name in enumerate(episode.names) if name in place]
    own[..., [place[episode.names[at]] for at in known]] = stored[..., known]
    if with_rivals:
        rivals = own[:, [[other for other in range(seats) if other != seat] or [seat] for seat in range(seats)]]
        own = np.concatenate([own, rivals.mean(axis=2), rivals.min(axis=2), rivals.max(axis=2)], axis=2)
    return own.reshape(positions * seats, -1)
