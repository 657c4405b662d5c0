import pytest
from tablewright_card_games.goofspiel import GAME, Auction, step

import tablewright as tw
from tablewright.testing import play


@pytest.mark.rule("GS1")
@pytest.mark.parametrize(("options", "top"), [({}, 13), ({"cards": 3}, 3)])
def test_hands_and_prizes_run_from_one_up(options, top):
    auction = GAME.start(3, GAME.configure(3, options))
    assert [*auction.hands, auction.prizes] == [list(range(1, top + 1))] * 4


@pytest.mark.rule("GS2", "GS3", "GS4")
@pytest.mark.parametrize(("bids", "scores"), [([1, 3, 1], [0, 2, 0]), ([3, 3, 1], [0, 0, 0])])
def test_only_a_single_highest_bid_scores_and_every_bid_is_spent(bids, scores):
    auction = Auction([[1, 3] for _ in bids], [0, 0, 0], [2, 5])
    play(step, auction, draws=[2], answers=bids)
    assert (auction.scores, auction.prizes, auction.hands) == (scores, [5], [[4 - bid] for bid in bids])


@pytest.mark.rule("GS3", "GS5")
@pytest.mark.parametrize(
    ("scores", "winners", "payoffs"),
    [([0, 1, 0], (0,), (1, -0.5, -0.5)), ([0, 2, 0], (0, 1), (0.5, 0.5, -1)), ([0, 2, 2], (), (0, 0, 0))],
)
def test_the_last_cards_bid_themselves_and_the_winners_share(scores, winners, payoffs):
    result = play(step, Auction([[3], [1], [1]], scores, [2])).result
    assert (result.winners, result.payoffs) == (winners, payoffs)


def test_a_tie_is_explained_by_the_latest_line_and_the_bids_stay_on_the_table():
    match = tw.new("goofspiel", 2, seed=1, names=["Ann", "Bo"])
    prize = match.view(0)["state"]["prize"]
    for _ in range(2):
        match.answer("7")
    seen = match.view(0)
    assert seen["log"][-1]["text"] == f"Ann and Bo tie with bids of 7, so nobody scores the {prize}."
    assert seen["state"]["bids"] == [7, 7]
