"""Rules of thumb: race for the hen, and spend the nasty cards on whoever is nearest to winning.

The bot is given the public `Mine` and its own hand, and nothing else. Everything is valued in steps of running.
"""

from typing import Any, Final

from tablewright.engine import Ask, Luck
from tablewright.games.troll_trouble.components.board import (
    ADJOINING,
    AWAY,
    DISTANCE,
    ENTRANCE,
    LAIR,
    LEVEL,
    SHAFTS,
    Reach,
    shaft_for_hen,
)
from tablewright.games.troll_trouble.components.cards import (
    DOUBLE,
    FULL,
    REFILL,
    REFILLS,
    SKILLS,
    SPENDS,
    Card,
    Magic,
    Supply,
)
from tablewright.games.troll_trouble.rules.odds import at_most, gates_to_roll, success
from tablewright.games.troll_trouble.rules.plays import skill_of
from tablewright.games.troll_trouble.rules.questions import Topic, topic_of
from tablewright.games.troll_trouble.state import NOBODY, Mine, Trouble

_STEPS_A_TURN: Final = 3.5
_HEN: Final = 12.0
_PIXIE: Final = 2.5
_WORTH_A_THUMP: Final = 9.0
_WORTH_A_TELEPORT: Final = 8.0

# What a card is worth keeping, when nothing in the position says otherwise.
_KEEP: Final[dict[Card, float]] = {
    Card.DWADDLE: 9.0,
    Card.THUMP: 8.0,
    Card.FUMBLE: 6.0,
    Card.BRAIN: 4.5,
    Card.GERM: 4.0,
    Card.SHAMAN: 3.5,
    Card.DROOL: 2.5,
    Card.TRIP: 2.0,
}


def sensible(game: Trouble, ask: Ask, luck: Luck) -> object:
    elf = _Thinker(game.mine, ask.seat, game.hands[ask.seat].cards)
    values = [0.0 if choice is None else elf.value(ask, choice) for choice in ask.choices]
    best = max(values)
    if ask.choices[0] is None and best == 0:
        return None
    return luck.choice([choice for at, choice in enumerate(ask.choices) if values[at] == best])


