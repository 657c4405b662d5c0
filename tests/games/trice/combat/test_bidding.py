import pytest

from tablewright.games.trice.combat import bidding
from tablewright.games.trice.rules.grid import at
from tablewright.testing import play
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, foe, position, put


def _three_on_one(**settings):
    trice = position(3, **settings)
    for hero, place, dx in zip(trice.figures, (MIDDLE, at(7, 6), at(9, 6)), (14, 11, 9), strict=True):
        put(trice, hero, place, {MIDDLE: 0, at(7, 6): 1, at(9, 6): 5}[place], gear="Rapier", dx=dx)
    enemy = foe(trice, AHEAD)
    enemy.turn.acted = True
    return trice, [[("at", enemy.id), ("strike", "rapier", bid)] for bid in (4, 5, 5)]


@pytest.mark.rule("B21", "B22")
def test_the_highest_bid_acts_and_lapsed_bids_are_repeated():
    trice, (first, second, third) = _three_on_one()
    script = play(bidding.cycle, trice, answers=first + second + third, dice=[5] * 5)
    assert [ask.about.figure for ask in script.asked] == [0, 0, 1, 1, 2, 2]
    assert [choice[2] for choice in script.asked[1].choices if choice[:2] == ("strike", "rapier")] == [3, 4, 5, 6, 7]
    assert [hero.turn.acted for hero in trice.heroes()] == [False, True, False]
    play(bidding.cycle, trice, dice=[5] * 5)
    assert [hero.turn.acted for hero in trice.heroes()] == [False, True, True]


@pytest.mark.rule("B22")
def test_bids_can_be_decided_afresh_and_the_phase_ends_when_all_wait():
    trice, (first, second, third) = _three_on_one(ask_bids=True, max_bid=5)
    script = play(bidding.cycle, trice, answers=first + second + third, dice=[5] * 5)
    assert max(choice[2] for choice in script.asked[1].choices) == 5
    assert not play(bidding.cycle, trice, answers=["wait", "wait"]).returned


@pytest.mark.rule("B21")
def test_ties_go_by_level_and_then_one_roll_off_a_round(trice):
    a, b, c = foe(trice, at(0, 0)), foe(trice, at(2, 0)), foe(trice, at(4, 0), level=2)
    assert play(bidding.ranking, trice, [a, b, c], dice=[3, 3, 1, 4]).returned == [c, b, a]
    assert play(bidding.ranking, trice, [a, b]).returned == [b, a]


@pytest.mark.rule("B23")
def test_dropping_is_free(trice, aldith):
    put(trice, aldith, MIDDLE, gear="Spear; Small Shield")
    far = foe(trice, at(8, 5))
    far.turn.acted = True
    play(
        bidding.cycle,
        trice,
        answers=[("drop", "small-shield"), ("at", far.id), ("strike", "spear", 3)],
        dice=[1, 1, 1, 2],
    )
    assert far.suffered == 2
