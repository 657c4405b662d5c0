"""Square 1: [1] and [11]. Its marked visit is in `woods_guidon`, and its Touchstone in `touchstone`."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure import armoury
from tablewright.games.trice.adventure.encounter import (
    HERO,
    award,
    change_rx,
    first_of,
    narrate,
    of_kind,
    opponents,
    say,
    set_mark,
    summon,
    turns_up,
)
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.combat.action_options import plans_for
from tablewright.games.trice.combat.scores import dexterity, engagers, foes, is_empty, is_thing, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, Deed, Entry, Gear, Square, title
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Harm, Step
from tablewright.games.trice.rules.questions import Offer, Route, decide
from tablewright.games.trice.rules.traits import Effect, Moment, Role, Trait
from tablewright.games.trice.squares.woods.guidon import TrampledTrail
from tablewright.games.trice.squares.woods.items import LIFTS, TOUCHSTONE
from tablewright.games.trice.state import LEADER, Figure, Mark, Plan, Side, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics import choose_action, choose_move
from tablewright.games.trice.tactics.odds import save_chance

_CORNER: Final = grid.at(16, 14)
_WAY_OUT: Final = "way out"
_JABBING: Final = "jabbing"
_TRIED: Final = "tried a pocket"
_COMING: Final = "wolfcoat coming"
_FLEEING: Final = "fleeing"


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
        if not rolls.save(step.trice, table, orc, 4, orc.strength(), "T1.3", "slip away").passed:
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
    "Rogue Orc",
    "orc-head",
    "#8a3b2a",
    "A raider with no wish to stop and fight.",
    r"ST 11 +D /3, DX 9 +d3 (-1), IQ 7, MA 10, AT Spear (\ Dagger), AR Large Shield, EG 4",
    race="Orc",
    traits=[Slippery(), BreakingThrough()],
)


class Dented(Trait):
    """T1.7."""

    note = "It breaks on a hit whose lowest damage die is over 2."

    def after(self, attack: Attack, table: Table) -> None:
        if attack.damage_dice and min(attack.damage_dice) > 2 and attack.item is not None:
            kit.remove(attack.attacker.items, attack.item)
            attack.attacker.memo[_FLEEING] = 1
            say(table, "T1.7", "The Baton snaps in two.")


class PickPocket(Deed):
    """T1.8, T1.9 and TR21."""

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
        return Goal(edges=list(Edge), runs=True) if _FLEEING in figure.memo else None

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
    "Baton",
    "gavel",
    "A dented mace of office.",
    "Hafts DG -2T-2=5 JB hds HL RQ 5",
    colour="#d9b45a",
    wielded=[Dented()],
)
LEATHERN_JACK: Final = Gear("Leathern Jack", "leather-vest", "A stiff jerkin.", protection="PR 1 RT 2 BL 1 DX- 0 MA- 2")
BROWNIE: Final = Creature(
    "Brownie Trouper",
    "gavel",
    "#4f9a62",
    "A knee-high barrister in wig and gown, who cries “Out of order!” and means it.",
    "ST 6 +D /4, DX 13 +D /3, IQ 8 +D /2, MA 12 (-2), AT Baton, AR Leathern Jack, EG 5",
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
    "Hidebound Jupon", "fur-shirt", "A coat of pelts.", protection="PR 1 RT 2 BL d2 DX- 1 MA- 2"
)
WOLFCOAT: Final = Creature(
    "Wolfcoat",
    "wolf-head",
    "#5d4a66",
    "A big fighter in furs. The wolf's head may not be a hat.",
    "ST 13 +D /2, DX 11 +d3 (-1), IQ 7 +D /4, MA 10 (-2), AT Langsword, AR Hidebound Jupon, EG 6",
    traits=[WolfHide()],
)


class Snubbed(Effect):
    """T11.5 and TR20. Its number is 1 once the next encounter has begun."""

    name = "Snubbed"
    icon = "cursed-star"
    note = "In the next encounter no fairy will help, and an O on the square gives no advantage."

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.ARRIVAL:
            trice.effects[self.key] = 1
            trice.fight.mark = Mark.NONE if trice.fight.mark is Mark.FAIRIES else trice.fight.mark
        elif moment is Moment.DEPARTURE and trice.effects[self.key]:
            del trice.effects[self.key]

    def admits(self, trice: Trice, table: Table, creature: Creature, role: Role) -> bool:
        return role is not Role.FAIRY


SNUBBED: Final = Snubbed()


class Crosstrails(Entry):
    number = 1
    title = "Orcs on the crosstrails"
    text = "Paths wind and cross under old trees. Down one of them, at a run, come Orcs who mean to get past you."
    aim_of_play = "Let no Orc off the map. Bringing down two or more wins the square."
    foretold = "One to three Rogue Orcs; perhaps a Brownie (3 in 6) and a Wolfcoat (2 in 6)."

    def set_up(self, trice: Trice, table: Table) -> None:
        """T1.2, T1.5, T1.6 and T1.10."""
        number = rolls.parsed("(party +D) /4").roll(table, "T1.2", "the number of Orcs", {"party": len(trice.heroes())})
        orcs = opponents(trice, table, ROGUE_ORC, [trice.numbered(2)] * number)
        if orcs and trice.trail.count(self.number) == 1:
            kit.give(orcs[0], TOUCHSTONE.make(entry=self.number))
        if turns_up(trice, table, BROWNIE, 4):
            summon(
                trice,
                table,
                BROWNIE,
                [grid.line(trice.numbered(6), trice.numbered(4))[table.roll(6, "T1.6", "the Brownie's place")]],
            )
        if turns_up(trice, table, WOLFCOAT, 3):
            trice.fight.memo[_COMING] = 1
            narrate(trice, table, "T1.10", "Something heavy is padding up the trail behind you.")

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        """T1.10."""
        if moment is Moment.PARTY_MOVED and _COMING in trice.fight.memo and is_empty(trice, trice.numbered(1)):
            del trice.fight.memo[_COMING]
            (wolfcoat,) = summon(trice, table, WOLFCOAT, [trice.numbered(1)])
            wolfcoat.turn.spent = 2
            trice.fight.queue.insert(0, wolfcoat.id)

    def outcome(self, trice: Trice, table: Table) -> None:
        """[11]."""
        orcs = of_kind(trice, ROGUE_ORC)
        escaped = [orc for orc in orcs if not orc.down]
        if escaped:
            set_mark(trice, table, Mark.RAIDERS, "T11.1", f"{count(len(escaped), 'Orc')} got through.")
        elif len(orcs) > 1:
            set_mark(trice, table, Mark.FAIRIES, "T11.3", "Not one of the band got through.")
        elif orcs:
            narrate(trice, table, "T11.3", "One Orc stopped is not enough to secure these paths.")
        if wounded := len([orc for orc in escaped if orc.suffered]):
            change_rx(trice, table, -wounded, "T11.2", "The raiders respect those who leave scars.")
        brownie = first_of(trice, BROWNIE)
        if brownie is not None and "attacked" in brownie.memo:
            if rolls.chance(table, 3, "T11.4", "what the fairies think of the Brownie"):
                change_rx(trice, table, 1, "T11.4", "It seems that the fairies cannot abide that Brownie either.")
            else:
                trice.effects[SNUBBED.key] = 0
                narrate(trice, table, "T11.5", f"The fairies saw you attack the Brownie. {SNUBBED.note}")
        if not trice.fight.fled and any(orc.down and kit.carrying(orc, TOUCHSTONE) for orc in orcs):
            _offer_touchstone(trice, table)


def _offer_touchstone(trice: Trice, table: Table) -> None:
    """T11.6."""
    able = sorted([hero for hero in trice.heroes() if not hero.down], key=lambda hero: -wits(trice, hero))
    chances = {hero.id: save_chance(trice, hero, 4, wits(trice, hero)) for hero in able}
    offers = [
        Offer((HERO, hero.id), f"{hero.name} takes it", f"1 fatigue; {chances[hero.id]:.0%} to keep it", figure=hero.id)
        for hero in able
    ]
    prompt = (
        "A stone tugs upward in the fallen Orc's pouch. Keeping hold of it earns 20 experience; letting go costs 10."
    )
    suggested = next((offer.choice for offer in offers if trice.figures[offer.figure].strength() > 6), False)
    choice = decide(table, LEADER, "T11.6", prompt, [*offers, Offer(False, "Leave it")], suggested)
    if not choice:
        return
    hero = trice.figures[choice[1]]
    harm.wound(trice, table, hero, "T11.6", fatigue=1)
    if rolls.save(trice, table, hero, 4, wits(trice, hero), "T11.6", "hang on to the stone").passed:
        kit.give(hero, TOUCHSTONE.make(entry=11))
        award(
            trice, table, 20, "T11.6", "Dangling in mid-air, you get the Touchstone of Levitation into a pocket.", hero
        )
    else:
        award(trice, table, -10, "T11.6", "Your feet leave the ground, you let go, and the stone floats away.", hero)


WOODS: Final = Square(1, "the Crosstrails", "forest", "#3f6b3c", Crosstrails(), TrampledTrail(), LIFTS)
