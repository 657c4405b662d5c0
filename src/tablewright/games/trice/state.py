"""An adventure as plain data. Nothing in Trice is hidden, so this is also what every seat sees.

Declarations are named here by their keys, and figures by their place in `Trice.figures`.
"""

from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import Final, NamedTuple

from tablewright.games.trice.rules.grid import NUMBERED, OFF, Edge

NOBODY: Final = -1
LEADER: Final = 0  # The seat that makes the party's choices.
MOST_FIGURES: Final = 64
LOWEST_BID: Final = 3
FINALE: Final = 20
DRIVEN_OFF: Final = "driven-off"  # TR56: the routes to Silenus. Only this one is a victory.
OVERRUN: Final = "overrun"
SIDE_PATH: Final = "side-path"
_ATTACKED: Final = "attacked"  # In a figure's memo.


class Phase(StrEnum):
    """What the next step does."""

    ARRIVAL = "arrival"
    PLACING = "placing"
    INITIATIVE = "initiative"
    MOVEMENT = "movement"
    ACTION = "action"
    LOOT = "loot"
    OUTCOME = "outcome"
    CAMP = "camp"
    ENDED = "ended"


class Mark(StrEnum):
    NONE = ""
    RAIDERS = "X"
    FAIRIES = "O"


class Side(StrEnum):
    """TR44: the party and its friends stand together. Any other two sides are enemies."""

    PARTY = "party"
    FRIEND = "friend"
    RAIDER = "raider"
    WILD = "wild"
    PROVOKED = "provoked"
    NEUTRAL = "neutral"  # Nobody's enemy: an object, or someone at peace.


class Slot(StrEnum):
    HELD = "held"
    SLUNG = "slung"
    WORN = "worn"


class Gait(Enum):
    """B15: the kinds of step."""

    FRONT = "front"
    ABOUT = "about"
    BACK = "back"


class Plan(NamedTuple):
    """An option that a figure could declare (B23), and the dice that it may bid for it."""

    deed: str
    target: int = NOBODY
    item: str = ""  # A tag from `items.tagged`, or any word that the deed understands.
    low: int = LOWEST_BID
    high: int = LOWEST_BID
    place: int = OFF


@dataclass
class Item:
    kind: str
    slot: Slot = Slot.SLUNG
    plus: int = 0  # A magic weapon's bonus, or a potion's doses.
    entry: int = 0  # T0.10: where it was found.
    owner: int = NOBODY  # On the ground: who had it last,
    place: int = OFF  # and where it lies.
    memo: dict[str, int] = field(default_factory=dict)
    code: str = ""  # Its weapon or protection code, where the players' own tables replace ours.


@dataclass
class Turn:
    """What one figure has done and suffered in one round."""

    allowance: int = 0  # mMA
    spent: int = 0  # Mp
    path: tuple[int, ...] = ()  # Where its move began, then each hex entered. Empty until it begins.
    heading: int = OFF  # The direction of its last step.
    gait: Gait | None = None  # The kind of its last step.
    forward: bool = True  # It has made only Front steps.
    halted: bool = False
    pivoted: bool = False
    pushed: bool = False
    deferred: bool = False  # It has let a comrade move first.
    faced: tuple[int, ...] = ()  # Friends in its front hexes as its move began.
    tiebreak: tuple[int, ...] = ()
    plan: Plan | None = None  # Its latest declaration,
    dice: int = 0  # with this bid,
    bidding: bool = False  # which stands in the present cycle.
    acted: bool = False
    deed: str = ""  # The option that it carried out.
    wounds: int = 0
    incidental: int = 0
    hurt: tuple[int, ...] = ()  # Those it has wounded.

    def steps(self) -> int:
        return max(0, len(self.path) - 1)


@dataclass
class Figure:
    id: int
    kind: str  # The key of its `Creature`.
    name: str
    icon: str
    colour: str
    side: Side
    st: int
    dx: int
    iq: int
    ma: int
    race: str = ""
    hero: bool = False
    seat: int = NOBODY  # Who plays it. The rest are automated.
    female: bool = False
    proficiency: str = ""
    level: int = 1
    ep: int = 0
    fatigue: int = 0  # eST lost
    injury: int = 0  # pST lost
    down: bool = False  # Unconscious, beaten or dead; an adventurer is semiconscious.
    dead: bool = False
    lost: bool = False  # An adventurer left behind for good.
    items: list[Item] = field(default_factory=list)
    effects: dict[str, int] = field(default_factory=dict)  # Each `Effect` upon it, with a number of its own.
    # The rest lasts for one encounter.
    place: int = OFF
    facing: int = OFF
    prone: bool = False
    flying: bool = False
    grappling: bool = False
    fled: Edge | None = None
    shaken: int = 0  # B37: the last round of its -2.
    aim: int = 0
    gauge: int = 0
    suffered: int = 0  # Wounds taken.
    yielded: int = 0  # Wounds that have earned someone Ep.
    earned: int = 0  # Ep for wounds dealt.
    memo: dict[str, int] = field(default_factory=dict)
    turn: Turn = field(default_factory=Turn)
    last: Turn = field(default_factory=Turn)  # The round before.

    def strength(self) -> int:
        """B4: mST."""
        return self.st - self.fatigue - self.injury

    def active(self) -> bool:
        """Conscious, and on the map."""
        return self.place != OFF and not self.down

    def note_attack(self, attacker: "Figure") -> None:
        if attacker.side is Side.PARTY:
            self.memo[_ATTACKED] = 1

    def was_attacked(self) -> bool:
        """Whether the party has attacked or grappled it in this encounter, with any success or none."""
        return _ATTACKED in self.memo

    def held(self) -> list[Item]:
        return [item for item in self.items if item.slot is Slot.HELD]

    def slung(self) -> list[Item]:
        return [item for item in self.items if item.slot is Slot.SLUNG]