class _Thinker:
    def __init__(self, mine: Mine, seat: int, hand: list[Card]) -> None:
        self.mine = mine
        self.seat = seat
        self.hand = hand
        self.elf = mine.elves[seat]

    def value(self, ask: Ask, choice: Any) -> float:
        """What a choice is worth, where passing is worth nothing."""
        topic = topic_of(ask)
        if topic in (Topic.RUN, Topic.SCRAMBLE):
            return self.destination(ask.about, choice, topic is Topic.RUN)
        if topic is Topic.DISCARD:
            return -self.keeping(choice)
        if topic is Topic.THUMP:
            return self.thump(choice[1]) + (0.1 if choice[-1] == DOUBLE else 0.0)
        if topic is Topic.CHAIN:
            return self.dwaddle() if choice is Card.DWADDLE else self.against_target()
        if topic in (Topic.ESCAPE, Topic.FIGHT, Topic.SNEAK_AGAIN, Topic.SQUEAK_AGAIN):
            return self.escape() if choice is Magic.TELEPORT else self.skill(choice)
        if topic is Topic.DROOL:
            return 1.0 if self.seat == self.mine.target else self.against_target()
        if topic in (Topic.TOSS, Topic.BANISH):
            return self.way(ask.about, choice, self.mine.goal(ask.about))
        if topic is Topic.TRIP:
            return self.fumble() if choice is Card.FUMBLE else self.trip(ask.about)
        if topic is Topic.GATE:
            return 1.0 if ask.about.roll_spent else -1.0
        if topic is Topic.MAGIC and choice is Magic.TELEPORT:
            return self.teleport() - _WORTH_A_TELEPORT
        if topic is Topic.MAGIC:
            return 1.0 if self.elf.at != self.mine.goal(self.seat) else -1.0
        if topic is Topic.MONSTER:
            return self.summons(ask.about[0], choice)
        if topic is Topic.REFILL:
            return float(FULL - self.elf.supplies[REFILLS[choice]])
        if isinstance(choice, tuple):  # A Germ, played or passed on.
            return (1.0 if self.mine.elves[choice[1]].germs else 100.0) / (1 + self.to_win(choice[1]))
        return 1.0  # A Shaman, a card at a shut gate, or Drool on a thief.

    def way(self, seat: int, here: str, there: str) -> float:
        """Steps between two places, counting the wait at each gate."""
        gates = abs(LEVEL[here] - LEVEL[there])
        return DISTANCE[here][there] + gates * _STEPS_A_TURN * min(3.0, 0.7 / max(0.01, self.gate_chance(seat)))

    def gate_chance(self, seat: int) -> float:
        return at_most(self.mine.gate_needs(seat))

    def to_goal(self, seat: int) -> float:
        return self.way(seat, self.mine.elves[seat].at, self.mine.goal(seat))

    def to_win(self, seat: int) -> float:
        mine = self.mine
        if seat == mine.carrier:
            return self.to_goal(seat)
        return self.to_goal(seat) + self.way(seat, mine.hen_place(), ENTRANCE) + _HEN

    def is_threat(self, seat: int) -> bool:
        """Whether a rival is nearest to winning."""
        theirs = self.to_win(seat)
        return all(theirs <= self.to_win(other) for other in self.mine.rivals(seat))

    def is_full(self) -> bool:
        return len(self.hand) > self.mine.hand_limit(self.seat)

    def destination(self, reach: Reach, end: str, lands: bool) -> float:
        value = self.landing(end) if lands else self.standing(end)
        for here, _ in gates_to_roll(self.mine, self.seat, self.hand, reach.route_to(end)):
            chance = self.gate_chance(self.seat)
            value = chance * value + (1 - chance) * self.standing(here)
        return value

    def standing(self, place: str) -> float:
        mine, seat = self.mine, self.seat
        value = -self.way(seat, place, mine.goal(seat))
        if place == mine.hen:
            value += _HEN
        elif mine.carrier not in (NOBODY, seat) and DISTANCE[place][ENTRANCE] < DISTANCE[mine.hen_place()][ENTRANCE]:
            value *= 0.3  # The carrier is coming this way.
        return value

    def landing(self, place: str) -> float:
        mine = self.mine
        value = self.standing(place)
        if place in mine.monsters[Card.BOGGART]:
            value = -self.way_from_random_place()
        elif any(mine.elves[rival].at == place for rival in mine.rivals(self.seat)):
            if self.seat == mine.carrier:
                value -= 0.0 if place == ENTRANCE else 3.0
            elif place == mine.hen_place() and self.can_fight():
                value += _HEN
        return value + (_PIXIE if place in mine.monsters[Card.PIXIE] else 0.0)

    def can_fight(self) -> bool:
        return Card.TICKLE in self.hand or (Card.POKE in self.hand and self.elf.supplies[Supply.ARROWS] > 0)

    def way_from_random_place(self) -> float:
        """Judged from the middle of each shaft, with the odds of TT4."""
        goal = self.mine.goal(self.seat)
        return sum([self.way(self.seat, place, goal) for place in ("A6", "U6", "U7", "L6", "L7", "D7")]) / 6

    def teleport(self) -> float:
        return self.to_goal(self.seat) - self.way_from_random_place()

    def setback(self, seat: int) -> float:
        """What being Thumped would cost an elf."""
        mine, at = self.mine, self.mine.elves[seat].at
        if seat == mine.carrier:
            return _HEN + max([self.way(seat, chamber, at) for chamber in ADJOINING[at]])
        goal = mine.goal(seat)
        return max([self.way(seat, chamber, goal) for chamber in ADJOINING[at]]) - self.way(seat, at, goal)

    def thump(self, target: int) -> float:
        mine = self.mine
        if mine.carrier not in (NOBODY, self.seat, target) or not self.is_threat(target):
            return -1.0
        spare = self.is_full() and self.hand.count(Card.THUMP) > 1
        return self.setback(target) - (2.0 if spare else _WORTH_A_THUMP)

    def dwaddle(self) -> float:
        mine = self.mine
        if self.seat != mine.target or self.hand.count(Card.DWADDLE) <= mine.aside.count(Card.BRAIN):
            return -1.0
        return 1.0

    def against_target(self) -> float:
        return 1.0 if self.seat == self.mine.active or self.mine.target == self.mine.carrier else -1.0

    def skill(self, play: Any) -> float:
        """The likeliest card first. A fight with nothing at stake is not worth one."""
        mine = self.mine
        skill, rolls = skill_of(play)
        if mine.points and not self.fight_matters():
            return -1.0
        slippery = skill is Card.SQUIRM and Card.DROOL in self.hand
        chance = success(mine.attempt(self.seat, skill, slippery), rolls)
        last_cheese = skill is Card.SQUEAK and self.elf.supplies[Supply.CHEESE] == 1
        return chance / 2 if last_cheese else chance

    def fight_matters(self) -> bool:
        mine = self.mine
        lead = mine.points[self.seat] - max([points for seat, points in mine.points.items() if seat != self.seat])
        if lead > 0:
            return False
        if lead < 0 or self.elf.at == mine.hen_place() or self.elf.germs:
            return True
        return any(self.setback(seat) > _WORTH_A_THUMP / 2 for seat in mine.points if seat != self.seat)

    def escape(self) -> float:
        """Teleport, against the chance of the best skill card."""
        return 0.7 if self.mine.is_solo() or self.teleport() + self.setback(self.seat) > 0 else -1.0

    def trip(self, die: int) -> float:
        return 1.0 if die >= 5 and self.is_threat(self.mine.active) else -1.0

    def fumble(self) -> float:
        """Worth it once the hen is likelier to fall behind its carrier than ahead."""
        at = self.mine.elves[self.mine.active].at
        return 2.0 if DISTANCE[at][ENTRANCE] <= DISTANCE[SHAFTS[shaft_for_hen(at)][5]][ENTRANCE] else -1.0

    def summons(self, kind: Card, place: str) -> float:
        """Keep Dementors and Pixies near, and move the Boggart that is nearest."""
        if place == AWAY:
            return 100.0
        distance = float(DISTANCE[self.elf.at][place])
        return -distance if kind is Card.BOGGART else distance

    def keeping(self, card: Card) -> float:
        """What a card is worth holding. A second copy is worth less."""
        return self.first_copy(card) * (0.7 if self.hand.count(card) > 1 else 1.0)

    def first_copy(self, card: Card) -> float:
        mine, elf = self.mine, self.elf
        carrying = self.seat == mine.carrier
        if card in SKILLS:
            if card in SPENDS and elf.supplies[SPENDS[card]] == 0 and REFILL[SPENDS[card]] not in self.hand:
                return 0.5
            needed = card is (Card.SQUEAK if carrying else Card.TICKLE if mine.stolen else Card.SNEAK)
            return 2.0 + 6.0 * at_most(elf.skills[card]) + (2.0 if needed else 0.0)
        if card in REFILLS:
            return 7.0 if card is Card.CHEESE and carrying and not mine.terms.larder else 1.0
        if card in (Card.MINE_CART, Card.LADDER, Card.ROPE):
            return 10.0 * (1 - self.gate_chance(self.seat)) if self.will_climb(card) else 0.8
        if mine.is_solo() and card in (Card.TRIP, Card.FUMBLE):
            return 0.0
        return _KEEP[card]

    def will_climb(self, card: Card) -> bool:
        """Whether a gate that this card opens lies ahead."""
        here, goal = LEVEL[self.elf.at], self.mine.goal(self.seat)
        if card is Card.MINE_CART:
            return LEVEL[goal] > here
        return here == 3 or (card is Card.LADDER and here == 2 and goal != LAIR)
