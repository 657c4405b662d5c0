"""The table that a search plays on: replay to the open question, deal the unseen afresh, walk the tree, play out."""

from collections.abc import Sequence
from time import monotonic
from typing import Any, Final, TypeVar

from tablewright.bots.search.judging import Judge, judge_for, outcome
from tablewright.bots.search.tree import Node, score
from tablewright.bots.search.worlds import WORD_BITS, Determinization, Worlds
from tablewright.bots.simple import RandomBot, SensibleBot
from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.data import piles_in
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.piles import Hand, Pile
from tablewright.engine.core.redealing import redeal
from tablewright.engine.core.table import GameOver
from tablewright.engine.errors import RulesError
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.journal import REDEAL, StepStart
from tablewright.engine.play.playout import MAX_INPUTS
from tablewright.engine.play.replay import ReplayTable, redeal_input
from tablewright.engine.play.session import Session

T = TypeVar("T")
K = TypeVar("K", bound=str)

GUIDED: Final = -1  # In place of a choice: whichever the guide takes.

_MOST_STEPS: Final = 5000  # A playout that goes on longer counts as even.
_MOST_NODES: Final = 200_000
_SENSIBLE_VISITS: Final = 24  # A node follows the sensible bot this many times before it tries anything else.
_SENSIBLE_TRUST: Final = 0.85
_RANDOM_VISITS: Final = 2


class OutOfTime(Exception):
    """The deadline has passed in the middle of a playout."""


