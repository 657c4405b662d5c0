"""The flare lines of [23], which dazzle those who cross them and turn missiles aside."""

from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.combat import harm, rolls
from tablewright.games.trice.combat.strays import stray
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import COMPASS, OFF
from tablewright.games.trice.rules.hook_arguments import Attack, Moment, Step
from tablewright.games.trice.rules.traits import Effect, Terrain
from tablewright.games.trice.state import Figure, Trice
from tablewright.games.trice.story import subject, the


class Dazzled(Effect):
    """T23.1 and T23.2. Its number is the last round of it."""

    key = "dazzled"
    name = "Dazzled"
    icon = "blindfold"
    note = "It gives up first place in the bidding. If it is left to act last, it loses its action but recovers."

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.ROUND_END and trice.fight.round >= figure.effects[self.key]:
            del figure.effects[self.key]


DAZZLED: Final = Dazzled()


class Flare(Terrain):
    """T23.1 to T23.3."""

    key = "flare-line"
    name = "Flare line"
    icon = "electric"
    colour = "#f0e08a"
    glyph = "*"
    steady = True
    note = "Half the time it dazzles whoever enters, even a flyer, for up to 3 rounds, or throws a missile off course."

    def price(self, step: Step) -> None:
        if step.to in self.places(step.trice):
            step.risk("each flare hex may dazzle", 8)

    def stepped(self, step: Step, table: Table) -> None:
        trice, figure = step.trice, step.figure
        if step.to in self.places(trice) and not figure.down and rolls.chance(table, 4, "T23.1", "a flare"):
            rounds = table.roll(3, "T23.1", "how long the dazzle lasts")
            figure.effects[DAZZLED.key] = max(figure.effects.get(DAZZLED.key, 0), trice.fight.round + rounds - 1)
            say(table, "T23.1", f"The grass flares, and {the(figure)} is dazzled for {count(rounds, 'round')}.")

    def ranked(self, trice: Trice, table: Table, order: list[Figure]) -> None:
        if not order or DAZZLED.key not in order[0].effects:
            return
        if len(order) == 1:
            harm.lose_action(order[0])
            del order[0].effects[DAZZLED.key]
            say(table, "T23.2", f"{subject(order[0])} spends the round blinking, and can see again.")
        else:
            clear = next((at for at, figure in enumerate(order) if DAZZLED.key not in figure.effects), 1)
            order.insert(0, order.pop(clear))

    def _first_flare(self, attack: Attack) -> int:
        places = self.places(attack.trice)
        return next((place for place in attack.line[1:] if place in places), OFF) if attack.missile() else OFF

    def aim(self, attack: Attack) -> None:
        if self._first_flare(attack) != OFF:
            attack.caveats.append("half the time a flare will throw it off course")

    def launch(self, attack: Attack, table: Table) -> None:
        flare = self._first_flare(attack)
        if flare != OFF and rolls.chance(table, 4, "T23.3", "whether the missile veers"):
            way = table.roll(6, "T23.3", "which way it veers") - 1
            say(table, "T23.3", f"The shot by {the(attack.attacker)} veers {COMPASS[way]} at {grid.name(flare)}.")
            stray(attack, table, attack.line[: attack.line.index(flare) + 1], grid.radial(flare, way))


FLARE: Final = Flare()
