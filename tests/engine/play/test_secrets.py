"""Windows, preferences, what seats know of each other's cards, and resampling."""

import json
from collections import Counter

import pytest

import tablewright as tw
from tablewright.engine import Hand, Luck, Pile
from tablewright.engine.core.redealing import redeal
from tablewright.engine.errors import RulesError
from tablewright.testing import Script
from tests.engine.helpers import asked, dealt, everything, ids, log, play_on


def struck(*rivals):
    match = dealt("strike strike parry", *rivals, draw="steal")
    match.answer("strike")
    return match


def known(match, seat):
    return match.view(seat)["state"]["known"]


def test_a_chain_of_responses_unwinds_in_order(tmp_path):
    match = struck("parry peek peek", "parry steal steal")
    for seat, choice in [(1, "pass"), (2, "parry"), (0, "parry"), (1, "parry")]:
        match.save(tmp_path / "game")
        match = tw.load(tmp_path / "game")
        assert asked(match) == (seat, "PY4")
        match.answer(choice)
    assert log(match, None)[-1] == "The Strike is parried."
    assert match.view(None)["state"]["discards"] == ["strike", "parry", "parry", "parry"]


def test_others_see_that_the_table_waits_but_not_for_whom():
    second, third = struck("parry peek peek", "strike steal steal"), struck("strike peek peek", "parry steal steal")
    assert (asked(second), asked(third)) == ((1, "PY4"), (2, "PY4"))
    assert second.view(0)["waiting"] == {"seat": None}
    assert (second.view(0), second.view(None)) == (third.view(0), third.view(None))


def test_a_window_that_answers_itself_is_recorded_as_automatic():
    entry = struck("strike peek peek")._session.journal.inputs[-1]
    assert (entry.kind, entry.seat, entry.rule, entry.value) == ("auto", 1, "PY4", "pass")


def test_a_seat_can_choose_to_be_asked_always_and_change_its_mind():
    match = dealt("strike strike parry", "strike peek peek")
    match.prefer(1, "always")
    match.answer("strike")
    assert (asked(match), ids(match)) == ((1, "PY4"), ["pass"])
    match.prefer(1, "always", False)
    assert match.chance.dice == 2


@pytest.mark.parametrize(("key", "asks_next_turn"), [("turn:PY4", True), ("never:parry", False)])
def test_a_shortcut_answers_the_open_question_and_lasts_as_long_as_it_says(key, asks_next_turn):
    match = struck("parry peek peek")
    assert [each["id"] for each in match.view(1)["question"]["shortcuts"]] == ["turn:PY4", "never:parry"]
    match.prefer(1, key)
    assert key not in json.dumps(match.view(0))
    match.resolve(1, 1)
    match.resolve("strike")
    match.answer("rest")
    match.resolve("strike")
    match.answer("strike")
    assert (match.question is not None) == asks_next_turn


def test_a_preference_never_changes_an_answer_already_given():
    match = struck("parry parry peek")
    match.answer("parry")
    match.answer("parry")
    match.prefer(1, "never:parry")
    assert match.view(None)["state"]["discards"] == ["strike", "parry", "parry"]


def test_a_shortcut_cannot_be_set_by_a_seat_that_is_not_asked():
    with pytest.raises(tw.IllegalChoice, match="Unknown preference"):
        struck("parry peek peek").prefer(0, "never:parry")


def test_whispers_reach_only_their_audience_and_leave_no_gap():
    match = struck("parry peek peek")
    assert log(match, 1) == ["You draw Parry, Peek and Peek.", "Player 1 plays a Strike."]
    assert log(match, None) == ["Player 1 plays a Strike."]
    assert [line["number"] for line in match.view(1)["log"]] == [1, 2]


def test_a_peek_is_remembered_by_the_peeker_alone_until_cards_leave():
    match = dealt("strike strike steal", "strike steal steal", "strike strike strike")
    match.answer("peek:1")
    match.resolve("parry")
    assert [known(match, seat)[1] for seat in (0, 2, None)] == [["steal", "steal", "strike"], [], []]
    match.answer("steal:2")
    match.resolve("strike")
    assert known(match, 0)[1] == ["steal", "strike"]
    assert known(match, 2)[1] == ["strike"]


def test_a_card_that_leaves_unseen_might_have_been_any_that_was_known():
    hand, thief, table = Hand(owner=0), Hand(owner=1), Script()
    for card in "aab":
        hand.add(card)
    table.give("b", hand, thief)
    assert [hand.known(seat) for seat in (0, 1, 2, None)] == [["a", "a"], ["a", "a"], ["a"], ["a"]]
    assert [thief.known(seat) for seat in (0, 1, 2, None)] == [["b"], ["b"], [], []]


