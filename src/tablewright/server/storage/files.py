"""The files beside an SQLite database: a lock that admits one server, and space held in reserve for a full disk."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tablewright.engine.errors import TablewrightError

_RESERVE = 8 * 2**20  # Twice what SQLite's log holds before it is folded into the database.


def beside(file: Path, ending: str) -> Path:
    return Path(f"{file}{ending}")


def free_bytes(file: Path) -> int:
    return shutil.disk_usage(file.parent).free


def give_to_folders_owner(file: Path) -> None:
    """What root makes in a service's folder must be the service's, or it could not write there."""
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = file.parent.stat()
        with suppress(PermissionError):  # Some file systems have no owners.
            os.chown(file, folder.st_uid, folder.st_gid, follow_symlinks=False)


@contextmanager
def sole_server(file: Path) -> Iterator[None]:
    """The lock is SQLite's own, on an empty file, so it works on every system and ends when its process does."""
    lock = beside(file, "-lock")
    try:
        is_new = not lock.exists()
        held = sqlite3.connect(lock, timeout=1, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise TablewrightError(f"Cannot open the database {file}: {error}. Can you write to its folder?") from None
    with closing(held):
        try:
            held.execute("PRAGMA journal_mode = OFF")
            held.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise TablewrightError(f"Cannot lock {lock}: {error}.") from None
            raise TablewrightError(
                f"Another Tablewright is already serving {file}, and two would not hear of each other's moves. "
                "Use that one, stop it, or name another file with --db. Several servers can share PostgreSQL."
            ) from None
        if is_new:
            give_to_folders_owner(lock)
        yield


def keep_reserve(file: Path) -> None:
    """On a small disk, it takes no more than a quarter of what is free."""
    held = _reserved(file)
    _fill_reserve(file, min(_RESERVE, (held + free_bytes(file)) // 4))


@contextmanager
def reserve_released(file: Path | None) -> Iterator[None]:
    """Even opening a database, or deleting from it, takes some room. On a full disk, the block has the reserve's."""
    if file is None or not (held := _reserved(file)) or free_bytes(file) >= _RESERVE:
        yield
        return
    beside(file, "-reserve").unlink(missing_ok=True)
    try:
        yield
    finally:
        _fill_reserve(file, held)


def _reserved(file: Path) -> int:
    try:
        return beside(file, "-reserve").lstat().st_size
    except FileNotFoundError:
        return 0


def _fill_reserve(file: Path, size: int) -> None:
    """With as much as fits. The bytes are random, since a file system may store zeros in no space."""
    reserve, wanted = beside(file, "-reserve"), size - _reserved(file)
    if wanted > 0:
        flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
        with suppress(OSError), os.fdopen(os.open(reserve, flags, 0o600), "wb", buffering=0) as opened:
            give_to_folders_owner(reserve)
            opened.write(os.urandom(wanted))
