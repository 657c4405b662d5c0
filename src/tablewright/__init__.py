"""Tablewright: a digital tabletop. docs/programmers/python.md describes this surface."""

from tablewright.bots import bot
from tablewright.engine.errors import BadOption, BadRecord, IllegalChoice, TablewrightError
from tablewright.engine.play.match import PAINTERS as _PAINTERS
from tablewright.engine.play.match import Match, load, new
from tablewright.engine.scene import Scene as _Scene

__all__ = ["BadOption", "BadRecord", "IllegalChoice", "Match", "TablewrightError", "bot", "load", "new"]


def _paint(scene: _Scene) -> str:
    from tablewright.render.svg import figure

    return figure(scene)


_PAINTERS.append(_paint)
