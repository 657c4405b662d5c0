"""What the shelf and the new-game form say about a game."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from tablewright.bots import bot_titles
from tablewright.engine.core.luck import Luck
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Builder, Flag, Number, Option, Text, Upload, Word, Words
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, Setup
from tablewright.engine.play.views import Json
from tablewright.server.tables.deadline import deadline

_USUAL_BOT = "normal"  # It plays any game, and thinks for a fifth of a second at most.
_TRIAL_ANSWERS = 60

_asks_unseen: dict[str, bool] = {}


def describe(game: AnyGame) -> Json:
    return {
        "name": game.name,
        "title": game.title,
        "blurb": game.blurb,
        "seats": list(game.seats),
        "usual": _usual_seats(game),
        "usual_bot": _USUAL_BOT,
        "roles": [game.default_name(seat) for seat in range(game.seats[-1])],
        "bots": [{"name": name, "title": title} for name, title in bot_titles(game).items()],
        "secrets": _has_secrets(game),
        "options": [_describe_option(option) for option in game.options],
        "presets": {seats: [asdict(preset) for preset in game.presets(seats)] for seats in game.seats},
    }


def quick_start(game: AnyGame) -> Json:
    """What Play now starts, which is what the form shows at first: the table to ask for, and how long it takes."""
    seats = _usual_seats(game)
    preset = next(iter(game.presets(seats)), None)
    table = table_for(game.name, seats, preset.options if preset else {})
    return {"table": table, "bots": seats - 1, "minutes": preset.minutes if preset else None}


def table_for(game: str, seats: int, options: Mapping[str, object]) -> Json:
    """What to ask for, to play these settings alone against bots."""
    return {"game": game, "players": [HUMAN] + [_USUAL_BOT] * (seats - 1), "options": dict(options), "covered": True}


def _usual_seats(game: AnyGame) -> int:
    return game.usual_seats or game.seats[0]


def new_session(game: AnyGame) -> Session:
    seats = game.seats[len(game.seats) // 2]
    return Session(Setup(game, [HUMAN] * seats), Luck(1))


def _has_secrets(game: AnyGame) -> bool:
    """A game does not declare its secret choices, so one with no cards is played a little way, once, to look for them.

    Any that come later are still covered: only the form's offer of phones or open hands is missed.
    """
    session = new_session(game)
    if session.has_cards():
        return True
    if game.name not in _asks_unseen:
        _asks_unseen[game.name] = False
        with suppress(Exception), deadline():  # Rules that fail are reported at a table.
            session.run()
            for _ in range(_TRIAL_ANSWERS):
                if session.ask is None or session.ask.secret:
                    break
                session.answer(session.luck.choice(session.ask.ids()))
            _asks_unseen[game.name] = session.has_secrets()
    return _asks_unseen[game.name]


def _describe_option(option: Option[Any]) -> Json:
    about = {
        "name": option.name,
        "title": option.title,
        "help": option.help,
        "section": option.section,
        "default": option.default,
    }
    match option:
        case Number():
            return about | {"kind": "number", "low": option.low, "high": option.high}
        case Flag():
            return about | {"kind": "flag", "sets": dict(option.sets)}
        case Word():
            return about | {"kind": "word", "words": list(option.words), "titles": dict(option.titles)}
        case Words():
            return about | {
                "kind": "words",
                "words": list(option.words),
                "most": option.most,
                "titles": dict(option.titles),
                "notes": dict(option.notes),
                "icons": dict(option.icons),
            }
        case Text():
            return about | {"kind": "text", "most": option.most}
        case Upload():
            return about | {
                "kind": "upload",
                "suffix": option.suffix,
                "sample": bool(option.sample),
                "carried": option.carried is not None,
                "file": option.write is not None,
                "builder": _describe_builder(option.builder),
            }
    return about | {"kind": "text"}


def _describe_builder(builder: Builder | None) -> Json | None:
    if builder is None:
        return None
    return {"noun": builder.noun, "fields": [*map(_describe_option, builder.fields)], "starters": builder.starters}
