"""T20.10 and T20.11: the Boding Draughts, Silenus's parting gift."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure import ring
from tablewright.games.trice.adventure.encounter import narrate
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.rules.actions import Errand
from tablewright.games.trice.rules.catalogue import SQUARES
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.rules.questions import Offer, agree, decide
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import Figure, Trice


class Bode(Errand):
    """T20.10 and T20.11."""

    key = "set-out-the-boding-draughts"
    name = "Set out the Boding Draughts"

    def detail(self, trice: Trice, hero: Figure) -> str:
        return "May show what waits in one direction; the box may break"

    def perform(self, trice: Trice, table: Table, hero: Figure) -> None:
        trice.fight.memo[self.key] = 1
        yes, no = "Give up resting: 4 chances in 6", "Keep time to rest: 2 chances in 6"
        patient = not trice.rested and agree(
            table, hero.seat, "T20.10", "Spend the party's rest on the game?", yes, no, False
        )
        trice.rested = trice.rested or patient
        face = table.roll(6, "T20.10", "the Boding Draughts")
        if face < (5 if patient else 3):
            self._foretell(trice, table, hero)
        else:
            narrate(trice, table, "T20.10", "The pieces tell you nothing.", f"The die showed {face}.")
        if not rolls.save(trice, table, hero, face, hero.iq, "T20.11", "pack the box away whole").passed:
            hero.items = [item for item in hero.items if item is not kit.carrying(hero, BODING_DRAUGHTS)]
            narrate(trice, table, "T20.11", "The box falls to pieces.")

    def _foretell(self, trice: Trice, table: Table, hero: Figure) -> None:
        near = [square for edge in Edge if (square := ring.beyond(trice.square, edge)) != ring.OUTSIDE]
        offers = [Offer(square, SQUARES[square].name, f"Square {square}", square=square) for square in near]
        square = decide(table, hero.seat, "T20.10", "The pieces begin to move. Which way do you look?", offers)
        entry = ring.entry_at(trice, square)
        seen = f"{entry.foretold} {entry.aim_of_play}".strip()
        narrate(trice, table, "T20.10", f"The board shows {SQUARES[square].name}. {seen}")


class Boding(Trait):
    def errands(self, trice: Trice, figure: Figure) -> Sequence[Errand]:
        visits = len([entry for entry in trice.trail if entry % 10 == trice.square])
        return (
            [BODE]
            if visits > 1 and trice.fight.over and not trice.fight.fled and BODE.key not in trice.fight.memo
            else []
        )


BODE: Final = Bode()
BODING_DRAUGHTS: Final = Gear(
    "boding-draughts",
    "Boding Draughts",
    "empty-chessboard",
    "A board game that foretells. After a fight in a place you have been before, it may show what lies one way ahead.",
    colour="#d9b45a",
    carried=[Boding()],
)