def test_playing_a_card_uses_up_the_known_copy_whichever_it_really_was():
    hand = Hand("a", owner=0)
    hand.add("a")
    Script().reveal(hand, "a")
    assert (hand.cards, hand.known(1)) == (["a"], [])


def test_what_a_seat_is_sure_of_is_always_true():
    luck, table = Luck(1), Script()
    hands = [Hand("abcabc", owner=owner) for owner in (0, 1, 2, -1)]
    for _ in range(2000):
        source, target, move = luck.choice(hands), luck.choice(hands), luck.below(4)
        if move == 0:
            table.show(source, luck.below(3))
        elif source and move == 1:
            table.reveal(source, card := luck.choice(source.cards))
            target.add(card)
        elif source and source is not target:
            table.give(luck.choice(source.cards), source, target)
        for hand in hands:
            assert all(Counter(hand.known(seat)) <= Counter(hand.cards) for seat in (0, 1, 2, None))


def test_a_redeal_is_uniform_and_keeps_sizes_pools_and_known_cards():
    luck, found = Luck(1), Counter()
    for _ in range(1500):
        mine, theirs, deck, other = Hand("x", owner=0), Hand("a", owner=1), Pile("bbc"), Pile("yz", pool="other")
        theirs.add("k")
        redeal([mine, theirs, deck, other], 0, luck)
        assert (mine.cards, other.cards, theirs.cards[1:], len(deck)) == (["x"], ["y", "z"], ["k"], 3)
        found[theirs.cards[0]] += 1
    assert [found[card] / 1500 for card in "abc"] == pytest.approx([0.25, 0.5, 0.25], abs=0.045)


def test_pools_join_once_a_card_has_crossed_unseen():
    held = set()
    for seed in range(20):
        red, blue = Hand("rs", pool="red", owner=0), Hand("b", pool="blue", owner=1)
        Script().give("r", red, blue)
        redeal([red, blue], 2, Luck(seed))
        held.update(red.cards)
    assert {"r", "s"} <= held


def test_a_redeal_finds_the_one_deal_that_choosy_hands_allow():
    for seed in range(20):
        piles = [Hand("b", owner=1, never=("a",)), Hand("c", owner=2, never=("b",)), Hand("a", owner=3, never=("b",))]
        redeal(piles, 0, Luck(seed))
        assert piles[0].cards == ["b"]
    with pytest.raises(RulesError, match="cannot be dealt afresh"):
        redeal([Hand("a", owner=1, never=("a",))], 0, Luck(0))


def test_a_twin_looks_the_same_to_the_asked_seat_and_hides_the_real_cards():
    match = struck("parry peek peek", "steal steal strike")
    before = everything(match)
    twins = [match.resampled(seed) for seed in range(8)]
    assert {json.dumps(twin.view(1)) for twin in twins} == {json.dumps(match.view(1))}
    assert len({str(known(twin, 2)) for twin in twins}) > 1
    assert all(log(twin, 2) == ["Player 1 plays a Strike."] for twin in twins)
    assert everything(match) == before


def test_a_twin_depends_on_its_seed_and_not_on_the_real_secrets_or_luck():
    def future(match, seed):
        twin = match.resampled(seed)
        bot = tw.bot("random", 1)
        while twin.result is None:
            twin.answer(bot.choose(twin)) if twin.question else twin.resolve(max(twin.chance.outcomes))
        return log(twin, None)

    one, other = struck("parry peek peek", "steal steal strike"), struck("parry peek peek", "parry parry peek")
    assert future(one, 1) == future(other, 1) != future(one, 2)


def test_a_twin_has_fresh_luck_even_when_nothing_is_hidden():
    match = tw.new("pig", seed=1)
    assert log(play_on(match.resampled(2)), None) != log(play_on(match.resampled(3)), None)


def test_a_twin_refuses_save_and_undo_and_needs_an_open_question(tmp_path):
    twin = tw.new("pig").resampled(1)
    twin.answer("hold")
    with pytest.raises(tw.IllegalChoice, match="resampled match cannot be undone"):
        twin.undo(0)
    with pytest.raises(tw.BadRecord, match="resampled match cannot be saved"):
        twin.save(tmp_path / "game")
    assert not list(tmp_path.iterdir())
    with pytest.raises(tw.IllegalChoice, match="open question"):
        play_on(twin).resampled(1)
