"""Who is in [2]. Its end is lost, so the Foo Dog, the Crone and her poison are reconstructed."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, harm, kit, rolls
from tablewright.games.trice.combat.scores import foes, is_thing
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal, Layer, Mode, Moment
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import Figure, Item, Plan, Side, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics.choose_action import NEVER

FLEEING: Final = "fleeing"
RACE: Final = "race"  # On the Rapier: the 2D roll for the Crone's race, plus 1.
_BARED: Final = "bared"
_ROCK_DICE: Final = 4
_GOOD_THROW: Final = 5
CRONE_RACES: Final = (
    *("dwarf", "dwarf", "human", "human", "orc", "orc"),
    *("goblin", "goblin", "elf", "halfling", "halfling"),
)


class Magnetised(Effect):
    """T2.5 and TR52."""

    key = "magnetised"
    name = "Magnetised"
    icon = "magnet"
    note = "The next potion, Image, Touchstone or wand that it uses in this fight is wasted on the lodestone."

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.CAST


MAGNETISED: Final = Magnetised()
LODESTONE: Final = Gear(
    "lodestone-rock",
    "Lodestone Rock",
    "magnet-blast",
    "A shaman has charmed it for one thrower. In any other hand it is only a rock.",
    "Unskilled DG -3T-1>0 HL",
    colour="#7d8794",
)


class StoneThrower(Trait):
    """T2.3 to T2.5."""

    note = (
        "It opens by hurling its lodestone with 4 dice, at a staff bearer if it can. The stone finds gaps in armour, "
        "and draws off its victim's next magic."
    )

    def _marks(self, trice: Trice, figure: Figure) -> list[Figure]:
        enemies = foes(trice, figure)
        return [foe for foe in enemies if foe.hero and kit.holding(foe, armoury.STAFF)] or enemies

    def _thrown(self, attack: Attack) -> bool:
        return attack.gear is LODESTONE and attack.mode is Mode.HURL

    def _throws(self, plan: Plan) -> bool:
        return plan.deed == deeds.HURL.key and plan.item == LODESTONE.key

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [
            Plan(plan.deed, plan.target, plan.item, _ROCK_DICE, _ROCK_DICE) if self._throws(plan) else plan
            for plan in plans
        ]

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        if not kit.holding(figure, LODESTONE) or route.spent > share(figure.turn.allowance, 2):
            return 0.0
        for foe in [] if FLEEING in figure.memo else self._marks(trice, figure):
            if 1 < grid.distance(route.place, foe.place) <= _GOOD_THROW and attacks.in_arc(
                route.place, route.facing, foe.place
            ):
                return 30.0
        return 0.0

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if not self._throws(plan):
            return NEVER if plan.item == LODESTONE.key else worth
        target = trice.figures[plan.target]
        if target.grappling or not any(target is foe for foe in foes(trice, figure)):
            return NEVER
        favoured = any(target is foe for foe in self._marks(trice, figure))
        return (
            (30.0 if favoured else 20.0) + (2.0 if target.hero else 0.0) - grid.distance(figure.place, target.place) / 4
        )

    def pierce(self, attack: Attack, layer: Layer, table: Table) -> None:
        if self._thrown(attack) and layer.gear is not None and layer.gear.armour and not layer.gear.natural:
            layer.threshold = max(0, layer.threshold - table.roll(2, "T2.4", "the lodestone's pull on armour"))

    def after(self, attack: Attack, table: Table) -> None:
        if not self._thrown(attack) or not attack.hit or attack.item is None:
            return
        if attack.top():
            attack.target.effects[MAGNETISED.key] = 0
            say(table, "T2.5", f"The lodestone hums. It will draw off the next magic that {the(attack.target)} uses.")
        else:
            kit.remove(attack.attacker.items, attack.item)
            say(table, "T2.5", "The lodestone breaks apart, and its charm with it.")


class HitAndRun(Trait):
    """T2.7."""

    note = "Its sword is already in its other hand. Once it has wounded an adventurer, it runs for the nearest edge."

    def after(self, attack: Attack, table: Table) -> None:
        if attack.wounds and attack.target.hero and FLEEING not in attack.attacker.memo and not attack.trice.pitched():
            attack.attacker.memo[FLEEING] = 1
            say(table, "T2.7", f"{subject(attack.attacker)} has drawn blood, and looks for a way out.")

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        return Goal(edges=list(Edge), runs=True) if FLEEING in figure.memo else None

    def must_be_stopped(self, trice: Trice, figure: Figure) -> bool:
        return True


BLOODSCOUT: Final = Creature(
    "hobgoblin-bloodscout",
    "Hobgoblin Bloodscout",
    "hooded-assassin",
    "#9c2f3a",
    "A tracker, sent to draw first blood and report back.",
    "ST 9 +d3, DX 14 +D /3 (-2), IQ 7 +D /4, MA 10 (-2), AT lodestone-rock (shortsword), AR leather, EG 4",
    traits=[HitAndRun(), StoneThrower()],
)


class Fortune(Effect):
    """T12.6."""

    key = "good-fortune"
    name = "Good fortune"
    icon = "yin-yang"
    note = "A missile that comes along a straight row of hexes adds 1 for each die rolled, as if it were being dodged."
    lasting = True

    def aim_against(self, attack: Attack) -> None:
        start, end = attack.line[0], attack.line[-1]
        if attack.missile() and end in grid.radial(start, grid.toward(start, end)):
            attack.guard = max(attack.guard, attacks.GUARD)


class Watchful(Trait):
    """T2.10."""

    note = "It is never surprised."

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.BE_SURPRISED


FORTUNE: Final = Fortune()
MAUL: Final = Gear("maul", "Maul", "fangs", "Jaws and heavy paws.", "DG -2T-1>3 HH", natural=True)
MANE: Final = Gear(
    "mane", "Mane", "animal-hide", "Curls as tight as carving.", protection="PR 1 RT 3 BL 1", natural=True
)
FOO_DOG: Final = Creature(
    "foo-dog",
    "Foo Dog",
    "lion",
    "#3aa58a",
    "A lion-maned temple guardian, out hunting raiders.",
    "ST 10 +D /2, DX 11 +D /3, IQ 5 +d2, MA 10, AT maul, AR mane, EG 4",
    Side.FRIEND,
    traits=[Watchful(), FORTUNE],
)


def _may_poison(figure: Figure, rapier: Item) -> bool:
    rolled = rapier.memo.get(RACE, 0)
    return not 0 < rolled <= len(CRONE_RACES) or CRONE_RACES[rolled - 1] == figure.race


class Venom(Trait):
    """T2.12."""

    note = "Anyone it wounds must roll 4 dice under their strength, or take 1 to 3 more fatigue."

    def after(self, attack: Attack, table: Table) -> None:
        trice, victim = attack.trice, attack.target
        if attack.item is None or not _may_poison(attack.attacker, attack.item):
            return
        if not attack.wounds or not victim.active() or is_thing(victim):
            return
        if not rolls.save(trice, table, victim, 4, victim.strength(), "T2.12", "shake off the poison").passed:
            harm.wound(trice, table, victim, "T2.12", table.roll(3, "T2.12", "the poison"), by=attack.attacker)


class DryingPoison(Effect):
    """T12.4. It is on the field, so that it reaches a blade that has been dropped or put away."""

    key = "drying-poison"
    name = "Drying poison"
    icon = "poison-bottle"
    note = "The Poisoned Rapier has been drawn, and will be a plain Rapier after this encounter."

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is not Moment.OVER:
            return
        for item in trice.fight.ground + [item for figure in trice.figures for item in figure.items]:
            if item.kind == POISONED_RAPIER.key and _BARED in item.memo:
                item.kind, item.memo = armoury.RAPIER.key, {}
                say(table, "T12.4", "The Crone's poison has dried. Her blade is now a plain Rapier.")


class Unsheathed(Trait):
    note = "The poison serves only the Crone's own race, and only for the encounter in which the blade is first held."

    def _bare(self, trice: Trice, figure: Figure) -> None:
        rapier = kit.holding(figure, POISONED_RAPIER)
        if figure.hero and rapier is not None and _may_poison(figure, rapier):
            rapier.memo[_BARED] = 1
            trice.fight.effects[DRYING_POISON.key] = 0

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.ROUND:
            self._bare(trice, figure)

    def acted(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        self._bare(trice, figure)


class Spiteful(Trait):
    """T2.11."""

    note = "She makes for the nearest adventurer."

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        heroes = [foe for foe in foes(trice, figure) if foe.hero]
        return Goal(quarry=min(heroes, key=lambda hero: grid.distance(figure.place, hero.place))) if heroes else None


DRYING_POISON: Final = DryingPoison()
POISONED_RAPIER: Final = Gear(
    "poisoned-rapier",
    "Poisoned Rapier",
    "dripping-blade",
    "A slender sword with a greasy edge.",
    "Hilts DG -2T-1>2 RQ 7",
    colour="#8fc24a",
    loot=False,
    wielded=[Venom()],
    traits=[Unsheathed()],
)
CRONE: Final = Creature(
    "crone",
    "Crone",
    "witch-face",
    "#6b4a86",
    "So withered that nobody could say what race she was born to.",
    "ST 7 +D /3, DX 11 +D /2 (-1), IQ 10 +D /2, MA 10, AT poisoned-rapier, AR cloth, EG 4",
    traits=[Spiteful()],
)
