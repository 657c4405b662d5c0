from collections import Counter

import pytest
from tablewright_card_games.orchard import Harvest, ending, score, step, view

import tablewright as tw
from tablewright.engine import Hand, Pile, View, who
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
        ("cherry cherry cherry cherry cherry", 14),
        ("plum", 1),
        ("plum plum", 2 + 6),
        ("bee bee apple apple pear", 2 * 2 + 4),
    ],
)
def test_what_a_basket_scores_beside_a_rival_with_one_plum(basket, points):
    assert score(basket.split(), [[], ["plum"]]) == points


@pytest.mark.rule("OR5")
def test_taking_and_losing_the_most_plums_is_told():
    state = harvest("bee bee bee plum plum", "bee bee bee bee plum")
    rounds = [["plum", "bee"], ["bee", "bee"], ["bee", "plum"]]
    told = [[text for rule, text in play(step, state, answers=picks).told if rule == "OR5"] for picks in rounds]
    gained, lost = "has the most Plums, for 6 more.", "loses the 6 for having most."
    assert told == [[f"{who(0)} {gained}"], [], [f"Plums are tied, so {who(0)} {lost}"]]


def test_the_ending_breaks_down_the_best_basket():
    state = harvest("bee", "bee")
    state.baskets = [["apple"], ["bee", "pear", "pear", "plum"]]
    text = ending(View(view(state, None), None, ["Ann", "Bo"])).text
    assert " ".join(text.split()) == "Bo scored 16: Bees 2, Pears 7, Plums 7."
