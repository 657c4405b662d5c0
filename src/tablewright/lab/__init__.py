"""Many games between bots, and what they show."""

from tablewright.lab.batch import Plan, Tally
from tablewright.lab.simulate import simulate
from tablewright.lab.statistics import wilson

__all__ = ["Plan", "Tally", "simulate", "wilson"]
