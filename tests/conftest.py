"""Installs the test plug-in and the example games for a test run, in this process and in those that it starts."""

import os
import sys
import tempfile
import tomllib
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
PLUGINS = (TESTS / "plugins" / "parry", TESTS.parent / "examples" / "card-games")


def pytest_configure(config: pytest.Config) -> None:
    site = tempfile.TemporaryDirectory(prefix="tablewright-plugins-")
    for plugin in PLUGINS:
        write_metadata(plugin, Path(site.name))
    paths = [site.name, *map(str, PLUGINS)]
    sys.path += paths
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), *paths]))
    os.environ["XDG_DATA_HOME"] = str(Path(site.name, "data"))  # So that no bot plays by weights that you have trained.
    config.add_cleanup(site.cleanup)


def write_metadata(plugin: Path, site: Path) -> None:
    project = tomllib.loads((plugin / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    info = site / f"{project['name'].replace('-', '_')}-{project['version']}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n")
    with (info / "entry_points.txt").open("w") as file:
        for group, entries in project["entry-points"].items():
            file.writelines([f"[{group}]\n", *(f"{name} = {value}\n" for name, value in entries.items())])
