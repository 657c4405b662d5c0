"""T24.5 to T24.9 and TR51: the Images that the totem of [24] gives, and disbelieving them."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import say
from tablewright.games.trice.adventure.summoning import of_kind
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import deeds, harm, rolls
from tablewright.games.trice.combat.scores import dexterity, engagers, foes, is_thing, occupants, speed, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.actions import Deed, Pace
from tablewright.games.trice.rules.declarations import Creature, Gear
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Harm, Stat, Step
from tablewright.games.trice.rules.items import equipped
from tablewright.games.trice.rules.notation import listing
from tablewright.games.trice.rules.questions import AT, Offer, decide
from tablewright.games.trice.rules.traits import Effect, Trait
from tablewright.games.trice.state import NOBODY, Figure, Plan, Side, Trice
from tablewright.games.trice.story import subject, the
from tablewright.games.trice.tactics.odds import save_chance

_CALLED: Final = "called in round"
_MOST_DICE: Final = 9
_BOTTOMLESS: Final = -999
_MIMED: Final = (deeds.STRIKE.key, deeds.DEFEND.key, deeds.DODGE.key, deeds.MOVE.key)


def _images(trice: Trice) -> list[Figure]:
    return [image for image in of_kind(trice, IMAGE) if image.active()]


def _vanish(table: Table, image: Figure, rule: str) -> None:
    image.place, image.down = OFF, True
    harm.lose_action(image)
    say(table, rule, f"{subject(image)} bursts like a bubble.")


class Unreal(Trait):
    """T24.5 to T24.7."""

    note = (
        "It engages enemies and draws their blows, but does no damage. It is gone once an attack damages it, anyone "
        "unengaged walks into it, or the encounter ends."
    )

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return _BOTTOMLESS if stat is Stat.FLOOR else 0 if stat is Stat.DURESS else value

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        if act is Act.OBSTRUCT and other is not None:
            return other.place != figure.place and bool(engagers(trice, other))
        if act is Act.ENGAGE:
            return figure.memo.get(_CALLED) != trice.fight.round
        return act is not Act.BE_GRAPPLED and act is not Act.BE_FELLED

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return [plan for plan in plans if plan.deed in _MIMED and (plan.target == NOBODY or plan.item == SEEMING.key)]

    def aim(self, attack: Attack) -> None:
        attack.harmless = True

    def launch(self, attack: Attack, table: Table) -> None:
        attack.cancelled = True
        say(table, "T24.6", f"{subject(attack.attacker)} swings fiercely at {the(attack.target)}, and does nothing.")

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        return min(worth, 0.1) if plan.deed == deeds.STRIKE.key else worth

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        harm.victim.fatigue = harm.victim.injury = 0

    def after_against(self, attack: Attack, table: Table) -> None:
        if attack.damage and attack.target.active():
            _vanish(table, attack.target, "T24.7")


class Disbelieve(Deed):
    """T24.8 and T24.9."""

    key = "disbelieve"
    name = "Disbelieve"
    rule = "T24.8"
    option = "watch"
    note = "Test whether someone is real; it may dispel an Image"
    pace = Pace.TWO
    instant = True
    in_grapple = False

    def _doubted(self, trice: Trice, figure: Figure) -> list[Figure]:
        others = [other for other in trice.figures if other.active() and not other.hero and not is_thing(other)]
        return [other for other in others if grid.distance(figure.place, other.place) <= _MOST_DICE]

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key)] if figure.hero and _images(trice) and self._doubted(trice, figure) else []

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        others = [Offer((AT, other.id), other.name, figure=other.id) for other in self._doubted(trice, figure)]
        target = trice.figures[decide(table, figure.seat, "T24.8", f"Whom does {figure.name} doubt?", others)[1]]
        mind, least = wits(trice, figure), max(1, grid.distance(figure.place, target.place))
        offers = [
            Offer(each, count(each, "die", "dice"), f"{save_chance(trice, figure, each, mind):.0%} to see the truth")
            for each in range(least, _MOST_DICE + 1)
        ]
        prompt = "How many dice? After a success, an Image is dispelled if the lowest two come to less than 4."
        number: int = decide(table, figure.seat, "T24.8", prompt, offers, max(least, 3))
        result = rolls.save(trice, table, figure, number, mind, "T24.8", f"see through {the(target)}")
        if not result.passed:
            return
        unreal, faces = target.kind == IMAGE.key, sorted(result.faces)
        say(table, "T24.8", f"{subject(target)} is {'not real' if unreal else 'real enough'}.")
        if unreal and number >= 3 and sum(faces[:3]) < 8:
            say(table, "T24.9", "It is an Image, rather than an Illusion.")
        if unreal and number >= 2 and sum(faces[:2]) < 4:
            _vanish(table, target, "T24.9")


class Mirages(Effect):
    """What Images do to everyone else."""

    key = "mirages"
    name = "Mirages"
    icon = "mirror-mirror"
    note = "Walking into an Image destroys it. A missile aimed at a hex that an Image shares may go for either."

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [DISBELIEVE]

    def _entered(self, step: Step) -> list[Figure]:
        return [image for image in _images(step.trice) if image.place == step.to and image is not step.figure]

    def price(self, step: Step) -> None:
        if any(image.side is step.figure.side for image in self._entered(step)):
            step.risk("walks through an Image, destroying it", 60)

    def stepped(self, step: Step, table: Table) -> None:
        for image in self._entered(step):
            _vanish(table, image, "T24.7")

    def launch_against(self, attack: Attack, table: Table) -> None:
        crowd = occupants(attack.trice, attack.target.place)
        if attack.missile() and len(crowd) > 1 and not attack.target.grappling:
            struck = table.pick([figure.id for figure in crowd], "T24.5")
            if struck != attack.target.id:
                attacks.redirect(attack, table, attack.trice.figures[struck])


DISBELIEVE: Final = Disbelieve()
MIRAGES: Final = Mirages()
SEEMING: Final = Gear(
    "seeming-blade", "Seeming Blade", "invisible", "It looks sharp, and cuts nothing.", "DG -2T+0>0", natural=True
)
IMAGE: Final = Creature(
    "image",
    "Image",
    "mirror-mirror",
    "#9fc7e8",
    "An adventurer's double, made of light. It has the scores of whoever called it.",
    "ST 10, DX 10, IQ 10, MA 10, AT seeming-blade, AR none, EG 0",
    Side.FRIEND,
    traits=[Unreal()],
    aura=MIRAGES,
    counts=False,
    named=True,
)


class CallImage(Deed):
    """T24.5."""

    key = "call-an-image"
    name = "Call an Image"
    rule = "T24.5"
    note = "Free: then choose an action"
    pace = Pace.ANY
    free = True

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return f"{self.name} ({figure.effects[TOTEM_GIFT.key]} left)"

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        pressed = any(grid.distance(figure.place, foe.place) <= 2 for foe in foes(trice, figure))
        return 50.0 if pressed and not _images(trice) else -1.0

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        figure.effects[TOTEM_GIFT.key] -= 1
        if not figure.effects[TOTEM_GIFT.key]:
            del figure.effects[TOTEM_GIFT.key]
        if not rolls.casts(trice, table, figure):
            return
        name = f"{figure.name}'s Image {len(of_kind(trice, IMAGE)) + 1}"
        image = Figure(len(trice.figures), IMAGE.key, name, figure.icon, IMAGE.colour, Side.PARTY, figure.st, 0, 0, 0)
        image.dx, image.iq, image.ma = dexterity(trice, figure), wits(trice, figure), speed(trice, figure)
        image.seat, image.place, image.facing = figure.seat, figure.place, figure.facing
        image.items, image.memo[_CALLED], image.turn.acted = equipped(listing(SEEMING.key)), trice.fight.round, True
        trice.figures.append(image)
        trice.seen += [] if IMAGE.key in trice.seen else [IMAGE.key]
        trice.fight.effects[MIRAGES.key] = 0
        say(table, "T24.5", f"A second {figure.name} steps out of the first. It can move from the next round.")


class TotemGift(Effect):
    """T24.4. Its number is the Images left."""

    key = "totems-gift"
    name = "Totem's gift"
    icon = "totem"
    note = "Can call up a harmless double, for free, when choosing an action. Each lasts one encounter."
    lasting = True

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        return [CALL_IMAGE]


CALL_IMAGE: Final = CallImage()
TOTEM_GIFT: Final = TotemGift()
