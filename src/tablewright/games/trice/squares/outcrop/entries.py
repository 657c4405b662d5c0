"""Square 2: [2] and [12]. The end of [2] is lost, so the Foo Dog, the Crone and her poison are reconstructed."""

from typing import Final

from tablewright.engine import Table, listed
from tablewright.games.trice.adventure import armoury
from tablewright.games.trice.adventure.encounter import (
    HERO,
    admitted,
    award,
    change_rx,
    first_of,
    narrate,
    reaction,
    say,
    set_mark,
    summon,
    turns_up,
)
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, harm, kit, rolls
from tablewright.games.trice.combat.scores import engagers, foes, is_thing
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, Entry, Gear, Square
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Layer, Mode
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Offer, Route, decide
from tablewright.games.trice.rules.traits import Act, Effect, Moment, Role, Trait
from tablewright.games.trice.squares.outcrop.zumbes import DeadCalm
from tablewright.games.trice.state import LEADER, Figure, Item, Mark, Plan, Side, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics.choose_action import NEVER

_LURKING: Final = "bloodscout lurking"
_CAUGHT: Final = "bloodscout engaged"
_UNFAZED: Final = "moved despite surprise"
_FLEEING: Final = "fleeing"
_RACE: Final = "race"  # On the Rapier: the 2D roll for the Crone's race, plus 1.
_BARED: Final = "bared"
_ROCK_DICE: Final = 4
_GOOD_THROW: Final = 5
_CRONE_RACES: Final = (
    *("dwarf", "dwarf", "human", "human", "orc", "orc"),
    *("goblin", "goblin", "elf", "halfling", "halfling"),
)


class Magnetised(Effect):
    """T2.5 and TR52."""

    name = "Magnetised"
    icon = "magnet"
    note = "The next potion, Image, Touchstone or wand that it uses in this fight is wasted on the lodestone."

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.CAST


MAGNETISED: Final = Magnetised()
LODESTONE: Final = Gear(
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
        for foe in [] if _FLEEING in figure.memo else self._marks(trice, figure):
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
        if attack.wounds and attack.target.hero and _FLEEING not in attack.attacker.memo:
            attack.attacker.memo[_FLEEING] = 1
            say(table, "T2.7", f"{subject(attack.attacker)} has drawn blood, and looks for a way out.")

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        return Goal(edges=list(Edge), runs=True) if _FLEEING in figure.memo else None

    def must_be_stopped(self, trice: Trice, figure: Figure) -> bool:
        return True


BLOODSCOUT: Final = Creature(
    "Hobgoblin Bloodscout",
    "hooded-assassin",
    "#9c2f3a",
    "A tracker, sent to draw first blood and report back.",
    "ST 9 +d3, DX 14 +D /3 (-2), IQ 7 +D /4, MA 10 (-2), AT Lodestone Rock (Shortsword), AR Leather, EG 4",
    traits=[HitAndRun(), StoneThrower()],
)


class Fortune(Effect):
    """T12.6."""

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
MAUL: Final = Gear("Maul", "fangs", "Jaws and heavy paws.", "DG -2T-1>3 HH", natural=True)
MANE: Final = Gear("Mane", "animal-hide", "Curls as tight as carving.", protection="PR 1 RT 3 BL 1", natural=True)
FOO_DOG: Final = Creature(
    "Foo Dog",
    "lion",
    "#3aa58a",
    "A lion-maned temple guardian, out hunting raiders.",
    "ST 10 +D /2, DX 11 +D /3, IQ 5 +d2, MA 10, AT Maul, AR Mane, EG 4",
    Side.FRIEND,
    traits=[Watchful(), FORTUNE],
)


def _may_poison(figure: Figure, rapier: Item) -> bool:
    rolled = rapier.memo.get(_RACE, 0)
    return not 0 < rolled <= len(_CRONE_RACES) or _CRONE_RACES[rolled - 1] == figure.race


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
    "Crone",
    "witch-face",
    "#6b4a86",
    "So withered that nobody could say what race she was born to.",
    "ST 7 +D /3, DX 11 +D /2 (-1), IQ 10 +D /2, MA 10, AT Poisoned Rapier, AR Cloth, EG 4",
    traits=[Spiteful()],
)


