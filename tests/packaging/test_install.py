"""Installed outside the checkout, with nothing but what the package declares, it serves a playable game."""

import json
import os
import re
import shutil
import sys
import tomllib

import pytest

from tests.packaging.helpers import ROOT, play_to_the_end, served, succeed

LITTER = ("__pycache__", "*.egg-info")


def copy_of_project(folder):
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns(*LITTER))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def wheel(source):
    succeed(sys.executable, "-m", "build", "--installer", "uv", cwd=source)  # By way of a source distribution.
    (built,) = source.glob("dist/*-py3-none-any.whl")
    return shutil.copy(built, source.parent)


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed.")
    succeed("git", "init", cwd=source)
    succeed("git", "add", ".", cwd=source)
    settings = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    succeed("git", *settings, "commit", "--no-verify", "-m", "Test", cwd=source)
    return f"git+{source.as_uri()}"


def files_in(package):
    return {path.relative_to(package) for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc"}


def test_pip_installs_every_file_from_a_git_url(tmp_path):
    target = git_url(copy_of_project(tmp_path / "source"))
    succeed(
        sys.executable, "-m", "pip", "install", "--no-compile", "--no-deps", "--target", "site", target, cwd=tmp_path
    )
    assert files_in(tmp_path / "site/tablewright") == files_in(tmp_path / "source/src/tablewright")


def test_an_installed_wheel_serves_a_playable_game(tmp_path):
    target = wheel(copy_of_project(tmp_path / "source"))
    succeed(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    install = (sys.executable, "-m", "uv", "pip", "install", "--python", tmp_path / "venv")
    succeed(*install, "--constraint", ROOT / "requirements-dev.txt", target, cwd=tmp_path)
    program = programs / "tablewright"

    (package,) = (tmp_path / "venv").glob("**/site-packages/tablewright")
    assert files_in(package) == files_in(tmp_path / "source/src/tablewright")
    assert not list(package.parent.glob("mypy"))
    for game in tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]["tablewright.games"]:
        assert len(succeed(program, "rules", game, cwd=tmp_path).stdout) > 500
    run = succeed(program, "simulate", "pig", "--games", "8", "--workers", "2", "--json", cwd=tmp_path)
    assert sum(json.loads(run.stdout)["wins"]) == 8

    with served(program, folder=tmp_path) as client:
        client.get("/healthz").raise_for_status()
        assets = re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css))[?"]', client.get("/").raise_for_status().text)
        assert assets
        assert all(client.get(asset).raise_for_status().content for asset in assets)
        _, result = play_to_the_end(client)
        assert result["reason"] in ("duel", "men", "changeling", "razed", "limit")


def test_every_game_in_the_package_has_its_entry_point():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]["tablewright.games"]
    folders = [path.parent.name for path in ROOT.glob("src/tablewright/games/*/__init__.py")]
    assert declared == {name.replace("_", "-"): f"tablewright.games.{name}:GAME" for name in folders}
