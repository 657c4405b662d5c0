"""The position. `Web` is all that is public (TV4), and `Wiki` adds the cards that lie face down."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from tablewright.engine import Hand, Pile
from tablewright.games.tropes.components.board import ADJACENT, HEXES, RING, SHARED_HOME, ZONE, homes
from tablewright.games.tropes.components.cards import CARDS, ITEMS, LIBRARY, NO_ITEM
from tablewright.games.tropes.components.effects import Alter, Bonus, Plus, Skill, Special, Template
from tablewright.games.tropes.components.pages import PLAIN, SLOTS, SPECIALS, Page
from tablewright.games.tropes.components.templates import TEMPLATES, UNDECIDED

NOBODY: Final = -1
NOWHERE: Final = -1
FACE_DOWN: Final = -1
HAND_LIMIT: Final = 7
INNER_RING_EXTRA: Final = 2


@dataclass(frozen=True)
class Settings:
    pages: tuple[Page, ...]
    templates: tuple[str, ...]  # One for each seat, or "any".
    numbers: tuple[tuple[int, ...], ...]  # The skills of each of the nine templates.
    choose_templates: bool
    admin: bool
    mow_target: int
    free_attach: bool
    zone_cost: int
    round_limit: int
    shared_home: bool = False
    outer_extra: int = 0
    edit_wars: bool = False
    late_cards: int = 0
    citation: int = 0
    wide_merge: bool = False
    left_out: tuple[str, ...] = ()

    def extra_cost(self, at: int) -> int:
        """TV17, TV73."""
        return INNER_RING_EXTRA if RING[at] == 1 else self.outer_extra

    def skills(self, template: str) -> dict[Skill, int]:
        return dict(zip(Skill, self.numbers[list(TEMPLATES).index(template)], strict=True))


@dataclass
class Attachment:
    """An Edit card on a page. A snare notes whom it `caught`, and when that seat's lost turn has begun."""

    card: str
    seat: int
    alter: Alter
    caught: int = NOBODY
    clearing: bool = False


@dataclass
class Site:
    """A hex, and the page on it."""

    page: int = FACE_DOWN  # Its place in `Settings.pages`.
    built: bool = False
    surf: int = 0  # Before card effects.
    special: str = ""
    twin: int = NOWHERE  # The hex that it is lumped with.
    links: list[int] = field(default_factory=list)
    cards: list[Attachment] = field(default_factory=list)

    def altered(self, alter: Alter) -> Attachment | None:
        for attached in self.cards:
            if attached.alter is alter:
                return attached
        return None

    def attached(self, card: str) -> Attachment:
        return next(attached for attached in self.cards if attached.card == card)

    def own_surf(self) -> int:
        return self.surf if self.altered(Alter.DOUBLE) is None else 2 * self.surf

    def live_snare(self) -> Attachment | None:
        snare = self.altered(Alter.SNARE)
        return snare if snare is not None and snare.caught == NOBODY else None

    def effects(self) -> Special:
        return SPECIALS[self.special] if self.special and self.built else PLAIN


@dataclass
class Troper:
    home: int
    at: int
    template: str = ""
    skills: dict[Skill, int] = field(default_factory=dict)
    mow: int = 0
    bank: int = 0
    skips_move: bool = False  # In its next turn to begin.
    skips_play: bool = False
    items: dict[str, Bonus | None] = field(default_factory=dict)
    used: list[str] = field(default_factory=list)  # Items and abilities that are not ready.
    markers: list[int] = field(default_factory=list)  # The seat that each is on.
    discards: list[str] = field(default_factory=list)

    def powers(self) -> Template:
        return TEMPLATES[self.template] if self.template else UNDECIDED


class Cause(StrEnum):
    ACTION = "attack"
    AMBUSH = "ambush"
    RETRY = "retry"
    COUNTER = "counterattack"
    MELEE = "melee"


class Outcome(StrEnum):
    OPEN = "open"
    CANCELLED = "cancelled"
    EVADED = "evaded"
    HIT = "hit"
    MISS = "miss"


@dataclass
class Strike:
    attacker: int
    defender: int
    weapon: str
    cause: Cause
    attack: int
    defend: int
    force: int  # What the weapon adds.
    reserve: int  # What it adds if it would miss.
    offer: str = ""  # A Defend card that `lender` is holding out.
    lender: int = NOBODY
    guard: str = ""  # The Defend card played.
    outcome: Outcome = Outcome.OPEN
    guard_kept: bool = False
    may_retry: bool = False
    may_counter: bool = False
    counter_earned: bool = False  # By a card, so that it outlasts a retry.

    def attack_total(self) -> int:
        return self.attack + self.force

    def defend_total(self) -> int:
        return self.defend + (CARDS[self.guard].value if self.guard else 0)


