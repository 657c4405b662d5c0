"""[6], [16] and [26]: the tall cane, and the Reptuls that lurk in it afterwards."""

from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import (
    award,
    change_rx,
    narrate,
    reaction,
    receive,
    say,
    set_mark,
    to_silenus,
    turn_to,
)
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.adventure.items.potion import HEALING_POTION
from tablewright.games.trice.adventure.progress import left
from tablewright.games.trice.adventure.ring import in_open_line
from tablewright.games.trice.adventure.summoning import (
    first_of,
    has_seen,
    how_many,
    of_kind,
    opponents,
    summon,
    turns_up,
)
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.rules.hook_arguments import Goal, Mode, Moment
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.rules.questions import agree
from tablewright.games.trice.squares.canebrake.creatures import REPTUL, SURPENTUX
from tablewright.games.trice.squares.canebrake.dryad import DRYAD, GOLEM
from tablewright.games.trice.squares.canebrake.ground import AMBUSH, lay_canebrake
from tablewright.games.trice.state import LEADER, LOWEST_BID, NO_SKIRMISH, Figure, Mark, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics import odds

THINNED: Final = "returns since the snakes were thinned"
CACHE_FOUND: Final = "cache found"
WEAKENED: Final = "snakes weakened"  # In the fight's memo.
_WAYS_OUT: Final = (Edge.RIGHT, Edge.LEFT, Edge.TOP)  # The bottom edge leads out of the ring.
_LURKING: Final = "lurking"
_AMBUSHED: Final = "ambushed"


class TallCane(Entry):
    number = 6
    title = "Snakes in the cane"
    text = "Cane stands in close ranks, higher than your heads, round a shallow pool. Something long is moving in it."
    aim_of_play = (
        "Thin out the snakes, and a later visit may win the square. Fleeing wins it if a Dryad is here, at a cost in "
        "reaction, and otherwise loses it to any Golem."
    )
    aim_in_short = "Thin out the snakes, or leave a Dryad to it"
    foretold = "One or two giant snakes; perhaps a Dryad (3 in 6) and a Golem (2 in 6)."
    start = 6

    def progress(self, trice: Trice) -> str:
        return left(trice, SURPENTUX, "snakes") + ("; flee to win" if first_of(trice, DRYAD) else "")

    def promise(self, trice: Trice) -> float:
        return 0.9 if not has_seen(trice, DRYAD) else 0.0 if CACHE_FOUND in trice.memo else 0.3

    def set_up(self, trice: Trice, table: Table) -> None:
        """T6.2, T6.5, T6.6, T6.11, T6.17 and T6.18."""
        lay_canebrake(trice)
        snakes = opponents(trice, table, SURPENTUX, [trice.numbered(5)] * how_many(table, "d6 /5", "T6.6", SURPENTUX))
        if THINNED in trice.memo:
            trice.memo[THINNED] += 1
            _stunt(trice, table, snakes)
        dryad = turns_up(trice, table, DRYAD, 4)
        if dryad:
            summon(trice, table, DRYAD, [trice.numbered(1)])
        if turns_up(trice, table, GOLEM, 3):
            summon(trice, table, GOLEM, [trice.numbered(4)])
            if dryad:
                narrate(trice, table, "T6.17", "The Dryad points at the thing from the bog, and begs you to face it.")

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        """T16.5: a sensible party that needs this square leaves it to the Dryad, if everyone can run."""
        if not figure.hero or first_of(trice, DRYAD) is None or trice.settings.skirmish != NO_SKIRMISH:
            return None
        wanted = in_open_line(trice, trice.square) and not any(hero.down for hero in trice.heroes())
        return Goal(edges=_WAYS_OUT, runs=True) if wanted else None

    def outcome(self, trice: Trice, table: Table) -> None:
        """[16]."""
        fled = trice.fight.fled
        beaten = len([snake for snake in of_kind(trice, SURPENTUX) if snake.down])
        if not fled and THINNED not in trice.memo:
            if rolls.chance(table, 4 + beaten, "T16.1", "whether the snakes are thinned out"):
                trice.memo[THINNED] = 0
                change_rx(
                    trice, table, 1, "T16.1", "The worst of the snakes are gone. Come back, and see what they hid."
                )
            else:
                narrate(trice, table, "T16.1", "The cane still seethes with snakes.")
        if not fled and WEAKENED in trice.fight.memo and CACHE_FOUND not in trice.memo:
            _find_cache(trice, table)
        golem = first_of(trice, GOLEM)
        if fled and trice.mark(trice.square) is Mark.NONE:
            if first_of(trice, DRYAD) is not None:
                set_mark(trice, table, Mark.FAIRIES, "T16.5", "The Dryad holds the cane without you.")
                change_rx(trice, table, -1, "T16.5", "She tells everyone who ran.")
            elif golem is not None and golem.active():
                set_mark(trice, table, Mark.RAIDERS, "T16.6", "The Golem is left to trample the crop.")


