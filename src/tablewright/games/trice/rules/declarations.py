"""What squares are declared with. A declaration is in the game once it is listed in some `Contents`.

Each has a `key`, which saved games, options and choices hold, and so must never change. Its `name` is only shown.
"""

from collections.abc import Mapping, Sequence

from tablewright.engine import Table
from tablewright.games.trice.rules.actions import Deed, Errand
from tablewright.games.trice.rules.gear_stats import GearStats
from tablewright.games.trice.rules.grid import around
from tablewright.games.trice.rules.notation import NotationError, StatBlock
from tablewright.games.trice.rules.traits import Effect, Terrain, Trait
from tablewright.games.trice.state import Item, Side, Slot, Trice


class Gear(GearStats):
    """A kind of item.

    `wielded` traits apply to attacks made with it, `traits` while it is held or worn, and `carried` ones always.
    """

    def __init__(
        self,
        key: str,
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
        super().__init__(key, name, weapon, protection, natural, reloads)
        self.icon = icon
        self.colour = colour
        self.note = note
        self.loot = loot and not natural and (self.protection is None or self.protection.wearable)  # T0.10
        self.bundled = bundled  # Between encounters, all of them change hands together.
        self.wielded = list(wielded)
        self.traits = list(traits)
        self.carried = list(carried)
        self.variants: dict[str, Gear] = {}

    def recoded(self, code: str) -> "Gear":
        """This ordinary weapon, armour or shield with other numbers."""
        if code not in self.variants:
            weapon, protection = (code, "") if self.weapon is not None else ("", code)
            self.variants[code] = Gear(
                self.key, self.name, self.icon, self.note, weapon, protection, self.colour, reloads=self.reloads
            )
        return self.variants[code]

    def make(self, plus: int = 0, entry: int = 0) -> Item:
        return Item(self.key, Slot.SLUNG, plus, entry)

    def title(self, item: Item) -> str:
        return f"+{item.plus} {self.name}" if item.plus else self.name


class Race:
    def __init__(
        self, key: str, name: str, note: str, traits: Sequence[Trait] = (), ma: int = 10, points: int = 0
    ) -> None:
        self.key = key
        self.name = name
        self.note = note
        self.traits = list(traits)
        self.ma = ma
        self.points = points


class Creature:
    """A kind of figure, or with no stat block an object (TR45), which never moves, acts or is wounded.

    One that is not `solid` does not fill its hex; a solid object blocks lines too. An encounter can end while one that
    never `counts` is still there (TR11). One that `hurls` likes to throw its weapons. Its `aura` joins the field.
    The stat block names gear by key.
    """

    def __init__(
        self,
        key: str,
        name: str,
        icon: str,
        colour: str,
        note: str,
        stats: str = "",
        side: Side = Side.RAIDER,
        race: Race | None = None,
        traits: Sequence[Trait] = (),
        aura: Effect | None = None,
        proficiency: str = "",
        solid: bool = True,
        counts: bool = True,
        hurls: bool = False,
        named: bool = False,
    ) -> None:
        self.key = key
        self.name = name
        self.icon = icon
        self.colour = colour
        self.note = note
        self.stats = StatBlock(stats) if stats else None
        self.thing = not stats
        self.side = side if stats else Side.NEUTRAL
        self.race = "" if race is None else race.key
        self.traits = list(traits)
        self.aura = aura
        self.proficiency = proficiency
        self.solid = solid
        self.counts = counts
        self.hurls = hurls
        self.named = named  # "Silenus", not "the Silenus".
        self.flies = self.stats is not None and self.stats.flies
        self.eg = 0 if self.stats is None else self.stats.eg
        self.dx_change = self.iq_change = self.ma_change = 0  # See `allow_for_gear`.

    def allow_for_gear(self, gear: Mapping[str, Gear]) -> None:
        """B2: a stat block's net modifiers include its armour and shield, so work out what is left without them."""
        if self.stats is None:
            return
        dx = ma = 0
        for item in self.stats.items:
            if item.key not in gear:
                raise NotationError(f"The stat block of {self.key!r} has {item.key!r}, which is the key of no gear.")
            code = gear[item.key].protection
            if code is not None and not item.slung:
                dx, ma = dx + code.dx, ma + code.ma
        self.dx_change = 0 if self.stats.dx.net is None else self.stats.dx.net + dx
        self.iq_change = self.stats.iq.net or 0
        self.ma_change = 0 if self.stats.ma.net is None else self.stats.ma.net + ma


class Entry(Trait):
    """An encounter. It is part of the field from arrival until the party goes on."""

    number: int = 0
    title: str = "Open ground"
    text: str = ""  # The journal's first paragraph.
    aim_of_play: str = ""  # What earns an O here, or what is at stake, as the party could tell.
    aim_in_short: str = ""  # The same in 50 characters, to stay on screen beside `progress`.
    foretold: str = ""  # T20.10: who is there, and who might be.
    loot_note: str = ""  # Why the party might leave the spoils alone.
    start: int = 1  # The numbered hex that the party starts at or by.
    peril: float = 0.02  # For the sensible bot: roughly the chance that a visit here costs the adventure.

    def progress(self, trice: Trice) -> str:
        """How the aim stands, in a few words: "1 of 3 Orcs left"."""
        return ""

    def promise(self, trice: Trice) -> float:
        """For the sensible bot: roughly the chance that visits here end in an O. It is 0 once none can be seen."""
        return 0.0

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


class Contents:
    """What a square, or the base game, brings. Keep the order: environments number their actions by it."""

    def __init__(
        self,
        creatures: Sequence[Creature] = (),
        gear: Sequence[Gear] = (),
        terrain: Sequence[Terrain] = (),
        effects: Sequence[Effect] = (),
        deeds: Sequence[Deed] = (),
        errands: Sequence[Errand] = (),
        races: Sequence[Race] = (),
        entries: Sequence[Entry] = (),
    ) -> None:
        self.creatures = creatures
        self.gear = gear
        self.terrain = terrain
        self.effects = effects
        self.deeds = deeds
        self.errands = errands
        self.races = races
        self.entries = entries  # Those that belong to no square.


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
        contents: Contents,
        words: Sequence[object] = (),
    ) -> None:
        self.number = number
        self.name = name
        self.icon = icon
        self.colour = colour  # Of its ground.
        self.first = first
        self.marked = marked
        self.contents = contents
        self.words = words

    def diverts(self, trice: Trice, table: Table) -> int:
        """The square that an arriving party really comes to."""
        return self.number
