import pytest

import tablewright as tw
from tests.games.tropes.helpers import HERE, attach, build_inner_ring, match_at, position, put, stand


def choice(match):
    return tw.bot("sensible", seed=1).choose(match)


def played_out(match):
    for _ in range(20):
        if match.result is None:
            match.answer(choice(match))
    return match.result and (match.result.winners, match.result.reason)


def test_it_walks_to_the_zone_and_builds_it_when_it_can_pay():
    wiki = position("entry-pimp", "lurker", hands=[["lump", "lump", "split"]])
    build_inner_ring(wiki)
    stand(wiki, HERE, 0)
    assert played_out(match_at(wiki)) == ((0,), "zone")


def test_it_steals_its_last_point():
    wiki = position("troll", "spammer", hands=[["ban-hammer"]], mow=[9, 1])
    match = match_at(wiki, "stay")
    assert played_out(match) == ((0,), "wins")
    assert match.view(None)["log"][-2]["text"] == "Ann steals 1 MoW from Bo, and has 10."


def test_it_does_not_help_a_rival_to_win():
    for points, answer in ((8, "accept"), (9, "pass")):
        wiki = position("lurker", "troll", mow=[points, 0])
        put(wiki, 30, "Heel-Face Turn", built=False)
        assert choice(match_at(wiki, "stay", "build:30", "1")) == answer


def test_it_plays_a_defend_card_only_if_that_does_something():
    for weapon, answer in (("mooks", "beehive-barrier"), ("ban-hammer", "pass")):
        wiki = position("troll", "spammer", hands=[[weapon], ["beehive-barrier"]])
        assert choice(match_at(wiki, "stay", f"{weapon}:1")) == answer


def test_it_discards_no_more_edit_than_a_page_needs():
    wiki = position("troll", "lurker", hands=[["natter", "justifying-edit"]])
    stand(wiki, HERE, 0)
    put(wiki, 30, "Heel-Face Turn", built=False)
    match = match_at(wiki, "stay", "build:30")
    assert choice(match) == "justifying-edit"
    match.answer("justifying-edit")
    assert choice(match) == "pass"


def test_in_an_edit_war_it_pins_a_rival_with_a_card():
    wiki = position("splitter", "lurker", hands=[["split"]], edit_wars=True)
    put(wiki, 30, "Big Bad")
    stand(wiki, HERE, 30)
    wiki.libraries[0].cards[:] = ["made-of-iron"]
    match = match_at(wiki, "stay")
    while match.question.seat == 0:
        match.answer(choice(match))
    assert "Ann attaches Split to Big Bad" in " ".join(line["text"] for line in match.view(None)["log"])


def test_it_discards_for_a_revert_that_wins():
    wiki = position("splitter", "lurker", hands=[["lump"]], mow=[9, 1], edit_wars=True, outer_extra=8)
    stand(wiki, HERE, 0)
    attach(wiki, HERE, "natter")
    wiki.libraries[0].cards[:] = ["made-of-iron"]
    match = match_at(wiki, "stay")
    assert played_out(match) == ((0,), "wins")
    assert match.view(None)["log"][-2]["text"] == "Ann steals 1 MoW from Bo, and has 10."


@pytest.mark.parametrize(("citation", "reward"), [(8, "skip-play"), (0, "send-home")])
def test_it_takes_the_play_of_a_rival_who_could_build_the_zone(citation, reward):
    wiki = position("troll", "spammer", hands=[["ban-hammer", "hope-spot"]], mow=[0, 1], citation=citation)
    build_inner_ring(wiki)
    stand(wiki, 25, 25)
    attach(wiki, 11, "natter")
    assert choice(match_at(wiki, "hope-spot:1")) == reward
