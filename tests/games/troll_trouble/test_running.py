"""Step 5: the die, gates, landings, magic and the fumbled hen."""

import pytest

from tablewright.games.troll_trouble.components.board import ANYWHERE, PLACES, run_reach
from tablewright.games.troll_trouble.components.cards import Card
from tablewright.games.troll_trouble.rules import turn
from tablewright.games.troll_trouble.rules.running import run_step
from tablewright.testing import play
from tests.games.troll_trouble.helpers import offered, places, position, three, windows

FREE = {"loose": "G"}  # Neither the giant nor the runner has the hen.


def ran(game, dice, answers=()):
    play(run_step, game, dice=dice, answers=answers)
    return places(game)[game.mine.active]


@pytest.mark.rule("TT21", "TT22", "TT30")
@pytest.mark.parametrize(("germs", "die", "end"), [(0, 5, "A7"), (1, 5, "A5"), (2, 5, "A5"), (1, 1, "A2")])
def test_a_die_less_two_for_the_runs(germs, die, end):
    assert ran(position("A2", germs=[germs]), [die]) == end


@pytest.mark.rule("TT64")
def test_stride_is_added_to_runs_and_scrambles():
    assert ran(position("A2", stride=2), [5]) == "A9"
    assert ran(position("A2", germs=[1], stride=2), [1]) == "A3"
    game = position("A12", "E", hands=["", "fumble"], carrier=0, stride=2)
    assert ran(game, [6, 1, 1, 3, 1], ["fumble", "A9"]) == "A6"


@pytest.mark.rule("TT31")
@pytest.mark.parametrize(("second", "end"), [(2, "A4"), (6, "A7")])
def test_only_the_first_trip_is_played_and_the_lower_die_is_used(second, end):
    game = position("E", "A2", "E", "E", hands=["trip", "trip", "rope", "trip fumble"], active=1)
    script = play(run_step, game, dice=[5, second], answers=["trip"])
    assert (windows(script, "TT31"), offered(script, "TT31")) == ([2, 3], {"pass", "trip"})
    assert places(game)[1] == end


@pytest.mark.rule("TT31", "TT40")
def test_example_3_an_elf_that_does_not_move_does_not_land():
    game = position("U4", "E", hands=["", "trip"], germs=[1], monsters={"boggart": ["U4"]})
    assert ran(game, [5, 2], ["trip"]) == "U4"


@pytest.mark.rule("TT32")
def test_direction():
    assert ran(position("U6"), [3]) == "U9"
    assert ran(position("U6", carrier=0), [3]) == "U3"
    for hen in ({"carrier": 1}, {"loose": "A1"}):
        assert offered(play(run_step, position("U6", "A1", **hen), dice=[3], answers=["U3"]), "TT33") == {"U3", "U9"}


@pytest.mark.rule("TT33")
@pytest.mark.parametrize(
    ("start", "die", "ends"),
    [("U2", 2, {"U4", "C2U"}), ("U1", 2, {"U3", "C2U", "A12"}), ("C1", 2, {"A2"}), ("A1", 4, {"A5", "C1"})],
)
def test_all_movement_is_used_without_doubling_back_unless_a_chamber_is_entered(start, die, ends):
    assert set(run_reach(start, die, ANYWHERE, True, ()).ends) == ends


@pytest.mark.rule("TT33")
def test_every_destination_has_one_route_so_a_move_is_one_click():
    for start in PLACES:
        for points in range(11):
            reach = run_reach(start, points, ANYWHERE, False, ())
            assert len(set(reach.ends)) == len(reach.routes) > 0


@pytest.mark.rule("TT33", "TT34", "TT60")
@pytest.mark.parametrize(("die", "exact", "end"), [(4, True, "G"), (6, True, "D12"), (6, False, "G")])
def test_example_4_entering_the_lair(die, exact, end):
    assert ran(position("D9", exact_entry=exact), [die]) == end


