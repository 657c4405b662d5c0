"""What each seat knows of a hand survives swaps and passes, and a redeal keeps to it."""

import random
from collections import Counter

import pytest

import tablewright as tw
from tablewright.engine import Hand, Luck, Pile
from tablewright.engine.core.data import copy
from tablewright.engine.core.redealing import redeal
from tablewright.engine.errors import BadRecord, RulesError
from tablewright.engine.records.codec import codec_for
from tablewright.testing import Script


def hands(*cards):
    return [Hand(held, owner=seat) for seat, held in enumerate(cards)]


def redealt(piles, seat, times=200):
    for seed in range(times):
        twin = copy(piles)
        redeal(twin, seat, Luck(seed))
        yield ["".join(pile.cards) for pile in twin]


def test_whoever_passes_a_hand_on_knows_where_it_is():
    table, held = Script(), hands("ab", "cd", "ef")
    table.pass_hands(held)
    assert [(hand.owner, "".join(hand.cards)) for hand in held] == [(0, "ef"), (1, "ab"), (2, "cd")]
    assert ["".join(hand.known(0)) for hand in held] == ["ef", "ab", ""]
    table.reveal(held[1], "a")
    table.pass_hands(held)
    assert ["".join(hand.known(0)) for hand in held] == ["cd", "ef", "b"]
    assert {tuple(twin) for twin in redealt([*held, Pile("ghi")], 0, 20)} == {("cd", "ef", "b", "ghi")}
    assert [hand.known(None) for hand in held] == [[], [], []]


def test_a_peek_follows_the_cards_through_a_swap():
    table, held = Script(), hands("a", "b", "c")
    table.show(held[1], 0)
    table.swap(held[1], held[2])
    assert [hand.known(0) for hand in held] == [["a"], [], ["b"]]
    assert [hand.known(1) for hand in held] == [[], ["c"], ["b"]]


def test_a_twin_does_not_keep_what_others_know_of_a_hand_that_came_by_way_of_them():
    """Seat 0 is sure of an a only if it passed on two, and that would tell seat 2 which card seat 1 has put by."""
    twins = []
    for first, put_by in (("aab", "a"), ("abc", "c")):
        table, held, kitty = Script(), hands(first, "xyz", "xyz"), Hand()
        table.pass_hands(held)
        table.give(put_by, held[1], kitty)
        table.pass_hands(held)
        redeal([*held, kitty], 2, Luck(0))
        twins.append((held[2].cards, held[2].known(0)))
    assert twins == [(["a", "b"], [])] * 2


def test_a_face_down_hand_can_be_swapped_with():
    table, mine, kitty = Script(), Hand("a", owner=0), Hand("b")
    table.swap(mine, kitty)
    assert (mine.cards, kitty.known(0), kitty.known(1)) == (["b"], ["a"], [])


def test_what_a_hand_never_holds_goes_with_its_cards():
    table, held = Script(), [Hand("a", owner=0, never=("t",)), Hand("b", owner=1)]
    table.swap(*held)
    assert {twin[1] for twin in redealt([*held, Pile("ttc")], None, 40)} == {"a", "b", "c"}


def test_hands_of_two_pools_mix_when_they_are_swapped():
    table, held = Script(), [Hand("a", "red", owner=0), Hand("x", "blue", owner=1)]
    table.swap(*held)
    assert "x" in {twin[0] for twin in redealt([*held, Pile("b", "red"), Pile("y", "blue")], None, 40)}


def test_a_guess_that_missed_is_never_dealt_to_that_hand():
    table, held = Script(), hands("a", "b")
    assert table.announce(held[1], ["c"], "R1") == 0
    assert {twin[1] for twin in redealt([*held, Pile("ccccd")], 0, 300)} == {"b", "d"}
    assert [held[1].may_hold(card) for card in "bc"] == [True, False]
    table.swap(*held)
    assert {twin[0] for twin in redealt([*held, Pile("ccccd")], None)} == {"a", "b", "d"}


def test_one_kind_that_is_announced_is_known_to_everyone():
    hand = Hand(["ace", "ace", "two"], owner=0)
    assert Script().announce(hand, "ace", "R1") == 2
    assert hand.known(None) == hand.known(1) == ["ace", "ace"]


def test_a_clue_loosens_as_cards_come_and_go_unseen():
    table, hand, deck = Script(draws=["d"]), Hand("b", owner=1), Pile("ccd")
    table.announce(hand, ["c"], "R1")
    table.deal(deck, hand, "R1")
    assert {twin[0] for twin in redealt([hand, deck], 0)} == {"bc", "bd", "cd"}
    table.reveal(hand, "b")
    assert (hand.clues, hand.may_hold("c")) == (None, True)


