"""One self-contained HTML page: no script, and nothing fetched."""

import base64
import math
import os
from collections.abc import Callable
from dataclasses import dataclass

from tablewright.engine.files import replacing
from tablewright.lab import wording
from tablewright.lab.extras import need
from tablewright.lab.reports.figures import Bars, Curves, Histogram, Section
from tablewright.lab.wording import NUMBER, SHARE


@dataclass(frozen=True)
class Page:
    title: str
    kind: str
    summary: str
    sections: list[Section]
    command: str = ""  # Makes the page again.
    caveat: str = "These are bots' games, and people may play otherwise."

    def html(self, around: str = "", **values: object) -> str:
        """`around` is a template that extends the page's own, and `values` are for it."""
        need_plots()
        from jinja2 import Environment, PackageLoader, StrictUndefined

        from tablewright.lab.reports import charts

        loader = PackageLoader(__package__)
        templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
        helpers: dict[str, object] = {
            "svg": charts.svg,
            "spoken": spoken,
            "base64": lambda content: base64.b64encode(content).decode(),
        }
        helpers |= {"ruler": ruler, "wording": wording}
        template = templates.from_string(around) if around else templates.get_template("page.html")
        return template.render(values, page=self, colours=charts.SERIES, **helpers)

    def save(self, path: str | os.PathLike[str]) -> None:
        html = self.html()
        with replacing(path) as draft:
            draft.write_text(html, encoding="utf-8", errors="replace")


def need_plots() -> None:
    need("lab", "scipy", "altair", "vl_convert")


def ruler(figure: Bars, section: Section) -> Callable[[float], float]:
    """Gives a value's place along the bars, from 0 to 100. Bars are HTML and not a chart, so that their words wrap.

    A section's plots of one form share a scale, since the eye compares them.
    """
    alike = [each for each in section.figures if isinstance(each, Bars) and each.form == figure.form]
    known = [end for each in alike for bar in each.bars for end in bar.estimate[:3] if math.isfinite(end)]
    low, high = 0 if figure.form == NUMBER else min(0, *known), max(0, *known, *(each.mark or 0 for each in alike))
    high = min(1.0, math.ceil(high * 10) / 10) if figure.form == SHARE else high
    return lambda value: round(100 * (min(max(value, low), high) - low) / (high - low or 1), 1)


def spoken(figure: Curves | Histogram) -> str:
    """A plot's numbers, for a screen reader."""
    if isinstance(figure, Curves):
        form = SHARE if figure.percent else NUMBER
        points = [(name, tenth, each) for name, curve in figure.series.items() for tenth, each in curve.items()]
        parts = [f"{name} at {tenth}0%: {wording.stated(each, form)}" for name, tenth, each in points if tenth % 2]
    else:
        parts = [f"{first} to {last} {figure.unit}s: {wording.stated(each)}" for first, last, each in figure.bins]
    return "; ".join(parts)
