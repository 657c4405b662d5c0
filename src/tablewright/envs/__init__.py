"""Every game as a PettingZoo, Gymnasium or OpenSpiel environment. docs/programmers/environments.md is the reference."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from tablewright.engine.discovery import game_names, game_of
from tablewright.engine.errors import TablewrightError
from tablewright.engine.game import AnyGame

if TYPE_CHECKING:
    from tablewright.envs.agents import ParallelTableEnv, TableEnv
    from tablewright.envs.single import SeatEnv

__all__ = ["gymnasium_env", "openspiel_game", "pettingzoo_env", "pettingzoo_parallel_env"]

_MAX_LENGTH = 20_000


def pettingzoo_env(
    game: str | AnyGame,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    max_length: int = _MAX_LENGTH,
    render_mode: str | None = None,
    cards: str = "codes",
) -> "TableEnv":
    """An AEC environment with an agent in every seat. It is truncated after `max_length` actions."""
    with _needing_the_extra():
        from tablewright.envs.agents import TableEnv
        from tablewright.envs.spec import Spec
    return TableEnv(Spec(game, seats, options, max_length, cards), render_mode)


def pettingzoo_parallel_env(
    game: str | AnyGame,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    max_length: int = _MAX_LENGTH,
    render_mode: str | None = None,
    cards: str = "codes",
) -> "ParallelTableEnv":
    """A parallel environment, whose step answers every open question. It is truncated after `max_length` steps."""
    with _needing_the_extra():
        from tablewright.envs.agents import ParallelTableEnv
        from tablewright.envs.spec import Spec
    return ParallelTableEnv(Spec(game, seats, options, max_length, cards), render_mode)


def gymnasium_env(
    game: str | AnyGame,
    players: Sequence[str] | None = None,
    options: Mapping[str, object] | None = None,
    *,
    max_length: int = _MAX_LENGTH,
    render_mode: str | None = None,
    cards: str = "codes",
) -> "SeatEnv":
    """One agent against bots: `players` names a bot for each seat but the one that is "agent".

    By default the agent sits first, with one random bot, or as near to one as the game allows.
    """
    with _needing_the_extra():
        from tablewright.envs.single import AGENT, SeatEnv
        from tablewright.envs.spec import Spec
    if players is None:
        seats = game_of(game).seats
        players = [AGENT] + ["random"] * (1 if 2 in seats else seats[0] - 1)
    return SeatEnv(Spec(game, len(players), options, max_length, cards), players, render_mode)


def openspiel_game(
    game: str,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    max_length: int = _MAX_LENGTH,
    cards: str = "codes",
) -> Any:
    """A `pyspiel.Game` with explicit chance. It ends with no winner after `max_length` moves, luck included."""
    with _needing_the_extra():
        from tablewright.envs.spec import Spec
        from tablewright.envs.spiel import load
    return load(Spec(game, seats, options, max_length, cards))


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise TablewrightError(f'Environments need {error.name}. In the checkout: pip install ".[rl]"') from None


def _register_with_gymnasium() -> None:
    """Gymnasium has no entry points, so it learns of the games when this package is imported."""
    import gymnasium

    for name in game_names():
        with suppress(gymnasium.error.Error):  # A plug-in's name that is no Gymnasium id hides no other game.
            gymnasium.register(f"tablewright/{name}-v0", "tablewright.envs:gymnasium_env", kwargs={"game": name})


with suppress(ModuleNotFoundError):
    _register_with_gymnasium()
