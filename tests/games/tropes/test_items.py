import pytest

from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.rules import turn
from tablewright.testing import play
from tests.games.tropes.helpers import (
    BALL,
    HERE,
    MACROSS,
    act,
    ending,
    equip,
    offered,
    position,
    put,
    question,
    scores,
    slot,
    stand,
    totals,
)


@pytest.mark.rule("TV48")
def test_the_bfs_strikes_for_3_and_a_hit_discards_at_random():
    wiki = position("splitter", "spammer", hands=[[], ["lump", "split"]])
    equip(wiki, 0, "bfs")
    assert totals(act(wiki, "bfs:1", "skip-move", draws=["split"])) == ["6 against 3: a hit"]
    assert (wiki.hands[1].cards, wiki.tropers[1].discards, list(wiki.tropers[0].items)) == (
        ["lump"],
        ["split"],
        ["bfs"],
    )


@pytest.mark.rule("TV48")
def test_the_bfs_is_used_once_in_each_players_turn():
    wiki = position("splitter", "lumper", hands=[[], ["mooks", "mooks"]])
    equip(wiki, 0, "bfs")
    assert len(totals(act(wiki, "bfs:1", "mooks:0"))) == 2
    wiki.active = 1
    play(turn.begin_turn, wiki)
    assert offered(wiki, "mooks:0") == {"pass", "bfs:1"}


@pytest.mark.rule("TV50")
def test_example_a_soul_jar_steals_2_on_a_miss_and_wins():
    wiki = position("splitter", "lumper", hands=[["mooks"]], mow=[3, 8])
    equip(wiki, 1, "soul-jar")
    assert offered(wiki, "mooks:1") == {"0", "1", "2"}
    assert (ending(act(wiki, "mooks:1", 2)), scores(wiki)) == (((1,), "wins"), [1, 10])


@pytest.mark.rule("TV50")
def test_a_soul_jar_steals_no_more_than_the_attacker_has():
    wiki = position("splitter", "lumper", hands=[["mooks"]], mow=[1, 0])
    equip(wiki, 1, "soul-jar")
    assert offered(wiki, "mooks:1") == {"0", "1"}


@pytest.mark.rule("TV50", "TV47")
def test_a_soul_jar_outlasts_an_evaded_strike_and_guards_against_one_hit():
    wiki = position("troll", "lurker", hands=[["mooks", "ban-hammer", "topic-ban"]], mow=[0, 3])
    equip(wiki, 1, "soul-jar")
    act(wiki, "mooks:1", dice=[1])
    assert "steal" not in offered(wiki, "topic-ban:1", dice=[99])
    act(wiki, "topic-ban:1", "skip-move", dice=[99])
    assert (wiki.tropers[1].items, wiki.tropers[1].discards, wiki.gone) == ({}, [], ["soul-jar"])
    assert "steal" in offered(wiki, "ban-hammer:1", dice=[99])


def with_ball(seat, *templates, **settings):
    wiki = position(*templates, **settings)
    equip(wiki, seat, BALL)
    return wiki


@pytest.mark.rule("TV51")
def test_in_your_own_turn_the_ball_cancels_any_strike_and_its_3_edit_goes_with_it():
    wiki = with_ball(0, "lurker", "troll", hands=[["mooks", "hope-spot"], [MACROSS]])
    wiki.tropers[1].bank = 3
    assert wiki.skill(0, Skill.EDIT) == 4
    equip(wiki, 0, "bfs")
    script = act(wiki, "bfs:1", f"{MACROSS}:0", 2, BALL)
    assert totals(script) == ["6 against 6: a miss"]
    assert (wiki.tropers[1].discards, wiki.tropers[1].bank, wiki.skill(0, Skill.EDIT)) == ([MACROSS], 1, 1)


@pytest.mark.rule("TV51")
def test_the_ball_grants_a_new_action_only_after_a_wasted_one():
    wiki = with_ball(0, "lurker", "lumper", hands=[["mooks"]])
    assert question(wiki, "mooks:1").ids() == question(wiki, "edit:31", "pass", "leave").ids() == ["pass", BALL]
    act(wiki, "edit:31", "pass", "link:36")
    act(wiki, "end")
    act(wiki, "build:30", "pass", BALL, "edit:31", "pass", "raise", draws=[slot("Wall of Text")])
    assert (wiki.surf(HERE), wiki.gone) == (4, [BALL])


@pytest.mark.rule("TV51", "TV64")
@pytest.mark.parametrize(
    ("actor", "here", "there", "may"),
    [
        ("lumper", "Time Skip", None, True),
        ("lumper", "Evil Twin", "Time Police", True),
        ("lumper", "Evil Twin", "Wall of Text", False),
        ("lumper", "Evil Twin", None, False),
        ("shepherd", "Time Skip", None, False),  # Edit 6 is not exceeded by 3 + 3.
    ],
)
def test_outside_your_turn_it_takes_a_revealed_time_travel_page_and_more_edit(actor, here, there, may):
    wiki = with_ball(1, actor, "unknown-troper", page=here)
    if there:
        put(wiki, 30, there, built=False)
    assert (question(wiki, "build:30", draws=[slot("Butterfly of Doom")]).rule == "TV51") == may


@pytest.mark.rule("TV51")
def test_the_balls_window_comes_first_and_another_ball_can_only_grant_a_new_action():
    wiki = with_ball(1, "troll", "entry-pimp", "lurker", page="Time Skip", hands=[["ban-hammer"], [], ["mooks"]])
    equip(wiki, 0, BALL)
    script = act(wiki, "ban-hammer:2", BALL, BALL, "end")  # No die is rolled for the Shield.
    assert ([ask.seat for ask in script.asked], wiki.tropers[0].discards) == ([0, 1, 0, 0], ["ban-hammer"])


@pytest.mark.rule("TV51")
def test_a_cancelled_build_reveals_nothing_and_a_rival_may_grant_a_new_action():
    wiki = with_ball(1, "troll", "entry-pimp", "lumper", page="Time Skip")
    equip(wiki, 2, BALL)
    stand(wiki, HERE, 3, 3)
    act(wiki, "build:30", BALL, BALL, "edit:31", "link:36")
    assert (wiki.name(30), wiki.sites[HERE].links) == ("face-down page 30", [36])
