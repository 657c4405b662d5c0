import pytest

from tablewright.games.tropes.bot.routes import routes
from tablewright.games.tropes.rules import turn as rules
from tablewright.testing import play
from tests.games.tropes.helpers import (
    HERE,
    act,
    attach,
    link,
    move,
    offered,
    places,
    position,
    put,
    scores,
    skips,
    stand,
    totals,
    turn,
)


def moves(wiki, *answers):
    return offered(wiki, *answers, phase=rules.move_phase)


def slow_start():
    wiki = position("shepherd", "lumper", page="Wall of Text")
    put(wiki, 30, "Kneel Before Zod")
    return wiki


@pytest.mark.rule("TV12")
def test_example_move_6_leaves_surf_14_on_turn_three_with_4_banked():
    wiki = slow_start()
    move(wiki)
    move(wiki)
    assert (wiki.tropers[0].at, wiki.tropers[0].bank) == (HERE, 12)
    move(wiki, "step:30")
    assert (wiki.tropers[0].at, wiki.tropers[0].bank) == (30, 4)


def test_routes_say_how_many_turns_each_page_is_away():
    wiki = slow_start()
    put(wiki, 29, "Big Bad")
    found = routes(wiki, 0, 6, False)
    assert [(found[at].turns, found[at].bank, found[at].first) for at in (30, 29)] == [
        (2, 4, ("step", 30)),
        (3, 3, ("step", 30)),
    ]
    attach(wiki, 30, "natter")
    assert routes(wiki, 0, 6, False)[29].turns == 4


@pytest.mark.rule("TV12")
def test_steps_go_to_built_neighbours_and_the_bank_is_capped_afterwards():
    wiki = position("spammer", "lumper")
    put(wiki, 30, "Big Bad", built=False)
    put(wiki, 29, "Running Gag")
    assert moves(wiki) == {"stay", "step:36"}
    move(wiki, "step:36", "stay")
    assert wiki.tropers[0].bank == 2  # 8 - 3 is left, but Red Shirt has Surf 2.


@pytest.mark.rule("TV11", "TV29")
def test_example_justifying_edit_and_split_on_kneel_before_zod():
    wiki = position("shepherd", "lumper", page="Kneel Before Zod")
    attach(wiki, HERE, "justifying-edit", seat=1)
    assert (wiki.surf(HERE), wiki.price(0, HERE), wiki.price(1, HERE)) == (7, 9, 7)
    attach(wiki, HERE, "split")
    assert wiki.fare(0, HERE, 36) == 18
    link(wiki, HERE, 36)
    assert wiki.fare(0, HERE, 36) == 1


@pytest.mark.rule("TV11", "TV27")
def test_split_doubles_a_pages_own_surf_before_lump_adds():
    wiki = position("shepherd", "troll")
    attach(wiki, HERE, "lump", twin=36)
    attach(wiki, HERE, "split")
    assert (wiki.surf(HERE), wiki.surf(36)) == (8, 8)


@pytest.mark.rule("TV13")
def test_a_link_costs_1_both_ways_for_anyone():
    wiki = position("entry-pimp", "spammer", page="Wall of Text")
    act(wiki, "edit:31", "pass", "link:36")
    wiki.active = 1
    move(wiki, "step:36", "step:31", "stay")
    assert wiki.tropers[1].bank == 6


@pytest.mark.rule("TV14", "TV28")
def test_natter_ends_the_move_costs_a_turn_and_catches_nobody_else():
    wiki = position("spammer", "splitter")
    attach(wiki, 36, "natter", seat=0)
    turn(wiki, "step:36", "end", draws=["mooks", "mooks"])
    assert skips(wiki, 0) == (True, True)
    turn(wiki, "step:36", "stay", "end")
    assert (skips(wiki, 1), len(wiki.sites[36].cards)) == ((False, False), 1)
    turn(wiki, draws=["lump", "lump"])
    assert (wiki.sites[36].cards, wiki.tropers[0].discards) == ([], ["natter"])


@pytest.mark.rule("TV14")
def test_natter_comes_before_the_troll():
    wiki = position("spammer", "troll")
    stand(wiki, 36)
    attach(wiki, HERE, "natter")
    told = [rule for rule, _ in move(wiki, "step:31", "personal-attack:0", "skip-move").told]
    assert told.index("TV28") < told.index("TV55")


@pytest.mark.rule("TV14", "TV12")
def test_being_sent_home_ends_the_move_and_empties_the_bank():
    wiki = position("spammer", "troll")
    stand(wiki, 36)
    move(wiki, "step:31", "personal-attack:0", "send-home")
    assert (wiki.tropers[0].at, wiki.tropers[0].bank) == (36, 0)


