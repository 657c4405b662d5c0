"""The browser draws the state as it is at each log line, in the middle of a rule, so every one must be fit to draw."""

from contextlib import suppress

import pytest

from tablewright.engine import Ask, Table, View
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import GameOver
from tablewright.games.trice import GAME
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.state import Phase
from tests.games.trice.helpers.visits import travellers, whimsical


class Onlooker(Table):
    """Draws each line and each question, words every choice, and looks into an order and one change to it."""

    def __init__(self, trice, seed):
        super().__init__(True)
        self.trice, self.luck, self.whim, self.lines = trice, Luck(seed), (40, 4, 3, 8)[seed % 4], 0

    def draw(self, ask=None):
        view = View(self.trice, ask.seat if ask else 0, ["Ann", "Bo"], ask)
        pieces = {piece.id for piece in GAME.scene(view).pieces}
        present = [figure for figure in self.trice.figures if figure.place != OFF and self.trice.on_map()]
        assert pieces >= {f"figure-{figure.id}-{figure.kind}" for figure in present}
        return view

    def hear(self, audience, rule, line, facts):
        self.lines += 1
        self.draw()

    def die(self, sides, low, left, rule, why, by):
        return low + self.luck.below(sides)

    def select(self, things, rule):
        return self.luck.choice(things)

    def answer(self, seat, rule, choices, about, window):
        ask = Ask(seat, rule, choices, about)
        view = self.draw(ask)
        assert GAME.prompt(view, ask)
        assert all(GAME.label(view, choice).text for choice in choices)
        assert all(tip.text for tip in GAME.tips(view, ask))
        assert GAME.orders.follow(self.trice, ask, []) in (None, *choices)
        if orders := GAME.orders.offered(view, ask):
            order = GAME.orders.find(view, ask, self.luck.choice(orders).id)
            assert order.choice in choices
            if order.changes:
                assert GAME.orders.find(view, ask, self.luck.choice(order.changes)[0]).choice in choices
        return whimsical(self.trice, ask, self.luck, self.whim)


def watch(entry, seed, steps):
    trice = travellers(entry, seed)
    trice.next_entry, table = entry, Onlooker(trice, seed + 100 * entry)
    with suppress(GameOver):
        for _ in range(steps):
            if trice.phase is Phase.ARRIVAL and trice.trail:
                break
            GAME.step(trice, table)
    table.draw()
    return table.lines


@pytest.mark.slow
@pytest.mark.parametrize("entry", [entry for entry in sorted(CATALOGUE.entries) if entry])
def test_every_line_and_question_of_a_visit_can_be_shown(entry):
    assert watch(entry, seed=entry % 4, steps=120) > 3
