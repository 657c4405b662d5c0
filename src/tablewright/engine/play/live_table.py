"""The table of a game in progress: it takes new answers and luck, or pauses for them, and writes the log."""

from collections.abc import Callable, Sequence
from typing import Any

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.play import preferences
from tablewright.engine.play.journal import ANSWER, AUTOMATIC, DIE, DRAW, Event, Input, StepStart
from tablewright.engine.play.progress import Chance, Progress
from tablewright.engine.play.replay import Paused, ReplayTable, seats_in
from tablewright.engine.play.setup import PAUSE_AT_ALL


class LiveTable(ReplayTable):
    """Runs the current step, and adds to the journal whatever is new."""

    def __init__(self, progress: Progress) -> None:
        super().__init__(None, progress.journal.inputs, 0)
        self.progress = progress
        self.journal = progress.journal
        self.turn = 0
        self.told = 0

    def begin(self, state: Any, step: StepStart) -> None:
        self.state, self.cursor, self.turn, self.told = state, step.inputs, step.turn, 0
        if self.fallen:
            self.fallen = []
        self.stage = 0
        self.next_stage()

    def find_answer(self, ask: Ask) -> bool:
        progress, automatic = self.progress, self._automatic(ask)
        if automatic is not None:
            self.journal.add_input(Input(AUTOMATIC, ask.rule, automatic, ask.seat))
            return True
        if progress.numbered_at != self.cursor:
            progress.numbered_at = self.cursor
            progress.questions[ask.seat] = progress.questions[ask.seat] + 1  # mypyc would box `+=`.
        progress.ask = ask
        return False

    def need_answers(self, asks: list[Ask]) -> None:
        progress, journal = self.progress, self.journal
        if progress.numbered_at != self.cursor:
            progress.numbered_at, progress.picks = self.cursor, {}
            for ask in asks:
                progress.questions[ask.seat] = progress.questions[ask.seat] + 1
        picks = {ask.seat: progress.picks[ask.seat] for ask in asks if progress.picks.get(ask.seat) in ask.ids()}
        automatic = {ask.seat: self._automatic(ask) for ask in asks if ask.seat not in picks}
        waiting = [ask for ask in asks if ask.seat not in picks and automatic[ask.seat] is None]
        if waiting:
            progress.together = [ask for ask in asks if ask.seat in picks or ask in waiting]
            progress.picks, progress.ask, progress.redeal_stage = picks, waiting[0], self.stage
            raise Paused
        progress.picks = {}
        for ask in asks:
            choice, seat = automatic.get(ask.seat), ask.seat
            if choice is None:
                journal.add_input(
                    Input(ANSWER, ask.rule, picks[seat], seat, progress.questions[seat], len(journal.events))
                )
            else:
                journal.add_input(Input(AUTOMATIC, ask.rule, choice, seat))

    def _automatic(self, ask: Ask) -> str | None:
        keys, lines = self.progress.preferences[ask.seat], self.journal.public_lines
        return preferences.automatic_answer(self.progress.game, self.state, ask, keys, lines)

    def need_die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> None:
        progress = self.progress
        if not progress.setup.pause:
            self.journal.add_input(Input(DIE, rule, str(low + progress.luck.below(sides))))
            return
        dice = "a die" if left == 1 else f"{left} dice"
        roller = progress.game.active(self.state) if by is None else by
        asking = "Roll" if roller is None else f"{progress.setup.names[roller]}: roll"
        prompt = f"{asking} {dice} ({low} to {low + sides - 1}) for {why or 'rule ' + rule}."
        prompt += f" A {sides} counts as 0." * (low == 0)
        progress.chance = Chance(rule, prompt, left, {str(low + face): 1 / sides for face in range(sides)}, roller)
        raise Paused

    def need_draw(self, things: Sequence[object], rule: str) -> None:
        progress = self.progress
        if progress.setup.pause != PAUSE_AT_ALL:
            self.journal.add_input(Input(DRAW, rule, choice_id(progress.luck.choice(things))))
            return
        ids = [choice_id(thing) for thing in things]
        progress.chance = Chance(rule, f"Draw for rule {rule}.", 0, {each: ids.count(each) / len(ids) for each in ids})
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
