import os
import sys
import tomllib
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.packaging.helpers import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DECLARED = [
    Requirement(line)
    for lines in (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values())
    for line in lines
]


@pytest.mark.skipif("TABLEWRIGHT_LOWEST" not in os.environ, reason="Only the `lowest` stage installs the minimums.")
@pytest.mark.skipif(sys.version_info >= (3, 12), reason="Some of the minimums have no wheel for a later Python.")
def test_each_declared_minimum_is_the_version_under_test():
    """If one library needs a later version of another, then that other's minimum is never tried."""
    minimums = {
        each.name: Version(bound.version)
        for each in DECLARED
        for bound in each.specifier
        if bound.operator == ">=" and (each.marker is None or each.marker.evaluate())
    }
    assert {name: Version(version(name)) for name in minimums} == minimums


def test_every_library_has_a_minimum():
    assert [each.name for each in DECLARED if all(bound.operator != ">=" for bound in each.specifier)] == []
