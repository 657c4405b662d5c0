"""What squares are declared with. Each declaration enters itself in a catalogue, under a key made from its name."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.rules.grid import around
from tablewright.games.trice.rules.hook_arguments import Attack
from tablewright.games.trice.rules.notation import Listed, NotationError, ProtectionCode, StatBlock, WeaponCode
from tablewright.games.trice.rules.traits import Effect, Trait, key_of
from tablewright.games.trice.state import Figure, Item, Plan, Side, Slot, Trice

GEAR: Final[dict[str, "Gear"]] = {}
RACES: Final[dict[str, "Race"]] = {}
CREATURES: Final[dict[str, "Creature"]] = {}
DEEDS: Final[dict[str, "Deed"]] = {}
ERRANDS: Final[dict[str, "Errand"]] = {}
ENTRIES: Final[dict[int, "Entry"]] = {}
SQUARES: Final[dict[int, "Square"]] = {}

TAG_ENDINGS: Final = ("", "-2", "-3")


class Gear:
    """A kind of item. A creature's own claws or hide are `natural`: they take no hand, and are never dropped.

    `wielded` traits apply to attacks made with it, `traits` while it is held or worn, and `carried` ones always.
    """

    def __init__(
        self,
        name: str,
        icon: str,
        note: str = "",
        weapon: str = "",
        protection: str = "",
        colour: str = "#b9bec7",
        natural: bool = False,
        loot: bool = True,
        reloads: bool = False,
        bundled: bool = False,
        wielded: Sequence[Trait] = (),
        traits: Sequence[Trait] = (),
        carried: Sequence[Trait] = (),
    ) -> None:
        self.key = key_of(name)
        self.name = name
        self.icon = icon
        self.colour = colour
        self.note = note
        self.weapon = WeaponCode(weapon) if weapon else None
        self.protection = ProtectionCode(protection) if protection else None
        self.shield = self.protection is not None and self.protection.shield
        self.armour = self.protection is not None and not self.shield
        self.natural = natural
        self.loot = loot and not natural and (self.protection is None or self.protection.wearable)  # T0.10
        self.hands = 0 if natural or self.armour else 2 if self.weapon is not None and self.weapon.two_handed else 1
        self.reloads = reloads
        self.bundled = bundled  # Between encounters, all of them change hands together.
        self.wielded = list(wielded)
        self.traits = list(traits)
        self.carried = list(carried)
        self.variants: dict[str, Gear] = {}
        GEAR.setdefault(self.key, self)

    def recoded(self, code: str) -> "Gear":
        """This ordinary weapon, armour or shield with other numbers."""
        if code not in self.variants:
            weapon, protection = (code, "") if self.weapon is not None else ("", code)
            self.variants[code] = Gear(
                self.name, self.icon, self.note, weapon, protection, self.colour, reloads=self.reloads
            )
        return self.variants[code]

    def make(self, plus: int = 0, entry: int = 0) -> Item:
        return Item(self.key, Slot.SLUNG, plus, entry)

    def title(self, item: Item) -> str:
        return f"+{item.plus} {self.name}" if item.plus else self.name


UNARMED: Final = Gear("Unarmed", "fist", "Fists and feet.", "Unskilled DG -3T-1>2 HH", natural=True)


def gear_of(item: Item) -> Gear:
    return GEAR[item.kind].recoded(item.code) if item.code else GEAR[item.kind]


def title(item: Item) -> str:
    return gear_of(item).title(item)


def equipped(listed: Iterable[Listed], entry: int = 0) -> list[Item]:
    """The items of a stat block: worn, slung or held."""
    items = []
    for name, slung, plus in listed:
        gear = GEAR.get(key_of(name))
        if gear is None:
            raise NotationError(f"There is no item called {name!r}.")
        items.append(Item(gear.key, Slot.SLUNG if slung else Slot.WORN if gear.armour else Slot.HELD, plus, entry))
    return items


def tagged(items: Iterable[Item], by_slot: bool = False) -> dict[str, Item]:
    """Words for choosing among items: "dagger", and "dagger-2" for one that differs from the first."""
    tags: dict[str, Item] = {}
    for item in items:
        for ending in TAG_ENDINGS:
            known = tags.setdefault(item.kind + ending, item)
            if known.plus == item.plus and known.memo == item.memo and (known.slot is item.slot or not by_slot):
                break
    return tags


def burden(items: Iterable[Item]) -> tuple[int, int]:
    """B40: what the armour worn and the shield held take from DX and from MA."""
    dx = ma = 0
    for item in items:
        code = gear_of(item).protection
        if code is not None and item.slot is not Slot.SLUNG:
            dx, ma = dx + code.dx, ma + code.ma
    return dx, ma


class Race:
    def __init__(self, name: str, note: str, traits: Sequence[Trait] = (), ma: int = 10, points: int = 0) -> None:
        self.key = key_of(name)
        self.name = name
        self.note = note
        self.traits = list(traits)
        self.ma = ma
        self.points = points
        RACES[self.key] = self


class Creature:
    """A kind of figure, or with no stat block an object (TR45), which never moves, acts or is wounded.

    One that is not `solid` does not fill its hex; a solid object blocks lines too. An encounter can end while one that
    never `counts` is still there (TR11). One that `hurls` likes to throw its weapons. Its `aura` joins the field.
    """

    def __init__(
        self,
        name: str,
        icon: str,
        colour: str,
        note: str,
        stats: str = "",
        side: Side = Side.RAIDER,
        race: str = "",
        traits: Sequence[Trait] = (),
        aura: Effect | None = None,
        proficiency: str = "",
        solid: bool = True,
        counts: bool = True,
        hurls: bool = False,
        named: bool = False,
    ) -> None:
        self.key = key_of(name)
        self.name = name
        self.icon = icon
        self.colour = colour
        self.note = note
        self.stats = StatBlock(stats) if stats else None
        self.thing = not stats
        self.side = side if stats else Side.NEUTRAL
        self.race = key_of(race)
        self.traits = list(traits)
        self.aura = aura
        self.proficiency = proficiency
        self.solid = solid
        self.counts = counts
        self.hurls = hurls
        self.named = named  # "Silenus", not "the Silenus".
        self.flies = self.stats is not None and self.stats.flies
        self.eg = 0
        self.dx_change = self.iq_change = self.ma_change = 0  # B2: what its gear leaves of each net modifier.
        if self.stats is not None:
            dx, ma = burden(equipped(self.stats.items))
            self.eg = self.stats.eg
            self.dx_change = 0 if self.stats.dx.net is None else self.stats.dx.net + dx
            self.iq_change = self.stats.iq.net or 0
            self.ma_change = 0 if self.stats.ma.net is None else self.stats.ma.net + ma
        CREATURES[self.key] = self


def creature_of(figure: Figure) -> Creature:
    return CREATURES[figure.kind]


class Pace(Enum):
    """B23: the most Mp that a figure may have spent."""

    ANY = auto()
    HALF = auto()
    TWO = auto()


class Deed:
    """An option of the Action phase. `option` is the row of B23 that it belongs to: "ready", "use", "watch"."""

    name: str = ""
    rule: str = "B23"
    option: str = "use"
    note: str = ""
    pace: Pace = Pace.HALF
    instant: bool = False
    free: bool = False  # A player does it at once, and then declares again.
    attacks: bool = False  # It spends Aim rather than losing it, and provokes a friend.
    in_grapple: bool = True

    def __init__(self) -> None:
        self.key = key_of(self.name)
        DEEDS[self.key] = self

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key)]

    def words(self) -> Sequence[str]:
        """Every `Plan.item` that a player could be offered."""
        return ("",)

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        pass

    def attack(self, trice: Trice, figure: Figure, plan: Plan) -> Attack | None:
        """The attack that it would be, for forecasts and bids."""
        return None

    def chance(self, trice: Trice, figure: Figure, plan: Plan, dice: int) -> float | None:
        """Of working, for one that needs a roll but is no attack."""
        return None

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        """For one that is no attack: see `Trait.prefers`."""
        return -1.0

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return self.name


class Errand:
    """Something that an adventurer can do between encounters. It asks its own further questions."""

    name: str = ""

    def __init__(self) -> None:
        self.key = key_of(self.name)
        ERRANDS[self.key] = self

    def detail(self, trice: Trice, hero: Figure) -> str:
        return ""

    def advisable(self, trice: Trice, hero: Figure) -> bool:
        """Whether the sensible bot does it. Doing it must make this false in the end."""
        return False

    def perform(self, trice: Trice, table: Table, hero: Figure) -> None:
        raise NotImplementedError


class Entry(Trait):
    """An encounter. It is part of the field from arrival until the party goes on."""

    number: int = 0
    title: str = "Open ground"
    text: str = ""  # The journal's first paragraph.
    aim_of_play: str = ""  # What earns an O here, or what is at stake, as the party could tell.
    foretold: str = ""  # T20.10: who is there, and who might be.
    loot_note: str = ""  # Why the party might leave the spoils alone.
    start: int = 1  # The numbered hex that the party starts at or by.

    def __init__(self) -> None:
        ENTRIES[self.number] = self

    def starts(self, trice: Trice) -> list[int]:
        """The party's hexes, best first."""
        return [trice.numbered(self.start), *around(trice.numbered(self.start))]

    def set_up(self, trice: Trice, table: Table) -> None:
        """Lay the terrain and summon the figures."""

    def parley(self, trice: Trice, table: Table) -> bool:
        """TR11: any offer that comes before Movement. True ends the encounter in peace."""
        return False

    def holds_open(self, trice: Trice) -> bool:
        """Whether the encounter goes on although no hostile is left."""
        return False

    def outcome(self, trice: Trice, table: Table) -> None:
        """After the looting. Play goes on to [10], unless this calls `to_silenus` or `turn_to`."""


class Square:
    """One of the nine. `words` are the choices that its own questions add, beyond yes, no and numbers up to 254."""

    def __init__(
        self,
        number: int,
        name: str,
        icon: str,
        colour: str,
        first: Entry,
        marked: Entry,
        words: Sequence[object] = (),
    ) -> None:
        self.number = number
        self.name = name
        self.icon = icon
        self.colour = colour  # Of its ground.
        self.first = first
        self.marked = marked
        self.words = words
        SQUARES[number] = self

    def diverts(self, trice: Trice, table: Table) -> int:
        """The square that an arriving party really comes to."""
        return self.number
