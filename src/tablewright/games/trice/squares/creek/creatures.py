"""T8.11 to T8.23: the Stormcrow and the Visuvi."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, kit, movement, rolls
from tablewright.games.trice.combat.scores import dexterity, enemies, engagers, foes, front, is_thing, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed, Pace
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Layer, Mode, Stat
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.squares.creek.ground import FORDS, HAIL, WATER
from tablewright.games.trice.state import LOWEST_BID, Figure, Plan, Side, Trice
from tablewright.games.trice.story import subject, the

_CAWED: Final = "cawed"
_CAW_RANGE: Final = 5
_WHOLE_GLARE: Final = 99
_GLARE_RANGE: Final = 7


def _nearest_foe(trice: Trice, figure: Figure, place: int) -> int:
    """How far its nearest enemy is from a hex."""
    return min([grid.PLACES] + [grid.distance(place, foe.place) for foe in foes(trice, figure)])


class Gliding(Trait):
    """T8.13 and TR53."""

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return value + 1 if stat is Stat.MA and not kit.in_hand(figure) else value

    def move_begins(self, trice: Trice, table: Table, figure: Figure) -> None:
        figure.memo.pop(FORDS, 0)
        if WATER.places(trice) and not kit.in_hand(figure):
            fords = figure.memo[FORDS] = rolls.roll(table, "d3 -1", "T8.13", "the lift of the Feathered Cloak")
            say(table, "T8.13", f"The cloak would carry {the(figure)} over {fords} of the creek's hexes.")


class Sidling(Trait):
    """T8.12."""

    note = "It can Gripe only after ending its move with a pivot, or in a grapple."

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return plans if figure.turn.pivoted or figure.grappling else [plan for plan in plans if plan.item != GRIPE.key]

    def steps_end(self, trice: Trice, table: Table, figure: Figure) -> None:
        near = [foe.place for foe in foes(trice, figure)]
        for facing in ((figure.facing + 1) % 6, (figure.facing - 1) % 6):
            sidles = any(place in near for place in front(figure.place, facing))
            if sidles and movement.most_turns(trice, figure, figure.turn.spent):
                movement.pivot(trice, table, figure, facing)


class Caw(Deed):
    """T8.14. It is aimed at an enemy, or as far toward one as it reaches."""

    key = "call-down-hail"
    name = "Call down hail"
    rule = "T8.14"

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        lines = [] if _CAWED in figure.memo else [grid.line(figure.place, foe.place) for foe in foes(trice, figure)]
        return [Plan(self.key, place=line[: _CAW_RANGE + 1][-1]) for line in lines]

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        under = [each for each in trice.figures if each.active() and grid.distance(each.place, plan.place) <= 1]
        if any(not enemies(figure, each) and not is_thing(each) for each in under):
            return -1.0
        miss = _nearest_foe(trice, figure, plan.place)
        return 9.0 - miss if miss <= 3 else -1.0

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        figure.memo[_CAWED] = 1
        HAIL.centre(trice, plan.place)
        say(table, "T8.14", f"{subject(figure)} caws once, and hail comes hammering down on {grid.name(plan.place)}.")


CAW: Final = Caw()


class Corbein(Trait):
    """T8.11 and T8.14."""

    note = "Once, it calls down a Hailstorm within 5 hexes. The storm then goes where the wind takes it."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [CAW]

    def _wants_its_bow(self, trice: Trice, figure: Figure) -> bool:
        slung = any(item.kind == armoury.SMALLBOW.key for item in figure.slung())
        return slung and _nearest_foe(trice, figure, figure.place) > 3

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        return Goal(most_mp=3) if self._wants_its_bow(trice, figure) else None

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if plan.deed != deeds.DRAW.key:
            return worth
        if plan.item == armoury.SMALLBOW.key:
            return 5.0 if self._wants_its_bow(trice, figure) else worth
        return 1.0 if plan.item == armoury.SHORTSWORD.key and engagers(trice, figure) else worth


GRIPE: Final = Gear(
    "pivot-gripe", "Pivot Gripe", "bird-claw", "A sidelong rake of the talons.", "DG -2T+1<2 HH", natural=True
)
FEATHERED_CLOAK: Final = Gear(
    "feathered-cloak",
    "Feathered Cloak",
    "wing-cloak",
    "Black plumes. With empty hands, its wearer moves 1 further and may skim up to two hexes of the creek.",
    protection="PR 1 RT 3 BL d3 -1 DX- 2 MA- 0",
    colour="#5a5f7a",
    traits=[Gliding()],
)
STORMCROW: Final = Creature(
    "stormcrow",
    "Stormcrow",
    "raven",
    "#44507a",
    "One of the Corbeins, the flightless birdfolk. It sees weather coming, and other things too.",
    r"ST 10 +d2, DX 13 +D /3 (-2), IQ 10 +D /3, MA 10, AT pivot-gripe (\ smallbow; shortsword), "
    "AR feathered-cloak, EG 5",
    Side.FRIEND,
    traits=[Sidling(), Corbein()],
)


def _behind(trice: Trice, visuvi: Figure, place: int, nearer: Figure) -> list[Figure]:
    """T8.23: the enemies whom a Glare from this hex would meet after this one, in order."""
    others = [foe for foe in foes(trice, visuvi) if nearer.place in grid.line(place, foe.place)[1:-1]]
    return sorted(others, key=lambda foe: grid.distance(place, foe.place))


class Fiery(Trait):
    """T8.20, T8.22 and T8.23."""

    def aim(self, attack: Attack) -> None:
        attack.add("wits for dexterity", wits(attack.trice, attack.attacker) - dexterity(attack.trice, attack.attacker))

    def pierce(self, attack: Attack, layer: Layer, table: Table) -> None:
        if layer.gear is not None and layer.gear.key in (armoury.SMALL_SHIELD.key, armoury.LARGE_SHIELD.key):
            layer.block = _WHOLE_GLARE

    def after(self, attack: Attack, table: Table) -> None:
        trice, visuvi = attack.trice, attack.attacker
        if attack.hit or not visuvi.active():
            return
        for other in _behind(trice, visuvi, visuvi.place, attack.target)[:1]:
            if attacks.obstructions(trice, visuvi.place, other.place) is not None:
                say(table, "T8.23", f"The Glare burns on past {the(attack.target)}, toward {the(other)}.")
                onward = attacks.prepare(trice, visuvi, other, GLARE, None, Mode.HURL, attack.deed)
                onward.parts.pop(attacks.IN_THE_WAY, 0)
                attacks.resolve(onward, table, attack.dice)


GLARE: Final = Gear(
    "glare",
    "Glare",
    "burning-eye",
    "A gaze of fire.",
    "Weird DG -2T-D>2 HL",
    colour="#f08a3c",
    natural=True,
    wielded=[Fiery()],
)


class Gaze(Deed):
    """T8.20 and TR43."""

    key = "glare"
    name = "Glare"
    rule = "T8.20"
    option = "watch"
    pace = Pace.TWO
    attacks = True
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        seen = [other for other in deeds.targets(trice, figure) if deeds.HURL.reaches(trice, figure, GLARE, other)]
        return [Plan(self.key, other.id, "", LOWEST_BID, trice.settings.max_bid) for other in seen]

    def attack(self, trice: Trice, figure: Figure, plan: Plan) -> Attack | None:
        return attacks.prepare(trice, figure, trice.figures[plan.target], GLARE, None, Mode.HURL, self.key)

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        glare = self.attack(trice, figure, plan)
        assert glare is not None
        attacks.resolve(glare, table, dice)


class Smoulder(Deed):
    """T8.21 and TR43: a point of Aim and of Gauge at once."""

    key = "smoulder"
    name = "Smoulder"
    rule = "T8.21"
    option = "watch"
    pace = Pace.TWO
    instant = True
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key)] if figure.aim < deeds.MOST_STORED else []

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 9.0 if _nearest_foe(trice, figure, figure.place) > 4 else 0.1

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        figure.aim = figure.gauge = figure.aim + 1
        say(table, "T8.21", f"{subject(figure)} stares, and its eyes kindle: +{figure.aim} to its next Glare.")


GAZE: Final = Gaze()
SMOULDER: Final = Smoulder()


class Elementalist(Trait):
    """T8.20 to T8.23."""

    note = (
        "It Glares fire at any range, on wits, and may first build it up by 2. A narrow hit on a Small or Large Shield "
        "does nothing. A miss goes on to whoever stands behind."
    )

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [GAZE, SMOULDER]

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [plan for plan in plans if plan.deed != deeds.WATCH.key]

    def aim(self, attack: Attack) -> None:
        if attack.gear is not GLARE:
            attack.parts.pop(attacks.AIM, 0)
            attack.top_bonus -= attack.attacker.gauge

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        if route.spent > 2 or not 1 < _nearest_foe(trice, figure, route.place) <= _GLARE_RANGE:
            return 0.0
        return 22.0 + 3.0 * max([len(_behind(trice, figure, route.place, foe)) for foe in foes(trice, figure)])

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if plan.deed != GAZE.key or worth <= 0:
            return worth
        return worth + 0.5 * len(_behind(trice, figure, figure.place, trice.figures[plan.target]))


CRUSTED_WOOLEN: Final = Gear(
    "crusted-woolen",
    "Crusted Woolen",
    "robe",
    "A robe stiff with cinders. The higher a hit's top damage die, the likelier it is to block.",
    protection="PR 0 RT TD -1 BL 2 DX- 0 MA- 2",
    colour="#8a6a5a",
)
VISUVI: Final = Creature(
    "visuvi",
    "Visuvi",
    "fire-iris",
    "#b8481e",
    "An elementalist with embers for eyes. Beaten but alive, it might be grateful for mercy.",
    "ST 9 +D /2, DX 12 +D /2, IQ 11 +D /2, MA 10 (-2), AT staff, AR crusted-woolen, EG 5",
    traits=[Elementalist()],
    proficiency="Hafts",
)
