"""The shape of the package, as docs/architecture.md describes it."""

import graphlib
import re
from pathlib import Path

import grimp
import pytest

import tablewright

PACKAGE = Path(tablewright.__file__).parent
GAMES = sorted(path.parent.name for path in PACKAGE.glob("games/*/__init__.py"))
PARTS = ("state", "rules", "story", "bot", "measures", "rulebook", "ui/prompts", "ui/scene")


@pytest.fixture(scope="module")
def imports():
    graph = grimp.build_graph("tablewright", cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def test_no_module_imports_itself_by_way_of_others(imports):
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports) > 300


def test_only_the_engine_touches_a_journal():
    readers = [path for path in PACKAGE.rglob("*.py") if re.search(r"\.journal\b(?! import)", path.read_text("utf-8"))]
    assert {path.relative_to(PACKAGE).parts[0] for path in readers} == {"engine"}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_the_same_parts(game):
    folder = PACKAGE / "games" / game
    assert [part for part in PARTS if not any((folder / (part + end)).exists() for end in ("", ".py", ".md"))] == []


@pytest.mark.parametrize("game", GAMES)
def test_only_the_declaration_of_a_game_imports_its_ui(imports, game):
    package = f"tablewright.games.{game}"
    inside = {module for module in imports if module.startswith(f"{package}.ui")}
    assert {module for module in imports.keys() - inside if imports[module] & inside} == {package}
