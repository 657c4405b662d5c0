"""Tools for testing a game, ours or yours: the scripted table, the conformance kit and transcripts."""

from tablewright.testing.configurations import Setup, setups
from tablewright.testing.conformance import CheckReport as Report
from tablewright.testing.conformance import check
from tablewright.testing.game_under_test import CHECKS, CheckFailed
from tablewright.testing.script import Script, play
from tablewright.testing.transcripts import assert_transcript, transcript

__all__ = [
    "CHECKS",
    "CheckFailed",
    "Report",
    "Script",
    "Setup",
    "assert_transcript",
    "check",
    "play",
    "setups",
    "transcript",
]
