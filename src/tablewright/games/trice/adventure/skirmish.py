"""S1 to S3: one fight on its own, for practice or for measuring."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.progress import foes_left
from tablewright.games.trice.adventure.summoning import summon
from tablewright.games.trice.combat.scores import hostiles, with_party
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import CREATURES
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.state import FINALE, Mark, Side, Trice

_OUR_LINE: Final = grid.at(8, 11)
_THEIR_LINE: Final = grid.at(8, 3)
_BROKE_THROUGH: Final = "raiders broke through"


class OpenGround(Entry):
    """S2. Everyone named takes the side that it is given."""

    text = "Two bands face each other across a bare field."
    aim_in_short = "Beat them all"

    def progress(self, trice: Trice) -> str:
        return foes_left(trice)

    def starts(self, trice: Trice) -> list[int]:
        return grid.by_nearness(_OUR_LINE)[:19] if trice.pitched() else super().starts(trice)

    def set_up(self, trice: Trice, table: Table) -> None:
        sides = ((trice.settings.allies, Side.FRIEND, _OUR_LINE), (trice.settings.foes, Side.RAIDER, _THEIR_LINE))
        for kinds, side, place in sides:
            for kind in kinds:
                for figure in summon(trice, table, CREATURES[kind], [place]):
                    figure.side = side


OPEN_GROUND: Final = OpenGround()


def choose_ground(trice: Trice) -> None:
    """S1: a marked entry is fought as if the raiders held its square."""
    number = trice.settings.skirmish
    trice.square = number % 10 or 5
    if number > FINALE:
        trice.marks[trice.square] = Mark.RAIDERS


def note_breakthrough(trice: Trice) -> None:
    """S3: once the outcome is read, whether raiders got off the map and so took a square that was unmarked."""
    away = any(figure.side is Side.RAIDER and figure.fled is not None for figure in trice.figures)
    if away and 0 < trice.settings.skirmish < FINALE and trice.mark(trice.square) is Mark.RAIDERS:
        trice.fight.memo[_BROKE_THROUGH] = 1


def ending(trice: Trice) -> str:
    """S3."""
    ours = trice.heroes() or [figure for figure in trice.figures if with_party(figure)]
    if all(figure.down for figure in ours) or _BROKE_THROUGH in trice.fight.memo:
        return "skirmish-lost"
    return "skirmish-broken-off" if trice.fight.fled or (not trice.heroes() and hostiles(trice)) else "skirmish-won"
