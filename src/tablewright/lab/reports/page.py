"""One self-contained HTML page: no script, and nothing fetched."""

import base64
import os
from dataclasses import dataclass

from tablewright.engine.files import replacing
from tablewright.lab import wording
from tablewright.lab.extras import need
from tablewright.lab.reports.figures import Bars, Curves, Figure, Section
from tablewright.lab.wording import NUMBER, SHARE


@dataclass(frozen=True)
class Page:
    title: str
    kind: str
    summary: str
    sections: list[Section]
    command: str = ""  # Makes the page again.

    def html(self) -> str:
        need_plots()
        from jinja2 import Environment, PackageLoader, StrictUndefined

        from tablewright.lab.reports import charts

        loader = PackageLoader(__package__)
        templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
        helpers = {"svg": charts.svg, "spoken": spoken, "base64": lambda content: base64.b64encode(content).decode()}
        return templates.get_template("page.html").render(page=self, colours=charts.SERIES, **helpers)

    def save(self, path: str | os.PathLike[str]) -> None:
        html = self.html()
        with replacing(path) as draft:
            draft.write_text(html, encoding="utf-8", errors="replace")


def need_plots() -> None:
    need("lab", "scipy", "altair", "vl_convert")


def spoken(figure: Figure) -> str:
    """A plot's numbers, for a screen reader."""
    if isinstance(figure, Bars):
        parts = [f"{bar.label}: {wording.stated(bar.estimate, figure.form)}" for bar in figure.bars]
    elif isinstance(figure, Curves):
        form = SHARE if figure.percent else NUMBER
        points = [(name, tenth, each) for name, curve in figure.series.items() for tenth, each in curve.items()]
        parts = [f"{name} at {tenth}0%: {wording.stated(each, form)}" for name, tenth, each in points if tenth % 2]
    else:
        parts = [f"{first} to {last} {figure.unit}s: {wording.stated(each)}" for first, last, each in figure.bins]
    return "; ".join(parts)
