"""Each game's Lab page, and its runs. These routes are the browser client's own, and may change with it."""

import gzip
import time
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from tablewright.bots import bot_names
from tablewright.engine.core.text import slug
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import TablewrightError
from tablewright.engine.game import AnyGame
from tablewright.engine.play.views import Json
from tablewright.engine.records import saved_game
from tablewright.server.errors import Missing
from tablewright.server.lab import jobs, runs
from tablewright.server.lab.runs import Run, Runs
from tablewright.server.routes.catalogue import describe
from tablewright.server.routes.compression import Encodings, reply, takes_gzip
from tablewright.server.routes.dependencies import AllTables, Body, Caller, NamedGame, TheCaller, Visitor
from tablewright.server.routes.form import with_titles
from tablewright.server.routes.pages import page
from tablewright.server.routes.records import open_saved
from tablewright.server.security.guard import POLICY
from tablewright.server.storage.finished import is_finished
from tablewright.server.tables.deadline import deadline
from tablewright.server.tables.registry import TableRegistry

router = APIRouter(include_in_schema=False)

_USUAL_GAMES = 200
_RESULT_POLICY = f"{POLICY}; style-src 'self' 'unsafe-inline'"  # A report carries its own styles. It has no script.


class Wanted(Body):
    kind: Literal["report", "what-if", "people", "print"]
    players: list[str] = Field(default_factory=list)
    options: dict[str, Any] = Field(default_factory=dict)
    games: int = _USUAL_GAMES
    thorough: bool = True
    changes: list[dict[str, Any]] = Field(default_factory=list)
    bots: list[str] = Field(default_factory=list)
    paper: Literal["a4", "letter"] = "a4"


class Replay(Body):
    file: str


async def _runs(request: Request) -> Runs:
    if not request.app.state.site.has_lab:
        raise Missing("The Lab is off on this server. Whoever runs it can turn it on with --lab.")
    found: Runs = request.app.state.runs
    return found


AllRuns = Annotated[Runs, Depends(_runs)]


async def _own_run(run_id: str, lab: AllRuns, caller: TheCaller) -> Run:
    return lab.find(caller.owner, run_id)


OwnRun = Annotated[Run, Depends(_own_run)]


@router.get("/games/{game}/lab")
def lab_page(_: AllRuns, game: NamedGame, tables: AllTables, caller: Visitor) -> Response:
    about = describe(game) | {"quick_bot": bot_names(game)[0], "most_changes": jobs.MOST_CHANGES}
    values = {
        "description": about,
        "finished": len(_finished(tables, caller, game)),
        "missing": {"lab": _missing(jobs.Job, caller), "print": _missing(jobs.PrintJob, caller)},
        "usual_games": _USUAL_GAMES,
    }
    return caller.with_page(page("lab.html", caller.site, 200, game=game, jobs=jobs, runs=runs, **values))


@router.post("/api/games/{game}/runs", status_code=201)
def start(lab: AllRuns, game: NamedGame, body: Wanted, tables: AllTables, caller: TheCaller) -> Json:
    caller.check_password("Starting a run")
    with with_titles(game), deadline():
        match body.kind:
            case "report":
                job = jobs.report_job(game, body.players, body.options, body.games, body.thorough)
            case "what-if":
                job = jobs.what_if_job(game, body.players, body.options, body.games, body.changes, body.bots)
            case "people":
                job = jobs.people_job(game, lab.database, _finished(tables, caller, game), body.games)
            case "print":
                job = jobs.print_job(game, len(body.players), body.options, body.paper)
    if missing := _missing(type(job), caller):
        raise TablewrightError(missing)
    caller.limits.runs.take(caller.address)
    return _run_json(lab.start(caller.owner, job, tables.new_luck().below(10**9)))


@router.get("/api/games/{game}/runs")
def own_runs(lab: AllRuns, game: NamedGame, caller: TheCaller) -> list[Json]:
    return [_run_json(run) for run in lab.of(caller.owner) if run.job.game == game.name]


@router.get("/api/runs/{run_id}")
async def progress(run: OwnRun) -> Json:
    return _run_json(run)


@router.post("/api/runs/{run_id}/cancel")
async def cancel(lab: AllRuns, run: OwnRun) -> Json:
    lab.cancel(run)
    return _run_json(run)


@router.delete("/api/runs/{run_id}", status_code=204)
async def remove(lab: AllRuns, run: OwnRun) -> None:
    lab.remove(run)


@router.post("/api/runs/{run_id}/replays")
def replay(run: OwnRun, body: Replay, tables: AllTables, caller: TheCaller) -> Json:
    """The table for one of a result's games: the one that it was played at, or else a new one, made once."""
    record = run.product and run.product.replays.get(body.file)
    if not record:
        raise Missing("This run has no such game.")
    wanted = run.watched.get(body.file) or body.file.removeprefix(f"{run.job.game}-").partition(".")[0]
    if all(table.id != wanted for table in tables.store.tables_of(caller.owner)):
        caller.admit_new_table()
        with deadline():
            session = saved_game.loads(record)  # The run's own save, so it needs no trial.
        wanted = run.watched[body.file] = open_saved(session, tables, caller).id
    return {"id": wanted}


@router.get("/runs/{run_id}")
def run_page(run: OwnRun, caller: TheCaller, encodings: Encodings = "") -> Response:
    """Its progress, and then its result."""
    if run.product is None or not run.product.page:
        return page("lab_run.html", caller.site, game=find_game(run.job.game), run=_run_json(run))
    response = _unzipping(run.product.page, encodings)
    response.headers["Content-Security-Policy"] = _RESULT_POLICY
    return response


@router.get("/runs/{run_id}/file")
def download(run: OwnRun, encodings: Encodings = "") -> Response:
    if run.product is None:
        raise Missing("This run has made no file.")
    if run.product.page:
        response, name = _unzipping(run.product.file, encodings), f"{slug(run.job.title).rstrip('?')}.html"
    else:
        response, name = Response(run.product.file, media_type="application/pdf"), "print-and-play.pdf"
    response.headers["Content-Disposition"] = f'attachment; filename="{run.job.game}-{name}"'
    return response


def _unzipping(zipped: bytes, encodings: str) -> Response:
    return reply(zipped if takes_gzip(encodings) else gzip.decompress(zipped), encodings, "text/html")


def _finished(tables: TableRegistry, caller: Caller, game: AnyGame) -> list[str]:
    """Latest first."""
    listings = tables.store.tables_of(caller.owner)
    return [each.id for each in listings if each.game == game.name and is_finished(each, caller.owner)]


def _missing(kind: type[jobs.Job], caller: Caller) -> str:
    """How to get the libraries for such a job, if they are not there. A guest is not shown the server's paths."""
    try:
        kind.check_libraries()
    except TablewrightError as error:
        if caller.site.url is None or caller.runs_the_server:
            return str(error)
        return "This needs the 'lab' and 'print' extras. Ask whoever runs this server to install them."
    return ""


def _run_json(run: Run) -> Json:
    left = run.seconds_left() if run.state == "running" else None
    return {
        "id": run.id,
        "title": run.job.title,
        "about": run.job.about,
        "at": run.asked_at,
        "state": run.state,
        "step": run.step._asdict(),
        "seconds_left": left,
        "too_slow": left is not None and time.monotonic() + left > run.ends_by,
        "problem": run.problem,
        "headline": run.product.headline if run.product else "",
        "is_pdf": isinstance(run.job, jobs.PrintJob),
    }
