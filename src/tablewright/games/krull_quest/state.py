"""The ring, and all that is on it. Nothing is hidden."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, NamedTuple

PRINCE: Final = 0
BEAST: Final = 1

RING: Final = 32
VILLAGES: Final = (0, 4, 8, 12, 16, 20, 24, 28)
REGIONS: Final = ("Mountains", "Forest", "Swamp", "Plains")
OFF_BOARD: Final = -1
LAST_TURN: Final = 500


class Aid(StrEnum):
    """In the order of the Special table."""

    MAGICIAN = "Magician"
    CYCLOPS = "Cyclops"
    GLAIVE = "Glaive"
    WIDOW = "Widow of the Web"
    SEER = "Emerald Seer"


SPECIAL_TABLE: Final = tuple(Aid)


class Way(StrEnum):
    CLOCKWISE = "clockwise"
    ANTICLOCKWISE = "anticlockwise"


WAYS: Final = (Way.CLOCKWISE, Way.ANTICLOCKWISE)


class Die(StrEnum):
    """What a die is rolled for."""

    PRINCE_MOVE = "the Prince's move"
    CURSE = "the men lost to Cursed Earth"
    VILLAGE = "the village's welcome"
    RECRUITS = "the men who join"
    SPECIAL = "the Special table"
    BEAST_MOVE = "the Beast's move"
    BLACK_MAGIC = "Black Magic"
    SLAYER_MOVE = "a Slayer's move"
    SLAYER = "the men lost to the Slayer"
    CHANGELING_MOVE = "a Changeling's move"
    CHANGELING = "the Changeling's attack"
    DUEL = "the duel"


BEAST_DICE: Final = frozenset(
    (Die.BEAST_MOVE, Die.BLACK_MAGIC, Die.SLAYER_MOVE, Die.SLAYER, Die.CHANGELING_MOVE, Die.CHANGELING)
)


class Spell(StrEnum):
    """In the order of the Black Magic table."""

    SLAYER = "a Slayer"
    CHANGELING = "a Changeling"
    CURSE = "Cursed Earth"
    VANISHING = "a vanishing"


@dataclass(frozen=True)
class Tables:
    """The numbers in the rules' tables, by default as printed. Each is an option of the same name."""

    recruit_faces: int = 3
    widow_price: int = 1
    slayer_faces: int = 2
    changeling_faces: int = 2
    curse_faces: int = 1
    changeling_kills: int = 1
    changeling_found: int = 5
    duel_target: int = 6

    def spell(self, face: int) -> Spell:
        """KQ18 and KQ19."""
        coins = self.slayer_faces + self.changeling_faces
        if face <= coins:
            return Spell.SLAYER if face <= self.slayer_faces else Spell.CHANGELING
        return Spell.CURSE if face <= coins + self.curse_faces else Spell.VANISHING


class Roll(NamedTuple):
    """A die as it lies. For a move, `start` is where the mover stands."""

    die: Die
    face: int
    start: int = OFF_BOARD

    def end(self, way: Way) -> int:
        return (self.start + (self.face if way is Way.CLOCKWISE else -self.face)) % RING


@dataclass
class Coin:
    """A Slayer or a Changeling."""

    number: int
    at: int


@dataclass
class Quest:
    men: int
    lore_needed: int
    razes_needed: int
    turn: int = 0
    acting: int = PRINCE
    castle: int = OFF_BOARD
    prince: int = OFF_BOARD
    beast: int = OFF_BOARD
    aids: list[Aid] = field(default_factory=list)
    rerolled: bool = False
    razed: list[int] = field(default_factory=list)
    cursed: list[int] = field(default_factory=list)
    slayers: list[Coin] = field(default_factory=list)
    changelings: list[Coin] = field(default_factory=list)
    coins_made: int = 0
    tables: Tables = field(default_factory=Tables)

    def has(self, aid: Aid) -> bool:
        return aid in self.aids

    def lore(self) -> int:
        return self.has(Aid.WIDOW) + self.has(Aid.SEER)

    def can_duel(self) -> bool:
        return self.lore() >= self.lore_needed

    def is_standing_village(self, space: int) -> bool:
        return space in VILLAGES and space not in self.razed

    def empty_spaces(self) -> list[int]:
        """KQ3."""
        coins = [coin.at for coin in self.slayers + self.changelings]
        taken = {*VILLAGES, self.prince, self.beast, *self.cursed, *coins}
        return [space for space in range(RING) if space not in taken]

    def special(self, face: int) -> Aid | None:
        """KQ12: the first aid not yet held, from that face down the table. None is the Fire Mares."""
        for aid in SPECIAL_TABLE[face - 1 :]:
            if not self.has(aid):
                return aid
        return None

    def slayer_toll(self, face: int) -> int:
        """KQ21."""
        return max(0, face - self.has(Aid.GLAIVE) - self.has(Aid.CYCLOPS))

    def changeling_can_kill(self) -> bool:
        """KQ22: the Cyclops adds 1 to the die."""
        return self.tables.changeling_kills > self.has(Aid.CYCLOPS)

    def duel_face(self) -> int:
        """KQ24: the lowest face that slays the Beast. A lower one costs a man for each point that it is short."""
        return self.tables.duel_target - self.has(Aid.GLAIVE)


def apart(a: int, b: int) -> int:
    return min((a - b) % RING, (b - a) % RING)


def check(quest: Quest) -> None:
    assert quest.men > 0, "the game ends with the last man"
    assert len(quest.razed) < quest.razes_needed, "the game ends with the last razing"
    assert set(quest.razed) <= set(VILLAGES), "only villages are razed"
    assert not set(quest.cursed) & set(VILLAGES), "villages are never cursed"
    assert quest.prince not in quest.cursed, "the Prince clears Cursed Earth"
    coins = quest.slayers + quest.changelings
    assert all(coin.at != quest.prince for coin in coins), "no coin outlives meeting the Prince"
    assert all(0 <= at < RING for at in [quest.prince, quest.beast, *quest.cursed, *[coin.at for coin in coins]])
    assert len(set(quest.aids)) == len(quest.aids), "each aid is gained once"
    assert len(set(quest.razed + quest.cursed)) == len(quest.razed + quest.cursed), "one marker a space"
    assert 1 <= quest.turn <= LAST_TURN
