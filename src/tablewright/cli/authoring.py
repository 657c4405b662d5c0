"""For those who make games: how to start on a new package, finding icons, and a server that follows edits."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from tablewright.cli.terminal import shell_words
from tablewright.engine.core.text import listed
from tablewright.engine.discovery import game_folders
from tablewright.engine.errors import TablewrightError, quoted
from tablewright.render.icons import find_icons, similar_icons


def how_to_start(folder: Path) -> str:
    return (
        f"Made {folder}. To install it, and play while you edit:\n\n"
        f"  {shell_words(sys.executable, '-m', 'pip', 'install', '-e', folder.resolve())}\n"
        f"  {shell_words(sys.executable)} -m tablewright serve --reload\n\n"
        f"'check {folder.name}' tests it, and docs/programmers/writing-a-game.md goes on from here."
    )


def icons_named(words: str) -> list[str]:
    if found := find_icons(words):
        return found
    near = similar_icons(words, most=8)
    way_out = f"The nearest are {listed(near)}." if near else "Try another word for it."
    raise TablewrightError(f"No icon's name has {quoted(words)}. {way_out}")


def reloading(serve: Callable[..., None], browser: bool) -> None:
    """Start the server afresh whenever a file of any installed game is saved. Open tables redraw themselves."""
    from watchfiles import run_process

    run_process(*game_folders(), target=_serve, args=(serve, browser), callback=lambda _: print("Reloading."))


def _serve(serve: Callable[..., None], browser: bool) -> None:
    try:
        serve(browser=browser and os.environ.get("WATCHFILES_CHANGES") == "[]")
    except TablewrightError as error:
        print(error, file=sys.stderr)
