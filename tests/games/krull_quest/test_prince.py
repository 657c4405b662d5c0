"""Set-up, the order of a turn, and the Prince's phase."""

import pytest

import tablewright as tw
from tablewright.games.krull_quest import GAME, rules
from tablewright.games.krull_quest.state import Aid
from tablewright.games.krull_quest.story import place
from tablewright.testing import play
from tests.games.krull_quest.helpers import ACW, CW, ending, position, spaces

LORE = [Aid.WIDOW, Aid.SEER]


def new_quest(**options):
    return GAME.start(2, GAME.configure(2, options))


@pytest.mark.rule("KQ1")
def test_the_ring_has_32_spaces_and_every_fourth_is_a_village():
    quest = position(prince=31)
    play(rules.prince_phase, quest, dice=[2], answers=[CW])
    assert quest.prince == 1
    play(rules.prince_phase, quest, dice=[3], answers=[ACW])
    assert quest.prince == 30
    assert [space for space in range(32) if quest.is_standing_village(space)] == [0, 4, 8, 12, 16, 20, 24, 28]
    regions = [place(space).split()[-1] for space in range(32)]
    assert regions == ["Mountains"] * 8 + ["Forest"] * 8 + ["Swamp"] * 8 + ["Plains"] * 8


@pytest.mark.rule("KQ2", "KQ4")
def test_each_side_places_one_pawn_and_the_castle_gives_no_roll():
    quest = new_quest()
    script = play(rules.setup, quest, answers=[8, 21])
    assert [ask.seat for ask in script.asked] == [0, 1]
    assert script.asked[0].choices == [0, 4, 8, 12, 16, 20, 24, 28]
    assert (quest.castle, quest.prince, quest.beast, quest.men, quest.aids) == (8, 8, 21, 10, [])


@pytest.mark.rule("KQ4")
def test_the_castle_can_be_razed():
    quest = position(castle=16, beast=15)
    play(rules.beast_phase, quest, dice=[1], answers=[CW])
    assert quest.razed == [16]


@pytest.mark.rule("KQ5")
@pytest.mark.parametrize(("castle", "starts"), [(0, [13, 14, 15, 17, 18, 19]), (16, [1, 2, 3, 29, 30, 31])])
def test_the_beast_starts_across_the_ring(castle, starts):
    script = play(rules.setup, new_quest(), answers=[castle, starts[0]])
    assert sorted(script.asked[1].choices) == starts


@pytest.mark.rule("KQ2", "KQ6")
def test_a_turn_is_prince_beast_magic_slayers_and_changelings():
    quest = position(slayers=[9], changelings=[25])
    script = play(rules.turn, quest, dice=[1, 2, 5, 4, 6], answers=[CW, CW, 30, CW, CW])
    assert (quest.prince, quest.beast, quest.cursed) == (2, 19, [30])
    assert (spaces(quest.slayers), spaces(quest.changelings), quest.turn) == ([13], [31], 2)
    assert [ask.seat for ask in script.asked] == [0, 1, 1, 1, 1]


@pytest.mark.rule("KQ7")
def test_the_die_is_seen_before_the_way_is_chosen():
    match = tw.new("krull-quest", pause="dice")
    match.answer("0")
    match.answer("13")
    assert (match.question, list(match.chance.outcomes)) == (None, list("123456"))
    match.resolve(5)
    line = match.view(None)["log"][-1]
    assert (line["turn"], line["dice"]) == (1, [{"face": 5, "low": 1, "high": 6}])
    assert [choice.label for choice in match.question.choices] == ["Clockwise to 5", "Anticlockwise to 27"]


@pytest.mark.rule("KQ7")
def test_only_the_space_landed_on_matters():
    quest = position(prince=1, beast=5, cursed=[2], slayers=[3], changelings=[6])
    play(rules.prince_phase, quest, dice=[6], answers=[CW])
    assert (quest.prince, quest.men, quest.cursed) == (7, 10, [2])
    assert (spaces(quest.slayers), spaces(quest.changelings)) == ([3], [6])


