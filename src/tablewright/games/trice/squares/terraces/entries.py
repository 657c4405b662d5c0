"""[9], [19] and [29]: the sowing of the terraces, and the gleaners."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import (
    award,
    change_rx,
    narrate,
    reaction,
    receive,
    say,
    set_mark,
    to_silenus,
)
from tablewright.games.trice.adventure.progress import got_away, left
from tablewright.games.trice.adventure.summoning import has_seen, how_many, of_kind, opponents, summon, turns_up
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.combat.scores import engagers, is_thing, with_party
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Moment, Step
from tablewright.games.trice.rules.items import title
from tablewright.games.trice.squares.terraces.creatures import FAUN, ROCLAW, VOLDJIN
from tablewright.games.trice.squares.terraces.ground import lay_terraces
from tablewright.games.trice.squares.terraces.items import WICKETTE
from tablewright.games.trice.squares.terraces.laggards import LAGGARD
from tablewright.games.trice.state import LEADER, Figure, Gait, Mark, Side, Trice
from tablewright.games.trice.story import subject

_SOWN: Final = "seed sown"
_WICKETTES_GIVEN: Final = "wickettes given"
_HEROIC: Final = 80
_BRUSHED: Final = "beside a laggard"


class Sowing(Entry):
    number = 9
    title = "The sowers"
    text = (
        "Neat beds climb the slope in steps. On the upper level, armed strangers pace along the rows, flinging "
        "out handfuls of something that will not come up as flowers."
    )
    aim_of_play = "Engage the Roclaws before they finish sowing. Keep the garden clean, visit after visit, to win it."
    aim_in_short = "Engage the Roclaws before they finish sowing"
    foretold = "One or two Roclaws; perhaps a Faun (2 in 6) and a Voldjin (4 in 6)."
    start = 6

    def progress(self, trice: Trice) -> str:
        return "The seed is sown" if _SOWN in trice.fight.memo else left(trice, ROCLAW, "Roclaws")

    def promise(self, trice: Trice) -> float:
        return 0.45

    def set_up(self, trice: Trice, table: Table) -> None:
        """T9.5, T9.9 and T9.12."""
        lay_terraces(trice)
        opponents(trice, table, ROCLAW, [trice.numbered(5)] * how_many(table, "d2", "T9.5", ROCLAW), varied=True)
        if turns_up(trice, table, FAUN, 3):
            summon(trice, table, FAUN, [trice.numbered(3)])
        if turns_up(trice, table, VOLDJIN, 5):
            summon(trice, table, VOLDJIN, [trice.numbered(2)])

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        """T9.8."""
        fight = trice.fight
        if moment is not Moment.INITIATIVE or fight.party_won or _SOWN in fight.memo:
            return
        free = [roclaw for roclaw in of_kind(trice, ROCLAW) if roclaw.active() and not roclaw.grappling]
        if not any(not engagers(trice, roclaw) for roclaw in free):
            return
        if rolls.chance(table, fight.initiative[1], "T9.8", "the sowing"):
            fight.memo[_SOWN] = 1
            narrate(trice, table, "T9.8", "The last of the wild seed is scattered over the beds.")
        else:
            say(table, "T9.8", "More seed flies, but the bag is not yet empty.")

    def must_be_stopped(self, trice: Trice, figure: Figure) -> bool:
        return figure.kind == ROCLAW.key and _SOWN not in trice.fight.memo

    def outcome(self, trice: Trice, table: Table) -> None:
        """[19] and TR33."""
        _judge_conduct(trice, table)
        unchecked = trice.fight.fled and any(roclaw.active() for roclaw in of_kind(trice, ROCLAW))
        if unchecked or _SOWN in trice.fight.memo:
            set_mark(trice, table, Mark.RAIDERS, "T19.3", "Weeds are already shouldering up through the garden.")
        elif trice.trail.count(self.number) > table.roll(3, "T19.3", "whether the raiders give up on the garden"):
            set_mark(
                trice, table, Mark.FAIRIES, "T19.3", "You have turned the sowers back too often for them to try again."
            )
        else:
            narrate(trice, table, "T19.3", "The garden is clean for now, but the sowers will be back.")
        both = has_seen(trice, FAUN) and has_seen(trice, VOLDJIN)
        if both and not trice.fight.fled and _WICKETTES_GIVEN not in trice.memo:
            _offer_wickettes(trice, table)


def _judge_conduct(trice: Trice, table: Table) -> None:
    """T19.1 and T19.2."""
    lauded = [hero for hero in trice.heroes() if hero.earned >= _HEROIC and f"lauded {hero.id}" not in trice.memo]
    present = [figure for figure in trice.figures if not is_thing(figure) and figure.facing != grid.OFF]
    ours = len([figure for figure in present if with_party(figure) or figure.kind == FAUN.key])
    if lauded:
        trice.memo.update({f"lauded {hero.id}": 1 for hero in lauded})
        change_rx(trice, table, 1, "T19.1", f"The fairies will make a song about {lauded[0].name}.")
    elif (
        2 * ours - len(present) > 2
        and reaction(trice, table, "+D", "T19.2", "whether it looked unsporting, over 2") > 2
    ):
        change_rx(trice, table, -1, "T19.2", "So many against so few strikes the fairies as bullying.")


def _offer_wickettes(trice: Trice, table: Table) -> None:
    """T19.4."""
    if abs(reaction(trice, table, "-D", "T19.4", "whether a faun brings you something")) > 1:
        trice.memo[_WICKETTES_GIVEN] = 1
        number = rolls.roll(table, "D +4", "T19.4", "the number of Wickettes")
        narrate(trice, table, "T19.4", f"A faun trots up with something it has found: a pack of {number} Wickettes.")
        receive(trice, table, [WICKETTE.make() for _ in range(number)], "T19.4")


class Gleaners(Entry):
    number = 29
    title = "The gleaners"
    text = (
        "Warm gusts lift the drooping heads of the patchwork beds. Two slim figures in goblin masks are going through "
        "whatever the raiders dropped, and they look you over in just the same way."
    )
    aim_of_play = (
        "Beat them within 4 rounds, or win them over: all end your moves with a step back, while they are unengaged."
    )
    aim_in_short = "Beat or win over the Laggards in 4 rounds"
    foretold = "Two Elf Laggards."
    start = 6

    def progress(self, trice: Trice) -> str:
        return left(trice, LAGGARD, "Laggards") + got_away(trice, LAGGARD)

    def set_up(self, trice: Trice, table: Table) -> None:
        """T29.1 and T29.2."""
        flattened = trice.fight.mark is Mark.RAIDERS and rolls.chance(table, 4, "T29.1", "the state of the garden")
        lay_terraces(trice, overgrown=not flattened)
        if flattened:
            narrate(trice, table, "T29.1", "The growth is trodden so flat that it will hinder nobody.")
        opponents(trice, table, LAGGARD, [trice.numbered(3), trice.numbered(4)])

    def stepped(self, step: Step, table: Table) -> None:
        self._note_neighbours(step.trice)

    def _note_neighbours(self, trice: Trice) -> None:
        """For T29.10."""
        places = [laggard.place for laggard in of_kind(trice, LAGGARD) if laggard.place != OFF]
        for hero in trice.heroes():
            if hero.place != OFF and any(grid.distance(hero.place, place) <= 1 for place in places):
                hero.memo[_BRUSHED] = 1

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        """T29.6."""
        self._note_neighbours(trice)
        standing = [hero for hero in trice.heroes() if hero.active()]
        if moment is not Moment.MOVED or not all(hero.turn.gait is Gait.BACK for hero in standing):
            return
        for laggard in of_kind(trice, LAGGARD):
            if not laggard.active() or laggard.side is Side.PARTY or laggard.grappling or engagers(trice, laggard):
                continue
            if rolls.chance(table, 3 if trice.rx < -1 else 2, "T29.6", f"winning over {laggard.name}"):
                laggard.side, laggard.seat = Side.PARTY, LEADER
                narrate(trice, table, "T29.6", f"{subject(laggard)} likes your manners, and comes over to your side.")
            else:
                say(table, "T29.6", f"{subject(laggard)} sees you give ground, and is not won over.")

    def outcome(self, trice: Trice, table: Table) -> None:
        """T29.7 to T29.11."""
        laggards = of_kind(trice, LAGGARD)
        turncoats = [laggard for laggard in laggards if laggard.side is Side.PARTY]
        living = [laggard for laggard in turncoats if not laggard.dead]
        for laggard in living:
            award(trice, table, 15, "T29.7", f"{subject(laggard)} puts on a spangled fairy mask, and goes its own way.")
        if any(laggard.fled is not None for laggard in laggards):
            award(trice, table, -10, "T29.8", "A scavenger has got away to richer pickings.")
        if trice.fight.fled:
            award(trice, table, -15, "T29.9", "You have left the garden to the scavengers.")
            _count_belongings(trice, table)
        bonus = 1 if trice.fight.mark is Mark.FAIRIES else 0
        if living and rolls.die(table, "T29.11", "whether word of it spreads") < len(turncoats) + bonus:
            narrate(trice, table, "T29.11", "Word of the turncoat spreads, and the raid falters.")
            to_silenus(trice)


def _count_belongings(trice: Trice, table: Table) -> None:
    """T29.10."""
    for hero in trice.heroes():
        slung = hero.slung()
        if _BRUSHED in hero.memo and slung and rolls.chance(table, 2, "T29.10", f"{hero.name}'s belongings"):
            item = slung[table.pick(range(min(len(slung), grid.PLACES)), "T29.10")]
            kit.remove(hero.items, item)
            narrate(
                trice,
                table,
                "T29.10",
                f"{hero.name} has dropped the {title(item)} in the rush, or been relieved of it.",
            )
