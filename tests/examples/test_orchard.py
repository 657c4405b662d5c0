from collections import Counter

import pytest
from tablewright_card_games.orchard import Harvest, score, step

import tablewright as tw
from tablewright.engine import Hand, Pile
from tablewright.testing import play


def harvest(*hands):
    return Harvest(Pile(), [Hand(cards.split(), owner=seat) for seat, cards in enumerate(hands)], [[] for _ in hands])


@pytest.mark.rule("OR1")
def test_everyone_is_dealt_eight_secret_cards():
    match = tw.new("orchard", 3, seed=1)
    state = match._session.state
    assert [len(known) for known in match.view(1)["state"]["hands"]] == [0, 8, 0]
    cards = Counter(card for pile in [state.deck, *state.hands] for card in pile.cards)
    assert cards == {"apple": 10, "pear": 10, "cherry": 10, "plum": 8, "bee": 6}


@pytest.mark.rule("OR2", "OR3")
def test_picks_go_into_baskets_and_the_rest_to_the_next_seat():
    state = harvest("apple apple pear", "bee plum plum", "cherry cherry pear")
    assert play(step, state, answers=["pear", "bee", "pear"]).result is None
    assert state.baskets == [["pear"], ["bee"], ["pear"]]
    assert [hand.cards for hand in state.hands] == [["cherry"] * 2, ["apple"] * 2, ["plum"] * 2]


@pytest.mark.rule("OR3", "OR7")
def test_picking_ends_with_one_card_left_and_a_tie_is_shared():
    state = harvest("apple pear", "apple pear", "apple pear")
    assert play(step, state, answers=["apple", "pear", "apple"]).result.winners == (0, 2)


@pytest.mark.rule("OR4", "OR5", "OR6")
@pytest.mark.parametrize(
    ("basket", "points"),
    [
        ("apple apple apple", 6),
        ("pear pear pear", 7),
        ("pear pear pear pear", 14),
        ("cherry cherry cherry", 9),
        ("cherry cherry cherry cherry cherry", 16),
        ("plum", 1),
        ("plum plum", 2 + 6),
        ("bee bee apple apple pear", 2 * 2 + 4),
    ],
)
def test_what_a_basket_scores_beside_a_rival_with_one_plum(basket, points):
    assert score(basket.split(), [[], ["plum"]]) == points
