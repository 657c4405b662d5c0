"""A server with a short deadline, at which Parry's turns never end if its goal is one of `WAYS`."""

import threading
from contextlib import suppress
from pathlib import Path

from tablewright_parry import rules

from tablewright.server import serve
from tablewright.server.tables import deadline, table_lock


def spin():
    while True:
        with suppress(Exception):
            sum(range(100))


def block():
    """No interruption reaches this, as none reaches compiled rules."""
    threading.Event().wait()


WAYS = {17: spin, 18: block}


def serve_sticking(*arguments, tally, where="end_turn", seconds=0.5):
    """The file `tally` gains a character each time that the rules stick."""
    real = getattr(rules, where)

    def sticking(game, table):
        if game.goal in WAYS:
            with Path(tally).open("a") as file:
                file.write("x")
            WAYS[game.goal]()
        real(game, table)

    setattr(rules, where, sticking)
    deadline.SECONDS, table_lock.PATIENCE = seconds, 0.5
    serve(*arguments)
