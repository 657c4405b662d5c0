"""A tour of the product through its real command, which the `lowest` stage takes on the oldest libraries allowed."""

import sys

import pytest

from tests.packaging.helpers import succeed


@pytest.fixture
def tablewright(tmp_path):
    """Runs the command in an empty folder, and gives what it printed."""
    return lambda *arguments: succeed(sys.executable, "-m", "tablewright", *arguments, cwd=tmp_path).stdout
