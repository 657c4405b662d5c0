"""What is checked on every request, and sent with every response."""

import mimetypes

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.server.helpers import HOME, Table, refusal

JSON = {"Content-Type": "application/json"}
PIG = {"game": "pig", "players": ["human", "human"]}


def test_a_ready_server_says_so(client):
    assert client.get("/healthz").status_code == 200


def test_scripts_are_served_as_javascript_whatever_the_system_calls_them(client):
    usual = mimetypes.guess_type("table.js")[0]
    mimetypes.add_type("text/plain", ".js")
    try:
        assert client.get("/static/table/table.js").headers["content-type"].startswith("text/javascript")
    finally:
        mimetypes.add_type(usual, ".js")


@pytest.mark.parametrize("host", ["games.example", "127.0.0.1.example", "localhost.example", "[", ""])
def test_a_local_server_refuses_other_names(client, host):
    refusal(client.get("/healthz", headers={"Host": host}), 403)


@pytest.mark.parametrize("host", ["localhost:8000", "LOCALHOST", "[::1]:8000"])
def test_a_local_server_answers_to_its_own_names(client, host):
    assert client.get("/healthz", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("origin", ["http://games.example", "http://127.0.0.1:81", "null"])
def test_another_sites_page_is_refused(client, origin):
    refusal(client.post("/api/tables", json=PIG, headers={"Origin": origin}), 403)
    table = Table(client, client.post("/api/tables", json=PIG, headers={"Origin": HOME}))
    socket = client.websocket_connect(f"ws://127.0.0.1{table.path}/live", headers={"Origin": origin})
    with pytest.raises(WebSocketDisconnect), socket:
        pass


def test_an_oversized_body_is_refused_whether_or_not_it_says_so(client):
    big = b" " * (2**20 + 1)
    assert "1 MB" in refusal(client.post("/api/tables", content=big, headers=JSON), 413)
    assert "1 MB" in refusal(client.post("/api/tables", content=iter([big]), headers=JSON), 413)
    refusal(client.post("/api/records", content=b"{}", headers={"Content-Length": str(2**26 + 1)}), 413)


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"{", b"\xff\xfe\x00", b"[" * 5000, b'{"game": ' + b"9" * 5000 + b"}"], ids=len
)
def test_a_body_that_is_not_a_json_object_is_refused(client, body):
    assert "JSON" in refusal(client.post("/api/tables", content=body, headers=JSON), 422)


@pytest.mark.parametrize("path", ["/", "/games/pig", "/static/table/table.js", "/api/games", "/nowhere"])
def test_every_response_has_the_strict_headers(client, path):
    headers = client.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["referrer-policy"], headers["x-content-type-options"]) == ("same-origin", "nosniff")


def test_a_missing_page_is_a_page_and_a_missing_route_is_json(client):
    page = client.get("/games/pog", headers={"Accept": "text/html"})
    assert (page.status_code, page.headers["content-type"][:9]) == (404, "text/html")
    refusal(client.get("/api/nowhere", headers={"Accept": "text/html"}), 404)


def test_names_stay_text(client):
    table = Table.new(client, names=["<img src=x>", "{0} & %s"])
    table.answer("hold")
    assert table.view()["names"] == ["<img src=x>", "{0} & %s"]
    drawn = table.get("/screen", 0).json()["now"]["layers"]
    for markup in (client.get("/").text, str(drawn)):
        assert "<img src=x>" not in markup
        assert "&lt;img src=x&gt;" in markup
