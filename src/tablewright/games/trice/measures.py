"""What the lab's reports follow: the party, its hold on the ring, and the gear that it has carried."""

from enum import Enum
from typing import Any, Final

from tablewright.engine import Ask, Measures
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.rules.questions import AT, FACE, WAIT
from tablewright.games.trice.state import Mark, Trice

# By the first part of a choice's id. The rest are named well enough by their labels.
_KINDS: Final = {
    AT: "Attack or help someone",
    FACE: "Choose a facing",
    WAIT: "Wait",
    "hurl": "Hurl a weapon",
    **dict.fromkeys(("draw", "drop", "pick-up", "stow"), "Handle gear in a fight"),
    **dict.fromkeys(("left", "right", "top", "bottom"), "Travel on"),
}


def _party(trice: Trice, seat: int) -> str:
    return ", ".join([figure.name for figure in trice.figures if figure.hero])


def _squares_ahead(trice: Trice) -> list[int]:
    marks = list(trice.marks.values())
    return [marks.count(Mark.FAIRIES) - marks.count(Mark.RAIDERS)] * trice.settings.seats


def _gear(trice: Trice, seat: int) -> list[str]:
    return [item.kind for hero in trice.heroes() if hero.seat == seat for item in hero.items]


def _kind(trice: Trice, ask: Ask, choice: Any) -> str | None:
    first = choice[0] if isinstance(choice, tuple) else choice
    return _KINDS.get(first.value if isinstance(first, Enum) else first)


MEASURES: Final = Measures[Trice](
    role=_party,
    role_word="party",
    standing=_squares_ahead,
    standing_word="lead in squares",
    things={key: gear.name for key, gear in CATALOGUE.gear.items() if gear.loot},
    holds=_gear,
    kind=_kind,
)
