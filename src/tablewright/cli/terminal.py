"""The keyboard and the screen, on any system and in any encoding."""

import codecs
import contextlib
import io
import os
import shlex
import signal
import subprocess
import sys
import unicodedata
from collections.abc import Iterable, Iterator

from rich.console import Console, RenderableType
from rich.text import Text

from tablewright.render.text import plain

_NEAREST = str.maketrans("‘’“”–—−×·•…≤≥", "''\"\"---x.*.<>") | {ord("→"): "->", ord("←"): "<-"}
_LONGEST_LINE = 1000
_WIDEST = 120


def tolerate_any_encoding() -> None:
    """Print the nearest thing to a character that the console lacks, and read undecodable bytes as a typing slip."""
    codecs.register_error("nearest", _nearest)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "nearest"), (sys.stderr, "nearest")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start].translate(_NEAREST)
    return unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?", error.start + 1


def program() -> str:
    """How the user starts Tablewright. scripts/run.py sets the variable, since its users have no `tablewright`."""
    return os.environ.get("TABLEWRIGHT_COMMAND") or "tablewright"


def command(*arguments: object) -> str:
    """A command that can be pasted into this system's shell."""
    return f"{program()} {shell_words(*arguments)}"


def shell_words(*words: object) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([str(word) for word in words])


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold a Ctrl-C back, so that it never leaves a game half changed or half saved."""
    pressed = []
    before = signal.signal(signal.SIGINT, lambda number, frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        raise KeyboardInterrupt


class Terminal:
    def __init__(self, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
        self.interactive = sys.stdin is not None and sys.stdin.isatty()

    @property
    def width(self) -> int:
        return self.console.width

    def say(self, words: str = "", style: str = "") -> None:
        self.show(self.hanging(Text(), plain(words, style)))

    def verbatim(self, words: str, style: str = "") -> None:
        """A line that is never broken, so that a path or a command in it can be copied."""
        self.console.print(plain(words, style), soft_wrap=True)

    def show(self, things: Iterable[RenderableType]) -> None:
        for thing in things:
            self.console.print(thing)

    def markdown(self, source: str) -> None:
        from rich.markdown import Markdown  # Slow to import, and seldom needed.

        options = self.console.options.update_width(min(self.width, _WIDEST))
        for segments in self.console.render_lines(Markdown(source, hyperlinks=False), options, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            self.console.print(line)

    def hanging(self, head: Text, body: Text) -> list[Text]:
        """`head`, and beside it `body`, wrapped so that it stays clear of the head's column."""
        indent = min(head.cell_len, self.width // 2)
        first, *rest = body.wrap(self.console, max(self.width - head.cell_len, 10))
        lines = [Text.assemble(head, first), *(Text.assemble(" " * indent, line) for line in rest)]
        for line in lines:
            line.rstrip()
        return lines

    def heading(self, words: str) -> Text:
        title = Text.assemble(("-- ", "dim"), plain(words, "bold"), " ")
        return title.append("-" * (min(self.width, _WIDEST) - 1 - title.cell_len), "dim")

    def read(self, prompt: str = "> ") -> str:
        """A line without stray spaces. Raises EOFError at the end of input."""
        self.console.print(plain(prompt, "bold"), end="", soft_wrap=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise EOFError
        typed = line[:_LONGEST_LINE].removeprefix("\ufeff").removeprefix("ï»¿").replace("\0", "").strip()
        if not self.interactive:
            self.verbatim(typed)
        return typed

    def clear(self) -> None:
        """Wipe the screen, and what has scrolled off it."""
        self.console.clear()
        if self.console.is_terminal and not self.console.legacy_windows and not self.console.is_dumb_terminal:
            self.console.file.write("\x1b[3J")
        else:
            self.console.line(self.console.height if self.interactive else 1)
