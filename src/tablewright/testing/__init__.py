"""Tools for testing a game, ours or yours: the scripted table and the conformance kit."""

from tablewright.testing.script import Script, play

__all__ = ["Script", "play"]
