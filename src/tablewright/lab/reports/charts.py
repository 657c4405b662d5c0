"""Figures as SVG, through Altair. They are as narrow as a phone, so that their words never shrink much."""

import math
import re
import textwrap
from typing import Any

import altair
import vl_convert

from tablewright.lab import wording
from tablewright.lab.reports.figures import Bars, Curves, Figure, Histogram
from tablewright.lab.wording import POINTS, SHARE

alt: Any = altair

_WIDTH, _HEIGHT, _ROW = 350, 210, 44
_INK, _SOFT, _LINE, _MAIN, _DOWN, _QUIET = "#23211d", "#635e54", "#e7e1d4", "#3f9aa3", "#dd8a55", "#bdb6a6"
SERIES = ("#17707a", "#c2571a", "#6a4fa3", "#5d7d1f", "#b03a6e", "#2f5fb3", "#8a6d00", "#55524b")
_FONT = "Helvetica Neue, Arial, Liberation Sans, sans-serif"
_LONGEST_LABEL = 54


def svg(figure: Figure) -> str:
    draw: Any = {Bars: _bars, Curves: _curves, Histogram: _histogram}[type(figure)]
    config = {
        "font": _FONT,
        "aria": False,
        "background": None,
        "view": {"stroke": None},
        "axis": {"labelColor": _SOFT, "labelFontSize": 12, "gridColor": _LINE, "domain": False, "ticks": False}
        | {"titleColor": _SOFT, "titleFontSize": 12, "titleFontWeight": "normal", "labelPadding": 6},
    }
    spec = draw(figure).to_dict(validate=False) | {"config": config, "padding": 2}
    if isinstance(figure, Bars):
        spec["autosize"] = "none"
    drawn: str = vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
    return re.sub(r'^<svg([^>]*?) width="\d+" height="\d+"', r'<svg aria-hidden="true"\1', drawn)


def _bars(figure: Bars) -> Any:
    """A row is its label, a bar with a whisker for the interval, and the same in figures."""
    known = [*figure.scale, *(end for bar in figure.bars for end in bar.estimate[:3] if math.isfinite(end))]
    low = min(0, *known) if figure.form == POINTS else 0
    high = max(0, *known, figure.mark or 0) or 1
    high = min(1.0, math.ceil(high * 10) / 10) if figure.form == SHARE else high
    rows = [
        {
            "label": textwrap.shorten(bar.label, _LONGEST_LABEL, placeholder="…"),
            "figure": wording.figure(bar.estimate.value, figure.form),
            "small": f"{wording.interval(bar.estimate, figure.form)}, n = {bar.estimate.size:,}",
            "value": bar.estimate.value,
            "low": max(bar.estimate.low, low),
            "high": min(bar.estimate.high, high),
            "colour": _QUIET if bar.quiet else _DOWN if bar.estimate.value < 0 else _MAIN,
            "start": low,
            "end": high,
            "zero": 0,
            "mark": figure.mark,
            "top": _ROW * at + 9,
            "middle": _ROW * at + 27,
        }
        for at, bar in enumerate(figure.bars)
    ]
    base = alt.Chart(alt.Data(values=rows), width=_WIDTH, height=_ROW * len(rows) - 6)
    scale, middle = alt.Scale(domain=[low, high], range=[0, 168], nice=False), alt.Y("middle:Q", scale=None)

    def across(start: str, end: str | None = None) -> dict[str, Any]:
        return {"x": alt.X(f"{start}:Q", scale=scale, axis=None), "y": middle} | ({"x2": f"{end}:Q"} if end else {})

    return alt.layer(
        base.mark_text(align="left", x=0, fontSize=13, color=_INK).encode(y=alt.Y("top:Q", scale=None), text="label:N"),
        base.mark_rule(strokeWidth=14, color="#f3efe6").encode(**across("start", "end")),
        base.mark_rule(strokeWidth=14).encode(**across("zero", "value"), color=alt.Color("colour:N", scale=None)),
        base.mark_rule(strokeWidth=2, color=_INK).encode(**across("low", "high")),
        *(
            [
                base.mark_rule(color=_INK, strokeDash=[3, 2], yOffset=-10, y2Offset=10).encode(
                    **across("mark"), y2="middle:Q"
                )
            ]
            if figure.mark is not None
            else []
        ),
        base.mark_text(align="right", x=218, fontSize=13, fontWeight="bold", color=_INK).encode(
            y=middle, text="figure:N"
        ),
        base.mark_text(align="left", x=225, fontSize=11, color=_SOFT).encode(y=middle, text="small:N"),
    )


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
        base.mark_line(strokeWidth=2.5).encode(y="value:Q", stroke=alt.Stroke("series:N", scale=colours, legend=None)),
    )


def _histogram(figure: Histogram) -> Any:
    rows = [
        {"from": first - 0.5, "to": last + 0.5, "at": (first + last) / 2, "zero": 0} | each._asdict()
        for first, last, each in figure.bins
    ]
    base = alt.Chart(alt.Data(values=rows), width=_WIDTH - 40, height=_HEIGHT)
    along = alt.Axis(title=f"{figure.unit.capitalize()}s", grid=False, tickCount=6, tickMinStep=1, format=",d")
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