@pytest.mark.rule("TT34", "TT60")
@pytest.mark.parametrize(("die", "exact", "end"), [(1, True, "E"), (2, True, "C1"), (2, False, "E")])
def test_entering_the_entrance(die, exact, end):
    assert ran(position("C1", carrier=0, exact_entry=exact), [die]) == end


@pytest.mark.rule("TT35", "TT36")
@pytest.mark.parametrize("end", ["C2L", "L2"])
def test_example_2_a_mine_cart_after_a_failed_roll(end):
    game = position("A10", hands=["mine-cart"])
    script = play(run_step, game, dice=[5, *three(9)], answers=[end, "pass", "mine-cart"])
    assert offered(script, "TT33") == {"C2U", "U2", "C2L", "L2"}
    assert (places(game), game.mine.discards) == ([end], ["mine-cart"])


@pytest.mark.rule("TT21", "TT22", "TT35")
@pytest.mark.parametrize(("total", "end"), [(6, "A12"), (5, "C2L")])
def test_example_2_with_the_runs(total, end):
    assert ran(position("A10", hands=["mine-cart"], germs=[1]), [5, *three(total)], ["C2L"]) == end


@pytest.mark.rule("TT35", "TT59")
@pytest.mark.parametrize(
    ("options", "germs", "needs"), [({}, 0, 6), ({"gate_target": 10}, 0, 10), ({"brisk": 1}, 1, 9)]
)
def test_the_gate_roll_works_upward_too(options, germs, needs):
    settings = {"carrier": 0, "germs": [germs], "stride": 0, **options}
    assert ran(position("C2U", **settings), [3 + 2 * germs, *three(needs)]) == "A10"
    assert ran(position("C2U", **settings), [3 + 2 * germs, *three(needs + 1)]) == "C2U"


@pytest.mark.rule("TT35")
def test_cards_are_optional_but_the_roll_is_not():
    game = position("U12", hands=["mine-cart"])
    assert ran(game, [1, *three(7)], ["pass", "pass"]) == "U12"
    assert game.hands[0].cards == ["mine-cart"]


@pytest.mark.rule("TT36")
@pytest.mark.parametrize(
    ("here", "there", "card"),
    [
        ("A12", "C2U", "mine-cart"),
        ("A12", "C2L", "mine-cart"),
        ("U12", "C3", "mine-cart"),
        ("L12", "C3", "mine-cart"),
        ("C3", "U12", "ladder"),
        ("C2U", "A12", "ladder"),
        ("C2L", "A12", "ladder"),
        ("C3", "L12", "rope"),
    ],
)
def test_each_gate_has_its_card_which_can_replace_the_roll(here, there, card):
    game = position(here, hands=["mine-cart ladder rope"], **FREE)
    script = play(run_step, game, dice=[1], answers=[there, card])
    assert (offered(script, "TT35"), places(game)) == ({"pass", card}, [there])


@pytest.mark.rule("TT35")
def test_two_gates_take_a_card():
    script = play(run_step, position("C2U", **FREE), dice=[2], answers=["U2"])
    assert offered(script, "TT33") == {"U2", "A11"}
    assert ran(position("C2U", hands=["mine-cart"], **FREE), [2, *three(6)], ["C2L", "mine-cart"]) == "C2L"
    assert ran(position("C2U", hands=["ladder"], **FREE), [2, *three(6)], ["C2L", "ladder"]) == "C2L"
    assert ran(position("C2U", hands=["ladder"], **FREE), [2, *three(7)], ["C2L", "ladder"]) == "A12"


@pytest.mark.rule("TT33", "TT35")
def test_with_the_roll_spent_and_no_card_played_the_move_goes_on_another_way():
    assert ran(position("C2U", hands=["mine-cart"], **FREE), [3, *three(6)], ["L1", "pass"]) == "A10"
    game = position("U12", hands=["rope"], **FREE)
    script = play(run_step, game, dice=[3, *three(6)], answers=["L11", "pass", "D2"])
    assert (set(script.asked[-1].ids()), places(game)) == ({"C3", "D2"}, ["D2"])


