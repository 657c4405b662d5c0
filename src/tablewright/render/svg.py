"""A scene's board as SVG, in layers of keyed elements so that a browser can swap in only what changed."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from html import escape

from tablewright.engine import art
from tablewright.engine.core.choices import choice_id
from tablewright.engine.scene import Piece, Scene, Space
from tablewright.render import felt_art
from tablewright.render.felt import has_board
from tablewright.render.icons import symbol
from tablewright.render.memo import Memo

Layer = list[tuple[str, str]]
"""Each element's key and markup."""

_FONT = "Georgia, 'Palatino Linotype', serif"
_LONG_NOTE = 160  # Characters. With more than this to say of its pieces, a target leaves out the note of its space.
_SANS = "'Source Sans 3', system-ui, sans-serif"


def board_layers(scene: Scene, legal: Collection[str] = (), memo: Memo | None = None) -> dict[str, Layer]:
    """Bottom layer first. `legal` holds the ids of the choices that are open to the viewer."""
    memo = memo or Memo()
    names = {space.id: space.name for space in scene.spaces}
    return {
        "backdrop": _art_layer("backdrop", scene.backdrop, memo),
        "spaces": memo.recall("spaces", scene.spaces, lambda: _spaces(scene.spaces, memo)),
        "overlay": _art_layer("overlay", scene.overlay, memo),
        "pieces": [memo.element(_piece, piece, names.get(piece.at, "")) for piece in scene.pieces],
        "targets": _targets(scene, legal) if legal else [],
    }


def _spaces(spaces: Sequence[Space], memo: Memo) -> Layer:
    """One with no size and no art is only a mark for the terminal."""
    return [memo.element(_space, space) for space in spaces if space.size or space.art]


def _art_layer(name: str, shapes: art.Art, memo: Memo) -> Layer:
    return memo.recall(name, shapes, lambda: [(name, f"<g>{draw(tuple(shapes))}</g>")])


def picture(scene: Scene) -> str:
    """The board, or else the card table, as an SVG document that stands alone."""
    if not has_board(scene) and (scene.cards or scene.panels):
        scene = felt_art.drawn(scene)
    body = "".join(markup for layer in board_layers(scene).values() for _, markup in layer)
    symbols = "".join(symbol(name) for name in sorted(set(re.findall(r'href="#i-([\w-]+)"', body))))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {scene.width:g} {scene.height:g}" '
        f'font-family="{_FONT}"><defs>{symbols}</defs>{body}</svg>'
    )


def figure(scene: Scene) -> str:
    """The board over its status, for a notebook."""
    return f'<figure style="max-width: 36em">{picture(scene)}<figcaption>{escape(scene.status)}</figcaption></figure>'


def lit_choices(choices: Sequence[object], legal: Collection[str]) -> str:
    """A thing's legal choices as the JSON of its `data-choices`, or nothing."""
    ids = [each for each in map(choice_id, choices) if each in legal] if legal else []
    return json.dumps(ids) if ids else ""


@lru_cache(maxsize=2048)
def draw(shapes: art.Art) -> str:
    return "".join(map(_shape, shapes))


def _shape(shape: art.Shape) -> str:
    if shape.tag != "icon":
        inside = escape(shape.text) + "".join(map(_shape, shape.children))
        return _element(shape.tag, inside, **dict(shape.attributes))
    style = dict(shape.attributes)
    x, y, size = (float(style.pop(name)) for name in ("x", "y", "size"))
    return _element("use", href=f"#i-{shape.text}", x=x - size / 2, y=y - size / 2, width=size, height=size, **style)


def _element(tag: str, inside: str = "", /, **attributes: art.Value) -> str:
    written = "".join(
        f' {name.strip("_").replace("_", "-")}="{escape(value) if isinstance(value, str) else f"{round(value, 3):g}"}"'
        for name, value in attributes.items()
        if value != ""
    )
    return f"<{tag}{written}>{inside}</{tag}>"


def _at(x: float, y: float) -> str:
    return f"translate({x:.1f} {y:.1f})"


def _outline(shape: str, size: float, **style: art.Value) -> art.Shape:
    if shape == "circle":
        return art.circle(0, 0, size, **style)
    if shape == "square":
        return art.rect(-size, -size, 2 * size, 2 * size, rx=size / 6, **style)
    first = 30 if shape == "hex" else 0
    corners = [art.polar(0, 0, size, first + 60 * corner) for corner in range(6)]
    return art.polygon(corners, stroke_linejoin="round", **style)


@lru_cache(maxsize=1024)
def _face(shape: str, size: float, fill: str, stroke: str, drawing: art.Art) -> str:
    ground = _outline(shape, size, fill=fill, stroke=stroke, stroke_width=min(size / 12, 4), pointer_events="all")
    return _shape(ground) + (_element("g", draw(drawing), class_="art") if drawing else "")


def _space(space: Space) -> str:
    return _element(
        "g",
        _element("g", _face(space.shape, space.size, space.fill, space.stroke, tuple(space.art)), class_="face"),
        class_=f"space {space.effect}".strip(),
        transform=_at(space.x, space.y),
        data_x=space.x,
        data_y=space.y,
        data_next=json.dumps(list(space.next)) if space.next else "",
        data_name=space.name,
        data_note=space.note,
    )