class Lookahead(ReplayTable):
    """Plays on again and again, from a session's open question or else from one of its checkpoints.

    A playout gives each seat's *chance*: of winning or, in a game with payoffs, its payoff's share of their range.
    """

    def __init__(
        self, session: Session, deadline: float, checkpoint: StepStart | None = None, judge: Judge | None = None
    ) -> None:
        game, start = session.game, checkpoint or session.step
        super().__init__(start.state, [] if checkpoint else session.step_inputs, 0)
        while self.inputs and self.inputs[-1].kind == REDEAL:
            self.inputs.pop()
        self.seat = session.ask.seat if session.ask else 0
        self.redeals_early = checkpoint is None and bool(session.together)
        if self.redeals_early:
            self.inputs.append(redeal_input(self.seat, 0, session.redeal_stage))
        self.listening = False
        self.game = game
        self.seats = session.seats
        self.payoffs = game.payoff_range(session.seats, session.setup.options)
        self.judge = judge or judge_for(game, session.seats, session.setup.options)
        self.horizon = game.horizon
        self.start = start
        self.deadline = deadline
        self.secrets = bool(piles_in(start.state))
        self.guide: Bot = SensibleBot(Luck(0)) if game.sensible else RandomBot(Luck(0))
        self.patience = _SENSIBLE_VISITS if game.sensible else _RANDOM_VISITS
        self.trust = _SENSIBLE_TRUST if game.sensible else 0.0
        self.nodes: dict[str, Node] = {}
        self.open = Ask(0, "", ())

        # The rest is for one playout.
        self.world = Worlds(Luck(0)).next()
        self.first = GUIDED  # The answer to the open question.
        self.before_question = False
        self.turn = start.turn
        self.used: dict[str, int] = {}  # How much of this turn's luck each rule has had.
        self.step_inputs = 0
        self.piles: list[Pile[Any]] = []
        self.in_tree = False
        self.dealing = False
        self.trail = ""  # What everyone has seen since the open question.
        self.trail_before_answer = ""
        self.path: list[tuple[Node, int]] = []

    def try_choice(self, world: Determinization, choice: int) -> list[float]:
        """Each seat's chance of winning, after one playout that begins with this answer to the open question."""
        self.first, self.before_question = choice, True
        chances = self.play(world)
        for node, at in self.path:
            node.learn(at, self.worth(chances, node.seat))
        return chances

    def look_far(self, far: bool) -> None:
        """From now on, play to the game's far horizon, if it has one, or else to the usual one."""
        self.horizon = (self.game.far_horizon if far else None) or self.game.horizon

    def worth(self, chances: list[float], seat: int) -> float:
        """What a seat tries to make the most of."""
        return score(chances, seat) if self.payoffs is None else chances[seat]

    def play(self, world: Determinization) -> list[float]:
        """Each seat's chance of winning, after one playout to the end or to the game's horizon."""
        game, start = self.game, self.start
        step, turn_of, evaluate = game.step, game.turn, self.judge.chances
        self.state = state = game.copy(start.state)
        self.world, self.guide.luck = world, Luck(world.seed, 1)
        self.cursor, self.turn, self.step_inputs, self.in_tree = 0, start.turn, 0, False
        self.used, self.path, self.fallen = {}, [], []
        if self.redeals_early:
            self.inputs[-1].value = str(world.seed)
        self.stage = 0
        self.next_stage()
        turns_left: int = self.horizon
        try:
            (game.setup if start.is_setup else step)(state, self)
            for _ in range(_MOST_STEPS):
                if monotonic() > self.deadline:
                    raise OutOfTime
                turn: int = turn_of(state)
                if turn != self.turn:
                    self.turn, self.used = turn, {}
                    turns_left -= 1
                if evaluate is not None and turns_left <= 0 and (chances := evaluate(state)) is not None:
                    return list(chances)
                self.step_inputs = 0
                step(state, self)
        except GameOver as over:
            return outcome(over.args[0], self.seats, self.payoffs)
        return [1 / self.seats] * self.seats

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        if self.cursor < len(self.inputs):
            return super().answer(seat, rule, choices, about, window)
        self._count(rule)
        if len(choices) == 1 and not self.before_question:
            return choices[0]
        ask = self.open
        ask.seat, ask.rule, ask.choices, ask.about, ask.window = seat, rule, choices, about, window
        at = self._open_question(ask) if self.before_question else self._later_question(ask)
        if self.in_tree:
            self.trail_before_answer = self.trail
            self.trail += f" {rule}={choice_id(choices[at])}"
        return choices[at]

    def answer_secretly(self, seat: int, rule: str, choices: Sequence[T], about: object) -> T:
        return self.answer(seat, rule, choices, about, False)

    def answer_all(self, choices: dict[int, Sequence[T]], rule: str, about: object) -> dict[int, T]:
        """The tree ends here, and the guide chooses. Two nodes that learnt side by side would fall into step, as if
        one seat could see the other's pick.
        """
        if self.cursor < len(self.inputs):
            return super().answer_all(choices, rule, about)
        self._count(rule)
        asks = [Ask(seat, rule, offered, about) for seat, offered in choices.items()]
        places = {ask.seat: self._open_question(ask) for ask in asks if self.before_question and ask.seat == self.seat}
        self.in_tree = False
        for ask in asks:
            if ask.seat not in places:
                places[ask.seat] = 0 if len(ask.choices) == 1 else self._later_question(ask)
        return {seat: offered[places[seat]] for seat, offered in choices.items()}

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        if self.cursor < len(self.inputs):
            return super().die(sides, low, left, rule, why, by)
        face = low + self._below(sides, rule)
        self._seen_by_all(face)
        return face

    def select(self, things: Sequence[T], rule: str) -> T:
        if self.cursor < len(self.inputs):
            return super().select(things, rule)
        thing = things[self._below(len(things), rule)]
        if not self.dealing:
            self._seen_by_all(thing)
        return thing

    def deal(self, pile: Pile[K], hand: Hand[K], rule: str) -> K:
        self.dealing = True
        card = super().deal(pile, hand, rule)
        self.dealing = False
        return card

    def give(self, card: K, source: Pile[K], hand: Hand[K]) -> None:
        if not self.dealing:
            self.trail = self.trail_before_answer  # The answer that chose this card was a secret.
        super().give(card, source, hand)

    def _open_question(self, ask: Ask) -> int:
        self.before_question, self.in_tree, self.trail = False, True, ""
        if self.secrets:
            self.piles = piles_in(self.state)
            if not self.redeals_early:
                redeal(self.piles, ask.seat, Luck(self.world.seed))
        if self.first == GUIDED:
            self.first = 0 if len(ask.choices) == 1 else self.guide.index(self.game, self.state, ask)
        self.guide.luck = Luck(self.world.seed, 3)
        return self.first

    def _later_question(self, ask: Ask) -> int:
        at = self.guide.index(self.game, self.state, ask)
        if not self.in_tree:
            return at
        known = [pile.known(ask.seat) for pile in self.piles]
        if self.game.sensible is not None and self._holds_a_secret_from(known):
            return at
        key = f"{self.trail} {ask.seat} {ask.rule} {ask.ids()} {[','.join(cards) for cards in known]}"
        node = self.nodes.get(key)
        if node is None:
            node = Node(ask.seat, len(ask.choices))
            if len(self.nodes) < _MOST_NODES:
                self.nodes[key] = node
        self.in_tree = node.visits >= self.patience
        if self.in_tree:
            at = node.select(at, self.trust)
        self.path.append((node, at))
        return at

    def _holds_a_secret_from(self, known: list[list[Any]]) -> bool:
        """Whether the searching seat knows of a card that another does not. That card is the same in every playout, so
        a node of the other seat's would learn to play as if it saw it.
        """
        pairs = zip(self.piles, known, strict=True)
        return any(card not in theirs for pile, theirs in pairs for card in pile.known(self.seat))

    def _seen_by_all(self, luck: object) -> None:
        if self.in_tree:
            self.trail = self.trail_before_answer = f"{self.trail} {choice_id(luck)}"

    def _below(self, bound: int, rule: str) -> int:
        self._count(rule)
        number = self.used.get(rule, 0)
        self.used[rule] = number + 1
        return self.world.word(self.turn, rule, number) * bound >> WORD_BITS

    def _count(self, rule: str) -> None:
        self.step_inputs += 1
        if self.step_inputs > MAX_INPUTS:
            raise RulesError(f"One step is still going, at {rule}, after {MAX_INPUTS} answers, dice and draws.")
