"""SQLite has one writer, and each commit waits for the disk. Changes that arrive meanwhile share the next commit."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy as sa

from tablewright.server.errors import Stale


@dataclass
class _Change:
    write: Callable[[sa.Connection], None]
    settled: bool = False
    failure: Exception | None = None


class GroupCommit:
    def __init__(self) -> None:
        self._turn = threading.Condition()
        self._waiting: list[_Change] = []
        self._committing = False

    def commit(self, db: sa.Connection, write: Callable[[sa.Connection], None]) -> None:
        """Returns once `write` is on disk, by whoever's connection. It may raise `Stale` before it has written."""
        change, group = _Change(write), []
        with self._turn:
            self._waiting.append(change)
            self._turn.wait_for(lambda: change.settled or not self._committing)
            if not change.settled:
                group, self._waiting, self._committing = self._waiting, [], True
        if group:
            try:
                _commit_all(db, group)
            finally:
                with self._turn:
                    for each in group:
                        each.settled = True
                    self._committing = False
                    self._turn.notify_all()
        if change.failure:
            raise change.failure


def _commit_all(db: sa.Connection, group: list[_Change]) -> None:
    try:
        db.exec_driver_sql("BEGIN IMMEDIATE")
        for change in group:
            try:
                change.write(db)
            except Stale as stale:
                change.failure = stale
        db.commit()
    except Exception as failure:
        for change in group:
            change.failure = failure
        db.rollback()
