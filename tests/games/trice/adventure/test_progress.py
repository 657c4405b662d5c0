"""Each entry's aim in short, and how it stands."""

import pytest

import tablewright as tw
from tablewright.games.trice import GAME
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.rules.grid import OFF, Edge, at
from tablewright.games.trice.squares.glade.ground import FLOWERS
from tablewright.games.trice.squares.woods.creatures import ROGUE_ORC
from tests.games.trice.helpers.moves import walk
from tests.games.trice.helpers.positions import add, position


def progress(trice):
    return CATALOGUE.entries[trice.fight.entry].progress(trice)


@pytest.mark.parametrize("number", CATALOGUE.entries)
def test_every_entry_has_a_short_aim_and_progress_throughout(number):
    options = {"skirmish": str(number)} if number else {"foes": "wolf"}
    match, bot = tw.new("trice", seed=number, options=options | {"heroes": 2}), tw.bot("sensible", seed=1)
    assert 0 < len(CATALOGUE.entries[number].aim_in_short) <= 50
    while match.result is None:
        trice = match._session.state
        before = GAME.copy(trice)
        assert 0 < len(progress(trice)) <= 50
        assert trice == before
        match.answer(bot.choose(match))


def test_progress_counts_who_is_left_and_who_got_away():
    trice = position(entry=1)
    first, second, _ = (add(trice, ROGUE_ORC, at(column, 0)) for column in range(3))
    assert progress(trice) == "3 of 3 Orcs left"
    first.down, second.place, second.fled = True, OFF, Edge.LEFT
    assert progress(trice) == "1 of 3 Orcs left, 1 got away"


def test_progress_counts_the_flowers_trodden():
    trice = position(entry=5)
    FLOWERS.lay(trice, [at(8, 6), at(8, 5), at(8, 4)])
    walk(trice, trice.figures[0], at(8, 6), at(8, 5))
    assert progress(trice) == "2 flowers trodden"
