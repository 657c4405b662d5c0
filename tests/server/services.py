"""Real programs on loopback: PostgreSQL, nginx, and servers in processes of their own."""

import itertools
import multiprocessing
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psycopg
import pytest

from tablewright.server import serve


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(happened, seconds=60):
    """Wait for a true value, and give it."""
    deadline = time.monotonic() + seconds
    while not (value := happened()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return value


def program(name, folders):
    """scripts/test.py installs these on Debian, so only elsewhere may one be missing."""
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if found is None:
        (pytest.fail if shutil.which("apt-get") else pytest.skip)(f"This test needs {name}.")
    return found


class Postgres:
    def __init__(self):
        self._bin = Path(program("initdb", Path("/usr/lib/postgresql").glob("*/bin"))).resolve().parent
        self._folder, self._port, self._numbers = Path(tempfile.mkdtemp()), free_port(), itertools.count()
        self._as = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}  # It refuses root.
        if self._as:
            shutil.chown(self._folder, **self._as)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=tester", "--encoding=UTF8", "--locale=C")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self._port}\nunix_socket_directories = ''\n")
        self.start()

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def close(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")
        shutil.rmtree(self._folder)

    def new_database(self, encoding="UTF8"):
        name, server = f"games{next(self._numbers)}", f"postgresql://tester@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return f"{server}/{name}"

    def _run(self, name, *arguments):
        command = [self._bin / name, "--pgdata", self._folder / "data", *arguments]
        done = subprocess.run(command, cwd=self._folder, capture_output=True, text=True, **self._as)
        assert done.returncode == 0, done.stdout + done.stderr


_NGINX = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    server {
        listen 127.0.0.1:PORT;
        location / {
            proxy_pass http://127.0.0.1:BACKEND;
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header X-Forwarded-For $remote_addr;
            proxy_set_header X-Forwarded-Proto $scheme;
        }
    }
}
"""


class Nginx:
    """Set up as docs/hosts/hosting.md says, but for TLS."""

    def __init__(self, folder, port, backend):
        self.folder, self.port = folder, port
        folder.mkdir()
        (folder / "nginx.conf").write_text(_NGINX.replace("PORT", str(port)).replace("BACKEND", str(backend)))
        self.start()

    def start(self):
        self._process = subprocess.Popen([program("nginx", ["/usr/sbin"]), "-p", self.folder, "-c", "nginx.conf"])
        eventually(lambda: _listening(self.port))

    def freeze(self):
        """Like a cut cable: nothing passes, and nobody is told."""
        self._process.send_signal(signal.SIGSTOP)

    def stop(self):
        self._process.kill()
        self._process.wait()


class ServerProcess:
    """`serve`, forked where that is possible from a process that has already imported everything."""

    def __init__(self, database, target=serve, **flags):
        self._target = target
        self.database, self.port, self._flags = str(database), free_port(), flags
        self.url = f"http://127.0.0.1:{self.port}"
        self.client = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self.start()

    def start(self):
        context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
        context.set_forkserver_preload(["tests.server.warm"])
        arguments = ("127.0.0.1", self.port, self.database, False)
        self._process = context.Process(target=self._target, args=arguments, kwargs=self._flags)
        self._process.start()
        eventually(lambda: _listening(self.port) or not self._process.is_alive())
        assert self.client.get("/healthz").status_code == 200

    def kill(self):
        self._process.kill()
        self._process.join()

    def stop(self, by=signal.SIGTERM):
        """Gives whether it stopped when asked."""
        os.kill(self._process.pid, by)
        self._process.join(60)
        return not self._process.is_alive()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.client.close()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
