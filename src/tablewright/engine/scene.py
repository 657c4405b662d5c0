"""How a game looks, as data. Renderers turn a scene into SVG and HTML, or into text.

Spaces, pieces, panels, chips and cards may carry `choices`: values (or ids) of the open question. Those legal now
light up. Clicking a thing with one legal choice answers with it; clicking one with several narrows the question to
those, so a card and then its target can be two clicks on one question. Every `note` is shown on inspection. Icons are
names from game-icons.net, and colours are "#rrggbb".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tablewright.engine.art import Art

Effect = Literal["", "burn", "pulse", "flip"]
CardsKind = Literal["hand", "stack", "offer", "pile", "spread", "rival"]


@dataclass(frozen=True, slots=True)
class Label:
    """A choice in more than a few words. Choices that share a `group` are offered behind one button."""

    text: str
    detail: str = ""
    group: str = ""
    suggested: bool = False  # Only where one choice is really better.
    confirm: str = ""  # A question to ask first, if it ends or loses something and cannot be taken back.


@dataclass(frozen=True, slots=True, kw_only=True)
class Order:
    """Several choices given at once: one answers the open question, and the rest answer those that come after."""

    id: str  # A thing on the board offers it by this id. No choice has the same.
    label: Label
    choice: object  # The answer to the open question.
    then: Sequence[object] = ()  # Answers to the seat's questions that follow at once. One not offered is left out.
    plan: str = ""  # For later questions: `Orders.follow` is given it until the turn ends.
    art: Art = ()  # Drawn on the board while it is selected.
    changes: Sequence[tuple[str, Label]] = ()  # The id of each order that differs in one part, grouped by the part.


@dataclass(frozen=True, slots=True)
class Tip:
    """A sentence or two of teaching, shown until a player has once seen the tip with this id."""

    id: str
    text: str


@dataclass(frozen=True, slots=True)
class Call:
    """A window put to everyone round a screen whose hands are covered. It holds only what is public."""

    text: str  # Names the card: "Ann rolled 5. Does anyone play a Trip?"
    wait: str = "Wait, I respond"
    go_on: str = ""  # What the active seat does next if nobody responds, such as "run". One tap then does both.


@dataclass(frozen=True, slots=True)
class Ending:
    """The story of one finished game."""

    headline: str
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Space:
    id: str
    x: float
    y: float
    name: str
    size: float  # From the centre to a corner; for a square, to a side.
    shape: Literal["circle", "square", "hex", "pointy-hex"] = "circle"
    fill: str = "none"
    stroke: str = "none"
    art: Art = ()  # Drawn over the fill, around (0, 0).
    effect: Effect = ""  # How the art moves. "flip" plays once, when the art changes.
    note: str = ""
    glyph: str = "."  # Up to three ASCII characters for the terminal.
    next: Sequence[str] = ()  # Neighbouring spaces; pieces slide along these.
    choices: Sequence[object] = ()
    quiet: bool = False  # Lit only under the pointer or focus, where the game draws a large area itself.
    hint: str = ""  # A few characters shown while the space is lit, such as a cost or a chance.


@dataclass(frozen=True, slots=True)
class Stat:
    name: str
    value: int | str
    icon: str = ""
    note: str = ""
    out_of: int | None = None  # Draws a meter.
    key: bool = False  # One of the one or two figures that decide the game, which are always in view.


@dataclass(frozen=True, slots=True, kw_only=True)
class Piece:
    id: str  # Stable, so that a move is animated.
    at: str  # The id of its space.
    x: float
    y: float
    name: str
    size: float  # Its radius.
    icon: str
    colour: str
    ink: str = "#ffffff"
    shape: Literal["disc", "coin", "pawn", "bare"] = "disc"
    facing: float | None = None  # Degrees clockwise from up.
    health: float | None = None  # From 0 to 1.
    badge: str = ""
    tally: Stat | None = None  # When its number changes, the difference rises from the piece: "+2 MoW".
    art: Art = ()  # Drawn over it, around (0, 0).
    active: bool = False
    faded: bool = False
    note: str = ""
    glyph: str = "*"
    choices: Sequence[object] = ()


@dataclass(frozen=True, slots=True)
class Chip:
    """Something held, or with `held` off, a place for it."""

    name: str
    icon: str = ""
    note: str = ""
    held: bool = True
    choices: Sequence[object] = ()
    key: bool = False  # Always in view while it is held, or has choices.


@dataclass(frozen=True, slots=True, kw_only=True)
class Panel:
    """A sheet. A small screen keeps it in a drawer, and always shows its title and its `key` stats and chips.

    If nothing in a scene is `key`, each panel's first two stats are.
    """

    id: str
    title: str
    subtitle: str = ""
    icon: str = ""
    colour: str = "#8a8f98"
    active: bool = False
    stats: Sequence[Stat] = ()
    chips: Sequence[Chip] = ()
    text: Sequence[str] = ()  # Paragraphs.
    urgent: bool = False  # Always in view, whole: a fight in progress, a page of story.
    seat: int | None = None  # Whose it is. A seat's panel is always named on screen, even with nothing `key`.
    choices: Sequence[object] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    id: str
    name: str
    text: str = ""
    icon: str = ""
    colour: str = "#4a5a78"
    corner: str = ""
    faded: bool = False
    choices: Sequence[object] = ()
    face_down: bool = False  # Only its back is drawn, in its colour.
    copies: int = 1  # Equal cards that lie as one.


@dataclass(frozen=True, slots=True, kw_only=True)
class Cards:
    """A row of cards: the viewer's own `hand`, a `stack` that builds and resolves, or an `offer` to choose from.

    On the table lie a `pile`, whose last card is its top, a `spread` of cards side by side, and a `rival`'s hand.
    """

    id: str
    title: str
    cards: Sequence[Card]
    kind: CardsKind = "hand"
    seat: int | None = None  # Whose they are. With no board, they lie with that seat's panel.


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    """Drawn in this order: backdrop, spaces, overlay, pieces. With none of those, it is a card table."""

    width: float = 600
    height: float = 600
    status: str  # Where play has got to, in a few public words.
    colour: str = "#1b2027"  # A dark colour for the table around the board.
    backdrop: Art = ()
    spaces: Sequence[Space] = ()
    overlay: Art = ()
    pieces: Sequence[Piece] = ()
    panels: Sequence[Panel] = ()
    cards: Sequence[Cards] = ()
    focus: tuple[float, float, float, float] | None = None  # x, y, width, height: what a small screen zooms to.
    grid: tuple[int, int] = (72, 21)  # Columns and rows of the board in a terminal.
    legend: str = ""  # What the spaces' glyphs mean there.


@dataclass(frozen=True)
class Board:
    """A scene's board on paper, without its pieces, tiled over as many pages as it needs."""

    title: str
    scene: Scene
    millimetres: float = 360  # Its width.


@dataclass(frozen=True)
class Sheet:
    """A form to fill in with a pencil."""

    title: str
    boxes: Sequence[str] = ()  # Each takes a number.
    lines: Sequence[str] = ()  # Each takes words.
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Box:
    """All that goes into a print-and-play copy. List a thing once for each copy of it."""

    boards: Sequence[Board] = ()
    cards: Sequence[Card] = ()
    counters: Sequence[Piece] = ()  # Their places are ignored.
    counter_millimetres: float = 18
    sheets: Sequence[Sheet] = ()
    bring: str | None = None  # Completes "You also need ...". By default, any dice that are rolled, and a pencil.


def counter(name: str, icon: str, colour: str, ink: str = "#ffffff", badge: str = "") -> Piece:
    """A piece for a `Box`."""
    return Piece(id=name, at="", x=0, y=0, name=name, size=30, icon=icon, colour=colour, ink=ink, badge=badge)
