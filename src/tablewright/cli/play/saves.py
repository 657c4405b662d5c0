"""Where a game in the terminal is kept."""

import contextlib
import os
import secrets
import tempfile
import time
from pathlib import Path

from platformdirs import user_data_path

from tablewright.cli.terminal import command
from tablewright.engine.errors import BadRecord
from tablewright.engine.play.session import Session
from tablewright.engine.records import saved_game


def folder() -> Path:
    return user_data_path("tablewright", appauthor=False) / "saves"


def latest() -> Path:
    found = list(folder().glob("*.json"))
    if not found:
        raise BadRecord(f"There is no saved game in {folder()}. Name a file, or start a game: {command('games')}")
    return max(found, key=lambda path: path.stat().st_mtime_ns)


def _holds_something(path: Path) -> bool:
    try:
        return path.is_file() and path.stat().st_size > 0
    except OSError:  # Saving will say what is wrong with the name.
        return False


class SaveFile:
    """The file that follows one game: the user's choice, or else a new one in their data folder."""

    def __init__(self, session: Session, path: Path | None = None) -> None:
        self.session = session
        self.path = path or folder() / self._fresh_name()

    def move_to(self, path: Path) -> None:
        """Save there from now on. Another file is never overwritten."""
        path = Path(os.path.expanduser(path))  # noqa: PTH111 - pathlib's raises on an unknown user.
        if _holds_something(path) and path.resolve() != self.path.resolve():
            raise BadRecord(f"{path} already exists. Choose another name, or delete it first.")
        saved_game.save(self.session, path)
        self.path = path

    def write(self) -> None:
        if self.path.parent == folder():
            with contextlib.suppress(OSError):  # Saving says what is wrong.
                folder().mkdir(parents=True, exist_ok=True)
        saved_game.save(self.session, self.path)

    def write_somewhere(self) -> str:
        """Save, in the folder for temporary files if need be, and give the reason for that."""
        try:
            self.write()
        except BadRecord as error:
            self.move_to(Path(tempfile.gettempdir(), self._fresh_name()))
            return str(error)
        return ""

    def _fresh_name(self) -> str:
        return f"{self.session.game.name}-{time.strftime('%Y-%m-%d')}-{secrets.token_hex(3)}.json"
