"""A scene with no board: who sits where, and what a row of cards shows. Every renderer of cards goes by this."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tablewright.engine.cards.table import GREEN
from tablewright.engine.scene import Card, Cards, Panel, Scene


@dataclass(frozen=True)
class Place:
    """A seat's panel, and the cards that lie there."""

    panel: Panel
    rows: Sequence[Cards]


@dataclass(frozen=True)
class Felt:
    rivals: Sequence[Place]  # From the seat after the viewer's.
    middle: Sequence[Cards]
    figures: Sequence[Panel]  # Those that are no seat's.
    own: Place | None
    hands: Sequence[Cards]


def has_board(scene: Scene) -> bool:
    return bool(scene.backdrop or scene.spaces or scene.overlay or scene.pieces)


def lay_out(rows: Sequence[Cards], panels: Sequence[Panel]) -> Felt:
    """A row whose seat has no panel lies in the middle. If no panel has a seat, each is taken for a player's."""
    hands = [row for row in rows if row.kind == "hand"]
    lying = [replace(row, kind="spread") if row.kind == "stack" else row for row in rows if row.kind != "hand"]
    seated = {panel.seat: panel for panel in reversed(panels) if panel.seat is not None}
    if not seated:
        return Felt([Place(panel, ()) for panel in panels], lying, (), None, hands)
    viewer = next((seat for seat in seated for row in hands if row.seat == seat), -1)
    order = sorted(seated, key=lambda seat: (seat <= viewer, seat))
    places = [Place(seated[seat], [row for row in lying if row.seat == seat]) for seat in order]
    own = places.pop() if viewer in seated else None
    figures = [panel for panel in panels if panel.seat is None or seated[panel.seat] is not panel]
    return Felt(places, [row for row in lying if row.seat not in seated], figures, own, hands)


def cloth(scene: Scene) -> str:
    """The table's colour. The default one suits the edge of a board, and is dull for a whole table."""
    return GREEN if not has_board(scene) and scene.colour == Scene(status="").colour else scene.colour


def is_all_key(panel: Panel) -> bool:
    """Whether all that it says is always in view."""
    chips = all(chip.key and chip.held for chip in panel.chips)
    return chips and all(stat.key for stat in panel.stats) and not (panel.subtitle or panel.text)


def whose(row: Cards, names: Mapping[int | None, str]) -> str:
    """Its title where it does not lie with its seat."""
    owned = row.seat is not None and row.seat in names and row.kind != "hand"
    return f"{names[row.seat]}: {row.title}" if owned else row.title


def size(row: Cards) -> int:
    return sum(card.copies for card in row.cards)


def on_show(row: Cards) -> list[Card]:
    """Of a pile, only its top, which stands for all of it. A card that is face down keeps nothing of its face."""
    cards = [_back(card) if card.face_down else card for card in row.cards]
    return [replace(cards[-1], copies=size(row))] if row.kind == "pile" and cards else cards


def contents(row: Cards) -> str:
    """What anyone may learn by looking through it."""
    held = Counter[str]()
    for card in row.cards:
        held["face down" if card.face_down else card.name] += card.copies
    return ", ".join(f"{copies} {name}" for name, copies in held.items())


def initials(card: Card) -> str:
    """What stands for the picture of a card that has none."""
    if 0 < len(card.corner) <= 3:
        return card.corner
    words = card.name.split()
    if len(card.name) <= 3 or not words:
        return card.name
    if len(words) == 1:
        return words[0][:2]
    return words[0][0] + (words[-1] if len(words[-1]) <= 2 else words[-1][0].upper())


def _back(card: Card) -> Card:
    return Card(id=card.id, name="", colour=card.colour, face_down=True, copies=card.copies, choices=card.choices)
