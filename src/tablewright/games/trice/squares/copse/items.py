"""The Gnomes' Caltrop Javelin, from [4]."""

from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.combat import kit
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.grid import COMPASS, OFF
from tablewright.games.trice.rules.hook_arguments import Attack, Mode, Moment, Step
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import Figure, Trice
from tablewright.games.trice.story import subject, the

_BARRED: Final = "barred way"


class Pronged(Effect):
    """T4.10. Its number is the last round of it."""

    key = "pronged"
    name = "Pronged"
    icon = "caltrops"
    note = "A javelin is wedged between it and the ground, and it cannot step toward where that came from."

    def price(self, step: Step) -> None:
        step.barred = step.barred or step.direction == step.figure.memo[_BARRED]

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.ROUND_END and trice.fight.round >= figure.effects[self.key]:
            del figure.effects[self.key]
            say(table, "T4.10", f"The Caltrop Javelin breaks up, and {the(figure)} is free of it.")


class Hinged(Trait):
    """T4.9 and T4.10."""

    note = (
        "Hurled at someone coming toward it, it adds half their steps as a damage die. If armour or shield stops it "
        "dead, it digs in and bars their way for a round or two, and then breaks."
    )

    def _side(self, attack: Attack) -> int:
        """The target's hexside that a Hurl comes through."""
        thrown = attack.mode is Mode.HURL and attack.distance > 0
        return grid.toward(attack.line[-1], attack.line[-2]) if thrown else OFF

    def _impetus(self, attack: Attack) -> int:
        turn = attack.target.turn
        return share(turn.steps(), 2) if self._side(attack) == turn.heading != OFF else 0

    def aim(self, attack: Attack) -> None:
        if self._impetus(attack):
            attack.caveats.append(f"the target's own speed adds a damage die of {self._impetus(attack)}")

    def damage_rolled(self, attack: Attack, table: Table) -> None:
        if impetus := self._impetus(attack):
            attack.damage_rolled.append(impetus)
            say(table, "T4.9", f"{subject(attack.target)} runs onto the point: one more damage die, of {impetus}.")

    def after(self, attack: Attack, table: Table) -> None:
        target, side = attack.target, self._side(attack)
        if side == OFF or attack.item is None or not 0 < attack.damage == sum([each.stopped for each in attack.layers]):
            return
        rounds = table.roll(2, "T4.10", "how long the javelin holds")
        kit.remove(attack.attacker.items, attack.item)
        target.effects[PRONGED.key], target.memo[_BARRED] = attack.trice.fight.round + rounds, side
        barred = f"{the(target)} cannot step {COMPASS[side]} for {count(rounds, 'round')}"
        say(table, "T4.10", f"The shaft swings down and its prongs bite the ground: {barred}.")


PRONGED: Final = Pronged()
CALTROP_JAVELIN: Final = Gear(
    "caltrop-javelin",
    "Caltrop Javelin",
    "harpoon-trident",
    "Hinged behind the head, with three prongs at the butt.",
    "Hafts DG -2T-2>3 JB hds HL RQ 7",
    colour="#c98f4a",
    wielded=[Hinged()],
)
