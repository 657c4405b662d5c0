"""The Rogue Orcs, the Brownie and the Wolfcoat of [1], and the Guidon Goblin of [21]."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.adventure.races import GOBLIN, ORC
from tablewright.games.trice.adventure.summoning import first_of
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.combat.action_options import plans_for
from tablewright.games.trice.combat.scores import dexterity, engagers, foes, front, is_thing
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Harm, Mode, Step
from tablewright.games.trice.rules.items import title
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.squares.woods.items import GUIDON_LANCE, TOUCHSTONE
from tablewright.games.trice.state import Figure, Plan, Side, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics import choose_action, choose_move

_CORNER: Final = grid.at(16, 14)
_WAY_OUT: Final = "way out"
_JABBING: Final = "jabbing"
_TRIED: Final = "tried a pocket"
FLEEING: Final = "fleeing"


class Slippery(Trait):
    """T1.3. It stops to Jab at a pursuer who is half dead."""

    note = "Often slips out of engagement at no extra cost, and may then drop its shield to jab from two hexes."

    def price(self, step: Step) -> None:
        if step.disengages:
            step.cost -= 1
            step.risk("slipping away may cost 1 more", 3)

    def pay(self, step: Step, table: Table) -> None:
        orc = step.figure
        if not step.disengages:
            return
        if not rolls.save(step.trice, table, orc, 4, orc.strength(), "T1.3", "slip away at no cost").passed:
            step.cost += 1
        elif any(
            grid.distance(step.to, foe.place) == 2 and 2 * foe.strength() <= foe.st for foe in engagers(step.trice, orc)
        ):
            step.halts, orc.memo[_JABBING] = True, step.trice.fight.round

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        return Goal() if figure.memo.get(_JABBING) == trice.fight.round else None

    def choose(self, trice: Trice, table: Table, figure: Figure, plans: list[Plan]) -> Plan | None:
        shield = kit.holding(figure, armoury.LARGE_SHIELD)
        if figure.memo.get(_JABBING) != trice.fight.round or shield is None:
            return None
        near = [foe for foe in foes(trice, figure) if grid.distance(figure.place, foe.place) == 2]
        if not any(attacks.in_arc(figure.place, figure.facing, foe.place) for foe in near):
            return None
        kit.drop(trice, figure, shield)
        say(table, "T1.3", f"{subject(figure)} throws down its shield to take the spear in both hands.")
        return choose_action.best_plan(trice, figure, plans_for(trice, figure))


class BreakingThrough(Trait):
    """T1.4."""

    note = "It runs for the middle of the map, then for the left edge or the bottom right corner."

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        if _WAY_OUT not in figure.memo:
            return Goal(grid.around(trice.numbered(4)), runs=True)
        if figure.memo[_WAY_OUT] == _CORNER:
            return Goal([_CORNER], [Edge.BOTTOM, Edge.RIGHT], runs=True)
        return Goal([trice.numbered(3)], [Edge.LEFT], runs=True)

    def takes_move(self, trice: Trice, table: Table, figure: Figure) -> bool:
        if trice.pitched():
            return False
        if _WAY_OUT not in figure.memo:
            choose_move.follow(trice, table, figure, self.goal(trice, figure))
            if grid.distance(figure.place, trice.numbered(4)) > 1:
                return True
            left = table.roll(2, "T1.4", f"which way {the(figure)} runs") == 1
            figure.memo[_WAY_OUT] = trice.numbered(3) if left else _CORNER
            say(table, "T1.4", f"{subject(figure)} veers for the {'left edge' if left else 'bottom right corner'}.")
        choose_move.follow(trice, table, figure, self.goal(trice, figure))
        return True


ROGUE_ORC: Final = Creature(
    "rogue-orc",
    "Rogue Orc",
    "orc-head",
    "#8a3b2a",
    "A raider with no wish to stop and fight.",
    r"ST 11 +D /3, DX 9 +d3 (-1), IQ 7, MA 10, AT spear (\ dagger), AR large-shield, EG 4",
    race=ORC,
    traits=[Slippery(), BreakingThrough()],
)


class Dented(Trait):
    """T1.7."""

    note = "It breaks on a hit whose lowest damage die is over 2."

    def after(self, attack: Attack, table: Table) -> None:
        if attack.damage_dice and min(attack.damage_dice) > 2 and attack.item is not None:
            kit.remove(attack.attacker.items, attack.item)
            attack.attacker.memo[FLEEING] = 1
            say(table, "T1.7", "The Baton snaps in two.")


class PickPocket(Deed):
    """T1.8, T1.9 and TR21."""

    key = "pick-a-pocket"
    name = "Pick a pocket"
    rule = "T1.8"
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        if _TRIED in figure.memo or kit.hands_used(figure) > 1:
            return []
        near = [other for other in trice.figures if other.active() and grid.distance(figure.place, other.place) == 1]
        marks = [other for other in near if not is_thing(other) and attacks.angle_of(figure.place, other) >= 2]
        return [Plan(self.key, other.id) for other in marks if other.slung()]

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        victim = trice.figures[plan.target]
        return 60.0 if kit.carrying(victim, TOUCHSTONE) and not victim.hero else 50.0

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        figure.memo[_TRIED], victim = 1, trice.figures[plan.target]
        if not rolls.save(trice, table, figure, 5, dexterity(trice, figure), "T1.8", f"rob {the(victim)}").passed:
            return
        stones = [item for item in victim.slung() if item.kind == TOUCHSTONE.key and not victim.hero]
        item = stones[0] if stones else victim.slung()[table.pick(range(min(len(victim.slung()), grid.PLACES)), "T1.8")]
        kit.remove(victim.items, item)
        kit.give(figure, item)
        item.owner = victim.id
        say(table, "T1.8", f"The {title(item)} vanishes under the Brownie's gown.")
        if stones:
            figure.place = OFF
            say(table, "T1.9", "The stone lifts the Brownie clean off its feet and over the trees. It seems delighted.")


PICK_POCKET: Final = PickPocket()


class LightFingered(Trait):
    note = "It tries once to pick a pocket from beside or behind, even a friend's. If its baton breaks, it runs."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [PICK_POCKET]

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        return Goal(edges=list(Edge), runs=True) if FLEEING in figure.memo else None

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        beside = [foe for foe in foes(trice, figure) if grid.distance(route.place, foe.place) == 1]
        return (
            2.0 if _TRIED not in figure.memo and any(attacks.angle_of(route.place, foe) >= 2 for foe in beside) else 0.0
        )

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        for item in [item for item in harm.victim.slung() if harm.victim.down]:
            owner = item.owner
            kit.drop(trice, harm.victim, item)
            item.owner = owner


BATON: Final = Gear(
    "baton",
    "Baton",
    "gavel",
    "A dented mace of office.",
    "Hafts DG -2T-2=5 JB hds HL RQ 5",
    colour="#d9b45a",
    wielded=[Dented()],
)
LEATHERN_JACK: Final = Gear(
    "leathern-jack", "Leathern Jack", "leather-vest", "A stiff jerkin.", protection="PR 1 RT 2 BL 1 DX- 0 MA- 2"
)
BROWNIE: Final = Creature(
    "brownie-trouper",
    "Brownie Trouper",
    "gavel",
    "#4f9a62",
    "A knee-high barrister in wig and gown, who cries “Out of order!” and means it.",
    "ST 6 +D /4, DX 13 +D /3, IQ 8 +D /2, MA 12 (-2), AT baton, AR leathern-jack, EG 5",
    Side.FRIEND,
    traits=[LightFingered()],
)


class WolfHide(Trait):
    """T1.11."""

    note = "A hit's top damage die loses 0 to 5, unless the weapon changed that die, and so gleams like silver."

    def aim_against(self, attack: Attack) -> None:
        attack.caveats.append("its hide may shrug off the top damage die")

    def damage_against(self, attack: Attack, table: Table) -> None:
        if attack.top() != attack.damage_rolled[0]:
            say(table, "T1.11", "The weapon gleams like silver, and bites.")
        else:
            less = rolls.die(table, "T1.11", "the Wolfcoat's hide")
            attack.damage_dice[0] = max(0, attack.top() - less)
            say(table, "T1.11", f"The Wolfcoat's hide takes {less} from the top damage die.")


HIDEBOUND_JUPON: Final = Gear(
    "hidebound-jupon", "Hidebound Jupon", "fur-shirt", "A coat of pelts.", protection="PR 1 RT 2 BL d2 DX- 1 MA- 2"
)
WOLFCOAT: Final = Creature(
    "wolfcoat",
    "Wolfcoat",
    "wolf-head",
    "#5d4a66",
    "A big fighter in furs. The wolf's head may not be a hat.",
    "ST 13 +D /2, DX 11 +d3 (-1), IQ 7 +D /4, MA 10 (-2), AT langsword, AR hidebound-jupon, EG 6",
    traits=[WolfHide()],
)


class Pennant(Effect):
    """T21.2."""

    key = "flapping-pennant"
    name = "Flapping pennant"
    icon = "flying-flag"
    note = "While the Guidon Goblin is unengaged, a shot through the hex in front of it rolls one more die to hit."

    def aim(self, attack: Attack) -> None:
        goblin = first_of(attack.trice, GUIDON_GOBLIN)
        if attack.mode is not Mode.FIRE or goblin is None or not goblin.active() or goblin.grappling:
            return
        crossed = front(goblin.place, goblin.facing)[0] in attack.line[1:]
        if crossed and kit.holding(goblin, GUIDON_LANCE) and not engagers(attack.trice, goblin):
            attack.late_dice += 1


PENNANT: Final = Pennant()


class Bolting(Trait):
    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        return Goal(edges=[Edge.TOP], runs=True) if FLEEING in figure.memo else None


GUIDON_GOBLIN: Final = Creature(
    "guidon-goblin",
    "Guidon Goblin",
    "flying-flag",
    "#8a7a24",
    "A standard bearer who has lost its followers.",
    "ST 11 +d2, DX 13 +D /3 (-2), IQ 6 +d2, MA 10 (-2), AT guidon-lance, AR leather, EG 4",
    race=GOBLIN,
    traits=[Bolting()],
    aura=PENNANT,
)
