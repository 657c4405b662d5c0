"""Print and play: any game as a PDF, made from its own scenes, data and rulebook."""

from tablewright.paper.document import print_and_play

__all__ = ["print_and_play"]
