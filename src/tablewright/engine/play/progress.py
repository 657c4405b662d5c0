"""How far a game has got, and what it is waiting for."""

from tablewright.engine.core.choices import Ask
from tablewright.engine.core.luck import Luck
from tablewright.engine.play.journal import Journal
from tablewright.engine.play.replay import AT_THE_QUESTION
from tablewright.engine.play.setup import Setup


class Chance:
    """Luck that play is waiting for: `dice` dice still to roll, or one draw if that is 0."""

    def __init__(self, rule: str, prompt: str, dice: int, outcomes: dict[str, float], seat: int | None = None) -> None:
        self.rule = rule
        self.seat = seat  # Whose roll it is, if the rules say.
        self.prompt = prompt
        self.dice = dice
        self.outcomes = outcomes  # The id and probability of each face of one die, or of each thing drawn.


class Progress:
    """The part of a session that its `LiveTable` reads and moves on.

    In an `ask_all`, `ask` is the first of the open questions. Answers wait in `picks` until the last is in, and only
    then become inputs, so nothing that is made from the journal can give one away.
    """

    def __init__(self, setup: Setup, luck: Luck, journal: Journal) -> None:
        self.setup = setup
        self.game = setup.game
        self.luck = luck
        self.journal = journal
        self.preferences: list[list[str]] = [[] for _ in setup.names]
        self.questions = [0] * len(setup.names)  # The id of each seat's latest question.
        self.numbered_at = -1  # How many inputs there were when the open question got its id.
        self.ask: Ask | None = None
        self.together: list[Ask] = []  # The questions of an `ask_all`, with a pick or without.
        self.picks: dict[int, str] = {}
        self.redeal_stage = AT_THE_QUESTION  # Where in the step a twin's cards must be dealt afresh.
        self.chance: Chance | None = None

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
