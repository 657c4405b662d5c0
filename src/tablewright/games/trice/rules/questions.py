"""Every question, by the `about` that it carries. Prompts, the scene and the bot tell them apart by its type."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from tablewright.engine import Table
from tablewright.games.trice.state import Plan

GO: Final = "go"
BACK: Final = "back"
LEAVE: Final = "leave"
PUSH: Final = "push"
FIRST: Final = "first"
STAY: Final = "stay"
STAND: Final = "stand"
TAKE_OFF: Final = "take-off"
LAND: Final = "land"
FACE: Final = "face"
ONWARD: Final = "onward"
AT: Final = "at"
WAIT: Final = "wait"
DROP: Final = "drop"
FORM_UP: Final = "form-up"


class Route(NamedTuple):
    """A whole move so far, as it would stand on reaching `place` if no risk came true."""

    place: int
    facing: int
    spent: int  # Mp
    path: tuple[int, ...]  # From where the move began.
    forward: bool  # By Front steps only.
    halted: bool
    risks: tuple[str, ...]  # What could go wrong on the way, in plain words.
    worry: int  # The same in tenths of a movement point, for choosing between routes.


class Placing(NamedTuple):
    """TR8: FORM_UP (everyone left takes the nearest hex), or (GO, place)."""

    figure: int


class Moving(NamedTuple):
    """B15: STAY, (GO, place), (BACK, place), (LEAVE, edge), (PUSH, figure), (FIRST, figure), STAND, TAKE_OFF, LAND."""

    figure: int
    routes: dict[int, Route]  # For its own hex and each GO.
    backs: dict[int, Route]  # For each BACK.
    exits: dict[str, Route]  # For each LEAVE: the way to the hex from which it steps off.


class Facing(NamedTuple):
    """B17: (FACE, direction), or ONWARD to take more steps first."""

    figure: int
    free: bool  # Any facing is sure, as on standing up.


class Declaring(NamedTuple):
    """B22: (AT, figure) for all plans with that target, (deed, item) or deed for the rest, (DROP, item), WAIT."""

    figure: int
    plans: tuple[Plan, ...]


class Bidding(NamedTuple):
    """B22: (deed, item, dice), for one of these plans. They share a target."""

    figure: int
    plans: tuple[Plan, ...]


class Offer(NamedTuple):
    """One answer to a `Question`. `figure`, `place` and `square` are what could be clicked to give it."""

    choice: Any
    label: str
    detail: str = ""
    group: str = ""
    figure: int = -1
    place: int = -1
    square: int = -1
    confirm: str = ""  # See `Label`.


class Question(NamedTuple):
    """Any other question. It brings its own words, and the answer that the sensible bot gives."""

    prompt: str
    offers: tuple[Offer, ...]
    suggested: Any


def decide(table: Table, seat: int, rule: str, prompt: str, offers: Sequence[Offer], suggested: Any = None) -> Any:
    """Ask a `Question`, and give the choice made. The first offer is suggested unless another is."""
    about = Question(prompt, tuple(offers), offers[0].choice if suggested is None else suggested)
    return table.ask(seat, rule, [offer.choice for offer in offers], about)


def agree(table: Table, seat: int, rule: str, prompt: str, yes: str, no: str, suggested: bool) -> bool:
    """Ask for yes or no. In each label, what follows ": " is its detail."""
    answers = ((True, yes.partition(": ")), (False, no.partition(": ")))
    offers = [Offer(choice, words[0], words[2][:1].upper() + words[2][1:]) for choice, words in answers]
    return bool(decide(table, seat, rule, prompt, offers, suggested))