@pytest.mark.rule("TV14", "TV26")
def test_split_throws_a_random_troper_into_natter_but_the_troll_may_not_attack():
    wiki = position("spammer", "splitter", "troll")
    put(wiki, 30, "Big Bad")
    stand(wiki, HERE, HERE, 30)
    attach(wiki, HERE, "split", form=1)
    attach(wiki, 30, "natter")
    wiki.tropers[1].bank = 2
    play(rules.scatter, wiki, draws=[1, 30])
    assert (places(wiki), wiki.tropers[1].bank, skips(wiki, 1)) == ([HERE, 30, 30], 0, (True, True))


@pytest.mark.rule("TV26")
def test_split_pages_resolve_by_q_and_need_a_built_neighbour():
    wiki = position("spammer", "splitter")
    put(wiki, 30, "Big Bad")
    stand(wiki, 30, 0)
    for at in (HERE, 30, 0):
        attach(wiki, at, "split", form=1)
    play(rules.scatter, wiki, draws=[36])  # From (2,-1) it can only go to (2,0), which resolves next.
    assert places(wiki) == [36, 0]


@pytest.mark.rule("TV27")
def test_lumped_pages_share_neighbours_but_stay_separate_hexes():
    wiki = position("spammer", "splitter", hands=[["mooks"]])
    put(wiki, 30, "Running Gag")
    put(wiki, 29, "Big Bad")
    attach(wiki, HERE, "lump", twin=30)
    stand(wiki, HERE, 30)
    assert moves(wiki) == {"stay", "step:29", "step:30", "step:36"}
    assert offered(wiki) >= {"build:24", "build:34", "edit:29"}
    assert "mooks:1" not in offered(wiki)


@pytest.mark.rule("TV52")
def test_unknown_troper_may_jump_to_a_built_page_within_2_instead_of_moving():
    wiki = position("unknown-troper", "splitter")
    put(wiki, 29, "Big Bad")
    put(wiki, 28, "Running Gag")
    assert moves(wiki) == {"stay", "step:36", "jump:36", "jump:29"}
    assert moves(wiki, "step:36") == {"stay", "step:31"}
    move(wiki, "jump:29")
    assert (wiki.tropers[0].at, wiki.tropers[0].bank) == (29, 0)


@pytest.mark.rule("TV55")
def test_the_troll_attacks_a_troper_crossing_his_hex_once_a_round():
    wiki = position("spammer", "troll", mow=[1, 0])
    stand(wiki, 36)
    script = move(wiki, "step:31", "personal-attack:0", "steal", "step:36", "step:31")
    assert (totals(script), scores(wiki)) == (["5 against 3: a hit"], [0, 1])


@pytest.mark.rule("TV56")
def test_a_personal_attack_may_use_a_card_and_is_ready_again_as_his_turn_starts():
    wiki = position("spammer", "splitter", "troll", hands=[[], [], ["ban-hammer"]])
    stand(wiki, 36, 36)
    assert totals(move(wiki, "step:31", "ban-hammer:0", "skip-turn", "stay")) == ["9 against 3: a hit"]
    for seat, used in ((1, ["personal-attack"]), (2, [])):
        wiki.active = seat
        play(rules.begin_turn, wiki)
        assert wiki.tropers[2].used == used


@pytest.mark.rule("TV56")
def test_a_personal_attack_is_a_full_fight_but_never_a_counterattack_or_a_play():
    wiki = position("lumper", "troll", "spammer", hands=[["mooks"], ["hope-spot"], ["ban-hammer"]])
    stand(wiki, 36)
    assert moves(wiki, "step:31", "personal-attack:0", "mooks:1") == {"pass", "hope-spot:0"}
    assert moves(wiki, "step:31", "personal-attack:0", "pass") == {"pass", "ban-hammer:0", "ban-hammer:1"}
    assert not any("personal" in choice for choice in offered(position("troll", "spammer")))
    assert offered(position("spammer", "troll", hands=[["mooks"], ["mooks"]]), "mooks:1") == {"pass", "mooks:0"}


@pytest.mark.rule("TV62")
def test_the_lumper_leaves_lumped_pages_for_1():
    wiki = position("lumper", "troll", page="Wall of Text")
    assert wiki.price(0, HERE) == 14
    attach(wiki, 36, "lump", twin=HERE)
    assert (wiki.price(0, HERE), wiki.price(0, 36), wiki.price(1, HERE)) == (1, 1, 16)
    move(wiki, "step:36", "stay")
    assert (wiki.tropers[0].at, wiki.tropers[0].bank) == (36, 1)


@pytest.mark.rule("TV78")
@pytest.mark.parametrize(("wide", "price"), [(True, 1), (False, 14)])
def test_a_wider_merge_is_the_lumpers_on_any_page_with_a_card(wide, price):
    wiki = position("lumper", "troll", page="Wall of Text", wide_merge=wide)
    assert wiki.price(0, HERE) == 14
    attach(wiki, HERE, "natter")
    assert (wiki.price(0, HERE), wiki.price(1, HERE)) == (price, 14)
