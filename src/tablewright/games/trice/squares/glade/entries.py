"""[5], [15] and [25]: the bower among the flowers, and the pasture of the Sylvan Kine."""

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
)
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
from tablewright.games.trice.combat import rolls
from tablewright.games.trice.combat.scores import front, is_empty
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Step
from tablewright.games.trice.squares.glade.bats import BAT_SWARM
from tablewright.games.trice.squares.glade.creatures import BERSERKER, BOWER
from tablewright.games.trice.squares.glade.fay import FAY, STANDS
from tablewright.games.trice.squares.glade.ground import FLOWERS, TRAMPLED
from tablewright.games.trice.squares.glade.items import GYMMAL_RING
from tablewright.games.trice.squares.glade.kine import PLANTARE, SALT_STATUE, STATUES, SYLVAN_KINE, TENDRILS, toppled
from tablewright.games.trice.state import MOST_FIGURES, Figure, Mark, Trice
from tablewright.games.trice.story import the

_RING_FOUND: Final = "gymmal ring found"


class Bowered(Entry):
    number = 5
    title = "The bower"
    text = (
        "Beyond a fringe of trees lies a glade so full of flowers that the light ripples on it, though no wind blows. "
        "At its far side stands a little arch of blossom, and someone with a mattock has seen it."
    )
    aim_of_play = "Keep the goblins from the bower, tread on no flowers, and keep any Fay on its feet."
    aim_in_short = "Guard the bower and any Fay; spare the flowers"
    foretold = "One or two Goblin Berserkers; perhaps a Fay Princeling (2 in 6) and a Bat Swarm (2 in 6)."

    def progress(self, trice: Trice) -> str:
        trodden = f"{count(len(TRAMPLED.places(trice)), 'flower')} trodden"
        return trodden + (", bower smashed" if any(bower.down for bower in of_kind(trice, BOWER)) else "")

    def promise(self, trice: Trice) -> float:
        return 0.0 if has_seen(trice, FAY) else 0.75

    def set_up(self, trice: Trice, table: Table) -> None:
        """T5.3, T5.6, T5.12 and T5.17."""
        FLOWERS.lay(trice, [place for number in STANDS for place in grid.within(trice.numbered(number), 1)])
        summon(trice, table, BOWER, [trice.numbered(6)])
        opponents(trice, table, BERSERKER, [trice.numbered(2)] * how_many(table, "d2", "T5.6", BERSERKER))
        if turns_up(trice, table, FAY, 3):
            summon(trice, table, FAY, [trice.numbered(6)])
        if turns_up(trice, table, BAT_SWARM, 3):
            summon(trice, table, BAT_SWARM, [trice.numbered(3)])

    def outcome(self, trice: Trice, table: Table) -> None:
        """[15]."""
        bats, fay, bower = first_of(trice, BAT_SWARM), first_of(trice, FAY), first_of(trice, BOWER)
        if bats is not None and bats.down:
            change_rx(trice, table, 1, "T15.1", "The bats are scattered.")
        unchecked = trice.fight.fled and any(goblin.active() for goblin in of_kind(trice, BERSERKER))
        if unchecked or (bower is not None and bower.down):
            award(trice, table, -10, "T15.2", "The bower lies in ruins.")
        if unchecked:  # TR12: they wade through its flowerstand to reach it.
            TRAMPLED.lay(trice, [trice.numbered(6)])
        if fay is not None and not fay.down:
            set_mark(trice, table, Mark.FAIRIES, "T15.3", "The Princeling still holds court here.")
        if fay is not None and fay.active() and not fay.suffered and not trice.fight.fled:
            narrate(trice, table, "T15.4", "Without a scratch on it, the Fay rewards you with a healing cordial.")
            receive(trice, table, [HEALING_POTION.make(5)], "T15.4")
        if trice.mark(trice.square) is Mark.NONE:
            stand = table.roll(6, "T15.5", "which flowerstand the fairies look at")
            if stand in STANDS and TRAMPLED.places(trice) & frozenset(grid.within(trice.numbered(stand), 1)):
                set_mark(trice, table, Mark.RAIDERS, "T15.5", f"The fairies find flowerstand {stand} trodden flat.")
                change_rx(trice, table, -1, "T15.5", "They blame you.")
            else:
                narrate(trice, table, "T15.5", "No Fay is here to claim the glade for you, so it stays unmarked.")