class Tableland(Entry):
    number = 2
    title = "The scout on the rocks"
    text = "You cross a flat shelf of rock, where little winds come and go. One of them carries a whiff of hobgoblin."
    aim_of_play = "Engage the scout in the very first round, and do not let it get away."
    foretold = "One Hobgoblin Bloodscout, in hiding; perhaps a Foo Dog (2 in 6) and a Crone (3 in 6)."
    start = 5

    def set_up(self, trice: Trice, table: Table) -> None:
        """T2.9 and T2.11."""
        if admitted(trice, table, BLOODSCOUT, Role.STANDARD):
            trice.fight.memo[_LURKING] = 1
        if turns_up(trice, table, FOO_DOG, 3):
            summon(trice, table, FOO_DOG, [trice.numbered(6)])
        if turns_up(trice, table, CRONE, 4):
            summon(trice, table, CRONE, [trice.numbered(1)])

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.INITIATIVE and trice.fight.memo.pop(_LURKING, 0):
            self._spring(trice, table)
        self._look_for_engagement(trice)

    def move_begins(self, trice: Trice, table: Table, figure: Figure) -> None:
        self._look_for_engagement(trice)

    def _spring(self, trice: Trice, table: Table) -> None:
        """T2.2 and T2.8."""
        fight = trice.fight
        summon(trice, table, BLOODSCOUT, [trice.numbered(table.roll(3, "T2.2", "where the scout is hiding") + 1)])
        if rolls.die(table, "T2.8", "surprise") >= 3:
            say(table, "T2.8", "You saw it stir, and are ready.")
            return
        fight.surprised = Side.PARTY
        if fight.party_won:
            fight.memo[_UNFAZED] = 1
        say(table, "T2.8", f"It takes you by surprise{', but you have the initiative' if fight.party_won else ''}.")

    def _look_for_engagement(self, trice: Trice) -> None:
        scout = first_of(trice, BLOODSCOUT) if trice.fight.round == 1 else None
        if scout is not None and (scout.grappling or engagers(trice, scout)):
            trice.fight.memo[_CAUGHT] = 1

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        """The sensible party gives up a shot or a Strike to engage the scout in time."""
        scout = first_of(trice, BLOODSCOUT) if figure.hero and trice.fight.round == 1 else None
        if scout is None or not scout.active() or _CAUGHT in trice.fight.memo:
            return 0.0
        beside = grid.distance(route.place, scout.place) == 1
        return 30.0 if beside and grid.turns(route.facing, grid.toward(route.place, scout.place)) <= 2 else 0.0

    def outcome(self, trice: Trice, table: Table) -> None:
        """[12]."""
        fight, scout = trice.fight, first_of(trice, BLOODSCOUT)
        if scout is not None and (scout.fled is not None or (scout.active() and _FLEEING in scout.memo)):
            set_mark(trice, table, Mark.RAIDERS, "T12.1", "The scout got away with its news.")
        elif _CAUGHT in fight.memo:
            set_mark(trice, table, Mark.FAIRIES, "T12.1", "You were upon the scout as soon as it showed itself.")
        elif scout is not None:
            narrate(trice, table, "T12.1", "Nobody engaged the scout in the first round, so the rocks are not yet won.")
        if _UNFAZED in fight.memo:
            change_rx(trice, table, 1, "T12.2", "The fairies saw how quickly you recovered from the ambush.")
        if fight.fled:
            return
        crone, dog = first_of(trice, CRONE), first_of(trice, FOO_DOG)
        if crone is not None and crone.down:
            _offer_rapier(trice, table)
        if dog is not None and dog.active() and reaction(trice, table, "+2D", "T12.6", "the Foo Dog's favour") > 4:
            for hero in trice.heroes():
                hero.effects[FORTUNE.key] = 0
            narrate(trice, table, "T12.6", f"The Foo Dog breathes its luck on each of you. {FORTUNE.note}")


def _offer_rapier(trice: Trice, table: Table) -> None:
    """T12.3 to T12.5, and TR22."""
    rolled = rolls.roll(table, "2D", "T12.3", "the Crone's race")
    race = _CRONE_RACES[rolled]
    kin = [hero for hero in trice.heroes() if hero.race == race]
    only = f"Only another {race.title()} could use her poison{'' if kin else ', so you leave the blade'}."
    narrate(trice, table, "T12.3", f"Under the wrinkles, the Crone was of {race.title()} blood. {only}")
    if not kin:
        return
    offers = [Offer(False, "Leave it", f"20 experience for {listed([hero.name for hero in kin])}")]
    offers += [
        Offer((HERO, hero.id), f"{hero.name} takes it", "Poison for one encounter; reaction −1", figure=hero.id)
        for hero in kin
    ]
    choice = decide(table, LEADER, "T12.5", "Does anyone take the Poisoned Rapier? The fairies are watching.", offers)
    if choice:
        rapier = POISONED_RAPIER.make(entry=2)
        rapier.memo[_RACE] = rolled + 1
        kit.give(trice.figures[choice[1]], rapier)
        change_rx(trice, table, -1, "T12.5", f"{trice.figures[choice[1]].name} sheathes the Poisoned Rapier.")
        return
    for hero in kin:
        award(trice, table, 20, "T12.5", "Poison is beneath you.", hero)


OUTCROP: Final = Square(2, "the Outcrop", "windy-stripes", "#7b7f6a", Tableland(), DeadCalm())