@pytest.mark.rule("TT37")
def test_a_carrier_in_the_entrance_does_not_run():
    game = position("E", "A1", hands=["", "fumble trip"], magic=["teleport speed"], carrier=0)
    assert (play(run_step, game).windows, places(game)[0]) == ([], "E")


@pytest.mark.rule("TT38", "TT40")
def test_a_boggart_teleports_a_carrier_with_the_hen_and_that_is_no_landing():
    game = position("A6", carrier=0, monsters={"boggart": ["A5", "A4", "L11"], "pixie": ["L11"]})
    assert ran(game, [2, 4, 2, 5]) == "L11"
    assert (game.mine.carrier, game.mine.elves[0].magic) == (0, [])


@pytest.mark.rule("TT39")
@pytest.mark.parametrize(
    ("die", "magic"),
    list(enumerate(["double-thump", "double-poke", "double-tickle", "double-squeak", "teleport", "speed"], 1)),
)
def test_a_pixie_gives_magic_and_leaves(die, magic):
    game = position("A1", monsters={"pixie": ["A3", "A2"]})
    play(run_step, game, dice=[2, die], answers=["pass"] * (die > 4))
    assert (game.mine.elves[0].magic, game.mine.monsters[Card.PIXIE]) == ([magic], ["away", "A2"])


@pytest.mark.rule("TT40")
def test_one_pixie_and_then_one_boggart():
    game = position("A1", monsters={"pixie": ["A3", "A3"], "boggart": ["A3", "A3"]})
    assert ran(game, [2, 1, 6, 1, 1]) == "D7"
    assert (game.mine.elves[0].magic, game.mine.monsters[Card.PIXIE]) == (["double-thump"], ["away", "A3"])


@pytest.mark.rule("TT42")
def test_teleport_at_the_start_or_the_end_of_the_run():
    assert ran(position("A1", magic=["teleport"]), [6, 4, 1, 2], ["teleport"]) == "D3"
    assert ran(position("A1", magic=["teleport"]), [2, 6, 4, 1], ["pass", "teleport"]) == "D1"


@pytest.mark.rule("TT42")
def test_speed_is_a_second_move_after_the_landing_once_a_turn():
    game = position("A1", "E", hands=["", "trip"], magic=["speed speed"], monsters={"boggart": ["A3"]})
    assert ran(game, [2, 6, 4, 1, 6, 3], ["pass", "speed", "trip"]) == "D4"
    assert game.mine.elves[0].magic == ["speed"]


@pytest.mark.rule("TT42")
def test_a_carrier_that_has_reached_the_entrance_cannot_use_speed():
    assert ran(position("C1", magic=["speed"], carrier=0), [1]) == "E"


@pytest.mark.rule("TT43")
@pytest.mark.parametrize(("carrier", "cards"), [(0, {"trip", "fumble"}), (1, {"trip"})])
def test_fumble_is_played_only_on_the_carrier(carrier, cards):
    game = position("U6", "A1", hands=["", "trip fumble"], carrier=carrier)
    script = play(run_step, game, dice=[3], answers=["pass"] + ["U3"] * (carrier == 1))
    assert offered(script, "TT31") == {"pass", *cards}


@pytest.mark.rule("TT43", "TT44", "TT45")
def test_example_7_a_fumble():
    game = position("C3", "A1", hands=["", "fumble"], carrier=0)
    script = play(run_step, game, dice=[4, 2, 5, 3, 4], answers=["fumble", "D3"])
    assert offered(script, "TT45") == {"C3", "D1", "D2", "D3"}
    assert (places(game), game.mine.carrier) == (["D1", "A1"], 0)


