"""The Beast's phases, the duel and the endings."""

import pytest

from tablewright.games.krull_quest import rules
from tablewright.games.krull_quest.state import Aid
from tablewright.testing import play
from tests.games.krull_quest.helpers import ACW, CW, ending, position, spaces

LORE = [Aid.WIDOW, Aid.SEER]


@pytest.mark.rule("KQ7")
def test_the_beast_ignores_coins_and_cursed_earth():
    quest = position(cursed=[19], slayers=[19], changelings=[19])
    play(rules.beast_phase, quest, dice=[2], answers=[CW])
    assert (quest.beast, quest.cursed, spaces(quest.slayers), spaces(quest.changelings)) == (19, [19], [19], [19])


@pytest.mark.rule("KQ7")
def test_coins_share_spaces_and_ignore_villages_cursed_earth_and_the_beast():
    quest = position(slayers=[14, 15, 18, 21], cursed=[22])
    play(rules.slayer_phase, quest, dice=[2, 1, 1, 1], answers=[CW, CW, ACW, CW])
    assert (spaces(quest.slayers), quest.razed, quest.cursed) == ([16, 16, 17, 22], [], [22])


@pytest.mark.rule("KQ16", "KQ23")
def test_example_the_beast_lands_on_a_prince_with_one_lore_in_a_village():
    quest = position(prince=15, aids=[Aid.SEER], slayers=[9], changelings=[10])
    script = play(rules.turn, quest, dice=[1, 1, 1, 1], answers=[CW, ACW])
    assert (script.result, quest.prince, quest.beast, quest.turn, quest.razed) == (None, 16, 16, 2, [])
    assert (spaces(quest.slayers), spaces(quest.changelings)) == ([9], [10])


@pytest.mark.rule("KQ16")
def test_the_beast_landing_on_a_prince_with_lore_starts_the_duel():
    script = play(rules.turn, position(prince=13, aids=LORE), dice=[1, 3, 6], answers=[CW, ACW])
    assert ending(script) == ((0,), "duel")


@pytest.mark.rule("KQ17")
def test_the_beast_razes_the_village_it_lands_on_once_and_none_that_it_passes():
    quest = position(beast=15)
    for die, way in [(5, CW), (2, CW), (2, ACW)]:
        play(rules.beast_phase, quest, dice=[die], answers=[way])
    assert (quest.beast, quest.razed) == (20, [20])


@pytest.mark.rule("KQ18")
@pytest.mark.parametrize(("die", "slayers", "changelings"), [(1, 31, 30), (2, 31, 30), (3, 30, 31), (4, 30, 31)])
def test_black_magic_summons_coins_without_limit(die, slayers, changelings):
    quest = position(slayers=[9] * 30, changelings=[9] * 30)
    play(rules.black_magic_phase, quest, dice=[die])
    assert (len(quest.slayers), len(quest.changelings)) == (slayers, changelings)
    assert spaces(quest.slayers + quest.changelings).count(17) == 1


@pytest.mark.rule("KQ18", "KQ20")
@pytest.mark.parametrize(("die", "slayers", "changelings"), [(1, [10, 20], [12]), (3, [10], [13, 21])])
def test_a_new_coin_moves_in_the_same_turn_after_the_older_ones(die, slayers, changelings):
    quest = position(slayers=[9], changelings=[11])
    moves = [1, 2, 1] if die == 1 else [1, 2, 3]
    play(rules.turn, quest, dice=[1, 1, die, *moves], answers=[CW] * 5)
    assert (spaces(quest.slayers), spaces(quest.changelings)) == (slayers, changelings)


@pytest.mark.rule("KQ3", "KQ19")
@pytest.mark.parametrize(("die", "cursed", "beast"), [(5, [5, 6], 17), (6, [5], 6)])
def test_the_beast_must_curse_or_move_to_an_empty_space(die, cursed, beast):
    quest = position(slayers=[2], changelings=[3], cursed=[5], razed=[8])
    (ask,) = play(rules.black_magic_phase, quest, dice=[die], answers=[6]).asked
    assert ask.seat == 1
    assert ask.choices == [6, 7, 9, 10, 11, 13, 14, 15, 18, 19, 21, 22, 23, 25, 26, 27, 29, 30, 31]
    assert (quest.cursed, quest.beast) == (cursed, beast)


@pytest.mark.rule("KQ19")
@pytest.mark.parametrize("die", [5, 6])
def test_with_no_empty_space_the_spell_does_nothing(die):
    quest = position(cursed=[space for space in range(32) if space % 4 and space not in (1, 17)])
    play(rules.black_magic_phase, quest, dice=[die])
    assert (len(quest.cursed), quest.beast) == (22, 17)


