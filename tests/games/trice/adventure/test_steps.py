from collections import Counter
from itertools import product

import pytest

from tablewright.games.trice.adventure import ring, steps
from tablewright.games.trice.rules.grid import NUMBERED, OFF, Edge, around, at, distance
from tablewright.games.trice.state import Phase
from tablewright.testing import play
from tests.games.trice.helpers.positions import MIDDLE, X, camped, foe, marked, party, position, put
from tests.games.trice.helpers.rounds import arrive, form_up


@pytest.mark.rule("T0.4", "TR2")
def test_the_start_square():
    squares = Counter()
    for dice in product(range(6), repeat=2):
        trice = party()
        play(steps.setup, trice, dice=dice)
        squares[trice.square] += 1
    assert [squares[number] for number in range(1, 10)] == [1, 2, 3, 4, 16, 4, 3, 2, 1]


@pytest.mark.rule("T0.2", "TR3")
def test_the_squares_are_numbered_down_the_columns():
    assert [ring.beyond(5, edge) for edge in Edge] == [4, 8, 6, 2]
    assert [ring.beyond(1, edge) for edge in Edge] == [ring.OUTSIDE, 4, 2, ring.OUTSIDE]


@pytest.mark.rule("TR8", "B43", "B44")
def test_players_place_their_own_adventurers():
    trice = party(3, 2)
    arrive(trice, 1, [5, 0, 1, 6, 6])
    asked = play(steps.place_party, trice, answers=[("go", at(5, 13))]).asked[0]
    assert asked.choices[1:] == [("go", place) for place in (NUMBERED[1], *around(NUMBERED[1]))]
    assert [form_up(trice).asked[0].seat for _ in range(2)] == [1, 0]
    assert [figure.place for figure in trice.figures[:4]] == [at(5, 13), NUMBERED[1], at(4, 13), NUMBERED[2]]
    assert trice.figures[4].place in around(NUMBERED[2])
    assert (trice.figures[1].facing, trice.figures[3].facing, trice.phase) == (0, 3, Phase.INITIATIVE)


@pytest.mark.rule("T10.1", "TR6", "B38")
def test_a_fallen_party_loses_before_any_outcome():
    trice = position(entry=21, mark=X)
    trice.rx, trice.phase = -9, Phase.LOOT
    put(trice, trice.figures[0], MIDDLE, down=True, injury=12)
    result = play(steps.step, trice).result
    assert (result.reason, result.winners) == ("defeat", ())


@pytest.mark.rule("T10.2", "TR5")
@pytest.mark.parametrize("pattern", ["OOO XXX ...", "O.. .O. ..O", "..O ..O ..O", "..O .O. O.."])
def test_three_os_bring_silenus(pattern):
    trice = marked(pattern)
    play(steps.take_stock, trice)
    assert (trice.next_entry, trice.route, trice.phase) == (20, "driven-off", Phase.ARRIVAL)


@pytest.mark.rule("T10.3", "T10.4", "TR5")
@pytest.mark.parametrize("pattern", ["... XXX ...", "XOX XOO OXX"])
def test_an_overrun_ring(pattern):
    trice = marked(pattern, rx=-1)
    play(steps.take_stock, trice, dice=[2, 2])
    assert (trice.next_entry, trice.route) == (20, "overrun")
    result = play(steps.take_stock, marked(pattern, rx=-1), dice=[2, 3]).result
    assert (result.reason, result.winners, result.details["ep"], result.details["rx"]) == ("abandoned", (), -50, -1)


@pytest.mark.rule("T10.3")
def test_play_goes_on_while_a_square_is_open():
    trice = marked("XOX XOO OX.")
    play(steps.take_stock, trice)
    assert trice.phase is Phase.CAMP


@pytest.mark.rule("T10.5", "B3")
@pytest.mark.parametrize(("strength", "ways"), [(8, 81), (9, 56), (10, 35), (11, 20), (12, 20)])
def test_the_chance_of_leaving_the_ring(strength, ways):
    trice = camped(square=1)
    trice.figures[0].injury, trice.figures[0].race = 12 - strength, "goblin"
    assert steps.leaving_chance(trice.figures[0]) == pytest.approx(ways / 216)
    most = min(strength, 11)
    play(steps.travel, trice, Edge.TOP, dice=[4, 4, most - 8, 1])
    assert play(steps.travel, trice, Edge.TOP, dice=[4, 4, most - 7]).result.reason == "left"


@pytest.mark.rule("T10.6", "TR3", "T10.5")
def test_a_party_that_fails_to_leave_is_thrown_round_the_ring():
    squares = []
    for face in range(1, 7):
        trice = camped(2, square=1)
        play(steps.travel, trice, Edge.LEFT, answers=[("hero", 1)], dice=[1, 1, 1, face])
        squares.append(trice.square)
    assert squares == [4, 3, 8, 9, 6, 7]


@pytest.mark.rule("TR8")
def test_with_every_starting_hex_taken_an_adventurer_starts_as_near_as_can_be():
    trice = position(entry=1)
    trice.figures[0].place = OFF
    for place in (NUMBERED[1], *around(NUMBERED[1])):
        foe(trice, place)
    form_up(trice)
    assert distance(trice.figures[0].place, NUMBERED[1]) == 2
