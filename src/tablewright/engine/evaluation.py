"""An evaluation that `tablewright train` has fitted: its file, and the features that it reads."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from tablewright.engine.core.data import for_json
from tablewright.engine.core.network import OWN, RIVALS, Column, Network
from tablewright.engine.errors import TablewrightError
from tablewright.engine.options import Options

FILE_NAME = "evaluation.json"

_MOST_BYTES = 16 * 2**20
_MOST_PLACES = 16  # Of a list of numbers, so many are told apart. The rest count only in its sum.

Features = Sequence[Mapping[str, float]]
"""For each seat, some named numbers."""


class Fit(msgspec.Struct):
    """A table that the evaluation was fitted for."""

    seats: int
    options: dict[str, Any]


class Weights(msgspec.Struct, kw_only=True, dict=True):
    """One network, and what it was fitted for."""

    revision: int
    source: Literal["features", "view"]
    fitted_for: Annotated[list[Fit], msgspec.Meta(min_length=1)]
    one_winner: bool
    columns: list[Column]
    hidden: list[list[float]]
    output: list[float]

    def __post_init__(self) -> None:
        fits = all(len(unit) == len(self.columns) + 1 for unit in self.hidden)
        if (
            not fits
            or len(self.output) != len(self.hidden) + 1
            or any(p not in (OWN, *RIVALS) for p, _ in self.columns)
        ):
            raise ValueError("its layers do not fit together")

    @cached_property
    def network(self) -> Network:
        return Network(self.columns, self.hidden, self.output, self.one_winner)


class EvaluationFile(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    game: str
    networks: Annotated[list[Weights], msgspec.Meta(min_length=1)]  # The newest first.

    def with_network(self, new: Weights) -> "EvaluationFile":
        """It takes over the tables that it was fitted for. A network that is left with none is dropped."""
        older = [
            replace(each, fitted_for=[fit for fit in each.fitted_for if fit not in new.fitted_for])
            for each in self.networks
            if (each.revision, each.source) == (new.revision, new.source)
        ]
        return replace(self, networks=[new, *(each for each in older if each.fitted_for)])


class FromFeatures:
    """A game's `evaluate`, made of its `features` and the weights beside it."""

    def __init__(self, features: Callable[[Any], Features | None], module: str) -> None:
        self._features = features
        self._path = beside(module)

    def __call__(self, state: Any) -> list[float] | None:
        found, file = self._features(state), read_evaluation(self._path)
        return nearest(file.networks, len(found)).network.chances(found) if found and file else None


def fit_of(seats: int, options: Options) -> Fit:
    return Fit(seats, msgspec.json.decode(msgspec.json.encode(options.values)))


def nearest(networks: Sequence[Weights], seats: int) -> Weights:
    """For a table that none was fitted for: the first that has seen the nearest number of seats."""
    return min(networks, key=lambda each: min(abs(fit.seats - seats) for fit in each.fitted_for))


def beside(module: str) -> Path:
    """Where a game ships its weights."""
    return Path(getattr(sys.modules.get(module), "__file__", None) or "").parent / FILE_NAME


def read_evaluation(path: Path) -> EvaluationFile | None:
    """None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    if status.st_size > _MOST_BYTES:
        raise TablewrightError(f"The evaluation in {path} is over the limit of {_MOST_BYTES // 2**20} MB.")
    return _read(path, status.st_mtime_ns)


@lru_cache(maxsize=32)
def _read(path: Path, changed: int) -> EvaluationFile:
    try:
        return msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=EvaluationFile)
    except (OSError, UnicodeError, msgspec.DecodeError) as error:
        raise TablewrightError(
            f"The evaluation in {path} cannot be read ({error}). Delete it, and train again."
        ) from None


def view_features(view: object, seat: int, seats: int) -> dict[str, float]:
    """What a seat sees, as named numbers, for a game with no features of its own. Its own seat always comes first."""
    found: dict[str, float] = {f"seat {seat}": 1.0}

    def add(name: str, value: Any) -> None:
        if isinstance(value, str):
            found[f"{name} = {value}"] = found.get(f"{name} = {value}", 0.0) + 1
        elif isinstance(value, (int, float)):
            found[name] = found.get(name, 0.0) + value
            if value == seat and type(value) is int:  # It may be whose turn it is.
                found[f"{name} is mine"] = 1.0
        elif isinstance(value, dict):
            for key, part in value.items():
                add(f"{name}.{key}", part)
        elif isinstance(value, list):
            add_list(name, value)

    def add_list(name: str, items: list[Any]) -> None:
        found[f"len({name})"] = found.get(f"len({name})", 0.0) + len(items)
        for at, item in enumerate(items):
            if len(items) == seats:
                add(f"{name}[me+{(at - seat) % seats}]", item)
            elif at < _MOST_PLACES and not isinstance(item, str):
                add(f"{name}[{at}]", item)
            if isinstance(item, (str, int, float)):
                add(f"{name}[*]", item)

    add("view", for_json(view))
    return found
