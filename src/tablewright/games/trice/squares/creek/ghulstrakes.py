"""T8.5 to T8.10: the Ghulstrakes, their Joint Crossbow, and the nexus that they have come to wreck."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.adventure.summoning import first_of, of_kind
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, harm, kit, rolls
from tablewright.games.trice.combat.scores import dexterity, enemies, engagers, foes, is_thing
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed, Pace
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal, Harm, Mode
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import WAIT
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import LOWEST_BID, Figure, Plan, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics import odds
from tablewright.games.trice.tactics.choose_action import NEVER

_DAMAGE: Final = "damage"
_WRECKED_AT: Final = 7
_PREY: Final = "prey"
_SPANNED: Final = "round spanned"
_MATE: Final = "mate"
_JOINT_STRENGTH: Final = 14
_VOLLEY_RANGE: Final = 9


class Sluices(Trait):
    """T8.7."""

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.BE_TARGETED or (other is not None and other.kind == GHULSTRAKE.key)

    def after_against(self, attack: Attack, table: Table) -> None:
        nexus = attack.target
        if not attack.hit or attacks.AIM not in attack.parts:
            return
        damage = nexus.memo[_DAMAGE] = nexus.memo.get(_DAMAGE, 0) + attack.damage
        if damage >= _WRECKED_AT:
            harm.collapse(attack.trice, table, nexus)
            say(table, "T8.7", "The nexus caves in, and mud pours down every channel.")
        else:
            say(table, "T8.7", f"The nexus has taken {damage} of the {_WRECKED_AT} damage that would wreck it.")


NEXUS: Final = Creature(
    "channel-nexus",
    "Channel Nexus",
    "water-mill",
    "#58a6c9",
    "Where the hoist feeds the ditches. Aimed blows by Ghulstrakes wreck it once they come to 7 damage.",
    traits=[Sluices()],
    solid=False,
)


def _can_lend_a_hand(figure: Figure) -> bool:
    free = kit.hands_used(figure) < 2 or kit.holding(figure, JOINT_CROSSBOW) is not None
    return free and figure.active() and not figure.grappling and not figure.turn.steps() and not figure.turn.acted


def _mates(trice: Trice, bearer: Figure) -> list[Figure]:
    """T8.9: those who could work the crossbow with its bearer now."""
    if not _can_lend_a_hand(bearer):
        return []
    return [
        other
        for other in trice.figures
        if other.side is bearer.side and _can_lend_a_hand(other) and grid.distance(bearer.place, other.place) == 1
        if bearer.strength() + other.strength() >= _JOINT_STRENGTH
    ]


def _joint_dexterity(trice: Trice, bearer: Figure, mate: Figure) -> int:
    return share(dexterity(trice, bearer) + dexterity(trice, mate), 2)


class SpanTogether(Deed):
    """T8.9 and T8.10."""

    key = "span-the-joint-crossbow"
    name = "Span the Joint Crossbow"
    rule = "T8.10"
    option = "ready"
    note = "It takes the action of you both. You can fire it together next round, if neither moves."

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key, mate.id, high=trice.settings.max_bid) for mate in _mates(trice, figure)]

    def chance(self, trice: Trice, figure: Figure, plan: Plan, dice: int) -> float | None:
        return odds.save_chance(trice, figure, dice, _joint_dexterity(trice, figure, trice.figures[plan.target]))

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 0.35 if not figure.hero and _has_a_mark(trice, figure) else -1.0

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        mate = trice.figures[plan.target]
        harm.lose_action(mate)
        to = f"span the Joint Crossbow with {the(mate)}"
        if rolls.save(trice, table, figure, dice, _joint_dexterity(trice, figure, mate), "T8.10", to).passed:
            figure.memo[_SPANNED], figure.memo[_MATE] = trice.fight.round, mate.id


class FireTogether(Deed):
    """T8.10. The line runs from whichever side of their shared hexside has the better one."""

    key = "fire-the-joint-crossbow"
    name = "Fire the Joint Crossbow"
    rule = "T8.10"
    option = "fire"
    note = "It takes the action of you both."
    pace = Pace.TWO
    attacks = True

    def _shooter(self, trice: Trice, bearer: Figure, target: Figure) -> Figure | None:
        lines: list[tuple[int, int, int]] = []
        for each in (bearer, trice.figures[bearer.memo[_MATE]]):
            crowd = attacks.obstructions(trice, each.place, target.place)
            if crowd is not None and attacks.in_arc(each.place, each.facing, target.place):
                lines.append((crowd, grid.distance(each.place, target.place), each.id))
        return trice.figures[min(lines)[2]] if lines else None

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        if figure.memo.get(_SPANNED) != trice.fight.round - 1 or engagers(trice, figure):
            return []
        if not any(mate.id == figure.memo[_MATE] and not engagers(trice, mate) for mate in _mates(trice, figure)):
            return []
        return [
            Plan(self.key, target.id, "", LOWEST_BID, trice.settings.max_bid)
            for target in deeds.targets(trice, figure)
            if not target.down and not is_thing(target) and self._shooter(trice, figure, target) is not None
        ]

    def attack(self, trice: Trice, figure: Figure, plan: Plan) -> Attack | None:
        target = trice.figures[plan.target]
        shooter = self._shooter(trice, figure, target) or figure
        shot = attacks.prepare(trice, shooter, target, JOINT_CROSSBOW, None, Mode.FIRE, self.key)
        shot.parts[attacks.DEXTERITY] = _joint_dexterity(trice, figure, trice.figures[figure.memo[_MATE]])
        return shot

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        shot, mate = self.attack(trice, figure, plan), trice.figures[figure.memo[_MATE]]
        assert shot is not None
        harm.lose_action(mate)
        say(table, "T8.10", f"{subject(figure)} and {the(mate)} level the Joint Crossbow between them.")
        attacks.resolve(shot, table, dice)


SPAN_TOGETHER: Final = SpanTogether()
FIRE_TOGETHER: Final = FireTogether()


class Tandem(Trait):
    """T8.9."""

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [FIRE_TOGETHER, SPAN_TOGETHER]

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [plan for plan in plans if plan.deed != deeds.FIRE.key or not plan.item.startswith(JOINT_CROSSBOW.key)]


JOINT_CROSSBOW: Final = Gear(
    "joint-crossbow",
    "Joint Crossbow",
    "ballista",
    "A crossbow for two neighbours who stand still, each with a hand free and with 14 strength between them. They "
    "span it one round and fire it the next, on their average dexterity. The helper must not have acted.",
    "Bows DG -2T+1>1",
    colour="#9a7b4f",
    carried=[Tandem()],
)


def _has_a_mark(trice: Trice, bearer: Figure) -> bool:
    """Whether an enemy is near enough to shoot at, and not too near."""
    return (
        2
        < min([grid.PLACES] + [grid.distance(bearer.place, foe.place) for foe in foes(trice, bearer)])
        <= _VOLLEY_RANGE
    )


def _in_the_crew(trice: Trice, figure: Figure) -> bool:
    """Whether it is one of two Ghulstrakes who are about to work the crossbow."""
    for bearer in of_kind(trice, GHULSTRAKE):
        if kit.carrying(bearer, JOINT_CROSSBOW) and (mates := _mates(trice, bearer)) and _has_a_mark(trice, bearer):
            return figure is bearer or figure is mates[0]
    return False


def _prey(trice: Trice, ghulstrake: Figure) -> Figure | None:
    prey = trice.figures[ghulstrake.memo[_PREY]] if _PREY in ghulstrake.memo else None
    return prey if prey is not None and prey.down and not prey.dead else None


def _standing_nexus(trice: Trice) -> Figure | None:
    nexus = first_of(trice, NEXUS)
    return nexus if nexus is not None and not nexus.down else None


class Saboteur(Trait):
    """T8.6, T8.7, T8.10 and B42."""

    note = "It makes for the nexus, and aims before each blow at it. It may stop to finish off a fallen fairy."

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        if (prey := _prey(trice, figure)) is not None:
            return Goal(quarry=prey)
        if _in_the_crew(trice, figure):
            return Goal(most_steps=0)
        nexus = _standing_nexus(trice)
        return None if nexus is None else Goal(quarry=nexus)

    def choose(self, trice: Trice, table: Table, figure: Figure, plans: list[Plan]) -> Plan | None:
        helps = _in_the_crew(trice, figure) and not kit.carrying(figure, JOINT_CROSSBOW)
        return Plan(WAIT) if helps and not engagers(trice, figure) else None

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        prey, nexus, free = _prey(trice, figure), _standing_nexus(trice), not engagers(trice, figure)
        if prey is not None and (plan.target == prey.id or plan.deed == deeds.DRAW.key):
            return 40.0 if free and plan.item == armoury.DAGGER.key and plan.deed != deeds.HURL.key else NEVER
        if nexus is None:
            return worth
        if plan.target == nexus.id:
            return worth if free and figure.aim else NEVER
        aims = plan.deed == deeds.WATCH.key and plan.item == "aim" and not figure.aim
        return 8.0 if aims and free and grid.distance(figure.place, nexus.place) <= 1 else worth


class Appetite(Effect):
    """T8.6 and TR53."""

    key = "ghulstrakes-appetite"
    name = "Ghulstrakes' appetite"

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        fallen = harm.victim
        if not fallen.down or fallen.dead or fallen.hero or harm.by is None:
            return
        near = [each for each in of_kind(trice, GHULSTRAKE) if each.active() and enemies(each, fallen)]
        near = [each for each in near if grid.distance(each.place, fallen.place) <= 1]
        if near and rolls.chance(table, 2, "T8.6", "whether a Ghulstrake stays by the fallen"):
            near[0].memo[_PREY] = fallen.id
            say(table, "T8.6", f"{subject(near[0])} stoops over {the(fallen)}, and feels for its dagger.")


APPETITE: Final = Appetite()


PROSTHETICS: Final = Gear(
    "prosthetics", "Prosthetics", "hook", "Pegs and hooks, which sometimes take a blow.", protection="PR 0 RT 2 BL D"
)
GHULSTRAKE: Final = Creature(
    "ghulstrake",
    "Ghulstrake",
    "shambling-zombie",
    "#6a6f4a",
    "A maimed goblin outranger, patched up and marked for death. It is said to eat hearts.",
    r"ST 7 +d2, DX 9 +D /2, IQ 7, MA 5, AT cutlass (\ dagger), AR prosthetics, EG 3",
    traits=[Saboteur()],
    aura=APPETITE,
)
