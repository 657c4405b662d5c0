import gzip
import json
import sqlite3
from contextlib import closing


def load_release(folder, database):
    """Make a release's database at this path. Gives what that release said of each table there."""
    with closing(sqlite3.connect(database)) as old:
        old.executescript(gzip.decompress((folder / "database.sql.gz").read_bytes()).decode())
    return json.loads(gzip.decompress((folder / "database.json.gz").read_bytes()))


def within(old, new):
    """Whether nothing of the old JSON is lost or changed in the new, whose objects may have gained fields."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(within, old, new))
    return old == new
