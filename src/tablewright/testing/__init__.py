"""Tools for testing a game, ours or yours: the scripted table, the conformance kit and transcripts."""

from tablewright.testing.conformance import Report, check
from tablewright.testing.script import Script, play
from tablewright.testing.spread import Setup, setups
from tablewright.testing.transcripts import assert_transcript, transcript
from tablewright.testing.trial import CHECKS, CheckFailed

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
