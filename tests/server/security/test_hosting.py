"""A server that others can reach: its names, its password and its limits."""

import gzip
import io
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from tablewright import TablewrightError
from tablewright.server import launch, serve
from tablewright.server.errors import TooMany
from tablewright.server.security import limits, site
from tablewright.server.security.site import Site, checked_url
from tests.server.helpers import HOST, Table, refusal, serving

PUBLIC = "https://games.example"
PIG = {"game": "pig", "players": ["human", "friend"]}
OWN_KEY = "a" * 40


@pytest.fixture(scope="module")
def _public(tmp_path_factory):
    settings = Site(public_url=PUBLIC, proxies=("testclient",), password="open sesame", own_key=OWN_KEY)
    with serving(tmp_path_factory.mktemp("public") / "tables.sqlite3", url=PUBLIC, site=settings) as client:
        yield client


@pytest.fixture
def stranger(_public, request):
    """Each test comes from an address of its own, as the proxy tells it."""
    _public.cookies.clear()
    _public.headers["X-Forwarded-For"] = f"192.0.2.{request.node.location[1]}"
    return _public


@pytest.fixture
def member(stranger):
    assert stranger.post("/api/password", json={"password": " open sesame\n"}).status_code == 204
    return stranger


@pytest.fixture
def stopped_clock(monkeypatch):
    clock = SimpleNamespace(now=limits.time.monotonic(), monotonic=lambda: clock.now)
    monkeypatch.setattr(limits, "time", clock)
    return clock


def test_the_public_url_sets_the_links_the_host_and_the_origin(member):
    table = Table(member, member.post("/api/tables", json=PIG, headers={"Origin": PUBLIC, "Host": "127.0.0.1:8000"}))
    links = table.get("/links", HOST).json()
    assert (links["watch"]["url"], links["reachable"]) == (f"{PUBLIC}/tables/{table.id}", True)
    refusal(member.get("/", headers={"Host": "other.example"}), 403)
    refusal(member.post("/api/tables", json=PIG, headers={"Origin": "https://other.example"}), 403)
    cookie = member.get("/").headers["set-cookie"].lower()
    assert all(flag in cookie for flag in ("secure", "httponly", "samesite=lax"))


def test_the_password_guards_every_way_to_a_new_table_and_nothing_else(member):
    table, saved = Table.new(member, players=["human", "random"]), Table(member, member.post("/api/tables", json=PIG))
    content = table.get("/record", 0).content
    member.cookies.clear()
    for reply in (
        member.post("/api/tables", json=PIG),
        member.post("/api/records", content=content),
        table.post("/rematch", 0),
        table.post("/branches", 0, checkpoint=0),
    ):
        assert "password" in refusal(reply, 403)
    assert saved.join(1, "Bo").status_code == 200
    assert table.answer("hold").status_code == 200


def test_guessing_the_password_is_cut_short(stranger, stopped_clock):
    statuses = [stranger.post("/api/password", json={"password": f"guess {n}"}).status_code for n in range(11)]
    assert statuses == [403] * 10 + [429]
    refusal(stranger.post("/api/password", json={"password": "open sesame"}), 429)


def test_only_the_servers_own_key_can_be_taken_from_a_link(member):
    table = Table.new(member)
    refusal(member.post("/api/key", json={"key": "b" * 40}), 403)
    assert member.post("/api/key", json={"key": OWN_KEY}).status_code == 204
    member.cookies = {"tablewright_key": OWN_KEY}
    assert table.id in member.get("/").text
    assert member.post("/api/tables", json=PIG).status_code == 201


def test_new_tables_are_rationed_by_address(member, stopped_clock):
    assert [member.post("/api/tables", json=PIG).status_code for _ in range(31)] == [201] * 30 + [429]
    assert member.post("/api/tables", json=PIG, headers={"X-Forwarded-For": "198.51.100.1"}).status_code == 201
    stopped_clock.now += 120
    assert [member.post("/api/tables", json=PIG).status_code for _ in range(2)] == [201, 429]


