"""The flowerstands of [5], whole and trampled."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.combat.scores import is_thing
from tablewright.games.trice.rules.hook_arguments import Attack, Step
from tablewright.games.trice.rules.traits import Terrain
from tablewright.games.trice.state import Figure, Plan, Trice

FAY_KEY: Final = "fay-princeling"  # Here, because the Fay's own rules import the flowers.


class Flowers(Terrain):
    """T5.3 to T5.5."""

    key = "flowerstand"
    name = "Flowerstand"
    icon = "flowers"
    colour = "#c9679c"
    glyph = "*"
    steady = True
    note = "Tall blooms: 1 more movement point to enter, which tramples them, and −1 to a missile passing through."

    def _crushes(self, trice: Trice, figure: Figure, place: int) -> bool:
        return place in self.places(trice) and not figure.flying and figure.kind != FAY_KEY

    def _tread(self, trice: Trice, figure: Figure) -> None:
        if self._crushes(trice, figure, figure.place):
            self.clear(trice, [figure.place])
            TRAMPLED.lay(trice, [figure.place])

    def price(self, step: Step) -> None:
        if self._crushes(step.trice, step.figure, step.to):
            step.cost += 1
            step.risk("tramples flowers", 8 if step.figure.hero else 0)

    def keeps_off(self, trice: Trice, place: int) -> bool:
        return place in self.places(trice)

    def stepped(self, step: Step, table: Table) -> None:
        self._tread(step.trice, step.figure)

    def pushed(self, trice: Trice, table: Table, figure: Figure, by: Figure) -> None:
        self._tread(trice, figure)

    def acted(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        """Going into HtH, or out of it, may have put anyone in another hex."""
        for other in trice.figures:
            if other.active() and not is_thing(other):
                self._tread(trice, other)

    def aim(self, attack: Attack) -> None:
        if attack.missile():
            blooms = self.places(attack.trice)
            attack.add("flowers in the way", -len([place for place in attack.line[1:-1] if place in blooms]))


class Trampled(Terrain):
    key = "trampled-flowers"
    name = "Trampled flowers"
    icon = "footsteps"
    colour = "#77683f"
    glyph = ","
    note = "Clear ground now. The fairies will not be pleased."


FLOWERS: Final = Flowers()
TRAMPLED: Final = Trampled()
