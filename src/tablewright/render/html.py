"""A whole scene for the browser: the board's layers, then panels and cards as HTML."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from tablewright.engine.core.choices import choice_id
from tablewright.engine.scene import Card, Cards, Chip, Panel, Scene
from tablewright.render import felt
from tablewright.render.memo import Memo
from tablewright.render.svg import Layer, board_layers, lit_choices

_environment = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_environment.globals.update(lit_choices=lit_choices, felt=felt)
_macros: Any = _environment.get_template("things.html").module


def scene_layers(scene: Scene, legal: Collection[str] = (), memo: Memo | None = None) -> dict[str, Layer]:
    memo = memo or Memo()
    panels = [(panel, memo.element(_macros.panel, panel, _lit(panel.chips, legal))) for panel in scene.panels]
    figures = _key_figures([panel for panel in scene.panels if not panel.urgent], memo)
    if felt.has_board(scene):
        names = {panel.seat: panel.title for panel in figures}
        rows = [replace(row, title=felt.whose(row, names)) for row in scene.cards]
        seats = [memo.element(_macros.figures, panel, _lit([panel, *panel.chips], legal)) for panel in figures]
    else:
        table = felt.lay_out(scene.cards, figures)
        rows, seats = list(table.hands), _places(table, legal, memo)
    return board_layers(scene, legal, memo) | {
        "seats": seats,
        "urgent": [drawn for panel, drawn in panels if panel.urgent],
        "panels": [drawn for panel, drawn in panels if not panel.urgent],
        "cards": _rows([row for row in rows if row.kind != "stack"], legal, memo),
        "stacks": _rows([row for row in rows if row.kind == "stack"], legal, memo),
    }


def _rows(rows: Sequence[Cards], legal: Collection[str], memo: Memo) -> Layer:
    return [memo.element(_macros.cards, row, _lit(row.cards, legal)) for row in rows]


def _places(table: felt.Felt, legal: Collection[str], memo: Memo) -> Layer:
    """A card table from the far side to the near one: rivals, the middle, and the viewer's own place."""

    def place(at: felt.Place, side: str) -> tuple[str, str]:
        cards = [card for row in at.rows for card in row.cards]
        return memo.element(_macros.figures, at.panel, _lit([at.panel, *at.panel.chips, *cards], legal), at.rows, side)

    chips = [chip for panel in table.figures for chip in panel.chips]
    shared = table.middle, table.figures, _lit([*chips, *(card for row in table.middle for card in row.cards)], legal)
    middle = memo.recall("middle", shared, lambda: ("", str(_macros.middle(*shared))))  # No panel has an empty id.
    return [*(place(at, "far") for at in table.rivals), middle, *([place(table.own, "near")] if table.own else [])]


def _lit(things: Sequence[Card | Chip | Panel], legal: Collection[str]) -> Collection[str]:
    """Only the legal choices that these things offer, so that other questions do not have them drawn again."""
    return [key for thing in things for key in map(choice_id, thing.choices) if key in legal] if legal else []


def _key_figures(sheets: Sequence[Panel], memo: Memo) -> list[Panel]:
    """The panels cut down to what is always in view. Seats keep their order, whoever is looking."""
    cut = [memo.recall(("key figures", panel.id), panel, partial(_cut_down, panel)) for panel in sheets]
    if not any(panel.stats or panel.chips for panel in cut):
        cut = [replace(panel, stats=panel.stats[:2], chips=()) for panel in sheets]
    kept = [
        panel for panel in cut if panel.stats or panel.chips or panel.active or panel.choices or panel.seat is not None
    ]
    return sorted(kept, key=lambda panel: (panel.seat is None, panel.seat or 0))


def _cut_down(panel: Panel) -> Panel:
    chips = [each for each in panel.chips if each.key and (each.held or each.choices)]
    return replace(panel, subtitle="", text=(), stats=[each for each in panel.stats if each.key], chips=chips)


def card_rows(rows: Sequence[Cards]) -> Layer:
    return [(row.id, str(_macros.cards(row, ()))) for row in rows]
