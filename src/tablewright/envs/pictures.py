"""A view as text or as pixels."""

import io
from pathlib import Path
from typing import Any

import numpy as np

from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.game import AnyGame, View
from tablewright.engine.scene import Scene

RENDER_MODES = ["ansi", "human", "rgb_array"]

_SIZE = 640
_FONTS = Path(__file__).with_name("fonts")  # The browser's Latin fonts, unpacked, since resvg cannot read WOFF2.
_SERIF, _SANS = "Source Serif 4", "Source Sans 3"


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadOption(f"render_mode must be one of {', '.join(RENDER_MODES)}, not {quoted(mode)}.")
    return mode


def render(game: AnyGame, view: View[Any], mode: str | None) -> Any:
    if mode is None:
        return None
    scene = game.scene(view)
    if mode == "rgb_array":
        return _pixels(scene)
    return print(_text(scene)) if mode == "human" else _text(scene)


def _text(scene: Scene) -> str:
    from tablewright.render import text

    parts = [*text.board(scene, {}, 100), *(text.panel(panel, {}) for panel in scene.panels)]
    parts += text.card_rows(scene, {})
    return "\n".join([scene.status, *(part.plain for part in parts)])


def _pixels(scene: Scene) -> Any:
    """The machine's own fonts are still loaded, for any script or symbol that the bundled ones lack."""
    import resvg_py
    from PIL import Image, ImageOps

    from tablewright.render.svg import picture

    png = resvg_py.svg_to_bytes(
        picture(scene),
        background=scene.colour,
        font_files=sorted(map(str, _FONTS.glob("*.ttf"))),
        font_family=_SERIF,
        serif_family=_SERIF,
        sans_serif_family=_SANS,
    )
    drawn = Image.open(io.BytesIO(bytes(png))).convert("RGB")
    return np.asarray(ImageOps.pad(drawn, (_SIZE, _SIZE), color=scene.colour))
