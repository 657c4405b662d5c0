"""TR12, square by square: what a party that stays can get, and one that runs cannot."""

import pytest

from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.squares.canebrake.entries import WEAKENED
from tablewright.games.trice.squares.copse.creatures import JURAND
from tablewright.games.trice.squares.creek.creatures import STORMCROW, VISUVI
from tablewright.games.trice.squares.creek.ghulstrakes import GHULSTRAKE
from tablewright.games.trice.squares.glade.creatures import BERSERKER
from tablewright.games.trice.squares.terraces.creatures import FAUN, VOLDJIN
from tablewright.games.trice.squares.wigwams.shirrif import FLEEING, SHIRRIF
from tablewright.games.trice.state import Side
from tests.games.trice.helpers.positions import X, add, position
from tests.games.trice.helpers.rounds import outcome

pytestmark = pytest.mark.rule("TR12")


def runs_empty_handed(trice, **inputs):
    """The script fails on any roll or question beyond those given."""
    (hero,) = trice.heroes()
    items = list(hero.items)
    outcome(trice, fled=True, **inputs)
    return (hero.items, hero.ep, trice.effects, trice.marks) == (items, 0, {}, {})


@pytest.mark.rule("T18.1", "T18.3")
@pytest.mark.parametrize(("raider", "down", "rx", "mark"), [(GHULSTRAKE, False, 0, X), (GHULSTRAKE, True, 1, "")])
def test_raiders_who_are_left_to_it_reach_the_channels(raider, down, rx, mark):
    trice = position(entry=8)
    add(trice, raider, at(4, 14), down=down)
    outcome(trice, fled=True)
    assert (trice.rx, trice.mark(8)) == (rx, mark)


@pytest.mark.rule("T18.4", "T18.6")
def test_runners_free_no_visuvi_and_hear_no_prophecy():
    trice = position(entry=8)
    add(trice, VISUVI, at(0, 8), down=True)
    add(trice, STORMCROW, at(4, 2))
    assert runs_empty_handed(trice)


@pytest.mark.rule("T16.3")
def test_runners_find_no_cache():
    trice = position(entry=6)
    trice.fight.memo[WEAKENED] = 1
    assert runs_empty_handed(trice)


@pytest.mark.rule("T17.1")
def test_runners_do_not_search_the_wigwams():
    assert runs_empty_handed(position(entry=7))


@pytest.mark.rule("T19.4")
def test_runners_get_no_wickettes():
    trice = position(entry=9)
    trice.rx, trice.seen = 9, [FAUN.key, VOLDJIN.key]
    assert runs_empty_handed(trice, dice=[3])


@pytest.mark.rule("T14.4", "TR24")
def test_runners_get_no_judgment():
    trice = position(entry=4)
    trice.rx = 9
    add(trice, JURAND, at(12, 12))
    assert runs_empty_handed(trice)


@pytest.mark.rule("T15.2", "T15.5")
@pytest.mark.parametrize(("stand", "mark"), [(6, X), (5, "")])
def test_berserkers_who_are_left_to_it_trample_their_way_to_the_bower(stand, mark):
    trice = position(entry=5)
    add(trice, BERSERKER, at(12, 0))
    outcome(trice, fled=True, dice=[stand])
    assert (trice.figures[0].ep, trice.mark(5)) == (-10, mark)


@pytest.mark.rule("T27.13")
@pytest.mark.parametrize(("fled", "fleeing"), [(True, False), (False, True), (False, False)])
def test_the_shirrif_leads_the_way_only_if_nobody_is_running(fled, fleeing):
    trice, offered = position(entry=27, mark=X), not fled and not fleeing
    add(trice, SHIRRIF, at(16, 0), side=Side.NEUTRAL, memo={FLEEING: 1} if fleeing else {})
    asked = outcome(trice, fled=fled, answers=[True] * offered).asked
    assert (trice.next_entry, trice.route) == ((20, "side-path") if offered else (0, ""))
    for ask in asked:
        going = ask.about.offers[0]
        assert all("unsaved" in words for words in (ask.about.prompt, going.detail, going.confirm))
        assert ask.about.suggested is False
