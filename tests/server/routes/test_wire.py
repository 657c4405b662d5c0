"""What a browser is sent for a move: only what it lacks, and compressed."""

import gzip
import json

import pytest

from tablewright.engine.discovery import game_names
from tablewright.engine.play import history
from tablewright.engine.play.views import game_view
from tablewright.render.html import scene_layers
from tablewright.server.routes import compression, frames
from tests.server.helpers import Table


class Browser:
    """Puts the frames together as static/table/screens.js does."""

    def __init__(self, table, seat):
        self.table, self.seat, self.layers, self.log, self.query = table, seat, {}, [], {}

    def catch_up(self):
        """The layers after each frame."""
        sent, pictures = self.table.get("/screen", self.seat, **self.query).json(), []
        for frame in [*sent["frames"], *filter(None, [sent["now"]])]:
            for name, layer in frame["layers"].items():
                before = dict(self.layers.get(name, ()))
                self.layers[name] = [(key, before[key] if markup is None else markup) for key, markup in layer]
            pictures.append(dict(self.layers))
        self.log = [*(self.log if sent["log"] is None else sent["log"]), *(each["line"] for each in sent["frames"])]
        self.query = {"after": sent["after"] + len(sent["frames"]), "held": sent["held"]}
        self.query |= {} if self.seat is None else {"viewer": self.seat}
        return pictures + (self.catch_up() if sent["more"] else [])


def drawn_afresh(table, seat, after):
    with table.client.app.state.tables.read(table.id) as hosted:
        session = hosted.session
        views = [*(each.view for each in history.moments(session, seat, after, 10**6)), game_view(session, seat)]
        return [scene_layers(session.game.scene(view), view.ask.ids() if view.ask else ()) for view in views]


@pytest.mark.parametrize("game", game_names())
@pytest.mark.slow
def test_what_is_left_out_is_what_the_browser_already_has(client, game):
    table = Table.new(client, game, ["human"] * 2)
    browsers = [Browser(table, seat) for seat in (0, 1, None)]
    for browser in browsers:
        browser.catch_up()
    for move in range(25):
        table.play(1, seed=move)
        if move % 4 == 3:
            table.post("/undo", move % 8 // 4)
        for browser in browsers:
            wanted = drawn_afresh(table, browser.seat, browser.query["after"])
            assert browser.catch_up() == wanted
            assert browser.log[-40:] == table.view(browser.seat)["log"]


def test_a_browser_that_is_up_to_date_is_sent_no_picture_and_no_log(client):
    table = Table.new(client, "troll-trouble")
    table.play(20)
    whole = table.get("/screen", 0).json()
    again = table.get("/screen", 0, held=whole["held"]).json()
    assert whole["now"]["layers"]["backdrop"]
    assert (again["now"]["layers"], again["log"]) == ({}, None)


def test_the_digests_of_another_seats_picture_leave_out_nothing_that_is_private(client):
    table = Table.new(client, "parry")
    theirs, own = table.get("/screen", 1).json(), table.get("/screen", 0).json()
    guessed = table.get("/screen", 0, held=theirs["held"]).json()
    assert (guessed["now"]["layers"]["cards"], guessed["log"]) == (own["now"]["layers"]["cards"], own["log"])


def test_a_move_is_drawn_once_for_all_who_watch(client, monkeypatch):
    table, drawn = Table.new(client, "troll-trouble"), []
    watchers = [Browser(table, None) for _ in range(3)]
    for watcher in watchers:
        watcher.catch_up()
    table.play(10)
    monkeypatch.setattr(frames, "scene_layers", lambda *given: drawn.append(1) or scene_layers(*given))
    first, cost = watchers[0].catch_up(), len(drawn)
    assert [watcher.catch_up() for watcher in watchers[1:]] == [first, first]
    assert len(drawn) == cost > 0


def test_a_screen_is_compressed_only_for_those_who_ask_and_pages_with_tokens_never_are(client):
    table = Table.new(client, "troll-trouble")
    packed = table.get("/screen", 0)
    plain = client.get(f"{table.path}/screen", headers=table.headers(0) | {"Accept-Encoding": "identity"})
    assert packed.content == plain.content
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 4
    page = client.get(f"/tables/{table.id}")
    assert table.tokens[0] in page.text
    assert "Content-Encoding" not in page.headers


def test_padding_hides_a_small_difference_and_is_still_gzip():
    hands = [json.dumps({"name": "Dwaddle", "hand": [card]}).encode() for card in ("Dwaddle", "Trip")]
    assert len(gzip.compress(hands[0])) != len(gzip.compress(hands[1]))
    assert [len(compression.compressed(hand)) for hand in hands] == [512, 512]
    assert [gzip.decompress(compression.compressed(hand)) for hand in hands] == hands


def test_the_shelfs_pictures_may_be_kept(client):
    assert client.get("/games/pig/picture.svg").headers["Cache-Control"] == "max-age=86400"


def test_an_answer_can_do_without_its_reply(client):
    table = Table.new(client)
    headers = table.headers(0) | {"Prefer": "return=minimal"}
    reply = client.post(f"{table.path}/answers", headers=headers, json={"question": 1, "choice": "hold"})
    assert (reply.status_code, table.question()["seat"]) == (204, 1)
