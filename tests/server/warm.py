"""Imported by the process that servers are forked from, so that each starts in a moment."""

import gc
import tempfile
from importlib import import_module
from pathlib import Path

import uvicorn

from tests.server.helpers import Table, serving

for module in ("psycopg", "sqlalchemy.dialects.postgresql.psycopg", "tests.server.services"):
    import_module(module)
with tempfile.TemporaryDirectory() as folder, serving(Path(folder, "warm.sqlite3")) as client:
    uvicorn.Config(client.app, log_config=None).load()
    Table.new(client).answer("roll")
gc.freeze()
