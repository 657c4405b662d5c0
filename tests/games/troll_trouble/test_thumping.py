"""Thumps and challenges, with company and alone."""

import pytest

from tablewright.games.troll_trouble.rules import turn
from tablewright.games.troll_trouble.rules.thumping import thump_step
from tablewright.testing import play
from tests.games.troll_trouble.helpers import (
    match_at,
    offered,
    places,
    position,
    set_skill,
    set_supply,
    supplies,
    take,
    three,
    windows,
)


def challenged(hand, troll="", **settings):
    """Seat 0 is about to Thump seat 1 on D5, whose one adjoining chamber is C3."""
    return position("A1", "D5", hands=[f"thump {troll}", hand], **settings)


def escaped(game):
    return places(game)[1] != "C3"


@pytest.mark.rule("TT12", "TT25")
@pytest.mark.parametrize("skill", ["poke", "tickle", "flash", "sneak", "squeak", "squirm"])
@pytest.mark.parametrize(("total", "safe"), [(9, True), (10, False)])
def test_any_skill_escapes_on_its_level_or_less(skill, total, safe):
    game = challenged(skill)
    set_skill(game, skill, 9, seat=1)
    play(thump_step, game, dice=three(total), answers=["thump:1", skill])
    assert escaped(game) == safe
    assert game.mine.discards == ["thump", skill]


@pytest.mark.rule("TT13")
@pytest.mark.parametrize(("skill", "supply"), [("poke", "arrows"), ("flash", "powder"), ("squeak", "cheese")])
@pytest.mark.parametrize("total", [3, 18])
def test_a_supply_is_spent_whatever_the_result_and_is_needed(skill, supply, total):
    game = challenged(skill)
    play(thump_step, game, dice=three(total), answers=["thump:1", skill])
    assert supplies(game, 1) == {"arrows": 3, "powder": 3, "cheese": 3} | {supply: 2}
    game = challenged(f"{skill} tickle")
    set_supply(game, supply, 0, seat=1)
    assert offered(play(thump_step, game, answers=["thump:1", "pass"]), "TT25") == {"pass", "tickle"}


@pytest.mark.rule("TT14")
@pytest.mark.parametrize(("arrows", "answers", "left"), [(0, [], 2), (1, ["quiver"], 2), (1, ["pass"], 0)])
def test_a_supply_card_is_played_just_before_spending(arrows, answers, left):
    game = challenged("poke quiver")
    set_supply(game, "arrows", arrows, seat=1)
    play(thump_step, game, dice=three(3), answers=["thump:1", "poke", *answers])
    assert supplies(game, 1)["arrows"] == left
    assert game.hands[1].cards == ([] if left else ["quiver"])


@pytest.mark.rule("TT23")
def test_one_thump_a_turn_on_any_other_elf_outside_the_entrance():
    game = position("E", "E", "G", "A1", hands=["thump thump"], carrier=1)
    script = play(thump_step, game, answers=["thump:2"])
    assert offered(script, "TT23") == {"pass", "thump:2", "thump:3"}
    assert (places(game), game.hands[0].cards) == (["E", "E", "C3", "A1"], ["thump"])


@pytest.mark.rule("TT24")
def test_who_is_asked_for_dwaddles_and_brains():
    hands = ["dwaddle rope", "thump rope", "brain ladder", "ladder", "ladder"]
    game = position("A1", "A2", "A3", "D5", "A5", hands=hands, active=1)
    script = play(thump_step, game, answers=["thump:3", "dwaddle", "brain"])
    dwaddlers, thinkers = [3, 2, 4, 0], [1, 2]
    assert windows(script, "TT24") == dwaddlers + thinkers + dwaddlers
    assert places(game)[3] == "C3"


@pytest.mark.rule("TT23", "TT24")
def test_an_unanswered_dwaddle_ends_the_thump_before_any_challenge():
    game = position("A1", "D5", "A3", hands=["thump brain rope", "dwaddle dwaddle brain tickle", "rope"])
    script = play(thump_step, game, answers=["thump:1", "dwaddle", "brain", "dwaddle"])
    assert windows(script, "TT24") == [1, 0, 1, 0, 2]
    assert (places(game)[1], game.hands[1].cards) == ("D5", ["brain", "tickle"])


@pytest.mark.rule("TT25")
def test_skill_cards_are_played_one_at_a_time_until_one_succeeds():
    game = challenged("tickle tickle flash squirm")
    play(thump_step, game, dice=three(7, 12, 6), answers=["thump:1", "tickle", "flash", "tickle"])
    assert (escaped(game), game.hands[1].cards) == (True, ["squirm"])


