"""Who is in the copse in [4]: the Gnomes, the Jurand and the Retiq."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.adventure.summoning import first_of, of_kind
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, harm, kit, movement, rolls
from tablewright.games.trice.combat.scores import allowance, enemies, foes, front, may, walled
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal, Harm, Mode, Stat
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.squares.copse.items import CALTROP_JAVELIN
from tablewright.games.trice.state import LOWEST_BID, Figure, Plan, Side, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics import choose_move
from tablewright.games.trice.tactics.choose_action import NEVER

HIDDEN: Final = "party hidden"  # In the fight's memo.
_ZEROES: Final = "caltrop zeroes"
_STROLL: Final = 2
_POUNCE: Final = 5
_JABBING_CLUB: Final = "Unskilled DG -2T9->3 JB HN 2hd RQ 9"


def strolling(trice: Trice) -> bool:
    """T4.7 and T4.11: the Gnomes have seen neither the party nor, thanks to the Retiq, the Jurand."""
    return HIDDEN in trice.fight.memo and (first_of(trice, JURAND) is None or first_of(trice, RETIQ) is None)


def _partner(trice: Trice, gnome: Figure) -> Figure | None:
    others = [other for other in of_kind(trice, GNOME) if other is not gnome and other.side is gnome.side]
    return next((other for other in others if other.active()), None)


class Porter(Trait):
    """T4.3, T4.4, T4.7 and T4.8."""

    note = (
        "It keeps by its fellow and makes for the right edge. Once alarmed, it hurls a javelin at anyone who has "
        "stood still, and then readies its spare."
    )

    def _sitters(self, trice: Trice, figure: Figure) -> list[Figure]:
        if HIDDEN in trice.fight.memo:
            return []
        return [foe for foe in foes(trice, figure) if foe.side is Side.PARTY and not foe.turn.steps()]

    def _armed(self, figure: Figure) -> bool:
        return any(gear_of(item).weapon is not None for item in kit.in_hand(figure))

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        if strolling(trice):
            return Goal(edges=[Edge.RIGHT], runs=True, most_steps=_STROLL)
        busy = bool(self._sitters(trice, figure)) if self._armed(figure) else bool(figure.slung())
        return Goal(edges=[Edge.RIGHT], runs=True, most_mp=share(figure.turn.allowance, 2 if busy else 1))

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        partner = _partner(trice, figure)
        if partner is None:
            return 0.0
        pace = 0 if partner.turn.path or partner.grappling else allowance(trice, partner)
        return -1.5 * max(0, grid.distance(route.place, partner.place) - 1 - pace)

    def takes_move(self, trice: Trice, table: Table, figure: Figure) -> bool:
        if trice.pitched():
            return False
        choose_move.follow(trice, table, figure, self.goal(trice, figure))
        sitters = self._sitters(trice, figure) if figure.active() and self._armed(figure) else []
        most = movement.most_turns(trice, figure, figure.turn.spent)
        ways = sorted(range(6), key=lambda way: grid.turns(figure.facing, way))
        for way in [way for way in ways if grid.turns(figure.facing, way) <= most]:
            if any(attacks.in_arc(figure.place, way, foe.place) for foe in sitters):
                movement.pivot(trice, table, figure, way)
                figure.turn.pivoted = True
                break
        return True

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [] if strolling(trice) else plans

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if plan.deed != deeds.HURL.key or worth == NEVER:
            return worth
        return worth + 3.0 if any(foe.id == plan.target for foe in self._sitters(trice, figure)) else NEVER

    def launch(self, attack: Attack, table: Table) -> None:
        memo, item = attack.trice.memo, attack.item
        if item is None or item.kind != armoury.JAVELIN.key or memo.get(_ZEROES, 0) >= 2:
            return
        memo[_ZEROES] = memo.get(_ZEROES, 0) + rolls.dice(table, 2, "T4.4", "what sort of javelin it is").count(0)
        if memo[_ZEROES] >= 2:
            item.kind, item.code, attack.gear = CALTROP_JAVELIN.key, "", CALTROP_JAVELIN
            say(table, "T4.4", "This javelin is not like the others: it has a hinge, and prongs. A Caltrop Javelin!")


class Indentured(Trait):
    """T4.5."""

    note = "If it fails to break out of a grapple it gives up, and both Gnomes are free of the raiders."

    def struggled(self, trice: Trice, table: Table, figure: Figure, free: bool) -> None:
        if free:
            return
        figure.down = True
        for gnome in [figure, _partner(trice, figure)]:
            if gnome is not None:
                for item in [item for item in gnome.items if gear_of(item).weapon is not None]:
                    kit.drop(trice, gnome, item)
                place, gnome.place, gnome.grappling = gnome.place, OFF, False
                gnome.side = Side.NEUTRAL
                harm.lose_action(gnome)
                harm.untangle(trice, table, place)
        say(table, "T4.5", f"{subject(figure)} yields. Capture ends the Gnomes' parole, and they gladly go home.")


GNOME: Final = Creature(
    "gnomish-auxiliary",
    "Gnomish Auxiliary",
    "bad-gnome",
    "#b5703a",
    "A captive, sworn under threat to carry the raiders' spent javelins.",
    r"ST 6 +d2, DX 12 +D /3 (-1), IQ 8 +D /2, MA 10 (-1), AT javelin (\ javelin), AR cloth, EG 3",
    traits=[Porter(), Indentured()],
    hurls=True,
)


class OldDisciplines(Trait):
    """T4.11 to T4.13, and TR53."""

    note = (
        "It makes for the right edge to head off the Gnomes. A male strikes from two hexes with the full weight of "
        "his club; a female has +4 to spin round."
    )

    def appears(self, trice: Trice, table: Table, figure: Figure) -> None:
        figure.female = figure.st <= 13
        club = kit.holding(figure, WARCLUB)
        if club is not None and not figure.female:
            club.code = _JABBING_CLUB
        say(table, "T4.13" if figure.female else "T4.12", f"This Jurand is a {'woman' if figure.female else 'man'}.")

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        """The reach is the Jurand's own, so a dropped club loses it."""
        for item in trice.fight.ground:
            item.code = "" if item.kind == WARCLUB.key else item.code

    def aim(self, attack: Attack) -> None:
        if attack.gear.key == WARCLUB.key and not attack.attacker.female:
            attack.jab = False

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return value + 4 if stat is Stat.PIVOT and figure.female else value

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        gnomes = [foe for foe in foes(trice, figure) if foe.kind == GNOME.key]
        if not gnomes or any(grid.distance(figure.place, foe.place) <= _POUNCE for foe in foes(trice, figure)):
            return None
        leader = max(gnomes, key=lambda gnome: grid.column_of(gnome.place))
        return Goal([grid.at(grid.COLUMNS - 2, grid.row_of(leader.place))])