def test_requests_are_rationed_and_only_a_trusted_proxy_may_name_the_client(stranger, stopped_clock):
    for _ in range(599):
        stranger.app.state.limits.requests.take("198.51.100.2")
    direct = TestClient(stranger.app, PUBLIC, client=("198.51.100.2", 1))
    assert direct.get("/healthz").status_code == 200
    reply = direct.get("/healthz", headers={"X-Forwarded-For": "198.51.100.3"})
    assert "too many requests" in refusal(reply, 429)
    assert reply.headers["retry-after"] == "1"
    assert stranger.get("/healthz").status_code == 200


def test_connections_are_rationed(member, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS", 3)
    table = Table.new(member)
    with ExitStack() as stack:
        *allowed, extra = [stack.enter_context(table.live()) for _ in range(4)]
        assert all(socket.receive_json() for socket in allowed)
        with pytest.raises(WebSocketDisconnect) as closed:
            extra.receive_json()
    assert closed.value.code == 4429


def test_an_upload_is_measured_unzipped(member):
    bomb = gzip.compress(b" " * (16 * 2**20 + 1), 1)
    assert "16 MB" in refusal(member.post("/api/records", content=bomb), 413)


def test_nesting_is_limited_but_brackets_in_text_are_not(member):
    deep = []
    for _ in range(31):
        deep = [deep]
    assert "32 levels" in refusal(member.post("/api/tables", json=PIG | {"options": deep}), 422)
    assert Table.new(member).post("/chat", 0, text='\\"' + "[" * 100).status_code == 204


def test_an_ipv6_household_is_one_client(stopped_clock):
    rate = limits.Rate(1, 10, "tries")
    for address in ("2001:db8:0:1::1", "2001:db8:0:2::1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"):
        rate.take(limits.client_of({"client": (address, 1)}))
    with pytest.raises(TooMany):
        rate.take(limits.client_of({"client": ("2001:db8:0:1::2", 1)}))


def test_a_networks_server_answers_to_addresses_and_no_strange_name():
    at_home = Site(network_url="http://192.168.1.5:8000")
    assert all(map(at_home.answers_to, ["192.168.1.5:8000", "[fe80::1]:8000", "localhost:8000"]))
    assert not any(map(at_home.answers_to, ["192.168.1.5.example", "other.example", ""]))


def test_the_home_networks_address_comes_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.5"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(site.ifaddr, "get_adapters", lambda: adapters)
    assert launch.addresses("0.0.0.0", 80) == ("http://127.0.0.1:80", ["http://192.168.1.5:80", "http://172.17.0.1:80"])
    assert launch.addresses("127.0.0.1", 80) == ("http://127.0.0.1:80", [])


@pytest.mark.parametrize(("encoding", "module"), [("utf-8", "█"), ("cp1252", "\x1b[7m")])
def test_the_address_is_printed_with_a_qr_code_on_any_console(monkeypatch, encoding, module):
    console = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", console)
    launch.greet("http://127.0.0.1:8000", ["http://192.168.1.5:8000"])
    printed = console.buffer.getvalue().decode(encoding)
    assert "Friends can open http://192.168.1.5:8000" in printed
    assert printed.count(module) > 100


def test_a_public_url_is_read_as_a_browser_would_write_it():
    assert checked_url(" HTTPS://Games.Example:443/ ") == PUBLIC
    assert checked_url("http://spiele.münchen.example:81") == "http://spiele.xn--mnchen-3ya.example:81"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"public_url": "games.example"}, "must look like"),
        ({"public_url": "https://games.example:port"}, "must look like"),
        ({"public_url": "https://games.example/my games"}, "path can have"),
        ({"public_url": "https://games.example/play?now"}, "cannot have a query"),
        ({"public_url": PUBLIC, "proxies": ["*"]}, "A proxy is an address"),
        ({"proxies": ["10.0.0.2"]}, "needs --public-url"),
        ({"password": " "}, "empty"),
    ],
    ids=str,
)
def test_a_bad_setting_is_refused_before_anything_starts(settings, cause, database):
    with pytest.raises(TablewrightError, match=cause):
        serve(db=str(database), browser=False, **settings)
    assert not database.exists()