@pytest.mark.rule("TT24", "TT26", "TT27")
@pytest.mark.parametrize(("total", "end"), [(13, "U5"), (14, "C2U")])
def test_example_5_squirm_with_drool_and_one_dementor_in_reach(total, end):
    hands = ["thump brain", "dwaddle squirm drool"]
    game = position("A1", "U5", hands=hands, monsters={"dementor": ["U8", "U9"]})
    set_skill(game, "squirm", 7, seat=1)
    answers = ["thump:1", "dwaddle", "brain", "squirm", "drool"] + ["C2U"] * (end == "C2U")
    script = play(thump_step, game, dice=three(total), answers=answers)
    assert places(game)[1] == end
    assert any("for Squirm, needing 13 or less (7, +3 for Drool, +3 for a Dementor)" in line for _, line in script.told)


@pytest.mark.rule("TT27")
@pytest.mark.parametrize(("total", "safe"), [(15, True), (16, False)])
def test_each_dementor_in_reach_adds_three(total, safe):
    game = challenged("tickle", monsters={"dementor": ["D2", "D5", "D8"]})
    play(thump_step, game, dice=three(total), answers=["thump:1", "tickle"])
    assert escaped(game) == safe


@pytest.mark.rule("TT26")
@pytest.mark.parametrize(("total", "safe"), [(6, True), (7, False)])
def test_drool_on_sneak_lasts_through_the_thump_and_does_not_stack(total, safe):
    game = position("A1", "D5", "A3", hands=["thump drool", "sneak sneak drool", "drool drool"])
    set_skill(game, "sneak", 9, seat=1)
    script = play(thump_step, game, dice=three(7, total), answers=["thump:1", "sneak", "pass", "drool", "sneak"])
    assert windows(script, "TT26") == [0, 2]
    assert (escaped(game), game.hands[2].cards, game.mine.drooled) == (safe, ["drool"], [])


@pytest.mark.rule("TT26")
def test_drool_on_squirm_is_the_targets_alone_and_helps_no_other_skill():
    game = challenged("squirm drool tickle", troll="drool")
    script = play(thump_step, game, dice=three(10, 7), answers=["thump:1", "squirm", "drool", "tickle"])
    assert (windows(script, "TT26"), escaped(game)) == ([1], False)


@pytest.mark.rule("TT21", "TT22")
@pytest.mark.parametrize(("total", "safe"), [(3, True), (4, False)])
def test_the_runs_take_three_off_sneak_however_many_germs(total, safe):
    game = challenged("sneak", germs=[0, 2])
    play(thump_step, game, dice=three(total), answers=["thump:1", "sneak"])
    assert escaped(game) == safe


@pytest.mark.rule("TT28", "TT29")
def test_example_6_a_thumped_carrier():
    hands = ["thump", "rope trip cheese"]
    game = position("A1", "L7", hands=hands, germs=[0, 1], magic=["", "speed"], carrier=1)
    set_supply(game, "arrows", 2, seat=1)
    script = play(thump_step, game, answers=["thump:1", "C2L"])
    assert (offered(script, "TT28"), script.asked[-1].seat) == ({"C2L", "C3"}, 0)
    assert sorted(game.mine.discards) == ["cheese", "germ", "rope", "thump", "trip"]
    elf = game.mine.elves[1]
    assert (game.hands[1].cards, elf.germs, elf.at, game.mine.hen, game.mine.carrier) == ([], 0, "C2L", "L7", -1)
    assert (elf.magic, supplies(game, 1)["arrows"]) == (["speed"], 2)


@pytest.mark.rule("TT41")
def test_a_double_thump_resolves_twice_separately():
    game = challenged("squirm squirm drool", magic=["double-thump"])
    play(thump_step, game, dice=three(9, 9), answers=["thump:1:double", "squirm", "drool", "squirm"])
    assert (escaped(game), game.mine.elves[0].magic) == (False, [])


@pytest.mark.rule("TT41")
def test_the_second_thump_is_skipped_after_a_hit_or_a_teleport():
    game = challenged("", magic=["double-thump"])
    play(thump_step, game, answers=["thump:1:double"])
    assert places(game)[1] == "C3"
    game = challenged("", magic=["double-thump", "teleport"])
    play(thump_step, game, dice=[6, 1, 1], answers=["thump:1:double", "teleport"])
    assert places(game)[1] == "D7"


@pytest.mark.rule("TT41", "TT39")
def test_a_double_must_be_declared_and_gives_two_rolls_for_one_supply():
    game = challenged("squeak squeak", magic=["", "double-squeak"])
    play(thump_step, game, dice=three(7, 7, 6), answers=["thump:1", "squeak", "squeak:double"])
    assert (escaped(game), supplies(game, 1)["cheese"], game.mine.elves[1].magic) == (True, 1, [])


