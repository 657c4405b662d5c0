"""The Dryad of [6], her miasma, and the Golem that hunts her."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.summoning import of_kind, summon
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import rolls
from tablewright.games.trice.combat.scores import dexterity, enemies, engagers, foes, front, is_empty, may
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.catalogue import DEEDS
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal, Harm, Mode, Moment, Stat, Step
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.squares.canebrake.creatures import SURPENTUX
from tablewright.games.trice.squares.canebrake.ground import CANE, AtHome
from tablewright.games.trice.state import LOWEST_BID, NOBODY, Figure, Plan, Side, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics import odds

_MIASMA: Final = "miasma"
_MISTRESS: Final = "dryad"
_SUBSTANCE: Final = "substance"
_LAST_HIT: Final = "round of the last hit"
_LAST_VICTIM: Final = "last victim"
_CONFRONTED: Final = "confronted"


def miasma_of(trice: Trice, dryad: Figure) -> Figure | None:
    """Her projection, while it lasts."""
    miasma = trice.figures[dryad.memo[_MIASMA]] if _MIASMA in dryad.memo else None
    return None if miasma is None or miasma.down else miasma


def _track(trice: Trice, dryad: Figure) -> None:
    """T6.12: it keeps to her centre front hex, or as near as there is room."""
    if (miasma := miasma_of(trice, dryad)) is not None:
        miasma.place, miasma.down = OFF, dryad.down
        if dryad.active() and not dryad.grappling:
            miasma.place = next((to for to in front(dryad.place, dryad.facing) if is_empty(trice, to)), OFF)


def _shuns(trice: Trice, dryad: Figure, other: Figure) -> bool:
    """T6.17. With no party to appeal to, she has to fight."""
    if other.kind != GOLEM.key or not trice.heroes():
        return False
    return _CONFRONTED not in other.memo or any(snake.active() for snake in of_kind(trice, SURPENTUX))


class InConcert(Trait):
    """T6.15."""

    def damage_rolled(self, attack: Attack, table: Table) -> None:
        trice, attacker = attack.trice, attack.attacker
        memo = trice.figures[attacker.memo.get(_MISTRESS, attacker.id)].memo
        if memo.get(_LAST_HIT) == trice.fight.round and memo[_LAST_VICTIM] == attack.target.id:
            extra = [rolls.die(table, "T6.15", "the second wound")]
            while extra[-1] <= 1:
                extra.append(rolls.die(table, "T6.15", "the second wound"))
            attack.damage_rolled += extra
            say(table, "T6.15", f"Dagger and tendril find the same mark, for {sum(extra)} more on the damage dice.")
        memo[_LAST_HIT], memo[_LAST_VICTIM] = trice.fight.round, attack.target.id


class Miasmal(Trait):
    """T6.13 and T6.14."""

    note = "After everyone has acted it lashes an enemy within two hexes, at the Dryad's dexterity less 1."

    def aim(self, attack: Attack) -> None:
        dryad = attack.trice.figures[attack.attacker.memo[_MISTRESS]]
        attack.parts[attacks.DEXTERITY] = dexterity(attack.trice, dryad) - 1

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is not Moment.ACTED or not figure.active() or _MISTRESS not in figure.memo:
            return
        dryad = trice.figures[figure.memo[_MISTRESS]]
        near = [
            foe
            for foe in foes(trice, dryad)
            if grid.distance(figure.place, foe.place) <= 2 and attacks.obstructions(trice, figure.place, foe.place) == 0
            if not _shuns(trice, dryad, foe) and may(trice, foe, Act.BE_TARGETED, dryad)
        ]
        if near:
            target = min(near, key=lambda foe: (foe.id not in dryad.turn.hurt, grid.distance(figure.place, foe.place)))
            lash = attacks.prepare(trice, figure, target, TENDRIL, None, Mode.STRIKE)
            attacks.resolve(lash, table, odds.standard_bid(lash, LOWEST_BID, trice.settings.max_bid))

    def after_against(self, attack: Attack, table: Table) -> None:
        miasma = attack.target
        if attack.hit and attack.mode is Mode.STRIKE:
            miasma.memo[_SUBSTANCE] = miasma.memo.get(_SUBSTANCE, 0) - (attack.wounds - attack.fatigue)
            if miasma.memo[_SUBSTANCE] <= 0:
                miasma.down, miasma.place = True, OFF
                say(table, "T6.13", "The projection comes apart like marsh mist.")


TENDRIL: Final = Gear(
    "tendril", "Tendril", "vine-whip", "A whip of mist.", "DG -3T+1<2 JB", colour="#9fd8b8", natural=True
)
PROJECTION: Final = Creature(
    "miasmal-projection",
    "Miasmal Projection",
    "floating-ghost",
    "#7fc4a4",
    "A shape of mist that keeps in front of the Dryad. It blocks steps and missiles until Strikes cut it apart.",
    traits=[Miasmal(), InConcert()],
)


class RaiseMiasma(Deed):
    """T6.12."""

    key = "raise-a-miasma"
    name = "Raise a miasma"
    rule = "T6.12"
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [] if _MIASMA in figure.memo else [Plan(self.key)]

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 9.0

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        (miasma,) = summon(trice, table, PROJECTION, [figure.place])
        figure.memo[_MIASMA], miasma.memo[_MISTRESS] = miasma.id, figure.id
        _track(trice, figure)
        miasma.memo[_SUBSTANCE] = rolls.roll(table, "2D", "T6.13", "the projection's substance")
        bears = f"It will bear {miasma.memo[_SUBSTANCE]} injury."
        say(table, "T6.12", f"{subject(figure)} lifts her sleeves, and a shape of mist rises before her. {bears}")


RAISE_MIASMA: Final = RaiseMiasma()


class Attended(Trait):
    """T6.12."""

    note = "Once, she raises a projection of mist. If both hit one enemy in a round, the second hit is heavier."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [RAISE_MIASMA]

    def move_begins(self, trice: Trice, table: Table, figure: Figure) -> None:
        if (miasma := miasma_of(trice, figure)) is not None:
            miasma.place = OFF

    def steps_end(self, trice: Trice, table: Table, figure: Figure) -> None:
        _track(trice, figure)

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        _track(trice, figure)

    def pushed(self, trice: Trice, table: Table, figure: Figure, by: Figure) -> None:
        _track(trice, figure)

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        _track(trice, harm.victim)


class InTheWay(Effect):
    """The Dryad's enemies hack at her projection when they have nothing better to hit."""

    key = "miasma-in-the-way"
    name = "Miasma in the way"

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if plan.deed != "strike" or _MISTRESS not in trice.figures[plan.target].memo:
            return worth
        return 0.4 if enemies(figure, trice.figures[trice.figures[plan.target].memo[_MISTRESS]]) else worth


