"""What is kept or skipped for speed must give what the long way gives."""

from contextlib import suppress
from dataclasses import replace

import pytest

from tablewright.engine import Ask, Table
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import GameOver
from tablewright.games.trice import GAME
from tablewright.games.trice.combat.action_options import can_act, is_open, plans_for
from tablewright.games.trice.combat.routes import Survey, walking_distances
from tablewright.games.trice.combat.scores import is_thing, wallers
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.squares.creek.ground import DITCH, FORDS, WATER
from tablewright.games.trice.squares.terraces.ground import TERRACE
from tablewright.games.trice.squares.wigwams.ground import WIGWAM
from tablewright.games.trice.state import NOBODY, Fight, Figure, Phase, Settings, Side, Trice, Turn
from tests.games.trice.helpers.moves import routes
from tests.games.trice.helpers.positions import MIDDLE, foe, position, put
from tests.games.trice.helpers.visits import travellers, whimsical

ENTRIES = [entry for entry in sorted(CATALOGUE.entries) if entry]
STEPS = 90


class Visitor(Table):
    def __init__(self, trice):
        super().__init__(False)
        self.trice, self.luck = trice, Luck(5)

    def die(self, sides, low, left, rule, why, by):
        return low + self.luck.below(sides)

    def select(self, things, rule):
        return self.luck.choice(things)

    def answer(self, seat, rule, choices, about, window):
        return whimsical(self.trice, Ask(seat, rule, choices, about), self.luck, 8)


def moments(entry):
    """The state after each step of a visit."""
    trice = travellers(entry, 1)
    table = Visitor(trice)
    with suppress(GameOver):
        for _ in range(STEPS):
            if trice.phase is Phase.ARRIVAL:
                trice.square, trice.next_entry = entry % 10 or 5, entry
            GAME.step(trice, table)
            yield trice


def stripped(trice, figure):
    """A survey that can see no more of the state than its `situation` holds."""
    survey, turn = Survey(trice, figure), figure.turn
    seen = ("hero", "seat", "place", "facing", "flying", "prone", "down", "memo")
    move = Turn(turn.allowance, turn.spent, turn.path, forward=turn.forward, halted=turn.halted)
    blank = Figure(0, figure.kind, "", "", "", Side.NEUTRAL, 0, 0, 0, 0, turn=move)
    survey.figure = replace(blank, **{name: getattr(figure, name) for name in seen})
    survey.trice = Trice(Settings(hexes=trice.settings.hexes), [], fight=Fight(terrain=trice.fight.terrain))
    return survey


@pytest.mark.parametrize("entry", ENTRIES)
def test_routes_and_options_are_those_of_the_long_way(entry):
    earlier = {}
    for trice in moments(entry):
        queue = trice.fight.queue
        if trice.phase is Phase.MOVEMENT and queue and queue[0] != NOBODY and trice.figures[queue[0]].active():
            figure = trice.figures[queue[0]]
            survey = Survey(trice, figure)
            found, survey.eased = list(survey.routes().items()), True
            assert list(survey.explore().items()) == found
            if all(trait.steady for trait in survey.pricers + wallers(trice)):
                assert list(stripped(trice, figure).explore().items()) == found
        for figure in trice.figures if trice.phase is Phase.ACTION else []:
            if figure.active() and not is_thing(figure):
                plans = plans_for(trice, figure)
                assert can_act(trice, figure) == any(plan.deed != "move" for plan in plans)
                for plan in set(earlier.get(figure.id, [])) - set(plans):
                    assert not is_open(trice, figure, plan)
                assert is_open(trice, figure, plans[0])
                earlier[figure.id] = plans


CHANGES = {
    "ground": lambda trice, hero: WATER.clear(trice, [at(8, 6)]),
    "numbered hexes": lambda trice, hero: setattr(trice, "settings", trice.settings._replace(hexes=(at(8, 9),) * 6)),
    "memo": lambda trice, hero: hero.memo.update({FORDS: 2}),
    "flying": lambda trice, hero: setattr(hero, "flying", True),
    "prone": lambda trice, hero: setattr(hero, "prone", True),
    "seat": lambda trice, hero: setattr(hero, "seat", NOBODY),
    "facing": lambda trice, hero: setattr(hero, "facing", 2),
    "allowance": lambda trice, hero: setattr(hero.turn, "allowance", 2),
    "enemy's place": lambda trice, hero: setattr(trice.figures[1], "place", at(7, 6)),
    "enemy's facing": lambda trice, hero: setattr(trice.figures[1], "facing", 1),
}


@pytest.mark.parametrize("change", CHANGES)
def test_kept_routes_are_not_given_once_something_has_changed(change):
    trice = position()
    hero = put(trice, trice.figures[0], MIDDLE, ma=4)
    foe(trice, at(6, 6))
    WATER.lay(trice, [at(8, 6)])
    DITCH.lay(trice, [at(column, row) for column in (11, 12) for row in range(15)] + [at(10, 6)])
    TERRACE.lay(trice, [])
    before = routes(trice, hero)
    CHANGES[change](trice, hero)
    assert routes(trice, hero) == Survey(trice, hero).explore() != before


def test_kept_distances_are_not_given_once_walls_have_risen():
    trice = position()
    inside, behind = trice.numbered(4), at(8, 6)
    assert walking_distances(trice, [inside, 0])[behind] == 1
    WIGWAM.lay(trice, [inside])
    assert walking_distances(trice, [inside, 0])[behind] > 1
