"""All that has happened in a game, as plain data: inputs, events, and the states that steps started from."""

from collections.abc import Callable
from typing import Any, Final

from tablewright.engine.lines import Weight, Weighted

ANSWER: Final = "answer"
AUTOMATIC: Final = "auto"  # An answer that a preference gave, or the only choice of a window.
DIE: Final = "die"
DRAW: Final = "draw"
# Only in a resampled match or a search: `seat` is who sees no change, and `value` the seed. See `redeal_input`.
REDEAL: Final = "redeal"

NO_DICE: Final[list[tuple[int, int, int]]] = []  # Shared by events, and never changed.

_TOP_LEVEL_LINES: Final[set[object]] = set()


class Input:
    """A choice or a piece of luck. An answer notes its question's id and how many events came before it."""

    def __init__(self, kind: str, rule: str, value: str, seat: int = -1, question: int = 0, events: int = 0) -> None:
        self.kind = kind
        self.rule = rule
        self.value = value
        self.seat = seat
        self.question = question
        self.events = events


class Event:
    """A log line. Its dice, each (face, lowest face, highest face), fell since the last public line."""

    def __init__(
        self,
        rule: str,
        kind: str,
        text: str,
        turn: int,
        dice: list[tuple[int, int, int]],
        audience: list[int] | None,
        weight: Weight | None = None,
    ) -> None:
        self.rule = rule
        self.turn = turn
        self.dice = dice
        self.audience = audience
        self._kind = kind
        self._text = text
        self._line: Callable[..., str] | None = None
        self._facts: Any = None
        self._weight = weight

    @property
    def kind(self) -> str:
        self._write()
        return self._kind

    @property
    def text(self) -> str:
        self._write()
        return self._text

    @property
    def weight(self) -> Weight | None:
        """None for an ordinary line."""
        self._write()
        return self._weight

    def word(self, line: Callable[..., str], facts: tuple[object, ...]) -> None:
        """Take the kind and text from a game's line. If they cannot change, they wait until they are read."""
        self._line, self._facts = line, facts
        if not _reads_the_same_later(line, facts):
            self._write()

    def _write(self) -> None:
        line, facts = self._line, self._facts
        if line is not None and facts is not None:
            text = line(*facts)
            self._kind, self._text = line.__name__, str.__str__(text)
            self._weight = text.weight if isinstance(text, Weighted) else None
            self._line = self._facts = None

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


def _reads_the_same_later(line: Callable[..., str], facts: tuple[object, ...]) -> bool:
    for fact in facts:
        if not (isinstance(fact, (int, str)) or fact is None):
            return False
    if line not in _TOP_LEVEL_LINES:  # A method or a nested function can see the state.
        if not line.__qualname__.isidentifier():
            return False
        _TOP_LEVEL_LINES.add(line)
    return True


class StepStart:
    """The start of a step: its state, which is never changed, and how many inputs and events came before."""

    def __init__(self, state: Any, turn: int, inputs: int, events: int, is_setup: bool = False) -> None:
        self._state = state
        self._read: Callable[[StepStart], Any] | None = None
        self.stored: Any = None  # The state as a record has it, once it is unloaded.
        self.turn = turn
        self.inputs = inputs
        self.events = events
        self.is_setup = is_setup  # The game's `setup` runs from here, and not its `step`.
        self.revision = 0  # In a loaded game, the revision of the rules that reached this state.

    @property
    def state(self) -> Any:
        state = self._state
        return self._read(self) if state is None and self._read is not None else state

    def unload(self, stored: object, read: Callable[["StepStart"], Any]) -> None:
        """Let go of the state, to save memory. `read` makes it again from `stored` whenever it is wanted."""
        self.stored = stored
        self._read = read
        self._state = None


