"""Who is at the runestone in [3]: Skirmishers, the Untouchable, and the Witchdoctor in its Smog."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.adventure.races import GOBLIN, HALFLING, HUMAN
from tablewright.games.trice.adventure.summoning import of_kind
from tablewright.games.trice.combat import harm, movement, rolls
from tablewright.games.trice.combat.scores import engagers, foes, is_thing, with_party
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Moment, Stat
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Effect, Terrain, Trait
from tablewright.games.trice.squares.runestone.stone import TURNING, unturned
from tablewright.games.trice.state import NOBODY, Figure, Plan, Side, Trice
from tablewright.games.trice.story import subject, the

_RAISED: Final = "raised die"
_SMOGGY_LIMIT: Final = 3
_LAST: Final = -100


def _lead(trice: Trice, figure: Figure) -> int:
    """By how much its side's IT is the higher this round."""
    ours, theirs = trice.fight.initiative or (0, 0)
    return ours - theirs if with_party(figure) else theirs - ours


class GangingUp(Trait):
    """T3.6. It shoves to get at the stone, or to floor someone who has nowhere to go."""

    note = "With another Skirmisher on the same enemy, it may drive that enemy back without having wounded it."

    def takes_move(self, trice: Trice, table: Table, figure: Figure) -> bool:
        for enemy in foes(trice, figure):
            if (
                enemy.id in figure.last.hurt
                or figure.id in enemy.last.hurt
                or not movement.can_push(trice, figure, enemy)
            ):
                continue
            others = len([each for each in engagers(trice, enemy) if each.kind == figure.kind]) - 1
            room = movement.retreats(trice, figure, enemy)
            if not others or (room and unturned(trice) is None):
                continue
            if rolls.save(trice, table, figure, 5 - others, figure.strength(), "T3.6", f"shove {the(enemy)}").passed:
                movement.push(trice, table, figure, enemy, [*room, OFF][0])
                break
        return False


SKIRMISHER: Final = Creature(
    "goblin-skirmisher",
    "Goblin Skirmisher",
    "goblin",
    "#6f8a2b",
    "A light trooper, brave in company.",
    r"ST 7 +d2, DX 10 +d2 (-1), IQ 7 +D /3, MA 10, AT cutlass (\ sling), AR cloth (small-shield), EG 3",
    race=GOBLIN,
    traits=[GangingUp(), TURNING],
)


def _fluster(round_number: int) -> str:
    return f"flustered in round {round_number}"


class Flustered(Effect):
    """T3.12."""

    key = "flustered"
    name = "Flustered"
    icon = "spiral-arrow"
    note = "It has missed the Untouchable, and is slower to act in the round after. Its aim is no worse."

    def precedence(self, trice: Trice, figure: Figure, plan: Plan | None) -> int:
        return -figure.memo.get(_fluster(trice.fight.round), 0)

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.ROUND_END and _fluster(trice.fight.round + 1) not in figure.memo:
            del figure.effects[self.key]


FLUSTERED: Final = Flustered()


class Elusive(Trait):
    """T3.11 and T3.12."""

    note = "The lowest die rolled to hit it counts half as much again, and a miss slows the attacker by that much."

    def aim_against(self, attack: Attack) -> None:
        attack.caveats.append("the lowest die will count half as much again")

    def rolled_against(self, attack: Attack, table: Table) -> None:
        low = min(attack.roll)
        raised = attack.target.memo[_RAISED] = min(5, share(3 * low, 2))
        attack.roll[attack.roll.index(low)] = raised
        if raised > low:
            say(table, "T3.11", f"{subject(attack.target)} saw that coming: the lowest die, {low}, counts as {raised}.")

    def after_against(self, attack: Attack, table: Table) -> None:
        attacker, raised = attack.attacker, attack.target.memo.pop(_RAISED, 0)
        if raised and not attack.hit:
            attacker.effects[FLUSTERED.key], attacker.memo[_fluster(attack.trice.fight.round + 1)] = 0, raised
            say(table, "T3.12", f"{subject(attacker)} is left flailing: −{raised} to precedence next round.")


