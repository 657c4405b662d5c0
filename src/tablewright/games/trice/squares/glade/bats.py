"""T5.17 to T5.20 and TR50: the Bat Swarm of square 5."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.summoning import of_kind
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, kit, movement
from tablewright.games.trice.combat.action_options import qualified
from tablewright.games.trice.combat.routes import Survey, so_far
from tablewright.games.trice.combat.scores import enemies, foes, traits_of
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Layer, Mode, Moment
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import NOBODY, Figure, Plan, Trice
from tablewright.games.trice.story import the

RADIUS: Final = 5
_DICE: Final = 6
_PREY: Final = "prey"


def _prey(trice: Trice, swarm: Figure) -> list[Figure]:
    """T5.18: those in its own hex come first."""
    near = [foe for foe in foes(trice, swarm) if grid.distance(swarm.place, foe.place) <= RADIUS]
    return [foe for foe in near if foe.place == swarm.place] or near


def _at_range(attack: Attack) -> None:
    attack.add(attacks.RANGE, -attacks.range_penalty(Mode.HURL, attack.distance))


class Swoop(deeds.Strike):
    key = "swoop"
    name = "Swoop"
    rule = "T5.18"
    note = "Always 6 dice."

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key, foe.id, SPURS.key, _DICE, _DICE) for foe in _prey(trice, figure)]

    def words(self) -> Sequence[str]:
        return [SPURS.key]


SWOOP: Final = Swoop()


class Swarming(Trait):
    note = (
        "It falls on one enemy within 5 hexes, at −1 for every 2, with 6 dice, halving any guard and shield. Anyone "
        "within 5 hexes can strike it likewise, but daggers and fists do half unless the swarm is upon them."
    )

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act not in (Act.FALL, Act.BE_GRAPPLED, Act.BE_PUSHED, Act.BE_PROVOKED)

    def takes_move(self, trice: Trice, table: Table, figure: Figure) -> bool:
        """T5.17."""
        places = [foe.place for foe in foes(trice, figure)]

        def cover(route: Route) -> tuple[int, int, int]:
            apart = [grid.distance(route.place, place) for place in places]
            return len([far for far in apart if far <= RADIUS]), -sum(apart), -route.spent

        if figure.place not in places:
            routes = Survey(trice, figure).routes(share(figure.turn.allowance, 2))
            movement.walk(trice, table, figure, max(routes.values(), key=cover))
        figure.turn.pivoted = True
        return True

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.MOVED and figure.active():
            self._pick(trice, table, figure)

    def _pick(self, trice: Trice, table: Table, swarm: Figure) -> None:
        prey = [foe.id for foe in _prey(trice, swarm)]
        swarm.memo[_PREY] = table.pick(prey, "T5.18") if prey else NOBODY
        if prey:
            say(table, "T5.18", f"The bats close round {the(trice.figures[swarm.memo[_PREY]])}.")

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [SWOOP]

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [plan for plan in plans if plan.deed in (SWOOP.key, deeds.MOVE.key)]

    def choose(self, trice: Trice, table: Table, figure: Figure, plans: list[Plan]) -> Plan | None:
        swoops = {plan.target: plan for plan in plans if plan.deed == SWOOP.key}
        if swoops and figure.memo.get(_PREY) not in swoops:
            self._pick(trice, table, figure)
        return swoops.get(figure.memo.get(_PREY, NOBODY))

    def aim(self, attack: Attack) -> None:
        """T5.20."""
        _at_range(attack)
        attack.jab, attack.reroll_all, attack.guard = False, True, attack.guard // 2

    def pierce(self, attack: Attack, layer: Layer, table: Table) -> None:
        if layer.code.shield:
            layer.threshold = share(layer.threshold, 2)

    def aim_against(self, attack: Attack) -> None:
        """T5.19."""
        if attack.mode is Mode.STRIKE:
            _at_range(attack)
            attack.parts.pop(attacks.POSITION, 0)
            attack.jab = attack.weapon.close and attack.target.memo.get(_PREY) != attack.attacker.id


class CloudOfBats(Effect):
    """T5.19."""

    key = "cloud-of-bats"
    name = "Cloud of bats"
    icon = "bat"
    note = "The swarm can be struck from up to 5 hexes away, in any direction."

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        swarms = [swarm for swarm in of_kind(trice, BAT_SWARM) if swarm.active() and enemies(figure, swarm)]
        near = [swarm for swarm in swarms if grid.distance(figure.place, swarm.place) <= RADIUS]
        if (
            not near
            or figure.grappling
            or not qualified(trice, figure, traits_of(trice, figure), deeds.STRIKE, so_far(figure))
        ):
            return plans
        ready = [
            tag
            for tag, gear, item in kit.weapons(figure)
            if deeds.STRIKE.suits(gear, item) and (figure.hero or not gear.traits)
        ]
        strikes = [
            Plan(deeds.STRIKE.key, swarm.id, tag, high=trice.settings.max_bid) for swarm in near for tag in ready
        ]
        return [plan for plan in strikes if plan not in plans] + plans


CLOUD_OF_BATS: Final = CloudOfBats()


SPURS: Final = Gear("spurs", "Spurs", "bird-claw", "Little iron talons, strapped on.", "DG -4T4->0 HH", natural=True)
AMORPHISM: Final = Gear(
    "amorphism", "Amorphism", "bat", "There is mostly air to hit.", protection="PR 2D /3 RT 4 BL 3", natural=True
)
BAT_SWARM: Final = Creature(
    "bat-swarm",
    "Bat Swarm",
    "evil-bat",
    "#4a3a66",
    "A whirl of bats, armed like fighting cocks. The marker is only its middle.",
    "ST 10 +D /2, DX 12 +D /3, IQ 4, MA flying 7, AT spurs, AR amorphism, EG 2",
    traits=[Swarming()],
    aura=CLOUD_OF_BATS,
    solid=False,
)
