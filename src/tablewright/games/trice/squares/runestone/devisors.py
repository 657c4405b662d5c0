"""The Devisors of [23], and their dowsing."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.races import GOBLIN
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.declarations import Creature
from tablewright.games.trice.rules.grid import PLACES
from tablewright.games.trice.rules.hook_arguments import Goal
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.squares.runestone.flares import FLARE
from tablewright.games.trice.squares.runestone.items import AVAUNT_WAND, DOWSING_STICK
from tablewright.games.trice.state import Figure, Mark, Plan, Trice
from tablewright.games.trice.story import subject, the

WAND_MADE: Final = "avaunt wand made"
_DOWSING_ROUNDS: Final = 4


def _dowsing(trice: Trice, figure: Figure) -> bool:
    """T23.6 and TR36."""
    early = trice.fight.round <= _DOWSING_ROUNDS and WAND_MADE not in trice.memo
    return early and bool(FLARE.places(trice)) and kit.holding(figure, DOWSING_STICK) is not None


class Dowse(Deed):
    """T23.6 to T23.8."""

    key = "dowse"
    name = "Dowse"
    rule = "T23.6"
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        near = any(place in FLARE.places(trice) for place in [figure.place, *grid.around(figure.place)])
        return [Plan(self.key)] if near and _dowsing(trice, figure) else []

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 3.4  # More than a shot, and less than drawing a blade on someone who has come close.

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        stick, rolled = kit.holding(figure, DOWSING_STICK), table.roll(6, "T23.6", f"{figure.name}'s dowsing")
        assert stick is not None
        if rolled == 1:
            stick.kind = AVAUNT_WAND.key
            trice.memo[WAND_MADE] = trice.fight.memo[WAND_MADE] = 1
            say(table, "T23.8", f"The crystal catches the light and holds it: {the(figure)} has made an Avaunt Wand.")
        elif rolled > (4 if trice.fight.mark is Mark.FAIRIES else 5):
            kit.remove(figure.items, stick)
            say(table, "T23.7", f"The stick explodes in the hand of {the(figure)}.")
            blast, near = rolls.die(table, "T23.7", "the blast"), grid.within(figure.place, 1)
            for victim in [other for other in trice.figures if other.active() and other.place in near]:
                harm.wound(trice, table, victim, "T23.7", blast)
        else:
            say(table, "T23.6", f"{subject(figure)} dangles its stick over a gleam, to no effect.")


DOWSE: Final = Dowse()


class Experimenting(Trait):
    note = "For four rounds it dowses beside a flare line. That may make an Avaunt Wand, or blow up all beside it."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [DOWSE]

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        if not _dowsing(trice, figure):
            return None
        flares = FLARE.places(trice)
        banks = [at for at in range(PLACES) if at not in flares and any(to in flares for to in grid.around(at))]
        return Goal(banks, most_mp=share(figure.turn.allowance, 2))


DEVISOR: Final = Creature(
    "goblin-devisor",
    "Goblin Devisor",
    "steampunk-goggles",
    "#4f7f8f",
    "A tinkerer in goggles, peering into the grass.",
    r"ST 7 +D /3, DX 12 +d3 (-1), IQ 9 +D /2, MA 10, "
    r"AT sling; dowsing-stick (\ rapier; dagger; slitted-goggles), AR cloth, EG 3",
    race=GOBLIN,
    traits=[Experimenting()],
)