TRASHY_ASSEMBLAGE: Final = Gear(
    "trashy-assemblage",
    "Trashy Assemblage",
    "trash-can",
    "Pot lids, slats and string.",
    protection="PR 1 RT d3 BL 2 DX- 2 MA- 2",
    colour="#a39a86",
)
UNTOUCHABLE: Final = Creature(
    "halfling-untouchable",
    "Halfling Untouchable",
    "meditation",
    "#c9a24a",
    "An outcast hermit, who has had long practice at not being where the blow lands.",
    "ST 8 +D /3, DX 15 +D /2 (-2), IQ 9 +D /4, MA 10 (-2), AT staff, AR trashy-assemblage, EG 4",
    Side.FRIEND,
    race=HALFLING,
    traits=[Elusive()],
    proficiency="Hafts",
)


class Smog(Terrain):
    """T3.16 to T3.20. The pot smokes on where its bearer falls."""

    key = "smog-wreath"
    name = "Smog Wreath"
    icon = "poison-gas"
    colour = "#9aa04e"
    glyph = "%"
    note = (
        "Nobody recovers here, and those who barely move may choke for 1 fatigue. Anyone in it or aiming into it acts "
        "last, and fails outright on 3 a die, not 4."
    )

    def places(self, trice: Trice) -> frozenset[int]:
        places: list[int] = []
        for bearer in of_kind(trice, WITCHDOCTOR):
            if bearer.place != OFF:
                places += [bearer.place] + (grid.around(bearer.place) if bearer.turn.steps() <= 1 else [])
        return frozenset(places)

    def _chokes(self, trice: Trice, figure: Figure) -> bool:
        return figure.kind != WITCHDOCTOR.key and figure.active() and figure.place in self.places(trice)

    def _blinds(self, trice: Trice, figure: Figure, plan: Plan | None) -> bool:
        places = self.places(trice)
        aims_in = plan is not None and plan.target != NOBODY and trice.figures[plan.target].place in places
        return aims_in or figure.place in places

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        if stat is Stat.LIMIT and not trice.fight.over and self._blinds(trice, figure, None):
            return min(value, _SMOGGY_LIMIT)
        return 0 if stat is Stat.RECOVERY and self._chokes(trice, figure) else value

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.OUTBID or not self._blinds(trice, figure, figure.turn.plan)

    def precedence(self, trice: Trice, figure: Figure, plan: Plan | None) -> int:
        return _LAST if self._blinds(trice, figure, plan) else 0

    def aim(self, attack: Attack) -> None:
        if attack.target.place in self.places(attack.trice):
            attack.limit = min(attack.limit, _SMOGGY_LIMIT)

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is not Moment.ROUND_END or is_thing(figure) or not self._chokes(trice, figure):
            return
        if figure.shaken == trice.fight.round:
            figure.shaken += 1
        if rolls.die(table, "T3.18", f"{figure.name} in the smog") > figure.turn.steps():
            say(table, "T3.18", f"{subject(figure)} chokes on the smog.")
            harm.wound(trice, table, figure, "T3.18", 1)

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        return -0.5 if figure.hero and route.place in self.places(trice) else 0.0


SMOG: Final = Smog()


class Chanting(Trait):
    """T3.15 and T3.16."""

    note = (
        "When its side wins initiative by 2 or more, its blade cuts like a Langsword. Its smog fills its own hex, and "
        "the six round it unless it has taken two steps. A bone through its nose keeps out the poison."
    )

    def appears(self, trice: Trice, table: Table, figure: Figure) -> None:
        SMOG.lay(trice, ())

    def aim(self, attack: Attack) -> None:
        langsword = armoury.LANGSWORD.weapon
        if attack.gear is TOTEM_BLADE and langsword is not None and _lead(attack.trice, attack.attacker) > 1:
            attack.code = langsword.damage


TOTEM_BLADE: Final = Gear(
    "totem-blade",
    "Totem Blade",
    "lightning-saber",
    "A zigzag broadsword. It takes a charge only from its own master's chant.",
    "Hilts DG -2T+1>2 RQ 12",
    colour="#d6c25a",
)
SMUDGEPOT: Final = Gear(
    "smudgepot", "Smudgepot", "cauldron", "It pours out smog until the encounter ends.", colour="#9aa04e", loot=False
)
WITCHDOCTOR: Final = Creature(
    "human-witchdoctor",
    "Human Witchdoctor",
    "tribal-mask",
    "#b0552a",
    "A painted chanter in the raiders' pay, half hidden by its own smoke.",
    "ST 11 +d3, DX 12 +D /2 (-2), IQ 10 +D /2, MA 10 (-2), AT totem-blade (smudgepot), AR leather, EG 5",
    race=HUMAN,
    traits=[Chanting(), TURNING],
)
