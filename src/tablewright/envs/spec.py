"""What all the kinds of environment share: action numbers, observations and rewards."""

import operator
import typing
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.data import piles_in
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import Result
from tablewright.engine.discovery import game_of
from tablewright.engine.errors import BadOption, IllegalChoice, RulesError, quoted
from tablewright.engine.game import AnyGame, View
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, Setup
from tablewright.engine.play.views import game_view
from tablewright.engine.rulebook import rules
from tablewright.envs.features import Features
from tablewright.envs.layout import CARD_FORMS, CODES, LIMIT, Vector

Observation = dict[str, NDArray[Any]]


class Spec:
    def __init__(
        self,
        game: str | AnyGame,
        seats: int | None,
        options: Mapping[str, object] | None,
        max_length: int,
        card_form: str = CODES,
    ) -> None:
        self.game = found = game_of(game)
        self.seats = found.check_seats(found.seats[0] if seats is None else seats)
        self.setup = Setup(found, [HUMAN] * self.seats, options)
        if type(max_length) is not int or max_length < 1:
            raise BadOption(f"max_length must be a whole number from 1, not {quoted(max_length)}.")
        if card_form not in CARD_FORMS:
            raise BadOption(f"cards must be one of {', '.join(CARD_FORMS)}, not {quoted(card_form)}.")
        self.max_length, self.card_form = max_length, card_form
        self.payoffs = found.payoff_range(self.seats, self.setup.options)
        vocabulary = found.vocabulary(self.seats, self.setup.options)
        self.actions, self.draws = vocabulary.choices, vocabulary.draws
        self.numbers = {choice: number for number, choice in enumerate(self.actions)}
        state = found.start(self.seats, self.setup.options)
        piles = piles_in(state)
        dealt = [choice_id(card) for pile in piles for card in pile.cards]
        self.cards = tuple(dict.fromkeys([*self.draws, *dealt])) if piles else ()
        words = [word for each in (*self.draws, *self.actions) for word in (each, *each.split(":"))]
        declared = typing.get_args(getattr(found, "__orig_class__", None))
        kind = declared[1] if declared and typing.get_origin(declared[1]) else type(found.view(state, None))
        self.features = Features(kind, self.seats, list(rules(found)), words, found.capacities, self.cards, card_form)

    def __reduce__(self) -> tuple[Any, ...]:
        return Spec, (self.game, self.seats, self.setup.options.values, self.max_length, self.card_form)

    def __deepcopy__(self, memo: object) -> "Spec":
        return self

    def describe(self, env: Any) -> None:
        """Give an environment the names of its actions and of its observations' parts."""
        env.actions, env.cards = self.actions, self.cards
        env.features, env.words = self.features.table, self.features.words

    def observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-LIMIT, LIMIT, (self.features.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def begin(self, seed: int) -> Session:
        session = Session(self.setup, Luck(seed))
        session.run()
        return session

    def offered(self, ask: Ask | None) -> list[int]:
        """The action of each of a question's choices, in their order."""
        try:
            return [] if ask is None else list(map(self.numbers.__getitem__, ask.ids()))
        except KeyError as error:
            assert ask is not None
            raise RulesError(f"{ask.rule} offers {error}, which is not in the game's vocabulary.") from None

    def observe(self, session: Session, seat: int | None) -> Vector:
        return self.features.encode(game_view(session, seat))

    def masked(self, view: View[Any], legal: Sequence[int]) -> Observation:
        mask = np.zeros(len(self.actions), np.int8)
        cells = mask.data
        for action in legal:
            cells[action] = 1
        return {"observation": self.features.encode(view), "action_mask": mask}

    def number(self, action: Any) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.actions):
            raise IllegalChoice(f"An action is a number from 0 to {len(self.actions) - 1}, not {quoted(action)}.")
        return number

    def choice(self, action: Any) -> str:
        return self.actions[self.number(action)]

    def rewards(self, result: Result | None) -> list[float]:
        if result is None:
            return [0.0] * self.seats
        if self.payoffs is None:
            return [float(seat in result.winners) for seat in range(self.seats)]
        if fault := self.payoffs.fault(result.payoffs, self.seats):
            raise RulesError(fault)
        return list(result.payoffs or ())


def answer_forced(session: Session) -> None:
    """A person confirms a secret choice that is forced, so as to give nothing away. An agent is spared that."""
    while forced := [ask for ask in session.open_asks if len(ask.choices) == 1]:
        session.answer(choice_id(forced[0].choices[0]), forced[0].seat)
