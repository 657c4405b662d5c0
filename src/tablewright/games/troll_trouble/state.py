"""A game of Troll Trouble: the `Mine`, which everyone sees, and the deck and hands, which they do not (TT9)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from tablewright.engine import Hand, Pile
from tablewright.games.troll_trouble.components.board import ANYWHERE, AWAY, DISTANCE, ENTRANCE, LAIR, LEVEL, PLACES
from tablewright.games.troll_trouble.components.cards import (
    DECK,
    FULL,
    MONSTERS,
    SKILLS,
    SOLO_PERILS,
    Card,
    Magic,
    Supply,
)

NOBODY: Final = -1
HAND_LIMIT: Final = 5
DEMENTOR_REACH: Final = 3
HEAD_STARTS: Final = ("C2U", "C2L")


@dataclass(frozen=True)
class Terms:
    """TT58 to TT67: the options that a game is played under."""

    skill_base: int
    gate_target: int
    exact_entry: bool
    larder: bool
    tiring_trolls: bool
    round_limit: int
    solo_lives: int
    stride: int
    getaway: bool = False
    exhausted_trolls: bool = False
    head_start: bool = False


@dataclass
class Elf:
    at: str
    skills: dict[Card, int]
    supplies: dict[Supply, int]
    germs: int = 0  # Germ cards played on it.
    magic: list[Magic] = field(default_factory=list)


@dataclass
class Link:
    """A card in the Thump now being resolved. It is `beaten` once it has been cancelled or has failed."""

    card: Card
    seat: int
    beaten: bool = False


class Attempt(NamedTuple):
    """A skill, and what each modifier adds to it."""

    skill: Card
    base: int
    drool: int = 0
    dementors: int = 0
    runs: int = 0

    def needs(self) -> int:
        """TT12: the most that three dice may show."""
        return self.base + self.drool + self.dementors + self.runs


@dataclass
class Mine:
    terms: Terms
    elves: list[Elf]
    monsters: dict[Card, list[str]]  # Where each Dementor, Boggart and Pixie is.
    lives: int
    turn: int = 0
    active: int = 0
    hen: str = LAIR  # AWAY while an elf carries it.
    carrier: int = NOBODY
    stolen: bool = False
    discards: list[Card] = field(default_factory=list)
    retired: list[Card] = field(default_factory=list)  # TT11.
    aside: list[Card] = field(default_factory=list)  # TT56.

    # Only while a Thump, a theft or a combat is under way.
    target: int = NOBODY
    chain: list[Link] = field(default_factory=list)
    drooled: list[Card] = field(default_factory=list)
    points: dict[int, int] = field(default_factory=dict)  # Each fighter's, in fighting order.

    def is_solo(self) -> bool:
        return len(self.elves) == 1

    def round(self) -> int:
        return (self.turn - 1) // len(self.elves) + 1

    def rivals(self, seat: int) -> list[int]:
        """Everyone but this seat, clockwise from the active player, who comes first."""
        seats = len(self.elves)
        return [other % seats for other in range(self.active, self.active + seats) if other % seats != seat]

    def hen_place(self) -> str:
        return self.hen if self.carrier == NOBODY else self.elves[self.carrier].at

    def give_hen(self, seat: int) -> None:
        self.hen, self.carrier, self.stolen = AWAY, seat, True

    def drop_hen(self, place: str) -> None:
        self.hen, self.carrier = place, NOBODY

    def is_home(self, seat: int) -> bool:
        return seat == self.carrier and self.elves[seat].at == ENTRANCE

    def goal(self, seat: int) -> str:
        return ENTRANCE if seat == self.carrier else self.hen_place()

    def heading(self, seat: int) -> str:
        """TT32: what each step must bring this elf nearer."""
        if not self.stolen:
            return LAIR
        return ENTRANCE if seat == self.carrier else ANYWHERE

    def hand_limit(self, seat: int) -> int:
        """TT18 and TT19: the Hen and Germs take up room, and cannot be discarded."""
        return HAND_LIMIT - self.elves[seat].germs - (1 if seat == self.carrier else 0)

    def pace(self, seat: int, die: int) -> int:
        """TT30 and TT64: the movement that a die gives."""
        return max(0, die + self.terms.stride - (2 if self.elves[seat].germs else 0))

    def gate_needs(self, seat: int) -> int:
        """TT35 and TT22."""
        return self.terms.gate_target - (1 if self.elves[seat].germs else 0)

    def gate_card(self, seat: int, here: str, there: str) -> Card | None:
        """TT36 and TT21: the card that would take this elf through a gate."""
        if LEVEL[there] > LEVEL[here]:
            return None if self.elves[seat].germs else Card.MINE_CART
        return Card.ROPE if there == "L12" else Card.LADDER

    def dementors_near(self, place: str) -> int:
        return dementors_reaching(self.monsters[Card.DEMENTOR], place)

    def attempt(self, seat: int, skill: Card, drooled: bool = False) -> Attempt:
        """A skill as it stands (TT21, TT26, TT27, TT52), or as it would under Drool."""
        elf = self.elves[seat]
        drool = (3 if skill is Card.SQUIRM else -3) if drooled or skill in self.drooled else 0
        dementors = 3 * self.dementors_near(elf.at) if seat == self.target else 0
        return Attempt(skill, elf.skills[skill], drool, dementors, -3 if skill is Card.SNEAK and elf.germs else 0)


@dataclass
class Trouble:
    mine: Mine
    deck: Pile[Card]
    hands: list[Hand[Card]]


@dataclass
class Sight:
    """What one seat sees. A spectator has no hand."""

    mine: Mine
    hand: list[Card]
    hand_sizes: list[int]
    deck_size: int


def start(seats: int, terms: Terms) -> Trouble:
    """TT5 to TT7 and TT67, before any card or die."""
    places = [HEAD_STARTS[seat % 2] if terms.head_start else ENTRANCE for seat in range(seats)]
    elves = [Elf(at, dict.fromkeys(SKILLS, terms.skill_base), dict.fromkeys(Supply, FULL)) for at in places]
    monsters = {kind: [AWAY] * number for kind, number in MONSTERS.items()}
    never: tuple[Card, ...] = tuple(MONSTERS) + (SOLO_PERILS if seats == 1 else ())
    hands: list[Hand[Card]] = [Hand(owner=seat, never=never) for seat in range(seats)]
    return Trouble(Mine(terms, elves, monsters, terms.solo_lives), Pile(DECK), hands)


def dementors_reaching(dementors: Sequence[str], place: str) -> int:
    near = DISTANCE[place]
    return len([at for at in dementors if at != AWAY and near[at] <= DEMENTOR_REACH])


def view(game: Trouble, seat: int | None) -> Sight:
    hand = [] if seat is None else game.hands[seat].known(seat)
    return Sight(game.mine, hand, [len(each) for each in game.hands], len(game.deck))


def check(game: Trouble) -> None:
    mine = game.mine
    held = [card for hand in game.hands for card in hand.cards]
    germs = [Card.GERM for elf in mine.elves for _ in range(elf.germs)]
    cards = game.deck.cards + held + germs + mine.discards + mine.retired + mine.aside
    assert sorted(cards) == DECK, "the 71 cards of the deck are all accounted for"
    assert (mine.hen in PLACES) != (mine.carrier in range(len(mine.elves))), "there is one Hen, the 72nd card"
    assert mine.stolen or mine.hen == LAIR, "the giant keeps the hen until it is stolen"
    for seat, elf in enumerate(mine.elves):
        hand = game.hands[seat]
        assert all(0 <= left <= FULL for left in elf.supplies.values()), "supplies stay between 0 and 3"
        assert elf.at in PLACES, "every elf is on the board"
        assert mine.stolen or elf.at != LAIR, "no elf lingers beside the giant and his hen"
        assert sum(elf.skills.values()) == len(SKILLS) * mine.terms.skill_base + 8, "skills never change"
        assert len(hand) <= HAND_LIMIT, "a turn ends with a discard"
        assert not any(card in hand.never for card in hand.cards), "cards that act when drawn are never held"
    for kind, places in mine.monsters.items():
        assert len(places) == MONSTERS[kind], "monsters are only ever moved"
        assert kind is Card.PIXIE or AWAY not in places, "only Pixies leave the board"
    assert (mine.target, mine.chain, mine.drooled, mine.points) == (NOBODY, [], [], {}), "nothing outlasts its turn"
    assert mine.lives > 0, "the game ends with the last life"
    assert mine.round() <= mine.terms.round_limit, "the game ends at the round limit"
