"""[2], [12] and [22]: the ambush on the outcrop, and the Zumbes that follow it."""

from typing import Final

from tablewright.engine import Table, count, listed
from tablewright.games.trice.adventure.encounter import (
    HERO,
    award,
    change_rx,
    narrate,
    reaction,
    receive,
    say,
    set_mark,
    to_silenus,
)
from tablewright.games.trice.adventure.items.potion import HEALING_POTION
from tablewright.games.trice.adventure.progress import left
from tablewright.games.trice.adventure.summoning import (
    admitted,
    first_of,
    how_many,
    of_kind,
    opponents,
    summon,
    turns_up,
)
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.combat.grapple import BREAK_FREE, GRAPPLE
from tablewright.games.trice.combat.scores import engagers, grapplers
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import RACES
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.rules.hook_arguments import Moment, Role
from tablewright.games.trice.rules.questions import Offer, Route, decide
from tablewright.games.trice.squares.outcrop.creatures import (
    BLOODSCOUT,
    CRONE,
    CRONE_RACES,
    FLEEING,
    FOO_DOG,
    FORTUNE,
    POISONED_RAPIER,
    RACE,
)
from tablewright.games.trice.squares.outcrop.zumbes import ZUMBE
from tablewright.games.trice.state import LEADER, Figure, Mark, Plan, Side, Trice

_LURKING: Final = "bloodscout lurking"
_CAUGHT: Final = "bloodscout engaged"
_UNFAZED: Final = "moved despite surprise"
_DEFEATED: Final = "zumbes defeated"


class Tableland(Entry):
    number = 2
    title = "The scout on the rocks"
    text = "You cross a flat shelf of rock, where little winds come and go. One of them carries a whiff of hobgoblin."
    aim_of_play = "Engage the scout in the very first round, and do not let it get away."
    aim_in_short = "Engage the scout in round 1, then stop it"
    foretold = "One Hobgoblin Bloodscout, in hiding; perhaps a Foo Dog (2 in 6) and a Crone (3 in 6)."
    start = 5

    def progress(self, trice: Trice) -> str:
        scout = first_of(trice, BLOODSCOUT)
        if scout is None:
            return "The scout is in hiding" if _LURKING in trice.fight.memo else "No scout here"
        if scout.fled is not None:
            return "The scout got away"
        if _CAUGHT in trice.fight.memo:
            return "Engaged in time"
        return "Not yet engaged" if trice.fight.round == 1 else "Not engaged in time"

    def promise(self, trice: Trice) -> float:
        return 0.85

    def set_up(self, trice: Trice, table: Table) -> None:
        """T2.9 and T2.11."""
        if admitted(trice, table, BLOODSCOUT, Role.STANDARD):
            trice.fight.memo[_LURKING] = 1
        if turns_up(trice, table, FOO_DOG, 3):
            summon(trice, table, FOO_DOG, [trice.numbered(6)])
        if turns_up(trice, table, CRONE, 4):
            summon(trice, table, CRONE, [trice.numbered(1)])

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.INITIATIVE and trice.fight.memo.pop(_LURKING, 0):
            self._spring(trice, table)
        self._look_for_engagement(trice)

    def move_begins(self, trice: Trice, table: Table, figure: Figure) -> None:
        self._look_for_engagement(trice)

    def _spring(self, trice: Trice, table: Table) -> None:
        """T2.2 and T2.8."""
        fight = trice.fight
        summon(trice, table, BLOODSCOUT, [trice.numbered(table.roll(3, "T2.2", "where the scout is hiding") + 1)])
        if rolls.die(table, "T2.8", "surprise") >= 3:
            say(table, "T2.8", "You saw it stir, and are ready.")
            return
        fight.surprised = Side.PARTY
        if fight.party_won:
            fight.memo[_UNFAZED] = 1
        say(table, "T2.8", f"It takes you by surprise{', but you have the initiative' if fight.party_won else ''}.")

    def _look_for_engagement(self, trice: Trice) -> None:
        scout = first_of(trice, BLOODSCOUT) if trice.fight.round == 1 else None
        if scout is not None and (scout.grappling or engagers(trice, scout)):
            trice.fight.memo[_CAUGHT] = 1

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        """The sensible party gives up a shot or a Strike to engage the scout in time."""
        scout = first_of(trice, BLOODSCOUT) if figure.hero and trice.fight.round == 1 else None
        if scout is None or not scout.active() or _CAUGHT in trice.fight.memo:
            return 0.0
        beside = grid.distance(route.place, scout.place) == 1
        return 30.0 if beside and grid.turns(route.facing, grid.toward(route.place, scout.place)) <= 2 else 0.0

    def outcome(self, trice: Trice, table: Table) -> None:
        """[12]."""
        fight, scout = trice.fight, first_of(trice, BLOODSCOUT)
        if scout is not None and (scout.fled is not None or (scout.active() and FLEEING in scout.memo)):
            set_mark(trice, table, Mark.RAIDERS, "T12.1", "The scout got away with its news.")
        elif _CAUGHT in fight.memo:
            set_mark(trice, table, Mark.FAIRIES, "T12.1", "You were upon the scout as soon as it showed itself.")
        elif scout is not None:
            narrate(trice, table, "T12.1", "Nobody engaged the scout in the first round, so the rocks are not yet won.")
        if _UNFAZED in fight.memo:
            change_rx(trice, table, 1, "T12.2", "The fairies saw how quickly you recovered from the ambush.")
        if fight.fled:
            return
        crone, dog = first_of(trice, CRONE), first_of(trice, FOO_DOG)
        if crone is not None and crone.down:
            _offer_rapier(trice, table)
        if dog is not None and dog.active() and reaction(trice, table, "+2D", "T12.6", "the Foo Dog's favour") > 4:
            for hero in trice.heroes():
                hero.effects[FORTUNE.key] = 0
            narrate(trice, table, "T12.6", f"The Foo Dog breathes its luck on each of you. {FORTUNE.note}")


