from itertools import groupby

import pytest

from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.rules import turn
from tablewright.testing import play
from tests.games.tropes.helpers import (
    HERE,
    MACROSS,
    NO_ONE,
    PUNCH,
    act,
    attach,
    ending,
    equip,
    move,
    offered,
    places,
    position,
    question,
    scores,
    skips,
    stand,
    totals,
)


@pytest.mark.rule("TV30")
def test_a_strike_must_exceed_defend_and_its_card():
    wiki = position("troll", "splitter", hands=[["topic-ban", "ban-hammer"], ["beehive-barrier", "made-of-iron"]])
    assert totals(act(wiki, "topic-ban:1", "beehive-barrier")) == ["8 against 8: a miss"]
    script = act(wiki, "ban-hammer:1", "made-of-iron", "skip-move", draws=["lump"])
    assert totals(script) == ["9 against 8: a hit"]
    assert (wiki.tropers[0].discards, wiki.tropers[1].discards) == (["topic-ban", "ban-hammer"], ["made-of-iron"])


@pytest.mark.rule("TV30")
def test_an_attack_needs_a_weapon_and_the_same_hex():
    wiki = position("troll", "splitter", "lumper", hands=[["mooks", "lump", "determinator"]])
    stand(wiki, HERE, HERE, 36)
    assert {choice for choice in offered(wiki) if not choice.startswith(("build", "edit"))} == {"mooks:1", "end"}


@pytest.mark.rule("TV31")
def test_the_order_of_a_strike():
    hands = [[], ["made-of-iron", "lump", "lump"], ["determinator"]]
    wiki = position("troll", "lurker", "shepherd", page="Kneel Before Zod", hands=hands)
    for seat, item in ((0, "bfs"), (0, "power-crystal"), (1, "soul-jar")):
        equip(wiki, seat, item)
    answers = ["bfs:1", "determinator", "pass", "made-of-iron", "skip-move"]
    script = act(wiki, *answers, dice=[51], draws=["lump", "split", "lump"])
    order = [rule for rule, _ in groupby(rule for rule, _ in script.told)]
    assert order == ["TV48", "TV59", "TV57", "TV44", "TV30", "TV32", "TV48", "TV44", "TV50", "TV65"]


@pytest.mark.rule("TV32")
@pytest.mark.parametrize(
    ("reward", "points", "place", "skipped"),
    [
        ("steal", [1, 1], HERE, (False, False)),
        ("send-home", [0, 2], 0, (False, False)),
        ("skip-move", [0, 2], HERE, (True, False)),
        ("skip-play", [0, 2], HERE, (False, True)),
    ],
)
def test_a_hit_gives_one_reward(reward, points, place, skipped):
    wiki = position("troll", "splitter", hands=[["mooks"]], mow=[0, 2])
    act(wiki, "mooks:1", reward)
    assert (scores(wiki), wiki.tropers[1].at, skips(wiki, 1)) == (points, place, skipped)


@pytest.mark.rule("TV32")
@pytest.mark.parametrize(("at", "caught"), [(0, False), (HERE, True)])
def test_sending_home_empties_the_bank_and_is_an_entry_only_from_elsewhere(at, caught):
    wiki = position("troll", "splitter", hands=[["mooks"]])
    stand(wiki, at, at)
    attach(wiki, 0, "natter")
    wiki.tropers[1].bank = 3
    assert offered(wiki, "mooks:1") == {"send-home", "skip-move", "skip-play"}
    act(wiki, "mooks:1", "send-home")
    assert (wiki.tropers[1].bank, skips(wiki, 1)) == (0, (caught, caught))


@pytest.mark.rule("TV33")
def test_counterattacks_chain_until_one_hits():
    hands = [["improvised-weapon", "ban-hammer", "mooks"], ["improvised-weapon", "mooks"]]
    wiki = position("grammar-nazi", "lumper", hands=hands, mow=[0, 1])
    script = act(wiki, "improvised-weapon:1", "improvised-weapon:0", "ban-hammer:1", "steal")
    assert totals(script) == ["4 against 6: a miss", "4 against 5: a miss", "7 against 6: a hit"]
    assert scores(wiki) == [1, 0]


