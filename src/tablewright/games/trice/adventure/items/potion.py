"""[30]: Healing Potions."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice import story
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.combat.deeds import comrades_at_hand
from tablewright.games.trice.combat.scores import may, wits
from tablewright.games.trice.rules.actions import Deed, Errand
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.hook_arguments import Act, Moment, Stat
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Offer, decide
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import NOBODY, Figure, Item, Plan, Trice
from tablewright.games.trice.tactics.odds import at_most

_POINTS_A_DOSE: Final = 3


class Addled(Effect):
    """T30.2 to T30.4. Its number is the mIQ lost."""

    key = "addled"
    name = "Addled"
    icon = "knocked-out-stars"
    note = (
        "Wits are lowered, and nothing heals until they return, a point at a time, after fights that earn experience."
    )
    lasting = True

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return value - figure.effects[self.key] if stat is Stat.IQ else value

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.HEAL

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is not Moment.OVER or figure.earned <= 0 or not figure.hero:
            return
        if rolls.save(trice, table, figure, share(figure.iq, 4), wits(trice, figure), "T30.3", "think clearly").passed:
            figure.effects[self.key] -= 1
            if not figure.effects[self.key]:
                del figure.effects[self.key]
            regained = harm.restore(trice, figure, 0 if figure.injury else 1, 1)
            say(table, "T30.3", f"{figure.name} regains 1 wits{' and 1 strength' if regained else ''}.")


ADDLED: Final = Addled()


def can_benefit(trice: Trice, figure: Figure) -> bool:
    """T30.4 and T30.7."""
    return figure.strength() < figure.st and not figure.dead and may(trice, figure, Act.HEAL)


def choose_doses(table: Table, figure: Figure, most: int) -> int:
    """T30.1."""
    wanted = max(1, min(most, share(figure.injury, _POINTS_A_DOSE) + figure.fatigue // _POINTS_A_DOSE))
    if figure.seat == NOBODY:
        return wanted
    offers = [
        Offer(
            doses, count(doses, "dose"), f"Each heals about 3; {1 - at_most(doses, 4 * doses - 1):.0%} that it addles"
        )
        for doses in range(1, most + 1)
    ]
    prompt = f"{figure.name} has {figure.injury} injury and {figure.fatigue} fatigue. How many doses?"
    return int(decide(table, figure.seat, "T30.1", prompt, offers, wanted))


def drink(trice: Trice, table: Table, figure: Figure, doses: int) -> None:
    """T30.1 to T30.7, for doses from any source."""
    if not rolls.casts(trice, table, figure):
        return
    test = rolls.fixed_save(table, doses, "T30.1", "whether the potion is sound")
    drinks = f"{story.subject(figure)} drinks {count(doses, 'dose')}: it is {'sound' if test.passed else 'tainted'}."
    say(table, "T30.1", drinks, f"The dice showed {story.summed(test.faces)}, and {4 * doses} or more is a taint.")
    if not can_benefit(trice, figure):
        say(table, "T30.4", "It does no good.")
    elif test.passed:
        _mend(trice, table, figure, doses, test.faces.count(0))
    else:
        _addle(trice, table, figure, doses)


def _mend(trice: Trice, table: Table, figure: Figure, doses: int, sixes: int) -> None:
    """T30.5 and T30.6."""
    rolled: list[int] = []
    for _ in range(doses):
        face = rolls.die(table, "T30.5", "a dose of healing")
        value = 6 if face == 0 and sixes else 3 if face in rolled else face
        sixes -= 1 if value == 6 else 0
        rolled.append(face)
        kind = "injury" if figure.injury else "fatigue"
        healed = harm.heal(trice, figure, injury=value) if figure.injury else harm.heal(trice, figure, fatigue=value)
        counted = f"A {face}" if value == face else f"A {face}, counted as {value},"
        say(
            table,
            "T30.5",
            f"{counted} heals {healed} {kind}: strength {story.number(figure.strength())} of {figure.st}.",
        )


def _addle(trice: Trice, table: Table, figure: Figure, doses: int) -> None:
    """T30.2."""
    points = 1
    if figure.seat != NOBODY:
        offers = [Offer(each, f"{each} strength for {each} wits") for each in range(1, doses + 1)]
        prompt = (
            f"The potion trades wits for strength, and nothing else heals {figure.name} until they return. How much?"
        )
        points = decide(table, figure.seat, "T30.2", prompt, offers)
    healed = harm.heal(trice, figure, max(0, points - figure.injury), points)
    figure.effects[ADDLED.key] = points
    say(table, "T30.2", f"{story.subject(figure)} regains {healed} strength but is addled, losing {points} wits.")


def pour(trice: Trice, table: Table, owner: Figure, bottle: Item, drinker: Figure, doses: int) -> None:
    """Unused doses keep."""
    bottle.plus -= doses
    if not bottle.plus:
        kit.remove(owner.items, bottle)
    drink(trice, table, drinker, doses)


class Quaff(Deed):
    """TR42: for oneself, or for a helpless neighbour."""

    key = "drink"
    name = "Drink"
    rule = "T30.1"
    note = "Each dose heals about 3, injury first."

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        helpless = [hero for hero in comrades_at_hand(trice, figure) if hero.down and can_benefit(trice, hero)]
        return [Plan(self.key)] * can_benefit(trice, figure) + [Plan(self.key, hero.id) for hero in helpless]

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        bottle = kit.holding(figure, HEALING_POTION)
        assert bottle is not None
        drinker = figure if plan.target == NOBODY else trice.figures[plan.target]
        pour(trice, table, figure, bottle, drinker, choose_doses(table, drinker, bottle.plus))

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 6.0 if plan.target != NOBODY or 2 * figure.strength() <= figure.st else -1.0

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return "Drink the potion" if plan.target == NOBODY else f"Give {trice.figures[plan.target].name} the potion"


class Uncorked(Trait):
    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [QUAFF]


class Potion(Gear):
    def title(self, item: Item) -> str:
        return f"{self.name} ({count(item.plus, 'dose')})"


class Dose(Errand):
    """TR42: between encounters anyone may drink from the party's bottles: the emptiest that holds enough."""

    key = "drink-a-potion"
    name = "Drink a potion"

    def detail(self, trice: Trice, hero: Figure) -> str:
        doses = count(sum([bottle.plus for _, bottle in bottles(trice)]), "dose")
        return f"Strength {hero.strength()} of {hero.st}; the party has {doses}"

    def advisable(self, trice: Trice, hero: Figure) -> bool:
        return hero.st - hero.strength() >= 5

    def perform(self, trice: Trice, table: Table, hero: Figure) -> None:
        doses = choose_doses(table, hero, max([bottle.plus for _, bottle in bottles(trice)]))
        enough = [held for held in bottles(trice) if held[1].plus >= doses]
        owner, bottle = min(enough, key=lambda held: held[1].plus)
        pour(trice, table, owner, bottle, hero, doses)


def bottles(trice: Trice) -> list[tuple[Figure, Item]]:
    """The party's potions, and who has each."""
    return [
        (hero, item) for hero in trice.heroes() for item in hero.items if item.kind == HEALING_POTION.key and item.plus
    ]


QUAFF: Final = Quaff()
DOSE: Final = Dose()
HEALING_POTION: Final = Potion(
    "healing-potion",
    "Healing Potion",
    "health-potion",
    "Each dose heals about 3, injury first. A draught may prove tainted: the more doses at once, the smaller the risk.",
    colour="#e0566f",
    traits=[Uncorked()],
)
