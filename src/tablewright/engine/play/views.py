"""What one seat may know, built by addition. Everything that a player is shown is made here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.data import for_json
from tablewright.engine.core.table import Result
from tablewright.engine.core.text import listed, with_names
from tablewright.engine.errors import IllegalChoice, quoted
from tablewright.engine.game import AnyGame, View
from tablewright.engine.options import Upload
from tablewright.engine.play import conceding, preferences
from tablewright.engine.play.journal import Event
from tablewright.engine.play.session import LOG_TAIL, Session
from tablewright.engine.scene import Ending, Label, Order, Tip

Json = dict[str, Any]


def game_view(session: Session, seat: int | None) -> View[Any]:
    """What the game's prompt, labels and scene are given."""
    result = None if conceding.is_conceded(session.result) else session.result
    return View(session.game.view(session.state, seat), seat, session.names, session.ask_of(seat), result)


def label_of(game: AnyGame, view: View[Any], choice: object) -> Label:
    label = game.label(view, choice)
    return Label(label) if isinstance(label, str) else label


def json_view(session: Session, seat: int | None) -> Json:
    view = game_view(session, seat)
    return {"state": for_json(view.state)} | surroundings(session, view) | {"log": log_lines(session, seat)}


def surroundings(session: Session, view: View[Any]) -> Json:
    """A view's JSON, but for the game's own state and the log."""
    seat = view.seat
    around: Json = {
        "game": session.game.name,
        "seat": seat,
        "names": list(view.names),
        "turn": session.turn,
        "question": _question(session, view, view.ask) if view.ask else None,
        "waiting": _waiting(session),
        "roll": _roll(session),
        "result": result_json(session),
        "preferences": [] if seat is None else preferences_json(session, seat),
    }
    return around | {"picked": picked_json(session, view)} if session.together else around


def log_events(session: Session, seat: int | None, last: int, most: int = LOG_TAIL) -> list[Event]:
    """The seat's lines up to number `last`."""
    later = session.lines(seat) - last
    events = session.last_lines(seat, later + most)
    return events[: len(events) - later]


def log_lines(session: Session, seat: int | None, last: int | None = None, most: int = LOG_TAIL) -> list[Json]:
    last = session.lines(seat) if last is None else last
    events = log_events(session, seat, last, most)
    return [log_line(event, last - len(events) + 1 + at, session.names, seat) for at, event in enumerate(events)]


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
    if conceding.is_conceded(result):
        ending = Ending(*conceding.words_for(result, session.names))
    elif game.ending is None:
        ending = _plain_ending(game, result, session.names)
    else:
        ending = game.ending(game_view(session, None))
        ending = replace(ending, headline=ending.headline or _plain_ending(game, result, session.names).headline)
    payoffs = {} if result.payoffs is None else {"payoffs": list(result.payoffs)}
    return payoffs | {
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


def stakes_for(game: AnyGame, view: View[Any]) -> str:
    """What hangs on the viewer's question, if the game can tell."""
    return (game.stakes(view, view.ask) if view.ask else None) or ""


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


def picked_json(session: Session, view: View[Any]) -> Json | None:
    """The viewer's own pick, while it may still be changed."""
    ask = session.answerable(view.seat)
    if ask is None or ask.seat not in session.picks:
        return None
    key = session.picks[ask.seat]
    label = label_of(session.game, replace(view, ask=ask), ask.choices[ask.ids().index(key)])
    return {"question": session.questions[ask.seat], "id": key, "label": label.text}


def _waiting(session: Session) -> Json | None:
    """Whom the table is waiting for. In a window nobody is told, unless it could be only that seat."""
    ask, named = session.ask, session.game.named
    if ask is None:
        return None
    if session.together:
        thinking = [each.seat for each in session.open_asks]
        return {"seat": thinking[0], "seats": thinking}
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
    offered = preferences.standing(session.game, session.has_cards(), keys)
    return [{"id": key, "label": label, "on": key in keys} for key, label in offered.items()]


def carried_over(session: Session) -> list[tuple[Upload, Any]]:
    """What a finished game leaves for the next one, such as a party: each option, and its value."""
    if session.result is None or conceding.is_conceded(session.result):
        return []
    seen = session.game.view(session.state, None)
    options = [option for option in session.game.options if isinstance(option, Upload)]
    return [(option, value) for option in options if option.carried and (value := option.carried(seen)) is not None]
