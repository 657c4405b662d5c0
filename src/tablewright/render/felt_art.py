"""A scene with no board as a drawing, for wherever there is no browser to arrange it: the shelf, notebooks, frames."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace

from tablewright.engine import art
from tablewright.engine.scene import Card, Cards, Panel, Scene
from tablewright.render import felt

_WIDTH, _MARGIN = 800, 28
_TALL = 1.4  # A card's height, in widths.
_CAPTION = 24
_INK, _PAPER, _PALE = "#241a08", "#fbf4e0", "#f1ede4"
_READABLE = 80  # The narrowest card that has its text.
_ACROSS = 3  # Places side by side.


def drawn(scene: Scene) -> Scene:
    """The same scene, with its cards and players as its backdrop. Its parts go one under another."""
    table = felt.lay_out(scene.cards, scene.panels)
    shapes: list[art.Shape] = []
    inner, y = _WIDTH - 2 * _MARGIN, float(_MARGIN)

    def add(part: art.Art, height: float) -> None:
        nonlocal y
        shapes.append(art.group(part, transform=f"translate({_MARGIN} {y:.1f})"))
        y += height + 14

    for first in range(0, len(table.rivals), _ACROSS):
        add(*_places(table.rivals[first : first + _ACROSS], inner))
    if table.middle:
        add(*_rows(table.middle, inner, 104))
    for panel in table.figures:
        add((art.text(inner / 2, 16, _figures(panel), 26, fit=inner, fill="#f2c55c", font_weight=700),), 32)
    if table.own:
        add(*_places([table.own], inner))
    if table.hands:
        add(*_rows(table.hands, inner, 132))
    height = max(y + _MARGIN - 14, 120)
    cloth = art.rect(6, 6, _WIDTH - 12, height - 12, rx=44, fill=felt.cloth(scene), stroke="#5a3a20", stroke_width=12)
    return replace(scene, width=_WIDTH, height=height, backdrop=(cloth, *shapes))


def fanned(cards: Sequence[Card], colour: str) -> Scene:
    """A few cards held in a fan, with pictures and no words, so that it reads as a thumbnail."""
    shapes = [art.rect(0, 0, 280, 220, rx=20, fill=colour)]
    for at, card in enumerate(cards):
        angle = 16 * (at - (len(cards) - 1) / 2)
        shadow = art.rect(-2, -1, 104, 144, rx=12, fill="#000000", fill_opacity=0.35)
        face = [art.rect(0, 0, 100, 140, rx=10, fill=_PAPER), *_picture(card, 130)]
        shapes.append(art.group([shadow, *face], transform=f"rotate({angle:g} 140 380) translate(90 32)"))
    return Scene(status="", width=280, height=220, backdrop=tuple(shapes))


def _figures(panel: Panel) -> str:
    stats = [f"{stat.name} {stat.value}" for stat in panel.stats]
    return " · ".join([*stats, *(chip.name for chip in panel.chips if chip.held)])


def _places(places: Sequence[felt.Place], room: float) -> tuple[art.Art, float]:
    width = min(room / len(places), 460)
    parts = [_rows(place.rows, width - 28, 72) for place in places]
    height = 62 + max(tall for _, tall in parts)
    shapes = []
    for at, (place, (cards, _)) in enumerate(zip(places, parts, strict=True)):
        panel, middle = place.panel, width / 2
        edge = {"stroke": "#ffffff" if panel.active else panel.colour, "stroke_width": 4 if panel.active else 1.5}
        inside = [
            art.rect(5, 0, width - 10, height, rx=14, fill="#000000", fill_opacity=0.28, **edge),
            art.text(middle, 19, panel.title, 22, fit=width - 28, fill=panel.colour, font_weight=700),
            art.text(middle, 42, _figures(panel), 17, fit=width - 28, fill=_PALE),
            art.group(cards, transform="translate(14 58)"),
        ]
        shapes.append(art.group(inside, transform=f"translate({(room - width * len(places)) / 2 + at * width:.1f} 0)"))
    return tuple(shapes), height


def _rows(rows: Sequence[Cards], room: float, widest: float) -> tuple[art.Art, float]:
    """Side by side, with the cards as wide as there is room for."""
    if not rows:
        return (), 0
    shown = [felt.on_show(row) for row in rows]
    spans = [1.08 * max(len(cards), 1) + 0.3 for cards in shown]
    width = min(widest, room / sum(spans))
    x, shapes = (room - width * sum(spans)) / 2, []
    for row, cards, span in zip(rows, shown, spans, strict=True):
        left, across = x + 0.19 * width, span * width
        if not cards:
            shapes.append(art.rect(left, 0, width, width * _TALL, rx=width / 10, fill="#000000", fill_opacity=0.2))
        for at, card in enumerate(cards):
            place = f"translate({left + at * 1.08 * width:.1f} 0) scale({width / 100:.3f})"
            face = card if width >= _READABLE else replace(card, text="")
            shapes.append(art.group(_card(face), transform=place, opacity=0.5 if card.faded else 1))
        shapes.append(art.text(x + across / 2, width * _TALL + 13, row.title, 16, fit=across, fill=_PALE))
        x += across
    return tuple(shapes), width * _TALL + _CAPTION


def _card(card: Card) -> list[art.Shape]:
    """100 wide."""
    shapes = [art.rect(0, 0, 100, 140, rx=10, fill=_PAPER)]
    if card.face_down:
        shapes.append(art.rect(5, 5, 90, 130, rx=7, fill=card.colour))
        diamond = [(50, 30), (76, 70), (50, 110), (24, 70)]
        shapes.append(art.polygon(diamond, fill="none", stroke="#f2c55c", stroke_width=3))
    else:
        shapes += _face(card)
    if card.copies > 1:
        shapes.append(art.circle(86, 14, 17, fill="#14110f", stroke=_PAPER, stroke_width=2))
        shapes.append(art.text(86, 14, str(card.copies), 23, fit=28, fill="#ffffff", font_weight=700))
    return shapes


def _face(card: Card) -> list[art.Shape]:
    lines = textwrap.wrap(card.text, 18, max_lines=4, placeholder="...")
    named = bool(card.icon or lines or card.name != felt.initials(card))
    tall = 62 if lines else 102 if named else 130
    shapes = _picture(card, tall)
    if named:
        shapes.append(art.text(50, tall + (17 if lines else 20), card.name, 17, fit=90, fill=_INK, font_weight=700))
    return shapes + [art.text(50, 96 + 11 * at, line, 10, fill=_INK) for at, line in enumerate(lines)]


def _picture(card: Card, tall: float) -> list[art.Shape]:
    shapes = [art.rect(5, 5, 90, tall, rx=7, fill=card.colour)]
    if card.icon:
        shapes.append(art.icon(card.icon, 50, 5 + tall / 2, min(tall - 10, 72), fill="#ffffff"))
        shapes.append(art.text(10, 17, card.corner, 18, fit=60, fill="#ffffff", font_weight=700, text_anchor="start"))
    else:
        shapes.append(art.text(50, 5 + tall / 2, felt.initials(card), 54, fit=76, fill="#ffffff", font_weight=700))
    return shapes
