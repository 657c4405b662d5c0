from dataclasses import replace

import pytest

from tablewright.engine.scene import Card, Cards, Chip, Panel, Piece, Scene, Space, Stat
from tablewright.render import text


def space(name, column, row, glyph=".", **rest):
    """On a board of 10 units to a character."""
    return Space(id=name, name=name, x=column * 10 + 5, y=row * 10 + 5, size=5, glyph=glyph, **rest)


def piece(name, at, **rest):
    return Piece(id=name, name=name, at=at.id, x=at.x, y=at.y, size=4, icon="", colour="", glyph=name[0], **rest)


def card(name, **rest):
    return Card(id=name, name=name, text=f"{name} text.", icon="", colour="", **rest)


def scene(spaces=(), pieces=(), **rest):
    return Scene(width=200, height=90, grid=(20, 9), status="", spaces=spaces, pieces=pieces, **rest)


def drawn(shown, marks=None, width=80, height=None):
    return [line.plain for line in text.board(shown, marks or {}, width, height)]


def test_spaces_are_projected_and_joined_and_the_legend_follows():
    spaces = [space("a", 0, 1, "A", next=["b", "c"]), space("b", 8, 1, "B"), space("c", 0, 3, "C")]
    assert drawn(scene(spaces, legend="A is home")) == ["A ----- B", "|", "C", "A is home"]


def test_a_piece_stands_beside_a_named_space_and_in_place_of_a_blank_one():
    gate, road = space("Gate", 1, 0, "G1"), space("Road", 10, 0)
    pieces = [piece("Elf", gate, badge="3"), piece("Orc", road)]
    assert drawn(scene([gate, road], pieces)) == ["G1:E      O", "E Elf (3)  O Orc"]


def test_a_piece_away_from_its_space_is_drawn_where_it_is():
    finish = space("Finish", 9, 0, "|")
    assert drawn(scene([finish], [replace(piece("Pig", finish), x=35)]))[0] == "   P     |"


def test_a_crowd_on_a_tile_keeps_the_grid_and_is_named_in_the_key():
    tiles = [space(f"Tile {at}", 3 * at, 0, shape="hex") for at in range(3)]
    crowd = [piece(name, tiles[1], active=name == "Cy") for name in ("Ann", "Bo", "Cy", "Di")]
    row, key = drawn(scene(tiles, crowd))
    assert row == ".  C+ ."
    assert all(f"{each.name} at Tile 1" in key for each in crowd)


def test_a_legal_space_shows_what_to_type():
    spaces = [space("a", 0, 0, choices=[("go", 1)]), space("b", 4, 0, choices=[("go", 2)])]
    assert drawn(scene(spaces), {"go:2": "7"}) == [".   7"]


def test_a_track_is_flattened_to_fit_but_a_tiling_is_not():
    track = [space("a", 0, 0, "A"), space("b", 0, 4, "B"), space("c", 0, 8, "C")]
    assert drawn(scene(track), height=1) == ["A", "B", "C"]
    assert len(drawn(scene([replace(each, shape="hex") for each in track]), height=1)) == 9


def test_a_narrow_window_and_things_off_the_board_still_draw():
    assert drawn(scene([space("a", -5, 0, "A"), space("b", 99, 0, "B")]), width=10) == ["A        B"]


def test_a_panel_gives_stats_what_is_held_and_its_text():
    chips = [Chip("Sword", choices=["swing"]), Chip("Shield", held=False)]
    stats = [Stat("Lives", 2, out_of=3), Stat("Skill", "Sly")]
    panel = Panel(id="a", title="Ann", active=True, stats=stats, chips=chips, text=["Asleep."])
    assert text.panel(panel, {"swing": "2"}).plain == "* Ann: Lives 2/3, Skill Sly, Sword [2]\nAsleep."


def test_playable_cards_are_marked_and_a_stack_keeps_its_order():
    row = Cards(
        id="a", title="Hand", cards=[card("Jab", choices=["jab"]), card("Hook", corner="2", choices="xy"), card("Nap")]
    )
    assert text.cards(row, {"jab": "1", "x": "2", "y": "3"}).plain == "Hand: Jab [1], Hook (2) [*], Nap"
    assert text.cards(replace(row, kind="stack"), {}).plain == "Hand: Jab > Hook (2) > Nap"


@pytest.mark.parametrize(
    ("wanted", "notes"),
    [
        ("E", ["Elf: At Old Gate. Faces east. Quick."]),
        ("elf", ["Elf: At Old Gate. Faces east. Quick."]),
        ("gate", ["Old Gate: Shut. Here: Elf."]),
        ("hand", ["Jab: Jab text."]),
        ("dragon", []),
    ],
)
def test_inspecting_by_glyph_name_or_part_of_one(wanted, notes):
    gate = space("Old Gate", 1, 0, note="Shut.")
    hand = Cards(id="a", title="Yours", cards=[card("Jab"), card("Jab")])
    shown = scene([gate], [piece("Elf", gate, note="Quick.", facing=90)], cards=[hand])
    assert [note.plain for note in text.inspect(shown, wanted)] == notes


def test_control_codes_never_get_through():
    assert text.plain("[b]a\x1b[0m\tb\u202e\r").plain == "[b]a?[0m b? "
