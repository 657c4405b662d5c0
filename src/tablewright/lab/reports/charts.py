"""Curves and histograms as SVG, through Altair. They are as narrow as a phone, so their words never shrink much."""

import math
import re
from typing import Any

import altair
import vl_convert

from tablewright.lab.reports.figures import Curves, Histogram

alt: Any = altair

_WIDTH, _HEIGHT = 350, 210
_INK, _SOFT, _LINE, _MAIN = "#23211d", "#635e54", "#e7e1d4", "#3f9aa3"
SERIES = ("#17707a", "#c2571a", "#6a4fa3", "#5d7d1f", "#b03a6e", "#2f5fb3", "#8a6d00", "#55524b")
_FONT = "Helvetica Neue, Arial, Liberation Sans, sans-serif"


def svg(figure: Curves | Histogram) -> str:
    draw: Any = {Curves: _curves, Histogram: _histogram}[type(figure)]
    config = {
        "font": _FONT,
        "aria": False,
        "background": None,
        "view": {"stroke": None},
        "axis": {"labelColor": _SOFT, "labelFontSize": 12, "gridColor": _LINE, "domain": False, "ticks": False}
        | {"titleColor": _SOFT, "titleFontSize": 12, "titleFontWeight": "normal", "labelPadding": 6},
    }
    spec = draw(figure).to_dict(validate=False) | {"config": config, "padding": 2}
    drawn: str = vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
    return re.sub(r'^<svg([^>]*?) width="\d+" height="\d+"', r'<svg aria-hidden="true"\1', drawn)


def _curves(figure: Curves) -> Any:
    rows = [
        {"series": name, "at": tenth / 10, "value": each.value, "low": each.low, "high": each.high}
        for name, points in figure.series.items()
        for tenth, each in points.items()
        if math.isfinite(each.low)
    ]
    colours = alt.Scale(domain=list(figure.series), range=list(SERIES))
    along = alt.Axis(format="%", values=[0.1, 0.3, 0.5, 0.7, 0.9], grid=False, title="How far through the game")
    base = alt.Chart(alt.Data(values=rows), width=_WIDTH - 40, height=_HEIGHT).encode(
        x=alt.X("at:Q", scale=alt.Scale(domain=[0.07, 0.93], nice=False), axis=along)
    )
    scale = alt.Scale(domain=[0, 1]) if figure.percent else alt.Scale(zero=False)
    up = alt.Axis(format="%" if figure.percent else "~g", tickCount=5, title=None)
    return alt.layer(
        base.mark_area(opacity=0.16).encode(
            y=alt.Y("low:Q", scale=scale, axis=up), y2="high:Q", fill=alt.Fill("series:N", scale=colours, legend=None)
        ),
        base.mark_circle(size=22, opacity=1).encode(y="value:Q", fill=alt.Fill("series:N", scale=colours, legend=None)),
        base.mark_line(strokeWidth=2.5).encode(y="value:Q", stroke=alt.Stroke("series:N", scale=colours, legend=None)),
    )


def _histogram(figure: Histogram) -> Any:
    rows = [
        {"from": first - 0.5, "to": last + 0.5, "at": (first + last) / 2, "zero": 0} | each._asdict()
        for first, last, each in figure.bins
    ]
    base = alt.Chart(alt.Data(values=rows), width=_WIDTH - 40, height=_HEIGHT)
    along = alt.Axis(title=f"{figure.unit.capitalize()}s", grid=False, tickCount=6, tickMinStep=1, format=",d")
    if len(rows) <= 6:  # Vega would put ticks at the halves too, and round them to the same numbers.
        along.values = [first for first, _, _ in figure.bins]
    up = alt.Axis(format="~%", tickCount=5, title=None)
    return alt.layer(
        base.mark_rect(color=_MAIN, stroke="#fff").encode(
            x=alt.X("from:Q", scale=alt.Scale(nice=False, zero=False), axis=along),
            x2="to:Q",
            y=alt.Y("value:Q", axis=up),
            y2="zero:Q",
        ),
        base.mark_rule(color=_INK, strokeWidth=1.5, opacity=0.6).encode(x="at:Q", y="low:Q", y2="high:Q"),
    )
