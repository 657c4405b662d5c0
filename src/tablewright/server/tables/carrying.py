"""What a table takes from a roster as its game starts, and what it has for one as the game ends."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from tablewright.engine.game import AnyGame
from tablewright.engine.options import Upload
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import carried_over, result_json


class Outcome(StrEnum):
    """What a finished game did to a roster. These words are stored."""

    ADDED = "added"
    UPDATED = "updated"
    FORKED = "forked"  # The entry had changed meanwhile, so this game's is kept beside it.
    UNCHANGED = "unchanged"  # The game carried nothing over.
    NO_ROOM = "no-room"


@dataclass(frozen=True)
class Departure:
    option: str
    owner: str
    entry: str
    version: int


@dataclass(frozen=True)
class Homecoming:
    game: str
    option: str
    value: Any  # None if the game carries nothing over.
    name: str  # For a new entry.
    headline: str
    text: str


def carried_options(game: AnyGame) -> list[Upload]:
    return [option for option in game.options if isinstance(option, Upload) and option.carried]


def first_name(option: Upload, value: Any) -> str:
    return option.roster.name(value) if option.roster.name else option.title


def homecomings(session: Session) -> list[Homecoming]:
    """Empty while the game goes on."""
    result = result_json(session)
    if result is None:
        return []
    values = {option.name: value for option, value in carried_over(session)}
    found = []
    for option in carried_options(session.game):
        value = values.get(option.name)
        name = "" if value is None else first_name(option, value)
        found.append(Homecoming(session.game.name, option.name, value, name, result["headline"], result["text"]))
    return found
