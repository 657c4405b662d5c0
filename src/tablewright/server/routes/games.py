"""Games: their descriptions, rules and files."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from starlette.concurrency import run_in_threadpool

from tablewright.engine.discovery import installed_games
from tablewright.engine.errors import BadOption
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Upload, find_option
from tablewright.engine.play.views import Json, carried_over
from tablewright.render.rulebook import rule_html
from tablewright.server.routes.catalogue import describe
from tablewright.server.routes.dependencies import AllTables, Body, NamedGame, TheCaller

router = APIRouter()


class Content(Body):
    value: Any


@router.get("/api/games")
def games() -> list[Json]:
    return [describe(game) for game in installed_games()[0]]


@router.post("/api/games/{game}/options/{option}")
async def read_upload(game: NamedGame, option: str, request: Request) -> Any:
    """The body is a user's file. Gives the value to send for that option when making a table."""
    return await run_in_threadpool(upload_of(game, option).from_file, await request.body())


@router.post("/api/games/{game}/options/{option}/file", include_in_schema=False)
def write_file(game: NamedGame, option: str, body: Content) -> Response:
    upload = upload_of(game, option)
    if upload.write is None or body.value is None:
        raise BadOption(f"There is nothing to write for option '{upload.name}'.")
    return _attachment(upload, upload.write(upload.check(body.value)))


@router.get("/api/tables/{table_id}/carried", include_in_schema=False)
def carried(table_id: str, tables: AllTables) -> list[Json]:
    with tables.read(table_id) as table:
        return [{"option": option.name, "value": value} for option, value in carried_over(table.session)]


@router.get("/games/{game}/samples/{option}", include_in_schema=False)
def sample(game: NamedGame, option: str) -> Response:
    upload = upload_of(game, option)
    return _attachment(upload, upload.sample)


@router.get("/games/{game}/rules/{rule}", include_in_schema=False)
def one_rule(game: NamedGame, rule: str, caller: TheCaller) -> HTMLResponse:
    return HTMLResponse(rule_html(game, rule, f"{caller.site.root}/games/{game.name}/rules"))


def _attachment(upload: Upload, content: bytes) -> Response:
    disposition = {"Content-Disposition": f'attachment; filename="{upload.name}{upload.suffix}"'}
    return Response(content, media_type="application/octet-stream", headers=disposition)


def upload_of(game: AnyGame, name: str) -> Upload:
    option = find_option(game.name, game.options, name)
    if not isinstance(option, Upload):
        raise BadOption(f"Option '{option.name}' does not take a file.")
    return option
