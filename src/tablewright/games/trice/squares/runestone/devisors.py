"""[23]: the flare lines of square 3, the Devisors and their Avaunt Wand."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import how_many, narrate, opponents, say, to_silenus
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, harm, kit, movement, rolls
from tablewright.games.trice.combat.routes import Survey
from tablewright.games.trice.combat.scores import is_thing, occupants, with_party, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, Deed, Entry, Gear, creature_of
from tablewright.games.trice.rules.grid import COMPASS, OFF, PLACES
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Mode, Step
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import GO, Offer, decide
from tablewright.games.trice.rules.traits import Act, Effect, Moment, Terrain, Trait
from tablewright.games.trice.squares.glade.entries import Tiny
from tablewright.games.trice.squares.runestone.stone import draw_weapons
from tablewright.games.trice.state import LOWEST_BID, NOBODY, Figure, Mark, Plan, Trice
from tablewright.games.trice.story import subject, the

_WAND_MADE: Final = "avaunt wand made"
_DREADS: Final = "dreads"
_BRACED: Final = "braced in round"
_DOWSING_ROUNDS: Final = 4
_DREAD_ROUNDS: Final = 3


class Dazzled(Effect):
    """T23.1 and T23.2. Its number is the last round of it."""

    name = "Dazzled"
    icon = "blindfold"
    note = "It gives up first place in the bidding. If it is left to act last, it loses its action but recovers."

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.ROUND_END and trice.fight.round >= figure.effects[self.key]:
            del figure.effects[self.key]


DAZZLED: Final = Dazzled()


class Flare(Terrain):
    """T23.1 to T23.3."""

    name = "Flare line"
    icon = "electric"
    colour = "#f0e08a"
    glyph = "*"
    note = "Half the time it dazzles whoever enters, even a flyer, for up to 3 rounds, or throws a missile off course."

    def price(self, step: Step) -> None:
        if step.to in self.places(step.trice):
            step.risk("each flare hex may dazzle", 8)

    def stepped(self, step: Step, table: Table) -> None:
        trice, figure = step.trice, step.figure
        if step.to in self.places(trice) and not figure.down and rolls.chance(table, 4, "T23.1", "a flare"):
            rounds = table.roll(3, "T23.1", "how long the dazzle lasts")
            figure.effects[DAZZLED.key] = max(figure.effects.get(DAZZLED.key, 0), trice.fight.round + rounds - 1)
            say(table, "T23.1", f"The grass flares, and {the(figure)} is dazzled for {count(rounds, 'round')}.")

    def ranked(self, trice: Trice, table: Table, order: list[Figure]) -> None:
        if not order or DAZZLED.key not in order[0].effects:
            return
        if len(order) == 1:
            harm.lose_action(order[0])
            del order[0].effects[DAZZLED.key]
            say(table, "T23.2", f"{subject(order[0])} spends the round blinking, and can see again.")
        else:
            clear = next((at for at, figure in enumerate(order) if DAZZLED.key not in figure.effects), 1)
            order.insert(0, order.pop(clear))

    def _first_flare(self, attack: Attack) -> int:
        places = self.places(attack.trice)
        return next((place for place in attack.line[1:] if place in places), OFF) if attack.missile() else OFF

    def aim(self, attack: Attack) -> None:
        if self._first_flare(attack) != OFF:
            attack.caveats.append("half the time a flare will throw it off course")

    def launch(self, attack: Attack, table: Table) -> None:
        flare = self._first_flare(attack)
        if flare != OFF and rolls.chance(table, 4, "T23.3", "whether the missile veers"):
            way = table.roll(6, "T23.3", "which way it veers") - 1
            say(table, "T23.3", f"The shot by {the(attack.attacker)} veers {COMPASS[way]} at {grid.name(flare)}.")
            _veer(attack, table, [flare, *grid.radial(flare, way)])


def _veer(attack: Attack, table: Table, path: list[int]) -> None:
    """TR49."""
    trice, attacker = attack.trice, attack.attacker
    attack.cancelled = True
    flown = next((at for at in range(1, len(path)) if occupants(trice, path[at])), 0)
    if not flown:
        if attack.mode is Mode.HURL and attack.item is not None:
            kit.drop(trice, attacker, attack.item, path[-1])
        return
    attack.target = trice.figures[table.pick([each.id for each in occupants(trice, path[flown])], "TR49")]
    stray = attacks.prepare(
        trice, attacker, attack.target, attack.gear, attack.item, attack.mode, attack.deed, path[flown - 1]
    )
    stray.distance, stray.dice = grid.distance(attacker.place, path[0]) + flown, attack.dice
    stray.add(attacks.RANGE, -attacks.range_penalty(attack.mode, stray.distance))
    if kit.carrying(attacker, GOGGLES):
        _judge_range(stray)
    attacks.roll_to_hit(stray, table)
    attacks.conclude(stray, table)


FLARE: Final = Flare()


def _judge_range(attack: Attack) -> None:
    if attack.mode is Mode.FIRE and attack.trice.fight.party_won == with_party(attack.attacker):
        attack.add("goggles", attacks.range_penalty(Mode.FIRE, attack.distance) - attack.distance // 6)


def _is_tiny(figure: Figure) -> bool:
    return any(isinstance(trait, Tiny) for trait in creature_of(figure).traits)


class KeenSight(Trait):
    """T23.5."""

    note = "Tiny targets are no harder to hit. With the initiative, shots lose 1 for each 6 hexes rather than each 4."

    def aim(self, attack: Attack) -> None:
        _judge_range(attack)
        attack.add("goggles", 2 if _is_tiny(attack.target) else 0)

    def precedence(self, trice: Trice, figure: Figure, plan: Plan | None) -> int:
        return 2 if plan is not None and plan.target != NOBODY and _is_tiny(trice.figures[plan.target]) else 0


GOGGLES: Final = Gear(
    "Slitted Goggles", "steampunk-goggles", "Made against snow glare.", colour="#d8cfb4", carried=[KeenSight()]
)


class Repelled(Effect):
    """T23.10. Its number is the round of the hit."""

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
    "Wand Tip", "crystal-wand", "It does no damage.", "Weird DG -2T+0>0 HH", natural=True, wielded=[Repelling()]
)


class Avaunt(Deed):
    """TR43."""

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
    "Avaunt Wand",
    "crystal-wand",
    "A hit costs up to 5 movement, or fatigue if that runs out, and drives the victim off. One hit in six ruins it.",
    colour="#f0e08a",
    traits=[WandInHand()],
)
DOWSING_STICK: Final = Gear(
    "Dowsing Stick", "water-diviner-stick", "A twig with a crystal in its cleft.", colour="#b98a55", loot=False
)


def _dowsing(trice: Trice, figure: Figure) -> bool:
    """T23.6 and TR36."""
    early = trice.fight.round <= _DOWSING_ROUNDS and _WAND_MADE not in trice.memo
    return early and bool(FLARE.places(trice)) and kit.holding(figure, DOWSING_STICK) is not None


class Dowse(Deed):
    """T23.6 to T23.8."""

    name = "Dowse"
    rule = "T23.6"
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        near = any(place in FLARE.places(trice) for place in [figure.place, *grid.around(figure.place)])
        return [Plan(self.key)] if near and _dowsing(trice, figure) else []

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 3.4  # More than a shot, and less than drawing a blade on someone who has come close.

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        stick, rolled = kit.holding(figure, DOWSING_STICK), table.roll(6, "T23.6", f"{figure.name}'s dowsing")
        assert stick is not None
        if rolled == 1:
            stick.kind = AVAUNT_WAND.key
            trice.memo[_WAND_MADE] = trice.fight.memo[_WAND_MADE] = 1
            say(table, "T23.8", f"The crystal catches the light and holds it: {the(figure)} has made an Avaunt Wand.")
        elif rolled > (4 if trice.fight.mark is Mark.FAIRIES else 5):
            kit.remove(figure.items, stick)
            say(table, "T23.7", f"The stick explodes in the hand of {the(figure)}.")
            blast, near = rolls.die(table, "T23.7", "the blast"), grid.within(figure.place, 1)
            for victim in [other for other in trice.figures if other.active() and other.place in near]:
                harm.wound(trice, table, victim, "T23.7", blast)
        else:
            say(table, "T23.6", f"{subject(figure)} dangles its stick over a gleam, to no effect.")


DOWSE: Final = Dowse()


class Experimenting(Trait):
    note = "For four rounds it dowses beside a flare line. That may make an Avaunt Wand, or blow up all beside it."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [DOWSE]

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        if not _dowsing(trice, figure):
            return None
        flares = FLARE.places(trice)
        banks = [at for at in range(PLACES) if at not in flares and any(to in flares for to in grid.around(at))]
        return Goal(banks, most_mp=share(figure.turn.allowance, 2))


DEVISOR: Final = Creature(
    "Goblin Devisor",
    "steampunk-goggles",
    "#4f7f8f",
    "A tinkerer in goggles, peering into the grass.",
    r"ST 7 +D /3, DX 12 +d3 (-1), IQ 9 +D /2, MA 10, "
    r"AT Sling; Dowsing Stick (\ Rapier; Dagger; Slitted Goggles), AR Cloth, EG 3",
    race="Goblin",
    traits=[Experimenting()],
)


class Flarefield(Entry):
    number = 23
    title = "Lightning in the grass"
    text = "Light runs under the turf in three long lines, like a storm inside a cloud. Goblins are fishing for it."
    aim_of_play = "Cross the flare lines as seldom as you can, and do not trust a shot over them."
    foretold = "One or two Goblin Devisors."

    def set_up(self, trice: Trice, table: Table) -> None:
        """T23.1 and T23.4."""
        for a, b in ((1, 4), (2, 3), (5, 6)):
            FLARE.lay(trice, grid.line(trice.numbered(a), trice.numbered(b)))
        column, places = grid.EDGES[grid.Edge.RIGHT], []
        for second in range(how_many(table, "d2", "T23.4", DEVISOR)):
            along = table.roll(6, "T23.4", "a Devisor's place")
            places.append(column[-along if second else along - 1])
        opponents(trice, table, DEVISOR, places)

    def outcome(self, trice: Trice, table: Table) -> None:
        """T23.11 and TR55."""
        if not trice.fight.fled:
            draw_weapons(trice, table)
        if _WAND_MADE not in trice.fight.memo:
            return
        if rolls.die(table, "T23.11", "who noticed the wand") < (4 if trice.fight.mark is Mark.RAIDERS else 3):
            narrate(
                trice, table, "T23.11", "The making of the wand was felt all round the ring, and someone is coming."
            )
            to_silenus(trice)
