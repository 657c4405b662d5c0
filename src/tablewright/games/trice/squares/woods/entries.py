"""[1], [11] and [21]: the Orcs on the crosstrails, and the standard bearer."""

from typing import Final

from tablewright.engine import Table, count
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
from tablewright.games.trice.adventure.progress import got_away, left
from tablewright.games.trice.adventure.summoning import first_of, of_kind, opponents, summon, turns_up
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.combat.scores import is_empty, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Moment, Newcomer, Role
from tablewright.games.trice.rules.questions import Offer, agree, decide
from tablewright.games.trice.rules.traits import Effect
from tablewright.games.trice.squares.woods.creatures import BROWNIE, FLEEING, GUIDON_GOBLIN, ROGUE_ORC, WOLFCOAT
from tablewright.games.trice.squares.woods.items import GUIDON_LANCE, TOUCHSTONE
from tablewright.games.trice.state import LEADER, Mark, Trice
from tablewright.games.trice.tactics.odds import save_chance

_COMING: Final = "wolfcoat coming"


class Snubbed(Effect):
    """T11.5 and TR20. Its number is 1 once the next encounter has begun."""

    key = "snubbed"
    name = "Snubbed"
    icon = "cursed-star"
    note = "In the next encounter no fairy will help, and an O on the square gives no advantage."

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.ARRIVAL:
            trice.effects[self.key] = 1
            trice.fight.mark = Mark.NONE if trice.fight.mark is Mark.FAIRIES else trice.fight.mark
        elif moment is Moment.DEPARTURE and trice.effects[self.key]:
            del trice.effects[self.key]

    def admits(self, trice: Trice, table: Table, newcomer: Newcomer) -> bool:
        return newcomer.role is not Role.FAIRY


SNUBBED: Final = Snubbed()


class Crosstrails(Entry):
    number = 1
    title = "Orcs on the crosstrails"
    text = "Paths wind and cross under old trees. Down one of them, at a run, come Orcs who mean to get past you."
    aim_of_play = "Let no Orc off the map. Bringing down two or more wins the square."
    aim_in_short = "Let no Orc off the map"
    foretold = "One to three Rogue Orcs; perhaps a Brownie (3 in 6) and a Wolfcoat (2 in 6)."

    def progress(self, trice: Trice) -> str:
        return left(trice, ROGUE_ORC, "Orcs") + got_away(trice, ROGUE_ORC)

    def promise(self, trice: Trice) -> float:
        return 0.85

    def set_up(self, trice: Trice, table: Table) -> None:
        """T1.2, T1.5, T1.6 and T1.10."""
        number = rolls.parsed("(party +D) /4").roll(table, "T1.2", "the number of Orcs", {"party": len(trice.heroes())})
        orcs = opponents(trice, table, ROGUE_ORC, [trice.numbered(2)] * number)
        if orcs and trice.trail.count(self.number) == 1:
            kit.give(orcs[0], TOUCHSTONE.make(entry=self.number))
        if turns_up(trice, table, BROWNIE, 4):
            summon(
                trice,
                table,
                BROWNIE,
                [grid.line(trice.numbered(6), trice.numbered(4))[table.roll(6, "T1.6", "the Brownie's place")]],
            )
        if turns_up(trice, table, WOLFCOAT, 3):
            trice.fight.memo[_COMING] = 1
            narrate(trice, table, "T1.10", "Something heavy is padding up the trail behind you.")

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        """T1.10."""
        if moment is Moment.PARTY_MOVED and _COMING in trice.fight.memo and is_empty(trice, trice.numbered(1)):
            del trice.fight.memo[_COMING]
            (wolfcoat,) = summon(trice, table, WOLFCOAT, [trice.numbered(1)])
            wolfcoat.turn.spent = 2
            trice.fight.queue.insert(0, wolfcoat.id)

    def outcome(self, trice: Trice, table: Table) -> None:
        """[11]."""
        orcs = of_kind(trice, ROGUE_ORC)
        escaped = [orc for orc in orcs if not orc.down]
        if escaped:
            set_mark(trice, table, Mark.RAIDERS, "T11.1", f"{count(len(escaped), 'Orc')} got through.")
        elif len(orcs) > 1:
            set_mark(trice, table, Mark.FAIRIES, "T11.3", "Not one of the band got through.")
        elif orcs:
            narrate(trice, table, "T11.3", "One Orc stopped is not enough to secure these paths.")
        if wounded := len([orc for orc in escaped if orc.suffered]):
            change_rx(trice, table, -wounded, "T11.2", "The raiders respect those who leave scars.")
        brownie = first_of(trice, BROWNIE)
        if brownie is not None and brownie.was_attacked():
            if rolls.chance(table, 3, "T11.4", "what the fairies think of the Brownie"):
                change_rx(trice, table, 1, "T11.4", "It seems that the fairies cannot abide that Brownie either.")
            else:
                trice.effects[SNUBBED.key] = 0
                narrate(trice, table, "T11.5", f"The fairies saw you attack the Brownie. {SNUBBED.note}")
        if not trice.fight.fled and any(orc.down and kit.carrying(orc, TOUCHSTONE) for orc in orcs):
            _offer_touchstone(trice, table)


