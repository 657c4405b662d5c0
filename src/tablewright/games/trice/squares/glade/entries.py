"""Square 5: [5] and [15]. Its marked visit is in `glade_kine`, and its Bats in `glade_bats`."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import (
    award,
    change_rx,
    first_of,
    how_many,
    narrate,
    of_kind,
    opponents,
    reaction,
    receive,
    say,
    set_mark,
    summon,
    turns_up,
)
from tablewright.games.trice.adventure.potion import HEALING_POTION
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, harm, kit, rolls
from tablewright.games.trice.combat.grapple import BREAK_FREE
from tablewright.games.trice.combat.scores import engagers, is_thing, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Creature, Deed, Entry, Gear, Square, title
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Layer, Step
from tablewright.games.trice.rules.notation import ProtectionCode, share
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Act, Moment, Stat, Terrain, Trait
from tablewright.games.trice.squares.glade.bats import BAT_SWARM
from tablewright.games.trice.squares.glade.kine import Byre
from tablewright.games.trice.state import Figure, Item, Mark, Plan, Side, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics import choose_action

STANDS: Final = (3, 4, 5, 6)
_DRIFT: Final = "drift"
_SANE: Final = 9
_WAVE_RING: Final = ProtectionCode("PR 2 RT d6 BL 2")


class Flowers(Terrain):
    """T5.3 to T5.5."""

    name = "Flowerstand"
    icon = "flowers"
    colour = "#c9679c"
    glyph = "*"
    note = "Tall blooms: 1 more movement point to enter, which tramples them, and −1 to a missile passing through."

    def _crushes(self, trice: Trice, figure: Figure, place: int) -> bool:
        return place in self.places(trice) and not figure.flying and figure.kind != FAY.key

    def _tread(self, trice: Trice, figure: Figure) -> None:
        if self._crushes(trice, figure, figure.place):
            self.clear(trice, [figure.place])
            TRAMPLED.lay(trice, [figure.place])

    def price(self, step: Step) -> None:
        if self._crushes(step.trice, step.figure, step.to):
            step.cost += 1
            step.risk("tramples flowers", 8 if step.figure.hero else 0)

    def stepped(self, step: Step, table: Table) -> None:
        self._tread(step.trice, step.figure)

    def pushed(self, trice: Trice, table: Table, figure: Figure, by: Figure) -> None:
        self._tread(trice, figure)

    def acted(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        """Going into HtH, or out of it, may have put anyone in another hex."""
        for other in trice.figures:
            if other.active() and not is_thing(other):
                self._tread(trice, other)

    def aim(self, attack: Attack) -> None:
        if attack.missile():
            blooms = self.places(attack.trice)
            attack.add("flowers in the way", -len([place for place in attack.line[1:-1] if place in blooms]))


class Trampled(Terrain):
    name = "Trampled flowers"
    icon = "footsteps"
    colour = "#77683f"
    glyph = ","
    note = "Clear ground now. The fairies will not be pleased."


FLOWERS: Final = Flowers()
TRAMPLED: Final = Trampled()


class Flimsy(Trait):
    """TR25."""

    note = "One hit smashes it."

    def after_against(self, attack: Attack, table: Table) -> None:
        if attack.hit:
            harm.collapse(attack.trice, table, attack.target, dead=True)
            say(table, "T5.11", "The bower comes down in a heap of twigs and petals.")


BOWER: Final = Creature("Bower", "gate", "#d58fb8", "An arch of living flowers.", traits=[Flimsy()], solid=False)


def frenzied(trice: Trice, figure: Figure) -> bool:
    return wits(trice, figure) < _SANE


class Frenzy(Trait):
    """T5.7 to T5.10."""

    note = (
        "Its wits drift each round. Under 9 it strikes after 4 hexes, wins tied bids and rerolls 1s too, but cannot "
        "defend, disengage, step back, pivot or drive anyone back. Under 6 it loses 1 dexterity a point."
    )

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.RECOVERED and figure.active():
            before = wits(trice, figure)
            after = max(2, min(_SANE, before + rolls.roll(table, "d3 -2", "T5.7", f"the wits of {the(figure)}")))
            figure.memo[_DRIFT] = figure.memo.get(_DRIFT, 0) + after - before
            say(table, "T5.7", f"The wits of {the(figure)} {'stay at' if after == before else 'drift to'} {after}.")

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        if stat is Stat.IQ:
            return value + figure.memo.get(_DRIFT, 0)
        if stat is Stat.DX:
            return value - max(0, 6 - wits(trice, figure))
        return value + 1 if stat is Stat.TIES and frenzied(trice, figure) else value

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act not in (Act.DISENGAGE, Act.BACK_STEP, Act.PIVOT, Act.PUSH) or not frenzied(trice, figure)

    def qualifies(self, trice: Trice, figure: Figure, deed: Deed, move: Route, usual: bool) -> bool:
        if deed is deeds.STRIKE:
            return usual or (len(move.path) - 1 <= 4 and frenzied(trice, figure))
        return usual and not ((deed.option == "defend" or deed is BREAK_FREE) and frenzied(trice, figure))

    def aim(self, attack: Attack) -> None:
        if frenzied(attack.trice, attack.attacker):
            attack.reroll_up_to = 1


class Wrecking(Trait):
    """T5.11."""

    note = "Unless it is engaged, it makes for the bower to smash it."

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        bower = first_of(trice, BOWER)
        return Goal(quarry=bower) if bower is not None and bower.active() else None

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        if plan.deed != deeds.STRIKE.key or trice.figures[plan.target].kind != BOWER.key:
            return worth
        return choose_action.NEVER if engagers(trice, figure) else worth + 20


MATTOCK: Final = Gear("Mattock", "mining", "A digging tool.", "Unskilled DG -2T2-<3 HN 2hd RQ 10")
BERSERKER: Final = Creature(
    "Goblin Berserker",
    "goblin-head",
    "#b03a2e",
    "Drugged and goaded until little is left but the urge to break things.",
    "ST 10 +D /3, DX 11 +d3 (-2), IQ 9 (-2), MA 10 (-2), AT Mattock, AR Leather, EG 4",
    race="Goblin",
    traits=[Frenzy(), Wrecking()],
)


class Tiny(Trait):
    """T5.12."""

    note = "So small that attackers have −2 to hit it, and are slower to line up on it."

    def aim_against(self, attack: Attack) -> None:
        attack.add("tiny target", -2)

    def precedence_against(self, trice: Trice, bidder: Figure, target: Figure) -> int:
        return -2


class WaveWand(deeds.Strike):
    """TR43."""

    name = "Wave the wand"
    rule = "T5.14"
    option = "use"

    def suits(self, gear: Gear, item: Item | None) -> bool:
        return gear is WAND_WAVE

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return self.name


WAVE: Final = WaveWand()


class Wand(Trait):
    """T5.13, T5.14 and TR26."""

    note = (
        "A hit may rock its victim for a second, lighter blow, a lost action and a dropped weapon. For the rest of "
        "that round a ring of force stops 2 or 4 of any damage to the Fay."
    )

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [WAVE]

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [plan for plan in plans if plan.item != WAND_WAVE.key or plan.deed == WAVE.key]

    def aim_against(self, attack: Attack) -> None:
        if attack.target.turn.deed == WAVE.key:
            attack.layers.insert(0, Layer("its ring of force", _WAVE_RING))

    def after(self, attack: Attack, table: Table) -> None:
        trice, victim = attack.trice, attack.target
        if attack.deed != WAVE.key or not attack.hit or not victim.active() or not victim.st:
            return
        result = rolls.save(trice, table, victim, 4, victim.strength(), "T5.14", "stand against the wave")
        if not result.passed or result.total > 12:
            attacks.deal(attack, table, share(attacks.whole_damage_count(attack, len(attack.roll)), 2))
        if result.total > 14 and not victim.turn.acted:
            harm.lose_action(victim)
            say(table, "T5.14", f"{subject(victim)} is flung wide, and loses its action.")
        if result.total > 16 and (held := kit.in_hand(victim)):
            item = held[table.pick(range(len(held)), "T5.14")]
            kit.drop(trice, victim, item)
            say(table, "T5.14", f"{subject(victim)} lets fly the {title(item)}.")


class Flitting(Trait):
    """T5.15 and T5.16."""

    note = "Every step costs it 1 and tramples nothing, and the heart of one flowerstand is one step from another's."

    def price(self, step: Step) -> None:
        step.cost = 1

    def leaps(self, trice: Trice, figure: Figure, place: int) -> Sequence[int]:
        hearts = [trice.numbered(number) for number in STANDS]
        return (
            [heart for heart in hearts if heart != place]
            if place in hearts and FLOWERS.key in trice.fight.terrain
            else ()
        )

    def launch_against(self, attack: Attack, table: Table) -> None:
        if attack.attacker.kind == BAT_SWARM.key and rolls.chance(table, 4, "T5.16", "the Fay to catch a bat"):
            attack.cancelled, attack.attacker.side = True, Side.FRIEND
            attack.target.place = OFF
            narrate(
                attack.trice,
                table,
                "T5.16",
                "The Fay vaults onto a passing bat, and the whole swarm wheels to its will.",
            )


WAND_WAVE: Final = Gear(
    "Wand Wave", "fairy-wand", "A twig that throws a coil of force.", "DG -3T-2=4", natural=True, traits=[Wand()]
)
FAY: Final = Creature(
    "Fay Princeling",
    "fairy",
    "#3fa889",
    "Four inches of royalty in a belted tabard.",
    "ST 4 +D /3, DX 13 +D /3 (-1), IQ 9 +D, MA 4, AT Wand Wave, AR Cloth, EG 3",
    Side.FRIEND,
    traits=[Tiny(), Flitting()],
)


class Bowered(Entry):
    number = 5
    title = "The bower"
    text = (
        "Beyond a fringe of trees lies a glade so full of flowers that the light ripples on it, though no wind blows. "
        "At its far side stands a little arch of blossom, and someone with a mattock has seen it."
    )
    aim_of_play = "Keep the goblins from the bower, tread on no flowers, and keep any Fay on its feet."
    foretold = "One or two Goblin Berserkers; perhaps a Fay Princeling (2 in 6) and a Bat Swarm (2 in 6)."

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
                narrate(trice, table, "T15.5", "The glade is neither won nor lost.")


class Glade(Square):
    def diverts(self, trice: Trice, table: Table) -> int:
        """T5.1 and TR4."""
        if reaction(trice, table, "+D", "T5.1", "whether the heart of the ring turns you away, on −2, 0 or 2") not in (
            -2,
            0,
            2,
        ):
            return self.number
        square = table.roll(4, "T5.1", "where you are whisked") + 5 * (
            table.roll(2, "T5.1", "where you are whisked") - 1
        )
        narrate(trice, table, "T5.1", f"You glimpse a glade of flowers, and are whisked away to square {square}.")
        return square


GLADE: Final = Glade(5, "the Flower Glade", "flowers", "#5f8f45", Bowered(), Byre())