@pytest.mark.rule("TV34", "TV46")
def test_determinator_counters_a_hit_before_anyone_goes_home():
    wiki = position("troll", "splitter", hands=[["ban-hammer"], ["determinator", "ban-hammer"]])
    script = act(wiki, "ban-hammer:1", "determinator", "send-home", "ban-hammer:0", "send-home")
    assert (totals(script), places(wiki)) == (["9 against 6: a hit", "7 against 6: a hit"], [36, 0])


@pytest.mark.rule("TV35")
def test_others_on_the_hex_may_strike_each_original_fighter_once():
    hands = [["mooks"], [], ["mooks", "hope-spot", "topic-ban"], ["topic-ban"]]
    wiki = position("lumper", "splitter", "troll", "spammer", hands=hands)
    stand(wiki, HERE, HERE, HERE, 36)
    assert question(wiki, "mooks:1").seat == 2
    assert offered(wiki, "mooks:1", "mooks:1", "skip-move") == {"pass", "hope-spot:0", "topic-ban:0"}
    script = act(wiki, "mooks:1", "mooks:1", "skip-move", "topic-ban:0", "skip-play")
    assert totals(script) == ["4 against 4: a miss", "6 against 4: a hit", "8 against 6: a hit"]


@pytest.mark.rule("TV35")
def test_a_melee_strike_starts_a_chain_but_no_melee_and_spares_those_who_have_left():
    hands = [["mooks", "ban-hammer"], [], ["mooks"], ["mooks", "mooks"]]
    wiki = position("troll", "splitter", "lumper", "spammer", hands=hands)
    answers = ["mooks:1", "send-home", "mooks:0", "ban-hammer:2", "skip-move"]
    assert offered(wiki, *answers) == {"pass", "mooks:0"}
    assert len(totals(act(wiki, *answers, "mooks:0"))) == 4


@pytest.mark.rule("TV36")
def test_no_one_could_survive_that_costs_an_attack_card_only_on_a_miss():
    wiki = position("unknown-troper", "lumper", "spammer", hands=[[NO_ONE, NO_ONE, "mooks", "hope-spot", "lump"]])
    assert totals(act(wiki, f"{NO_ONE}:2", "skip-move")) == ["6 against 3: a hit"]
    assert offered(wiki, f"{NO_ONE}:1") == {"mooks", "hope-spot"}
    act(wiki, f"{NO_ONE}:1", "mooks")
    assert wiki.hands[0].cards == ["hope-spot", "lump"]


@pytest.mark.rule("TV30", "TV37", "TV52")
def test_example_the_troll_retries_mooks_against_unknown_troper():
    wiki = position("troll", "unknown-troper", hands=[["mooks", "mooks", "ban-hammer", "hope-spot"], ["mooks"]])
    assert "ban-hammer:1" not in offered(wiki)
    assert offered(wiki, "mooks:1") == {"pass", "hope-spot:1"}
    assert totals(act(wiki, "mooks:1", "hope-spot:1", "skip-move")) == ["6 against 6: a miss", "7 against 6: a hit"]


@pytest.mark.rule("TV37")
def test_no_shield_applies_to_a_retry_and_one_counter_follows_two_misses():
    wiki = position("splitter", "lurker", hands=[["mooks", "topic-ban"], ["ban-hammer", "topic-ban"]])
    script = act(wiki, "mooks:1", "topic-ban:1", "topic-ban:0", "skip-move", dice=[51])
    assert totals(script) == ["4 against 7: a miss", "6 against 7: a miss", "6 against 4: a hit"]


@pytest.mark.rule("TV37")
def test_determinator_against_mooks_keeps_its_counter_when_the_retry_hits():
    wiki = position("troll", "lumper", hands=[["mooks", "ban-hammer"], ["determinator", "topic-ban"]])
    assert offered(wiki, "mooks:1", "determinator", "ban-hammer:1", "skip-move") == {"pass", "topic-ban:0"}


@pytest.mark.rule("TV37")
def test_the_bfs_will_do_for_a_retry_but_an_ability_will_not():
    wiki = position("grammar-nazi", "lumper", hands=[["mooks"]])
    equip(wiki, 0, "bfs")
    assert offered(wiki, "mooks:1") == {"pass", "bfs:1"}


