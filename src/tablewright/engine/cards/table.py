"""A whole card table from lists of cards. It says what lies where, and leaves the arranging to each screen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Protocol
from zlib import crc32

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.text import slug
from tablewright.engine.errors import RulesError
from tablewright.engine.scene import Card, Cards, CardsKind, Chip, Panel, Scene, Stat

Some = int | Sequence[object]
"""So many cards face down, or a list of cards in which None is one face down."""

GREEN = "#17452f"

_SEAT_COLOURS = ("#e8875f", "#6fb1f0", "#e9c75a", "#b99af0", "#66cfa8", "#f08fb6", "#b5cf62", "#c9b8a0")
_COLOURS = {  # Numbers take them in this order, from low to high.
    "grey": "#4a5a78",
    "blue": "#2f6db5",
    "teal": "#1f7e6c",
    "green": "#4f7a28",
    "yellow": "#9a7410",
    "red": "#b5452f",
    "pink": "#a8396f",
    "purple": "#6b4fa8",
}
_BACK = "#7c2a35"
_LONG_ROW = 4  # In a longer row, equal cards that lie together are stacked.


class Viewer(Protocol):
    """A `View`, which cannot be imported here since a `Game` needs this module for its default scene."""

    @property
    def state(self) -> Any: ...
    @property
    def seat(self) -> int | None: ...
    @property
    def names(self) -> Sequence[str]: ...
    @property
    def ask(self) -> Ask | None: ...
    @property
    def result(self) -> object: ...


@dataclass(frozen=True, slots=True)
class Face:
    """How one kind of card looks. Whatever is left out is made from the card's id."""

    icon: str = ""
    colour: str = ""
    text: str = ""
    corner: str = ""
    name: str = ""


def card_table(
    view: Viewer,
    faces: Mapping[Any, Face] | None = None,
    *,
    status: str = "",
    hands: Sequence[Some] | None = None,
    hand_sizes: Sequence[int] | None = None,
    piles: Mapping[str, Some] | None = None,
    middle: Mapping[str, Some] | None = None,
    in_front: Mapping[str, Sequence[Some]] | None = None,
    stats: Mapping[str, int | str | Sequence[int | str]] | None = None,
    notes: Sequence[str] | None = None,
    active: int | None = None,
    plays: Sequence[object] | None = None,
    targets: Sequence[object] = (),
    colour: str = GREEN,
) -> Scene:
    """docs/programmers/reference.md describes the arguments."""
    shared = {name: value for name, value in (stats or {}).items() if isinstance(value, (int, float, str))}
    each = {name: value for name, value in (stats or {}).items() if not isinstance(value, (int, float, str))}
    _check_lengths(view, {"hands": hands, "hand_sizes": hand_sizes, "notes": notes, **each, **(in_front or {})})
    looks = {choice_id(card): face for card, face in (faces or {}).items()}
    seats = range(len(view.names))

    rows = [_row(f"pile:{title}", title, "pile", cards, looks) for title, cards in (piles or {}).items()]
    rows += [_row(f"middle:{title}", title, "spread", cards, looks) for title, cards in (middle or {}).items()]
    for seat in seats:
        if hands is not None or hand_sizes is not None:
            rows.append(_hand(view, seat, hands[seat] if hands else (), hand_sizes[seat] if hand_sizes else 0, looks))
        for title, lists in (in_front or {}).items():
            rows.append(_row(f"seat{seat}:{title}", title, "spread", lists[seat], looks, seat))
    rows.sort(key=lambda row: row.kind == "hand")
    if plays is None:
        plays = view.ask.choices if view.ask else ()

    panels = [
        Panel(
            id=f"seat{seat}",
            title=view.names[seat],
            colour=_SEAT_COLOURS[seat % len(_SEAT_COLOURS)],
            active=seat == active and view.result is None,
            stats=[Stat(name, values[seat], key=True) for name, values in each.items()],
            chips=[Chip(notes[seat], key=True)] if notes and notes[seat] else [],
            seat=seat,
            choices=[choice for choice in targets if _names_seat(choice, seat)],
        )
        for seat in seats
    ]
    if shared:
        panels.append(Panel(id="table", title="Table", stats=[Stat(*stat, key=True) for stat in shared.items()]))
    return Scene(status=status, colour=colour, panels=panels, cards=_with_choices(rows, plays))


