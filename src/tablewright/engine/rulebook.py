"""A game's rulebook.md, or the files of its rulebook folder in name order.

A rule is a list item or paragraph that starts with its id in bold: `- **KQ7** ...`.
"""

import re
import sys
from functools import cache
from pathlib import Path

from tablewright.engine.errors import TablewrightError, quoted, suggestion
from tablewright.engine.game import AnyGame

RULE_START = re.compile(r"^(?:- )?\*\*([A-Z]{1,3}\d+(?:\.\d+)?)\b")


def rulebook(game: AnyGame) -> str:
    """The Markdown; a game without any gets its title alone."""
    written = _read(game.module) or f"# {game.title}\n"
    return "\n".join(filter(None, (written, game.appendix())))


def rules(game: AnyGame) -> dict[str, str]:
    """Each rule's id and Markdown, in order."""
    return _split(rulebook(game))


def find_rule(game: AnyGame, rule: str) -> str:
    known, wanted = rules(game), rule.strip().upper()
    if wanted not in known:
        raise TablewrightError(f"{game.title} has no rule {quoted(rule)}. {suggestion(wanted, known)}")
    return known[wanted]


@cache
def _read(module: str) -> str:
    home = Path(sys.modules[module].__file__ or "").parent
    parts = [*home.glob("rulebook.md"), *sorted(home.glob("rulebook/*.md"))]
    return "\n".join(part.read_text(encoding="utf-8-sig") for part in parts)


@cache
def _split(markdown: str) -> dict[str, str]:
    found: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in markdown.splitlines():
        if start := RULE_START.match(line):
            lines = found[start[1]] = [line.removeprefix("- ")]
        elif line.startswith("  ") or (line.strip() and not line.startswith(("#", "- ", "<"))):
            lines.append(line.removeprefix("  "))
        else:
            lines = []
    return {rule: "\n".join(text) for rule, text in found.items()}
