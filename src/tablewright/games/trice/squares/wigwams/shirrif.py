"""[27]: the Shirrif."""

from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice import story
from tablewright.games.trice.adventure.encounter import award, first_of, narrate, opponents, reaction, say, to_silenus
from tablewright.games.trice.adventure.potion import ADDLED
from tablewright.games.trice.combat import deeds, kit
from tablewright.games.trice.combat.scores import engagers, is_thing
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, Entry, Gear
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Layer
from tablewright.games.trice.rules.questions import Offer, Route, agree, decide
from tablewright.games.trice.rules.traits import Effect, Moment, Trait
from tablewright.games.trice.squares.wigwams.ground import BLAZES, WIGWAM, pitch_wigwams
from tablewright.games.trice.state import LEADER, Figure, Mark, Plan, Side, Trice
from tablewright.games.trice.story import subject

BEATEN: Final = "a Shirrif was beaten"
_OFFERED: Final = "guidance offered"
_JUDGING: Final = "judging"
_FLEEING: Final = "fleeing"
_WHOLE_SHOT: Final = 99
_SHORT_FOLK: Final = ("halfling", "goblin")


class Stonecasting(Trait):
    """T27.8 and T27.9."""

    def pierce(self, attack: Attack, layer: Layer, table: Table) -> None:
        if layer.code.shield and attack.target.race not in _SHORT_FOLK:
            layer.block = _WHOLE_SHOT

    def after(self, attack: Attack, table: Table) -> None:
        target = attack.target
        if attack.fatigue and "aim" in attack.parts and "proficiency" in attack.parts and not is_thing(target):
            target.effects[ADDLED.key] = target.effects.get(ADDLED.key, 0) + attack.fatigue
            say(table, "T27.8", f"A hit to the head. {subject(target)} is addled, and loses {attack.fatigue} wits.")


class Specialist(Trait):
    """T27.7."""

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        if figure.kind == SHIRRIF.key:
            return plans
        return [plan for plan in plans if plan.deed != deeds.FIRE.key or not plan.item.startswith(CASTER.key)]


CASTER: Final = Gear(
    "Smallbow-Caster",
    "slingshot",
    "A bow for pebbles, which only a Shirrif can use. An aimed hit addles; a tall target's shield may stop it all.",
    "Bows DG -2T6->1 HN 2hd RQ 8",
    colour="#b98a55",
    wielded=[Stonecasting()],
    traits=[Specialist()],
)
JAZERAN_VEST: Final = Gear(
    "Jazeran Vest", "scale-mail", "Mail sewn between layers of cloth.", protection="PR 2 RT 2d2 BL d2 DX- 3 MA- 1"
)


class Deliberate(Trait):
    """T27.6, T27.11 and B42."""

    note = "It aims before every shot."

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        if _FLEEING in figure.memo:
            return Goal(edges=list(Edge), runs=True)
        return Goal(most_steps=0) if _JUDGING in figure.memo else None

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        aims = plan.deed == deeds.WATCH.key and plan.item == "aim" and not figure.aim
        return 50.0 if aims and kit.holding(figure, CASTER) and not engagers(trice, figure) else worth

    def launch_against(self, attack: Attack, table: Table) -> None:
        if attack.target.side is Side.NEUTRAL:
            attack.target.side = Side.RAIDER


SHIRRIF: Final = Creature(
    "Halfling Shirrif",
    "robin-hood-hat",
    "#a5793a",
    "An officer of the law, out after goblins and anyone who looks like their friend.",
    r"ST 9 +d2, DX 15 +D /3 (-3), IQ 9 +D /3, MA 10 (-1), AT Smallbow-Caster (\ Hammer; Dagger), "
    r"AR Jazeran Vest (\ Small Shield), EG 5",
    race="Halfling",
    traits=[Deliberate()],
    proficiency="Bows",
)


class Guided(Effect):
    """T27.12 and TR39. Its number is 1 once the next encounter has begun."""

    name = "Guided"
    icon = "compass"
    note = "In the next encounter the Shirrif can lead you round any of the usual opponents."

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.ARRIVAL:
            trice.effects[self.key] = 1
        elif moment is Moment.DEPARTURE and trice.effects[self.key]:
            del trice.effects[self.key]

    def avoided(self, trice: Trice, table: Table, creature: Creature, number: int) -> int:
        offers = [Offer(0, "Meet them all", "Most squares are won only by beating their opponents")]
        offers += [Offer(some, f"Avoid {some}", f"{number - some} left to face") for some in range(1, number + 1)]
        weary = sum([2 * hero.strength() - hero.st for hero in trice.heroes()]) < 0
        prompt = f"The Shirrif has spotted {count(number, creature.name)} ahead. How many do you go round?"
        avoided: int = decide(table, LEADER, "T27.12", prompt, offers, number if weary else 0)
        if avoided:
            narrate(trice, table, "T27.12", f"The Shirrif leads you round {count(avoided, creature.name)}.")
        return avoided


