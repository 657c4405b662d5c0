"""What one seat may know, built by addition. Everything that a player is shown is made here."""

from collections.abc import Sequence
from typing import Any

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.data import for_json
from tablewright.engine.core.table import Result
from tablewright.engine.core.text import listed, with_names
from tablewright.engine.game import AnyGame, View
from tablewright.engine.options import Upload
from tablewright.engine.play import preferences
from tablewright.engine.play.journal import Event
from tablewright.engine.play.session import LOG_TAIL, Sitting
from tablewright.engine.scene import Label

Json = dict[str, Any]


def game_view(sitting: Sitting, seat: int | None) -> View[Any]:
    """What the game's prompt, labels and scene are given."""
    ask = sitting.ask if sitting.ask is not None and sitting.ask.seat == seat else None
    return View(sitting.game.view(sitting.state, seat), seat, sitting.seating.names, ask, sitting.result)


def label_of(game: AnyGame, view: View[Any], choice: object) -> Label:
    label = game.label(view, choice)
    return Label(label) if isinstance(label, str) else label


def json_view(sitting: Sitting, seat: int | None) -> Json:
    view = game_view(sitting, seat)
    return {"state": for_json(view.state)} | surroundings(sitting, view)


def surroundings(sitting: Sitting, view: View[Any]) -> Json:
    """A view's JSON, but for the game's own state."""
    seat, journal = view.seat, sitting.journal
    tail = journal.tail(seat, LOG_TAIL)
    first = journal.lines(seat) - len(tail) + 1
    return {
        "game": sitting.game.name,
        "seat": seat,
        "names": list(view.names),
        "turn": journal.steps[-1].turn,
        "question": _question(sitting, view, view.ask) if view.ask else None,
        "waiting": _waiting(sitting),
        "roll": _roll(sitting),
        "result": result_json(sitting.game, sitting.result, view.names) if sitting.result else None,
        "preferences": [] if seat is None else preferences_json(sitting, seat),
        "log": [log_line(event, first + at, view.names) for at, event in enumerate(tail)],
    }


def log_line(event: Event, number: int, names: Sequence[str]) -> Json:
    return {
        "number": number,
        "turn": event.turn,
        "rule": event.rule,
        "text": with_names(event.text, names),
        "dice": [{"face": face, "low": low, "high": high} for face, low, high in event.dice],
        "private": event.audience is not None,
    }


def result_json(game: AnyGame, result: Result, names: Sequence[str]) -> Json:
    winners = [names[seat] for seat in result.winners]
    return {
        "winners": list(result.winners),
        "reason": result.reason,
        "details": for_json(result.details),
        "headline": f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}" if winners else "Nobody wins",
        "text": game.endings.get(result.reason, ""),
    }


def _question(sitting: Sitting, view: View[Any], ask: Ask) -> Json:
    shortcuts = preferences.shortcuts(sitting.game, sitting.state, ask)
    choices = []
    for choice in ask.choices:
        label = label_of(sitting.game, view, choice)
        choices.append(
            {
                "id": choice_id(choice),
                "label": label.text,
                "detail": label.detail,
                "group": label.group,
                "suggested": label.suggested,
            }
        )
    return {
        "id": sitting.questions[ask.seat],
        "seat": ask.seat,
        "rule": ask.rule,
        "window": ask.window,
        "prompt": sitting.game.prompt(view, ask),
        "choices": choices,
        "shortcuts": [{"id": key, "label": label} for key, label in shortcuts.items()],
    }


def _waiting(sitting: Sitting) -> Json | None:
    """Whom the table is waiting for. In a window, nobody is told."""
    if sitting.ask is None:
        return None
    return {"seat": None if sitting.ask.window else sitting.ask.seat}


def _roll(sitting: Sitting) -> Json | None:
    chance = sitting.chance
    if chance is None or not chance.dice:
        return None
    faces = [int(face) for face in chance.outcomes]
    roll = {"id": sitting.journal.dice, "rule": chance.rule, "prompt": chance.prompt}
    return roll | {"dice": chance.dice, "low": faces[0], "high": faces[-1]}


def preferences_json(sitting: Sitting, seat: int) -> list[Json]:
    keys = sitting.preferences[seat]
    offered = preferences.standing(sitting.game, sitting.has_secrets(), keys)
    return [{"id": key, "label": label, "on": key in keys} for key, label in offered.items()]


def carried_over(sitting: Sitting) -> list[tuple[Upload, Any]]:
    """What a finished game leaves for the next one, such as a party: each option, and its value."""
    if sitting.result is None:
        return []
    seen = sitting.game.view(sitting.state, None)
    options = [option for option in sitting.game.options if isinstance(option, Upload)]
    return [(option, value) for option in options if option.carried and (value := option.carried(seen)) is not None]
