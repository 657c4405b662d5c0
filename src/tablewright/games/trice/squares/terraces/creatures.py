"""The Roclaw, the Faun and the Voldjin of [9]."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.combat import action_options, deeds, harm, kit, rolls
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat.grapple import BREAK_FREE, GRAPPLE
from tablewright.games.trice.combat.routes import so_far
from tablewright.games.trice.combat.scores import foes, front, is_thing, traits_of, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal, Mode, Moment, Stat
from tablewright.games.trice.rules.items import UNARMED, gear_of, title
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Offer, Route, decide
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.squares.terraces.items import FLECHETTE
from tablewright.games.trice.state import NOBODY, Figure, Item, Plan, Side, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics import choose_action

_LATCHED: Final = "latched onto"
_MEAN_DIE: Final = 2.5


class Slashing(Trait):
    """T9.6 and T9.7. It rerolls those that are below the mean."""

    note = "Straight ahead, its Halberd rerolls damage dice lower than their number. With wits over 8, so do its jabs."

    def damage_rolled(self, attack: Attack, table: Table) -> None:
        roclaw = attack.attacker
        if attack.gear.key != armoury.HALBERD.key or attack.mode is not Mode.STRIKE:
            return
        if roclaw.iq <= 8 if attack.jab else attack.target.place != front(roclaw.place, roclaw.facing)[0]:
            return
        under = min(_MEAN_DIE, float(attacks.whole_damage_count(attack, len(attack.roll))))
        poor = [at for at, face in enumerate(attack.damage_rolled) if face < under]
        for at in poor:
            attack.damage_rolled[at] = rolls.die(table, "T9.6", "the Halberd's slash")
        if poor:
            say(table, "T9.6", f"The Halberd slashes, rerolling {count(len(poor), 'damage die', 'damage dice')}.")


ROCLAW: Final = Creature(
    "roclaw",
    "Roclaw",
    "barbarian",
    "#96412c",
    "A hired outlaw with a bag of wild seed at its belt. While it is unengaged, it sows as it comes.",
    r"ST 12 +d3, DX 12 +D /3 (-2), IQ 7 +D /3, MA 10 (-2), AT halberd (\ axe), AR leather, EG 5",
    traits=[Slashing()],
)


class BackKick(deeds.Strike):
    """T9.9."""

    key = "kick-back"
    name = "Kick back"

    def suits(self, gear: Gear, item: Item | None) -> bool:
        return gear is KICK

    def reaches(self, trice: Trice, figure: Figure, gear: Gear, target: Figure) -> bool:
        return not figure.grappling and target.place == grid.NEIGHBOURS[figure.place][(figure.facing + 3) % 6]


class Prance(deeds.Strike):
    """T9.10."""

    key = "prance"
    name = "Prance"
    rule = "T9.10"

    def suits(self, gear: Gear, item: Item | None) -> bool:
        return gear is UNARMED


BACK_KICK: Final = BackKick()
PRANCE: Final = Prance()


def _distractible(trice: Trice, figure: Figure) -> bool:
    if figure.turn.acted or not figure.active() or is_thing(figure):
        return False
    return action_options.qualified(trice, figure, traits_of(trice, figure), deeds.WATCH, so_far(figure))


def _way_of_watching(trice: Trice, table: Table, figure: Figure) -> Plan:
    """T9.10: a player still chooses between Aim and Gauge."""
    plans = {(plan.deed, plan.item): plan for plan in deeds.WATCH.plans(trice, figure)}
    offers = [Offer(choice, deeds.WATCH.label(trice, figure, plan)) for choice, plan in plans.items()]
    prompt = f"{figure.name} can only watch the dance. What for?"
    return plans[offers[0].choice if figure.seat == NOBODY else decide(table, figure.seat, "T9.10", prompt, offers)]


class Capering(Trait):
    """T9.9 to T9.11."""

    note = (
        "It butts ahead and kicks behind. Its prancing, at −2 to hit, may leave an enemy able only to watch. When it "
        "dodges, it catches any thrown weapon that misses."
    )

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [BACK_KICK, PRANCE]

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [plan for plan in plans if plan.item != KICK.key or plan.deed == BACK_KICK.key]

    def aim(self, attack: Attack) -> None:
        attack.add("prancing", -2 if attack.deed == PRANCE.key else 0)

    def after(self, attack: Attack, table: Table) -> None:
        trice, target = attack.trice, attack.target
        if attack.deed != PRANCE.key or not _distractible(trice, target):
            return
        if not rolls.save(
            trice, table, target, len(attack.roll), wits(trice, target), "T9.10", "ignore the dance"
        ).passed:
            action_options.carry_out(trice, table, target, _way_of_watching(trice, table, target), 0)

    def after_against(self, attack: Attack, table: Table) -> None:
        item = attack.item
        if attack.mode is Mode.HURL and attack.guard and not attack.hit and item is not None:
            kit.remove(attack.attacker.items, item)
            kit.give(attack.target, item)
            kit.take_up(attack.target, item)
            say(table, "T9.11", f"{subject(attack.target)} plucks the {title(item)} out of the air.")

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if plan.deed == PRANCE.key and worth > choose_action.NEVER:
            return worth + 3.5 if _distractible(trice, trice.figures[plan.target]) else choose_action.NEVER
        weapons = [gear_of(item).weapon for foe in foes(trice, figure) for item in foe.held()]
        thrown = any(code is not None and code.hurls for code in weapons)
        return 0.4 if plan.deed == deeds.DODGE.key and thrown else worth


SHORTHORN: Final = Gear("shorthorn", "Shorthorn", "ram-profile", "A goat's horns.", "DG -2T-1=5", natural=True)
KICK: Final = Gear("kick", "Kick", "hoof", "For whoever is right behind.", "DG -3T-1>3", natural=True)
FAUN: Final = Creature(
    "faun",
    "Faun",
    "goat",
    "#5c9a45",
    "Goat-legged, dashing, and spoiling for a fight.",
    "ST 9 +D /2, DX 11 +D /3, IQ 8 +D /3, MA 8, AT shorthorn (kick), AR none, EG 3",
    Side.FRIEND,
    traits=[Capering()],
)


class Flapping(Trait):
    """T9.12 and T9.13."""

    note = "In the air it is −2 to hit. On the ground it can only crawl, and it cannot take off while engaged."

    def aim_against(self, attack: Attack) -> None:
        attack.add("flapping target", -2 if attack.target.flying else 0)

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return min(value, 3) if stat is Stat.MA and not figure.flying else value

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.STAND

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        figure.prone = figure.active() and not figure.flying and not figure.grappling
        spare = len([item for item in figure.items if item.kind == FLECHETTE.key])
        if moment is Moment.ROUND and figure.active():  # B4: its vest never runs out.
            figure.items += [FLECHETTE.make(entry=9) for _ in range(2 - spare)]

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        """It never flies so far that it cannot draw, throw or grapple."""
        return Goal(most_mp=share(figure.turn.allowance, 2))

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        return worth + 1.0 if plan.deed == deeds.HURL.key and worth > choose_action.NEVER else worth

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        near = [foe for foe in foes(trice, figure) if grid.distance(route.place, foe.place) <= 3]
        return 1.5 * max([0] + [attacks.angle_of(route.place, foe) for foe in near])


class Latching(Trait):
    """T9.15 and T9.16."""

    note = (
        "It grapples with 0 to 10 more strength, and is grounded if thrown off. On someone's back it has +2 to hit, "
        "and its victim has no shield and no bonus against it."
    )

    def grip(self, trice: Trice, table: Table, figure: Figure, strength: int) -> int:
        return strength + rolls.roll(table, "2D", "T9.15", "the Voldjin's grip")

    def grappled(self, trice: Trice, table: Table, figure: Figure, target: Figure, held: bool) -> None:
        if held:
            figure.memo[_LATCHED], figure.prone = target.id, False
            say(table, "T9.16", f"It clings to the back of {the(target)}.")
        else:
            harm.fall(trice, table, figure, "T9.15")

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if not figure.grappling:
            figure.memo.pop(_LATCHED, 0)

    def aim(self, attack: Attack) -> None:
        if _rides(attack.attacker, attack.target):
            attack.add("clinging", 2 if attack.gear is UNARMED else 0)
            attack.layers = [layer for layer in attack.layers if not layer.code.shield]

    def aim_against(self, attack: Attack) -> None:
        if _rides(attack.target, attack.attacker):
            attack.parts.pop(attacks.POSITION, 0)

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if figure.grappling:
            return (
                worth if plan.deed not in (deeds.DRAW.key, deeds.PICK_UP.key, BREAK_FREE.key) else choose_action.NEVER
            )
        if plan.deed == GRAPPLE.key and worth > choose_action.NEVER:
            return 5.0 if attacks.angle_of(figure.place, trice.figures[plan.target]) >= 2 else worth
        return worth


def _rides(voldjin: Figure, victim: Figure) -> bool:
    return voldjin.grappling and voldjin.memo.get(_LATCHED) == victim.id


VOLDJIN: Final = Creature(
    "voldjin",
    "Voldjin",
    "monkey",
    "#8a4f86",
    "A winged monkey in a fez, with a vest full of darts. It likes to get behind you.",
    r"ST 6 +D /2, DX 12 +D /2, IQ 4 +d2, MA flying 12, AT \ flechette; flechette, AR none, EG 3",
    traits=[Flapping(), Latching()],
    hurls=True,
)