class Journal:
    """In a game opened from a file, the older inputs and events are blanks until `recall`. Play never needs them."""

    def __init__(self, first: StepStart, seats: int) -> None:
        self.inputs: list[Input] = []
        self.events: list[Event] = []
        self.checkpoints = [first]
        self.steps = [first]  # Those that undo can still reach. The last is the current step.
        self.told = 0  # Events of the current step so far; running it again must not log them twice.
        self.floor = 0  # Undo reaches no input before this one.
        # Where the last real dice were typed, while they can be typed again; otherwise -1. This is not saved.
        self.typed_roll = -1
        self.typed_roll_events = 0
        self.dice = 0
        self.public_lines = 0
        self.private_lines = [0] * seats
        self.timings: list[Any] | None = None  # Only `records.timing` adds to it, and play never reads it.
        self._blank_inputs = 0
        self._blank_events = 0
        self._read_older: Callable[[], Journal] | None = None

    def leave_blank(self, inputs: int, events: int, read: Callable[[], "Journal"]) -> None:
        """Start with so many blanks. `read` gives a journal of what belongs there."""
        self.inputs = [Input(DRAW, "", "")] * inputs
        self.events = [Event("", "", "", 0, NO_DICE, [])] * events
        self._blank_inputs, self._blank_events, self._read_older = inputs, events, read

    def recall(self, inputs: int = 0, events: int = 0) -> None:
        """Make sure that there are no blanks from these places on."""
        if self._read_older is not None and (inputs < self._blank_inputs or events < self._blank_events):
            older = self._read_older()
            self.inputs[: self._blank_inputs] = older.inputs
            self.events[: self._blank_events] = older.events
            self._blank_inputs, self._blank_events, self._read_older = 0, 0, None

    def add_input(self, entry: Input) -> None:
        if entry.kind not in (ANSWER, AUTOMATIC):
            self.dice += entry.kind == DIE
            self.floor, self.typed_roll = len(self.inputs) + 1, -1
        elif self.inputs and self.inputs[-1].seat != entry.seat:
            self.floor = len(self.inputs)
        self.inputs.append(entry)

    def add_event(self, event: Event) -> None:
        self.events.append(event)
        self._count(event, 1)

    def begin_step(self, state: Any, turn: int) -> None:
        step = StepStart(state, turn, len(self.inputs), len(self.events))
        checkpoint, steps = self.checkpoints[-1], self.steps
        if turn != checkpoint.turn or checkpoint.is_setup:
            self.checkpoints.append(step)
        reach = self.floor if self.typed_roll < 0 else self.typed_roll
        if steps[-1].inputs == step.inputs or step.inputs <= reach:  # Undo never lands in the step just ended.
            steps[-1] = step
        else:
            steps.append(step)
        while len(steps) > 1 and steps[1].inputs <= reach:
            steps.pop(0)
        self.told = 0

    def lines(self, seat: int | None) -> int:
        """How many events a seat has been told. Logs are numbered by this, so that others' secrets leave no gap."""
        return self.public_lines + (0 if seat is None else self.private_lines[seat])

    def tail(self, seat: int | None, most: int) -> list[Event]:
        found: list[Event] = []
        at = len(self.events) - 1
        while at >= 0 and len(found) < most:
            if at < self._blank_events:
                self.recall()
            if self.events[at].reaches(seat):
                found.append(self.events[at])
            at -= 1
        return found[::-1]

    def undoable(self, seat: int) -> int:
        """The index of the answer that this seat may take back, or -1."""
        for at in range(len(self.inputs) - 1, self.floor - 1, -1):
            entry = self.inputs[at]
            if entry.seat == seat and entry.kind == ANSWER:
                return at
        return -1

    def take_back(self, at: int) -> None:
        """Forget the answer at this index and all that followed."""
        while self.steps[-1].inputs > at:
            self.steps.pop()
        self._cut(at, self.inputs[at].events)

    def take_back_roll(self) -> None:
        at = self.typed_roll
        while self.steps[-1].inputs > at:
            self.steps.pop()
        self._cut(at, self.typed_roll_events)
        self.floor, self.typed_roll = at, -1

    def restart_step(self) -> None:
        step = self.steps[-1]
        self.steps = [step]
        self._cut(step.inputs, step.events)
        self.floor = step.inputs

    def _cut(self, inputs: int, events: int) -> None:
        self.dice -= sum([entry.kind == DIE for entry in self.inputs[inputs:]])
        del self.inputs[inputs:]
        while len(self.events) > events:
            self._count(self.events.pop(), -1)
        while self.checkpoints[-1].inputs > inputs:
            self.checkpoints.pop()
        self.told = events - self.steps[-1].events

    def _count(self, event: Event, change: int) -> None:
        if event.audience is None:
            self.public_lines += change
        else:
            for seat in event.audience:
                self.private_lines[seat] += change
