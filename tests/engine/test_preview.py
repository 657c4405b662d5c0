import pytest

from tablewright.engine.preview import Preview, preview


@pytest.mark.parametrize(
    ("value", "headings", "rows"),
    [
        (
            [{"name": "a", "in_hand": ["x", 1]}, {"rare": True}],
            ["Name", "In hand", "Rare"],
            [["a", "x, 1", ""], ["", "", "yes"]],
        ),
        (["ant", 0], [], [["ant"], ["0"]]),
        ({"weapons": {"spear": "DG"}, "armour": {}, "size": 3}, [], [["Weapons: Spear", "DG"], ["Size", "3"]]),
        ("text", [], [["text"]]),
    ],
)
def test_a_value_of_any_shape_becomes_a_table(value, headings, rows):
    assert preview(value) == Preview(headings, rows)