@pytest.mark.rule("KQ8")
def test_the_prince_destroys_every_coin_where_he_lands():
    quest = position(slayers=[3, 9, 3], changelings=[3, 10])
    play(rules.prince_phase, quest, dice=[2], answers=[CW])
    assert (spaces(quest.slayers), spaces(quest.changelings), quest.men) == ([9], [10], 10)


@pytest.mark.rule("KQ9")
def test_cursed_earth_costs_a_die_of_men_and_is_removed():
    quest = position(cursed=[3, 9])
    play(rules.prince_phase, quest, dice=[2, 4], answers=[CW])
    assert (quest.men, quest.cursed) == (6, [9])


@pytest.mark.rule("KQ8", "KQ9", "KQ25")
def test_coins_fall_before_the_curse_and_the_curse_before_the_duel():
    quest = position(men=3, beast=3, cursed=[3], slayers=[3], aids=LORE)
    assert ending(play(rules.turn, quest, dice=[2, 5], answers=[CW])) == ((1,), "men")
    assert (quest.men, quest.slayers) == (0, [])


@pytest.mark.rule("KQ10", "KQ11")
def test_finding_the_beast_without_lore_skips_the_village_and_the_rest_of_the_turn():
    quest = position(beast=4, slayers=[9], changelings=[10])
    assert play(rules.turn, quest, dice=[3], answers=[CW]).result is None
    assert (quest.prince, quest.beast, quest.turn, quest.men, quest.razed) == (4, 4, 2, 10, [])


@pytest.mark.rule("KQ6", "KQ10")
def test_finding_the_beast_with_lore_goes_straight_to_the_duel():
    script = play(rules.turn, position(beast=3, slayers=[9], aids=LORE), dice=[2, 6], answers=[CW])
    assert ending(script) == ((0,), "duel")


@pytest.mark.rule("KQ11")
@pytest.mark.parametrize(
    ("welcome", "men", "aids"), [(1, 102, []), (3, 102, []), (4, 100, ["Cyclops"]), (6, 100, ["Cyclops"])]
)
def test_a_village_gives_men_without_limit_or_a_special(welcome, men, aids):
    quest = position(men=100)
    play(rules.prince_phase, quest, dice=[3, welcome, 2], answers=[CW])
    assert (quest.men, quest.aids) == (men, aids)


@pytest.mark.rule("KQ11")
def test_a_razed_village_gives_nothing():
    quest = position(razed=[4])
    play(rules.prince_phase, quest, dice=[3], answers=[CW])
    assert (quest.prince, quest.men, quest.aids) == (4, 10, [])


@pytest.mark.rule("KQ12")
@pytest.mark.parametrize(
    ("held", "face", "gained"),
    [
        ([], 1, Aid.MAGICIAN),
        ([], 2, Aid.CYCLOPS),
        ([], 3, Aid.GLAIVE),
        ([], 4, Aid.WIDOW),
        ([], 5, Aid.SEER),
        ([Aid.GLAIVE], 3, Aid.WIDOW),
        ([Aid.CYCLOPS, Aid.WIDOW], 2, Aid.GLAIVE),
    ],
)
def test_the_special_table_gives_the_next_aid_not_held(held, face, gained):
    quest = position(aids=held)
    play(rules.find_special, quest, dice=[face])
    assert quest.aids == [*held, gained]


@pytest.mark.rule("KQ12", "KQ13")
def test_example_cyclops_and_glaive_turn_a_two_into_the_widow():
    quest = position(prince=4, aids=[Aid.CYCLOPS, Aid.GLAIVE])
    play(rules.land, quest, dice=[5, 2])
    assert (quest.aids[-1], quest.lore(), quest.men) == (Aid.WIDOW, 1, 9)


@pytest.mark.rule("KQ12")
@pytest.mark.parametrize(("held", "face"), [(list(Aid), 1), ([Aid.SEER], 5), ([], 6)])
def test_example_past_the_last_aid_come_the_fire_mares(held, face):
    quest = position(prince=4, aids=held, rerolled=True)
    play(rules.land, quest, dice=[4, face], answers=[9])
    assert (quest.prince, quest.aids) == (9, held)


