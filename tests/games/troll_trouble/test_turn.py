"""Set-up, drawing, monsters, Germs, discards and the options."""

from collections import Counter

import pytest

import tablewright as tw
from tablewright.games.troll_trouble import GAME
from tablewright.games.troll_trouble.components.cards import Card
from tablewright.games.troll_trouble.rules import turn
from tablewright.testing import play
from tests.games.troll_trouble.helpers import offered, places, position, set_supply, supplies, take, three


def fresh(seats, **options):
    return GAME.start(seats, GAME.configure(seats, options))


def empty_the_deck(game, discards):
    game.mine.discards = take(game, discards)
    game.deck.cards.clear()


@pytest.mark.rule("TT5")
def test_the_deck():
    game = fresh(2)
    assert Counter(game.deck.cards) == {
        "thump": 8,
        **dict.fromkeys(["dwaddle", "drool"], 5),
        "mine-cart": 4,
        **dict.fromkeys(["brain", "poke", "tickle", "flash", "sneak", "squeak", "squirm", "trip"], 3),
        **dict.fromkeys(["ladder", "shaman", "cheese"], 3),
        **dict.fromkeys(["fumble", "dementor", "boggart", "pixie", "rope", "germ", "quiver", "flash-powder"], 2),
    }
    assert (len(game.deck), game.mine.hen, game.mine.stolen) == (71, "G", False)


@pytest.mark.rule("TT6", "TT7")
def test_set_up():
    game = fresh(2)
    skills = [1, 1, 1, 2, 4, 4, 6, 6] + [3] * 7 + [5]
    monsters = [die for space in range(1, 7) for die in (1, 4, space)] + [6, 1, 1, 2, 1, 6]
    play(turn.setup, game, dice=skills + monsters, draws=["thump"] * 4 + ["drool"] * 4)
    assert [hand.cards for hand in game.hands] == [["thump"] * 4, ["drool"] * 4]
    assert (places(game), len(game.deck)) == (["E", "E"], 63)
    assert supplies(game, 0) == supplies(game, 1) == {"arrows": 3, "powder": 3, "cheese": 3}
    assert game.mine.elves[0].skills == {"poke": 9, "tickle": 7, "flash": 6, "sneak": 8, "squeak": 6, "squirm": 8}
    assert game.mine.elves[1].skills == {"poke": 6, "tickle": 6, "flash": 13, "sneak": 6, "squeak": 7, "squirm": 6}
    assert game.mine.monsters == {"dementor": ["A1", "A2", "A3"], "boggart": ["A4", "A5", "A6"], "pixie": ["D7", "U12"]}


@pytest.mark.rule("TT8", "TT57")
@pytest.mark.parametrize(
    ("seats", "card"), [(2, "dementor"), (2, "boggart"), (2, "pixie"), (1, "thump"), (1, "brain"), (1, "germ")]
)
def test_cards_that_act_when_drawn_are_not_dealt_but_stay_in_the_deck(seats, card):
    with pytest.raises(AssertionError, match=f"the script has '{card}'"):
        play(turn.deal, fresh(seats), draws=[card])
    game = fresh(seats)
    play(turn.deal, game, draws=["drool", "dwaddle"] * 2 * seats)
    assert game.deck.cards.count(card) == fresh(seats).deck.cards.count(card)


@pytest.mark.rule("TT8")
def test_the_first_seat_starts_and_play_runs_clockwise():
    assert tw.new(GAME, 3, seed=1, pause="dice").view(None)["state"]["mine"]["active"] == 0
    game, order = position("E", "E", "E"), []
    for _ in range(4):
        play(turn.next_turn, game)
        order.append((game.mine.active, game.mine.round()))
    assert order == [(1, 1), (2, 1), (0, 2), (1, 2)]


@pytest.mark.rule("TT9")
def test_a_seat_sees_its_own_cards_and_the_size_of_other_hands():
    game = position("A1", "A2", hands=["thump", "brain rope"])
    other = position("A1", "A2", hands=["thump", "trip trip"])
    assert (GAME.view(game, 0).hand, GAME.view(game, 0).hand_sizes) == (["thump"], [1, 2])
    assert GAME.view(game, 0) == GAME.view(other, 0)
    assert GAME.view(game, None) == GAME.view(other, None)
    assert GAME.view(game, 1) != GAME.view(other, 1)


@pytest.mark.rule("TT10")
def test_an_empty_deck_is_made_anew_from_the_discards():
    game = position("A1", "A2")
    empty_the_deck(game, "rope thump")
    play(turn.draw_step, game, draws=["rope"])
    assert (game.hands[0].cards, game.deck.cards, game.mine.discards) == (["rope"], ["thump"], [])


