"""Exact odds, the Magician's preference and the sensible bot."""

import math
from fractions import Fraction

import pytest

import tablewright as tw
from tablewright.bots import seat_bot
from tablewright.engine.play.playout import Playout
from tablewright.games.krull_quest import GAME, rules
from tablewright.games.krull_quest.odds import can_hurt, duel_chance
from tablewright.games.krull_quest.state import Aid, Die, Roll
from tablewright.testing import play
from tests.games.krull_quest.helpers import position

LORE = [Aid.WIDOW, Aid.SEER]


def chance(rule, winners, fields, dice=()):
    """The chance of these winners, over every way that the dice can fall in the real rule."""
    try:
        result = play(rule, position(**fields), dice=dice).result
    except AssertionError as stop:
        if "has none left" not in str(stop):
            raise
        return sum(chance(rule, winners, fields, (*dice, face)) for face in range(1, 7)) / 6
    return Fraction(result is not None and result.winners == winners)


@pytest.mark.rule("KQ22")
def test_a_changeling_beats_a_prince_with_one_man_two_times_in_three():
    def attack(quest, table):
        rules.hunt_changeling(quest, table, quest.changelings[0])

    assert chance(attack, (1,), {"men": 1, "changelings": [1]}) == Fraction(2, 3)


@pytest.mark.rule("KQ24")
@pytest.mark.parametrize(
    ("men", "glaive", "odds"), [(1, False, "1/6"), (1, True, "1/3"), (2, False, "7/36"), (2, True, "7/18")]
)
def test_the_duels_exact_odds(men, glaive, odds):
    assert chance(rules.duel, (0,), {"men": men, "aids": [Aid.GLAIVE] * glaive}) == Fraction(odds)


@pytest.mark.parametrize("glaive", [False, True])
@pytest.mark.parametrize("men", [1, 3, 6, 8])
def test_the_odds_shown_to_players_are_those_of_the_real_duel(men, glaive):
    real = chance(rules.duel, (0,), {"men": men, "aids": [Aid.GLAIVE] * glaive})
    assert duel_chance(position(men=men, aids=[Aid.GLAIVE] * glaive)) == pytest.approx(float(real))


@pytest.mark.parametrize(
    ("die", "start", "fields", "hurting"),
    [
        (Die.CURSE, -1, {}, [1, 2, 3, 4, 5, 6]),
        (Die.SLAYER, -1, {"aids": [Aid.GLAIVE, Aid.CYCLOPS]}, [3, 4, 5, 6]),
        (Die.CHANGELING, -1, {}, [1, 2, 3, 4]),
        (Die.CHANGELING, -1, {"aids": [Aid.CYCLOPS]}, [1, 2, 3]),
        (Die.DUEL, -1, {}, [1, 2, 3, 4, 5]),
        (Die.DUEL, -1, {"aids": [Aid.GLAIVE]}, [1, 2, 3, 4]),
        (Die.SPECIAL, -1, {"men": 1, "aids": [Aid.GLAIVE]}, [3, 4]),
        (Die.SPECIAL, -1, {"men": 2}, []),
        (Die.VILLAGE, -1, {}, []),
        (Die.RECRUITS, -1, {}, []),
        (Die.BLACK_MAGIC, -1, {}, []),
        (Die.SLAYER_MOVE, 5, {}, [4]),
        (Die.CHANGELING_MOVE, 30, {}, [3]),
        (Die.BEAST_MOVE, 17, {"razed": [20]}, [1, 5]),
        (Die.BEAST_MOVE, 17, {"prince": 16}, [3, 5]),
        (Die.BEAST_MOVE, 17, {"prince": 19, "aids": LORE}, [1, 2, 3, 5]),
        (Die.PRINCE_MOVE, 1, {"cursed": [2, 3, 31]}, [2]),
        (Die.PRINCE_MOVE, 1, {"cursed": [3], "beast": 31, "aids": LORE}, [2]),
        (Die.PRINCE_MOVE, 1, {"cursed": [3], "beast": 31}, []),
    ],
)
def test_rolls_that_can_hurt_are_those_that_the_rulebook_lists(die, start, fields, hurting):
    assert [face for face in range(1, 7) if can_hurt(position(**fields), Roll(die, face, start))] == hurting


@pytest.mark.rule("KQ15")
@pytest.mark.parametrize(
    ("only_harm", "beast_rolls", "asked"), [(False, 1, "KQ15"), (True, 1, "KQ7"), (True, 2, "KQ15")]
)
def test_the_magician_can_be_set_to_ask_only_about_harm(only_harm, beast_rolls, asked):
    """From 14, a 2 reaches a village and a 1 does not."""
    match = tw.new("krull-quest", pause="dice")
    match.prefer(0, "only-harm", only_harm)
    match.answer("0")
    match.answer("14")
    match.resolve(4)
    match.answer("clockwise")
    for die in (4, 1, beast_rolls):
        match.resolve(die)
    assert match.question.rule == asked


@pytest.mark.parametrize("seat", [0, 1])
def test_sensible_wins_clearly_more_often_than_random_in_either_seat(seat):
    def share(name):
        players, wins = [name, "random"] if seat == 0 else ["random", name], 0
        for seed in range(200):
            bots = [seat_bot(player, at, seed) for at, player in enumerate(players)]
            wins += Playout(GAME, GAME.configure(2), bots, seed).play().winners == (seat,)
        return wins / 200

    sensible, random = share("sensible"), share("random")
    error = math.sqrt((sensible * (1 - sensible) + random * (1 - random)) / 200)
    assert sensible - random > 3 * error
