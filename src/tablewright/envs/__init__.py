"""Every game as a PettingZoo, Gymnasium or OpenSpiel environment. docs/programmers/environments.md is the reference."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from tablewright.engine.errors import TablewrightError
from tablewright.engine.game import AnyGame

if TYPE_CHECKING:
    from tablewright.envs.aec import TableEnv
    from tablewright.envs.single import SeatEnv

__all__ = ["gymnasium_env", "openspiel_game", "pettingzoo_env"]

_MAX_LENGTH = 20_000


def pettingzoo_env(
    game: str | AnyGame,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    max_length: int = _MAX_LENGTH,
    render_mode: str | None = None,
) -> "TableEnv":
    """An AEC environment with an agent in every seat. It is truncated after `max_length` actions."""
    with _needing_the_extra():
        from tablewright.envs.aec import TableEnv
        from tablewright.envs.spec import Spec
    return TableEnv(Spec(game, seats, options, max_length), render_mode)


def gymnasium_env(
    game: str | AnyGame,
    players: Sequence[str] = ("agent", "random"),
    options: Mapping[str, object] | None = None,
    *,
    max_length: int = _MAX_LENGTH,
    render_mode: str | None = None,
) -> "SeatEnv":
    """One agent against bots: `players` names a bot for each seat but the one that is "agent"."""
    with _needing_the_extra():
        from tablewright.envs.single import SeatEnv
        from tablewright.envs.spec import Spec
    return SeatEnv(Spec(game, len(players), options, max_length), players, render_mode)


def openspiel_game(
    game: str,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    max_length: int = _MAX_LENGTH,
) -> Any:
    """A `pyspiel.Game` with explicit chance. It ends with no winner after `max_length` moves, luck included."""
    with _needing_the_extra():
        from tablewright.envs.spec import Spec
        from tablewright.envs.spiel import load
    return load(Spec(game, seats, options, max_length))


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise TablewrightError(f'Environments need {error.name}. In the checkout: pip install ".[rl]"') from None
