"""Hands a box and a rulebook to Typst as data, so that no user's text is ever read as markup."""

import json
import math
import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from importlib.resources import files
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from tablewright.engine import art
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.text import listed
from tablewright.engine.discovery import game_of
from tablewright.engine.errors import BadOption, TablewrightError, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Number, Option, Word, value_in_words
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, Setup
from tablewright.engine.play.views import game_view
from tablewright.engine.rulebook import rulebook
from tablewright.engine.scene import Board, Card, Piece, Scene
from tablewright.paper.dice import dice_of
from tablewright.paper.harvest import harvest
from tablewright.paper.ink import dark, lightened
from tablewright.render.felt import initials
from tablewright.render.svg import picture

_PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_MARGIN = 12.0  # Millimetres that a home printer may not reach, with room for cut marks.
_INKS = ("light", "full")

GUESSED = (
    "This game does not list its parts, so they were guessed from what a few games showed on screen. Some may be "
    "missing, or too few: check them against the rulebook."
)


def print_and_play(
    game: str | AnyGame,
    path: str | Path,
    paper: str = "a4",
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    ink: str = "light",
) -> None:
    """Write the PDF, by default with parts for the most seats that the game takes.

    With `ink="full"`, boards and cards keep the colours that they have on screen.
    """
    found, size = game_of(game), _PAPERS.get(paper.strip().lower())
    if size is None:
        raise BadOption(f"The paper must be a4 or letter, not {quoted(paper)}.")
    if ink.strip().lower() not in _INKS:
        raise BadOption(f"The ink must be light or full, not {quoted(ink)}.")
    light = ink.strip().lower() == "light"
    setup = Setup(found, [HUMAN] * found.check_seats(found.seats[-1] if seats is None else seats), options)
    try:
        import typst
    except ImportError:
        raise TablewrightError('Printing needs the "print" extra. In the checkout: pip install ".[print]"') from None
    layout = files(__package__).joinpath("layout.typ").read_bytes()
    pdf = typst.compile(layout, format="pdf", sys_inputs={"box": json.dumps(_contents(setup, size, light))})
    try:
        Path(path).write_bytes(pdf)
    except OSError as error:
        raise TablewrightError(f"Cannot write {path}: {error.strerror or error}.") from None


def _contents(setup: Setup, size: tuple[float, float], light: bool) -> dict[str, Any]:
    game = setup.game
    box = game.box(game_view(Session(setup, Luck(0)), None), setup.options) if game.box else harvest(setup)
    markdown = re.sub(r"<details>\s*<summary>(.*)</summary>|</details>", _heading, rulebook(game))
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    changed = [
        _setting(option, setup.options[option]) for option in game.options if setup.options[option] != option.default
    ]
    return {
        "title": game.title,
        "blurb": game.blurb,
        "credit": game.credit,
        "players": game.seat_range(),
        "how": list(game.introduction(len(setup.names), setup.options)),
        "settings": changed,
        "titles": {option.name: option.title for option in game.options},
        "bring": listed(dice_of(setup) + ["a pencil"] * bool(box.sheets)) if box.bring is None else box.bring,
        "warning": "" if game.box else GUESSED,
        "paper": {"width": size[0], "height": size[1], "margin": _MARGIN},
        "boards": [_board(board, size, light) for board in box.boards],
        "cards": [_card(card, light) for card in box.cards],
        "counters": [{"name": piece.name, "picture": _counter(piece)} for piece in box.counters],
        "counter": box.counter_millimetres,
        "sheets": [asdict(sheet) for sheet in box.sheets],
        "rulebook": _node(SyntaxTreeNode(tokens)),
    }


def _setting(option: Option[Any], value: object) -> dict[str, str]:
    now, usual = value_in_words(option, value), value_in_words(option, option.default)
    instead = f", in place of {usual}" * isinstance(option, (Number, Word))
    return {"words": f"{option.title}: {now}{instead}.", "help": option.help}


def _heading(cover: re.Match[str]) -> str:
    return f"\n### {cover[1]}\n" if cover[1] else ""


def _board(board: Board, paper: tuple[float, float], light: bool) -> dict[str, Any]:
    """Tiles of equal size, on whichever way of the paper needs fewer."""
    width, height = board.millimetres, board.millimetres * board.scene.height / board.scene.width

    def tiles(page: tuple[float, float]) -> tuple[int, int]:
        return math.ceil(width / (page[0] - 2 * _MARGIN)), math.ceil(height / (page[1] - 2 * _MARGIN))

    upright, sideways = tiles(paper), tiles((paper[1], paper[0]))
    columns, rows = min(upright, sideways, key=math.prod)
    drawn = picture(replace(board.scene, pieces=()))
    return {
        "title": board.title,
        "picture": lightened(drawn) if light else drawn,
        "width": width,
        "height": height,
        "columns": columns,
        "rows": rows,
        "sideways": (columns, rows) != upright,
    }


def _card(card: Card, light: bool) -> dict[str, str]:
    ground, mark = ("#ffffff", dark(card.colour)) if light else (card.colour, "#ffffff")
    letters = art.text(50, 50, initials(card), 80, fit=96, fill=mark, font_weight=700)
    drawing = art.icon(card.icon, 50, 50, 100, fill=mark) if card.icon else letters
    icon = Scene(width=100, height=100, status="", backdrop=(drawing,))
    words = {"name": card.name, "text": card.text, "corner": card.corner}
    return words | {"colour": card.colour, "ground": ground, "mark": mark, "icon": picture(icon)}


def _counter(piece: Piece) -> str:
    reach = piece.size * (1.25 if piece.facing is None and not piece.badge else 1.55)
    facing = None if piece.facing is None else 0
    alone = replace(piece, x=reach, y=reach, facing=facing, health=None, active=False, faded=False)
    return picture(Scene(width=2 * reach, height=2 * reach, status="", pieces=[alone]))


def _node(node: SyntaxTreeNode) -> dict[str, Any]:
    leaf = not node.is_root and not node.children
    return {
        "kind": node.type,
        "tag": "" if node.is_root else node.tag,
        "text": node.content if leaf else "",
        "children": [_node(child) for child in node.children],
    }