@pytest.mark.rule("KQ20")
def test_every_coin_moves_oldest_first_even_after_one_is_removed():
    quest = position(slayers=[3, 20, 10], changelings=[2, 25, 15])
    play(rules.slayer_phase, quest, dice=[2, 1, 3, 4], answers=[ACW, CW, CW])
    play(rules.changeling_phase, quest, dice=[1, 6, 2, 5], answers=[ACW, CW, ACW])
    assert (spaces(quest.slayers), spaces(quest.changelings)) == ([23, 14], [27, 10])


@pytest.mark.rule("KQ21")
@pytest.mark.parametrize(
    ("aids", "die", "men"),
    [
        ([], 5, 5),
        ([Aid.GLAIVE], 5, 6),
        ([Aid.CYCLOPS], 5, 6),
        ([Aid.GLAIVE, Aid.CYCLOPS], 5, 7),
        pytest.param([Aid.GLAIVE, Aid.CYCLOPS], 1, 10, id="worked example"),
    ],
)
def test_a_slayer_moves_its_full_roll_strikes_and_is_removed(aids, die, men):
    quest = position(prince=10, slayers=[7], aids=aids)
    play(rules.slayer_phase, quest, dice=[3, die], answers=[CW])
    assert (quest.men, quest.slayers) == (men, [])


@pytest.mark.rule("KQ22")
@pytest.mark.parametrize(
    ("aids", "dice", "men"),
    [([], [5], 10), ([], [6], 10), ([], [2, 3, 4, 5], 7), pytest.param([Aid.CYCLOPS], [1, 3, 4], 8, id="example")],
)
def test_a_changeling_kills_men_until_it_is_found_out(aids, dice, men):
    quest = position(changelings=[2], aids=aids)
    assert play(rules.changeling_phase, quest, dice=[1, *dice], answers=[ACW]).result is None
    assert (quest.men, quest.changelings) == (men, [])


@pytest.mark.rule("KQ22", "KQ25")
@pytest.mark.parametrize(("dice", "reason"), [([1], "changeling"), ([2, 1], "changeling"), ([2, 4], "men")])
def test_only_a_one_ends_the_game_as_changeling(dice, reason):
    script = play(rules.changeling_phase, position(men=2, changelings=[2]), dice=[1, *dice], answers=[ACW])
    assert ending(script) == ((1,), reason)


@pytest.mark.rule("KQ23")
@pytest.mark.parametrize(("prince", "aids"), [(16, LORE), (17, [Aid.WIDOW]), (17, [Aid.GLAIVE, Aid.CYCLOPS])])
def test_no_duel_without_both_a_shared_space_and_two_lore(prince, aids):
    assert play(rules.fortress_phase, position(prince=prince, aids=aids)).result is None


@pytest.mark.rule("KQ23", "KQ24")
@pytest.mark.parametrize(("die", "men"), [(1, 5), (2, 6), (3, 7), (4, 8), (5, 9)])
def test_the_duel_costs_men_until_a_six(die, men):
    quest = position(prince=17, aids=LORE)
    assert ending(play(rules.fortress_phase, quest, dice=[die, 6])) == ((0,), "duel")
    assert quest.men == men


@pytest.mark.rule("KQ24")
@pytest.mark.parametrize(
    ("glaive", "dice", "men", "end"), [([], [1, 2, 5], 0, ((1,), "men")), ([Aid.GLAIVE], [1, 5], 6, ((0,), "duel"))]
)
def test_example_duels(glaive, dice, men, end):
    quest = position(prince=17, aids=LORE + glaive)
    assert ending(play(rules.fortress_phase, quest, dice=dice)) == end
    assert quest.men == men


@pytest.mark.rule("KQ25")
def test_the_beast_wins_with_the_eighth_village_and_not_the_seventh():
    quest = position(razed=[0, 4, 8, 12, 24, 28])
    assert play(rules.beast_phase, quest, dice=[1], answers=[ACW]).result is None
    assert ending(play(rules.beast_phase, quest, dice=[4], answers=[CW])) == ((1,), "razed")


@pytest.mark.rule("KQ25")
def test_the_last_man_ends_the_game_before_the_next_slayer_moves():
    quest = position(men=2, slayers=[2, 9])
    assert ending(play(rules.slayer_phase, quest, dice=[1, 6], answers=[ACW])) == ((1,), "men")
    assert quest.men == 0


@pytest.mark.rule("KQ26")
def test_turn_500_is_played_in_full_and_then_the_game_is_drawn():
    quest = position(turn=499)
    assert play(rules.turn, quest, dice=[1, 1, 5], answers=[CW, CW, 30]).result is None
    assert ending(play(rules.turn, quest, dice=[1, 1, 5], answers=[CW, CW, 31])) == ((), "limit")
    last = position(turn=500, beast=2, aids=LORE)
    assert ending(play(rules.turn, last, dice=[1, 6], answers=[CW])) == ((0,), "duel")
