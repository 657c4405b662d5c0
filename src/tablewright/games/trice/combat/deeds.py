"""B23: the options that any figure has, but for those of hand-to-hand."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table, listed
from tablewright.games.trice import story
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.combat.scores import dexterity, engagers, is_thing, may, traits_of, walled, with_party
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed, Pace
from tablewright.games.trice.rules.catalogue import GEAR
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Mode
from tablewright.games.trice.rules.items import TAG_ENDINGS, UNARMED, gear_of, tagged, title
from tablewright.games.trice.state import LOWEST_BID, Figure, Item, Plan, Slot, Trice
from tablewright.games.trice.tactics import odds

READY_BONUS: Final = 4
MOST_STORED: Final = 2


def tags(gears: Sequence[Gear], endings: int = len(TAG_ENDINGS)) -> list[str]:
    return [gear.key + ending for gear in gears for ending in TAG_ENDINGS[:endings]]


def portable() -> list[Gear]:
    return [gear for gear in GEAR.values() if not gear.natural]


def targets(trice: Trice, figure: Figure, within: int = grid.PLACES) -> list[Figure]:
    """Whom it could attack so near, reach aside: objects, and anyone not of its own side but a fallen adventurer."""
    far = grid.distances(figure.place)
    return [
        other
        for other in trice.figures
        if other.place != OFF and other.side is not figure.side and not other.dead and far[other.place] <= within
        if not (other.down and (other.hero or is_thing(other))) and may(trice, other, Act.BE_TARGETED, figure)
    ]


class Assault(Deed):
    """An attack with a weapon that is ready. A creature's own way of attacking can extend this."""

    mode: Mode = Mode.STRIKE
    furthest: int = grid.PLACES  # `reaches` is not asked about anyone beyond this.
    attacks = True

    def suits(self, gear: Gear, item: Item | None) -> bool:
        raise NotImplementedError

    def reaches(self, trice: Trice, figure: Figure, gear: Gear, target: Figure) -> bool:
        raise NotImplementedError

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        ready = [(tag, gear) for tag, gear, item in kit.weapons(figure) if self.suits(gear, item)]
        if not ready:
            return []
        return [
            Plan(self.key, target.id, tag, LOWEST_BID, LOWEST_BID if target.down else trice.settings.max_bid)
            for target in targets(trice, figure, self.furthest)
            for tag, gear in ready
            if self.reaches(trice, figure, gear, target)
        ]

    def words(self) -> Sequence[str]:
        return tags([gear for gear in GEAR.values() if gear.weapon is not None and self.suits(gear, None)], 2)

    def attack(self, trice: Trice, figure: Figure, plan: Plan) -> Attack | None:
        gear, item = kit.weapon(figure, plan.item)
        return attacks.prepare(trice, figure, trice.figures[plan.target], gear, item, self.mode, self.key)

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        attack = self.attack(trice, figure, plan)
        assert attack is not None
        attacks.resolve(attack, table, dice)

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        gear = kit.weapon(figure, plan.item)[0]
        return f"{self.name} unarmed" if gear is UNARMED else f"{self.name} with the {gear.name}"


class Strike(Assault):
    key = "strike"
    name = "Strike"
    rule = "B24"
    option = "strike"
    furthest = 2

    def suits(self, gear: Gear, item: Item | None) -> bool:
        return gear.weapon is not None and not gear.weapon.bow

    def reaches(self, trice: Trice, figure: Figure, gear: Gear, target: Figure) -> bool:
        distance = grid.distance(figure.place, target.place)
        if figure.grappling or not distance:
            return not distance and (target.grappling or not figure.grappling)
        if distance > (2 if attacks.can_jab(figure, gear) else 1):
            return False
        in_arc = attacks.in_arc(figure.place, figure.facing, target.place)
        return in_arc and attacks.obstructions(trice, figure.place, target.place) == 0


class Missile(Assault):
    rule = "B32"
    in_grapple = False

    def reaches(self, trice: Trice, figure: Figure, gear: Gear, target: Figure) -> bool:
        if target.down or is_thing(target) or not attacks.in_arc(figure.place, figure.facing, target.place):
            return False
        return attacks.obstructions(trice, figure.place, target.place) is not None


class Hurl(Missile):
    key = "hurl"
    name = "Hurl"
    option = "hurl"
    note = "It lands in the target's hex"
    mode = Mode.HURL

    def suits(self, gear: Gear, item: Item | None) -> bool:
        return gear.weapon is not None and not gear.weapon.bow and not gear.natural and not gear.shield

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return f"Hurl the {kit.weapon(figure, plan.item)[0].name}"


class Fire(Missile):
    key = "fire"
    name = "Fire"
    option = "fire"
    pace = Pace.TWO
    mode = Mode.FIRE

    def suits(self, gear: Gear, item: Item | None) -> bool:
        return gear.weapon is not None and gear.weapon.bow and (item is None or attacks.UNLOADED not in item.memo)

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        plans = super().plans(trice, figure)
        return [] if plans and engagers(trice, figure) else plans

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return f"Fire the {kit.weapon(figure, plan.item)[0].name}"


class Move(Deed):
    key = "move"
    name = "Move"
    option = "move"
    pace = Pace.ANY
    instant = True

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 0.0

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return "Do nothing"


class Defend(Deed):
    key = "defend"
    name = "Defend"
    rule = "B27"
    option = "defend"
    note = "Harder to strike from the front"
    instant = True
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [] if figure.prone else [Plan(self.key)]

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        table.tell("B27", story.guards, figure, self.key)


class Dodge(Defend):
    key = "dodge"
    name = "Dodge"
    note = "Harder to hit with missiles"

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [] if figure.prone or engagers(trice, figure) else [Plan(self.key)]