GUIDED: Final = Guided()


class TrailMarker(Entry):
    number = 27
    title = "The Shirrif's warrant"
    text = "A small figure is laying a trail sign for others to follow. It straightens, and raises an odd little bow."
    aim_of_play = "It judges you after one round. Hold your fire, and let nobody take more than two steps."
    foretold = "One Halfling Shirrif, who may be friend or foe. If the square is marked X, a wigwam may be on fire."

    def set_up(self, trice: Trice, table: Table) -> None:
        """T27.1, T27.6 and TR39."""
        pitch_wigwams(trice)
        if trice.fight.mark is Mark.RAIDERS and (number := table.roll(6, "T27.1", "where the fire is")) > 2:
            BLAZES.lay(trice, grid.within(trice.numbered(number), 1))
            narrate(trice, table, "T27.1", "The raiders have put a wigwam to the torch.")
        place = grid.at(grid.COLUMNS - 1, table.roll(6, "T27.6", "the Shirrif's place") - 1)
        for shirrif in opponents(trice, table, SHIRRIF, [place]):
            shirrif.side, shirrif.memo[_JUDGING] = Side.NEUTRAL, 1

    def holds_open(self, trice: Trice) -> bool:
        shirrif = first_of(trice, SHIRRIF)
        return shirrif is not None and shirrif.active() and (_JUDGING in shirrif.memo or _FLEEING in shirrif.memo)

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        return -50.0 if figure.hero and trice.fight.round == 1 and len(route.path) > 3 else 0.0

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        """T27.10 to T27.12."""
        if moment is not Moment.ROUND_END or not figure.memo.pop(_JUDGING, 0) or figure.down:
            return
        if _judgement(trice, table) <= 2:
            figure.side = Side.RAIDER
            narrate(trice, table, "T27.10", "The Shirrif takes you for goblins' friends, and has a warrant for those.")
            return
        if "attacked" not in figure.memo and _OFFERED not in trice.memo:
            trice.memo[_OFFERED] = 1
            prompt = "The Shirrif lowers its bow, and offers to guide you to the next square."
            yes = "Accept: 10 experience each, and you may avoid the next square's usual opponents"
            if agree(table, LEADER, "T27.11", prompt, yes, "Decline: it goes on its way", True):
                trice.effects[GUIDED.key] = 0
                award(trice, table, 10, "T27.12", "The Shirrif falls in beside you.")
                return
        figure.memo[_FLEEING] = 1
        narrate(trice, table, "T27.11", "The Shirrif wants nothing more to do with you, and turns to go.")

    def outcome(self, trice: Trice, table: Table) -> None:
        """T27.13 and T27.14."""
        shirrif = first_of(trice, SHIRRIF)
        if shirrif is not None and shirrif.active():
            prompt = "The Shirrif knows who is in charge here. End the adventure by going to meet him?"
            yes, no = "Go to Silenus: the last encounter", "Stay in the ring: play on for more squares"
            if agree(table, LEADER, "T27.13", prompt, yes, no, True):
                to_silenus(trice)
        elif shirrif is not None and shirrif.down:
            trice.memo[BEATEN] = 1
            why = "whether you are called to account, on less than −4"
            if trice.fight.mark is Mark.RAIDERS and reaction(trice, table, "-2D", "T27.14", why) < -4:
                to_silenus(trice)


def _judgement(trice: Trice, table: Table) -> int:
    """T27.10."""
    signs = (
        (trice.fight.mark is Mark.FAIRIES, 1, "the fairies hold this square"),
        (trice.fight.mark is Mark.RAIDERS, -1, "the raiders hold this square"),
        (bool(BLAZES.places(trice) & WIGWAM.places(trice)), -1, "a wigwam is burning"),
        (any(hero.turn.steps() > 2 for hero in trice.heroes()), -1, "someone moved too fast"),
        (BEATEN in trice.memo, -1, "you have beaten a Shirrif before"),
    )
    total = reaction(trice, table, "+d6", "T27.10", "what the Shirrif makes of you")
    for holds, change, why in signs:
        if holds:
            total += change
            say(table, "T27.10", f"{story.capital(why)}: {story.signed(change)}, making {story.number(total)}.")
    return total
