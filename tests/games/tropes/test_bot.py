import tablewright as tw
from tests.games.tropes.helpers import HERE, build_inner_ring, match_at, position, put, stand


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