class Watch(Deed):
    key = "watch"
    name = "Watch"
    rule = "B28"
    option = "watch"
    note = "Kept for the next attack, up to +2"
    pace = Pace.TWO
    instant = True
    in_grapple = False

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key, item=word) for word in self.words()]

    def words(self) -> Sequence[str]:
        return ("aim", "gauge")

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        if figure.aim + figure.gauge < MOST_STORED:
            figure.aim += 1 if plan.item == "aim" else 0
            figure.gauge += 1 if plan.item == "gauge" else 0
        table.tell("B28", story.watches, figure)

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return "Aim: +1 to hit" if plan.item == "aim" else "Gauge: +1 damage"


class Ready(Deed):
    """Something done with gear, on SV (bid)D: mDX +4. A creature's own kind of Ready can extend this."""

    option = "ready"

    def items(self, trice: Trice, figure: Figure) -> dict[str, Item]:
        """What it could be done with, by tag."""
        return {}

    def done(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        raise NotImplementedError

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key, item=tag, high=trice.settings.max_bid) for tag in self.items(trice, figure)]

    def words(self) -> Sequence[str]:
        return ["", *tags([gear for gear in portable() if not gear.armour])]

    def chance(self, trice: Trice, figure: Figure, plan: Plan, dice: int) -> float | None:
        return odds.save_chance(trice, figure, dice, dexterity(trice, figure) + READY_BONUS)

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        words = self.label(trice, figure, plan)
        target = dexterity(trice, figure) + READY_BONUS
        result = rolls.save(trice, table, figure, dice, target, "B23", words[0].lower() + words[1:])
        if result.passed:
            self.done(trice, table, figure, plan)
            for trait in traits_of(trice, figure):
                trait.readied(trice, table, figure, plan, result.target - result.total)

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return f"{self.name} the {title(self.items(trice, figure)[plan.item])}" if plan.item else self.name


def _taking_up(figure: Figure, item: Item) -> str:
    slung = [title(other) for other in kit.displaced(figure, gear_of(item))]
    return f", slinging the {listed(slung)}" if slung else ""


class Draw(Ready):
    key = "draw"
    name = "Draw"

    def items(self, trice: Trice, figure: Figure) -> dict[str, Item]:
        return tagged([item for item in figure.slung() if not gear_of(item).armour])

    def done(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        kit.take_up(figure, self.items(trice, figure)[plan.item])
        table.tell("B23", story.now_holds, figure)

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return super().label(trice, figure, plan) + _taking_up(figure, self.items(trice, figure)[plan.item])


class Stow(Ready):
    key = "stow"
    name = "Stow"

    def items(self, trice: Trice, figure: Figure) -> dict[str, Item]:
        return tagged(kit.in_hand(figure))

    def done(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        self.items(trice, figure)[plan.item].slot = Slot.SLUNG
        table.tell("B23", story.now_holds, figure)


class PickUp(Draw):
    key = "pick-up"
    name = "Pick up"

    def items(self, trice: Trice, figure: Figure) -> dict[str, Item]:
        if not trice.fight.ground:
            return {}
        near = [item for item in trice.fight.ground if _within_reach(trice, figure.place, item.place)]
        return tagged([item for item in near if gear_of(item).loot and not gear_of(item).armour])

    def done(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        item = self.items(trice, figure)[plan.item]
        kit.remove(trice.fight.ground, item)
        if figure.hero and item.owner >= 0 and not trice.figures[item.owner].hero:
            trice.fight.looted.append(item.kind)
        kit.give(figure, item)
        kit.take_up(figure, item)
        table.tell("B23", story.now_holds, figure)


def _within_reach(trice: Trice, a: int, b: int) -> bool:
    return a == b or (b != OFF and grid.distance(a, b) == 1 and not walled(trice, a, b))


def comrades_at_hand(trice: Trice, figure: Figure) -> list[Figure]:
    """The adventurers in or next to its hex."""
    near = [hero for hero in trice.heroes() if _within_reach(trice, figure.place, hero.place)]
    return [hero for hero in near if hero is not figure and with_party(figure)]


class HandOver(Ready):
    key = "hand-over"
    name = "Hand over"

    def items(self, trice: Trice, figure: Figure) -> dict[str, Item]:
        loose = [item for item in figure.items if not gear_of(item).natural and not gear_of(item).armour]
        return tagged(loose)

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        most, near = trice.settings.max_bid, comrades_at_hand(trice, figure) if figure.hero else []
        loose = self.items(trice, figure) if near else {}
        return [Plan(self.key, other.id, tag, high=most) for other in near for tag in loose]

    def done(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        item, other = self.items(trice, figure)[plan.item], trice.figures[plan.target]
        kit.remove(figure.items, item)
        kit.give(other, item)
        if not kit.displaced(other, gear_of(item)):
            kit.take_up(other, item)
        table.tell("B23", story.hands_over, figure, other, title(item))


class Reload(Ready):
    key = "reload"
    name = "Reload"

    def items(self, trice: Trice, figure: Figure) -> dict[str, Item]:
        return tagged([item for item in figure.held() if attacks.UNLOADED in item.memo])

    def words(self) -> Sequence[str]:
        return tags([gear for gear in GEAR.values() if gear.reloads])

    def done(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        del self.items(trice, figure)[plan.item].memo[attacks.UNLOADED]

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 0.5


STRIKE: Final = Strike()
HURL: Final = Hurl()
FIRE: Final = Fire()
MOVE: Final = Move()
DEFEND: Final = Defend()
DODGE: Final = Dodge()
WATCH: Final = Watch()
DRAW: Final = Draw()
STOW: Final = Stow()
PICK_UP: Final = PickUp()
HAND_OVER: Final = HandOver()
RELOAD: Final = Reload()
