"""A whole scene for the browser: the board's layers, then panels and cards as HTML."""

from collections.abc import Collection, Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from tablewright.engine.scene import Cards, Scene
from tablewright.render.svg import Layer, board_layers, lit_choices

_environment = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_environment.globals["lit_choices"] = lit_choices
_macros: Any = _environment.get_template("things.html").module


def scene_layers(scene: Scene, legal: Collection[str] = ()) -> dict[str, Layer]:
    panels = [(panel.urgent, (panel.id, str(_macros.panel(panel, legal)))) for panel in scene.panels]
    return board_layers(scene, legal) | {
        "urgent": [panel for urgent, panel in panels if urgent],
        "panels": [panel for urgent, panel in panels if not urgent],
        "cards": card_rows([row for row in scene.cards if row.kind != "stack"], legal),
        "stacks": card_rows([row for row in scene.cards if row.kind == "stack"], legal),
    }


def card_rows(rows: Sequence[Cards], legal: Collection[str] = ()) -> Layer:
    return [(row.id, str(_macros.cards(row, legal))) for row in rows]
