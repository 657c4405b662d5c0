"""A game in progress. It keeps the state from the start of the step and the inputs since; to go on from a question
it runs the step again from that state. So a game paused in the middle of any chain is just data.
"""

from collections.abc import Callable, Sequence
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
from tablewright.engine.play.replay import AT_THE_QUESTION, Diverged, Paused, ReplayTable, redeal_input, seats_in
from tablewright.engine.play.setup import PAUSE_AT_ALL, PAUSE_AT_DICE, Setup
from tablewright.engine.scene import Order

LOG_TAIL: Final = 40
MAX_SILENT_STEPS: Final = 200_000


class Chance:
    """Luck that play is waiting for: `dice` dice still to roll, or one draw if that is 0."""

    def __init__(self, rule: str, prompt: str, dice: int, outcomes: dict[str, float], seat: int | None = None) -> None:
        self.rule = rule
        self.seat = seat  # Whose roll it is, if the rules say.
        self.prompt = prompt
        self.dice = dice
        self.outcomes = outcomes  # The id and probability of each face of one die, or of each thing drawn.


class Session:
    """At rest, exactly one of `ask`, `chance` and `result` is set, and `state` is the position there.

    In an `ask_all`, `ask` is the first of the open questions. Answers wait in `picks` until the last is in, and only
    then become inputs, so nothing that is made from the journal can give one away.

    The `journal` is the engine's own. Other packages read the game through the properties, and change none of them.
    """

    def __init__(self, setup: Setup, luck: Luck, journal: Journal | None = None) -> None:
        game, seats = setup.game, len(setup.names)
        if journal is None:
            state = game.start(seats, setup.options)
            journal = Journal(StepStart(state, game.turn(state), 0, 0, is_setup=True), seats)
        self.setup = setup
        self.game = game
        self.luck = luck
        self.journal = journal
        self.preferences: list[list[str]] = [[] for _ in range(seats)]
        self.questions = [0] * seats  # The id of each seat's latest question.
        self.numbered_at = -1  # How many inputs there were when the open question got its id.
        self.twin = False
        self.last_roller: int | None = None  # Whose the last real dice were.
        self._cards: bool | None = None
        self.state: Any = journal.steps[-1].state
        self._copy = quickest(game.copy, type(self.state))
        self._step = game.step
        self._turn = game.turn
        self.ask: Ask | None = None
        self.together: list[Ask] = []  # The questions of an `ask_all`, with a pick or without.
        self.picks: dict[int, str] = {}
        self.redeal_stage = AT_THE_QUESTION  # Where in the step a twin's cards must be dealt afresh.
        self.chance: Chance | None = None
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

    @property
    def open_asks(self) -> list[Ask]:
        """Every question that play is waiting for."""
        if self.together:
            return [ask for ask in self.together if ask.seat not in self.picks]
        return [] if self.ask is None else [self.ask]

    def ask_of(self, seat: int | None) -> Ask | None:
        """A seat's open question."""
        return None if seat in self.picks and self.together else self.answerable(seat)

    def answerable(self, seat: int | None) -> Ask | None:
        """A seat's open question, or the one whose pick it may still change."""
        for each in self.together:
            if each.seat == seat:
                return each
        ask = self.ask
        return ask if ask is not None and ask.seat == seat else None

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
        journal, table = self.journal, _Live(self)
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


class _Live(ReplayTable):
    """Runs the current step, and adds to the journal whatever is new."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.state, session.journal.inputs, 0)
        self.session = session
        self.journal = session.journal
        self.turn = 0
        self.told = 0

    def begin(self, state: Any, step: StepStart) -> None:
        self.state, self.cursor, self.turn, self.told = state, step.inputs, step.turn, 0
        if self.fallen:
            self.fallen = []
        self.stage = 0
        self.next_stage()

    def need_answer(self, ask: Ask) -> None:
        session, automatic = self.session, self._automatic(ask)
        if automatic is not None:
            self.journal.add_input(Input(AUTOMATIC, ask.rule, automatic, ask.seat))
            return
        if session.numbered_at != self.cursor:
            session.numbered_at = self.cursor
            session.questions[ask.seat] = session.questions[ask.seat] + 1  # mypyc would box `+=`.
        session.ask = ask
        raise Paused

    def need_answers(self, asks: list[Ask]) -> None:
        session, journal = self.session, self.journal
        if session.numbered_at != self.cursor:
            session.numbered_at, session.picks = self.cursor, {}
            for ask in asks:
                session.questions[ask.seat] = session.questions[ask.seat] + 1
        picks = {ask.seat: session.picks[ask.seat] for ask in asks if session.picks.get(ask.seat) in ask.ids()}
        automatic = {ask.seat: self._automatic(ask) for ask in asks if ask.seat not in picks}
        waiting = [ask for ask in asks if ask.seat not in picks and automatic[ask.seat] is None]
        if waiting:
            session.together = [ask for ask in asks if ask.seat in picks or ask in waiting]
            session.picks, session.ask, session.redeal_stage = picks, waiting[0], self.stage
            raise Paused
        session.picks = {}
        for ask in asks:
            choice, seat = automatic.get(ask.seat), ask.seat
            if choice is None:
                journal.add_input(
                    Input(ANSWER, ask.rule, picks[seat], seat, session.questions[seat], len(journal.events))
                )
            else:
                journal.add_input(Input(AUTOMATIC, ask.rule, choice, seat))

    def _automatic(self, ask: Ask) -> str | None:
        keys, lines = self.session.preferences[ask.seat], self.journal.public_lines
        return preferences.automatic_answer(self.session.game, self.state, ask, keys, lines)

    def need_die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> None:
        session = self.session
        if not session.setup.pause:
            self.journal.add_input(Input(DIE, rule, str(low + session.luck.below(sides))))
            return
        dice = "a die" if left == 1 else f"{left} dice"
        roller = session.game.active(session.state) if by is None else by
        asking = "Roll" if roller is None else f"{session.names[roller]}: roll"
        prompt = f"{asking} {dice} ({low} to {low + sides - 1}) for {why or 'rule ' + rule}."
        prompt += f" A {sides} counts as 0." * (low == 0)
        session.chance = Chance(rule, prompt, left, {str(low + face): 1 / sides for face in range(sides)}, roller)
        raise Paused

    def need_draw(self, things: Sequence[object], rule: str) -> None:
        session = self.session
        if session.setup.pause != PAUSE_AT_ALL:
            self.journal.add_input(Input(DRAW, rule, choice_id(session.luck.choice(things))))
            return
        ids = [choice_id(thing) for thing in things]
        session.chance = Chance(rule, f"Draw for rule {rule}.", 0, {each: ids.count(each) / len(ids) for each in ids})
        raise Paused

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        dice = self.dice_for(audience)
        self.told += 1
        if self.told > self.journal.told:
            self.journal.told = self.told
            event = Event(rule, "", "", self.turn, dice, seats_in(audience))
            event.word(line, facts)
            self.journal.add_event(event)

    def revealed(self) -> None:
        journal = self.journal
        journal.floor = max(journal.floor, self.cursor)
        if self.cursor > journal.typed_roll:
            journal.typed_roll = -1
