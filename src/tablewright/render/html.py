"""A whole scene for the browser: the board's layers, then panels and cards as HTML."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from tablewright.engine.scene import Cards, Panel, Scene
from tablewright.render.svg import Layer, Memo, board_layers, lit_choices

_environment = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_environment.globals["lit_choices"] = lit_choices
_macros: Any = _environment.get_template("things.html").module


def scene_layers(scene: Scene, legal: Collection[str] = (), memo: Memo | None = None) -> dict[str, Layer]:
    memo = memo or Memo()
    panels = [(panel.urgent, memo(_macros.panel, panel, legal)) for panel in scene.panels]
    return board_layers(scene, legal, memo) | {
        "seats": [memo(_macros.figures, panel, legal) for panel in _key_figures(scene.panels)],
        "urgent": [panel for urgent, panel in panels if urgent],
        "panels": [panel for urgent, panel in panels if not urgent],
        "cards": [memo(_macros.cards, row, legal) for row in scene.cards if row.kind != "stack"],
        "stacks": [memo(_macros.cards, row, legal) for row in scene.cards if row.kind == "stack"],
    }


def _key_figures(panels: Sequence[Panel]) -> list[Panel]:
    """The panels cut down to what is always in view. Seats keep their order, whoever is looking."""
    sheets = [panel for panel in panels if not panel.urgent]
    cut = [
        replace(
            panel,
            stats=[each for each in panel.stats if each.key],
            chips=[each for each in panel.chips if each.key and (each.held or each.choices)],
        )
        for panel in sheets
    ]
    if not any(panel.stats or panel.chips for panel in cut):
        cut = [replace(panel, stats=panel.stats[:2], chips=()) for panel in sheets]
    kept = [panel for panel in cut if panel.stats or panel.chips or panel.active or panel.seat is not None]
    return sorted(kept, key=lambda panel: (panel.seat is None, panel.seat or 0))


def card_rows(rows: Sequence[Cards]) -> Layer:
    return [(row.id, str(_macros.cards(row, ()))) for row in rows]
