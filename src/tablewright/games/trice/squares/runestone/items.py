"""What the Devisors of [23] carry: Slitted Goggles, the Avaunt Wand and a Dowsing Stick."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, harm, kit, movement, rolls
from tablewright.games.trice.combat.routes import Survey
from tablewright.games.trice.combat.scores import is_thing, with_party, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.catalogue import creature_of
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Mode, Moment, Step
from tablewright.games.trice.rules.questions import GO, Offer, decide
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.squares.glade.fay import Tiny
from tablewright.games.trice.state import LOWEST_BID, NOBODY, Figure, Plan, Trice
from tablewright.games.trice.story import subject, the

_DREADS: Final = "dreads"
_BRACED: Final = "braced in round"
_DREAD_ROUNDS: Final = 3


def _is_tiny(figure: Figure) -> bool:
    return any(isinstance(trait, Tiny) for trait in creature_of(figure).traits)


class KeenSight(Trait):
    """T23.5."""

    note = "Tiny targets are no harder to hit. With the initiative, shots lose 1 for each 6 hexes rather than each 4."

    def aim(self, attack: Attack) -> None:
        if attack.mode is Mode.FIRE and attack.trice.fight.party_won == with_party(attack.attacker):
            attack.add("goggles", attacks.range_penalty(Mode.FIRE, attack.distance) - attack.distance // 6)
        attack.add("goggles", 2 if _is_tiny(attack.target) else 0)

    def precedence(self, trice: Trice, figure: Figure, plan: Plan | None) -> int:
        return 2 if plan is not None and plan.target != NOBODY and _is_tiny(trice.figures[plan.target]) else 0


GOGGLES: Final = Gear(
    "slitted-goggles",
    "Slitted Goggles",
    "steampunk-goggles",
    "Made against snow glare.",
    colour="#d8cfb4",
    carried=[KeenSight()],
)


class Repelled(Effect):
    """T23.10. Its number is the round of the hit."""

    key = "repelled"
    name = "Repelled"
    icon = "terror"
    note = "Until it passes a roll of 4 dice on wits, it must move, and only away from the wand: 3 rounds at most."

    def _wielder(self, trice: Trice, figure: Figure) -> int:
        return trice.figures[figure.memo[_DREADS]].place

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.STAND

    def move_begins(self, trice: Trice, table: Table, figure: Figure) -> None:
        if figure.memo.get(_BRACED) == trice.fight.round:
            return
        figure.memo[_BRACED] = trice.fight.round
        if rolls.save(trice, table, figure, 4, wits(trice, figure), "T23.10", "master the wand's dread").passed:
            del figure.effects[self.key]

    def price(self, step: Step) -> None:
        wand = self._wielder(step.trice, step.figure)
        if wand != OFF and grid.distance(wand, step.to) <= grid.distance(wand, step.origin):
            step.barred = True

    def steps_end(self, trice: Trice, table: Table, figure: Figure) -> None:
        if figure.turn.steps() or self._wielder(trice, figure) == OFF:
            return
        ways = {place: route for place, route in Survey(trice, figure).routes().items() if len(route.path) == 2}
        if not ways:
            return
        to = next(iter(ways))
        if figure.seat != NOBODY:
            offers = [Offer((GO, place), f"To {grid.name(place)}", place=place) for place in ways]
            to = decide(table, figure.seat, "T23.10", f"{figure.name} must step away from the wand.", offers)[1]
        movement.walk(trice, table, figure, ways[to])

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is not Moment.MOVED or figure.place == OFF:
            return
        wand = self._wielder(trice, figure)
        clear = wand == OFF or grid.distance(wand, figure.place) >= figure.ma
        if clear or trice.fight.round >= figure.effects[self.key] + _DREAD_ROUNDS:
            del figure.effects[self.key]
            say(table, "T23.10", f"The wand's dread leaves {the(figure)}.")


class Repelling(Trait):
    """T23.9."""

    def aim(self, attack: Attack) -> None:
        attack.harmless = True

    def after(self, attack: Attack, table: Table) -> None:
        trice, user, victim = attack.trice, attack.attacker, attack.target
        if not attack.hit or not victim.active() or not rolls.casts(trice, table, user):
            return
        points, turn = rolls.die(table, "T23.9", "the Avaunt Wand"), victim.turn
        excess = max(0, turn.spent + points - turn.allowance)
        turn.spent += points - excess
        victim.effects[REPELLED.key], victim.memo[_DREADS] = trice.fight.round, user.id
        say(table, "T23.9", f"{subject(victim)} recoils from the wand, and wastes {count(points, 'movement point')}.")
        harm.wound(trice, table, victim, "T23.9", excess, by=user)
        wand = kit.holding(user, AVAUNT_WAND)
        if not points and wand is not None:
            kit.remove(user.items, wand)
            say(table, "T23.9", "The wand's crystal cracks, and it will never work again.")


REPELLED: Final = Repelled()
WAND_TOUCH: Final = Gear(
    "wand-tip",
    "Wand Tip",
    "crystal-wand",
    "It does no damage.",
    "Weird DG -2T+0>0 HH",
    natural=True,
    wielded=[Repelling()],
)


class Avaunt(Deed):
    """TR43."""

    key = "strike-with-the-wand"
    name = "Strike with the wand"
    rule = "T23.9"
    option = "strike"
    attacks = True

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [
            Plan(self.key, target.id, "", LOWEST_BID, trice.settings.max_bid)
            for target in deeds.targets(trice, figure)
            if target.active() and not is_thing(target) and deeds.STRIKE.reaches(trice, figure, WAND_TOUCH, target)
        ]

    def attack(self, trice: Trice, figure: Figure, plan: Plan) -> Attack | None:
        return attacks.prepare(trice, figure, trice.figures[plan.target], WAND_TOUCH, None, Mode.STRIKE, self.key)

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        attack = self.attack(trice, figure, plan)
        assert attack is not None
        attacks.resolve(attack, table, dice)


class WandInHand(Trait):
    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [AVAUNT]

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        fresh = plan.deed == AVAUNT.key and REPELLED.key not in trice.figures[plan.target].effects
        return worth + 5.0 if fresh and not figure.hero else worth


AVAUNT: Final = Avaunt()
AVAUNT_WAND: Final = Gear(
    "avaunt-wand",
    "Avaunt Wand",
    "crystal-wand",
    "A hit costs up to 5 movement, or fatigue if that runs out, and drives the victim off. One hit in six ruins it.",
    colour="#f0e08a",
    traits=[WandInHand()],
)
DOWSING_STICK: Final = Gear(
    "dowsing-stick",
    "Dowsing Stick",
    "water-diviner-stick",
    "A twig with a crystal in its cleft.",
    colour="#b98a55",
    loot=False,
)
