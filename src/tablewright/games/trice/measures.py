"""What the lab's reports follow: the party, its hold on the ring, and the gear that it has carried."""

from typing import Final

from tablewright.engine import Measures
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.state import Mark, Trice


def _party(trice: Trice, seat: int) -> str:
    return ", ".join([figure.name for figure in trice.figures if figure.hero])


def _squares_ahead(trice: Trice) -> list[int]:
    marks = list(trice.marks.values())
    return [marks.count(Mark.FAIRIES) - marks.count(Mark.RAIDERS)] * trice.settings.seats


def _gear(trice: Trice, seat: int) -> list[str]:
    return [item.kind for hero in trice.heroes() if hero.seat == seat for item in hero.items]


MEASURES: Final = Measures[Trice](
    role=_party,
    role_word="party",
    standing=_squares_ahead,
    standing_word="lead in squares",
    things={key: gear.name for key, gear in CATALOGUE.gear.items() if gear.loot},
    holds=_gear,
)
