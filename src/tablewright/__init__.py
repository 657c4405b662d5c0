"""Tablewright: a digital tabletop. docs/python.md describes this surface."""

from tablewright.bots import bot
from tablewright.engine.errors import BadOption, BadRecord, IllegalChoice, TablewrightError
from tablewright.engine.match import Match, load, new

__all__ = ["BadOption", "BadRecord", "IllegalChoice", "Match", "TablewrightError", "bot", "load", "new"]
