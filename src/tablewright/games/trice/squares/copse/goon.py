"""[24]: the Goon of square 4, and the Healing Pool."""

from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure import potion
from tablewright.games.trice.adventure.encounter import award, first_of, narrate, opponents, reaction, say, to_silenus
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.combat.attack import functions
from tablewright.games.trice.rules.declarations import Creature, Entry, Gear
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Attack, Harm, Layer, Step
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.rules.questions import Offer, agree, decide
from tablewright.games.trice.rules.traits import Act, Effect, Moment, Stat, Terrain, Trait
from tablewright.games.trice.squares.copse.images import TOTEM_GIFT
from tablewright.games.trice.state import LEADER, Figure, Mark, Plan, Trice
from tablewright.games.trice.story import subject, the

POURED: Final = "doses poured"
MOST_DOSES: Final = 6
_TOTEMS: Final = ("deer", "horse", "bear", "bison")
_DRINK: Final = "drink-from-pool"
_GIVE: Final = "give-pool"
CHOICES: Final = (*_TOTEMS, _DRINK, _GIVE)

_TESTED: Final = "pool tested"
_STAGGERED: Final = "staggered until"
_COVERED: Final = "behind cover"
_MOST_DRUNK: Final = 5
_THICKEST: Final = 5


class Numb(Trait):
    """T24.11."""

    note = (
        "Wounds neither shake it nor knock it down, but losing two thirds of its strength in a round costs 2 dexterity."
    )

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        if stat is not Stat.DURESS:
            return value
        return 2 if figure.memo.get(_STAGGERED, -1) >= trice.fight.round else 0

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.BE_FELLED

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        goon, until = harm.victim, trice.fight.round + 1
        if goon.active() and goon.turn.wounds >= share(2 * goon.st, 3) and goon.memo.get(_STAGGERED) != until:
            goon.memo[_STAGGERED] = until
            say(table, "T24.11", f"Even {the(goon)} felt that: −2 dexterity until the end of the next round.")


class Flaking(Trait):
    """T24.12."""

    note = "Against a hit with 2 to 4 to spare it may still stop 1 more, but one time in six it falls off for good."

    def protect(self, attack: Attack, layer: Layer, table: Table) -> None:
        trice, margin = attack.trice, attack.margin
        if layer.gear is not WOOD_BARK or layer.item is None:
            return
        if functions(trice, margin, layer.threshold) or not functions(trice, margin, _THICKEST):
            return
        rolled = rolls.die(table, "T24.12", "the Wood Bark")
        layer.threshold += share(rolled, 2)
        if not rolled:
            kit.remove(attack.target.items, layer.item)
            say(table, "T24.12", f"The bark splits and falls away, leaving {the(attack.target)} bare, and nimbler.")


WOOD_BARK: Final = Gear(
    "Wood Bark",
    "log",
    "Slabs of bark, tied on.",
    protection="PR 1 RT 2 BL 1 DX- 1 MA- 0",
    colour="#7a5a3a",
    traits=[Flaking()],
)
GOON: Final = Creature(
    "Goon",
    "ogre",
    "#66753f",
    "A hulk with half-made features. There are clan tattoos on its skin.",
    "ST 15 +D, DX 9 +d3 (-1), IQ 9 +d2, MA 8, AT Battleaxe, AR Wood Bark, EG 5",
    traits=[Numb()],
)


class Cover(Terrain):
    """T24.10."""

    name = "Goon's cover"
    icon = "evil-tree"
    colour = "#27301f"
    glyph = "&"
    note = "Until the Goon first leaves these trunks, they stop four attacks on it in six, except in a grapple."

    def _shelters(self, figure: Figure) -> bool:
        return figure.memo.get(_COVERED, OFF) == figure.place and not figure.grappling

    def stepped(self, step: Step, table: Table) -> None:
        step.figure.memo.pop(_COVERED, None)

    def pushed(self, trice: Trice, table: Table, figure: Figure, by: Figure) -> None:
        if not self._shelters(figure):
            figure.memo.pop(_COVERED, None)

    def aim_against(self, attack: Attack) -> None:
        if self._shelters(attack.target):
            attack.caveats.append("4 times in 6 its cover will stop the attack")

    def launch_against(self, attack: Attack, table: Table) -> None:
        if self._shelters(attack.target) and rolls.chance(table, 5, "T24.10", "the Goon's cover"):
            attack.cancelled = True
            say(table, "T24.10", f"{subject(attack.attacker)} hits only the tree that {the(attack.target)} is behind.")


