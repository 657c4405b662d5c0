"""[8], [18] and [28]: the raid on the nexus, and the sentry post."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.adventure.encounter import change_rx, narrate, reaction, set_mark, to_silenus
from tablewright.games.trice.adventure.items import armoury
from tablewright.games.trice.adventure.items.potion import HEALING_POTION
from tablewright.games.trice.adventure.progress import left
from tablewright.games.trice.adventure.summoning import (
    first_of,
    has_seen,
    how_many,
    of_kind,
    opponents,
    summon,
    turns_up,
)
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import SQUARES
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.grid import NORTH, OFF, SOUTH
from tablewright.games.trice.rules.hook_arguments import Moment, Step
from tablewright.games.trice.rules.items import UNARMED
from tablewright.games.trice.rules.notation import Dice
from tablewright.games.trice.rules.questions import Offer, agree, decide
from tablewright.games.trice.rules.traits import Effect
from tablewright.games.trice.squares.creek.creatures import STORMCROW, VISUVI
from tablewright.games.trice.squares.creek.ghulstrakes import GHULSTRAKE, JOINT_CROSSBOW, NEXUS
from tablewright.games.trice.squares.creek.ground import beside, lay_creek, lower_bank
from tablewright.games.trice.squares.creek.sentry import AIDED, RECOVERED, SHELL_SHIELD, SOUNDED, TORTOISESHELL
from tablewright.games.trice.state import FINALE, LEADER, Figure, Mark, Phase, Plan, Side, Trice
from tablewright.games.trice.tactics.choose_action import NEVER

_CROSSBOW_SEEN: Final = "joint crossbow seen"
_BREACHED: Final = "a raider came near the nexus"
_FULFILLED: Final = "the foretold visit"
_MET: Final = "tortoiseshell goblin met"
_SHELL_SEEN: Final = "shell shield seen"


class Prophecy(Effect):
    """T18.7 and TR32. Its number is the square foretold."""

    key = "stormcrows-prophecy"
    name = "Stormcrow's prophecy"
    icon = "crystal-ball"
    note = "On your next visit to the square foretold, you start where you like and choose the dice for reactions."

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        fight = trice.fight
        if moment is Moment.ARRIVAL and trice.square == trice.effects[self.key] and fight.entry != FINALE:
            fight.memo[_FULFILLED] = 1
            narrate(trice, table, "T18.7", "It is all just as the Stormcrow said. You may start anywhere on the map.")
        elif _FULFILLED in fight.memo and moment is (Moment.OVER if fight.entry < FINALE else Moment.DEPARTURE):
            del trice.effects[self.key]

    def start_places(self, trice: Trice, places: list[int]) -> list[int]:
        anywhere = range(grid.PLACES if _FULFILLED in trice.fight.memo else 0)
        return places + [place for place in anywhere if place not in places]

    def fixed_reaction(self, trice: Trice, table: Table, rule: str, dice: Dice, why: str) -> int | None:
        arriving = trice.phase is Phase.ARRIVAL and trice.square == trice.effects[self.key]
        if not arriving and _FULFILLED not in trice.fight.memo:
            return None
        totals = sorted(dice.ways({}), reverse=True)
        offers = [
            Offer(at, f"A result of {story.number(trice.rx + total)}", f"The dice give {story.signed(total)}")
            for at, total in enumerate(totals)
        ]
        chosen: int = decide(table, LEADER, "T18.7", f"The Stormcrow foretold this. Choose the roll for {why}.", offers)
        return totals[chosen]


PROPHECY: Final = Prophecy()


class WaterHoist(Entry):
    number = 8
    title = "Wreckers at the water hoist"
    text = "A hoist lifts the creek into a fan of ditches. Limping shapes are heading for the place where they meet."
    aim_of_play = (
        "Keep the raiders more than two hexes from the nexus, and do not let them wreck it. Taking a Visuvi alive wins "
        "the square."
    )
    aim_in_short = "Guard the nexus, and take any Visuvi alive"
    foretold = "One to three Ghulstrakes; perhaps a Stormcrow (4 in 6) and a Visuvi (2 in 6)."
    loot_note = "The fairies frown on robbing the fallen here: it may cost 1 reaction."

    def progress(self, trice: Trice) -> str:
        if any(nexus.down for nexus in of_kind(trice, NEXUS)):
            return "The nexus is wrecked"
        visuvi = first_of(trice, VISUVI)
        if visuvi is None:
            return left(trice, GHULSTRAKE, "Ghulstrakes")
        if visuvi.down:
            return "The Visuvi is dead" if visuvi.dead else "The Visuvi is taken alive"
        return left(trice, VISUVI, "Visuvi")

    def promise(self, trice: Trice) -> float:
        if has_seen(trice, VISUVI):
            return 0.0 if has_seen(trice, STORMCROW) else 0.95
        return 0.6

    def starts(self, trice: Trice) -> list[int]:
        return lower_bank(trice)

    def set_up(self, trice: Trice, table: Table) -> None:
        """T8.2, T8.3, T8.5, T8.8, T8.11 and T8.19."""
        lay_creek(trice)
        summon(trice, table, NEXUS, [trice.numbered(4)])
        places = [trice.numbered(1)] * how_many(table, "d3", "T8.5", GHULSTRAKE)
        band = opponents(trice, table, GHULSTRAKE, places, varied=True)
        if len(band) > 1 and _CROSSBOW_SEEN not in trice.memo:
            trice.memo[_CROSSBOW_SEEN] = 1
            kit.give(band[0], JOINT_CROSSBOW.make(entry=self.number))
        if turns_up(trice, table, STORMCROW, 5):
            summon(trice, table, STORMCROW, [trice.numbered(5)])
        if turns_up(trice, table, VISUVI, 3):
            summon(trice, table, VISUVI, [beside(trice, 3, SOUTH)])

    def stepped(self, step: Step, table: Table) -> None:
        _watch(step.trice, step.figure)

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        _watch(trice, figure)

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        """A sensible party finishes the Visuvi with fists, to take it alive."""
        target = trice.figures[plan.target] if figure.hero and plan.deed in ("strike", "fire") else None
        if target is None or target.kind != VISUVI.key or not 0 < target.strength() <= 5:
            return worth
        return worth + 12.0 if plan.item == UNARMED.key else NEVER

    def outcome(self, trice: Trice, table: Table) -> None:
        """[18]."""
        fight, crow = trice.fight, first_of(trice, STORMCROW)
        unchecked = fight.fled and any(each.active() and each.side is Side.RAIDER for each in trice.figures)
        if _BREACHED not in fight.memo and not unchecked:
            change_rx(trice, table, 1, "T18.1", "No raider got near the channels.")
        if fight.looted and reaction(trice, table, "+2D", "T18.2", "whether your looting offends, on more than 3") > 3:
            change_rx(trice, table, -1, "T18.2", "The fairies expected better of you than robbing the fallen.")
        wrecked = any(nexus.down for nexus in of_kind(trice, NEXUS))
        if wrecked or (fight.fled and any(each.active() for each in of_kind(trice, GHULSTRAKE))):
            set_mark(trice, table, Mark.RAIDERS, "T18.3", "The channels are fouled, and the fields will go dry.")
        elif not fight.fled and _frees_visuvi(trice, table):
            set_mark(
                trice, table, Mark.FAIRIES, "T18.4", "The Visuvi limps away, and swears to keep its kind from here."
            )
        elif crow is not None and has_seen(trice, VISUVI) and first_of(trice, VISUVI) is None:
            set_mark(trice, table, Mark.FAIRIES, "T18.5", "Storm has followed fire, and the Stormcrow keeps the creek.")
        why = "whether the Stormcrow prophesies, on more than 3"
        if crow is not None and not crow.dead and not fight.fled and reaction(trice, table, "+2D", "T18.6", why) > 3:
            square = trice.effects[PROPHECY.key] = rolls.roll(table, "D +d4", "T18.6", "the square foretold")
            foretold = f"The Stormcrow croaks of what will befall in square {square}, {SQUARES[square].name}."
            narrate(trice, table, "T18.6", f"{foretold} {PROPHECY.note}")


def _watch(trice: Trice, figure: Figure) -> None:
    """T18.1."""
    if figure.side is Side.RAIDER and figure.active() and grid.distance(figure.place, trice.numbered(4)) <= 2:
        trice.fight.memo[_BREACHED] = 1


def _frees_visuvi(trice: Trice, table: Table) -> bool:
    """T18.4."""
    visuvi = first_of(trice, VISUVI)
    if visuvi is None or not visuvi.down or visuvi.dead:
        return False
    prompt = "The Visuvi is beaten, but breathing. Let it go when it wakes?"
    return agree(table, LEADER, "T18.4", prompt, "Let it go: this square is marked O", "Leave it bound: no mark", True)


class SentryPost(Entry):
    number = 28
    title = "The sentry across the water"
    text = "Beyond the creek, something in a great deal of armour steps out of the shade for a look round."
    aim_of_play = "If you outnumber it, it will sound its horn from the top edge. The arrows stop when it falls."
    aim_in_short = "Fell the sentry before it sounds its horn"
    foretold = "One Tortoiseshell Goblin, with archers within call."
    peril = 0.08

    def progress(self, trice: Trice) -> str:
        sounded = any(SOUNDED in goblin.memo and goblin.active() for goblin in of_kind(trice, TORTOISESHELL))
        return "The horn has sounded" if sounded else left(trice, TORTOISESHELL, "sentries")

    def starts(self, trice: Trice) -> list[int]:
        return sorted(lower_bank(trice), key=lambda place: grid.distance(place, trice.numbered(5)))

    def set_up(self, trice: Trice, table: Table) -> None:
        """T28.1, T28.3 and T28.5."""
        lay_creek(trice)
        facing = NORTH if trice.fight.mark is Mark.FAIRIES else OFF
        opponents(trice, table, TORTOISESHELL, [trice.numbered(5)], facing=facing)

    def appears(self, trice: Trice, table: Table, figure: Figure) -> None:
        shield = kit.holding(figure, SHELL_SHIELD)
        if shield is None:
            return
        if _MET not in trice.memo:
            trice.memo[_MET] = 1
            kit.give(figure, HEALING_POTION.make(2, self.number))
        if _SHELL_SEEN in trice.memo or rolls.chance(table, 3, "T28.5", "whether its shield is an ordinary one"):
            shield.kind = armoury.LARGE_SHIELD.key
        else:
            trice.memo[_SHELL_SEEN] = 1

    def outcome(self, trice: Trice, table: Table) -> None:
        """T28.9 to T28.11."""
        goblin, mark = first_of(trice, TORTOISESHELL), trice.fight.mark
        memo = {} if goblin is None else goblin.memo
        if mark is Mark.FAIRIES and memo.get(RECOVERED, 0) > 5:
            change_rx(trice, table, 1, "T28.9", "You made the raiders waste a fine potion.")
        alarmed, under = mark is Mark.RAIDERS and SOUNDED in memo, 6 if AIDED in memo else 4
        if alarmed and rolls.roll(table, "2D", "T28.10", "how far the horn was heard") < under:
            change_rx(trice, table, -1, "T28.10", "That horn was heard all over the ring.")
        notice = reaction(trice, table, "+D -D", "T28.11", "whether you have drawn notice, under −4 or over 6")
        if notice < -4 or notice > 6:
            to_silenus(trice)
