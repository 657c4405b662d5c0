"""Redraws a picture made for a dark screen so that it suits white paper: pale grounds, with dark lines and words."""

import re
from collections.abc import Callable, Mapping
from xml.etree import ElementTree

Colour = tuple[float, ...]

_SVG = "{http://www.w3.org/2000/svg}"
_MARKS = ("text", "use")  # Words and icons.
_AREAS = ("rect", "circle", "ellipse", "path", "polygon", "polyline", "line")
_KEPT = ("symbol", "mask", "clipPath", "filter")
_INHERITED = {"fill": "#000", "stroke": "none", "stroke-width": "1"}
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
_BROAD = 1 / 130  # Of the picture's width. A broader line is a road or a frame, and is tinted like an area.
_HAIRLINE = 1 / 900
_SOLID = 0.6  # Anything fainter is a shadow or a glow, and gets no outline.


def lightened(svg: str) -> str:
    root = ElementTree.fromstring(svg)
    glows = {f"url(#{each.get('id')})" for each in root.iter() if any(map(_is_faint_stop, each))}
    _redraw(root, _INHERITED, 1.0, float(root.attrib["viewBox"].split()[2]), glows)
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
    root.set("xmlns", _SVG.strip("{}"))
    return ElementTree.tostring(root, encoding="unicode")


def dark(paint: str) -> str:
    """The same hue, dark enough to read on white."""
    return _changed(paint, _darkened) or "#333333"


def _redraw(
    element: ElementTree.Element, inherited: Mapping[str, str], opacity: float, width: float, glows: set[str]
) -> None:
    tag = element.tag.removeprefix(_SVG)
    if tag in _KEPT:
        return
    style = {name: element.get(name, value) for name, value in inherited.items()}
    opacity *= _number(element.get("opacity", "1"))
    fill, stroke = style["fill"], style["stroke"]
    if tag == "stop":
        _tint(element, "stop-color", element.get("stop-color", "#000"))
    elif tag in _MARKS:
        element.set("fill", "none" if fill == "none" else dark(fill))
        element.set("stroke", "none" if stroke == "none" else "#ffffff")  # It is a halo.
    elif tag in _AREAS:
        _tint(element, "fill", fill)
        if stroke != "none" and _number(style["stroke-width"]) > _BROAD * width:
            _tint(element, "stroke", stroke, 0.15)
        elif stroke != "none":
            element.set("stroke", _changed(stroke, _line) or "#777777")
        elif fill not in ("none", *glows) and opacity * _opacity(element, "fill", fill) >= _SOLID:
            element.attrib |= {"stroke": _changed(fill, _line) or "#777777", "stroke-width": f"{_HAIRLINE * width:g}"}
    for child in element:
        _redraw(child, style, opacity, width, glows)


def _tint(element: ElementTree.Element, name: str, paint: str, grey: float = 0.0) -> None:
    """Gradients and patterns are tinted where they are defined. A colour given by name is made faint instead."""
    if pale := _changed(paint, lambda colour: _paled(colour, grey)):
        element.set(name, pale)
    elif paint != "none" and not paint.startswith("url("):
        element.set(f"{name.removesuffix('-color')}-opacity", "0.2")


def _paled(colour: Colour, grey: float) -> Colour:
    """Keeps some of the hue. Black, which is only the screen's ground, comes out as white as white does."""
    top = max(colour)
    grey += 0.1 * (1 - abs(top + min(colour) - 1)) ** 2
    return tuple(1 - grey - 0.3 * (top - part) for part in colour)


def _darkened(colour: Colour, most: float = 0.3) -> Colour:
    light = 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]
    return tuple(part * most / max(light, most) for part in colour)


def _line(colour: Colour) -> Colour:
    return tuple(0.3 + 0.7 * part for part in _darkened(colour))


def _changed(paint: str, change: Callable[[Colour], Colour]) -> str | None:
    """None unless the paint is written as #rgb or #rrggbb, with or without its opacity."""
    if not (parts := _parts(paint)):
        return None
    return "#" + "".join(f"{round(255 * part):02x}" for part in (*change(parts[:3]), *parts[3:]))


def _parts(paint: str) -> Colour:
    if not (found := _HEX.fullmatch(paint.strip())):
        return ()
    digits = found[1] if len(found[1]) > 4 else "".join(2 * digit for digit in found[1])
    return tuple(part / 255 for part in bytes.fromhex(digits))


def _opacity(element: ElementTree.Element, name: str, paint: str) -> float:
    return _number(element.get(f"{name}-opacity", "1")) * (*_parts(paint)[3:], 1.0)[0]


def _is_faint_stop(element: ElementTree.Element) -> bool:
    return element.tag == f"{_SVG}stop" and _opacity(element, "stop", element.get("stop-color", "")) < _SOLID


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return 1.0
