"""Reaching the public URL: under its path, over its HTTPS, and on both kinds of address."""

import re
import socket

import pytest

from tablewright.server import launch
from tablewright.server.security.site import Site
from tests.server.helpers import HOST, Table, refusal, serving

ORIGIN = "https://example.test"
PIG = {"game": "pig", "players": ["human", "friend"]}


@pytest.fixture(scope="module")
def _mounted(tmp_path_factory):
    site = Site(public_url=f"{ORIGIN}/games", proxies=("testclient",))
    with serving(tmp_path_factory.mktemp("mounted") / "tables.sqlite3", url=ORIGIN, site=site) as client:
        yield client


@pytest.fixture
def mounted(_mounted):
    _mounted.cookies.clear()
    return _mounted


@pytest.mark.parametrize("prefix", ["/games", ""], ids=["passed on", "stripped"])
def test_every_page_keeps_to_the_path_whatever_the_proxy_does_with_it(mounted, prefix):
    table = Table(mounted, mounted.post(f"{prefix}/api/tables", json=PIG, headers={"Origin": ORIGIN}))
    lobby = Table(mounted, mounted.post(f"{prefix}/api/tables", json=PIG | {"lobby": True}))
    assert table.get("/links", HOST).json()["watch"]["url"] == f"{ORIGIN}/games/tables/{table.id}"
    for page in ("/", "/games/pig", "/games/pig/rules", f"/tables/{table.id}", f"/tables/{lobby.id}"):
        links = re.findall(r'(?:href|src)="(/[^"]*)"', mounted.get(prefix + page).raise_for_status().text)
        assert {mounted.get(prefix + link.removeprefix("/games")).status_code for link in links} == {200}
        assert [link for link in links if not link.startswith("/games/")] == []
    assert {cookie.path for cookie in mounted.cookies.jar} == {"/games"}


@pytest.mark.parametrize("headers", [{"X-Forwarded-Proto": "http"}, {}], ids=["told", "untold"])
def test_plain_http_goes_to_https_with_no_key_given(mounted, headers):
    reply = mounted.get("http://example.test/games/games/pig", headers=headers, follow_redirects=False)
    assert reply.status_code == 307
    assert reply.headers["location"].partition("?")[0] == f"{ORIGIN}/games/games/pig"
    assert not {"tablewright_key", "tablewright_spare"} & set(reply.cookies)
    assert mounted.get(reply.headers["location"], headers=headers, follow_redirects=False).status_code == 200


def test_a_plain_http_page_is_given_no_seat(mounted):
    table = Table(mounted, mounted.post("/api/tables", json=PIG))
    seat = {"invitation": table.made["invitation"], "seat": 1}
    reply = mounted.post(f"{table.path}/join", json=seat, headers={"Origin": "http://example.test"})
    assert f"Open {ORIGIN}/games" in refusal(reply, 403)


@pytest.mark.parametrize(("dual", "shown"), [(True, ["192.168.1.5", "[fd00::5]"]), (False, ["[fd00::5]"])])
def test_every_address_that_is_shown_is_listened_on(monkeypatch, dual, shown):
    made = []
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: dual)
    monkeypatch.setattr(socket, "create_server", lambda _, **how: made.append(how) or socket.socket())
    monkeypatch.setattr(launch, "network_addresses", {4: ["192.168.1.5"], 6: ["fd00::5"]}.get)
    launch._listen("::", 80).close()
    assert made == [{"family": socket.AF_INET6, "dualstack_ipv6": dual}]
    assert launch.addresses("::", 80)[1] == [f"http://{each}:80" for each in shown]
