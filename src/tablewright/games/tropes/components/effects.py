"""The vocabulary that cards, items, templates and page specials are declared in."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Skill(StrEnum):
    MOVE = "move"
    ATTACK = "attack"
    DEFEND = "defend"
    EDIT = "edit"


class Bonus(NamedTuple):
    skill: Skill
    amount: int


class Kind(StrEnum):
    ATTACK = "attack"
    DEFEND = "defend"
    EDIT = "edit"
    ITEM = "item"
    ABILITY = "ability"


class Do(StrEnum):
    """What the end of a strike can do, for the owner of an effect and against the other fighter, its foe."""

    DRAW = "draw"
    STEAL = "steal"  # Up to that many MoW.
    FORFEIT = "forfeit"  # The owner discards an Attack card.
    DISARM = "disarm"  # The foe discards at random.
    SEIZE = "seize"  # The foe hands over a random card.
    RETRY = "retry"
    COUNTER = "counter"
    KEEP = "keep"  # The Defend card becomes an item.


class Effect(NamedTuple):
    do: Do
    amount: int = 1


class Plus(StrEnum):
    """What a weapon adds to its number."""

    NOTHING = "nothing"
    BANK = "bank"  # 1 for each point given up.
    HALF_SURF = "half-surf"
    EDIT = "edit"
    EDIT_IF_SHORT = "edit-if-short"


class Reward(StrEnum):
    STEAL = "steal"
    HOME = "send-home"
    SKIP_MOVE = "skip-move"
    SKIP_PLAY = "skip-play"
    SKIP_TURN = "skip-turn"


class Alter(StrEnum):
    """What an attached Edit card does to its page."""

    DOUBLE = "double"
    SCATTER = "scatter"
    LUMP = "lump"
    SNARE = "snare"
    TOLL = "toll"


class Ready(StrEnum):
    """When a weapon that is not a card can be used again."""

    NEVER = "never"
    OWN_TURN = "own-turn"
    ANY_TURN = "any-turn"


@dataclass(frozen=True)
class Card:
    """A library card, an item or an ability."""

    rule: str
    name: str
    kind: Kind
    value: int
    icon: str
    text: str
    copies: int = 2  # In each library; of an item, on the board.
    on_hit: tuple[Effect, ...] = ()
    on_miss: tuple[Effect, ...] = ()
    plus: Plus = Plus.NOTHING
    rewards: tuple[Reward, ...] = ()  # Besides the usual ones.
    ban: bool = False
    ranged: bool = False  # As a Play action it reaches a neighbouring hex.
    alters: tuple[Alter, ...] = ()  # The attacher chooses one.
    bonuses: tuple[Bonus, ...] = ()  # As an item; the finder chooses one.
    weapon: bool = False  # An item that strikes like an Attack card.
    ready: Ready = Ready.NEVER
    ward: bool = False  # An item that keeps MoW safe through one strike, has its effects, and is discarded.
    rewinds: bool = False  # An item that is discarded to cancel an action or to grant a new one.


@dataclass(frozen=True)
class Template:
    rule: str
    name: str
    skills: tuple[int, int, int, int]  # Move, Attack, Defend, Edit.
    icon: str
    text: str
    draws: int = 1
    jump: int = 0  # How far it may jump instead of moving.
    ban_proof: bool = False
    pedantry: int = 0  # The Edit that others lose on and around its page.
    ability: str = ""  # A weapon of its own.
    ambush: str = ""  # The ability with which it attacks whoever enters its hex.
    lends: bool = False  # It offers Defend cards, for markers.
    evades: int = 0  # Per cent of first strikes.
    links_home: bool = False
    attaches: int = 1
    build_draws: int = 0
    lump_price: int = 0  # What it pays to leave a lumped page, if not the Surf.


@dataclass(frozen=True)
class Special:
    rule: str
    icon: str
    text: str
    bonus: Bonus | None = None
    draws: int = 0
    truce: bool = False
    locked: bool = False
    on_hit: tuple[Effect, ...] = ()  # For whoever hits a troper here.
