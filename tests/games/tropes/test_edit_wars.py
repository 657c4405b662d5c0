"""Scoring by attaching and reverting cards, and the cards that count towards the Zone."""

import pytest

from tablewright.games.tropes.rules.editing import free_attach
from tablewright.testing import play
from tests.games.tropes.helpers import HERE, act, attach, build_inner_ring, ending, position, put, scores, stand

EDIT_HERE = f"edit:{HERE}"


def war(*templates, rival_at=HERE, **settings):
    wiki = position(*templates or ("splitter", "spammer"), **{"edit_wars": True, **settings})
    put(wiki, 30, "Big Bad")
    put(wiki, 29, "Time Skip")
    stand(wiki, HERE, *[rival_at] * (len(wiki.tropers) - 1))
    return wiki


@pytest.mark.rule("TV74")
@pytest.mark.parametrize(("rival_at", "on", "gain"), [(HERE, True, 2), (30, True, 1), (29, True, 0), (HERE, False, 0)])
def test_a_card_scores_by_how_near_a_rival_is(rival_at, on, gain):
    wiki = war(rival_at=rival_at, hands=[["natter"]], mow=[3, 3], edit_wars=on)
    script = act(wiki, EDIT_HERE, *["pass"] * (1 if rival_at == 29 else 2), f"natter:{HERE}")
    assert scores(wiki) == [3 + gain, 3]
    told = [text for rule, text in script.told if rule == "TV74"]
    assert told == [f"⟦1⟧ reads the edit: ⟦0⟧ gains {gain} MoW, and has {3 + gain}."] * bool(gain)


@pytest.mark.rule("TV74")
def test_it_is_the_page_that_must_be_near_and_more_rivals_or_a_partner_add_nothing():
    wiki = war("splitter", "spammer", "troll", rival_at=30, hands=[["natter"]])
    act(wiki, "edit:30", "1", "accept", "pass", "pass", "natter:30")
    assert scores(wiki) == [2, 0, 0]


@pytest.mark.rule("TV74")
def test_both_of_the_entry_pimps_cards_score():
    wiki = war("entry-pimp", "spammer", hands=[["natter", "justifying-edit"]])
    act(wiki, EDIT_HERE, "pass", "pass", f"natter:{HERE}", f"justifying-edit:{HERE}")
    assert scores(wiki) == [4, 0]


@pytest.mark.rule("TV74")
def test_a_free_attach_and_other_edits_score_nothing():
    wiki = war(hands=[["natter"]])
    play(free_attach, wiki, answers=[f"natter:{HERE}"])
    act(wiki, EDIT_HERE, "pass", "link:30")
    assert (scores(wiki), len(wiki.sites[HERE].cards)) == ([0, 0], 1)


@pytest.mark.rule("TV74", "TV5")
def test_an_edit_can_win_the_game():
    wiki = war(hands=[["natter"]], mow=[9, 0])
    assert ending(act(wiki, EDIT_HERE, "pass", "pass", f"natter:{HERE}")) == ((0,), "wins")


@pytest.mark.rule("TV75")
@pytest.mark.parametrize(
    ("card", "edit", "settings", "after"),
    [
        ("natter", 7, {}, [2, 1]),  # 4, and Surf 3.
        ("natter", 6, {}, [1, 2]),
        ("split", 9, {}, [2, 1]),  # 3, and the Surf that it has doubled.
        ("split", 8, {}, [1, 2]),
        ("natter", 7, {"edit_wars": False}, [1, 2]),
        ("natter", 7, {"mow": [1, 0]}, [1, 0]),
    ],
)
def test_a_revert_takes_the_cards_number_plus_the_surf(card, edit, settings, after):
    wiki = war(rival_at=29, splitter_edit=edit, **{"mow": [1, 2], **settings})
    attach(wiki, HERE, card)
    act(wiki, EDIT_HERE, f"remove:{card}")
    assert (scores(wiki), wiki.sites[HERE].cards, wiki.tropers[1].discards) == (after, [], [card])


@pytest.mark.rule("TV75")
def test_discards_count_towards_a_revert_and_a_soul_jar_does_not_stop_it():
    wiki = war(rival_at=29, hands=[["lump"]], mow=[0, 1])
    wiki.tropers[1].items["soul-jar"] = None
    attach(wiki, HERE, "natter")
    act(wiki, EDIT_HERE, "lump", "remove:natter")
    assert scores(wiki) == [1, 0]


@pytest.mark.rule("TV75")
def test_removing_your_own_card_is_no_revert():
    wiki = war(rival_at=29, mow=[1, 1])
    attach(wiki, HERE, "justifying-edit", seat=0)
    assert "TV75" not in dict(act(wiki, EDIT_HERE, "remove:justifying-edit").told)


def at_the_zone(**options):
    """Ann, with Edit 5, has two cards round the Zone and one elsewhere. Bo, with Edit 4, has one round it."""
    wiki = position("splitter", "spammer", **options)
    build_inner_ring(wiki)
    stand(wiki, 25, 25)
    for at, card, seat in ((11, "natter", 0), (11, "split", 0), (HERE, "natter", 0), (12, "natter", 1)):
        attach(wiki, at, card, seat)
    return wiki


@pytest.mark.rule("TV76")
@pytest.mark.parametrize(("answers", "total", "winners"), [(["pass"], 11, (0,)), (["1", "accept"], 18, (0, 1))])
def test_each_builders_cards_round_the_zone_add_to_it(answers, total, winners):
    assert ending(act(at_the_zone(citation=3, zone_cost=total), "build:18", *answers)) == (winners, "zone")
    assert ending(act(at_the_zone(citation=3, zone_cost=total + 1), "build:18", *answers)) is None


@pytest.mark.rule("TV76")
def test_they_add_nothing_by_default_or_to_another_page():
    assert ending(act(at_the_zone(zone_cost=6), "build:18", "pass")) is None
    wiki = at_the_zone(citation=3)
    put(wiki, 30, "Deus ex Machina", built=False)
    act(wiki, "build:30", "pass")
    assert not wiki.sites[30].built
