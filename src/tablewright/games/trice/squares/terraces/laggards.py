"""[29]: square 9 once it is marked, and its Elf Laggards."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure import armoury
from tablewright.games.trice.adventure.encounter import award, narrate, of_kind, opponents, say, to_silenus
from tablewright.games.trice.combat import action_options, deeds, kit, rolls
from tablewright.games.trice.combat.scores import enemies, engagers
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, Deed, Entry, Gear, gear_of, title
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Layer, Step
from tablewright.games.trice.rules.questions import WAIT
from tablewright.games.trice.rules.traits import Effect, Moment, Trait
from tablewright.games.trice.squares.terraces.ground import lay_terraces
from tablewright.games.trice.state import LEADER, Figure, Gait, Mark, Plan, Side, Slot, Trice
from tablewright.games.trice.story import subject

_POISED: Final = "poised"  # The dice of its Ready, until the round ends.
_CAUGHT: Final = "caught"
_BRUSHED: Final = "beside a laggard"
_TOSS_DICE: Final = 4
_LONGEST_TOSS: Final = 4
_PATIENCE: Final = 4
_PICKINGS: Final = (armoury.CUTLASS, armoury.HAMMER, armoury.SPEAR)


class Poise(deeds.Ready):
    """TR54: a Ready that does nothing else."""

    name = "Get set to catch"
    note = "If it passes by 4 or more, a friend can toss it a weapon to strike with at once."
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key, high=trice.settings.max_bid)]

    def words(self) -> Sequence[str]:
        return ("",)

    def done(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        pass


class Toss(deeds.Hurl):
    """T29.3: a Hurl at a friend, harmlessly."""

    name = "Toss"
    rule = "T29.3"
    note = "If it is caught, the catcher may strike with it at once."
    attacks = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return self.toward(trice, figure, [each for each in of_kind(trice, LAGGARD) if _POISED in each.memo])

    def toward(self, trice: Trice, figure: Figure, catchers: list[Figure]) -> list[Plan]:
        return [
            Plan(self.key, catcher.id, tag, _TOSS_DICE, _TOSS_DICE)
            for catcher in catchers
            if catcher is not figure and catcher.side is figure.side and catcher.active() and not catcher.grappling
            for tag, gear, item in kit.weapons(figure)
            if self.suits(gear, item) and self.reaches(trice, figure, gear, catcher)
        ]

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return -1.0 if figure.hero else 0.9

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return f"Toss over the {kit.weapon(figure, plan.item)[0].name}"


POISE: Final = Poise()
TOSS: Final = Toss()


class Juggling(Effect):
    """T29.3: what those around a Laggard can do."""

    name = "Juggling"
    icon = "juggler"
    note = "A Laggard who is set to catch can be tossed a weapon by a friend."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [TOSS]

    def aim(self, attack: Attack) -> None:
        attack.harmless = attack.harmless or attack.deed == TOSS.key

    def after(self, attack: Attack, table: Table) -> None:
        catcher, item = attack.target, attack.item
        if attack.deed != TOSS.key or not attack.hit or item is None or _POISED not in catcher.memo:
            return
        for old in [each for each in kit.in_hand(catcher) if not gear_of(each).shield]:
            kit.drop(attack.trice, catcher, old)
        kit.remove(attack.attacker.items, item)
        kit.give(catcher, item)
        kit.take_up(catcher, item)
        catcher.memo[_CAUGHT], catcher.turn.acted = catcher.memo.pop(_POISED), False
        catcher.turn.plan = None
        say(table, "T29.3", f"{subject(catcher)} snatches the {title(item)} from the air, already swinging.")


class QuickFingered(Trait):
    """T29.3 and T29.4."""

    note = "Set to catch, it can be tossed a weapon and strike at once, so suddenly that armour and shields block less."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [POISE]

    def readied(self, trice: Trice, table: Table, figure: Figure, plan: Plan, spare: int) -> None:
        if spare >= deeds.READY_BONUS and plan.deed not in (deeds.DRAW.key, deeds.STOW.key):
            figure.memo[_POISED] = figure.turn.dice
            say(table, "T29.3", f"{subject(figure)} holds out a hand.")

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        if _CAUGHT not in figure.memo:
            return plans
        dice, held = figure.memo[_CAUGHT], [item.kind for item in kit.in_hand(figure)]
        strikes = [plan for plan in plans if plan.deed == deeds.STRIKE.key and plan.item in held]
        return [Plan(plan.deed, plan.target, plan.item, dice, dice) for plan in strikes] + [Plan(deeds.MOVE.key)]

    def pierce(self, attack: Attack, layer: Layer, table: Table) -> None:
        if _CAUGHT in attack.attacker.memo and layer.gear is not None:
            layer.threshold = max(0, layer.threshold - table.roll(3, "T29.4", f"the {layer.name}, taken by surprise"))

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.ACTED:
            figure.memo.pop(_POISED, 0)
            figure.memo.pop(_CAUGHT, 0)

    def choose(self, trice: Trice, table: Table, figure: Figure, plans: list[Plan]) -> Plan | None:
        """They try it when one has an enemy in reach and the other, close by, has none."""
        for other in of_kind(trice, LAGGARD):
            if other is not figure and other.active() and not other.turn.acted and _CAUGHT not in figure.memo:
                if _would_toss(trice, other, figure):
                    return Plan(POISE.key, low=_TOSS_DICE, high=_TOSS_DICE)
                if _would_toss(trice, figure, other):
                    return Plan(WAIT)
        return None


def _would_toss(trice: Trice, thrower: Figure, catcher: Figure) -> bool:
    if grid.distance(thrower.place, catcher.place) > _LONGEST_TOSS or not TOSS.toward(trice, thrower, [catcher]):
        return False
    theirs, its = action_options.plans_for(trice, thrower), action_options.plans_for(trice, catcher)
    able = any(plan.deed == POISE.key for plan in theirs) and any(plan.deed == POISE.key for plan in its)
    return able and _can_strike(trice, catcher, its) and not _can_strike(trice, thrower, theirs)


def _can_strike(trice: Trice, figure: Figure, plans: list[Plan]) -> bool:
    targets = [trice.figures[plan.target] for plan in plans if plan.deed == deeds.STRIKE.key]
    return any(target.active() and enemies(figure, target) for target in targets)


class Fickle(Trait):
    """T29.2 and T29.5."""

    note = "It loses interest after 4 rounds. If the whole party ends its move backing away, it may change sides."

    def appears(self, trice: Trice, table: Table, figure: Figure) -> None:
        for slot in (Slot.HELD, Slot.SLUNG):
            gear: Gear = _PICKINGS[table.roll(3, "T29.2", "a Laggard's weapon") - 1]
            figure.items.append(gear.make(entry=trice.fight.entry))
            figure.items[-1].slot = slot

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        bored = trice.fight.round > _PATIENCE and figure.side is not Side.PARTY
        return Goal(edges=list(Edge), runs=True) if bored else None


LAGGARD: Final = Creature(
    "Elf Laggard",
    "carnival-mask",
    "#7f6a9e",
    "A camp follower in a goblin mask, on whichever side has the better leavings.",
    "ST 9 +d2, DX 12 +D /3, IQ 8 +d2, MA 11, AT none, AR Small Shield, EG 4",
    race="Elf",
    traits=[QuickFingered(), Fickle()],
    aura=Juggling(),
)


class Gleaners(Entry):
    number = 29
    title = "The gleaners"
    text = (
        "Warm gusts lift the drooping heads of the patchwork beds. Two slim figures in goblin masks are going through "
        "whatever the raiders dropped, and they look you over in just the same way."
    )
    aim_of_play = (
        "Beat them within 4 rounds, or win them over: all end your moves with a step back, while they are unengaged."
    )
    foretold = "Two Elf Laggards."
    start = 6

    def set_up(self, trice: Trice, table: Table) -> None:
        """T29.1 and T29.2."""
        flattened = trice.fight.mark is Mark.RAIDERS and rolls.chance(table, 4, "T29.1", "the state of the garden")
        lay_terraces(trice, overgrown=not flattened)
        if flattened:
            narrate(trice, table, "T29.1", "The growth is trodden so flat that it will hinder nobody.")
        opponents(trice, table, LAGGARD, [trice.numbered(3), trice.numbered(4)])

    def stepped(self, step: Step, table: Table) -> None:
        self._note_neighbours(step.trice)

    def _note_neighbours(self, trice: Trice) -> None:
        """For T29.10."""
        places = [laggard.place for laggard in of_kind(trice, LAGGARD) if laggard.place != OFF]
        for hero in trice.heroes():
            if hero.place != OFF and any(grid.distance(hero.place, place) <= 1 for place in places):
                hero.memo[_BRUSHED] = 1

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        """T29.6."""
        self._note_neighbours(trice)
        standing = [hero for hero in trice.heroes() if hero.active()]
        if moment is not Moment.MOVED or not all(hero.turn.gait is Gait.BACK for hero in standing):
            return
        for laggard in of_kind(trice, LAGGARD):
            if not laggard.active() or laggard.side is Side.PARTY or laggard.grappling or engagers(trice, laggard):
                continue
            if rolls.chance(table, 3 if trice.rx < -1 else 2, "T29.6", f"winning over {laggard.name}"):
                laggard.side, laggard.seat = Side.PARTY, LEADER
                narrate(trice, table, "T29.6", f"{subject(laggard)} likes your manners, and comes over to your side.")
            else:
                say(table, "T29.6", f"{subject(laggard)} sees you give ground, and is not won over.")

    def outcome(self, trice: Trice, table: Table) -> None:
        """T29.7 to T29.11."""
        laggards = of_kind(trice, LAGGARD)
        turncoats = [laggard for laggard in laggards if laggard.side is Side.PARTY]
        living = [laggard for laggard in turncoats if not laggard.dead]
        for laggard in living:
            award(trice, table, 15, "T29.7", f"{subject(laggard)} puts on a spangled fairy mask, and goes its own way.")
        if any(laggard.fled is not None for laggard in laggards):
            award(trice, table, -10, "T29.8", "A scavenger has got away to richer pickings.")
        if trice.fight.fled:
            award(trice, table, -15, "T29.9", "You have left the garden to the scavengers.")
            _count_belongings(trice, table)
        bonus = 1 if trice.fight.mark is Mark.FAIRIES else 0
        if living and rolls.die(table, "T29.11", "whether word of it spreads") < len(turncoats) + bonus:
            narrate(trice, table, "T29.11", "Word of the turncoat spreads, and the raid falters.")
            to_silenus(trice)


def _count_belongings(trice: Trice, table: Table) -> None:
    """T29.10."""
    for hero in trice.heroes():
        slung = hero.slung()
        if _BRUSHED in hero.memo and slung and rolls.chance(table, 2, "T29.10", f"{hero.name}'s belongings"):
            item = slung[table.pick(range(min(len(slung), grid.PLACES)), "T29.10")]
            kit.remove(hero.items, item)
            narrate(
                trice,
                table,
                "T29.10",
                f"{hero.name} has dropped the {title(item)} in the rush, or been relieved of it.",
            )
