import pytest

from tablewright.games.tropes.components.effects import Skill
from tests.games.tropes.helpers import (
    HERE,
    INNER_RING,
    act,
    build_inner_ring,
    ending,
    equip,
    offered,
    places,
    position,
    put,
    question,
    scores,
    skips,
    slot,
    stand,
)

BIG_BAD = (slot("Big Bad"), "no-item")  # Cost 3, Surf 5.


def alone(template, **settings):
    wiki = position(template, "lurker", **settings)
    stand(wiki, HERE, 0)
    return wiki


def at_the_gates(*templates, **settings):
    wiki = position(*templates, **settings)
    build_inner_ring(wiki)
    stand(wiki, *[25] * len(templates))
    return wiki


@pytest.mark.rule("TV17", "TV18")
@pytest.mark.parametrize(("at", "surf"), [(30, 9), (25, 7)])
def test_example_entry_pimp_builds_big_bad(at, surf):
    wiki = alone("entry-pimp")
    wiki.tropers[0].bank = 2
    act(wiki, f"build:{at}", "yes", draws=BIG_BAD)
    assert (wiki.surf(at), scores(wiki), wiki.tropers[0].at, wiki.tropers[0].bank) == (surf, [1, 0], at, 0)


@pytest.mark.rule("TV18")
def test_a_lone_builder_may_stay_and_still_takes_the_item():
    wiki = alone("entry-pimp")
    act(wiki, "build:30", "no", draws=[slot("Big Bad"), "bfs"])
    assert (wiki.tropers[0].at, list(wiki.tropers[0].items)) == (HERE, ["bfs"])


@pytest.mark.rule("TV16")
def test_a_total_below_the_cost_wastes_the_action_but_the_page_stays_revealed():
    wiki = alone("troll", hands=[["justifying-edit"]])
    act(wiki, "build:30", "pass", draws=[slot("Heel-Face Turn")])
    assert (wiki.name(30), wiki.sites[30].built, scores(wiki)) == ("Heel-Face Turn", False, [0, 0])
    act(wiki, "build:30", "justifying-edit", "no", draws=["no-item"])
    assert (wiki.surf(30), scores(wiki), wiki.tropers[0].discards) == (5, [1, 0], ["justifying-edit"])


@pytest.mark.rule("TV16")
def test_one_troper_on_the_hex_is_invited_and_discards_after_the_builder():
    wiki = position("lurker", "unknown-troper", "troll", "spammer", hands=[["split"], ["justifying-edit"]])
    stand(wiki, HERE, HERE, HERE, 36)
    wall = [slot("Wall of Text")]
    assert offered(wiki, "build:30", draws=wall) == {"pass", "1", "2"}
    assert offered(wiki, "build:30", 1, "pass", draws=wall) == {"pass", "split"}
    act(wiki, "build:30", 1, "accept", "split", "justifying-edit", draws=[*wall, "no-item"])
    assert (wiki.surf(30), scores(wiki), places(wiki)) == (14, [1, 1, 0, 0], [30, 30, HERE, 36])


@pytest.mark.rule("TV18")
@pytest.mark.parametrize(("partner", "finder"), [("lumper", 1), ("spammer", 0), ("lurker", 0)])
def test_the_higher_edit_takes_the_item_not_counting_cards(partner, finder):
    wiki = position("troll", partner, hands=[["natter"]])
    act(wiki, "build:30", 1, "accept", "natter", draws=[slot("Villain Ball"), "soul-jar"])
    assert [seat for seat, troper in enumerate(wiki.tropers) if troper.items] == [finder]


@pytest.mark.rule("TV19")
def test_a_partner_skips_its_next_play_only_after_a_success_and_then_cannot_help():
    wiki = position("lurker", "unknown-troper")
    act(wiki, "build:30", 1, "accept", draws=[slot("Wall of Text")])
    assert skips(wiki, 1) == (False, False)
    act(wiki, "build:35", 1, "accept", draws=BIG_BAD)
    assert (skips(wiki, 0), skips(wiki, 1)) == ((False, False), (False, True))
    assert len(act(wiki, "build:30").asked) == 1


@pytest.mark.rule("TV20")
def test_joint_builders_may_trade_a_surplus_of_4_for_a_special():
    for answer, surf, special in (("muse", 5, "muse"), ("pass", 9, "")):
        wiki = position("troll", "unknown-troper")
        act(wiki, "build:30", 1, "accept", answer, draws=BIG_BAD)
        assert (wiki.surf(30), wiki.sites[30].special) == (surf, special)


@pytest.mark.rule("TV20")
@pytest.mark.parametrize(("page", "surf"), [("Love Triangle", 7), ("Bar Brawl", 7)])
def test_no_special_for_a_surplus_of_3_or_a_page_that_has_one(page, surf):
    wiki = position("troll", "unknown-troper")
    act(wiki, "build:30", 1, "accept", draws=[slot(page), "no-item"])
    assert wiki.surf(30) == surf


