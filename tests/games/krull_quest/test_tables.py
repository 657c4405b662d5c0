"""The numbers in the tables, as options: the rules, the words and the bot all follow them."""

import pytest

import tablewright as tw
from tablewright.engine import Ask, Luck, View
from tablewright.games.krull_quest import GAME, rules
from tablewright.games.krull_quest.odds import can_hurt, duel_chance
from tablewright.games.krull_quest.state import Aid, Die, Roll, Tables
from tablewright.testing import play
from tests.games.krull_quest.helpers import ending, position, spaces


def attack(quest, table):
    rules.hunt_changeling(quest, table, quest.changelings[0])


def asked(die, face, **tables):
    """The Magician's question about this roll."""
    ask = Ask(0, "KQ15", (None, rules.REROLL), Roll(die, face))
    return View(position(tables=Tables(**tables)), 0, ("Prince", "Beast"), ask), ask


def test_each_option_reaches_its_table_and_the_defaults_are_as_printed():
    changed = {"recruit_faces": 5, "widow_price": 4, "slayer_faces": 3, "changeling_faces": 1, "curse_faces": 0}
    changed |= {"changeling_kills": 2, "changeling_found": 6, "duel_target": 3}
    assert GAME.start(2, GAME.configure(2, changed)).tables == Tables(**changed)
    assert GAME.start(2, GAME.configure(2)).tables == Tables() == Tables(3, 1, 2, 2, 1, 1, 5, 6)


def test_balanced_keeps_the_games_character_and_gives_way_to_other_options():
    quest = GAME.start(2, GAME.configure(2, {"balanced": True}))
    assert (quest.lore_needed, quest.razes_needed) == (2, 8)
    assert 10 < quest.men <= 20
    assert tw.new("krull-quest", options={"balanced": "on", "men": 3}).view(None)["state"]["men"] == 3
    assert [preset.options for preset in GAME.presets(2)] == [{"balanced": True}, {"balanced": False}]


@pytest.mark.rule("KQ11")
@pytest.mark.parametrize(("welcome", "men", "aids"), [(1, 13, []), (2, 10, [Aid.GLAIVE])])
def test_recruit_faces(welcome, men, aids):
    quest = position(tables=Tables(recruit_faces=1))
    play(rules.visit_village, quest, dice=[welcome, 3])
    assert (quest.men, quest.aids) == (men, aids)


@pytest.mark.rule("KQ13")
@pytest.mark.parametrize(("men", "left"), [(10, 7), (2, 0)])
def test_the_widows_price(men, left):
    quest = position(men=men, tables=Tables(widow_price=3))
    assert can_hurt(quest, Roll(Die.SPECIAL, 4)) == (left == 0)
    assert ending(play(rules.find_special, quest, dice=[4])) == (None if left else ((1,), "men"))
    assert quest.men == left


@pytest.mark.rule("KQ18", "KQ19")
@pytest.mark.parametrize(
    ("face", "answers", "after"),
    [(1, [], ([], [17], [], 17)), (2, [5], ([], [], [5], 17)), (3, [5], ([], [], [5], 17)), (4, [5], ([], [], [], 5))],
)
def test_black_magics_faces(face, answers, after):
    quest = position(tables=Tables(slayer_faces=0, changeling_faces=1, curse_faces=2))
    play(rules.black_magic_phase, quest, dice=[face], answers=answers)
    assert (spaces(quest.slayers), spaces(quest.changelings), quest.cursed, quest.beast) == after


@pytest.mark.rule("KQ22")
def test_a_changelings_numbers():
    quest = position(changelings=[1], tables=Tables(changeling_kills=0, changeling_found=3))
    assert (ending(play(attack, quest, dice=[1, 2, 3])), quest.men, quest.changelings) == (None, 8, [])
    quest = position(changelings=[1], aids=[Aid.CYCLOPS], tables=Tables(changeling_kills=2))
    assert ending(play(attack, quest, dice=[1])) == ((1,), "changeling")


@pytest.mark.rule("KQ24")
def test_the_duels_target():
    quest = position(tables=Tables(duel_target=4))
    assert (ending(play(rules.duel, quest, dice=[1, 3, 4])), quest.men) == (((0,), "duel"), 6)
    assert duel_chance(position(men=2, tables=Tables(duel_target=4))) == pytest.approx(1 / 2 + 1 / 12)


@pytest.mark.parametrize(
    ("die", "face", "tables", "words", "rerolls"),
    [
        (Die.VILLAGE, 2, {"recruit_faces": 1}, "a roll on the Special table", False),
        (Die.BLACK_MAGIC, 1, {"slayer_faces": 0}, "a Changeling", False),
        (Die.CHANGELING, 2, {"changeling_kills": 2}, "the Prince is killed", True),
        (Die.CHANGELING, 3, {"changeling_found": 3}, "it is found out", False),
        (Die.DUEL, 1, {"duel_target": 4}, "3 men lost", True),
        (Die.DUEL, 4, {"duel_target": 4}, "the Beast is slain", False),
    ],
)
def test_the_label_and_the_bot_read_the_tables(die, face, tables, words, rerolls):
    view, ask = asked(die, face, **tables)
    assert GAME.label(view, None).detail.casefold() == words.casefold()
    assert bool(GAME.sensible(view.state, ask, Luck(0))) == rerolls


def test_the_notes_read_the_tables():
    prince, beast = GAME.scene(asked(Die.DUEL, 1, widow_price=3, changeling_kills=2)[0]).panels
    notes = " ".join(each.note for each in [*prince.chips, *beast.stats])
    assert "the price of 3 men" in notes
    assert "on a 1 or 2 the Prince" in notes
    assert "never kill" not in notes