IN_THE_WAY: Final = InTheWay()


class Drifting(AtHome):
    """T6.16."""

    note = "Cane and water are nothing to her, but among them each free step costs from 1 less to 2 more."

    def pay(self, step: Step, table: Table) -> None:
        if CANE.places(step.trice) and not engagers(step.trice, step.figure):
            step.cost += rolls.roll(table, "D /2 -1", "T6.16", "the Dryad's step")


class Wary(Trait):
    """T6.17."""

    note = "She will not fight a Golem until an adventurer has engaged it and no snake is left."

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [
            plan
            for plan in plans
            if plan.target == NOBODY
            or not (DEEDS[plan.deed].attacks and _shuns(trice, figure, trice.figures[plan.target]))
        ]

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        around = foes(trice, figure)
        fair = [foe for foe in around if not _shuns(trice, figure, foe)]
        if len(fair) == len(around):
            return None
        if fair:
            return Goal(quarry=min(fair, key=lambda foe: grid.distance(figure.place, foe.place)))
        return Goal([to for hero in trice.heroes() if hero.active() for to in grid.around(hero.place)], runs=True)


DRYAD: Final = Creature(
    "glades-dryad",
    "Glades' Dryad",
    "vine-leaf",
    "#3f9f78",
    "A spirit of the glades in a bell-sleeved robe, with a curved knife.",
    "ST 6 +D, DX 12 +d3 (-1), IQ 8 +d3, MA 10, AT dagger, AR cloth, EG 4",
    Side.FRIEND,
    traits=[Attended(), InConcert(), Drifting(), Wary()],
    aura=IN_THE_WAY,
)


class CorpseLight(Effect):
    """T6.19. T6.20 then follows from B29."""

    key = "corpse-light"
    name = "Corpse light"
    icon = "lantern-flame"
    note = "Beside the Golem, strength counts 2 lower for wielding a weapon, and one that is then too heavy does less."

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        if stat is not Stat.ST or figure.place == OFF:
            return value
        golems = [golem for golem in of_kind(trice, GOLEM) if golem.active() and golem is not figure]
        return value - 2 if any(grid.distance(golem.place, figure.place) <= 1 for golem in golems) else value


CORPSE_LIGHT: Final = CorpseLight()


class Battering(Trait):
    """T6.21."""

    note = "It smashes through cane, which may cost it less than open ground."

    def pay(self, step: Step, table: Table) -> None:
        if step.to in CANE.places(step.trice) and SQUELCH.weapon is not None:
            low, top = sorted(rolls.dice(table, 2, "T6.21", "the Golem's blows at the cane"))
            flattened = len([face for face in (SQUELCH.weapon.damage.top(top), low) if face >= 3])
            step.cost = max(0, step.cost - flattened)
            if flattened:
                say(table, "T6.21", f"{subject(step.figure)} batters down the cane: that step costs {step.cost}.")


class Stalking(Trait):
    """T6.18. It also remembers being engaged, for T6.17."""

    note = "It goes after the Dryad, but hits anyone who comes handy."

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        return next((Goal(quarry=foe) for foe in foes(trice, figure) if foe.kind == DRYAD.key), None)

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        handy = any(grid.distance(route.place, foe.place) == 1 for foe in foes(trice, figure))
        return 3.0 if handy and route.spent <= share(figure.turn.allowance, 2) else 0.0

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if _CONFRONTED not in figure.memo and any(other.hero for other in engagers(trice, figure)):
            figure.memo[_CONFRONTED] = 1
            if any(dryad.active() for dryad in of_kind(trice, DRYAD)):
                say(table, "T6.17", f"The Dryad sees you stand up to {the(figure)}, and takes heart.")


SQUELCH: Final = Gear(
    "squelch", "Squelch", "gooey-impact", "A sodden, crushing blow.", "DG -1T-2>3 HH", colour="#7a6a45", natural=True
)
ENCASING_MATTER: Final = Gear(
    "encasing-matter",
    "Encasing Matter",
    "dripping-goo",
    "A crust of bog slime.",
    protection="PR 2 RT 3 BL d2",
    natural=True,
)
GOLEM: Final = Creature(
    "bogs-golem",
    "Bogs' Golem",
    "golem-head",
    "#5c4a2a",
    "A body out of the bog, caked in slime and flickering with corpse light.",
    "ST 12 +2d6 /2, DX 10 +D /3, IQ d3, MA 5, AT squelch, AR encasing-matter, EG 5",
    traits=[Battering(), Stalking()],
    aura=CORPSE_LIGHT,
)
