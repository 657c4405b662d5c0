"""[3], [13] and [23]. The start of [3] is lost, so the stone's place and its pulse are reconstructed."""

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import award, change_rx, narrate, reaction, set_mark, to_silenus
from tablewright.games.trice.adventure.progress import left
from tablewright.games.trice.adventure.summoning import first_of, how_many, opponents, summon, turns_up
from tablewright.games.trice.combat import deeds, rolls
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.grid import NORTH, SOUTH
from tablewright.games.trice.rules.hook_arguments import Goal, Moment
from tablewright.games.trice.rules.questions import agree
from tablewright.games.trice.squares.runestone import stone as stones
from tablewright.games.trice.squares.runestone.blades import TENDED, draw_weapons, try_weapons
from tablewright.games.trice.squares.runestone.creatures import SKIRMISHER, UNTOUCHABLE, WITCHDOCTOR
from tablewright.games.trice.squares.runestone.devisors import DEVISOR, WAND_MADE
from tablewright.games.trice.squares.runestone.flares import FLARE
from tablewright.games.trice.state import LEADER, Figure, Mark, Plan, Trice
from tablewright.games.trice.tactics.choose_action import shoots


class StoneCircle(Entry):
    number = 3
    title = "The turning of the stone"
    text = (
        "A carved boulder stands alone in the grass, pointing north and humming to itself. Goblins are spitting on "
        "their hands, and clearly mean to turn it round."
    )
    aim_of_play = "Do not let the stone point south. To win the square, a goblin beside it must be shocked: strike it."
    aim_in_short = "Strike the stone while a goblin is beside it"
    foretold = "One to three Goblin Skirmishers; perhaps an Untouchable (2 in 6) and a Witchdoctor (3 in 6)."

    def progress(self, trice: Trice) -> str:
        stone = first_of(trice, stones.STONE)
        if stone is None or stone.facing == SOUTH:
            return "The stone has been turned"
        shocked = "A goblin" if stones.SHOCKED in trice.fight.memo else "No goblin"
        return f"{shocked} shocked; stone turned {grid.turns(NORTH, stone.facing)} of 3"

    def promise(self, trice: Trice) -> float:
        return 0.7

    def set_up(self, trice: Trice, table: Table) -> None:
        """T3.2, T3.5, T3.10, T3.13 and T3.14."""
        between = grid.line(trice.numbered(3), trice.numbered(4))
        summon(trice, table, stones.STONE, [between[len(between) // 2]], facing=NORTH)
        goblins = opponents(trice, table, SKIRMISHER, [trice.numbered(4)] * how_many(table, "d3", "T3.5", SKIRMISHER))
        hermit = turns_up(trice, table, UNTOUCHABLE, 3)
        if hermit:
            summon(trice, table, UNTOUCHABLE, [trice.numbered(6)])
        if turns_up(trice, table, WITCHDOCTOR, 4):
            summon(trice, table, WITCHDOCTOR, [trice.numbered(5)])
        elif hermit and goblins and reaction(trice, table, "+2D", "T3.13", "whether the goblins lose heart") > 3:
            for goblin in goblins:
                goblin.memo[stones.FLEEING] = 1
            award(trice, table, 10, "T3.13", "Caught between you and the hermit, the goblins give up and run.")

    def move_begins(self, trice: Trice, table: Table, figure: Figure) -> None:
        stones.heave(trice, table)

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.MOVED:
            stones.heave(trice, table)

    def _worth_striking(self, trice: Trice, figure: Figure) -> Figure | None:
        """The stone, if a sensible adventurer would set it off now."""
        stone = stones.unturned(trice) if figure.hero and stones.SHOCKED not in trice.fight.memo else None
        if stone is None or not 0 < stones.shock(stone) < figure.strength() - 2 or stone.memo[stones.LIMIT] >= 5:
            return None
        return stone if any(other.kind == SKIRMISHER.key for other in stones.beside(trice, stone)) else None

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        stone = self._worth_striking(trice, figure)
        return None if stone is None or shoots(figure) else Goal(quarry=stone)

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        stone = self._worth_striking(trice, figure) if plan.deed == deeds.STRIKE.key else None
        return worth + 20.0 if stone is not None and plan.target == stone.id else worth

    def outcome(self, trice: Trice, table: Table) -> None:
        """[13]."""
        stone, fled = first_of(trice, stones.STONE), trice.fight.fled
        if stone is not None and (stone.facing == SOUTH or (fled and stones.crew(trice))):
            set_mark(trice, table, Mark.RAIDERS, "T13.1", "The raiders have turned the runestone about.")
        elif stones.SHOCKED in trice.fight.memo:
            set_mark(trice, table, Mark.FAIRIES, "T13.1", "The stone has stung a goblin, and the rest will shun it.")
        else:
            narrate(trice, table, "T13.1", "The stone is not turned, but no goblin has learnt to fear it.")
        if fled:
            if rolls.chance(table, 3, "T13.2", "what the stone does behind you"):
                change_rx(trice, table, 1, "T13.2", "A great flash lights the grass behind you as you run.")
            return
        doctor, hermit = first_of(trice, WITCHDOCTOR), first_of(trice, UNTOUCHABLE)
        if doctor is not None and doctor.iq > 11 and doctor.down and not doctor.dead:
            _offer_cure(trice, table)
        if hermit is not None and not hermit.suffered:
            trice.memo[TENDED] = 1
            narrate(trice, table, "T13.9", "The hermit, quite unhurt, settles down to watch over the stone.")
        draw_weapons(trice, table)
        try_weapons(trice, table)


def _offer_cure(trice: Trice, table: Table) -> None:
    """T13.3 and T13.4."""
    if reaction(trice, table, "+2D", "T13.3", "whether the Witchdoctor thinks you would deal") >= 6:
        return
    prompt = "The Witchdoctor sits up, and offers to make amends by charming your injuries into mere tiredness."
    yes = "Accept: up to 3 injury each becomes fatigue; reaction −1"
    if not agree(table, LEADER, "T13.3", prompt, yes, "Refuse", False):
        return
    change_rx(trice, table, -1, "T13.4", "It mutters over each of you, and then seeps away into the ground.")
    for hero in [hero for hero in trice.heroes() if hero.injury]:
        points = min(hero.injury, rolls.roll(table, "D /2", "T13.4", f"the charm on {hero.name}"))
        hero.injury, hero.fatigue = hero.injury - points, hero.fatigue + points
        narrate(trice, table, "T13.4", f"For {hero.name}, {points} injury becomes fatigue.")


class Flarefield(Entry):
    number = 23
    title = "Lightning in the grass"
    text = "Light runs under the turf in three long lines, like a storm inside a cloud. Goblins are fishing for it."
    aim_of_play = "Cross the flare lines as seldom as you can, and do not trust a shot over them."
    aim_in_short = "Stop the Devisors before they make a wand"
    foretold = "One or two Goblin Devisors."
    peril = 0.1

    def progress(self, trice: Trice) -> str:
        return left(trice, DEVISOR, "Devisors") + (", wand made" if WAND_MADE in trice.fight.memo else "")

    def set_up(self, trice: Trice, table: Table) -> None:
        """T23.1 and T23.4."""
        for a, b in ((1, 4), (2, 3), (5, 6)):
            FLARE.lay(trice, grid.line(trice.numbered(a), trice.numbered(b)))
        column, places = grid.EDGES[grid.Edge.RIGHT], []
        for second in range(how_many(table, "d2", "T23.4", DEVISOR)):
            along = table.roll(6, "T23.4", "a Devisor's place")
            places.append(column[-along if second else along - 1])
        opponents(trice, table, DEVISOR, places)

    def outcome(self, trice: Trice, table: Table) -> None:
        """T23.11 and TR55."""
        if not trice.fight.fled:
            draw_weapons(trice, table)
        if WAND_MADE not in trice.fight.memo:
            return
        if rolls.die(table, "T23.11", "who noticed the wand") < (4 if trice.fight.mark is Mark.RAIDERS else 3):
            narrate(
                trice, table, "T23.11", "The making of the wand was felt all round the ring, and someone is coming."
            )
            to_silenus(trice)
