"""One screenful of a game: the board, panels and cards, then the log, then whatever is being asked."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from rich.text import Text

from tablewright.cli.terminal import Terminal
from tablewright.engine.core.text import with_names
from tablewright.engine.play.journal import Event
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import result_json
from tablewright.engine.scene import Panel, Scene
from tablewright.render import text
from tablewright.render.text import Marks, plain

_SIDE = 38  # The least width that panels need beside the board.
_STORY = 3  # The fewest rows of the story that stay in sight.


def draw(
    terminal: Terminal, scene: Scene, marks: Marks, story: Sequence[Text], asked: Sequence[Text], brief: bool = False
) -> None:
    """In a short window, the board is flattened and (if `brief`) loses its legend. If that is not enough, what is
    needed least goes above it, to scroll away first: the idle players' panels, and then the story.
    """
    rows = terminal.console.height - 2 if terminal.console.is_terminal else sys.maxsize  # Less heading and prompt.
    beside = terminal.width >= scene.grid[0] + _SIDE and bool(scene.spaces)
    width = scene.grid[0] + 2 if beside else terminal.width
    panels = [panel for panel in scene.panels if not panel.urgent]
    near = _wrapped(terminal, text.card_rows(scene, marks), terminal.width)
    near += _panels(terminal, [_untold(panel, story) for panel in scene.panels if panel.urgent], marks, terminal.width)

    def table(shown: Sequence[Panel]) -> list[Text]:
        side = _panels(terminal, shown, marks, terminal.width - width - 2 if beside else width)
        under = near if beside else side + near
        board = _board(terminal, scene, marks, width, rows - len(under) - len(story) - len(asked), brief)
        if beside:
            pairs = zip_longest(board, side, fillvalue=Text())
            board = [Text.assemble(left, " " * (width + 2 - left.cell_len), right) for left, right in pairs]
        return board + under

    above: list[Text] = []
    middle = table(panels)
    if len(middle) + len(story) + len(asked) > rows:
        if len(fewer := table([panel for panel in panels if panel.active])) < len(middle):
            above, middle = (
                _panels(terminal, [each for each in panels if not each.active], marks, terminal.width),
                fewer,
            )
        if _STORY <= rows - len(middle) - len(asked) < len(story):
            above, story = [*above, *story], []
    lines = [Text(), *above, terminal.heading(scene.status), *middle, *story, *asked]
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


def ending(terminal: Terminal, session: Session) -> list[Text]:
    result = result_json(session)
    if result is None:
        return []
    lines = question(terminal, f"Game over. {result['headline']}. {result['text']}")
    if payoffs := result.get("payoffs"):
        each = [
            f"{name} {payoff_text(payoff, min(payoffs) < 0)}"
            for name, payoff in zip(session.names, payoffs, strict=True)
        ]
        lines += question(terminal, f"Payoffs: {', '.join(each)}.")
    return lines


def payoff_text(payoff: float, signed: bool) -> str:
    """To two decimal places at most."""
    figure = f"{payoff:z.2f}".rstrip("0").removesuffix(".")
    return f"+{figure}" if signed and float(figure) > 0 else figure


def question(terminal: Terminal, words: str) -> list[Text]:
    return terminal.hanging(Text(), plain(words, "bold yellow"))


def _wrapped(terminal: Terminal, blocks: Iterable[Text], width: int) -> list[Text]:
    """Each block's lines after the first are indented."""
    return [
        Text.assemble("  " if at else "", line)
        for block in blocks
        for at, line in enumerate(block.wrap(terminal.console, max(width - 2, 10)))
    ]


def _panels(terminal: Terminal, panels: Iterable[Panel], marks: Marks, width: int) -> list[Text]:
    return _wrapped(terminal, [text.panel(panel, marks) for panel in panels], width)


def _untold(panel: Panel, story: Sequence[Text]) -> Panel:
    """A panel without the paragraphs that the log is about to give as well."""
    told = " ".join(line.plain.strip() for line in story)
    return replace(panel, text=[paragraph for paragraph in panel.text if paragraph not in told])


def _board(terminal: Terminal, scene: Scene, marks: Marks, width: int, rows: int, brief: bool) -> list[Text]:
    if brief and len(text.board(scene, marks, width)) > rows:
        scene = replace(scene, legend="")
    drawn = text.board(scene, marks, width, rows)
    return [line for row in drawn for line in ([row] if row.cell_len <= width else row.wrap(terminal.console, width))]