@pytest.mark.rule("TT42", "TT40")
def test_teleport_defeats_a_thump_and_keeps_the_hen():
    game = challenged("tickle", magic=["", "teleport"], carrier=1, monsters={"boggart": ["A3"]})
    play(thump_step, game, dice=[1, 6, 3], answers=["thump:1", "teleport"])
    assert (places(game)[1], game.mine.carrier, game.hands[1].cards) == ("A3", 1, ["tickle"])


@pytest.mark.rule("TT42")
def test_teleport_is_too_late_once_the_challenge_has_begun():
    game = challenged("tickle", magic=["", "teleport"])
    play(thump_step, game, dice=three(18), answers=["thump:1", "tickle"])
    assert (escaped(game), game.mine.elves[1].magic) == (False, ["teleport"])


@pytest.mark.rule("TT55", "TT56", "TT57")
def test_example_11_a_solo_thump():
    game = position("U6", hands=["dwaddle rope"])
    game.mine.aside = take(game, "brain")
    play(turn.turn, game, draws=["thump"], dice=[2], answers=["dwaddle"])
    assert (game.mine.lives, game.hands[0].cards, places(game)) == (6, [], ["U2"])
    assert sorted(game.mine.discards) == ["brain", "dwaddle", "rope", "thump"]


@pytest.mark.rule("TT55", "TT62")
def test_the_last_life():
    game = position("U6", solo_lives=1)
    result = play(turn.turn, game, draws=["thump"]).result
    assert (result.winners, result.reason) == ((), "lives")


@pytest.mark.rule("TT56", "TT57")
def test_a_brain_waits_and_cancels_only_one_dwaddle():
    game = position("A1", hands=["dwaddle dwaddle"])
    play(turn.turn, game, draws=["brain"], dice=[1])
    assert (game.mine.aside, game.hands[0].cards) == (["brain"], ["dwaddle", "dwaddle"])
    play(turn.turn, game, draws=["thump"], dice=[1], answers=["dwaddle", "dwaddle"])
    assert (game.mine.lives, game.mine.aside, places(game)) == (7, [], ["A3"])


@pytest.mark.rule("TT57")
def test_a_thump_in_the_entrance_is_harmless_and_takes_the_brains_with_it():
    game = position("E", hands=["rope"])
    game.mine.aside = take(game, "brain brain")
    play(turn.turn, game, draws=["thump"], dice=[1])
    assert (game.mine.lives, game.hands[0].cards, game.mine.aside) == (7, ["rope"], [])


@pytest.mark.rule("TT56", "TT57")
@pytest.mark.parametrize(("cure", "end"), [(6, "A6"), (7, "A4")])
def test_a_solo_germ_strikes_before_the_roll_for_a_cure(cure, end):
    game = position("A1")
    play(turn.turn, game, draws=["germ"], dice=[*three(cure), 5])
    assert (places(game), game.hands[0].cards) == ([end], [])


@pytest.mark.rule("TT57")
@pytest.mark.parametrize(
    ("start", "hen", "chamber"),
    [
        ("L6", {}, "C2L"),
        ("L6", {"carrier": 0}, "C3"),
        ("A2", {"carrier": 0}, "C2U"),
        ("C3", {}, "C2U"),
        ("A2", {"loose": "U1"}, "C1"),
        ("C1", {"loose": "U1"}, "C2L"),
    ],
)
def test_a_solo_elf_is_tossed_as_far_as_possible_from_its_goal(start, hen, chamber):
    game = position(start, **hen)
    game.mine.aside = take(game, "thump")
    play(thump_step, game)
    assert places(game) == [chamber]


@pytest.mark.rule("TT24", "TT25", "TT26")
def test_everyone_sees_who_played_each_card_of_a_chain_and_which_are_beaten():
    game = position("A1", "U5", "A3", hands=["thump", "dwaddle sneak tickle", "brain drool"])
    match = match_at(game, "rope")
    for answer in ("thump:1", "dwaddle", "brain", "sneak", "drool"):
        match.answer(answer)
    for die in three(18):
        match.resolve(die)
    chain = [(link["card"], link["seat"], link["beaten"]) for link in match.view(None)["state"]["mine"]["chain"]]
    assert chain == [
        ("thump", 0, False),
        ("dwaddle", 1, True),
        ("brain", 2, False),
        ("sneak", 1, True),
        ("drool", 2, False),
    ]
