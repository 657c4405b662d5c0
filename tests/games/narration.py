"""Whole games at a table that checks what the rules say: each citation, each log line, and what each die is for."""

import re
from importlib.resources import files

from tablewright.engine import Ask, Luck, Table
from tablewright.engine.core.table import GameOver


class Proofreader(Table):
    """Plays sensibly, but at random one time in four, so that games end and rare rules still come up."""

    def __init__(self, game, seats, options, seed):
        super().__init__(True)
        self.game, self.luck = game, Luck(seed)
        self.state = game.start(seats, game.configure(seats, options))
        rulebook = (files(game.module) / "rulebook.md").read_text("utf-8")
        self.rules = set(re.findall(r"\*\*([A-Z]+\d+)\*\*", rulebook))

    def play(self):
        try:
            self.game.setup(self.state, self)
            while True:
                self.game.step(self.state, self)
        except GameOver as over:
            return over.args[0]

    def answer(self, seat, rule, choices, about, window):
        assert rule in self.rules
        if len(choices) == 1 or self.luck.below(4) == 0:
            return self.luck.choice(choices)
        return self.game.sensible(self.state, Ask(seat, rule, choices, about, window), self.luck)

    def die(self, sides, low, left, rule, why, by):
        assert rule in self.rules
        assert why, f"A player with real dice is not told what the roll of {rule} is for."
        return low + self.luck.below(sides)

    def select(self, things, rule):
        assert rule in self.rules
        return self.luck.choice(things)

    def hear(self, audience, rule, line, facts):
        assert rule in self.rules
        assert not re.search(r"\bNone\b", line(*facts))
