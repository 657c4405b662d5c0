"""Users' own bots: any class with `choose(match)`, named by `module:Class` or by a `tablewright.bots` entry point."""

import inspect
import sys
from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, Final

from tablewright.engine.core.luck import Luck
from tablewright.engine.errors import BadOption, IllegalChoice, quoted, suggestion
from tablewright.engine.play.bot import Bot, open_question
from tablewright.engine.play.match import Match
from tablewright.engine.play.session import Session

_GROUP: Final = "tablewright.bots"


class PluginBot(Bot):
    """Shows a user's bot a resampled match, so that it can neither learn a secret nor disturb the real game."""

    def __init__(self, luck: Luck, name: str, kind: Any, settings: Mapping[str, object]) -> None:
        super().__init__(luck)
        self.needs_match = True
        self.name = name
        try:
            seeded = {"seed": luck.word()} if "seed" in inspect.signature(kind).parameters else {}
            self.plugin = kind(**seeded, **settings)
        except Exception as error:
            raise BadOption(f"The bot {quoted(name)} does not start: {type(error).__name__}: {error}") from error

    def decide(self, session: Session, deadline: float | None = None) -> str:
        ids = open_question(session).ids()
        if len(ids) == 1:
            return ids[0]
        choice: object = self.plugin.choose(Match(session.resampled(self.luck.word())))
        if not isinstance(choice, str) or choice not in ids:
            cause = f"The bot {quoted(self.name)} chose {quoted(choice)}, which is not the id of a legal choice."
            raise IllegalChoice(f"{cause} {suggestion('', ids)}")
        return str(choice)


@cache
def installed() -> dict[str, str]:
    """Each entry point's name, and its `module:Class`."""
    entries = sorted(entry_points(group=_GROUP), key=lambda entry: entry.name)
    return {entry.name.lower(): entry.value for entry in entries}


def is_path(name: str) -> bool:
    module, colon, attribute = name.partition(":")
    return bool(colon) and all(word.isidentifier() for word in f"{module}.{attribute}".split("."))


def find_class(name: str) -> Any:
    """An installed bot's class, or the one at `module:Class`. That module may be in the current folder."""
    if name not in installed() and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        kind = EntryPoint(name, installed().get(name, name), _GROUP).load()
    except Exception as error:
        raise BadOption(f"The bot {quoted(name)} does not load: {type(error).__name__}: {error}") from error
    if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
        raise BadOption(f"The bot {quoted(name)} must be a class with a method choose(match).")
    return kind