def _stunt(trice: Trice, table: Table, snakes: list[Figure]) -> None:
    """T16.2 and TR27."""
    if not snakes:
        return
    less = sum(rolls.dice(table, trice.memo[THINNED], "T16.2", "how much smaller the snakes are"))
    if not less:
        narrate(trice, table, "T16.2", "These snakes are as big as ever, and whatever they guard stays hidden.")
        return
    trice.fight.memo[WEAKENED] = 1
    for snake in snakes:
        snake.st -= less
    if snakes[0].st < 2:
        del trice.figures[snakes[0].id :]
        narrate(trice, table, "T16.2", "Only hatchlings are left, and they wriggle out of sight.")
    else:
        narrate(trice, table, "T16.2", f"The biggest are gone: these have strength {snakes[0].st}, down by {less}.")


def _find_cache(trice: Trice, table: Table) -> None:
    """T16.3 and T16.4."""
    trice.memo[CACHE_FOUND] = 1
    number = rolls.roll(table, "d3 +1", "T16.3", "the number of bottles")
    doses = [rolls.roll(table, "d3 -1", "T16.3", "what is left in a bottle") for _ in range(number)]
    found = f"{count(number, 'bottle')} of Healing Potion, with {count(sum(doses), 'dose')} in all"
    award(trice, table, 10, "T16.3", f"Where the snakes lay thickest you find {found}.")
    yes, no = "Take them: 2 in 6 that this square is marked O", "Leave them: this square is marked X"
    if not agree(table, LEADER, "T16.4", f"You have found {found}. Take them?", yes, no, True):
        set_mark(trice, table, Mark.RAIDERS, "T16.4", "The raiders will be glad of those bottles.")
        return
    for held in doses:
        if held:
            receive(trice, table, [HEALING_POTION.make(held, 16)], "T16.4")
    if rolls.chance(table, 3, "T16.4", "whether the raiders miss their store"):
        set_mark(trice, table, Mark.FAIRIES, "T16.4", "Without that store the raiders give up the field.")
    else:
        narrate(trice, table, "T16.4", "The raiders do not seem to miss their store.")


class Rustlings(Entry):
    number = 26
    title = "Rustlings in the stalks"
    text = "You keep to the cut walkways. On either hand, something in the cane keeps pace with you."
    aim_of_play = "Beat the Reptuls. If you flee from a square marked X, the cane may turn you round."
    aim_in_short = "Beat the Reptuls"
    foretold = "One or two Reptuls."
    start = 6
    peril = 0.5

    def progress(self, trice: Trice) -> str:
        return left(trice, REPTUL, "Reptuls")

    def set_up(self, trice: Trice, table: Table) -> None:
        """T26.1, T26.2 and T26.5."""
        lay_canebrake(trice, 1 if trice.fight.mark is Mark.FAIRIES else 3)
        places = [trice.numbered(5)] * how_many(table, "d2", "T26.2", REPTUL)
        lurks = THINNED in trice.memo and reaction(trice, table, "-D", "T26.5", "whether one lies in wait") > -2
        if lurks:
            places[0] = trice.numbered(4)
        reptuls = opponents(trice, table, REPTUL, places)
        if lurks and reptuls:
            reptuls[0].memo[_LURKING] = 1

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        """T26.6."""
        if moment is not Moment.INITIATIVE or not figure.memo.pop(_LURKING, 0):
            return
        if rolls.die(table, "T26.6", "the Reptul's ambush") >= trice.fight.initiative[1]:
            return
        trice.fight.memo[_AMBUSHED] = 1
        victim = trice.figures[table.pick([hero.id for hero in trice.heroes() if hero.active()], "T26.6")]
        say(table, "T26.6", f"{subject(figure)} has a spare spear waiting, and throws it at {the(victim)}.")
        spear = armoury.SPEAR.make(entry=self.number)
        spear.code = dict(trice.settings.codes).get(spear.kind, "")
        kit.give(figure, spear)
        throw = attacks.prepare(trice, figure, victim, gear_of(spear), spear, Mode.HURL, AMBUSH)
        attacks.resolve(throw, table, odds.standard_bid(throw, LOWEST_BID, trice.settings.max_bid))

    def outcome(self, trice: Trice, table: Table) -> None:
        """T26.9 and T26.10."""
        if not trice.fight.fled:
            needed = 7 if _AMBUSHED in trice.fight.memo else 5
            if reaction(trice, table, "+2D", "T26.10", f"whether you are sent for, on more than {needed}") > needed:
                to_silenus(trice)
        elif trice.fight.mark is Mark.RAIDERS and rolls.chance(table, 3, "T26.9", "whether you lose your way"):
            set_mark(trice, table, Mark.NONE, "T26.9", "Every walkway looks alike, and you come out where you went in.")
            turn_to(trice, 6)