class Byre(Entry):
    number = 25
    title = "The Kine's pasture"
    text = (
        "The flowers are gone, and what grows in their place stirs as you pass. Figures of white salt stand about "
        "the glade. Beyond them something low and broad lifts its horns and snorts."
    )
    aim_of_play = "The further you move at once, the likelier a Plantare springs up. The Kine is softest from behind."
    aim_in_short = "Beat the Kine, in short moves"
    foretold = "A Sylvan Kine, among hidden Plantares."
    peril = 0.25

    def progress(self, trice: Trice) -> str:
        return left(trice, SYLVAN_KINE, "Kine")

    def set_up(self, trice: Trice, table: Table) -> None:
        """T25.4 and T25.5."""
        summon(trice, table, SALT_STATUE, [trice.numbered(each) for each in STATUES if toppled(each) not in trice.memo])
        opponents(trice, table, SYLVAN_KINE, [trice.numbered(2)])

    def price(self, step: Step) -> None:
        if step.figure.kind != SYLVAN_KINE.key:
            step.risk("each step makes a Plantare likelier", 4)

    def steps_end(self, trice: Trice, table: Table, figure: Figure) -> None:
        """T25.1 and TR38."""
        turn = figure.turn
        if not turn.steps() or figure.kind == SYLVAN_KINE.key or len(trice.figures) >= MOST_FIGURES:
            return
        sprung = rolls.roll(table, "2D" if trice.fight.mark is Mark.RAIDERS else "2d6 -1", "T25.1", "a hidden Plantare")
        if sprung > turn.steps():
            say(table, "T25.1", f"The plants let {the(figure)} pass: {sprung} is more than the steps taken.")
            return
        onward = grid.toward(turn.path[sprung], turn.path[sprung + 1]) if sprung < turn.steps() else turn.heading
        if sprung < turn.steps():
            turn.path = turn.path[: sprung + 1]
            figure.place = turn.path[-1]
            figure.facing = figure.facing if not sprung else grid.toward(turn.path[-2], figure.place)
        turn.halted = True
        grown = [other.place for other in trice.figures if other.kind == PLANTARE.key]
        free = [place for place in grid.around(figure.place) if is_empty(trice, place) and place not in grown]
        ahead = [place for place in front(figure.place, onward) if place != OFF and place in free]
        place = table.pick(ahead or free or grid.around(figure.place), "T25.1")
        summon(trice, table, PLANTARE, [place])
        TENDRILS.lay(trice, grid.within(place, 1))
        say(
            table,
            "T25.1",
            f"A Plantare springs up after {sprung} steps, and stops {the(figure)} at {grid.name(figure.place)}.",
        )

    def outcome(self, trice: Trice, table: Table) -> None:
        """T25.11 and T25.16."""
        kine = first_of(trice, SYLVAN_KINE)
        if kine is None or not kine.down:
            return
        if _RING_FOUND not in trice.memo and not trice.fight.fled:
            statue = rolls.roll(table, "2d3 +1", "T25.11", "which statue you search")
            if statue in STATUES and toppled(statue) not in trice.memo:
                trice.memo[_RING_FOUND] = 1
                award(trice, table, 10, "T25.11", "On a finger of one statue you find half of a Gymmal Ring.")
                receive(trice, table, [GYMMAL_RING.make()], "T25.11")
            else:
                narrate(trice, table, "T25.11", "You search among the statues, and find only salt.")
        if (
            kine.dead
            and reaction(trice, table, "+D -D", "T25.16", "whether the Kine's death brings anyone, under 0") < 0
        ):
            to_silenus(trice)
