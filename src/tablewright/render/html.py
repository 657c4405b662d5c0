"""A whole scene for the browser: the board's layers, then panels and cards as HTML."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from tablewright.engine.core.choices import choice_id
from tablewright.engine.scene import Card, Cards, Chip, Panel, Scene
from tablewright.render.memo import Memo
from tablewright.render.svg import Layer, board_layers, lit_choices

_environment = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_environment.globals["lit_choices"] = lit_choices
_macros: Any = _environment.get_template("things.html").module


def scene_layers(scene: Scene, legal: Collection[str] = (), memo: Memo | None = None) -> dict[str, Layer]:
    memo = memo or Memo()
    panels = [(panel, memo.element(_macros.panel, panel, _lit(panel.chips, legal))) for panel in scene.panels]
    rows = [(row, memo.element(_macros.cards, row, _lit(row.cards, legal))) for row in scene.cards]
    return board_layers(scene, legal, memo) | {
        "seats": _key_figures([panel for panel in scene.panels if not panel.urgent], legal, memo),
        "urgent": [drawn for panel, drawn in panels if panel.urgent],
        "panels": [drawn for panel, drawn in panels if not panel.urgent],
        "cards": [drawn for row, drawn in rows if row.kind != "stack"],
        "stacks": [drawn for row, drawn in rows if row.kind == "stack"],
    }


def _lit(things: Sequence[Card | Chip], legal: Collection[str]) -> Collection[str]:
    """Only the legal choices that these things offer, so that other questions do not have them drawn again."""
    return [key for thing in things for key in map(choice_id, thing.choices) if key in legal] if legal else []


def _key_figures(sheets: Sequence[Panel], legal: Collection[str], memo: Memo) -> Layer:
    """The panels cut down to what is always in view. Seats keep their order, whoever is looking."""
    cut = [memo.recall(("key figures", panel.id), panel, partial(_cut_down, panel)) for panel in sheets]
    if not any(panel.stats or panel.chips for panel in cut):
        cut = [replace(panel, stats=panel.stats[:2], chips=()) for panel in sheets]
    kept = [panel for panel in cut if panel.stats or panel.chips or panel.active or panel.seat is not None]
    kept.sort(key=lambda panel: (panel.seat is None, panel.seat or 0))
    return [memo.element(_macros.figures, panel, _lit(panel.chips, legal)) for panel in kept]


def _cut_down(panel: Panel) -> Panel:
    chips = [each for each in panel.chips if each.key and (each.held or each.choices)]
    return replace(panel, subtitle="", text=(), stats=[each for each in panel.stats if each.key], chips=chips)


def card_rows(rows: Sequence[Cards]) -> Layer:
    return [(row.id, str(_macros.cards(row, ()))) for row in rows]