class Hesitant(Effect):
    """T24.13."""

    name = "Hesitant"
    icon = "beast-eye"
    note = "It will only watch you during the first round."

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return act is not Act.STEP

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        return []

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        if moment is Moment.ROUND_END:
            del figure.effects[self.key]


COVER: Final = Cover()
HESITANT: Final = Hesitant()


class BlackPool(Entry):
    number = 24
    title = "The watcher by the pool"
    text = "You come back to the leaning tree and its pool. Something very large is watching from among the trunks."
    aim_of_play = "The Goon is hard to hit until it leaves the trees, and hardly feels its wounds."
    foretold = "One Goon."
    start = 5

    def set_up(self, trice: Trice, table: Table) -> None:
        """T24.10."""
        for goon in opponents(trice, table, GOON, [trice.numbered(2)]):
            COVER.lay(trice, [goon.place])
            goon.memo[_COVERED] = goon.place

    def parley(self, trice: Trice, table: Table) -> bool:
        """T24.1 to T24.3, T24.13 and TR37."""
        goon = first_of(trice, GOON)
        if _revives(trice, table):
            offers = [Offer(_GIVE, "Let the Goon have it all", "It is gazing at the water, not at you")]
            offers = offers if goon is not None else []
            offers.append(Offer(_DRINK, "Drink from it yourselves", "Up to 5 doses each, but the Goon gets none"))
            choice = decide(table, LEADER, "T24.2", "The pool is now a Healing Pool. Who is to have it?", offers)
            if goon is not None and choice == _GIVE:
                _transform(trice, table, goon)
                return True
            _drink(trice, table)
        if goon is not None and reaction(trice, table, "+D", "T24.13", "whether the Goon hangs back") > 2:
            goon.effects[HESITANT.key] = 0
            narrate(trice, table, "T24.13", "The Goon hangs back, as if it half knew you. You have a round's grace.")
        return False

    def outcome(self, trice: Trice, table: Table) -> None:
        """T24.14."""
        goon = first_of(trice, GOON)
        if goon is not None and goon.down and reaction(trice, table, "-D", "T24.14", "who heard the Goon fall") < -2:
            narrate(trice, table, "T24.14", "Its last howl carries a long way, and someone comes to see.")
            to_silenus(trice)


def _revives(trice: Trice, table: Table) -> bool:
    if POURED not in trice.memo or _TESTED in trice.memo:
        return False
    trice.memo[_TESTED] = 1
    rolled = rolls.die(table, "T24.1", "whether the pool revives") + (1 if trice.fight.mark is Mark.RAIDERS else 0)
    doses = min(MOST_DOSES, trice.memo[POURED])
    water = "runs clear and bright" if rolled < doses else "is as dead as ever"
    narrate(trice, table, "T24.1", f"With {rolled} against your {count(doses, 'dose')}, the water {water}.")
    return rolled < doses


def _drink(trice: Trice, table: Table) -> None:
    for hero in [hero for hero in trice.heroes() if potion.can_benefit(trice, hero)]:
        prompt = f"Does {hero.name} drink, at strength {hero.strength()} of {hero.st}?"
        thirsty = hero.st - hero.strength() > 2
        if agree(table, hero.seat, "T24.2", prompt, "Drink: it works like a Healing Potion", "Do not drink", thirsty):
            potion.drink(trice, table, hero, potion.choose_doses(table, hero, _MOST_DRUNK))


def _transform(trice: Trice, table: Table, goon: Figure) -> None:
    """T24.3 and T24.4."""
    goon.place = OFF
    female = table.roll(2, "T24.4", "whom the Goon used to be") == 2
    who = "heroine" if female else "hero"
    award(trice, table, 25, "T24.3", f"The Goon drains the pool, and stands up a tattooed {who} of the northern clans.")
    offers = [Offer(totem, f"The {totem.title()}") for totem in _TOTEMS]
    hint = f"The nearer to the {who}'s own totem, the greater the gift."
    picks = [
        _TOTEMS.index(
            decide(table, hero.seat, "T24.4", f"Which beast does {hero.name} feel closest to? {hint}", offers)
        )
        for hero in trice.heroes()
    ]
    totem = table.roll(4, "T24.4", "the clan's totem") - 1
    narrate(trice, table, "T24.4", f"A great {_TOTEMS[totem]} of mist steps out of the trees.")
    for hero, pick in zip(trice.heroes(), picks, strict=True):
        offset = (totem - pick) % len(_TOTEMS)
        images = 3 - offset + (1 if offset and hero.female == female else 0)
        if images:
            hero.effects[TOTEM_GIFT.key] = images
        narrate(trice, table, "T24.4", f"{hero.name} may call up {count(images, 'Image')} in the fights to come.")