def _piece(piece: Piece, place: str) -> str:
    return _element(
        "g",
        draw(_figure(piece)),
        class_="piece",
        transform=_at(piece.x, piece.y),
        opacity=0.5 if piece.faded else "",
        role="img",
        aria_label=f"{piece.name}, {place}" if place else piece.name,
        data_x=piece.x,
        data_y=piece.y,
        data_at=piece.at,
        data_tally=piece.tally.value if piece.tally else "",
        data_tally_name=piece.tally.name if piece.tally else "",
        data_name=piece.name,
        data_note=piece.note,
    )


def _figure(piece: Piece) -> art.Art:
    size, shapes = piece.size, []
    if piece.active:
        shapes.append(art.circle(0, 0, size * 1.28, fill="#fff", opacity=0.55, class_="halo"))
    if piece.facing is not None:
        nose = [art.polar(0, 0, size * far, piece.facing + off) for far, off in ((0.95, -32), (1.5, 0), (0.95, 32))]
        shapes.append(art.polygon(nose, fill="#fff", stroke="#14110f", stroke_width=size / 12))
    if piece.shape == "bare":
        shapes.append(art.circle(0, 0, size, fill="none", pointer_events="all"))
        shapes.append(art.icon(piece.icon, 0, 0, 2 * size, fill="none", stroke="#000a", stroke_width=48))
        shapes.append(art.icon(piece.icon, 0, 0, 2 * size, fill=piece.colour))
    else:
        rim = piece.ink if piece.shape == "pawn" else "#14110f"
        shapes.append(art.circle(0, size / 7, size * 1.04, fill="#0007"))
        shapes.append(art.circle(0, 0, size, fill=piece.colour, stroke=rim, stroke_width=size / 10))
        if piece.shape == "coin":
            milling = f"{size / 14:.1f} {size / 10:.1f}"
            edge = {"stroke_width": size / 8, "opacity": 0.45}
            shapes.append(
                art.circle(0, 0, size * 0.86, fill="none", stroke=piece.ink, stroke_dasharray=milling, **edge)
            )
        shapes.append(art.icon(piece.icon, 0, 0, size * (1.2 if piece.shape == "coin" else 1.4), fill=piece.ink))
    if piece.health is not None:
        left = min(max(piece.health, 0), 1)
        colour = "#62d26f" if left > 0.6 else "#f2c037" if left > 0.3 else "#f25c4d"
        shapes.append(art.rect(-size * 0.9, size * 0.8, size * 1.8, size * 0.34, rx=size / 8, fill="#14110f"))
        shapes.append(art.rect(-size * 0.85, size * 0.85, size * 1.7 * left, size * 0.24, rx=size / 10, fill=colour))
    shapes += piece.art
    if piece.badge:
        shapes += _tag(size * 0.75, -size * 0.75, piece.badge, size * 0.62, "#14110f", "#fff")
    return tuple(shapes)


def _tag(x: float, y: float, words: str, size: float, ground: str, ink: str) -> art.Art:
    width, height = size * max(1.35, 0.62 * len(words) + 0.6), size * 1.35
    pill = art.rect(x - width / 2, y - height / 2, width, height, rx=height / 2, fill=ground, stroke=ink)
    return pill, art.text(x, y, words, size, fill=ink, font_weight=700, font_family=_SANS)


def _targets(scene: Scene, legal: Collection[str]) -> Layer:
    """A glowing, clickable outline over each space, and then each piece, that answers the open question."""
    standing = defaultdict(list)
    for piece in scene.pieces:
        standing[piece.at].append(piece)
    layer = []
    for space in scene.spaces:
        if choices := lit_choices(space.choices, legal):
            there = " ".join(f"{piece.name}: {piece.note}" for piece in standing[space.id])
            note = there if len(there) > _LONG_NOTE else f"{space.note} {there}"
            size = space.size * (1.1 if space.shape == "circle" else 0.97)
            layer.append((f"space:{space.id}", _target(space, space.shape, size, choices, note, space.hint)))
    for piece in scene.pieces:
        if choices := lit_choices(piece.choices, legal):
            layer.append((f"piece:{piece.id}", _target(piece, "circle", piece.size * 1.15, choices, piece.note, "")))
    return layer


def _target(thing: Space | Piece, shape: str, size: float, choices: str, note: str, hint: str) -> str:
    line = math.sqrt(size) * (1 if shape == "circle" else 0.7)
    shapes: art.Art = (
        art.circle(0, 0, size / 2, class_="reach", fill="none", pointer_events="all"),  # Widened for a finger.
        _outline(shape, size, class_="glow", stroke_width=line * (3.4 if shape == "circle" else 1.8)),
        _outline(shape, size, class_="edge", stroke_width=line * 1.3),
        _outline(shape, size, class_="ring", stroke_width=line * 0.8),
    )
    if hint:
        shapes += _tag(0, size * 0.62, hint, min(size * 0.5, 24), "#04262e", "#c9f9ff")
    return _element(
        "g",
        draw(shapes),
        class_="target quiet" if isinstance(thing, Space) and thing.quiet else "target",
        transform=_at(thing.x, thing.y),
        role="button",
        tabindex=0,
        aria_label=f"{thing.name}, {hint}" if hint else thing.name,
        data_x=thing.x,
        data_y=thing.y,
        data_size=size,
        data_choices=choices,
        data_name=thing.name,
        data_note=note.strip(),
    )
