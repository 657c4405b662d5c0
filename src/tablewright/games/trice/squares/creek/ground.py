"""T8.2 to T8.4 and T8.15 to T8.18: the creek, the ditches and the hail of square 8."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.combat import harm, rolls
from tablewright.games.trice.combat.scores import HAMPERED_MA, dexterity, is_thing, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.grid import NEIGHBOURS, NORTH, OFF, SOUTH
from tablewright.games.trice.rules.hook_arguments import Attack, Moment, Step
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Offer, Route, decide
from tablewright.games.trice.rules.traits import Terrain
from tablewright.games.trice.state import NOBODY, Figure, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics.odds import save_chance

FORDS: Final = "creek hexes it may cross"
WADE: Final = "wade"
JUMP: Final = "jump"
ALWAYS_WADE: Final = "always-wade"

_JUMPING: Final = "a ditch must be jumped, at the risk of a fall"
_JUMP_DICE: Final = 4
_EYE: Final = "eye of the storm"
_SOUTH_EAST: Final = 2


class Creek(Terrain):
    """T8.2."""

    key = "creek"
    name = "Creek"
    icon = "river"
    colour = "#3a7fc4"
    glyph = "~"
    steady = True
    note = "Stepping into the water ends the move of anyone on foot."

    def price(self, step: Step) -> None:
        water, figure = self.places(step.trice), step.figure
        if step.to in water and not figure.flying and not figure.prone:
            crossed = len([place for place in step.path[1:] if place in water])
            step.halts = step.halts or crossed >= figure.memo.get(FORDS, 0)


class Ditch(Terrain):
    """T8.3 and T8.4. Only players jump."""

    key = "ditch"
    name = "Ditch"
    icon = "trench-spade"
    colour = "#6e5b48"
    glyph = "="
    steady = True
    eases = True
    note = "It costs 1 more to wade in. A jump makes the step free, but needs a save on dexterity or you fall."

    def _enters(self, step: Step) -> bool:
        return step.to in self.places(step.trice) and not step.figure.flying

    def _may_jump(self, figure: Figure) -> bool:
        return figure.seat != NOBODY and not figure.prone and not figure.down

    def price(self, step: Step) -> None:
        if self._enters(step):
            step.cost += 1
            too_dear = len(step.path) > 1 and step.spent + step.cost > step.figure.turn.allowance
            if too_dear and self._may_jump(step.figure):
                self._jump(step)

    def _jump(self, step: Step) -> None:
        step.cost = max(0, step.cost - 2)
        step.risk(_JUMPING, 60)

    def pay(self, step: Step, table: Table) -> None:
        trice, figure = step.trice, step.figure
        if not self._enters(step) or not self._may_jump(figure) or _JUMPING in step.risks or ALWAYS_WADE in figure.memo:
            return
        chance = save_chance(trice, figure, _JUMP_DICE, dexterity(trice, figure))
        offers = [
            Offer(WADE, "Wade", f"The step costs {step.cost}"),
            Offer(JUMP, "Jump", f"The step costs {max(0, step.cost - 2)}; {1 - chance:.0%} to fall prone"),
            Offer(ALWAYS_WADE, "Always wade", f"Do not ask {figure.name} again in this encounter"),
        ]
        prompt = f"{figure.name} comes to a ditch at {grid.name(step.to)}. Wade or jump?"
        choice = decide(table, figure.seat, "T8.4", prompt, offers, ALWAYS_WADE)
        if choice == JUMP:
            self._jump(step)
        elif choice == ALWAYS_WADE:
            figure.memo[ALWAYS_WADE] = 1

    def stepped(self, step: Step, table: Table) -> None:
        trice, figure = step.trice, step.figure
        if _JUMPING not in step.risks:
            return
        if not rolls.save(trice, table, figure, _JUMP_DICE, dexterity(trice, figure), "T8.4", "jump the ditch").passed:
            figure.turn.allowance = min(figure.turn.allowance, HAMPERED_MA)
            harm.fall(trice, table, figure, "T8.4")


class Hailstorm(Terrain):
    """T8.14 to T8.18."""

    key = "hailstorm"
    name = "Hailstorm"
    icon = "snowing"
    colour = "#dbe9f4"
    glyph = "*"
    steady = True
    note = (
        "Each hex costs 1 or 2 more, turns one missile in three, and deals up to 3 fatigue at the end of a round. "
        "After movement the storm blows about, and may knock over those in its path."
    )

    def centre(self, trice: Trice, place: int) -> None:
        trice.fight.memo[_EYE] = place
        trice.fight.terrain[self.key] = frozenset(grid.within(place, 1))

    def price(self, step: Step) -> None:
        if step.to in self.places(step.trice):
            step.cost += 1
            step.risk("each hex of hail may cost 1 more still", 5)

    def pay(self, step: Step, table: Table) -> None:
        if step.to in self.places(step.trice):
            step.cost += table.roll(2, "T8.15", "the hail underfoot") - 1

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        return -1.5 if route.place in self.places(trice) else 0.0

    def _crossed(self, attack: Attack) -> list[int]:
        return [place for place in attack.line[1:] if place in self.places(attack.trice)] if attack.missile() else []

    def aim(self, attack: Attack) -> None:
        if crossed := len(self._crossed(attack)):
            attack.caveats.append(f"{1 - (2 / 3) ** crossed:.0%} that the hail turns it")

    def launch(self, attack: Attack, table: Table) -> None:
        for place in self._crossed(attack):
            if rolls.chance(table, 3, "T8.16", "whether the hail turns the attack"):
                attack.cancelled = True
                say(table, "T8.16", f"The hail at {grid.name(place)} spoils the attack by {the(attack.attacker)}.")
                return

    def _caught(self, trice: Trice) -> list[Figure]:
        return [each for each in trice.figures if each.place in self.places(trice) and not is_thing(each)]

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.MOVED and _EYE in trice.fight.memo:
            self._drift(trice, table)
        elif moment is Moment.ROUND_END:
            for figure in [each for each in self._caught(trice) if not each.dead]:
                fatigue = rolls.roll(table, "3d2 -3", "T8.17", f"the hail on {the(figure)}")
                say(table, "T8.17", f"{subject(figure)} is pelted with hail{'' if fatigue else ', to no effect'}.")
                harm.wound(trice, table, figure, "T8.17", fatigue)

    def _drift(self, trice: Trice, table: Table) -> None:
        steps = rolls.roll(table, "2D", "T8.18", "how far the storm blows")
        way = table.roll(6, "T8.18", "which way the storm blows") - 1
        for place in grid.radial(trice.fight.memo[_EYE], way)[:steps]:
            self.centre(trice, place)
            for figure in [each for each in self._caught(trice) if each.active() and not each.prone]:
                dice = 6 - share(wits(trice, figure), 6)
                if not rolls.save(trice, table, figure, dice, figure.strength(), "T8.18", "stand in the gale").passed:
                    harm.fall(trice, table, figure, "T8.18")
        say(table, "T8.18", f"The storm blows {grid.COMPASS[way]}, and settles on {grid.name(trice.fight.memo[_EYE])}.")


WATER: Final = Creek()
DITCH: Final = Ditch()
HAIL: Final = Hailstorm()


def beside(trice: Trice, number: int, way: int) -> int:
    """The neighbour of a numbered hex, or that hex itself at the edge of the map."""
    place = NEIGHBOURS[trice.numbered(number)][way]
    return trice.numbered(number) if place == OFF else place


def _lower_course(trice: Trice) -> list[int]:
    source, bend = trice.numbered(3), beside(trice, 2, SOUTH)
    return grid.line(source, bend) + grid.radial(bend, grid.toward(source, bend))


def lower_bank(trice: Trice) -> list[int]:
    """T8.1, nearest to the channels' meeting first."""
    bank = {NEIGHBOURS[place][way] for place in _lower_course(trice) for way in (_SOUTH_EAST, SOUTH)}
    dry = [place for place in grid.by_nearness(trice.numbered(4)) if place not in WATER.places(trice)]
    return [place for place in dry if place in bank] or dry


def lay_creek(trice: Trice) -> None:
    WATER.lay(trice, grid.line(beside(trice, 3, NORTH), trice.numbered(2)) + _lower_course(trice))
    for hub in (trice.numbered(4), trice.numbered(6)):
        for way in range(6):
            run = [hub, *grid.radial(hub, way)]
            DITCH.lay(trice, run[: next((at for at, to in enumerate(run) if to in WATER.places(trice)), len(run))])
