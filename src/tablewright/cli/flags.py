"""The arguments and flags that several commands take."""

from typing import Annotated

import typer

from tablewright.cli import settings
from tablewright.engine.game import AnyGame

BOTS = "easy, normal, hard, sensible, random, search[:iterations=N|:seconds=S] or module:Class"

# A game's files have flags that only the game knows, so these commands collect the words that they cannot place.
OPEN_ENDED = {"allow_extra_args": True, "ignore_unknown_options": True}

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A name from the 'games' command.")]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="K=V",
        help="Set an option; 'games GAME' lists them. One that takes a file is also --K FILE.",
    ),
]
PresetName = Annotated[
    str | None, typer.Option(metavar="NAME", help="Start from these options; 'games GAME' lists them.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same luck.")]
Database = Annotated[
    str | None, typer.Option(metavar="URL", help="A file or postgresql://... By default, SQLite in your data folder.")
]


def game_and_options(context: typer.Context, first: str, given: list[str] | None) -> tuple[AnyGame, dict[str, object]]:
    flags = [flag for each in context.command.params for flag in (*each.opts, *each.secondary_opts) if flag[0] == "-"]
    return settings.game_and_options([first, *context.args], given or [], flags)
