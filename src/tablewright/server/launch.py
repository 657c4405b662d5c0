"""Starting the server, and a browser to go with it."""

import contextlib
import errno
import ipaddress
import os
import socket
import threading
import webbrowser
from pathlib import Path

import uvicorn
from platformdirs import user_data_path
from sqlalchemy import URL

from tablewright.engine.errors import TablewrightError
from tablewright.server import keys
from tablewright.server.app import create_app

_USUAL_PORTS = range(8000, 8020)


def serve(host: str = "127.0.0.1", port: int | None = None, db: str | None = None, browser: bool = True) -> None:
    """Serve until interrupted. With no port, take the first free one from 8000."""
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        bound = ipaddress.ip_address(address)
        app = create_app(db or _default_database(), local_only=bound.is_loopback)
        name = "127.0.0.1" if bound.is_unspecified else f"[{address}]" if bound.version == 6 else address
        url = f"http://{name}:{port}"
        print(f"Tablewright is at {url}\nGames are saved as you play. Press Ctrl-C to stop.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(f"{url}/#key={_own_key()}",), daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", ws_max_size=4096, timeout_graceful_shutdown=3)
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [*_USUAL_PORTS, 0] if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family)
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


def _default_database() -> str:
    return URL.create("sqlite", database=str(_data_folder() / "tables.sqlite3")).render_as_string()


def _own_key() -> str:
    """The key of whoever runs the server, so that their games outlast a change of browser or cleared cookies."""
    path = _data_folder() / "browser.key"
    if not path.exists() or not keys.is_key(path.read_text(encoding="ascii", errors="replace")):
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w", encoding="ascii") as file:
            file.write(keys.new_key())
    return path.read_text(encoding="ascii")