@pytest.mark.rule("KQ13")
def test_the_seer_gives_lore_for_nothing():
    quest = position(aids=[Aid.WIDOW])
    play(rules.find_special, quest, dice=[5])
    assert (quest.lore(), quest.men) == (2, 10)


@pytest.mark.rule("KQ13", "KQ25")
def test_the_widow_can_cost_the_last_man():
    assert ending(play(rules.find_special, position(men=1), dice=[4])) == ((1,), "men")


@pytest.mark.rule("KQ14")
def test_fire_mares_reach_any_other_space_and_rides_chain():
    quest = position(prince=4, cursed=[9], slayers=[9])
    script = play(rules.land, quest, dice=[4, 6, 4, 6, 2], answers=[12, 9])
    assert script.asked[0].choices == [*range(4), *range(5, 32)]
    assert (quest.prince, quest.men, quest.slayers, quest.cursed) == (9, 8, [], [])


@pytest.mark.rule("KQ14")
def test_a_ride_can_start_the_duel():
    script = play(rules.turn, position(aids=LORE), dice=[3, 4, 6, 6], answers=[CW, 17])
    assert ending(script) == ((0,), "duel")


@pytest.mark.rule("KQ15")
def test_the_magician_rerolls_once_a_turn_before_the_way_is_chosen():
    quest = position(aids=[Aid.MAGICIAN])
    script = play(rules.turn, quest, dice=[6, 1, 2, 5], answers=["reroll", CW, CW, 30])
    assert [(ask.rule, ask.seat) for ask in script.asked] == [("KQ15", 0), ("KQ7", 0), ("KQ7", 1), ("KQ19", 1)]
    assert (quest.prince, quest.beast) == (2, 19)
    play(rules.turn, quest, dice=[1, 2, 4, 5], answers=[None, CW, "reroll", CW, 29])
    assert (quest.prince, quest.beast) == (3, 23)


@pytest.mark.rule("KQ15")
def test_the_magician_works_on_either_sides_dice_from_the_moment_he_joins():
    quest = position()
    script = play(rules.turn, quest, dice=[3, 4, 1, 2, 1, 5], answers=[CW, None, CW, "reroll", 30])
    assert [ask.seat for ask in script.asked if ask.rule == "KQ15"] == [0, 0]
    assert (quest.beast, quest.slayers, quest.cursed) == (19, [], [30])


@pytest.mark.rule("KQ15")
def test_the_second_roll_stands_even_when_it_is_worse():
    quest = position(prince=3, cursed=[3], aids=[Aid.MAGICIAN])
    play(rules.land, quest, dice=[2, 6], answers=["reroll"])
    assert quest.men == 4


@pytest.mark.rule("KQ15")
def test_the_reroll_is_of_the_same_die():
    with pytest.raises(AssertionError, match="KQ15 rolls a die from 1 to 6"):
        play(rules.prince_phase, position(aids=[Aid.MAGICIAN]), dice=[1, 7], answers=["reroll"])


@pytest.mark.rule("KQ4")
def test_the_men_option_sets_the_starting_men():
    assert (new_quest(men=1).men, new_quest(men=100).men) == (1, 100)


@pytest.mark.rule("KQ23", "KQ25")
def test_the_lore_and_razes_options_move_the_two_goals():
    quest = new_quest(lore=0, razes=1)
    play(rules.setup, quest, answers=[0, 13])
    assert ending(play(rules.beast_phase, quest, dice=[1], answers=[ACW])) == ((1,), "razed")
    quest.prince = quest.beast
    assert ending(play(rules.fortress_phase, quest, dice=[6])) == ((0,), "duel")


@pytest.mark.parametrize(
    ("name", "value"), [("men", 0), ("men", 101), ("lore", -1), ("lore", 3), ("razes", 0), ("razes", 9)]
)
def test_options_stop_at_their_limits(name, value):
    with pytest.raises(tw.BadOption, match=f"'{name}' must be a whole number"):
        new_quest(**{name: value})