@pytest.mark.rule("TV38")
def test_macross_gains_1_for_each_banked_point():
    wiki = position("splitter", "lumper", hands=[[MACROSS]])
    wiki.tropers[0].bank = 3
    assert offered(wiki, f"{MACROSS}:1") == {"0", "1", "2", "3"}
    assert totals(act(wiki, f"{MACROSS}:1", 2, "skip-move")) == ["7 against 6: a hit"]
    assert wiki.tropers[0].bank == 1


def test_a_large_bank_is_offered_ten_at_a_time():
    wiki = position("splitter", "lumper", hands=[[MACROSS]])
    wiki.tropers[0].bank = 21
    assert len(offered(wiki, f"{MACROSS}:1", "more")) == 11
    assert totals(act(wiki, f"{MACROSS}:1", "more", "more", "skip-move")) == ["26 against 6: a hit"]


@pytest.mark.rule("TV39", "TV46")
def test_example_hope_spot_rises_over_determinator_and_the_troll_may_still_counter():
    wiki = position("shepherd", "troll", hands=[["hope-spot"], ["determinator", "made-of-iron", "mooks"]])
    script = act(wiki, "hope-spot:1", "determinator", "skip-move", "mooks:0", "skip-play")
    assert totals(script) == ["12 against 8: a hit", "6 against 4: a hit"]


@pytest.mark.rule("TV39")
@pytest.mark.parametrize(
    ("target", "line"), [("grammar-nazi", "10 against 5: a hit"), ("shepherd", "5 against 4: a hit")]
)
def test_hope_spot_adds_edit_to_a_tie_but_not_to_a_hit(target, line):
    wiki = position("splitter", target, hands=[["hope-spot"]])
    assert totals(act(wiki, "hope-spot:1", "skip-move")) == [line]


@pytest.mark.rule("TV40")
def test_improvised_weapon_is_half_the_pages_surf_with_its_cards():
    wiki = position("splitter", "spammer", page="Kneel Before Zod", hands=[["improvised-weapon"] * 2])
    assert totals(act(wiki, "improvised-weapon:1", "skip-move")) == ["6 against 3: a hit"]
    attach(wiki, HERE, "split")
    attach(wiki, HERE, "justifying-edit")
    assert totals(act(wiki, "improvised-weapon:1", "skip-move")) == ["10 against 3: a hit"]


@pytest.mark.rule("TV41")
def test_ban_hammer_can_cost_a_whole_turn():
    wiki = position("splitter", "lumper", hands=[["ban-hammer"]])
    assert totals(act(wiki, "ban-hammer:1", "skip-turn")) == ["7 against 6: a hit"]
    assert skips(wiki, 1) == (True, True)


@pytest.mark.rule("TV42")
def test_topic_ban_reaches_next_door_with_no_counter_or_melee():
    hands = [["topic-ban"], ["topic-ban", "determinator"], ["topic-ban"]]
    wiki = position("splitter", "lumper", "troll", "unknown-troper", "spammer", hands=hands)
    stand(wiki, HERE, 36, HERE, 36, 3)
    assert {choice for choice in offered(wiki) if "ban" in choice} == {"topic-ban:1", "topic-ban:2"}
    assert totals(act(wiki, "topic-ban:1", "determinator")) == ["6 against 8: a miss"]


@pytest.mark.rule("TV43", "TV59")
def test_example_no_one_could_survive_that_against_the_lurker():
    def start():
        return position("troll", "lurker", hands=[[NO_ONE, "mooks"], ["beehive-barrier", "hope-spot"]])

    wiki = start()
    assert totals(act(wiki, f"{NO_ONE}:1", dice=[50])) == []
    assert (wiki.hands[0].cards, wiki.tropers[0].discards) == (["mooks"], [NO_ONE])
    wiki = start()
    script = act(wiki, f"{NO_ONE}:1", "beehive-barrier", "pass", dice=[51])
    assert (totals(script), script.asked[-1].rule) == (["10 against 11: a miss"], "TV33")
    assert (wiki.hands[0].cards, wiki.skill(1, Skill.DEFEND), wiki.tropers[1].discards) == ([], 9, [])


@pytest.mark.rule("TV43")
def test_beehive_barrier_is_spent_on_a_hit():
    wiki = position("troll", "spammer", hands=[["ban-hammer"], ["beehive-barrier"]])
    act(wiki, "ban-hammer:1", "beehive-barrier", "skip-move")
    assert (wiki.skill(1, Skill.DEFEND), wiki.tropers[1].discards) == (3, ["beehive-barrier"])


