"""The scene and the prompt of a game that declares none. They read the view's fields by their shapes and names."""

import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import Any

from tablewright.engine.cards.table import Some, Viewer, card_table, plain_name
from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.data import fields_of, is_named_tuple
from tablewright.engine.scene import Scene

_PILES = {"deck", "pile", "stock", "discard"}
_CARDS = {"card", "hand", "market", "played", "prize", "trick", "trump"}
_COUNTS = {"size", "count", "left"}
_HANDS = ("hands", "hand", "known")
_HAND_SIZES = ("hand_sizes", "hand_size", "sizes")
_ACTIVE = ("active", "seat", "to_move")
_PROGRESS = ("round", "turn", "phase")
_LONGEST = 60  # Characters of a value that is shown as words.


def default_prompt(view: Viewer, ask: Ask) -> str:
    return "Make your choice."


def default_scene(view: Viewer) -> Scene:
    seats = len(view.names)
    fields = dict(_fields("", view.state, seats))
    progress = [f"{plain_name(name)} {_words(fields.pop(name))}" for name in _PROGRESS if name in fields]
    active = next((fields.pop(name) for name in _ACTIVE if _is_seat(fields.get(name), seats)), None)
    hands = _take_hands(fields, view)
    sizes = _take_hand_sizes(fields, seats) if hands else None

    piles: dict[str, Some] = {}
    middle: dict[str, Some] = {}
    in_front: dict[str, Sequence[Some]] = {}
    stats: dict[str, int | str | Sequence[int | str]] = {}
    for name, value in fields.items():
        title = "Score" if name == "scores" else plain_name(name)
        is_pile, is_cards = _is_called(name, _PILES), _is_called(name, _CARDS) and not _is_called(name, _COUNTS)
        if _is_each_seats(value, seats) and all(map(_is_cards, value)):
            in_front[title] = [list(cards) for cards in value]
        elif _is_each_seats(value, seats) and (isinstance(value, _EachSeat) or not (is_pile or is_cards)):
            if is_cards and all(card is None or _is_card(card) for card in value):
                in_front[title] = [[] if card is None else [card] for card in value]
            else:
                stats[title] = [_figure(each) for each in value]
        elif is_pile and (type(value) is int or _is_cards(value)):
            piles[title] = value
        elif _is_cards(value) and (is_cards or not any(type(each) is int for each in value)):
            middle[title] = list(value)
        elif is_cards and not name.endswith("s") and (value is None or _is_card(value)):
            middle[title] = [value] if value else []
        else:
            stats[title] = _figure(value)
    return card_table(
        view,
        status=", ".join(progress) or ("Game over" if view.result else "In play"),
        hands=hands,
        hand_sizes=sizes,
        piles=piles,
        middle=middle,
        in_front=in_front,
        stats=stats,
        active=active,
    )


class _EachSeat(list[Any]):
    """A list that is sure to have an item for each seat, and is not just that long by chance."""


def _fields(name: str, value: Any, seats: int) -> Iterator[tuple[str, Any]]:
    """Records inside records are flattened, and a record for each seat becomes a list for each of its fields."""
    if isinstance(value, Mapping) and list(value) == list(range(seats)):
        value = _EachSeat(value.values())
    if (parts := _parts(value)) is not None:
        for inner, part in parts.items():
            yield from _fields(f"{name}_{inner}".lstrip("_"), part, seats)
    elif _is_list(value) and len(value) == seats and (records := _records(value)):
        for inner in records[0]:
            yield inner, _EachSeat(_listed(record[inner]) for record in records)
    else:
        yield name or "state", _listed(value)


def _parts(value: Any) -> dict[str, Any] | None:
    if isinstance(value, Mapping):
        return {choice_id(key): part for key, part in value.items()}
    return dict(fields_of(value)) if dataclasses.is_dataclass(value) or is_named_tuple(type(value)) else None


def _records(values: Sequence[Any]) -> list[dict[str, Any]]:
    """Their fields, if all have the same."""
    records = [_parts(value) or {} for value in values]
    return records if records[0] and all(record.keys() == records[0].keys() for record in records) else []


def _listed(value: Any) -> Any:
    return sorted(value, key=choice_id) if isinstance(value, (set, frozenset)) else value


def _take_hands(fields: dict[str, Any], view: Viewer) -> list[Some] | None:
    seats = len(view.names)
    for name in _HANDS:
        value: Any = fields.get(name)
        if _is_each_seats(value, seats) and all(map(_is_cards, value)):
            return [_in_order(cards) for cards in fields.pop(name)]
        if name == "hand" and _is_cards(value):
            del fields[name]
            return [_in_order(value) if seat == view.seat else [] for seat in range(seats)]
    return None


def _in_order(hand: Sequence[object]) -> Sequence[object]:
    """A `Hand` keeps "red-10" before "red-2". One with cards face down has an order that means something."""
    if None in hand:
        return hand
    return sorted(hand, key=lambda card: re.sub(r"\d+", lambda number: number[0].zfill(9), choice_id(card)))


def _take_hand_sizes(fields: dict[str, Any], seats: int) -> list[int] | None:
    for name in _HAND_SIZES:
        value: Any = fields.get(name)
        sizes = [value] * seats if type(value) is int else value
        if _is_each_seats(sizes, seats) and all(type(size) is int for size in sizes):
            del fields[name]
            return list(sizes)
    return None


def _is_called(name: str, words: set[str]) -> bool:
    return any(word.removesuffix("s") in words for word in name.split("_"))


def _is_list(value: object) -> bool:
    return isinstance(value, (list, tuple)) and not is_named_tuple(type(value))


def _is_each_seats(value: Any, seats: int) -> bool:
    """A list of names is a row of cards, even at the moment when there are as many as there are seats."""
    if not _is_list(value) or len(value) != seats:
        return False
    return isinstance(value, _EachSeat) or not all(isinstance(each, (str, Enum)) for each in value)


def _is_seat(value: object, seats: int) -> bool:
    return type(value) is int and 0 <= value < seats


def _is_card(value: object) -> bool:
    return type(value) is int or (isinstance(value, (str, Enum)) and value != "")


def _is_cards(value: Any) -> bool:
    return _is_list(value) and all(each is None or _is_card(each) for each in value)


def _figure(value: Any) -> int | str:
    if type(value) is int:
        return value
    words = _words(value)
    return words if len(words) <= _LONGEST else words[: _LONGEST - 3] + "..."


def _words(value: Any) -> str:
    if (parts := _parts(value)) is not None:
        return " ".join(f"{name} {_words(part)}" for name, part in parts.items())
    if isinstance(value, (list, tuple, set, frozenset)):
        between = "; " if any(_is_list(each) or _parts(each) for each in value) else ", "
        return between.join(map(_words, _listed(value))) or "-"
    if isinstance(value, float):
        return f"{value:.4g}"
    return "-" if value is None or value == "" else choice_id(value)
