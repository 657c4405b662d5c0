"""A run's own process. It sends its progress down a pipe, and then what it has made or why it could not."""

import gzip
import multiprocessing
import os
import signal
import threading
import time
import traceback
from dataclasses import dataclass, field, replace
from importlib.resources import files
from multiprocessing.connection import Connection

from tablewright.engine.errors import TablewrightError
from tablewright.server.lab.jobs import Findings, Job, Step
from tablewright.server.routes.catalogue import table_for

_BETWEEN_MESSAGES = 0.2


@dataclass(frozen=True)
class Product:
    file: bytes  # A PDF, or a gzipped page that stands alone.
    page: bytes = b""  # The same page with the server's buttons, gzipped.
    headline: str = ""
    replays: dict[str, bytes] = field(default_factory=dict)  # Saved games, by their files' names.


def work(pipe: Connection, job: Job, seed: int, run: str, root: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    threading.Thread(target=_end_with_server, daemon=True).start()
    sent = "", 0.0

    def progress(step: Step) -> None:
        nonlocal sent
        if step.title != sent[0] or step.done == step.total or time.monotonic() > sent[1] + _BETWEEN_MESSAGES:
            pipe.send(step)
            sent = step.title, time.monotonic()

    try:
        made = job.do(seed, progress)
        if isinstance(made, Findings):
            progress(Step("Drawing the charts"))
        pipe.send(_pages(made, job.game, run, root) if isinstance(made, Findings) else Product(made))
    except TablewrightError as error:
        pipe.send(str(error))
    except Exception as error:
        traceback.print_exc()
        pipe.send(f"It failed with {type(error).__name__}. The server's console has the details.")


def _pages(found: Findings, game: str, run: str, root: str) -> Product:
    page, sections = found.page, found.page.sections
    around = files("tablewright.server").joinpath("templates", "lab_result.html").read_text(encoding="utf-8")
    tables = [(each.label, table_for(game, each.seats, each.options)) for each in found.playable]
    # Such a section's note says how to open a downloaded game, which the page now does itself.
    live = replace(page, sections=[replace(each, note="") if each.id.endswith("games") else each for each in sections])
    pages = page.html(), live.html(around, root=root, game=game, run=run, tables=tables)
    alone, served = (gzip.compress(each.encode(errors="replace")) for each in pages)
    headline = next((finding.headline for section in sections for finding in section.findings), "")
    return Product(alone, served, headline, {each.file: each.record for part in sections for each in part.replays})


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
