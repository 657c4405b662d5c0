"""The compiled build's chores change nothing that rules do. These run on both builds."""

import traceback
from dataclasses import is_dataclass, replace
from pathlib import Path

import pytest

import tablewright as tw
from tablewright._compiling import prepared
from tablewright.engine.core import data
from tablewright.engine.core.choices import place_of
from tablewright.engine.core.luck import Luck, child_seed
from tablewright.engine.core.piles import Pile
from tablewright.engine.discovery import find_game
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.playout import Playout
from tablewright.games.pig import GAME as PIG
from tablewright.games.pig.rules import Move, Pig
from tests.engine.helpers import play_on

GAMES = Path(__file__).parents[2] / "src" / "tablewright" / "games"

CLASSES = """
from dataclasses import dataclass, field

@dataclass
class Piece:
    place: int | None
    wounds: list[int]

@dataclass
class Hero(Piece):
    packs: list[list[str]] = field(default_factory=list)

@dataclass
class Counted:
    made: int

    def __post_init__(self):
        self.made += 1

@dataclass(frozen=True)
class Card:
    name: str
"""


@pytest.mark.parametrize("call", ['table.tell("R1", story.hit, hero.name)', 'table.whisper([seat], "R1", saw, 1)'])
def test_narration_waits_for_a_listener(call):
    assert prepared(f"def rule(table):\n    {call}\n") == f"def rule(table):\n    if table.listening: {call}\n"


@pytest.mark.parametrize(
    "line",
    [
        'table.tell("R1", rolled, table.roll(6, "R1"))',
        'table.tell("R1", scored, (score := 3))',
        'table.tell("R1", rested); hero.wounds = 0',
        'hero.wounds = 0; table.tell("R1", rested)',
        'if tired: table.tell("R1", rested)',
        'table.ask(0, "R1", choices)',
        'hero.tell("R1", rested)',
    ],
)
def test_a_line_that_may_do_more_than_narrate_is_left_alone(line):
    source = f"def rule(table):\n    {line}\n"
    assert prepared(source) == source


def test_every_line_of_every_game_keeps_its_number():
    guards = 0
    for path in GAMES.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        ready = prepared(source)
        compile(ready, path, "exec")
        guards += ready.count("if table.listening: ")
        assert ready.replace("if table.listening: ", "").startswith(source)
    assert guards > 100


def test_only_a_dataclass_whose_constructor_just_sets_fields_gets_a_copier(monkeypatch):
    written = {}
    monkeypatch.setattr(data, "COPIERS", written)
    names = {"__name__": __name__}
    exec(prepared(CLASSES), names)
    assert {kind.__name__ for kind in written} == {"Piece", "Hero"}
    hero = names["Hero"](3, [1], [["rope"]])
    twin = written[type(hero)](hero)
    assert twin == hero
    twin.wounds.append(2)
    twin.packs[0].clear()
    assert hero == names["Hero"](3, [1], [["rope"]])


def assert_copied(twin, value):
    assert type(twin) is type(value)
    if isinstance(value, Pile) or (is_dataclass(value) and not value.__dataclass_params__.frozen):
        pairs = [(getattr(twin, name), getattr(value, name)) for name in data.field_names(type(value))]
    elif isinstance(value, dict):
        pairs = zip(twin.items(), value.items(), strict=True)
    elif isinstance(value, (list, tuple)):
        pairs = zip(twin, value, strict=True)
    else:
        assert twin == value
        assert twin is not value or not isinstance(value, set)
        return
    assert twin is not value or isinstance(value, tuple)
    for pair in pairs:
        assert_copied(*pair)


@pytest.mark.parametrize("name", ["pig", "krull-quest", "troll-trouble", "tropes", "trice"])
def test_a_copy_of_a_state_is_equal_and_shares_nothing_that_can_change(name):
    match = tw.new(name, seed=3)
    for _ in range(5):
        state = play_on(match, 12)._session.state
        assert_copied(find_game(name).copy(state), state)


def test_a_game_s_own_way_to_copy_is_used():
    copied = []
    tw.new(replace(PIG, copy=lambda pig: copied.append(pig) or data.copy(pig)), seed=1)
    assert copied[0] == Pig([0, 0])


def test_a_fault_in_the_rules_is_traced_to_its_line():
    with pytest.raises(IndexError) as caught:
        tw.new(replace(PIG, start=lambda seats, options: Pig([0, 0], seat=2)))
    last = traceback.extract_tb(caught.tb)[-1]
    assert (Path(last.filename).name, last.name) == ("rules.py", "step")
    assert "pig.scores[pig.seat]" in (GAMES / "pig" / "rules.py").read_text("utf-8").split("\n")[last.lineno - 1]


class Pointing(Bot):
    def index(self, game, state, ask):
        return self.at


def chosen(choices, at):
    bot = Pointing(Luck(0))
    bot.at = at
    return Playout(PIG, PIG.configure(2), [bot, bot], 0).ask(0, "P2", choices)


@pytest.mark.parametrize("numbers", [[5, 6, 7], (5, 6, 7), range(5, 8)])
def test_choices_are_indexed_as_python_would(numbers):
    assert [chosen(numbers, at) for at in (0, 2, -1, -3)] == [5, 7, 7, 5]
    for at in (3, -4, 2**70):
        with pytest.raises(IndexError):
            chosen(numbers, at)


def test_arguments_are_taken_in_order_or_by_name_and_counted():
    assert child_seed(1, 2) == child_seed(1, index=2) == child_seed(index=2, seed=1) != child_seed(2, 1)
    for arguments in [(1,), (1, 2, 3)]:
        with pytest.raises(TypeError):
            child_seed(*arguments)
    with pytest.raises(TypeError):
        child_seed(1, 2, index=2)


def test_a_choice_is_found_by_its_id():
    choices = [None, Move.HOLD, (Move.ROLL, 2), True, 4]
    assert [place_of(choices, name) for name in ("pass", "hold", "roll:2", "yes", "4", "roll")] == [0, 1, 2, 3, 4, -1]
