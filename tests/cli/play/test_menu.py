import pytest

from tablewright.cli.play.menu import Menu, MenuItem
from tablewright.engine.errors import IllegalChoice
from tablewright.engine.scene import Label

MOVES = [MenuItem(str(100 + row), Label(f"Move to F{row}", group="Move")) for row in range(1, 12)]
MENU = Menu([MenuItem("stay", Label("Stay")), MenuItem("back:1", Label("Step back to F2")), *MOVES], own_numbers=True)


def test_a_place_can_be_typed_without_opening_its_group():
    assert [MENU.loosely(place).id for place in ("f1", "F11")] == ["101", "111"]


@pytest.mark.parametrize("typed", ["F2", "st", "back", "F12", "101"])
def test_nothing_is_played_on_a_guess(typed):
    assert MENU.exactly(typed) is None
    with pytest.raises(IllegalChoice, match="Type a number from 1 to 3"):
        MENU.loosely(typed)


def test_typed_words_narrow_a_long_list_and_play_nothing():
    def ids(menu):
        return [entry.id for entry in menu.entries.values()]

    assert ids(MENU.narrowed("st")) == ["stay", "back:1"]
    assert ids(MENU.narrowed("move to f1")) == ["101", "110", "111"]
    assert ids(MENU.narrowed("f2")) == ["back:1", "102"]
    assert ids(MENU.narrowed("st").narrowed("f2 b")) == ["back:1"]
    assert MENU.narrowed("st").exactly("2").id == "back:1"
    assert [MENU.narrowed(typed) for typed in ("stay", "fly", "101", "")] == [None] * 4
