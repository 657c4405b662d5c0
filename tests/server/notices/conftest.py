import socket

import pytest

from tablewright.server.notices import notifier
from tests.server.inbox import Inbox


@pytest.fixture(autouse=True)
def _only_loopback_and_by_hand(monkeypatch):
    """No name is looked up, and notices go out only when a test says so."""
    real, tried = socket.getaddrinfo, []

    def look_up(host, *rest, **named):
        if host != "127.0.0.1":
            tried.append(host)
            raise socket.gaierror(host)
        return real(host, *rest, **named)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(notifier, "_TICK", 3600)
    yield
    assert tried == []


@pytest.fixture
def inbox():
    with Inbox() as running:
        yield running
