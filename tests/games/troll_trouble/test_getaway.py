"""The extra move of an elf that has just got the hen."""

import pytest

from tablewright.games.troll_trouble.rules.turn import turn
from tablewright.testing import play
from tests.games.troll_trouble.helpers import places, position, three

pytestmark = pytest.mark.rule("TT65")


@pytest.mark.parametrize(("getaway", "second_move", "end"), [(True, [4], "D9"), (False, [], "G")])
def test_a_thief_runs_again(getaway, second_move, end):
    game = position("D12", "E", getaway=getaway)
    play(turn, game, draws=["rope"], dice=[1, *three(6), *second_move])
    assert (places(game), game.mine.carrier) == ([end, "E"], 0)


def test_so_does_an_elf_that_picks_up_a_loose_hen_and_only_then_discards():
    game = position("A8", "E", hands=["rope ladder ladder ladder"], loose="A6", getaway=True)
    script = play(turn, game, draws=["rope"], dice=[2, 3], answers=["A6", "rope"])
    assert places(game) == ["A3", "E"]
    assert [rule for rule, _ in script.told if rule in ("TT47", "TT65", "TT18")] == ["TT47", "TT65", "TT18"]


def test_so_does_the_winner_of_a_fight_but_only_in_its_own_turn():
    for hands, end, second_move in ((["tickle", ""], ["A3", "C2U"], [3]), (["", "tickle"], ["C2U", "A6"], [])):
        game = position("A8", "A6", hands=hands, carrier=1, getaway=True)
        play(turn, game, draws=["rope"], dice=[2, *three(6), *second_move], answers=["A6", "tickle", "C2U"])
        assert places(game) == end


def test_an_elf_that_already_had_the_hen_runs_once():
    game = position("A8", "E", carrier=0, getaway=True)
    play(turn, game, draws=["rope"], dice=[2])
    assert places(game) == ["A6", "E"]


def test_an_elf_that_gets_the_hen_in_the_entrance_stays():
    game = position("C1", "A9", loose="E", getaway=True)
    script = play(turn, game, draws=["rope"], dice=[1], answers=["E"])
    assert (places(game), game.mine.carrier, script.result) == (["E", "A9"], 0, None)


def test_no_magic_fight_or_egg_follows_a_getaway():
    game = position("A2", "E", hands=["tickle"], loose="A1", magic=["speed teleport"], getaway=True)
    script = play(turn, game, draws=["rope"], dice=[1, 2], answers=["pass", "A1", "pass", "pass", "E"])
    assert (places(game), script.told[-1][0]) == (["E", "E"], "TT33")


def test_a_getaway_can_be_tripped_and_has_its_landing():
    game = position("A8", "E", hands=["", "trip"], loose="A6", monsters={"pixie": ["A5"]}, getaway=True)
    play(turn, game, draws=["rope"], dice=[2, 5, 1, 6], answers=["pass", "A6", "trip"])
    assert (places(game), game.mine.elves[0].magic) == (["A5", "E"], ["speed"])


def test_a_hen_fumbled_in_a_getaway_can_be_picked_up_again_without_another():
    game = position("A8", "D1", hands=["", "fumble"], loose="A6", getaway=True)
    dice = [2, 3, 3, 4, 3, 1]  # The run, the getaway, the Trip, the hen to A3, and the scramble.
    play(turn, game, draws=["rope"], dice=dice, answers=["A6", "fumble", "A6", "A3"])
    assert (places(game), game.mine.carrier) == (["A3", "D1"], 0)