@dataclass
class Work:
    """A Build or an Edit under way. The first of the crew is the active troper."""

    at: int
    building: bool
    crew: list[int]
    total: int
    card: str = ""  # The card being attached.


@dataclass
class Web:
    settings: Settings
    sites: list[Site]
    tropers: list[Troper]
    turn: int = 0
    active: int = 0
    pace: int = 0  # What the Admin adds to this turn's Move.
    may_move: bool = False
    may_play: bool = False
    work: Work | None = None
    fight: list[Strike] = field(default_factory=list)
    homeward: list[int] = field(default_factory=list)  # Sent home when the chain ends.
    gone: list[str] = field(default_factory=list)  # Items that have left the game.

    def round(self) -> int:
        return (self.turn - 1) // len(self.tropers) + 1

    def clockwise(self) -> list[int]:
        seats = len(self.tropers)
        return [(self.active + offset) % seats for offset in range(seats)]

    def on(self, at: int) -> list[int]:
        return [seat for seat in self.clockwise() if self.tropers[seat].at == at]

    def site_of(self, seat: int) -> Site:
        return self.sites[self.tropers[seat].at]

    def name(self, at: int) -> str:
        page = self.sites[at].page
        if page != FACE_DOWN:
            return self.settings.pages[page].name
        return "the Forbidden Zone" if at == ZONE else f"face-down page {at}"

    def is_time_travel(self, at: int) -> bool:
        page = self.sites[at].page
        return page != FACE_DOWN and self.settings.pages[page].time_travel

    def skill(self, seat: int, skill: Skill) -> int:
        """The template's number, plus items and the page's special."""
        troper = self.tropers[seat]
        total = troper.skills.get(skill, 0) + _adds(self.sites[troper.at].effects().bonus, skill)
        for bonus in troper.items.values():
            total += _adds(bonus, skill)
        return total

    def edit_on(self, seat: int, at: int) -> int:
        """TV53: a troper's Edit when it edits this page."""
        edit = self.skill(seat, Skill.EDIT)
        for other, troper in enumerate(self.tropers):
            pedantry = troper.powers().pedantry
            if pedantry and other != seat and (at == troper.at or at in self.neighbours(troper.at)):
                edit -= pedantry
        return max(edit, 0)

    def cited(self, seat: int) -> int:
        """TV76: what a troper's cards on the pages round the Zone add to building it."""
        if not self.settings.citation:
            return 0
        cards = [attached for at in ADJACENT[ZONE] for attached in self.sites[at].cards if attached.seat == seat]
        return self.settings.citation * len(cards)

    def build_edit(self, seat: int, at: int) -> int:
        """What a troper brings to building this page, before discarding any card."""
        return self.skill(seat, Skill.EDIT) + (self.cited(seat) if at == ZONE else 0)

    def surf(self, at: int) -> int:
        """TV11: Split, then Lump."""
        site = self.sites[at]
        return site.own_surf() + (0 if site.twin == NOWHERE else self.sites[site.twin].own_surf())

    def merges(self, seat: int, at: int) -> bool:
        """TV62, TV78: whether a troper leaves this page at its own price, and not the Surf."""
        if not self.tropers[seat].powers().lump_price:
            return False
        site = self.sites[at]
        return site.twin != NOWHERE or (self.settings.wide_merge and bool(site.cards))

    def price(self, seat: int, at: int) -> int:
        """TV29, TV62: what a troper pays to leave a page without a link."""
        if self.merges(seat, at):
            return self.tropers[seat].powers().lump_price
        surf, toll = self.surf(at), self.sites[at].altered(Alter.TOLL)
        return surf if toll is None or toll.seat == seat else surf + surf // 3

    def fare(self, seat: int, start: int, end: int) -> int:
        """TV13: what one step costs."""
        return 1 if end in self.sites[start].links else self.price(seat, start)

    def neighbours(self, at: int) -> list[int]:
        """TV27: for steps, builds and edits, a lumped page has its twin's neighbours too."""
        twin, own = self.sites[at].twin, ADJACENT[at]
        return own if twin == NOWHERE else sorted({*own, *ADJACENT[twin]} - {at})

    def built(self, hexes: list[int]) -> list[int]:
        return [at for at in hexes if self.sites[at].built]

    def exits(self, at: int) -> list[int]:
        near = self.built(self.neighbours(at))
        return near + [linked for linked in self.sites[at].links if linked not in near]

    def inner_ring_built(self) -> int:
        return len(self.built(ADJACENT[ZONE]))

    def zone_is_open(self) -> bool:
        return self.inner_ring_built() == len(ADJACENT[ZONE])

    def buildable(self, start: int) -> list[int]:
        """TV5, TV16."""
        return [at for at in self.neighbours(start) if not self.sites[at].built and (at != ZONE or self.zone_is_open())]

    def editable(self, start: int) -> list[int]:
        """TV21, TV64."""
        return [at for at in [start, *self.built(self.neighbours(start))] if not self.sites[at].effects().locked]

    def cost(self, at: int) -> int:
        """TV6, TV17: of the Zone or of a revealed page."""
        if at == ZONE:
            return self.settings.zone_cost
        return self.settings.pages[self.sites[at].page].cost + self.settings.extra_cost(at)

    def unrevealed(self) -> list[Page]:
        """The pages that are somewhere face down."""
        seen = {site.page for site in self.sites}
        return [page for slot, page in enumerate(self.settings.pages) if slot not in seen]

    def force(self, seat: int, weapon: str) -> int:
        """What a weapon adds to this troper's Attack, before any points from its bank."""
        card = CARDS[weapon]
        if card.plus is Plus.HALF_SURF:
            return card.value + self.surf(self.tropers[seat].at) // 2
        return card.value + (self.skill(seat, Skill.EDIT) if card.plus is Plus.EDIT else 0)

    def reserve(self, seat: int, weapon: str) -> int:
        return self.skill(seat, Skill.EDIT) if CARDS[weapon].plus is Plus.EDIT_IF_SHORT else 0

    def ward(self, seat: int) -> str:
        """The item that will answer the next strike on this troper, if it has one."""
        for item in self.tropers[seat].items:
            if CARDS[item].ward:
                return item
        return ""

    def current_work(self) -> Work:
        assert self.work is not None
        return self.work


