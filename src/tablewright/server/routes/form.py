"""What only the new-game form asks: why its game cannot start, and how an upload looks. Problems use its titles."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from fastapi import APIRouter

from tablewright.engine.core.text import count
from tablewright.engine.errors import BadOption
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Options, Upload, find_option, resolve_options
from tablewright.engine.play.setup import HUMAN
from tablewright.engine.play.views import Json
from tablewright.engine.preview import preview
from tablewright.server.routes.dependencies import Body, NamedGame
from tablewright.server.routes.games import Content, upload_of
from tablewright.server.tables.opening import FRIEND, setup_for

router = APIRouter(prefix="/api/games/{game}", include_in_schema=False)

_MENTION = re.compile(r"(?:[Oo]ption )?'([\w-]+)'")


class Filled(Body):
    players: list[str]
    names: list[str]
    options: dict[str, Any]


class Built(Body):
    rows: list[dict[str, Any]]
    options: dict[str, Any]


class _Problem(BadOption):
    """In the form's words, and with the name of the option to go to."""

    def __init__(self, text: str, option: str | None) -> None:
        super().__init__(text)
        self.option = option


@router.post("/problem")
def problem(game: NamedGame, body: Filled) -> Json | None:
    """The first reason why the game cannot start."""
    try:
        others = _options_without_builders(game, body.options)
        for upload in game.options:
            if isinstance(upload, Upload):
                _check_rows(upload, body.options.get(upload.name), others)
        with with_titles(game):
            game.configure(len(body.players), body.options)
        setup_for(game, [HUMAN if each == FRIEND else each for each in body.players], body.options, body.names, "")
    except BadOption as error:
        return {"text": str(error), "option": error.option if isinstance(error, _Problem) else None}
    return None


@router.post("/options/{option}/preview")
def show(game: NamedGame, option: str, body: Content) -> Json:
    """The value is checked again, since a browser may have kept it from another version."""
    try:
        return {"problem": "", **asdict(preview(upload_of(game, option).check(body.value)))}
    except BadOption as error:
        return {"problem": str(error), "headings": [], "rows": []}


@router.post("/options/{option}/verdicts")
def judge(game: NamedGame, option: str, body: Built) -> Json:
    """For a builder: each row's totals and faults, and any other reason why the rows cannot be played."""
    upload = upload_of(game, option)
    if upload.builder is None or len(body.rows) > len(upload.builder.starters):
        raise BadOption(f"Option '{upload.name}' cannot be built from {count(len(body.rows), 'row')}.")
    verdicts = []
    try:
        others = _options_without_builders(game, body.options)
        verdicts = [asdict(upload.builder.judge(row, at, others)) for at, row in enumerate(body.rows)]
        upload.check(body.rows)
    except BadOption as error:
        return {"verdicts": verdicts, "problem": str(error)}
    return {"verdicts": verdicts, "problem": ""}


def _options_without_builders(game: AnyGame, given: dict[str, Any]) -> Options:
    """What a builder's rows are judged against."""
    plain = {}
    for name, value in given.items():
        option = find_option(game.name, game.options, name)
        if not isinstance(option, Upload):
            with with_titles(game):
                plain[name] = option.check(value)
        elif option.builder is None:
            with _about(option):
                plain[name] = option.check(value)
    return resolve_options(game.name, game.options, plain)


def _check_rows(upload: Upload, rows: object, others: Options) -> None:
    if upload.builder and isinstance(rows, list):
        with _about(upload):
            for at, row in enumerate(rows[: len(upload.builder.starters)]):
                if faults := upload.builder.judge(row, at, others).faults:
                    raise BadOption(faults[0])
            upload.check(rows)


@contextmanager
def _about(upload: Upload) -> Iterator[None]:
    """These messages quote the user's own text, so nothing in them is taken for an option's name."""
    try:
        yield
    except BadOption as error:
        raise _Problem(str(error), upload.name) from None


@contextmanager
def with_titles(game: AnyGame) -> Iterator[None]:
    """An option's name in single quotes gives way to its title."""
    titles = {option.name: f"“{option.title}”" for option in game.options}
    try:
        yield
    except BadOption as error:
        text = _MENTION.sub(lambda mention: titles.get(mention[1], mention[0]), str(error))
        raise _Problem(text, next((name for name in _MENTION.findall(str(error)) if name in titles), None)) from None
