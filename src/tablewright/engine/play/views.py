"""What one seat may know, built by addition. Everything that a player is shown is made here."""

from collections.abc import Sequence
from typing import Any

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.data import for_json
from tablewright.engine.core.table import Result
from tablewright.engine.core.text import listed, with_names
from tablewright.engine.errors import IllegalChoice, quoted
from tablewright.engine.game import AnyGame, View
from tablewright.engine.options import Upload
from tablewright.engine.play import preferences
from tablewright.engine.play.journal import Event
from tablewright.engine.play.session import LOG_TAIL, Session
from tablewright.engine.scene import Ending, Label, Order, Tip

Json = dict[str, Any]


def game_view(session: Session, seat: int | None) -> View[Any]:
    """What the game's prompt, labels and scene are given."""
    ask = session.ask if session.ask is not None and session.ask.seat == seat else None
    return View(session.game.view(session.state, seat), seat, session.names, ask, session.result)


def label_of(game: AnyGame, view: View[Any], choice: object) -> Label:
    label = game.label(view, choice)
    return Label(label) if isinstance(label, str) else label


def json_view(session: Session, seat: int | None) -> Json:
    view = game_view(session, seat)
    return {"state": for_json(view.state)} | surroundings(session, view)


def surroundings(session: Session, view: View[Any]) -> Json:
    """A view's JSON, but for the game's own state."""
    seat = view.seat
    tail = session.last_lines(seat, LOG_TAIL)
    first = session.lines(seat) - len(tail) + 1
    return {
        "game": session.game.name,
        "seat": seat,
        "names": list(view.names),
        "turn": session.turn,
        "question": _question(session, view, view.ask) if view.ask else None,
        "waiting": _waiting(session),
        "roll": _roll(session),
        "result": result_json(session),
        "preferences": [] if seat is None else preferences_json(session, seat),
        "log": [log_line(event, first + at, view.names, seat) for at, event in enumerate(tail)],
    }


def log_line(event: Event, number: int, names: Sequence[str], seat: int | None) -> Json:
    return {
        "number": number,
        "turn": event.turn,
        "rule": event.rule,
        "text": with_names(event.text, names),
        "dice": [{"face": face, "low": low, "high": high} for face, low, high in event.dice],
        "private": event.audience is not None,
        "brief": with_names(event.weight.brief, names) if event.weight else "",
        "weight": event.weight.level_for(seat) if event.weight else "",
    }


def result_json(session: Session) -> Json | None:
    """The same for every seat. None while the game goes on."""
    game, result = session.game, session.result
    if result is None:
        return None
    ending = (
        _plain_ending(game, result, session.names) if game.ending is None else game.ending(game_view(session, None))
    )
    return {
        "winners": list(result.winners),
        "reason": result.reason,
        "details": for_json(result.details),
        "headline": ending.headline,
        "text": ending.text,
    }


def _plain_ending(game: AnyGame, result: Result, names: Sequence[str]) -> Ending:
    winners = [names[seat] for seat in result.winners]
    nobody = "Defeat" if len(names) == 1 else "Nobody wins"
    headline = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}" if winners else nobody
    return Ending(headline, game.endings.get(result.reason, ""))


def tips_for(session: Session, view: View[Any]) -> list[Tip]:
    """What might be taught at the viewer's question. A game with no tips of its own starts with how to play."""
    game = session.game
    if view.ask is None:
        return []
    if game.tips is not None:
        return list(game.tips(view, view.ask))
    paragraphs = game.introduction(session.seats, session.setup.options)
    return [Tip(f"how-to-play-{at}", text) for at, text in enumerate(paragraphs)]


def orders_for(session: Session, view: View[Any]) -> Sequence[Order] | None:
    """The orders that could answer the viewer's question; None unless the viewer is asked, and gives orders."""
    orders, ask = session.game.orders, view.ask
    if orders is None or ask is None or preferences.ORDERS not in session.preferences[ask.seat]:
        return None
    return orders.offered(view, ask)


def find_order(session: Session, seat: int, wanted: str) -> Order:
    orders, view = session.game.orders, game_view(session, seat)
    order = orders.find(view, view.ask, wanted) if orders and view.ask else None
    if order is None:
        raise IllegalChoice(f"The order {quoted(wanted)} cannot be given now.")
    return order


def choice_json(key: str, label: Label) -> Json:
    return {
        "id": key,
        "label": label.text,
        "detail": label.detail,
        "group": label.group,
        "suggested": label.suggested,
        "confirm": label.confirm,
    }


def _question(session: Session, view: View[Any], ask: Ask) -> Json:
    shortcuts = preferences.shortcuts(session.game, session.state, ask)
    choices = [choice_json(choice_id(choice), label_of(session.game, view, choice)) for choice in ask.choices]
    return {
        "id": session.questions[ask.seat],
        "seat": ask.seat,
        "rule": ask.rule,
        "window": ask.window,
        "prompt": session.game.prompt(view, ask),
        "choices": choices,
        "shortcuts": [{"id": key, "label": label} for key, label in shortcuts.items()],
    }


def _waiting(session: Session) -> Json | None:
    """Whom the table is waiting for. In a window nobody is told, unless it could be only that seat."""
    ask, named = session.ask, session.game.named
    if ask is None:
        return None
    public = Ask(ask.seat, ask.rule, [None], ask.about, True)
    return {"seat": ask.seat if not ask.window or (named is not None and named(session.state, public)) else None}


def _roll(session: Session) -> Json | None:
    chance = session.chance
    if chance is None or not chance.dice:
        return None
    faces = [int(face) for face in chance.outcomes]
    roll = {"id": session.dice_rolled, "rule": chance.rule, "seat": chance.seat, "prompt": chance.prompt}
    return roll | {"dice": chance.dice, "low": faces[0], "high": faces[-1]}


def preferences_json(session: Session, seat: int) -> list[Json]:
    keys = session.preferences[seat]
    offered = preferences.standing(session.game, session.has_secrets(), keys)
    return [{"id": key, "label": label, "on": key in keys} for key, label in offered.items()]


def carried_over(session: Session) -> list[tuple[Upload, Any]]:
    """What a finished game leaves for the next one, such as a party: each option, and its value."""
    if session.result is None:
        return []
    seen = session.game.view(session.state, None)
    options = [option for option in session.game.options if isinstance(option, Upload)]
    return [(option, value) for option in options if option.carried and (value := option.carried(seen)) is not None]
