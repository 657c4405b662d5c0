"""Games: their descriptions, pictures, rules and files."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from starlette.concurrency import run_in_threadpool

from tablewright.engine.discovery import installed_games
from tablewright.engine.errors import BadOption
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Upload, find_option
from tablewright.engine.views import Json
from tablewright.render.icons import symbol
from tablewright.render.rulebook import rule_html
from tablewright.render.svg import picture
from tablewright.server.deps import NamedGame
from tablewright.server.shelf import cover_scene, describe

router = APIRouter()

_SVG = "image/svg+xml"
_MOST_ICONS = 200


@router.get("/api/games")
def games() -> list[Json]:
    return [describe(game) for game in installed_games()[0]]


@router.post("/api/games/{game}/options/{option}")
async def read_upload(game: NamedGame, option: str, request: Request) -> Any:
    """The body is a user's file. Gives the value to send for that option when making a table."""
    return await run_in_threadpool(_upload(game, option).from_file, await request.body())


@router.get("/games/{game}/samples/{option}", include_in_schema=False)
def sample(game: NamedGame, option: str) -> Response:
    upload = _upload(game, option)
    disposition = {"Content-Disposition": f'attachment; filename="{upload.name}{upload.suffix}"'}
    return Response(upload.sample, media_type="application/octet-stream", headers=disposition)


@router.get("/games/{game}/picture.svg", include_in_schema=False)
def cover(game: NamedGame) -> Response:
    return Response(picture(cover_scene(game.name)), media_type=_SVG)


@router.get("/games/{game}/rules/{rule}", include_in_schema=False)
def one_rule(game: NamedGame, rule: str) -> HTMLResponse:
    return HTMLResponse(rule_html(game, rule, f"/games/{game.name}/rules"))


@router.get("/icons.svg", include_in_schema=False)
def icons(names: str) -> Response:
    symbols = "".join(map(symbol, names.split(",")[:_MOST_ICONS]))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>'
    return Response(svg, media_type=_SVG, headers={"Cache-Control": "max-age=86400"})


def _upload(game: AnyGame, name: str) -> Upload:
    option = find_option(game.name, game.options, name)
    if not isinstance(option, Upload):
        raise BadOption(f"Option '{option.name}' does not take a file.")
    return option
