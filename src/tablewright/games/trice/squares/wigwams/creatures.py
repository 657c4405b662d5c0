"""T7.3 to T7.16: the Slavers, the Questor and the Churl."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.adventure.races import GOBLIN, HUMAN
from tablewright.games.trice.adventure.summoning import of_kind
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, kit
from tablewright.games.trice.combat.grapple import BREAK_FREE
from tablewright.games.trice.combat.scores import engagers, foes, front, is_empty, is_thing, walled, with_party
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import DEEDS
from tablewright.games.trice.rules.declarations import Creature
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal, Harm, Mode, Stat
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.squares.wigwams.ground import WIGWAM, entrance
from tablewright.games.trice.state import Figure, Item, Plan, Side, Trice
from tablewright.games.trice.story import subject, the

_COUNTERED: Final = "round of the last counter"
_CURSE_SPENT: Final = "curse spent"
_PAST_ANY_THRESHOLD: Final = 99


class Noose(Trait):
    """T7.4."""

    note = "With both hands on its whip, it does full damage in a grapple."

    def aim(self, attack: Attack) -> None:
        slaver = attack.attacker
        if slaver.grappling and attack.gear.key == armoury.WHIP.key and len(kit.in_hand(slaver)) == 1:
            attack.jab = False


SLAVER: Final = Creature(
    "goblin-slaver",
    "Goblin Slaver",
    "slavery-whip",
    "#94502a",
    "A crafty goblin who would rather bargain than bleed.",
    "ST 6 +d3, DX 12 +D /2 (-2), IQ 6 +d3, MA 10 (-2), AT whip, AR leather, EG 3",
    race=GOBLIN,
    traits=[Noose()],
)


class BracedLance(Trait):
    """T7.11 and TR31."""

    note = "When it Defends, one narrow hit a round from its left or right front runs the attacker onto its lance."

    def _lance(self, questor: Figure) -> Item | None:
        braced = any(item.kind == armoury.SMALL_SHIELD.key for item in questor.slung())
        return kit.holding(questor, armoury.LANCE) if braced and questor.active() and not questor.prone else None

    def _answers(self, attack: Attack) -> bool:
        questor = attack.target
        flanked = attack.mode is Mode.STRIKE and attack.distance == 1 and attack.angle == 1
        ready = questor.turn.deed == deeds.DEFEND.key and questor.memo.get(_COUNTERED) != attack.trice.fight.round
        return flanked and ready and self._lance(questor) is not None

    def aim_against(self, attack: Attack) -> None:
        if self._answers(attack):
            attack.caveats.append("a narrow hit runs you onto its lance")

    def after_against(self, attack: Attack, table: Table) -> None:
        trice, questor = attack.trice, attack.target
        if not attack.hit or attack.margin >= 4 or not self._answers(attack) or not attack.attacker.active():
            return
        questor.memo[_COUNTERED] = trice.fight.round
        say(table, "T7.11", f"{subject(attack.attacker)} runs onto the lance that {the(questor)} has braced.")
        lance = self._lance(questor)
        assert lance is not None
        counter = attacks.prepare(trice, questor, attack.attacker, gear_of(lance), lance, Mode.STRIKE)
        counter.hit, counter.jab, counter.margin = True, True, _PAST_ANY_THRESHOLD
        attacks.deal(counter, table, share(4 - attack.margin, 2))

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if plan.deed != deeds.DEFEND.key or self._lance(figure) is None:
            return worth
        around = [foe for foe in engagers(trice, figure) if not foe.turn.acted]
        pressed = len(around) > 1 or 2 * figure.strength() <= figure.st
        return 20.0 if pressed and any(attacks.angle_of(foe.place, figure) == 1 for foe in around) else worth


class Errant(Trait):
    """T7.9 and TR29."""

    note = "It fights Slavers. With none about, it follows its map from wigwam to wigwam."

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        if figure.side is not Side.FRIEND or not WIGWAM.places(trice):
            return None
        if any(slaver.active() for slaver in of_kind(trice, SLAVER)):
            return None
        return Goal([entrance(trice, 2 + trice.fight.round // 3 % 5)])


QUESTOR: Final = Creature(
    "human-questor",
    "Human Questor",
    "black-knight-helm",
    "#6f8fc0",
    "A knight errant with a blank shield and a very odd map. It has no time for those who deal with slavers.",
    r"ST 11 +d3, DX 16 +D /3 (-5), IQ 9 +D /2, MA 10 (-4), AT lance (\ broadsword ~ +4 healing-potion), "
    r"AR full-plate (\ small-shield), EG 5",
    Side.FRIEND,
    race=HUMAN,
    traits=[BracedLance(), Errant()],
)


class Cursed(Effect):
    """T7.16."""

    key = "churls-curse"
    name = "Churl's curse"
    icon = "cursed-star"
    note = "Loses every tie, and its side's ties for initiative, until it gains a level."
    lasting = True

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return -_PAST_ANY_THRESHOLD if stat is Stat.TIES else value

    def levelled(self, trice: Trice, table: Table, figure: Figure) -> None:
        del figure.effects[self.key]
        say(table, "T7.16", f"The Churl's curse lifts from {the(figure)}.")


CURSED: Final = Cursed()


class Accursed(Trait):
    """T7.16."""

    note = "The first to injure it is cursed to lose all ties until gaining a level."

    def aim_against(self, attack: Attack) -> None:
        if _CURSE_SPENT not in attack.target.memo:
            attack.caveats.append("the first to injure it is cursed")

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        if harm.injury and harm.by is not None and not is_thing(harm.by) and _CURSE_SPENT not in harm.victim.memo:
            harm.victim.memo[_CURSE_SPENT] = harm.by.effects[CURSED.key] = 1
            say(table, "T7.16", f"{subject(harm.by)} draws the Churl's blood and its curse, and will lose every tie.")


class Underhand(Trait):
    """T7.14."""

    note = "It strikes only from beside or behind, and otherwise Defends."

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [plan for plan in plans if not DEEDS[plan.deed].attacks or self._sneaks(trice, figure, plan)]

    def _sneaks(self, trice: Trice, churl: Figure, plan: Plan) -> bool:
        return plan.deed == deeds.STRIKE.key and attacks.angle_of(churl.place, trice.figures[plan.target]) >= 2

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        return max(worth, 0.2) if plan.deed in (deeds.DEFEND.key, BREAK_FREE.key) else worth

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        faced = any(route.place in front(foe.place, foe.facing) for foe in foes(trice, figure))
        return -22.0 if faced and len(route.path) > 1 else 0.0


class Shifty(Trait):
    """T7.15, and B42."""

    note = "It likes its side to move last, and then flits one hex at random before it moves."

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.MOVE_FIRST

    def move_begins(self, trice: Trice, table: Table, figure: Figure) -> None:
        if trice.fight.party_first == with_party(figure) or figure.grappling:
            return
        way = table.roll(6, "T7.15", "where the Churl flits") - 1
        to = grid.NEIGHBOURS[figure.place][way]
        if is_empty(trice, to) and not walled(trice, figure.place, to):
            figure.place, figure.facing = to, way
            say(table, "T7.15", f"You blink, and {the(figure)} is at {grid.name(to)}.")


CHURL: Final = Creature(
    "mannish-churl",
    "Mannish Churl",
    "bad-gnome",
    "#6b3f5c",
    "A stunted turncoat with a silvery hammer and a curse in its blood.",
    "ST 9 +d6 /4, DX 11 +D /2 (-2), IQ 7 +D /4, MA 10 (-2), AT hammer, AR leather, EG 3",
    traits=[Underhand(), Shifty(), Accursed()],
)