def test_playing_the_card_just_drawn_leaves_the_clue_standing():
    table, hand, deck = Script(draws=["c"]), Hand("b", owner=1), Pile("ccd")
    table.announce(hand, ["c"], "R1")
    table.deal(deck, hand, "R1")
    table.reveal(hand, "c")
    assert not hand.may_hold("c")


def test_every_deal_that_fits_is_as_likely_as_any_other():
    """Of a, b, c and d, one hand has a or b and the other b or c: three deals, where dealing in turn favours one."""
    table, held = Script(), hands("a", "c")
    table.announce(held[0], ["a", "b"], "R1")
    table.announce(held[1], ["b", "c"], "R1")
    counts = Counter((twin[0], twin[1]) for twin in redealt([*held, Pile("bd")], None, 900))
    assert counts.keys() == {("a", "b"), ("a", "c"), ("b", "c")}
    assert all(abs(count - 300) < 45 for count in counts.values()), counts


def test_many_tight_clues_are_all_met():
    cards = [f"{colour}{rank}" for colour in "bgrwy" for rank in (1, 1, 1, 2, 2, 3, 3, 4, 4, 5)]
    table, slots = Script(), [Hand([card]) for card in cards[::3]]
    for slot in slots:
        colour, rank = slot.cards[0]
        table.announce(slot, [card for card in cards if card[0] == colour], "R1")
        table.announce(slot, [card for card in cards if card[1] == rank], "R1")
    deck = Pile((Counter(cards) - Counter(cards[::3])).elements())
    assert {tuple(twin[:-1]) for twin in redealt([*slots, deck], 0, 3)} == {tuple(cards[::3])}


@pytest.mark.parametrize("seed", range(30))
def test_whatever_happens_the_truth_fits_what_is_known_and_a_redeal_reads_no_secret(seed):
    rng, deck, held = random.Random(seed), Pile("aaabbbcccdddeee"), hands("", "", "")
    for _ in range(25):
        one, other = rng.sample(held, 2)
        table, source = Script(), rng.choice([deck, deck, other])
        match rng.randrange(6):
            case 0 | 1 if source.cards:
                table.give(rng.choice(source.cards), source, one)
            case 2 if one.cards:
                table.reveal(one, card := rng.choice(one.cards))
                other.add(card)
            case 3:
                table.announce(one, rng.sample("abcde", rng.randint(1, 3)), "R1")
            case 4:
                table.pass_hands(rng.sample(held, rng.randint(2, 3)))
            case 5:
                table.show(one, other.owner)
        codec_for("tablewright_parry").decode(
            codec_for("tablewright_parry").encode(held)
        )  # It refuses false knowledge.
    first, second = copy([*held, deck]), copy([*held, deck])
    redeal(second, 0, Luck(1))
    codec_for("tablewright_parry").decode(codec_for("tablewright_parry").encode(second))
    for twin in (first, second):
        redeal(twin, 0, Luck(2))
    assert [pile.cards for pile in first] == [pile.cards for pile in second]


def test_a_stored_hand_that_belies_its_clue_is_refused():
    codec = codec_for("tablewright_parry")
    with pytest.raises(BadRecord, match="not as it was announced"):
        codec.decode(codec.encode(Hand("a", clues=[(("a",), 0, 0)])))


def test_a_resampled_match_keeps_to_a_public_guess():
    match = tw.new("stowaway", 3, pause="all")
    for card in ("lookout", "cook", "parrot", "lookout"):
        match.resolve(card)
    for choice in ("lookout", "2", "storm"):
        match.answer(choice)
    match.resolve("cook")
    held = Counter(match.resampled(seed)._session.state.hands[2].cards[0] for seed in range(300))
    assert held.keys() == {"lookout", "parrot", "cook", "bosun", "stowaway"}


@pytest.mark.parametrize(("others", "message"), [([Pile("b")], "Only hands"), (None, "twice over")])
def test_only_different_hands_can_be_passed(others, message):
    hand = Hand("a", owner=0)
    with pytest.raises(RulesError, match=message):
        Script().pass_hands([hand, *(others or [hand])])


def test_a_card_that_is_not_there_is_blamed_on_the_authors_line():
    with pytest.raises(
        RulesError, match=r"take 'b' from .* \(test_knowledge\.py, line \d+: Script\(\)\.reveal.*variable"
    ):
        Script().reveal(Hand("a"), "b")