@pytest.mark.rule("TV44")
def test_made_of_iron_draws_only_when_hit():
    wiki = position("troll", "splitter", hands=[["mooks", "ban-hammer"], ["made-of-iron"] * 2])
    assert totals(act(wiki, "mooks:1", "made-of-iron", "pass")) == ["6 against 6: a miss"]
    act(wiki, "ban-hammer:1", "made-of-iron", "skip-move", draws=["lump"])
    assert wiki.hands[1].cards == ["lump"]


@pytest.mark.rule("TV45")
@pytest.mark.parametrize(
    ("answers", "points"),
    [(["mooks:1", PUNCH, 1, "pass"], [2, 1]), (["mooks:1", PUNCH, 0, "pass"], [3, 0])],
)
def test_punch_punch_punch_may_steal_1_on_a_miss(answers, points):
    wiki = position("troll", "spammer", hands=[["mooks", "hope-spot"], [PUNCH]], mow=[3, 0])
    assert offered(wiki, "hope-spot:1", PUNCH) == {"send-home", "skip-move", "skip-play"}
    assert (totals(act(wiki, *answers)), scores(wiki)) == (["6 against 6: a miss"], points)


@pytest.mark.rule("TV54")
def test_strunk_and_white_strikes_once_a_game_with_his_edit():
    wiki = position("grammar-nazi", "lumper")
    assert totals(act(wiki, "strunk-white-surprise:1", "skip-move")) == ["8 against 6: a hit"]
    for seat in (1, 0):
        wiki.active = seat
        play(turn.begin_turn, wiki)
    assert "strunk-white-surprise:1" not in offered(wiki)


@pytest.mark.rule("TV59")
def test_the_shield_works_in_a_melee_but_not_against_a_counterattack():
    wiki = position("lurker", "troll", "spammer", hands=[["mooks"], ["ban-hammer"], ["ban-hammer"]])
    script = act(wiki, "mooks:1", "ban-hammer:0", "skip-move", "ban-hammer:0", dice=[1])
    assert totals(script) == ["4 against 6: a miss", "9 against 7: a hit"]


@pytest.mark.rule("TV59")
def test_a_melee_may_follow_an_evaded_strike_but_no_retry_or_counter():
    wiki = position("troll", "lurker", "spammer", hands=[["mooks", "hope-spot"], ["mooks"], ["mooks"]])
    assert question(wiki, "mooks:1", dice=[50]).rule == "TV35"


@pytest.mark.rule("TV64")
@pytest.mark.parametrize(("page", "line"), [("Bar Brawl", "11 against 3: a hit"), ("Plot Armor", "9 against 5: a hit")])
def test_arena_and_shelter(page, line):
    wiki = position("troll", "spammer", page=page, hands=[["ban-hammer"]])
    assert totals(act(wiki, "ban-hammer:1", "skip-move")) == [line]


@pytest.mark.rule("TV64")
@pytest.mark.parametrize("where", [(HERE, HERE), (HERE, 36), (36, HERE)])
def test_no_strikes_from_or_into_a_truce(where):
    wiki = position("spammer", "troll", page="Truce Zone", hands=[["topic-ban"]])
    stand(wiki, *where)
    assert "topic-ban:1" not in offered(wiki)
    stand(wiki, 36, HERE)
    assert [ask.rule for ask in move(wiki, "step:31", "stay").asked] == ["TV12", "TV12"]


@pytest.mark.rule("TV65")
def test_a_troper_hit_on_a_kneel_page_hands_over_a_random_card():
    wiki = position("troll", "spammer", page="Kneel Before Zod", hands=[["topic-ban"], ["lump", "split"]])
    stand(wiki, 36)
    act(wiki, "topic-ban:1", "skip-move", draws=["split"])
    assert (wiki.hands[0].cards, wiki.hands[1].cards, wiki.hands[0].known(None)) == (["split"], ["lump"], [])


@pytest.mark.rule("TV5")
def test_a_stolen_point_wins_at_once():
    wiki = position("troll", "spammer", hands=[["ban-hammer"], ["determinator", "mooks"]], mow=[9, 1])
    assert ending(act(wiki, "ban-hammer:1", "determinator", "steal")) == ((0,), "wins")