def _offer_rapier(trice: Trice, table: Table) -> None:
    """T12.3 to T12.5, and TR22."""
    rolled = rolls.roll(table, "2D", "T12.3", "the Crone's race")
    race = CRONE_RACES[rolled]
    kin = [hero for hero in trice.heroes() if hero.race == race]
    only = f"Only another {RACES[race].name} could use her poison{'' if kin else ', so you leave the blade'}."
    narrate(trice, table, "T12.3", f"Under the wrinkles, the Crone was of {RACES[race].name} blood. {only}")
    if not kin:
        return
    offers = [Offer(False, "Leave it", f"20 experience for {listed([hero.name for hero in kin])}")]
    offers += [
        Offer((HERO, hero.id), f"{hero.name} takes it", "Poison for one encounter; reaction −1", figure=hero.id)
        for hero in kin
    ]
    choice = decide(table, LEADER, "T12.5", "Does anyone take the Poisoned Rapier? The fairies are watching.", offers)
    if choice:
        rapier = POISONED_RAPIER.make(entry=2)
        rapier.memo[RACE] = rolled + 1
        kit.give(trice.figures[choice[1]], rapier)
        change_rx(trice, table, -1, "T12.5", f"{trice.figures[choice[1]].name} sheathes the Poisoned Rapier.")
        return
    for hero in kin:
        award(trice, table, 20, "T12.5", "Poison is beneath you.", hero)


class DeadCalm(Entry):
    number = 22
    title = "The light eaters"
    text = "The wind has dropped, and every small sound carries. To the west, patches of night are walking."
    aim_of_play = "Hit them when they have just moved, and keep them apart. On an X, nobody breaks out of their grip."
    aim_in_short = "Beat the Zumbes, and keep them apart"
    foretold = "One to three Zumbe Heliophages."
    start = 5
    peril = 0.1

    def progress(self, trice: Trice) -> str:
        return left(trice, ZUMBE, "Zumbes")

    def set_up(self, trice: Trice, table: Table) -> None:
        """T22.1."""
        column = [place for place in grid.by_nearness(trice.numbered(3)) if place in grid.EDGES[Edge.LEFT]]
        opponents(trice, table, ZUMBE, column[: how_many(table, "d3", "T22.1", ZUMBE)])

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        """T22.7."""
        if trice.fight.mark is Mark.FAIRIES and figure.kind == ZUMBE.key:
            return [plan for plan in plans if plan.deed != GRAPPLE.key]
        if trice.fight.mark is Mark.RAIDERS and any(other.kind == ZUMBE.key for other in grapplers(trice, figure)):
            return [plan for plan in plans if plan.deed != BREAK_FREE.key]
        return plans

    def outcome(self, trice: Trice, table: Table) -> None:
        """T22.8 and T22.9."""
        zumbes = of_kind(trice, ZUMBE)
        if trice.trail.count(self.number) == 1 and not trice.fight.fled:
            narrate(trice, table, "T22.8", "The gloom had ringed a corpse, but shrank from a bottle at its belt.")
            doses = 2 + (len(zumbes) if trice.fight.mark is Mark.FAIRIES else 0)
            receive(trice, table, [HEALING_POTION.make(doses)], "T22.8")
        total = trice.memo[_DEFEATED] = trice.memo.get(_DEFEATED, 0) + len([each for each in zumbes if each.down])
        rolled = rolls.die(table, "T22.9", "whether the light returns")
        verdict = "the light floods back, and someone comes to see why" if rolled + total > 7 else "the gloom lingers"
        narrate(
            trice,
            table,
            "T22.9",
            f"With {count(total, 'Zumbe')} laid low so far, {verdict}.",
            f"The die showed {rolled}, and the two must make 8.",
        )
        if rolled + total > 7:
            to_silenus(trice)
