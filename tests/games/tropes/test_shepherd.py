import pytest

from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.rules import turn
from tablewright.testing import play
from tests.games.tropes.helpers import HERE, act, ending, offered, position, question, scores, slot, stand, totals


def flock(**settings):
    """The Troll can attack the Splitter, with the Shepherd far away."""
    wiki = position("troll", "splitter", "shepherd", **settings)
    stand(wiki, HERE, HERE, 3)
    return wiki


@pytest.mark.rule("TV57", "TV58")
def test_an_accepted_card_counts_as_theirs_at_any_range_and_earns_a_marker():
    wiki = flock(hands=[["mooks"], ["made-of-iron"], ["beehive-barrier"]])
    script = act(wiki, "mooks:1", "beehive-barrier", "accept", "pass")  # He keeps the marker.
    assert (totals(script), wiki.skill(1, Skill.DEFEND), wiki.tropers[2].markers) == (["6 against 8: a miss"], 6, [1])
    assert (wiki.hands[1].cards, wiki.hands[2].cards) == (["made-of-iron"], [])


@pytest.mark.rule("TV57", "TV3")
def test_a_lent_card_goes_to_the_defenders_discards():
    wiki = flock(hands=[["mooks"], [], ["determinator"]])
    act(wiki, "mooks:1", "determinator", "accept")
    assert (wiki.tropers[1].discards, wiki.tropers[2].discards) == (["determinator"], [])


@pytest.mark.rule("TV57")
def test_a_refused_card_goes_back_and_the_defender_may_play_its_own():
    wiki = flock(hands=[["mooks"], ["made-of-iron"], ["determinator"]])
    act(wiki, "mooks:1", "determinator", "pass", "made-of-iron")
    assert (wiki.hands[2].known(None), wiki.tropers[2].markers) == (["determinator"], [])


@pytest.mark.rule("TV58")
def test_he_never_offers_against_his_own_strike():
    wiki = position("shepherd", "spammer", hands=[["mooks", "determinator"]])
    assert question(wiki, "mooks:1").rule == "TV32"


@pytest.mark.rule("TV57", "TV58")
def test_as_any_turn_starts_a_marker_shows_him_their_hand_and_takes_a_card():
    wiki = flock(hands=[["mooks"], ["lump", "natter", "split"]])
    wiki.tropers[2].markers = [1]
    assert offered(wiki, phase=turn.begin_turn) == {"pass", "marker:1"}
    play(turn.begin_turn, wiki, answers=["marker:1", "natter"])
    assert (wiki.hands[2].cards, wiki.tropers[2].markers) == (["natter"], [])
    assert (wiki.hands[1].known(2), wiki.hands[1].known(0), wiki.hands[2].known(0)) == (["lump", "split"], [], [])


@pytest.mark.rule("TV57", "TV58")
def test_a_card_taken_just_before_he_may_play_one_can_be_played_at_once():
    wiki = position("troll", "shepherd", hands=[["mooks", "beehive-barrier"]])
    wiki.tropers[1].markers = [0]
    assert totals(act(wiki, "mooks:1", "marker:0", "beehive-barrier")) == ["6 against 8: a miss"]


@pytest.mark.rule("TV58")
def test_he_may_cash_just_before_a_counterattack():
    wiki = position("unknown-troper", "shepherd", hands=[["improvised-weapon", "hope-spot"]])
    wiki.tropers[1].markers = [0]
    script = act(wiki, "improvised-weapon:1", "pass", "marker:0", "hope-spot:0", "skip-move")
    assert totals(script) == ["2 against 4: a miss", "12 against 6: a hit"]


@pytest.mark.rule("TV58")
def test_he_may_cash_just_before_his_play_and_again_before_a_retry():
    wiki = position("shepherd", "lumper", hands=[[], ["mooks", "ban-hammer"]])
    wiki.tropers[0].markers = [1, 1]
    script = act(wiki, "marker:1", "mooks", "pass", "mooks:1", "marker:1", "ban-hammer:1", "skip-move")
    assert totals(script) == ["5 against 6: a miss", "8 against 6: a hit"]


@pytest.mark.rule("TV58")
def test_he_may_cash_just_before_an_offer():
    wiki = flock(hands=[["mooks"], ["determinator"]])
    wiki.tropers[2].markers = [1]
    assert totals(act(wiki, "mooks:1", "marker:1", "determinator", "accept")) == ["6 against 6: a miss"]


@pytest.mark.rule("TV58")
def test_he_may_cash_just_before_discarding_for_a_build():
    wiki = position("shepherd", "lurker", hands=[[], ["lump"]])
    stand(wiki, HERE, 0)
    wiki.tropers[0].markers = [1]
    act(wiki, "pass", "build:30", "marker:1", "lump", "no", draws=[slot("Wall of Text"), "no-item"])
    assert (scores(wiki), wiki.tropers[0].discards) == ([1, 0], ["lump"])


@pytest.mark.rule("TV57")
def test_any_three_markers_make_a_mow():
    wiki = flock(mow=[0, 0, 8])
    wiki.tropers[2].markers = [0, 1, 1, 1]
    play(turn.begin_turn, wiki, answers=["score", 1, 1, 1])
    assert (scores(wiki), wiki.tropers[2].markers) == ([0, 0, 9], [0])
    wiki.tropers[2].markers += [1, 1]
    assert ending(play(turn.begin_turn, wiki, answers=["score"])) == ((2,), "wins")