@dataclass
class Fight:
    """One encounter. It stays in the state until the party arrives at the next."""

    entry: int = 0
    mark: Mark = Mark.NONE  # The square's mark, as far as this entry's modifiers go (TR20).
    round: int = 0
    initiative: tuple[int, ...] = ()  # This round's IT: the party's, then the raiders'.
    party_won: bool = False
    party_first: bool = False
    surprised: Side | None = None
    queue: list[int] = field(default_factory=list)  # Who is still to move. NOBODY marks the end of the party's side.
    acting: int = NOBODY  # Who is moving, declaring or acting now,
    target: int = NOBODY  # and whom it is attacking.
    terrain: dict[str, frozenset[int]] = field(default_factory=dict)
    ground: list[Item] = field(default_factory=list)
    effects: dict[str, int] = field(default_factory=dict)
    memo: dict[str, int] = field(default_factory=dict)
    last_wound: int = 0  # The round of it.
    exit: Edge | None = None  # T0.14: fixed by the first adventurer out.
    over: bool = False
    fled: bool = False
    looted: list[str] = field(default_factory=list)  # Kinds of item taken from others.


NO_SKIRMISH: Final = -1


class Settings(NamedTuple):
    seats: int = 1
    rt_inclusive: bool = False
    max_bid: int = 7
    level_price: int = 100
    ask_rerolls: bool = False
    ask_bids: bool = False
    hexes: tuple[int, ...] = tuple(NUMBERED.values())
    codes: tuple[tuple[str, str], ...] = ()  # The kinds of gear that the players' own tables give another code.
    skirmish: int = NO_SKIRMISH  # The one entry to fight,
    allies: tuple[str, ...] = ()  # or on open ground, the kinds of creature for
    foes: tuple[str, ...] = ()  # and against.


@dataclass
class Trice:
    settings: Settings
    figures: list[Figure]  # The adventurers, then everyone and everything in the present encounter.
    phase: Phase = Phase.ARRIVAL
    turn: int = 0  # Rises with each round and each page of the journal.
    square: int = 0  # 1 to 9, once the party is in the ring.
    marks: dict[int, Mark] = field(default_factory=dict)
    rx: int = 0
    trail: list[int] = field(default_factory=list)  # Each entry at which the party has had an encounter, in order.
    seen: list[str] = field(default_factory=list)  # Each kind of creature that has appeared.
    effects: dict[str, int] = field(default_factory=dict)  # Upon the whole party, across encounters.
    memo: dict[str, int] = field(default_factory=dict)  # What the entries remember.
    fight: Fight = field(default_factory=Fight)
    left: list[Item] = field(default_factory=list)  # What its `owner` has left in a square, and may come back for.
    page: list[str] = field(default_factory=list)  # The journal's present page.
    next_entry: int = 0  # Set when an entry sends the party straight to another.
    camping: int = LEADER  # The seat now seeing to its adventurers.
    rested: bool = False
    route: str = ""  # How the party came to Silenus: DRIVEN_OFF, OVERRUN or SIDE_PATH.

    def numbered(self, number: int) -> int:
        """B44: where hex #1 to #6 is."""
        return self.settings.hexes[number - 1]

    def heroes(self) -> list[Figure]:
        """The party, but for any who are lost."""
        return [figure for figure in self.figures if figure.hero and not figure.lost]

    def mark(self, square: int) -> Mark:
        return self.marks.get(square, Mark.NONE)

    def pitched(self) -> bool:
        """S2: whether this is a fight between chosen sides, in which nobody has anywhere else to be."""
        return bool(self.settings.foes)

    def on_map(self) -> bool:
        """Whether to show the encounter map rather than the journal."""
        return self.phase in (Phase.PLACING, Phase.INITIATIVE, Phase.MOVEMENT, Phase.ACTION, Phase.LOOT)
