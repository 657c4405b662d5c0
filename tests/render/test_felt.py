"""A card table in the browser's markup, as a drawing and as text."""

from xml.etree import ElementTree

import tablewright as tw
from tablewright.engine import Ask, View, art
from tablewright.engine.cards import card_table
from tablewright.engine.discovery import find_game
from tablewright.engine.scene import Card, Cards, Panel, Scene
from tablewright.render import text
from tablewright.render.html import scene_layers
from tablewright.render.svg import picture
from tablewright.server.routes.pictures import cover


def table(seat=1):
    return card_table(
        View(None, seat, ["Ann", "<b>Bo", "Cy"], Ask(1, "R1", ["cook"])),
        hands=[["storm"], ["cook"], []],
        hand_sizes=[2, 1, 1],
        piles={"Deck": 9, "Played": ["parrot", "parrot", "bosun"]},
        stats={"Points": [1, 2, 3], "Pot": 4},
    )


def markup(scene, layer=None):
    layers = scene_layers(scene, {"cook"})
    return "".join(drawn for name in layers if layer in (None, name) for _, drawn in layers[name])


def test_rivals_sit_from_the_viewers_next_and_the_viewer_comes_last():
    assert [key for key, _ in scene_layers(table())["seats"]] == ["seat2", "seat0", "", "seat1"]
    assert [key for key, _ in scene_layers(table(None))["seats"]] == ["seat0", "seat1", "seat2", ""]


def test_a_pile_shows_its_top_and_lists_the_rest_on_inspection():
    seats = markup(table(), "seats")
    assert 'data-name="Bosun" data-note="Played: 2 Parrot, 1 Bosun."' in seats
    assert 'data-name="Parrot"' not in seats


def test_the_terminal_gives_a_line_to_the_middle_and_to_each_seat():
    assert [line.plain for line in text.card_rows(table(), {"cook": "1"})] == [
        "Deck: 9 face down | Played: Bosun on top of 2",
        "Ann - Hand: Storm, 1 face down",
        "Cy - Hand: 1 face down",
        "Your hand: Cook [1]",
    ]


def test_the_drawing_has_the_players_and_their_cards_and_names_stay_text():
    words = set(ElementTree.fromstring(picture(table())).itertext())
    assert {"Ann", "<b>Bo", "Points 2", "Pot 4", "Deck", "9", "Bosun", "Storm", "Cook"} <= words
    assert "<b>Bo" not in markup(table())


def test_no_renderer_shows_the_face_of_a_card_that_is_face_down():
    card = Card(id="1", name="secret", text="secret", icon="secret-book", corner="secret", face_down=True)
    scene = Scene(status="", cards=[Cards(id=kind, title="Row", cards=[card], kind=kind) for kind in ("pile", "hand")])
    lines = [*text.card_rows(scene, {}), *text.inspect(scene, "Row")]
    assert "secret" not in markup(scene) + picture(scene) + "".join(line.plain for line in lines)


def test_a_scene_of_only_panels_and_rows_has_its_chain_and_its_offer_in_the_middle():
    rows = [
        Cards(id=kind, title=kind, cards=[Card(id="1", name=kind)], kind=kind) for kind in ("stack", "offer", "hand")
    ]
    layers = scene_layers(Scene(status="", panels=[Panel(id="ann", title="Ann", active=True)], cards=rows))
    seats = dict(layers["seats"])
    assert (list(seats), [key for key, _ in layers["cards"]], layers["stacks"]) == (["ann", ""], ["hand"], [])
    assert 'data-name="stack"' in seats[""]
    assert 'data-name="offer"' in seats[""]


def test_beside_a_board_a_seats_cards_are_named_for_it_under_the_board():
    row = Cards(id="theirs", title="Hand", cards=[], kind="rival", seat=0)
    scene = Scene(status="", backdrop=(art.circle(0, 0, 1),), panels=[Panel(id="a", title="Ann", seat=0)], cards=[row])
    assert "<h3>Ann: Hand</h3>" in markup(scene, "cards")


def test_the_shelf_fans_out_a_games_cards_and_a_notebook_draws_its_table():
    words = ElementTree.fromstring(cover(find_game("kuhn-poker")).body).itertext()
    assert sorted(word for word in words if word.strip()) == ["J", "K", "Q"]
    assert ">Deck</text>" in tw.new("stowaway", seed=1)._repr_html_()
