"""Steps 6 and 7."""

import pytest

from tablewright.games.troll_trouble.rules import turn
from tablewright.games.troll_trouble.rules.combat import combat_step, pile_on_hen
from tablewright.testing import play
from tests.games.troll_trouble.helpers import offered, places, position, set_skill, set_supply, supplies, three, windows


@pytest.mark.rule("TT41", "TT49", "TT50")
def test_example_8_a_fight_for_the_hen():
    game = position("A6", "A6", hands=["poke", "tickle"], germs=[1], magic=["double-poke"], carrier=1)
    set_skill(game, "poke", 8)
    set_skill(game, "tickle", 7, seat=1)
    script = play(combat_step, game, dice=three(8, 5, 6), answers=["poke:double", "tickle", "C2L", "germ:1"])
    assert offered(script, "TT49") == {"C1", "C2U", "C2L"}
    assert (places(game), game.mine.carrier, supplies(game)["arrows"]) == (["A6", "C2L"], 0, 2)
    assert ([elf.germs for elf in game.mine.elves], game.mine.points) == ([0, 1], {})


@pytest.mark.rule("TT48")
def test_everyone_there_fights_in_turn_until_all_pass_in_a_row():
    hands = ["tickle rope", "tickle poke flash squirm", "tickle", "rope"]
    game = position("E", "E", "A1", "E", hands=hands, active=1)
    answers = ["pass", "tickle", "tickle", "pass"]
    script = play(combat_step, game, dice=three(7, 7), answers=answers)
    assert offered(script, "TT48") == {"pass", "tickle", "poke"}
    assert windows(script, "TT48") == [1, 3, 0, 1, 3, 0, 1]


@pytest.mark.rule("TT48")
def test_dementors_and_drool_do_not_help_in_a_fight():
    game = position("D5", "D5", hands=["tickle drool"], monsters={"dementor": ["D5"]})
    play(combat_step, game, dice=three(7), answers=["tickle"])
    assert places(game) == ["D5", "D5"]


@pytest.mark.rule("TT49")
def test_the_winner_need_not_be_the_active_elf_and_moves_every_loser():
    game = position("U3", "U3", "U3", "A1", hands=["", "", "tickle"], carrier=3)
    script = play(combat_step, game, dice=three(6), answers=["tickle", "C3", "C2U"])
    assert [ask.seat for ask in script.asked] == [2, 2, 2]
    assert (places(game), game.mine.carrier) == (["C3", "C2U", "U3", "A1"], 3)


@pytest.mark.rule("TT49", "TT50")
def test_a_tie_has_no_winner_but_germs_still_go_to_lower_scorers():
    game = position("D5", "D5", "D5", hands=["tickle", "tickle"], germs=[0, 1, 1], carrier=2)
    script = play(combat_step, game, dice=three(6, 6), answers=["tickle", "tickle", "germ:2"])
    assert offered(script, "TT50") == {"pass", "germ:2"}
    assert (places(game), game.mine.carrier) == (["D5"] * 3, 2)
    assert [elf.germs for elf in game.mine.elves] == [0, 0, 2]


@pytest.mark.rule("TT51", "TT52")
@pytest.mark.parametrize(("germs", "end", "carrier"), [(0, "G", 0), (1, "C3", -1)])
def test_example_9_a_theft_under_drool(germs, end, carrier):
    game = position("G", "E", "E", hands=["sneak rope", "drool", "drool"], germs=[germs])
    set_skill(game, "sneak", 9)
    script = play(turn.hen_step, game, dice=three(7, 6), answers=["drool", "sneak"])
    assert windows(script, "TT52") == [1]
    assert (places(game)[0], game.mine.carrier, game.hands[0].cards) == (end, carrier, ["rope"])
    assert game.mine.drooled == []


@pytest.mark.rule("TT51")
@pytest.mark.parametrize(("total", "carrier"), [(6, 0), (7, -1)])
def test_the_first_sneak_needs_no_card_and_gets_nothing_from_dementors(total, carrier):
    game = position("G", monsters={"dementor": ["D12"]})
    play(turn.hen_step, game, dice=three(total))
    assert game.mine.carrier == carrier


@pytest.mark.rule("TT52")
def test_a_hen_dropped_in_the_lair_is_loose_and_not_the_giants():
    game = position("D12", "E", loose="G")
    play(turn.turn, game, draws=["rope"], dice=[1], answers=["G"])
    assert game.mine.carrier == 0


@pytest.mark.rule("TT14", "TT53")
def test_example_10_the_golden_egg():
    game = position("E", "A1", hands=["cheese squeak"], carrier=0)
    set_skill(game, "squeak", 7)
    set_supply(game, "cheese", 1)
    result = play(turn.hen_step, game, dice=three(10, 7), answers=["pass", "squeak"]).result
    assert (result.winners, result.reason, supplies(game)["cheese"]) == ((0,), "egg", 2)
    assert game.mine.discards == ["cheese", "squeak"]


@pytest.mark.rule("TT53")
def test_a_failed_squeak_costs_a_cheese_and_may_be_tried_next_turn():
    game = position("E", carrier=0)
    assert play(turn.turn, game, draws=["rope"], dice=three(7)).result is None
    assert supplies(game)["cheese"] == 2
    assert play(turn.turn, game, draws=["rope"], dice=three(6)).result.reason == "egg"


@pytest.mark.rule("TT53")
def test_no_egg_without_cheese_the_hen_or_the_entrance():
    hungry = position("E", hands=["squeak"], carrier=0)
    set_supply(hungry, "cheese", 0)
    for game in (hungry, position("C1", carrier=0), position("E", "E", carrier=1)):
        assert play(turn.hen_step, game).result is None


@pytest.mark.rule("TT61")
@pytest.mark.parametrize(("cheese", "left"), [(0, 0), (2, 1)])
def test_the_larder_feeds_only_a_carrier_with_no_cheese(cheese, left):
    game = position("E", carrier=0, larder=True)
    set_supply(game, "cheese", cheese)
    assert play(turn.hen_step, game, dice=three(6)).result.reason == "egg"
    assert supplies(game)["cheese"] == left


@pytest.mark.rule("TT45")
def test_the_only_elf_to_reach_a_fumbled_hen_takes_it_without_a_fight():
    game = position("A6", "E", hands=["tickle"], loose="A6")
    script = play(lambda game, table: pile_on_hen(game, table, [0]), game)
    assert (game.mine.carrier, [rule for rule, _ in script.told]) == (0, ["TT45"])
