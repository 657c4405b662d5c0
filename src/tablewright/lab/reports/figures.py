"""What a page says and plots, as plain data."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tablewright.lab.statistics import Estimate
from tablewright.lab.wording import SHARE


class Finding(NamedTuple):
    headline: str
    detail: str


class Bar(NamedTuple):
    label: str
    estimate: Estimate
    quiet: bool = False


@dataclass
class Bars:
    title: str
    note: str
    bars: list[Bar]
    form: str = SHARE
    mark: float | None = None  # A dashed line to judge the bars by.


@dataclass
class Curves:
    """Figures at each tenth of the game."""

    title: str
    note: str
    series: dict[str, dict[int, Estimate]]
    percent: bool = True


@dataclass
class Histogram:
    title: str
    note: str
    unit: str
    bins: list[tuple[int, int, Estimate]]  # The first and last value in each, and its share of the games.


class NameList(NamedTuple):
    title: str
    note: str
    items: list[tuple[str, str]]


class SampleGame(NamedTuple):
    title: str
    note: str
    file: str
    record: bytes  # Gzipped.
    story: list[tuple[str, list[str]]]  # Headings, and the lines under each.


Figure = Bars | Curves | Histogram


@dataclass
class Section:
    id: str
    title: str
    note: str = ""
    findings: list[Finding] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    listings: list[NameList] = field(default_factory=list)
    replays: list[SampleGame] = field(default_factory=list)
    part: str = ""  # A heading that neighbouring sections share.