@pytest.mark.rule("TT44", "TT47")
@pytest.mark.parametrize(
    ("start", "hen"),
    [("C1", "A9"), ("A2", "A9"), ("C2U", "U9"), ("U2", "U9"), ("C2L", "L9"), ("C3", "D9"), ("G", "D9")],
)
def test_where_a_fumbled_hen_lands(start, hen):
    game = position(start, "E", hands=["", "fumble"], carrier=0, germs=[1])
    play(run_step, game, dice=[1, 1, 2, 3] + [2] * (start != "G"), answers=["fumble"])
    assert (game.mine.hen, game.mine.carrier) == (hen, -1)


@pytest.mark.rule("TT40", "TT43", "TT45")
def test_the_scramble_is_for_elves_nearby_in_order_and_obeys_gates():
    game = position("C2L", "U11", "A2", "A12", "C1", hands=["", "fumble"], active=2, carrier=2)
    game.mine.monsters[Card.BOGGART][0] = "A11"
    dice = [3, 1, 1, 5, 2, 1, 6, 4, *three(7)]
    script = play(run_step, game, dice=dice, answers=["fumble", "A4", "A11", "C1", "A11", "A5"])
    assert [ask.seat for ask in script.asked if ask.rule == "TT45"] == [2, 3, 4, 0]
    assert (places(game), game.mine.carrier) == (["C2L", "U11", "A5", "A11", "C1"], 3)


@pytest.mark.rule("TT45")
def test_the_runs_take_two_off_a_scramble():
    game = position("A2", "E", hands=["", "fumble"], carrier=0, germs=[1])
    script = play(run_step, game, dice=[1, 1, 2, 3, 5], answers=["fumble", "A5"])
    assert offered(script, "TT45") == {"A2", "A3", "A4", "A5"}


@pytest.mark.rule("TT46")
def test_a_pile_fights_in_scramble_order_from_the_elf_that_dropped_the_hen():
    game = position("A4", "A4", "A4", hands=["fumble rope", "rope", "ladder"], active=1, carrier=1)
    script = play(run_step, game, dice=[1, 1, 4, 4], answers=["fumble", "A5"])
    assert windows(script, "TT48") == [1, 2, 0]


@pytest.mark.rule("TT46", "TT50")
@pytest.mark.parametrize(("total", "carrier", "germs"), [(6, 1, [1, 0]), (7, -1, [0, 1])])
def test_a_pile_on_the_hen_fights_and_nobody_is_moved(total, carrier, germs):
    game = position("A4", "A4", hands=["rope", "fumble tickle"], germs=[0, 1], carrier=0)
    answers = ["fumble", "tickle"] + (["germ:0"] if carrier == 1 else ["A5"])
    script = play(run_step, game, dice=[1, 1, 4, 4, *three(total)], answers=answers)
    assert windows(script, "TT48")[:2] == [0, 1]
    assert (game.mine.carrier, [elf.germs for elf in game.mine.elves]) == (carrier, germs)
    assert places(game) == ["A4" if carrier == 1 else "A5", "A4"]


@pytest.mark.rule("TT47")
def test_a_loose_hen_is_taken_at_the_end_of_a_turn_and_counts_for_the_discard():
    game = position("A2", "E", hands=["rope rope trip trip"], loose="A4")
    play(turn.turn, game, draws=["trip"], dice=[2], answers=["A4", "rope"])
    assert (game.mine.carrier, len(game.hands[0])) == (0, 4)


@pytest.mark.rule("TT47")
def test_running_past_a_loose_hen_or_standing_on_it_out_of_turn_does_not_take_it():
    game = position("A2", "A4", loose="A4")
    play(turn.turn, game, draws=["trip"], dice=[3], answers=["A5"])
    assert (game.mine.carrier, game.mine.hen) == (-1, "A4")
    play(turn.turn, game, draws=["pixie"], dice=[1, 1, 1])
    assert game.mine.carrier == 1
