"""The routes that the browser client draws from."""

from tests.server.helpers import Table, bearer


def whole_table(table, route, **query):
    return table.client.get(table.path + route, headers=bearer(*table.tokens), params=query).json()


def test_the_last_checkpoint_is_the_final_position(client):
    table = Table.new(client)
    table.play()
    stops = table.get("/checkpoints").json()
    last = table.get(f"/checkpoints/{len(stops) - 1}").json()
    assert (stops[-1]["turn"], last["log"][-1]) == (None, table.view()["log"][-1])
    assert table.get(f"/checkpoints/{len(stops)}").status_code == 404


def test_a_page_of_the_log_is_only_for_its_viewer(client):
    table = Table.new(client, "parry")
    assert any(line["private"] for line in table.get("/log", 0, viewer=0, last=99).json())
    assert not any(line["private"] for line in table.get("/log", 0, last=99).json())
    assert table.get("/log", 0, viewer=1, last=99).status_code == 403


def test_a_typed_roll_can_be_taken_back_only_by_a_player_and_only_once(client):
    table = Table.new(client, real_dice=True)
    table.answer("roll")
    table.post("/rolls", 0, roll=table.view(0)["roll"]["id"], dice=[1])
    assert table.post("/rolls/undo", None).status_code == 401
    assert table.post("/rolls/undo", 0).status_code == 204
    assert table.post("/rolls/undo", 0).is_client_error
    table.post("/rolls", 0, roll=table.view(0)["roll"]["id"], dice=[4])
    assert [line["text"] for line in table.view(0)["log"]] == ["Player 1 rolls 4. The pot is 4."]


def test_a_late_tap_at_a_covered_screen_passes_on_nothing(client):
    table = Table.new(client, "troll-trouble", covered=True)

    def respond(**body):
        return client.post(f"{table.path}/responses", headers=bearer(*table.tokens), json=body)

    first = whole_table(table, "/screen")["cover"]
    assert respond(moment=first["moment"], seat=0).json()["holder"]["seat"] == 0
    uncovered = whole_table(table, "/screen")["cover"]["moment"]
    assert respond(moment=uncovered, seat=0, choice="pass").status_code == 200
    assert respond(moment=uncovered, seat=None).status_code == 409


def test_a_game_of_bots_with_no_secrets_can_be_downloaded(client):
    pig = Table.new(client, players=["sensible", "sensible"])
    assert pig.get("/record").status_code == 200