@pytest.mark.rule("TT10")
def test_with_no_discards_either_nothing_is_drawn():
    game = position("A1", "A2")
    empty_the_deck(game, "")
    play(turn.draw_step, game)
    assert game.hands[0].cards == []


@pytest.mark.rule("TT11", "TT62", "TT66")
@pytest.mark.parametrize(
    ("seats", "settings", "discards", "retired"),
    [
        (2, {"carrier": 1}, "rope fumble thump thump", ["thump"]),
        (2, {"loose": "A5"}, "rope fumble fumble", ["fumble"]),
        (2, {"carrier": 1}, "rope", []),
        (2, {}, "rope thump", []),
        (1, {"carrier": 0}, "rope thump", []),
        (2, {"carrier": 1, "tiring_trolls": False}, "rope thump", []),
        (2, {"carrier": 1, "exhausted_trolls": True}, "rope fumble thump trip thump", ["thump", "thump", "fumble"]),
        (2, {"exhausted_trolls": True}, "rope thump", []),
        (2, {"carrier": 1, "exhausted_trolls": True, "tiring_trolls": False}, "rope thump", []),
    ],
)
def test_trolls_tire_at_each_reshuffle_once_the_hen_is_stolen(seats, settings, discards, retired):
    game = position(*["A1"] * seats, **settings)
    empty_the_deck(game, discards)
    play(turn.draw_step, game, draws=["rope"])
    assert game.mine.retired == retired
    assert len(game.deck) == len(discards.split()) - len(retired) - 1


@pytest.mark.rule("TT14")
def test_supply_cards_are_played_in_step_3_when_they_would_help():
    game = position("A1", "E", hands=["quiver flash-powder cheese"])
    set_supply(game, "arrows", 0)
    set_supply(game, "powder", 2)
    script = play(turn.turn, game, draws=["rope"], dice=[1], answers=["quiver", "flash-powder"])
    assert offered(script, "TT14") == {"pass", "quiver", "flash-powder"}
    assert supplies(game) == {"arrows": 3, "powder": 3, "cheese": 3}
    assert game.mine.discards == ["quiver", "flash-powder"]


@pytest.mark.rule("TT15")
def test_the_steps_of_a_turn_come_in_order():
    game = position("D11", "A5", "G", hands=["germ thump rope rope ladder ladder trip"])
    answers = ["germ:1", "thump:1", "C1", "rope", "rope"]
    script = play(turn.turn, game, draws=["trip"], dice=[2, *three(6)], answers=answers)
    marks = ["TT15", "TT20", "TT23", "TT30", "TT48", "TT51", "TT18"]
    assert list(dict.fromkeys(rule for rule, _ in script.told if rule in marks)) == marks


@pytest.mark.rule("TT16", "TT17")
@pytest.mark.parametrize("kind", ["dementor", "boggart", "pixie"])
def test_a_monster_card_moves_a_monster_and_leaves_only_the_discard(kind):
    game = position("L11", "A5", hands=["thump rope rope trip trip"], germs=[1], monsters={kind: ["A1", "D4"]})
    play(turn.turn, game, draws=[kind], dice=[4, 2, 5], answers=["D4", "rope"])
    assert game.mine.monsters[Card(kind)][:2] == ["A1", "L11"]
    assert (places(game), game.mine.elves[0].magic) == (["L11", "A5"], [])
    assert (game.mine.discards, game.mine.active) == ([kind, "rope"], 1)


@pytest.mark.rule("TT16")
def test_a_pixie_card_can_bring_a_pixie_back():
    game = position("A1", "E", monsters={"pixie": ["U2"]})
    play(turn.turn, game, draws=["pixie"], dice=[1, 6, 3], answers=["away"])
    assert game.mine.monsters[Card.PIXIE] == ["U2", "A3"]


@pytest.mark.rule("TT18", "TT19")
@pytest.mark.parametrize(("germs", "carrier", "kept"), [(0, None, 5), (1, None, 4), (0, 0, 4), (2, 0, 2)])
def test_the_hen_and_germs_count_toward_five_cards_and_cannot_be_discarded(germs, carrier, kept):
    game = position("A1", "E", hands=["thump " * 5 + "rope"], germs=[germs], carrier=carrier)
    script = play(turn.discard_step, game, answers=["thump"] * (6 - kept))
    assert offered(script, "TT18") == {"thump", "rope"}
    assert (len(game.hands[0]), game.mine.elves[0].germs) == (kept, germs)


