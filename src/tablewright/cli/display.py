"""One screenful of a game: the board, panels and cards, then the log, then whatever is being asked."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from rich.text import Text

from tablewright.cli.terminal import Terminal
from tablewright.engine.journal import Event
from tablewright.engine.scene import Scene
from tablewright.engine.sitting import Sitting
from tablewright.engine.views import result_json
from tablewright.engine.words import with_names
from tablewright.render import text
from tablewright.render.text import Marks, plain

_SIDE = 38  # The least width that panels need beside the board.


def draw(terminal: Terminal, scene: Scene, marks: Marks, below: Sequence[Text], brief: bool = False) -> None:
    """The board gives up rows, and if `brief` its legend, so that all of this fits the window."""
    beside = terminal.width >= scene.grid[0] + _SIDE and bool(scene.spaces)
    board_width = scene.grid[0] + 2 if beside else terminal.width
    side = [text.panel(panel, marks) for panel in scene.panels if not panel.urgent]
    side = _wrapped(terminal, side, terminal.width - board_width - 2 if beside else terminal.width)
    near = [text.cards(row, marks) for row in scene.cards]
    near += [text.panel(panel, marks) for panel in scene.panels if panel.urgent]
    under = [*([] if beside else side), *_wrapped(terminal, near, terminal.width), *below]
    height = terminal.console.height - len(under) - 2 if terminal.console.is_terminal else None
    if brief and height is not None and len(text.board(scene, marks, board_width)) > height:
        scene = replace(scene, legend="")
    board = [line for row in text.board(scene, marks, board_width, height) for line in _fit(terminal, row, board_width)]
    if beside:
        pairs = zip_longest(board, side, fillvalue=Text())
        board = [Text.assemble(left, " " * (board_width + 2 - left.cell_len), right) for left, right in pairs]
    lines = [Text(), terminal.heading(scene.status), *board, *under]
    for line in lines:
        line.rstrip()
    terminal.show([Text("\n").join(lines)])


def log(terminal: Terminal, events: Iterable[Event], names: Sequence[str]) -> list[Text]:
    """Each line of the story, after the id of the rule behind it."""
    lines = []
    for event in events:
        private = event.audience is not None
        words = plain("(private) " * private + with_names(event.text, names), "italic" * private)
        lines += terminal.hanging(plain(f"{event.rule:<5} ", "dim"), words)
    return lines


def ending(terminal: Terminal, sitting: Sitting) -> list[Text]:
    if sitting.result is None:
        return []
    result = result_json(sitting.game, sitting.result, sitting.seating.names)
    return question(terminal, f"Game over. {result['headline']}. {result['text']}")


def question(terminal: Terminal, words: str) -> list[Text]:
    return terminal.hanging(Text(), plain(words, "bold yellow"))


def _wrapped(terminal: Terminal, blocks: Iterable[Text], width: int) -> list[Text]:
    """Each block's lines after the first are indented."""
    return [
        Text.assemble("  " if at else "", line)
        for block in blocks
        for at, line in enumerate(block.wrap(terminal.console, max(width - 2, 10)))
    ]


def _fit(terminal: Terminal, line: Text, width: int) -> Iterable[Text]:
    return [line] if line.cell_len <= width else line.wrap(terminal.console, width)
