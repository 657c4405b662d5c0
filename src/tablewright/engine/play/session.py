"""A game in progress. It keeps the state from the start of the step and the inputs since; to go on from a question
it runs the step again from that state. So a game paused in the middle of any chain is just data.
"""

from collections.abc import Sequence
from typing import Any, Final

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.data import piles_in, quickest
from tablewright.engine.core.luck import Luck, child_seed
from tablewright.engine.core.table import GameOver, Result
from tablewright.engine.core.text import count
from tablewright.engine.errors import IllegalChoice, RulesError, quoted, suggestion
from tablewright.engine.play import preferences
from tablewright.engine.play.journal import (
    ANSWER,
    AUTOMATIC,
    DIE,
    DRAW,
    Event,
    Input,
    Journal,
    StepStart,
)
from tablewright.engine.play.live_table import LiveTable
from tablewright.engine.play.progress import Progress
from tablewright.engine.play.replay import AT_THE_QUESTION, Diverged, Paused, redeal_input
from tablewright.engine.play.setup import PAUSE_AT_DICE, Setup
from tablewright.engine.scene import Order

LOG_TAIL: Final = 40
MAX_SILENT_STEPS: Final = 200_000


class Session(Progress):
    """At rest, exactly one of `ask`, `chance` and `result` is set, and `state` is the position there.

    The `journal` is the engine's own. Other packages read the game through the properties, and change none of them.
    """

    def __init__(self, setup: Setup, luck: Luck, journal: Journal | None = None) -> None:
        game, seats = setup.game, len(setup.names)
        if journal is None:
            state = game.start(seats, setup.options)
            journal = Journal(StepStart(state, game.turn(state), 0, 0, is_setup=True), seats)
        super().__init__(setup, luck, journal)
        self.twin = False
        self.last_roller: int | None = None  # Whose the last real dice were.
        self._cards: bool | None = None
        self.state: Any = journal.steps[-1].state
        self._copy = quickest(game.copy, type(self.state))
        self._step = game.step
        self._turn = game.turn
        self.result: Result | None = None

    @classmethod
    def at_step(cls, setup: Setup, state: Any, step: StepStart, inputs: Sequence[Input]) -> "Session":
        """A game with no past, that has played this step from another state with these inputs."""
        journal = Journal(StepStart(state, step.turn, 0, 0, step.is_setup), len(setup.names))
        journal.inputs = list(inputs)
        session = Session(setup, Luck(0), journal)
        session.run()
        return session

    @property
    def names(self) -> list[str]:
        return self.setup.names

    @property
    def seats(self) -> int:
        return len(self.questions)

    @property
    def turn(self) -> int:
        return self.step.turn

    @property
    def step(self) -> StepStart:
        """Where the current step began."""
        return self.journal.steps[-1]

    @property
    def step_inputs(self) -> list[Input]:
        """What has been answered, rolled and drawn since then."""
        return self.journal.inputs[self.step.inputs :]

    @property
    def checkpoints(self) -> list[StepStart]:
        """The start of set-up, and of each turn."""
        return self.journal.checkpoints

    @property
    def events(self) -> list[Event]:
        """The whole log, secrets included: see `Event.reaches`."""
        self.journal.recall()
        return self.journal.events

    @property
    def dice_rolled(self) -> int:
        return self.journal.dice

    def facing(self, seat: int) -> "Session":
        """This game with that seat's open question as `ask`, for a bot to think about. Do not play on from it."""
        ask = self.ask_of(seat)
        if ask is None:
            raise IllegalChoice(f"{self.names[seat]} is not being asked anything.")
        if ask is self.ask:
            return self
        faced = Session(self.setup, self.luck, self.journal)
        faced.preferences, faced.questions, faced.numbered_at = self.preferences, self.questions, self.numbered_at
        faced.together, faced.picks, faced.redeal_stage = self.together, self.picks, self.redeal_stage
        faced.twin, faced.state, faced.ask = self.twin, self.state, ask
        return faced

    def lines(self, seat: int | None) -> int:
        """How many lines a seat's log has. A spectator's, for None, has only the public ones."""
        return self.journal.lines(seat)

    def last_lines(self, seat: int | None, most: int) -> list[Event]:
        return self.journal.tail(seat, most)

    def run(self) -> None:
        """Play on until an input is needed or the game ends."""
        journal, table = self.journal, LiveTable(self)
        copy, rules, turn_of = self._copy, self._step, self._turn
        self.ask = self.chance = None
        if self.together:
            self.together, self.redeal_stage = [], AT_THE_QUESTION
        for _step in range(MAX_SILENT_STEPS):
            step = journal.steps[-1]
            self.state = state = copy(step.state)
            table.begin(state, step)
            try:
                (self.game.setup if step.is_setup else rules)(state, table)
            except Paused:
                if self.picks and not self.together:  # Their question has been taken back.
                    self.picks = {}
                return
            except GameOver as over:
                self.result = over.args[0]
                return
            if table.cursor < len(journal.inputs):
                raise Diverged("The step ended sooner than it did the first time.")
            turn = turn_of(state)
            if turn != step.turn:
                self._forget_turn_preferences()
            journal.begin_step(state, turn)
        raise RulesError(f"{self.game.title} went {MAX_SILENT_STEPS} steps without asking a question or ending.")

    def answer(self, choice: str, seat: int | None = None) -> None:
        """Answer `ask`, or else that seat's question."""
        ask = self._to_answer(seat)
        ask.check(choice)
        if self.together:
            self.picks[ask.seat] = choice
            if waiting := self.open_asks:
                self.ask = waiting[0]
                return
        else:
            journal = self.journal
            journal.add_input(Input(ANSWER, ask.rule, choice, ask.seat, self.questions[ask.seat], len(journal.events)))
        self.run()

    def _to_answer(self, seat: int | None) -> Ask:
        if self.ask is None:
            raise IllegalChoice("The game is over." if self.result else "Play is waiting for luck, not for a choice.")
        if seat is None:
            return self.ask
        ask = self.answerable(seat)
        if ask is None:
            raise IllegalChoice(f"{self.names[seat]} is not being asked anything.")
        return ask

    def give_order(self, order: Order, seat: int | None = None) -> None:
        """It counts as one answer, so one undo takes it all back."""
        first = self._to_answer(seat)
        first.check(choice_id(order.choice))
        seat = first.seat
        if order.plan:
            self.preferences[seat].append(f"{preferences.PLAN}{self.questions[seat]}:{order.plan}")
        self.answer(choice_id(order.choice), seat)
        for choice in order.then:
            ask = self.ask
            if ask is not None and ask.seat == seat and not self.together and choice_id(choice) in ask.ids():
                self.answer_automatically(choice_id(choice))

    def answer_automatically(self, choice: str) -> None:
        """Give a legal answer as a preference would. It is nobody's move, so undo goes straight past it."""
        assert self.ask is not None
        assert not self.together
        self.journal.add_input(Input(AUTOMATIC, self.ask.rule, choice, self.ask.seat))
        self.run()

    def resolve(self, outcomes: Sequence[str]) -> None:
        """Supply the luck that play is waiting for: a draw, or one or more of the dice."""
        chance = self.chance
        if chance is None:
            raise IllegalChoice("Play is not waiting for a roll or a draw.")
        if not 1 <= len(outcomes) <= max(chance.dice, 1):
            raise IllegalChoice(f"That is {count(len(outcomes), 'number')}, but play needs {max(chance.dice, 1)}.")
        ids = list(chance.outcomes)
        if chance.dice and ids[0] == "0":  # An ordinary die stands in, with its top face as the 0.
            outcomes = ["0" if outcome == str(len(ids)) else outcome for outcome in outcomes]
        for outcome in outcomes:
            if outcome not in ids and chance.dice:
                raise IllegalChoice(f"These dice show {ids[0]} to {ids[-1]}, not {quoted(outcome)}.")
            if outcome not in ids:
                raise IllegalChoice(f"{quoted(outcome)} cannot be drawn now.")
        journal = self.journal
        inputs, events = len(journal.inputs), len(journal.events)
        for outcome in outcomes:
            journal.add_input(Input(DIE if chance.dice else DRAW, chance.rule, outcome))
        if self.setup.pause == PAUSE_AT_DICE:
            journal.typed_roll, journal.typed_roll_events, self.last_roller = inputs, events, chance.seat
        self.run()

    def has_answered(self, seat: int, question: int, choice: str) -> bool:
        self.journal.recall()
        for entry in reversed(self.journal.inputs):
            if entry.seat == seat and entry.kind == ANSWER and entry.question <= question:
                return entry.question == question and entry.value == choice
        return False

    def has_played(self, seat: int) -> bool:
        return seat in self.picks or any(entry.seat == seat and entry.kind == ANSWER for entry in self.journal.inputs)

    def can_undo(self, seat: int) -> bool:
        ask = self.ask
        if self.twin or self.result is not None or (ask is not None and ask.window and ask.seat != seat):
            return False
        if self.together and self.picks:
            return seat in self.picks
        return self.journal.undoable(seat) >= 0

    def undo(self, seat: int) -> None:
        if self.twin:
            raise IllegalChoice("A resampled match cannot be undone.")
        if not self.can_undo(seat):
            raise IllegalChoice(
                "There is nothing to undo. Undo stops at a roll, a reveal, another player's choice or chance to "
                "respond, and the end of the game."
            )
        if self.together and self.picks:
            del self.picks[seat]
            self.ask = self.open_asks[0]
            return
        at = self.journal.undoable(seat)
        its_plan = f"{preferences.PLAN}{self.journal.inputs[at].question}:"
        self.preferences[seat] = [key for key in self.preferences[seat] if not key.startswith(its_plan)]
        self.journal.take_back(at)
        self.numbered_at = -1
        self.run()

    def can_undo_roll(self, seats: Sequence[int]) -> bool:
        """Whether these seats may type the last real dice again: nothing new is known, and nobody else was asked."""
        journal, ask = self.journal, self.ask
        if journal.typed_roll < 0 or self.result is not None:
            return False
        asked = [entry.seat for entry in journal.inputs[journal.typed_roll :]] + list(self.picks)
        if ask is not None and ask.window:
            asked.append(ask.seat)
        return all(seat in seats or seat not in asked for seat in self.setup.humans())

    def undo_roll(self, seats: Sequence[int]) -> None:
        if not self.can_undo_roll(seats):
            raise IllegalChoice("Only the last roll of real dice can be typed again, until something new is revealed.")
        self.journal.take_back_roll()
        self.numbered_at = -1
        self.run()

    def has_secrets(self) -> bool:
        """Whether the game has hidden cards, or a choice is now being made unseen."""
        return self.has_cards() or (self.ask is not None and self.ask.secret)

    def has_cards(self) -> bool:
        if self._cards is None:
            self._cards = bool(piles_in(self.journal.checkpoints[0].state))
        return self._cards

    def prefer(self, seat: int, key: str, on: bool) -> None:
        keys, ask = self.preferences[seat], self.ask_of(seat)
        offered = preferences.standing(self.game, self.has_cards(), keys)
        if ask is not None:
            offered |= preferences.shortcuts(self.game, self.state, ask)
        for_one_turn = key.startswith(preferences.THIS_TURN + preferences.BOT)
        if key not in offered and not (for_one_turn and key.removeprefix(preferences.THIS_TURN) in offered):
            raise IllegalChoice(f"Unknown preference {quoted(key)}. {suggestion(key, offered)}")
        self.preferences[seat] = [each for each in keys if each != key] + ([key] if on else [])
        if ask is not None or self.together:
            self.run()

    def prefer_as_usual(self) -> None:
        """Before the first `run`, switch on the game's usual preferences for each person."""
        usual = [preference.id for preference in self.game.preferences if preference.usual]
        for seat in self.setup.humans():
            self.preferences[seat] = usual + ([] if self.game.orders is None else [preferences.ORDERS])

    def lasting_preferences(self) -> list[list[str]]:
        """Each seat's that belong to no one turn or stretch, for a rematch."""
        passing = (preferences.THIS_TURN, preferences.PLAN, preferences.BOT)
        return [[key for key in keys if not key.startswith(passing)] for keys in self.preferences]

    def resampled(self, seed: int) -> "Session":
        """A game that the seat now asked cannot tell from this one."""
        if self.ask is None:
            raise IllegalChoice("Only a match with an open question can be resampled.")
        seat, twin = self.ask.seat, self._twin(Luck(seed))
        journal = twin.journal
        journal.add_input(redeal_input(seat, child_seed(seed, 0), self.redeal_stage))
        journal.events = self.journal.tail(seat, LOG_TAIL)
        journal.private_lines[seat] = self.journal.private_lines[seat]
        twin.preferences[seat] = list(self.preferences[seat])
        twin.questions[seat], twin.numbered_at = self.questions[seat], len(journal.inputs)
        twin.picks = {}
        twin.run()
        if self.together:
            thinking = [ask.seat for ask in self.open_asks]
            twin.picks = {ask.seat: twin.luck.choice(ask.ids()) for ask in twin.together if ask.seat not in thinking}
            twin.ask = twin.ask_of(seat)
        return twin

    def rehearsal(self) -> "Session":
        """This game with its real secrets but other luck, to see where an answer would lead. Never show it."""
        twin = self._twin(Luck(0))
        twin.preferences = [list(keys) for keys in self.preferences]
        twin.run()
        return twin

    def fork(self) -> "Session":
        """This position with an empty log, to go on from in another way. It takes its luck from its caller."""
        twin = self._twin(Luck(0))
        twin.state, twin.ask, twin.chance, twin.result = self.state, self.ask, self.chance, self.result
        twin.together, twin.redeal_stage = self.together, self.redeal_stage
        return twin

    def _twin(self, luck: Luck) -> "Session":
        """The current step alone, not yet run."""
        real, step = self.journal, self.journal.steps[-1]
        journal = Journal(StepStart(step.state, step.turn, 0, 0, step.is_setup), len(self.questions))
        journal.inputs = real.inputs[step.inputs :]
        journal.told, journal.dice, journal.public_lines = real.told, real.dice, real.public_lines
        twin = Session(self.setup, luck, journal)
        twin.twin = True
        if self.together:
            twin.picks, twin.numbered_at = dict(self.picks), len(journal.inputs)
        return twin

    def _forget_turn_preferences(self) -> None:
        for seat, keys in enumerate(self.preferences):
            if keys:
                passing = (preferences.THIS_TURN, preferences.PLAN)
                self.preferences[seat] = [key for key in keys if not key.startswith(passing)]
