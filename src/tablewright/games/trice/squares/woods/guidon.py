"""[21]: square 1 once it is marked, and its Guidon Goblin."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import (
    change_rx,
    first_of,
    narrate,
    opponents,
    reaction,
    receive,
    say,
    set_mark,
    to_silenus,
)
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.combat.scores import engagers, front, heft
from tablewright.games.trice.rules.declarations import Creature, Entry, Gear
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Goal, Mode
from tablewright.games.trice.rules.questions import agree
from tablewright.games.trice.rules.traits import Effect, Role, Trait
from tablewright.games.trice.state import LEADER, Figure, Mark, Trice

_FLEEING: Final = "fleeing"
_SIGNALLED: Final = "false signal given"


class FalseSignal(Trait):
    """T21.5, T21.6 and TR35."""

    note = "A bearer with strength 12 may try to wave off a raider who turns up by chance. The trick works only once."

    def admits(self, trice: Trice, table: Table, creature: Creature, role: Role) -> bool:
        bearers = [hero for hero in trice.heroes() if kit.carrying(hero, GUIDON_LANCE) and not hero.down]
        bearers = [hero for hero in bearers if heft(trice, hero) >= 12]
        if role is not Role.RAIDER or _SIGNALLED in trice.memo or not bearers:
            return True
        hero = max(bearers, key=lambda bearer: bearer.iq)
        prompt = f"A {creature.name} is coming. Does {hero.name} wave it off with the Guidon?"
        if not agree(
            table, hero.seat, "T21.5", prompt, "Give a false signal: it can work only once", "Let it come", True
        ):
            return True
        result = rolls.save(trice, table, hero, 4, hero.iq, "T21.5", "signal, needing a 0 among the dice")
        if not result.passed or 0 not in result.faces:
            return True
        trice.memo[_SIGNALLED] = 1
        narrate(trice, table, "T21.6", f"The {creature.name} sees the signal and turns away. It will not work twice.")
        return False


GUIDON_LANCE: Final = Gear(
    "Guidon Lance",
    "flying-flag",
    "A lance with the raiders' sickly pennant on it.",
    "Hafts DG -1T-2>2 JB HN 2hd RQ 12",
    colour="#a8b23c",
    carried=[FalseSignal()],
)


class Pennant(Effect):
    """T21.2."""

    name = "Flapping pennant"
    icon = "flying-flag"
    note = "While the Guidon Goblin is unengaged, a shot through the hex in front of it rolls one more die to hit."

    def aim(self, attack: Attack) -> None:
        goblin = first_of(attack.trice, GUIDON_GOBLIN)
        if attack.mode is not Mode.FIRE or goblin is None or not goblin.active() or goblin.grappling:
            return
        crossed = front(goblin.place, goblin.facing)[0] in attack.line[1:]
        if crossed and kit.holding(goblin, GUIDON_LANCE) and not engagers(attack.trice, goblin):
            attack.late_dice += 1


class Bolting(Trait):
    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        return Goal(edges=[Edge.TOP], runs=True) if _FLEEING in figure.memo else None


GUIDON_GOBLIN: Final = Creature(
    "Guidon Goblin",
    "flying-flag",
    "#8a7a24",
    "A standard bearer who has lost its followers.",
    "ST 11 +d2, DX 13 +D /3 (-2), IQ 6 +d2, MA 10 (-2), AT Guidon Lance, AR Leather, EG 4",
    race="Goblin",
    traits=[Bolting()],
    aura=Pennant(),
)


class TrampledTrail(Entry):
    number = 21
    title = "The standard bearer"
    text = "Many boots have been this way, and left hacked branches all along the trail. One goblin remains."
    aim_of_play = "The goblin may run, fight or try to be rid of its duty."
    foretold = "One Guidon Goblin."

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
            goblin.memo[_FLEEING] = 1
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
