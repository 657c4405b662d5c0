"""Starting the server, and a browser to go with it."""

import contextlib
import errno
import gc
import ipaddress
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

import segno
import uvicorn
from platformdirs import user_data_path

from tablewright.engine.errors import TablewrightError
from tablewright.server.app import create_app
from tablewright.server.notices.addresses import checked_host
from tablewright.server.security import keys
from tablewright.server.security.site import (
    LOOPBACK,
    Site,
    checked_proxy,
    checked_url,
    network_addresses,
    url_of,
    with_mapped,
)
from tablewright.server.storage.database import sqlite_file
from tablewright.server.storage.files import reserve_released, sole_server
from tablewright.server.tables import deadline
from tablewright.server.upkeep.housekeeping import housekeeping

_USUAL_PORTS = range(8000, 8020)
_OPEN_FILES = 10_000


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    db: str | None = None,
    browser: bool = True,
    *,
    public_url: str | None = None,
    password: str | None = None,
    proxies: Sequence[str] = (),
    notify_hosts: Sequence[str] = (),
    keep_days: int | None = None,
    lab: bool | None = None,
) -> None:
    """Serve until interrupted. With no port, take the first free one from 8000."""
    public_url = None if public_url is None else checked_url(public_url)
    trusted = with_mapped([*LOOPBACK, *map(checked_proxy, proxies)])
    notified = tuple(map(checked_host, notify_hosts))
    if proxies and not public_url:
        raise TablewrightError("--proxy needs --public-url, which says where the proxy is reached.")
    if password is not None and not password.strip():
        raise TablewrightError("The password is empty. Give one, or leave the option out.")
    with _listen(host, port) as listener, contextlib.ExitStack() as held:
        db = db or default_database()
        if file := sqlite_file(db):
            held.enter_context(sole_server(file))
        own_url, network = addresses(*listener.getsockname()[:2])
        key = _own_key() if browser else None
        password = password and password.strip()
        site = Site(network[0] if network else None, public_url, trusted, password, key, notified, lab)
        own_url += site.root
        with reserve_released(file):
            app = create_app(db, site)
        held.enter_context(housekeeping(db, keep_days))
        greet(own_url, [public_url] if public_url else network)
        if browser:
            threading.Thread(target=webbrowser.open, args=(f"{own_url}/#key={key}",), daemon=True).start()
        _make_room()
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws_max_size=4096,
            ws_per_message_deflate=False,  # It would keep about 300 KB for each connection.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
        if threading.current_thread() is threading.main_thread() and deadline.is_any_running():
            os._exit(0)  # All is stored, and Python would wait for a stuck thread for ever.


def addresses(address: str, port: int) -> tuple[str, list[str]]:
    """Where this computer finds a server that listens there, and where its network does."""
    bound = ipaddress.ip_address(address)
    own = url_of(LOOPBACK[bound.version == 6] if bound.is_unspecified else address, port)
    if bound.is_loopback:
        return own, []
    versions = (4, 6) if _is_dual(address) else (bound.version,)
    found = [each for version in versions for each in network_addresses(version) if bound.is_unspecified]
    return own, [url_of(each, port) for each in found] or [own]


def _is_dual(host: str) -> bool:
    """Whether listening there takes IPv4 as well as IPv6."""
    return ":" in host and not host.strip(":0") and socket.has_dualstack_ipv6()


def greet(own_url: str, shared: Sequence[str]) -> None:
    print(f"Tablewright is at {own_url}")
    if shared:
        print(f"Friends can open {shared[0]}" + (f" (or else {', '.join(shared[1:])})" if shared[1:] else ""))
        has_blocks = "▀".encode(sys.stdout.encoding or "ascii", "ignore") != b""
        segno.make_qr(shared[0]).terminal(sys.stdout, border=2, compact=has_blocks)
    print("Games are saved as you play. Press Ctrl-C to stop.", flush=True)


def default_database() -> str:
    return str(_data_folder() / "tables.sqlite3")


def _make_room() -> None:
    """For many connections, and for short pauses: the collector need never look again at what is loaded by now."""
    gc.freeze()
    gc.set_threshold(10_000)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [*_USUAL_PORTS, 0] if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family, dualstack_ipv6=_is_dual(host))
        except (OSError, OverflowError, TypeError) as error:
            taken = getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES)
            if port is None and taken:
                continue
            cause = "that port is taken or reserved. Choose another with --port" if taken else error
            raise TablewrightError(f"Cannot listen on {host!r}, port {candidate}: {cause}.") from None
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    raise TablewrightError(f"No port is free on {host!r}.")


def _data_folder() -> Path:
    try:
        return user_data_path("tablewright", appauthor=False, ensure_exists=True)
    except OSError as error:
        raise TablewrightError(f"Cannot make the data folder: {error}. Name a database with --db.") from None


def _own_key() -> str:
    """The key of whoever runs the server, so that their games outlast a change of browser or cleared cookies."""
    path = _data_folder() / "browser.key"
    if not path.exists() or not keys.is_key(path.read_text(encoding="ascii", errors="replace")):
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w", encoding="ascii") as file:
            file.write(keys.new_key())
    return path.read_text(encoding="ascii")
