"""Shapes for drawing a board. Keyword arguments are SVG attributes: `circle(0, 0, 9, fill="#fff", stroke_width=2)`.

Art is hashable and renderers cache it, so a backdrop built once (`functools.cache`) costs nothing afterwards.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import east_asian_width

Point = tuple[float, float]
Value = str | float


class Shape(NamedTuple):
    tag: str
    attributes: tuple[tuple[str, Value], ...]
    children: "tuple[Shape, ...]" = ()
    text: str = ""


Art = tuple[Shape, ...]


def shape(tag: str, *children: Shape, **attributes: Value) -> Shape:
    """Any SVG element, such as a `pattern` or a `clipPath`."""
    return Shape(tag, tuple(attributes.items()), children)


def group(shapes: Iterable[Shape], **style: Value) -> Shape:
    return shape("g", *shapes, **style)


def circle(x: float, y: float, radius: float, **style: Value) -> Shape:
    return shape("circle", cx=x, cy=y, r=radius, **style)


def rect(x: float, y: float, width: float, height: float, **style: Value) -> Shape:
    return shape("rect", x=x, y=y, width=width, height=height, **style)


def path(d: str, **style: Value) -> Shape:
    return shape("path", d=d, **style)


def line(points: Iterable[Point], **style: Value) -> Shape:
    defaults: dict[str, Value] = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
    return shape("polyline", points=_points(points), **(defaults | style))


def polygon(points: Iterable[Point], **style: Value) -> Shape:
    return shape("polygon", points=_points(points), **style)


def text(x: float, y: float, words: str, size: float, *, fit: float = 0, **style: Value) -> Shape:
    """Words centred on a point. With `fit`, they are made smaller if need be, to be no wider than that."""
    defaults: dict[str, Value] = {"text_anchor": "middle", "dominant_baseline": "central"}
    if fit:
        size = min(size, fit / max(_ems(words), 1))
        defaults["data_fit"] = fit  # A browser measures the words, and shrinks them further if it must.
    return shape("text", x=x, y=y, font_size=size, **(defaults | style))._replace(text=words)


def icon(name: str, x: float, y: float, size: float, **style: Value) -> Shape:
    """A game-icons.net picture, `size` wide and centred on a point. Colour it with `fill`."""
    return shape("icon", x=x, y=y, size=size, **style)._replace(text=name)


def gradient(name: str, *colours: str, radial: bool = False) -> Shape:
    """Evenly spaced colours, top to bottom or centre to edge, for use as `fill="url(#name)"`."""
    stops = [shape("stop", offset=at / (len(colours) - 1), stop_color=colour) for at, colour in enumerate(colours)]
    if radial:
        return shape("radialGradient", *stops, id=name)
    return shape("linearGradient", *stops, id=name, x2=0, y2=1)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point `radius` away, at an angle clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def huddle(x: float, y: float, count: int, spread: float) -> list[Point]:
    """Where to stand several pieces that share a space."""
    if count == 1:
        return [(x, y)]
    return [polar(x, y, spread, 270 + 360 * at / count) for at in range(count)]


def _ems(words: str) -> float:
    """Roughly how wide they are in bold, in font sizes."""
    return sum(1 if east_asian_width(letter) in "WF" else 0.7 if letter.isupper() else 0.54 for letter in words)


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
