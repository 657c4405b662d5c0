"""A seeded game written out for people to read, so that a change to the rules shows as a diff."""

import os
from collections.abc import Iterator, Mapping, Sequence
from difflib import unified_diff
from itertools import islice
from pathlib import Path
from typing import Any

from tablewright.bots import bot_names, check_players, seat_bot
from tablewright.engine.core.luck import Luck, checked_seed
from tablewright.engine.core.text import listed, with_names
from tablewright.engine.discovery import game_of
from tablewright.engine.errors import BadOption
from tablewright.engine.game import AnyGame
from tablewright.engine.play.journal import Event
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.play.views import game_view, label_of, result_json

REWRITE = "TABLEWRIGHT_REWRITE"
_CHOICES_SHOWN = 12
_DIFF_LINES = 60


def transcript(
    game: str | AnyGame,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    seed: int = 0,
    players: Sequence[str] | None = None,
    most: int = 400,
) -> str:
    """Every line, private ones too, and every question and answer, for the first `most` questions."""
    found, seed = game_of(game), checked_seed(seed)
    if seats is None:
        seats = len(players) if players else found.seats[0]
    found.check_seats(seats)
    players = check_players(found, players or bot_names(found)[:1] * seats, humans=False)
    if len(players) != seats:
        raise BadOption(f"There are {seats} seats, but {len(players)} players.")
    session = Session(Setup(found, players, options), Luck(seed))
    names = session.names
    heading = [f"{found.title}, seed {seed}", *(f"{name}: {bot}" for name, bot in zip(names, players, strict=True))]
    heading += [f"{name} = {value}" for name, value in session.setup.options.values.items()]
    lines, turn = heading, None
    for now, line in _course(session, seed, most):
        if now != turn:
            lines += ["", f"== Turn {now} =="]
        turn = now
        lines.append(line)
    result = result_json(session)
    if result is None:
        return "\n".join([*lines, "", f"Play goes on after {most} questions.", ""])
    return "\n".join([*lines, "", f"{result['headline']} ({result['reason']}). {result['text']}", ""])


def assert_transcript(
    path: str | os.PathLike[str],
    game: str | AnyGame,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    **settings: Any,
) -> None:
    """Fail with a diff unless the file holds this `transcript`. With TABLEWRIGHT_REWRITE=1 set, write it instead."""
    file, text = Path(path), transcript(game, seats, options, **settings)
    if os.environ.get(REWRITE) == "1":
        file.write_text(text, encoding="utf-8", newline="\n")
    if not file.exists():
        raise AssertionError(f"{file} does not exist. Run again with {REWRITE}=1 set to write it.")
    kept = file.read_text(encoding="utf-8-sig")
    if kept.splitlines() != text.splitlines():
        diff = unified_diff(kept.splitlines(), text.splitlines(), file.name, "now", lineterm="")
        advice = f"The game no longer plays as {file} says. If that is meant, run again with {REWRITE}=1 set."
        raise AssertionError("\n".join([advice, *islice(diff, _DIFF_LINES)]))


def _course(session: Session, seed: int, most: int) -> Iterator[tuple[int, str]]:
    game, names = session.game, session.names
    bots = [seat_bot(player, seat, seed) for seat, player in enumerate(session.setup.players)]
    session.run()
    told = 0
    for left in range(most, -1, -1):
        yield from ((event.turn, _told(event, names)) for event in session.events[told:])
        told, ask, turn = len(session.events), session.ask, session.turn
        if ask is None or not left:
            return
        view, ids = game_view(session, ask.seat), ask.ids()
        choice = bots[ask.seat].decide(session)
        label = label_of(game, view, ask.choices[ids.index(choice)])
        more = f" and {len(ids) - _CHOICES_SHOWN} more" if len(ids) > _CHOICES_SHOWN else ""
        yield (
            turn,
            f"{ask.rule:<7}? {names[ask.seat]}: {game.prompt(view, ask)} [{' '.join(ids[:_CHOICES_SHOWN])}{more}]",
        )
        yield turn, f"{'':<7}> {label.text}{f' ({label.detail})' if label.detail else ''}"
        session.answer(choice)


def _told(event: Event, names: Sequence[str]) -> str:
    private = "" if event.audience is None else f"(to {listed(names[seat] for seat in event.audience)}) "
    dice = f" [dice {' '.join(str(face) for face, _, _ in event.dice)}]" if event.dice else ""
    return f"{event.rule:<9}{private}{with_names(event.text, names)}{dice}"