@pytest.mark.rule("TV5", "TV68")
@pytest.mark.parametrize(("options", "target"), [({}, 10), ({"mow_target": 7}, 7)])
def test_reaching_the_target_wins_at_once(options, target):
    wiki = alone("entry-pimp", mow=[target - 2], **options)
    assert ending(act(wiki, "build:30", "no", draws=BIG_BAD)) is None
    assert ending(act(wiki, "build:35", draws=[slot("Love Triangle")])) == ((0,), "wins")


@pytest.mark.rule("TV7")
def test_joint_builders_who_reach_10_together_share_the_win():
    wiki = position("lurker", "unknown-troper", mow=[9, 9])
    assert ending(act(wiki, "build:30", 1, "accept", draws=[slot("Big Bad")])) == ((0, 1), "wins")


@pytest.mark.rule("TV5")
def test_example_shepherd_and_troll_build_the_zone_together():
    wiki = at_the_gates("shepherd", "troll", hands=[["lump"], ["lump"]])
    assert ending(act(wiki, "build:18", 1, "accept", "lump", "pass")) is None
    wiki = at_the_gates("shepherd", "troll", hands=[["lump"], ["lump"]])
    assert ending(act(wiki, "build:18", 1, "accept", "lump", "lump")) == ((0, 1), "zone")
    assert scores(wiki) == [0, 0]


@pytest.mark.rule("TV5")
@pytest.mark.parametrize("gap", INNER_RING[:-1])
def test_the_zone_needs_all_six_neighbours_built(gap):
    wiki = at_the_gates("shepherd", "troll")
    wiki.sites[gap].built = False
    assert "build:18" not in offered(wiki)


@pytest.mark.rule("TV6")
def test_the_zone_takes_any_number_of_partners_from_the_hex():
    wiki = at_the_gates("shepherd", "troll", "lurker", "entry-pimp", "lumper")
    wiki.tropers[4].at = 24
    assert offered(wiki, "build:18") == {"pass", "1", "2", "3"}
    assert ending(act(wiki, "build:18", 2, "pass", 3, "accept", 1, "accept")) == ((0, 1, 3), "zone")


@pytest.mark.rule("TV71")
def test_zone_cost():
    assert ending(act(at_the_gates("entry-pimp", "troll", zone_cost=8), "build:18", "pass")) is None
    assert ending(act(at_the_gates("entry-pimp", "troll", zone_cost=7), "build:18", "pass")) == ((0,), "zone")


@pytest.mark.rule("TV47")
def test_items_lie_outside_the_hand_and_a_duplicate_leaves_the_game():
    wiki = alone("entry-pimp")
    equip(wiki, 0, "power-crystal")
    act(wiki, "build:30", "no", draws=[slot("Big Bad"), "power-crystal"])
    assert (wiki.skill(0, Skill.ATTACK), len(wiki.hands[0]), wiki.gone) == (6, 0, ["power-crystal"])


@pytest.mark.rule("TV49")
@pytest.mark.parametrize(
    ("bonus", "skills"), [("attack:2", [6, 6, 3, 7]), ("edit:2", [6, 4, 3, 9]), ("move:4", [10, 4, 3, 7])]
)
def test_a_power_crystal_is_fixed_when_found(bonus, skills):
    wiki = alone("entry-pimp")
    act(wiki, "build:30", bonus, "no", draws=[slot("Big Bad"), "power-crystal"])
    assert [wiki.skill(0, skill) for skill in Skill] == skills


@pytest.mark.rule("TV61")
def test_the_splitter_draws_for_its_own_successful_build_only():
    wiki = alone("splitter")
    act(wiki, "build:35", draws=[slot("Wall of Text")])
    act(wiki, "build:30", "no", draws=[*BIG_BAD, "mooks"])
    assert wiki.hands[0].cards == ["mooks"]
    wiki = position("lurker", "splitter")
    act(wiki, "build:30", 1, "accept", draws=BIG_BAD)
    assert len(wiki.hands[1]) == 0


@pytest.mark.rule("TV64")
def test_muse_adds_2_edit_on_the_built_page_only():
    wiki = alone("troll", page="Eureka Moment")
    put(wiki, 30, "Deus ex Machina", built=False)
    act(wiki, "build:30", "no", draws=["no-item"])
    assert wiki.surf(30) == 5
    assert question(wiki, "edit:31", "raise").choices[-1] == 6


@pytest.mark.rule("TV73")
def test_outer_pages_can_cost_extra():
    wiki = position("troll", "lurker", outer_extra=3)
    for at, name in ((35, "Big Bad"), (30, "Running Gag"), (25, "Bar Brawl")):  # Each costs 3; rings 3, 2 and 1.
        put(wiki, at, name, built=False)
    assert [wiki.cost(at) for at in (35, 30, 25, 18)] == [6, 6, 5, 16]