@dataclass
class Wiki(Web):
    hands: list[Hand[str]] = field(default_factory=list)
    libraries: list[Pile[str]] = field(default_factory=list)
    face_down: Pile[str] = field(default_factory=Pile)  # A page is drawn when it is turned over.
    buried: Pile[str] = field(default_factory=Pile)  # An item or a blank for each unbuilt page, drawn when it is built.


def _adds(bonus: Bonus | None, skill: Skill) -> int:
    return bonus.amount if bonus is not None and bonus.skill is skill else 0


def new_wiki(settings: Settings) -> Wiki:
    seats = len(settings.templates)
    starts = [SHARED_HOME] * seats if settings.shared_home else homes(seats)
    return Wiki(
        settings,
        [Site() for _ in HEXES],
        [Troper(home, home) for home in starts],
        hands=[Hand(pool=f"library-{seat}", owner=seat) for seat in range(seats)],
        libraries=[Pile(LIBRARY, f"library-{seat}") for seat in range(seats)],
        face_down=Pile(SLOTS, "pages"),
        buried=Pile([*ITEMS, *[NO_ITEM] * (len(SLOTS) - len(set(starts)) - len(ITEMS))], "items"),
    )


def check(wiki: Wiki) -> None:
    things = [attached.card for site in wiki.sites for attached in site.cards] + wiki.gone + wiki.buried.cards
    for seat, troper in enumerate(wiki.tropers):
        things += [*wiki.hands[seat].cards, *wiki.libraries[seat].cards, *troper.discards, *troper.items]
        assert wiki.sites[troper.at].built, "tropers stand on built pages"
        assert 0 <= troper.mow < wiki.settings.mow_target, "the game ends at the target"
        assert troper.bank >= 0
    found = Counter([thing for thing in things if thing != NO_ITEM])
    assert found == Counter([*LIBRARY * len(wiki.tropers), *ITEMS]), "cards and items are conserved"
    shown = [SLOTS[site.page] for site in wiki.sites if site.page != FACE_DOWN]
    assert sorted(shown + wiki.face_down.cards) == sorted(SLOTS), "pages are conserved"
    built = sum([site.built for site in wiki.sites])
    assert len(wiki.buried) == len(SLOTS) - built, "one item or blank lies under each unbuilt page"
    built_free = len({troper.home for troper in wiki.tropers})
    assert sum([troper.mow for troper in wiki.tropers]) >= built - built_free, "MoW are never destroyed"
    for at, site in enumerate(wiki.sites):
        assert site.surf >= 1 or not site.built, "Surf is at least 1"
        assert all(at in wiki.sites[other].links for other in site.links), "links run both ways"
        assert site.twin == NOWHERE or wiki.sites[site.twin].twin == at, "lumps are pairs"
        assert len({attached.card for attached in site.cards}) == len(site.cards), "one card of each name"
    assert wiki.work is None, "no work outlasts a turn"
    assert not wiki.fight, "no fight outlasts a turn"
    assert not wiki.homeward
