"""Rules of thumb for where to go, what to build and what to edit."""

from typing import Final

from tablewright.games.tropes.bot import wars
from tablewright.games.tropes.bot.combat import attack_worth
from tablewright.games.tropes.bot.knowledge import GAME, Knowledge
from tablewright.games.tropes.bot.routes import NEVER, routes
from tablewright.games.tropes.components.board import ADJACENT, RING, ZONE
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Alter, Kind, Skill
from tablewright.games.tropes.rules.editing import Change, changes, lumpable
from tablewright.games.tropes.rules.questions import LINK, LOWER, SPECIAL
from tablewright.games.tropes.state import FACE_DOWN, NOWHERE, Work

_PATIENCE: Final = 0.6  # What a gain is worth a turn later.
_LOSING: Final = 0.4  # How far behind the leader, as a share of the target.
_URGENT: Final = 1.2  # What an inner page adds in an edit war, where it must compete with an edit for 2 MoW.
_PARTNERS_CARDS: Final = 4  # What a partner is expected to discard for the Zone.


class Survey:
    """The board as a builder sees it."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.web = knowledge.web
        self.costs = [page.cost for page in knowledge.web.unrevealed()]
        self.spare = knowledge.spare_edit()
        self.edit = knowledge.web.skill(knowledge.seat, Skill.EDIT)
        self.inward = self._inward()

    def _inward(self) -> float:
        """What an inner page is worth besides its MoW: it brings the Zone nearer, for whoever can pay for that.

        Whoever is losing the race for points wants it anyway, and the others' reluctance wears off with the rounds.
        """
        web, knowledge = self.web, self.knowledge
        left = len(ADJACENT[ZONE]) - web.inner_ring_built()
        can_pay = (
            web.build_edit(knowledge.seat, ZONE) + self.spare >= web.cost(ZONE)
            and knowledge.needs(knowledge.seat) > left + 1
        )
        behind = max([troper.mow for troper in web.tropers]) - knowledge.troper.mow
        if can_pay or behind > _LOSING * web.settings.mow_target:
            return 0.4 if not web.settings.edit_wars else _URGENT
        return min(0.05 * web.round() - (2.0 if left == 1 else 0.9 if left == 2 else 0.0), 0.0)

    def build_worth(self, start: int, at: int) -> float:
        web = self.web
        helpers = [
            web.build_edit(seat, at)
            for seat, troper in enumerate(web.tropers)
            if troper.at == start and seat != self.knowledge.seat and not troper.skips_play
        ]
        if at == ZONE:
            total = (
                web.build_edit(self.knowledge.seat, ZONE) + self.spare + sum(helpers) + _PARTNERS_CARDS * len(helpers)
            )
            return GAME if total >= web.cost(ZONE) else 0.0
        partner = max(helpers) if helpers else 0
        if web.sites[at].page != FACE_DOWN:
            chance = self._ease(web.cost(at), partner)
        else:
            extra = web.settings.extra_cost(at)
            chance = sum([self._ease(cost + extra, partner) for cost in self.costs]) / len(self.costs)
        return chance * (self.knowledge.point() + (self.inward if RING[at] == 1 else 0.0))

    def _ease(self, cost: int, partner: int) -> float:
        """1 for a page that costs nothing to build, less if it takes cards or a partner, and 0 if out of reach."""
        if cost <= self.edit + self.spare:
            return 1.0 if cost <= self.edit else 0.9
        return 0.7 if partner and cost <= self.edit + self.spare + partner else 0.0

    def prospects(self, start: int) -> float:
        """The best build from a page, and a little for having more to come."""
        sites = self.web.buildable(start)
        best = max([self.build_worth(start, at) for at in sites]) if sites else 0.0
        return best + (0.2 if ZONE in sites else 0.02 * len(sites))

    def place_worth(self, at: int, by_editing: float) -> float:
        knowledge, worth = self.knowledge, self.prospects(at)
        if by_editing > 0:
            worth = max(worth, 0.9 * by_editing)
        if not self.web.sites[at].effects().truce:
            for seat in self.web.on(at):
                for weapon in knowledge.cards(Kind.ATTACK) if seat != knowledge.seat else []:
                    worth = max(worth, 0.8 * attack_worth(knowledge, weapon, seat, True))
        snared = at != knowledge.troper.at and self.web.sites[at].live_snare() is not None
        return worth - 0.8 * snared

    def heading(self, bank: int, may_jump: bool, may_play: bool) -> tuple[str, int] | None:
        """The first step or jump towards the best place, or None if that is here."""
        best, first, openings = -1.0, None, wars.openings(self.knowledge)
        for at, route in enumerate(routes(self.web, self.knowledge.seat, bank, may_jump)):
            if route.turns != NEVER:
                delay = route.turns if may_play else max(route.turns - 1, 0)
                worth = self.place_worth(at, openings[at]) * _PATIENCE**delay + (0.03 if route.first is None else 0.0)
                if worth > best:
                    best, first = worth, route.first
        return first


class Editor:
    """Weighs changes to pages, knowing which way the troper wants to go next."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.knowledge = survey.knowledge
        self.web = survey.web
        troper = survey.knowledge.troper
        self.here = troper.at
        bank = troper.bank + self.web.skill(survey.knowledge.seat, Skill.MOVE)
        first = survey.heading(bank, False, True)
        self.next = NOWHERE if first is None else first[1]
        self.stuck = first is not None and self.web.fare(survey.knowledge.seat, troper.at, self.next) > bank

    def page_worth(self, at: int) -> float:
        total = self.web.edit_on(self.knowledge.seat, at)
        held = list(dict.fromkeys(self.knowledge.cards(Kind.EDIT)))
        options = changes(self.web, held, at, total)
        cards = sorted([self.attach_worth(at, card) for card in held if (card, at) in options], reverse=True)
        together = sum(cards[: self.knowledge.troper.powers().attaches]) if cards else -1.0
        revert = wars.best_revert(self.knowledge, at, total)[0]
        return max([together, revert or -1.0, *[self.change_worth(at, change) for change in options]])

    def change_worth(self, at: int, change: Change) -> float:
        if isinstance(change, str):
            if change == SPECIAL:
                return 0.2 if at == self.here and not self.web.sites[at].special else -0.1
            return 0.02 if change == LOWER and at == self.here else -0.1
        word, what = change
        if isinstance(what, str):
            in_the_way = at == self.next and Alter.SNARE in CARDS[what].alters
            total = self.web.work.total if self.web.work else self.web.edit_on(self.knowledge.seat, at)
            stolen = wars.revert_worth(self.knowledge, at, self.web.sites[at].attached(what), total, 0)
            return stolen + (0.4 if in_the_way else -0.1)
        if word != LINK:
            return self.attach_worth(at, word)
        if at == self.here and what == self.next:
            return 0.5 if self.stuck else 0.15
        way_back = what == self.knowledge.troper.home and RING[at] == 1  # It takes the sting out of being sent home.
        return 0.3 if way_back else 0.01

    def attach_worth(self, at: int, card: str) -> float:
        """By an Edit action, which may score."""
        return self.card_worth(at, card) + wars.credit_worth(self.knowledge, at, card)

    def card_worth(self, at: int, card: str) -> float:
        return max([self.alter_worth(at, alter) for alter in CARDS[card].alters]) - self.knowledge.cost_of_playing(card)

    def alter_worth(self, at: int, alter: Alter) -> float:
        web, knowledge = self.web, self.knowledge
        if alter is Alter.LUMP:
            twins = [self.lump_worth(at, twin) for twin in lumpable(web, at)]
            return max(twins) if twins else -1.0
        if alter is Alter.SNARE:
            near = [seat for place in ADJACENT[at] for seat in web.on(place) if seat != knowledge.seat]
            return -1.0 if at == self.next else 0.3 * sum([knowledge.threat(seat) for seat in near])
        harm = 0.5 * sum([knowledge.threat(seat) for seat in web.on(at) if seat != knowledge.seat])
        if alter is Alter.TOLL:
            return 0.7 * harm
        if at in (self.here, self.next):
            return -1.0
        return harm * (1.1 if (alter is Alter.SCATTER) == (RING[at] == 1) else 0.9)

    def lump_worth(self, at: int, twin: int) -> float:
        """Lumping its own page brings the twin's building sites into reach. In an edit war, it also pins rivals."""
        if at != self.here:
            if not self.web.settings.edit_wars or self.here == twin or self.next in (at, twin):
                return -1.0
            return 0.4 * sum([self.knowledge.threat(seat) for seat in self.web.on(at) + self.web.on(twin)])
        if self.knowledge.troper.powers().lump_price:
            return 0.7 if self.stuck else 0.3
        return 0.4 * min(self.survey.prospects(twin) - self.survey.prospects(at), 1.5)


