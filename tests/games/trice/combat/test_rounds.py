import pytest

from tablewright.games.trice.combat import harm, rounds
from tablewright.games.trice.combat.scores import dexterity
from tablewright.games.trice.rules.grid import Edge, at
from tablewright.games.trice.squares.glade.kine import SALT_STATUE
from tablewright.games.trice.state import NOBODY, Phase, Side
from tablewright.testing import play
from tests.games.trice.helpers.actions import deeds
from tests.games.trice.helpers.moves import take_turn
from tests.games.trice.helpers.positions import NORTH, add, foe, position


@pytest.mark.rule("B9", "TR11")
def test_a_fight_ends_with_the_round_and_so_do_its_effects(trice, aldith, enemy):
    add(trice, SALT_STATUE, at(0, 0))
    play(rounds.end_round, trice)
    assert trice.phase is Phase.INITIATIVE
    play(harm.wound, trice, enemy, "B35", 0, 40)
    play(harm.wound, trice, aldith, "B35", 0, 5)
    assert not trice.fight.over
    play(rounds.next_action, trice)
    assert (trice.phase, trice.fight.fled, dexterity(trice, aldith)) == (Phase.LOOT, False, 11)


@pytest.mark.rule("TR16", "TR47")
def test_thirty_woundless_rounds_count_as_flight(trice, enemy):
    trice.fight.round, trice.fight.last_wound = 31, 2
    play(rounds.end_round, trice)
    trice.fight.round = 32
    play(rounds.end_round, trice, answers=["left"])
    assert (trice.fight.fled, trice.fight.exit, len(trice.heroes())) == (True, Edge.LEFT, 1)


@pytest.mark.rule("B9", "B10", "TR44")
def test_the_winner_chooses_and_friends_move_after_the_party(trice):
    raider, friend, wild = (
        foe(trice, at(0, 0)),
        foe(trice, at(2, 0), side=Side.FRIEND),
        foe(trice, at(4, 0), side=Side.WILD),
    )
    play(rounds.begin_round, trice, dice=[4, 1], answers=["first"])
    assert trice.fight.queue == [0, friend.id, NOBODY, raider.id, wild.id]
    play(rounds.begin_round, trice, dice=[4, 1], answers=["last"])
    assert trice.fight.queue == [raider.id, wild.id, 0, friend.id, NOBODY]


@pytest.mark.rule("B10", "B42")
def test_a_tie_is_rolled_off_without_changing_either_number(trice):
    raider = foe(trice, at(0, 0))
    play(rounds.begin_round, trice, dice=[2, 2, 3, 3, 0, 5])
    assert (trice.fight.initiative, trice.fight.party_won, trice.fight.queue[0]) == ((2, 2), False, raider.id)


@pytest.mark.rule("B10")
def test_the_party_moves_in_any_order():
    trice = position(3)
    trice.fight.queue = [0, 1, 2]
    take_turn(trice, trice.figures[0], answers=[("first", 2)])
    assert trice.fight.queue == [2, 0, 1]
    asked = take_turn(trice, trice.figures[2], answers=["stay", ("face", NORTH)]).asked[0]
    assert ("first", 1) in asked.choices
    assert ("first", 0) not in asked.choices
    assert trice.fight.queue == [0, 1]


@pytest.mark.rule("B11")
@pytest.mark.parametrize(("dice", "answers", "moves"), [([1, 4], [], False), ([4, 1], ["last"], True)])
def test_a_surprised_side_moves_only_if_it_wins_the_initiative(trice, aldith, dice, answers, moves):
    foe(trice, at(8, 6))
    trice.fight.round, trice.fight.surprised = 0, Side.PARTY
    play(rounds.begin_round, trice, dice=dice, answers=answers)
    assert (0 in trice.fight.queue) == moves
    assert "strike" in deeds(trice, aldith)
    play(rounds.begin_round, trice, dice=[1, 4])
    assert 0 in trice.fight.queue
