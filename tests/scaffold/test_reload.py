"""`serve --reload` shows an edit without being restarted."""

import os
import socket
import subprocess
import sys
import time

import httpx
import pytest

from tablewright.scaffold import new_game


def wait_for(url, words):
    for _ in range(600):
        try:
            if words in httpx.get(url, trust_env=False).text:
                return True
        except httpx.TransportError:
            pass
        time.sleep(0.1)
    return False


@pytest.mark.slow
def test_an_edit_reaches_the_shelf(tmp_path):
    source = new_game("peak", tmp_path) / "src"
    (source / "peak-1.dist-info").mkdir()
    (source / "peak-1.dist-info" / "METADATA").write_text("Name: peak\nVersion: 1\n")
    (source / "peak-1.dist-info" / "entry_points.txt").write_text("[tablewright.games]\npeak = peak:GAME\n")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = ["serve", "--reload", "--no-browser", "--port", str(port), "--db", f"sqlite:///{tmp_path / 'tables.db'}"]
    environment = os.environ | {"PYTHONPATH": str(source)}
    server = subprocess.Popen([sys.executable, "-m", "tablewright", *command], env=environment)
    try:
        assert wait_for(f"http://127.0.0.1:{port}/", "risk the cliff")
        code = source / "peak" / "__init__.py"
        code.write_text(code.read_text().replace("risk the cliff", "wait for spring"))
        assert wait_for(f"http://127.0.0.1:{port}/", "wait for spring")
    finally:
        server.terminate()
        server.wait(30)
