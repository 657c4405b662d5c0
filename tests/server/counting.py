"""A plug-in that tests install and remove. It declares no ranges, so an edited save can make it do anything."""

import sys
from dataclasses import dataclass

from tablewright.engine import Game, Vocabulary, discovery, open_view
from tablewright.engine.scene import Scene
from tablewright.server import serve

FATAL_TURN = 50  # Its rules crash there, with no help from an editor.


@dataclass
class Counting:
    turn: int = 1
    spins: int = 0
    bytes_used: int = 0
    divisor: int = 1


def step(game, table):
    table.ask(game.turn % 2, "CO1", ("one", "two"))
    sum(range(game.spins))
    bytearray(game.bytes_used)
    game.turn += 1 // game.divisor
    assert game.turn != FATAL_TURN


GAME = Game(
    name="counting",
    title="Counting",
    module=__name__,
    seats=range(2, 3),
    endings={},
    start=lambda seats, options: Counting(),
    step=step,
    turn=lambda game: game.turn,
    vocabulary=lambda seats, options: Vocabulary(("one", "two")),
    view=open_view,
    prompt=lambda view, ask: "Count.",
    scene=lambda view: Scene(width=1, height=1, status="Counting"),
)


def install(folder):
    info = folder / "counting-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: counting\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[tablewright.games]\ncounting = {__name__}:GAME\n")


def serve_with(*arguments, plugins, **flags):
    """`serve`, with whatever is installed in the folder `plugins` as it starts."""
    sys.path.append(str(plugins))
    discovery._entries.cache_clear()
    serve(*arguments, **flags)