def boost_worth(knowledge: Knowledge, work: Work, card: str) -> float:
    """Of discarding a card: only to close a gap that can be closed, and with as little to spare as may be."""
    web, value = knowledge.web, CARDS[card].value
    gap = (web.cost(work.at) if work.building else wars.best_revert(knowledge, work.at, work.total)[1]) - work.total
    partners_to_come = len(work.crew) - 1 if work.at == ZONE and knowledge.seat == web.active else 0
    if work.at == ZONE and knowledge.seat != web.active and len(work.crew) > 2:
        partners_to_come = 1
    if gap <= 0 or knowledge.spare_edit() + _PARTNERS_CARDS * partners_to_come < gap:
        return -1.0
    return 2 - 0.1 * value if value >= gap else 0.1 * value


def invitation_worth(knowledge: Knowledge, work: Work, guest: int) -> float:
    """A partner shares the gain, so it is wanted only where the troper cannot manage alone."""
    web = knowledge.web
    if not work.building or work.total + knowledge.spare_edit() >= web.cost(work.at):
        return -1.0
    if work.at != ZONE and knowledge.needs(guest) == 1 and knowledge.needs(knowledge.seat) > 1:
        return -1.0
    return 2 + 0.1 * web.build_edit(guest, work.at) - knowledge.threat(guest)


def joins(knowledge: Knowledge, work: Work) -> bool:
    if work.at == ZONE:
        return True
    web = knowledge.web
    if web.settings.edit_wars and knowledge.needs(web.active) < knowledge.needs(knowledge.seat):
        return False  # It has other ways to score, which do not feed a rival who is ahead.
    return work.building and (knowledge.needs(knowledge.web.active) > 1 or knowledge.needs(knowledge.seat) == 1)
