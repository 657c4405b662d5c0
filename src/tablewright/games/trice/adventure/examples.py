"""T0.22 to T0.24: the two figures with which the module explains its notation. No entry has them."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.races import ORC
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.hook_arguments import Act, Harm, Stat
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import Figure, Trice


class Ashen(Trait):
    """T0.23."""

    note = "Fatigue alone does not let an enemy drive the wearer back. Anyone but an Orc has −2 movement in it."

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return value - 2 if stat is Stat.MA and figure.race != ORC.key else value

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        if harm.injury and harm.by is not None:
            harm.victim.memo[f"injured by {harm.by.id} in round {trice.fight.round}"] = 1

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        if act is not Act.BE_PUSHED or other is None:
            return True
        return f"injured by {other.id} in round {trice.fight.round - 1}" in figure.memo


SACKCLOTH: Final = Gear(
    "sackcloth",
    "Sackcloth",
    "cape-armor",
    "Rough cloth, steeped in the ashes of sacked towns.",
    protection="PR 1 RT 2 BL D /3 DX- 1 MA- 0",
    traits=[Ashen()],
)
SNAP: Final = Gear("snap", "Snap", "fangs", "A wolf's jaws.", "DG -3T-1<5 HH", natural=True)

RAJE: Final = Creature(
    "raje",
    "Raje",
    "orc-head",
    "#7d4a2a",
    "An Orc archer with enchanted weapons.",
    r"ST 11, DX 12 (-1), IQ 7, MA 10, AT ~ +1 longbow (\ broadsword; ~ +2 dagger), AR sackcloth, EG 4",
    race=ORC,
    named=True,
)
WOLF: Final = Creature(
    "wolf",
    "Wolf",
    "wolf-howl",
    "#6d7078",
    "A lean grey hunter.",
    "ST 4 +d3, DX 10 +D /2, IQ 3 +d2, MA 12, AT snap, AR none, EG 3",
)
