"""The Shirrif of [27], and the guidance that he may give."""

from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import narrate, say
from tablewright.games.trice.adventure.items.potion import ADDLED
from tablewright.games.trice.adventure.races import GOBLIN, HALFLING
from tablewright.games.trice.combat import deeds, kit
from tablewright.games.trice.combat.attack import AIM, PROFICIENCY
from tablewright.games.trice.combat.scores import engagers, is_thing
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Layer, Moment, Newcomer
from tablewright.games.trice.rules.questions import Offer, decide
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import LEADER, Figure, Plan, Side, Trice
from tablewright.games.trice.story import subject

JUDGING: Final = "judging"
FLEEING: Final = "fleeing"
_WHOLE_SHOT: Final = 99
_SHORT_FOLK: Final = (HALFLING.key, GOBLIN.key)


class Stonecasting(Trait):
    """T27.8 and T27.9."""

    def pierce(self, attack: Attack, layer: Layer, table: Table) -> None:
        if layer.code.shield and attack.target.race not in _SHORT_FOLK:
            layer.block = _WHOLE_SHOT

    def after(self, attack: Attack, table: Table) -> None:
        target = attack.target
        if attack.fatigue and AIM in attack.parts and PROFICIENCY in attack.parts and not is_thing(target):
            target.effects[ADDLED.key] = target.effects.get(ADDLED.key, 0) + attack.fatigue
            say(table, "T27.8", f"A hit to the head. {subject(target)} is addled, and loses {attack.fatigue} wits.")


class Specialist(Trait):
    """T27.7."""

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        if figure.kind == SHIRRIF.key:
            return plans
        return [plan for plan in plans if plan.deed != deeds.FIRE.key or not plan.item.startswith(CASTER.key)]


CASTER: Final = Gear(
    "smallbow-caster",
    "Smallbow-Caster",
    "slingshot",
    "A bow for pebbles, which only a Shirrif can use. An aimed hit addles; a tall target's shield may stop it all.",
    "Bows DG -2T6->1 HN 2hd RQ 8",
    colour="#b98a55",
    wielded=[Stonecasting()],
    traits=[Specialist()],
)
JAZERAN_VEST: Final = Gear(
    "jazeran-vest",
    "Jazeran Vest",
    "scale-mail",
    "Mail sewn between layers of cloth.",
    protection="PR 2 RT 2d2 BL d2 DX- 3 MA- 1",
)


class Deliberate(Trait):
    """T27.6, T27.11 and B42."""

    note = "It aims before every shot."

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        if FLEEING in figure.memo:
            return Goal(edges=list(Edge), runs=True)
        return Goal(most_steps=0) if JUDGING in figure.memo else None

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        aims = plan.deed == deeds.WATCH.key and plan.item == "aim" and not figure.aim
        return 50.0 if aims and kit.holding(figure, CASTER) and not engagers(trice, figure) else worth

    def launch_against(self, attack: Attack, table: Table) -> None:
        if attack.target.side is Side.NEUTRAL:
            attack.target.side = Side.RAIDER


SHIRRIF: Final = Creature(
    "halfling-shirrif",
    "Halfling Shirrif",
    "robin-hood-hat",
    "#a5793a",
    "An officer of the law, out after goblins and anyone who looks like their friend.",
    r"ST 9 +d2, DX 15 +D /3 (-3), IQ 9 +D /3, MA 10 (-1), AT smallbow-caster (\ hammer; dagger), "
    r"AR jazeran-vest (\ small-shield), EG 5",
    race=HALFLING,
    traits=[Deliberate()],
    proficiency="Bows",
)


class Guided(Effect):
    """T27.12 and TR39. Its number is 1 once the next encounter has begun."""

    key = "guided"
    name = "Guided"
    icon = "compass"
    note = "In the next encounter the Shirrif can lead you round any of the usual opponents."

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.ARRIVAL:
            trice.effects[self.key] = 1
        elif moment is Moment.DEPARTURE and trice.effects[self.key]:
            del trice.effects[self.key]

    def avoided(self, trice: Trice, table: Table, newcomer: Newcomer, number: int) -> int:
        offers = [Offer(0, "Meet them all", "Most squares are won only by beating their opponents")]
        offers += [Offer(some, f"Avoid {some}", f"{number - some} left to face") for some in range(1, number + 1)]
        weary = sum([2 * hero.strength() - hero.st for hero in trice.heroes()]) < 0
        prompt = f"The Shirrif has spotted {count(number, newcomer.name)} ahead. How many do you go round?"
        avoided: int = decide(table, LEADER, "T27.12", prompt, offers, number if weary else 0)
        if avoided:
            narrate(trice, table, "T27.12", f"The Shirrif leads you round {count(avoided, newcomer.name)}.")
        return avoided


GUIDED: Final = Guided()