WARCLUB: Final = Gear(
    "warclub", "Warclub", "wood-club", "Older than smithing.", "Unskilled DG -2T9->3 HN 2hd RQ 9", colour="#8a6236"
)
JURAND: Final = Creature(
    "jurand",
    "Jurand",
    "caveman",
    "#4a8f7a",
    "One of the last of the people who came before people.",
    "ST 11 +D, DX 10 +D /2 (-2), IQ 5 +d2, MA 10 (-2), AT warclub, AR leather, EG 4",
    Side.FRIEND,
    traits=[OldDisciplines()],
)

FLAK: Final = Gear("flak", "Flak", "crab-claw", "Spiny pincers that spring apart.", "DG -2T-1>3", natural=True)


class Flail(Deed):
    """T4.15. A plan's `place` is the front hex; the second target is the weakest other enemy in or by it."""

    key = "spring-its-claws"
    name = "Spring its claws"
    rule = "T4.15"
    option = "strike"
    attacks = True
    in_grapple = False

    def _caught(self, trice: Trice, figure: Figure, place: int) -> list[Figure]:
        near = [foe for foe in foes(trice, figure) if grid.distance(place, foe.place) <= 1]
        near = [foe for foe in near if foe.place == place or not walled(trice, place, foe.place)]
        return sorted([foe for foe in near if may(trice, foe, Act.BE_TARGETED, figure)], key=Figure.strength)

    def second(self, trice: Trice, figure: Figure, plan: Plan) -> Plan | None:
        others = [foe.id for foe in self._caught(trice, figure, plan.place) if foe.id != plan.target]
        return Plan(self.key, others[0], place=plan.place) if others else None

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [
            Plan(self.key, foe.id, "", LOWEST_BID, trice.settings.max_bid, place)
            for place in front(figure.place, figure.facing)
            if place != OFF and not walled(trice, figure.place, place)
            for foe in self._caught(trice, figure, place)
        ]

    def attack(self, trice: Trice, figure: Figure, plan: Plan) -> Attack | None:
        target, claws = trice.figures[plan.target], kit.holding(figure, FLAK)
        attack = attacks.prepare(trice, figure, target, FLAK, claws, Mode.STRIKE, self.key, plan.place)
        if target.place == plan.place:
            attack.parts[attacks.POSITION], attack.jab = 2, True
        return attack

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        other = self.second(trice, figure, plan)
        first, second = self.attack(trice, figure, plan), None if other is None else self.attack(trice, figure, other)
        assert first is not None
        attacks.resolve(first, table, dice)
        if second is not None and first.roll and second.target.active():
            say(table, "T4.15", f"The other claw springs at {the(second.target)}, with the same roll.")
            second.dice, second.roll = dice, list(first.roll)
            attacks.conclude(second, table)


FLAIL: Final = Flail()


class Escort(Trait):
    """T4.14 and T4.15."""

    note = (
        "It keeps still until the alarm is raised, then clears the Gnomes' path. One roll of its claws strikes two "
        "enemies in or beside a hex in front of it."
    )

    def _waits(self, trice: Trice, figure: Figure) -> bool:
        return HIDDEN in trice.fight.memo and first_of(trice, JURAND) is None and not figure.was_attacked()

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return (act is not Act.STEP and act is not Act.PIVOT) or not self._waits(trice, figure)

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [FLAIL]

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        if self._waits(trice, figure):
            return []
        return [plan for plan in plans if figure.grappling or plan.deed != deeds.STRIKE.key]

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        return 1.8 * worth if plan.deed == FLAIL.key and FLAIL.second(trice, figure, plan) is not None else worth

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        gnomes = [gnome for gnome in of_kind(trice, GNOME) if gnome.active() and not enemies(figure, gnome)]
        if not gnomes or not foes(trice, figure):
            return None
        return Goal(quarry=min(foes(trice, figure), key=lambda foe: grid.distance(gnomes[0].place, foe.place)))


CARAPACE: Final = Gear(
    "carapace", "Carapace", "beetle-shell", "A hard shell.", protection="PR 2 RT 2 BL 2", natural=True
)
RETIQ: Final = Creature(
    "retiq",
    "Retiq",
    "ant",
    "#7a3524",
    "An ant rather bigger than a man, with the forelimbs of a mantis.",
    "ST 12 +D, DX 10 +D /3, IQ 2 +d2, MA 8, AT flak, AR carapace, EG 5",
    traits=[Escort()],
)
