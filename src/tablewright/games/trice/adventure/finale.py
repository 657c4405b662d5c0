"""[20]: Silenus, and the hedge that he hides in."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import award, narrate, receive, say
from tablewright.games.trice.adventure.items.boding_draughts import BODING_DRAUGHTS
from tablewright.games.trice.adventure.summoning import first_of, summon
from tablewright.games.trice.combat import rolls
from tablewright.games.trice.combat.attack import DEXTERITY
from tablewright.games.trice.combat.scores import wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, Entry, Gear
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Moment, Step
from tablewright.games.trice.rules.questions import agree
from tablewright.games.trice.rules.traits import Terrain, Trait
from tablewright.games.trice.state import DRIVEN_OFF, FINALE, LEADER, OVERRUN, SIDE_PATH, Figure, Mark, Side, Trice
from tablewright.games.trice.story import subject

_HEDGED: Final = "hedged"
_FLEEING: Final = "fleeing"

CLOSING_WORDS: Final = {
    DRIVEN_OFF: "The raiders are gone, and tonight the fairies will dance. You have saved the ring.",
    OVERRUN: "The fairies file away into the trees, and the raiders have the ring. You live, but it is lost.",
    SIDE_PATH: "Your part is over, but the horns still sound behind you. You leave the ring unsaved.",
}


class Hedge(Terrain):
    """T20.3 and T20.4."""

    key = "hallucinatory-hedge"
    name = "Hallucinatory Hedge"
    icon = "thorny-vine"
    colour = "#7a5fb0"
    glyph = "%"
    note = "A hedge that is not there, and follows its maker. Half the time, a step into it costs 1 more."

    def places(self, trice: Trice) -> frozenset[int]:
        makers = [figure for figure in trice.figures if _HEDGED in figure.memo and figure.place != OFF]
        return frozenset([place for maker in makers for place in grid.within(maker.place, 1)])

    def _hinders(self, step: Step) -> bool:
        makers = [figure for figure in step.trice.figures if _HEDGED in figure.memo and figure is not step.figure]
        return any(maker.place != OFF and grid.distance(maker.place, step.to) <= 1 for maker in makers)

    def price(self, step: Step) -> None:
        if self._hinders(step):
            step.risk("the hedge may cost 1 more a hex", 5)

    def pay(self, step: Step, table: Table) -> None:
        if self._hinders(step) and rolls.chance(table, 4, "T20.4", "the hedge"):
            step.cost += 1


HEDGE: Final = Hedge()


class Beguiling(Trait):
    """T20.3, T20.5 and T20.7."""

    note = (
        "Once attacked he hides in a dream hedge: attacks on him gain or lose up to 2 dice, and half are made on wits."
    )

    def aim_against(self, attack: Attack) -> None:
        attack.caveats.append("his hedge changes the dice, and may put wits in place of dexterity")

    def launch_against(self, attack: Attack, table: Table) -> None:
        raise_hedge(attack.trice, attack.target)
        faces = table.rolls(2, 6, "T20.5", "the hedge's tricks")
        attack.dice = max(1, attack.dice + sum([1 if face < 5 else -1 for face in faces]))
        on_wits = faces[0] % 2 == faces[1] % 2
        if on_wits:
            rest = {why: amount for why, amount in attack.parts.items() if why != DEXTERITY}
            attack.parts = {"wits": wits(attack.trice, attack.attacker)} | rest
        say(
            table,
            "T20.5",
            f"The hedge swims: the attack is made with {attack.dice} dice{', on wits' if on_wits else ''}.",
        )

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        return Goal(edges=list(Edge), runs=True) if _FLEEING in figure.memo else None


def raise_hedge(trice: Trice, figure: Figure) -> None:
    figure.memo[_HEDGED] = 1
    trice.fight.terrain[HEDGE.key] = frozenset()


BARDING_PLATE: Final = Gear(
    "barding-plate",
    "Barding Plate",
    "armor-vest",
    "Plate cut for a horse's chest.",
    protection="PR 3 RT d3 BL 1 DX- 5 MA- 2",
)
_STATS: Final = "ST 16, DX 18 (-5), IQ 13, MA 12 (-2), AT lance, AR barding-plate (small-shield), EG 9"
SILENUS: Final = Creature(
    "silenus",
    "Silenus",
    "centaur",
    "#b8892f",
    "A Longshanks: a man above, on a horse's forelegs, and so tall that he wields a lance in one hand.",
    _STATS,
    Side.NEUTRAL,
    traits=[Beguiling()],
    named=True,
)
LONGSHANKS: Final = Creature(
    "longshanks",
    "Longshanks",
    "horse-head",
    "#4f9a62",
    "One of Silenus's kind, with a score to settle.",
    _STATS,
    Side.FRIEND,
    traits=[Beguiling()],
)


def _reinforcement(trice: Trice, table: Table) -> Figure | None:
    """T20.6."""
    if rolls.roll(table, "2D", "T20.6", "whether anyone comes") >= min(5, trice.fight.round):
        return None
    say(table, "T20.6", "A second Longshanks strides in, and levels his lance at Silenus.")
    return summon(trice, table, LONGSHANKS, [trice.numbered(2)])[0]


class Finale(Entry):
    number = FINALE
    title = "Silenus"
    text = (
        "The brush parts, and out steps someone very tall: a man to the waist, on the forelegs of a horse, his long "
        "ears turning at every sound. He is Silenus, he says. Your fighting is done, and he has come to thank you."
    )
    aim_of_play = "Hear him out, and the adventure ends. Fighting him cannot change the fate of the ring."
    aim_in_short = "Hear Silenus out"
    start = 4

    def progress(self, trice: Trice) -> str:
        return (
            "The ring is saved" if trice.route == DRIVEN_OFF else "The ring is unsaved" if trice.route else "A skirmish"
        )

    def set_up(self, trice: Trice, table: Table) -> None:
        """T20.1."""
        (silenus,) = summon(trice, table, SILENUS, [trice.numbered(3)])
        silenus.injury = rolls.die(table, "T20.1", "the wounds that Silenus bears")
        say(table, "T20.1", f"He has been in the fighting, and is at strength {silenus.strength()}.")

    def parley(self, trice: Trice, table: Table) -> bool:
        """T20.2."""
        yes, no = "Accept his thanks: the adventure ends", "Attack him: a hard fight, and all is lost if you fall"
        if agree(table, LEADER, "T20.2", "Silenus praises your deeds. What do you do?", yes, no, True):
            return True
        silenus = first_of(trice, SILENUS)
        assert silenus is not None
        silenus.side = Side.RAIDER
        raise_hedge(trice, silenus)
        narrate(trice, table, "T20.3", "His ears go flat. A hedge of no earthly leaf weaves itself about him.")
        return False

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        """T20.6 and T20.7."""
        silenus, second = first_of(trice, SILENUS), first_of(trice, LONGSHANKS)
        if silenus is None:
            return
        if moment is Moment.ROUND:
            second = second or _reinforcement(trice, table)
            if second and _FLEEING not in silenus.memo and rolls.chance(table, 3, "T20.7", "the nerve of Silenus"):
                silenus.memo[_FLEEING] = 1
                say(table, "T20.7", "Silenus has had enough, and looks for a way out.")
        chasing = moment is Moment.OVER and silenus.fled is not None
        if chasing and second and second.active() and rolls.chance(table, 5, "T20.7", "the Longshanks giving chase"):
            second.place, second.fled = OFF, silenus.fled
            say(table, "T20.7", "The Longshanks gallops after him.")

    def outcome(self, trice: Trice, table: Table) -> None:
        """T20.8, T20.9 and TR48."""
        counted = Mark.FAIRIES if trice.rx > 0 else Mark.RAIDERS
        squares = sorted([square for square, mark in trice.marks.items() if mark is counted or not trice.rx])
        most = min(4, abs(trice.rx))
        for square in squares:
            if rolls.die(table, "T20.8", f"your deeds in square {square}") <= most:
                award(trice, table, 10, "T20.8", f"Your deeds in square {square} are remembered.")
        friends = [
            figure for figure in trice.figures if figure.kind in (SILENUS.key, LONGSHANKS.key) and figure.active()
        ]
        friends = [figure for figure in friends if figure.side in (Side.NEUTRAL, Side.FRIEND)]
        if trice.fight.fled or not friends:
            return
        if friends[0].kind == LONGSHANKS.key or rolls.die(table, "T20.9", "a parting gift") <= most:
            narrate(
                trice,
                table,
                "T20.9",
                f"{subject(friends[0])} draws a bush aside. On a stump lies a gift: a game of Boding Draughts.",
            )
            receive(trice, table, [BODING_DRAUGHTS.make()], "T20.9")


SILENUS_ENTRY: Final = Finale()