@pytest.mark.rule("TT20", "TT5")
def test_germs_go_on_any_other_elf_and_are_not_discarded():
    game = position("A1", "E", "D9", hands=["germ germ"])
    script = play(turn.germ_step, game, answers=["germ:1", "germ:2"])
    assert offered(script, "TT20") == {"pass", "germ:1", "germ:2"}
    assert ([elf.germs for elf in game.mine.elves], game.mine.discards) == ([0, 1, 1], [])


@pytest.mark.rule("TT20")
def test_a_germ_in_hand_does_nothing():
    game = position("A1", "E", hands=["germ shaman"])
    play(turn.turn, game, draws=["rope"], dice=[3], answers=["pass"])
    assert places(game)[0] == "A4"


@pytest.mark.rule("TT20")
@pytest.mark.parametrize(("total", "shamans", "left"), [(6, 0, 1), (7, 0, 2), (6, 1, 0), (7, 2, 0)])
def test_one_roll_for_a_cure_and_then_shamans(total, shamans, left):
    game = position("A1", "E", hands=["shaman " * shamans], germs=[2])
    play(turn.germ_step, game, dice=three(total), answers=["shaman"] * shamans)
    assert (game.mine.elves[0].germs, game.mine.discards.count("germ")) == (left, 2 - left)


@pytest.mark.rule("TT54", "TT62")
@pytest.mark.parametrize(("seats", "carrier", "winners"), [(3, 1, (1,)), (3, None, ()), (1, None, ()), (1, 0, (0,))])
@pytest.mark.parametrize(("options", "rounds"), [({}, 500), ({"round_limit": 7}, 7)])
def test_the_last_round_goes_to_the_carrier(seats, carrier, winners, options, rounds):
    game = position(*["A1"] * seats, carrier=carrier, **options)
    game.mine.turn = rounds * seats - 1
    assert play(turn.next_turn, game).result is None
    result = play(turn.next_turn, game).result
    assert (result.winners, result.reason) == (winners, "limit")


@pytest.mark.rule("TT58")
def test_skill_base():
    assert set(fresh(2, skill_base=9).mine.elves[1].skills.values()) == {9}


@pytest.mark.rule("TT62", "TT63")
def test_brisk_changes_the_defaults_and_not_what_was_asked_for():
    same = {"tiring_trolls": True, "round_limit": 500, "getaway": False, "head_start": False, "exhausted_trolls": False}
    printed = {"skill_base": 6, "gate_target": 6, "stride": 0, "exact_entry": True, "larder": False, "solo_lives": 7}
    brisk = {"skill_base": 9, "gate_target": 10, "stride": 2, "exact_entry": False, "larder": True, "solo_lives": 3}
    assert GAME.configure(3).values == {"brisk": False, **printed, **same}
    assert GAME.configure(3, {"brisk": True}).values == {"brisk": True, **brisk, **same}
    assert fresh(1, brisk=True, solo_lives=5).mine.lives == 5


@pytest.mark.rule("TT63", "TT68")
@pytest.mark.parametrize("seats", GAME.seats)
def test_the_form_offers_quick_first(seats):
    quick, brisk, printed = GAME.presets(seats)
    assert (quick.title, brisk.title, printed.title) == ("Quick", "Brisk", "As printed")
    assert (brisk.options, printed.options) == ({"brisk": True}, {"brisk": False})
    assert 0 < quick.minutes < printed.minutes
    assert 0 < brisk.minutes < printed.minutes


SEVERAL = {"exhausted_trolls": True, "getaway": True, "stride": 4, "skill_base": 10, "gate_target": 11}


@pytest.mark.rule("TT68")
@pytest.mark.parametrize(
    ("counts", "changes"),
    [
        ([1], {"solo_lives": 2, "skill_base": 7, "gate_target": 8, "stride": 1}),
        ([2], {"exhausted_trolls": True, "stride": 1}),
        ([3], {"exhausted_trolls": True, "stride": 3}),
        ([4, 5, 6], SEVERAL),
        ([7, 8], {**SEVERAL, "head_start": True, "gate_target": 12}),
    ],
)
def test_quick_is_brisk_with_changes_for_the_table(counts, changes):
    assert all(GAME.presets(seats)[0].options == {"brisk": True, **changes} for seats in counts)


@pytest.mark.rule("TT67")
def test_a_head_start_is_in_the_two_chambers_of_level_2_by_turns():
    assert places(fresh(5, head_start=True)) == ["C2U", "C2L", "C2U", "C2L", "C2U"]


@pytest.mark.rule("TT18")
def test_a_discard_is_a_window_so_that_a_hand_of_one_kind_is_not_given_away():
    script = play(turn.discard_step, position("A1", "E", hands=["thump " * 6]))
    assert [(ask.seat, ask.ids()) for ask in script.windows] == [(0, ["thump"])]