def _offer_touchstone(trice: Trice, table: Table) -> None:
    """T11.6."""
    able = sorted([hero for hero in trice.heroes() if not hero.down], key=lambda hero: -wits(trice, hero))
    chances = {hero.id: save_chance(trice, hero, 4, wits(trice, hero)) for hero in able}
    offers = [
        Offer((HERO, hero.id), f"{hero.name} takes it", f"1 fatigue; {chances[hero.id]:.0%} to keep it", figure=hero.id)
        for hero in able
    ]
    prompt = (
        "A stone tugs upward in the fallen Orc's pouch. Keeping hold of it earns 20 experience; letting go costs 10."
    )
    suggested = next((offer.choice for offer in offers if trice.figures[offer.figure].strength() > 6), False)
    choice = decide(table, LEADER, "T11.6", prompt, [*offers, Offer(False, "Leave it")], suggested)
    if not choice:
        return
    hero = trice.figures[choice[1]]
    harm.wound(trice, table, hero, "T11.6", fatigue=1)
    if rolls.save(trice, table, hero, 4, wits(trice, hero), "T11.6", "hang on to the stone").passed:
        kit.give(hero, TOUCHSTONE.make(entry=11))
        award(
            trice, table, 20, "T11.6", "Dangling in mid-air, you get the Touchstone of Levitation into a pocket.", hero
        )
    else:
        award(trice, table, -10, "T11.6", "Your feet leave the ground, you let go, and the stone floats away.", hero)


class TrampledTrail(Entry):
    number = 21
    title = "The standard bearer"
    text = "Many boots have been this way, and left hacked branches all along the trail. One goblin remains."
    aim_of_play = "The goblin may run, fight or try to be rid of its duty."
    aim_in_short = "Get past the standard bearer"
    foretold = "One Guidon Goblin."
    peril = 0.1

    def progress(self, trice: Trice) -> str:
        return left(trice, GUIDON_GOBLIN, "goblins")

    def set_up(self, trice: Trice, table: Table) -> None:
        """T21.1."""
        for goblin in opponents(trice, table, GUIDON_GOBLIN, [trice.numbered(4)]):
            if trice.fight.mark is Mark.FAIRIES:
                goblin.fatigue = rolls.roll(table, "2D", "T21.1", "how harried the goblin is")
                say(table, "T21.1", f"The fairies have harried it down to strength {goblin.strength()}.")

    def parley(self, trice: Trice, table: Table) -> bool:
        """T21.3, T21.4 and TR35."""
        goblin = first_of(trice, GUIDON_GOBLIN)
        if goblin is None:
            return False
        mood = reaction(trice, table, "+D", "T21.3", "what the goblin makes of you")
        if mood > 4:
            goblin.memo[FLEEING] = 1
            narrate(trice, table, "T21.3", "It takes one look at you and bolts.")
            return False
        prompt = "The goblin takes you for friends, and holds out its lance. Will you carry the flag?"
        yes, no = "Take the Guidon Lance: reaction −1, and this square is marked X", "Refuse: it attacks"
        if mood >= 2 or not agree(table, LEADER, "T21.4", prompt, yes, no, trice.mark(trice.square) is Mark.RAIDERS):
            narrate(trice, table, "T21.3", "It lowers the lance and comes at you.")
            return False
        goblin.place, goblin.items = OFF, []
        receive(trice, table, [GUIDON_LANCE.make()], "T21.4")
        change_rx(trice, table, -1, "T21.4", "The goblin scampers off, much relieved.")
        set_mark(trice, table, Mark.RAIDERS, "T21.4", "The raiders' flag flies here.")
        return True

    def outcome(self, trice: Trice, table: Table) -> None:
        """T21.7."""
        mark = trice.fight.mark
        if not trice.fight.fled and mark is not Mark.NONE:
            notice = reaction(trice, table, "+D /2", "T21.7", "whether you have drawn notice")
            if notice > 6 if mark is Mark.FAIRIES else notice < 0:
                to_silenus(trice)
