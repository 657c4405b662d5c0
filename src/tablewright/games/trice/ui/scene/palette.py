"""Colours, and the small emblems that the map and the journal share."""

from typing import Final

from tablewright.engine import art
from tablewright.games.trice.state import Side

FELT: Final = "#151c17"
INK: Final = "#231a10"
PAPER: Final = "#f1e4c3"
GOLD: Final = "#f4c552"
BLOOD: Final = "#e5483f"
EMBER: Final = "#ffa03c"
SKY: Final = "#7fe3ff"
LEAF: Final = "#7dffb5"
SANS: Final = "system-ui, sans-serif"

SIDES: Final = {
    Side.PARTY: "#fff3cf",
    Side.FRIEND: "#6ff0b0",
    Side.RAIDER: "#ff5a4d",
    Side.WILD: EMBER,
    Side.PROVOKED: "#ff7ad9",
    Side.NEUTRAL: "#c5c9cf",
}


def mix(colour: str, other: str, part: float) -> str:
    """A colour moved this part of the way to another."""
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * part) for a, b in pairs).hex()


def brightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:7])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def toned(colour: str, wanted: float) -> str:
    """The same hue at a brightness from 0 to 1."""
    now = brightness(colour)
    if now > wanted:
        return mix(colour, "#000000", 1 - wanted / now)
    return mix(colour, "#ffffff", (wanted - now) / (1 - now))


def ink_on(colour: str) -> str:
    return INK if brightness(colour) > 0.58 else "#ffffff"


def pip(icon: str, x: float, y: float, radius: float, ground: str) -> art.Art:
    """A small round emblem."""
    disc = art.circle(x, y, radius, fill=ground, stroke=INK, stroke_width=1.2)
    return disc, art.icon(icon, x, y, radius * 1.5, fill=ink_on(ground))


def tag(words: str, x: float, y: float, size: float, ground: str) -> art.Art:
    """A few characters on a lozenge."""
    width, height = size * max(1.25, 0.6 * len(words) + 0.55), size * 1.25
    lozenge = art.rect(x - width / 2, y - height / 2, width, height, rx=height / 2, fill=ground, stroke=INK)
    return lozenge, art.text(x, y, words, size, fill=ink_on(ground), font_weight=700, font_family=SANS)