def plain_name(key: str) -> str:
    words = key.replace("_", " ").replace(":", " ")
    words = words[:1] + words[1:].replace("-", " ")  # A minus sign stays.
    return words[:1].upper() + words[1:]


def _check_lengths(view: Viewer, lists: Mapping[str, Sequence[object] | None]) -> None:
    for name, values in lists.items():
        if values is not None and len(values) != len(view.names):
            raise RulesError(
                f"card_table needs an item for each of the {len(view.names)} seats in '{name}', not {len(values)}."
            )


def _hand(view: Viewer, seat: int, known: Some, size: int, looks: Mapping[str, Face]) -> Cards:
    cards = max(known, size) if isinstance(known, int) else [*known, *[None] * (size - len(known))]
    if seat == view.seat:
        return _row("hand", "Your hand", "hand", cards, looks, seat)
    return _row(f"hand{seat}", "Hand", "rival", cards, looks, seat)


def _row(
    row: str, title: str, kind: CardsKind, cards: Some, looks: Mapping[str, Face], seat: int | None = None
) -> Cards:
    runs: list[tuple[str | None, int]] = []
    if isinstance(cards, int):
        runs = [(None, cards)] if cards > 0 else []
    elif isinstance(cards, str):
        raise RulesError(f"card_table needs a list of cards for '{title}', not one card. Write [{cards!r}].")
    else:
        for key, run in groupby(None if card is None else choice_id(card) for card in cards):
            size = len(list(run))
            runs += [(key, size)] if key is None or len(cards) > _LONG_ROW else [(key, 1)] * size
    made, before = [], Counter[str | None]()
    for key, copies in runs:
        made.append(_card(key, before[key], copies, looks))
        before[key] += 1
    return Cards(id=row, title=title, cards=made, kind=kind, seat=seat)


def _card(key: str | None, number: int, copies: int, looks: Mapping[str, Face]) -> Card:
    """A face-up card starts with its own id as its one choice, for `_with_choices` to go by."""
    if key is None:
        return Card(id=f"#back{number}", name="", colour=_BACK, face_down=True, copies=copies)
    face = looks.get(key, Face())
    return Card(
        id=f"{key}#{number}",
        name=face.name or plain_name(key),
        text=face.text,
        icon=face.icon,
        colour=face.colour or _colour_of(key),
        corner=face.corner,
        copies=copies,
        choices=[key],
    )


def _colour_of(key: str) -> str:
    """Cards whose ids differ only in a number are a suit, and share a colour."""
    suit = [word for word in plain_name(key).lower().split() if not word.isdecimal()]
    place = crc32(" ".join(suit).encode()) if suit else int(key[-3:]) // 2 if key.isdecimal() else 0
    named = [_COLOURS[word] for word in suit if word in _COLOURS]
    return named[0] if named else list(_COLOURS.values())[place % len(_COLOURS)]


def _with_choices(rows: Sequence[Cards], plays: Sequence[object]) -> list[Cards]:
    """Where several rows show the cards that are asked for, one that has them all is enough: the hand, if it does."""
    offers = {row.id: [_answers(row, card, plays) for card in row.cards] for row in rows}
    reach = {row: {choice_id(choice) for choices in cards for choice in choices} for row, cards in offers.items()}
    everything = set[str]().union(*reach.values())
    nearest = sorted(rows, key=lambda row: (row.kind != "hand", row.seat is not None))
    lit = [row.id for row in nearest if reach[row.id] == everything][:1] or list(offers)
    return [
        replace(
            row,
            cards=[
                replace(card, choices=choices if row.id in lit else ())
                for card, choices in zip(row.cards, offers[row.id], strict=True)
            ],
        )
        for row in rows
    ]


def _answers(row: Cards, card: Card, plays: Sequence[object]) -> list[object]:
    """A pile answers to its title, from its top card. Any other card answers to its id."""
    if row.kind == "pile":
        names: Sequence[object] = [slug(row.title)] if card is row.cards[-1] else []
    else:
        names = card.choices
    return [choice for choice in plays if any(name in names for name in _named_by(choice))]


def _named_by(choice: object) -> list[str]:
    """A number that comes later in a tuple is taken for a seat or an amount, and not for a card."""
    parts = choice if isinstance(choice, tuple) else (choice,)
    return [choice_id(part) for at, part in enumerate(parts) if at == 0 or type(part) is not int]


def _names_seat(choice: object, seat: int) -> bool:
    last = choice[-1] if isinstance(choice, tuple) and choice else choice
    return type(last) is int and last == seat
