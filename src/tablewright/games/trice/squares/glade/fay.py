"""The Fay of [5], and its wand."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.adventure.encounter import narrate, say
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, harm, kit, rolls
from tablewright.games.trice.rules.actions import Deed
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Attack, Layer, Step
from tablewright.games.trice.rules.items import title
from tablewright.games.trice.rules.notation import ProtectionCode, share
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.squares.glade.bats import BAT_SWARM
from tablewright.games.trice.squares.glade.ground import FAY_KEY, FLOWERS
from tablewright.games.trice.state import Figure, Item, Plan, Side, Trice
from tablewright.games.trice.story import subject

STANDS: Final = (3, 4, 5, 6)
_WAVE_RING: Final = ProtectionCode("PR 2 RT d6 BL 2")


class Tiny(Trait):
    """T5.12."""

    note = "So small that attackers have −2 to hit it, and are slower to line up on it."

    def aim_against(self, attack: Attack) -> None:
        attack.add("tiny target", -2)

    def precedence_against(self, trice: Trice, bidder: Figure, target: Figure) -> int:
        return -2


class WaveWand(deeds.Strike):
    """TR43."""

    key = "wave-the-wand"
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
    eases = True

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
    "wand-wave",
    "Wand Wave",
    "fairy-wand",
    "A twig that throws a coil of force.",
    "DG -3T-2=4",
    natural=True,
    traits=[Wand()],
)
FAY: Final = Creature(
    FAY_KEY,
    "Fay Princeling",
    "fairy",
    "#3fa889",
    "Four inches of royalty in a belted tabard.",
    "ST 4 +D /3, DX 13 +D /3 (-1), IQ 9 +D, MA 4, AT wand-wave, AR cloth, EG 3",
    Side.FRIEND,
    traits=[Tiny(), Flitting()],
)
