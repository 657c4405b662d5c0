"""The Tortoiseshell Goblin of [28], and the archers that it can call on."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.items.potion import HEALING_POTION, QUAFF
from tablewright.games.trice.adventure.races import GOBLIN
from tablewright.games.trice.adventure.summoning import summon
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, grapple, harm, kit, movement, rolls
from tablewright.games.trice.combat.routes import Survey, so_far
from tablewright.games.trice.combat.scores import foes, front
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import NORTH, OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal, Layer, Mode, Moment
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import Figure, Gait, Plan, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics import choose_move

RECOVERED: Final = "recovered"
SOUNDED: Final = "horn sounded"
AIDED: Final = "aided"
_CALLER: Final = "caller"
_FIRST_VOLLEY: Final = "round of the first volley"


class Snug(Trait):
    """T28.8 and TR40."""

    def aim_against(self, attack: Attack) -> None:
        if any(layer.gear is SHELL_SHIELD for layer in attack.layers):
            attack.caveats.append("its Shell Shield blocks more, by the armour under it")

    def protect(self, attack: Attack, layer: Layer, table: Table) -> None:
        worn = attack.layers[-1]
        if layer.gear is not SHELL_SHIELD or worn.gear is None or not worn.gear.armour:
            return
        known, why = {"mST": max(0, attack.target.strength()), "TD": attack.top()}, "the armour under the Shell Shield"
        always = max(0, worn.code.always.roll(table, "T28.8", why, known))
        blocked = 0
        if attacks.functions(attack.trice, attack.margin, worn.code.threshold.roll(table, "T28.8", why, known)):
            through = attack.damage - sum([each.stopped for each in attack.layers]) - always
            blocked = max(0, min(through, worn.code.block.roll(table, "T28.8", why, known)))
        layer.block = max(0, always - blocked)


SHELL_SHIELD: Final = Gear(
    "shell-shield",
    "Shell Shield",
    "turtle-shell",
    "It sits snug against armour. On a narrow hit it also blocks what that armour always stops, less what the armour "
    "would have blocked.",
    protection="Shields PR 1 RT 4 BL 0 DX- 1 MA- 0",
    colour="#8a7a3c",
    carried=[Snug()],
)


def _rushed(trice: Trice, goblin: Figure, route: Route) -> Figure | None:
    """T28.2: whom a move would bring up against its shield."""
    if len(route.path) != 2 or not route.forward or not any(gear_of(item).shield for item in goblin.held()):
        return None
    ahead = front(route.place, route.facing)[:2]
    return next((foe for place in ahead for foe in foes(trice, goblin) if foe.place == place), None)


class ShieldRush(Trait):
    """T28.2."""

    note = "After a single step forward it may drive back an enemy on its shield side or straight ahead."

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        return 0.0 if _rushed(trice, figure, route) is None else 2.0

    def steps_end(self, trice: Trice, table: Table, figure: Figure) -> None:
        foe, turn = _rushed(trice, figure, so_far(figure)), figure.turn
        if foe is None or turn.gait is not Gait.FRONT or not movement.can_push(trice, figure, foe):
            return
        turn.pivoted = True
        say(table, "T28.2", f"{subject(figure)} rushes {the(foe)} with its shield.")
        if grapple.resists(trice, table, figure, foe):
            return
        vacated = foe.place
        movement.push(trice, table, figure, foe, [*movement.retreats(trice, figure, foe), OFF][0])
        if foe.place != vacated:
            turn.halted = False
            movement.walk(trice, table, figure, so_far(figure)._replace(place=vacated, path=(*turn.path, vacated)))


class Swig(Deed):
    """T28.4."""

    key = "drain-the-bottle"
    name = "Drain the bottle"
    rule = "T28.4"

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key)] if figure.suffered and kit.holding(figure, HEALING_POTION) else []

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 40.0

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        bottle = kit.holding(figure, HEALING_POTION)
        assert bottle is not None
        kit.remove(figure.items, bottle)
        if rolls.casts(trice, table, figure):
            injury = rolls.roll(table, "2d2", "T28.4", "the injury healed")
            fatigue = rolls.roll(table, "2d2", "T28.4", "the fatigue healed")
            regained = figure.memo[RECOVERED] = harm.heal(trice, figure, fatigue, injury)
            say(table, "T28.4", f"{subject(figure)} drains its bottle, and regains {regained} strength.")


SWIG: Final = Swig()


class Tippler(Trait):
    """T28.4."""

    note = "Once wounded, it gets out any potion that it has and drinks it all."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [SWIG]

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [plan for plan in plans if plan.deed != QUAFF.key]

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        return 30.0 if figure.suffered and plan.deed == "draw" and plan.item == HEALING_POTION.key else worth


class Volleys(Trait):
    """T28.7 and TR40."""

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.BE_TARGETED

    def aim(self, attack: Attack) -> None:
        attack.parts = {attacks.DEXTERITY: 9}

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is not Moment.ACTED or _CALLER not in figure.memo or trice.fight.round < figure.memo[_FIRST_VOLLEY]:
            return
        goblin = trice.figures[figure.memo[_CALLER]]
        if not goblin.active():
            return
        arrows = rolls.roll(table, "D /3", "T28.7", "the arrows from the trees")
        say(table, "T28.7", f"The hidden archers loose {count(arrows, 'arrow')}.")
        for _ in range(arrows):
            if marks := [foe.id for foe in foes(trice, goblin)]:
                goblin.memo[AIDED], mark = 1, trice.figures[table.pick(marks, "T28.7")]
                attacks.resolve(attacks.prepare(trice, figure, mark, ARROW, None, Mode.FIRE), table, 5)


ARROW: Final = Gear(
    "smallbow-arrow", "Smallbow Arrow", "broadhead-arrow", "Shot from among the trees.", "DG -2T-2>2", natural=True
)
ARCHERS: Final = Creature(
    "hidden-band",
    "Hidden Band",
    "arrow-cluster",
    "#7a4632",
    "Archers in the trees, out of reach. They loose up to two arrows a round until the goblin who called them falls.",
    traits=[Volleys()],
    solid=False,
)


class SoundHorn(deeds.Ready):
    """T28.6."""

    key = "sound-the-horn"
    name = "Sound the horn"
    rule = "T28.6"

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key)] if _raising_alarm(trice, figure) and not grid.row_of(figure.place) else []

    def words(self) -> Sequence[str]:
        return ("",)

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        return 50.0

    def done(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        figure.memo[SOUNDED] = 1
        (archers,) = summon(trice, table, ARCHERS, [trice.numbered(2)])
        delay = table.roll(3, "T28.7", "how long help takes")
        archers.memo[_CALLER], archers.memo[_FIRST_VOLLEY] = figure.id, trice.fight.round + delay
        say(table, "T28.6", f"The horn brays, and the trees answer. Arrows will come in {count(delay, 'round')}.")


SOUND_HORN: Final = SoundHorn()


def _raising_alarm(trice: Trice, goblin: Figure) -> bool:
    band = [each for each in trice.figures if each.active() and each.side is goblin.side]
    return SOUNDED not in goblin.memo and len(foes(trice, goblin)) > len(band)


class Sentry(Trait):
    """T28.6."""

    note = "Outnumbered, it backs away to the top edge and sounds its horn for archers. Then it attacks."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [SOUND_HORN]

    def must_be_stopped(self, trice: Trice, figure: Figure) -> bool:
        return _raising_alarm(trice, figure)

    def takes_move(self, trice: Trice, table: Table, figure: Figure) -> bool:
        if not _raising_alarm(trice, figure):
            return False
        while grid.row_of(figure.place):
            backs = Survey(trice, figure).backs()
            higher = [place for place in backs if grid.depth(place) < grid.depth(figure.place)]
            if not higher or grid.turns(figure.facing, NORTH) <= 1:
                choose_move.follow(trice, table, figure, Goal(grid.EDGES[Edge.TOP], runs=True))
                break
            if not movement.walk(trice, table, figure, backs[min(higher, key=grid.depth)], back=True):
                break
        return True


TORTOISESHELL: Final = Creature(
    "tortoiseshell-goblin",
    "Tortoiseshell Goblin",
    "tortoise",
    "#7a6428",
    "A sentry in so much plate that it could pass for a tortoise.",
    r"ST 12 +D /3, DX 15 +D /4 (-5), IQ 7, MA 10 (-4), AT broadsword (\ mace), AR half-plate (shell-shield), EG 5",
    race=GOBLIN,
    traits=[ShieldRush(), Tippler(), Sentry()],
)
