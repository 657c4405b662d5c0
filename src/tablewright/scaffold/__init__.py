"""Starting a game of your own: an installable plug-in package, from our starter or a copy of any installed game."""

import keyword
import re
import sys
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from string import Template

from tablewright.engine.core.text import slug
from tablewright.engine.discovery import find_game, game_names
from tablewright.engine.errors import TablewrightError, quoted
from tablewright.scaffold import starter

_BUILT = (".pyc", ".so", ".pyd")
_TEXT = (".py", ".md")


def new_game(name: str, parent: Path, model: str | None = None) -> Path:
    """Make the project in a new folder of `parent`, and give that folder."""
    game_name = slug(name)
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", game_name) or len(game_name) > 40:
        raise TablewrightError(
            f"A name is up to 40 letters, digits and hyphens, starting with a letter: not {quoted(name)}."
        )
    if game_name in game_names():
        raise TablewrightError(f"There is already a game called '{game_name}'. Choose another name.")
    package, title, folder = game_name.replace("-", "_"), game_name.replace("-", " ").title(), parent / game_name
    if folder.exists():
        raise TablewrightError(f"{folder} already exists. Choose another name, or move it away.")
    if keyword.iskeyword(package) or find_spec(package):
        package += "_game"
    game = starter.GAME if model is None else find_game(model)
    source = Path(sys.modules[game.module].__file__ or "")
    if source.name != "__init__.py":
        raise TablewrightError(f"{game.title} is not a package of its own, so it cannot be copied.")

    made: dict[str, bytes] = {}
    renames = {
        game.module: package,
        f'name="{game.name}"': f'name="{game_name}"',
        f'title="{game.title}"': f'title="{title}"',
    }
    renames[f"# {game.title}\n"] = f"# {title}\n"
    for path in sorted(source.parent.rglob("*")):
        if path.is_file() and path.suffix not in _BUILT:
            content = _renamed(path, renames) if path.suffix in _TEXT else path.read_bytes()
            made[f"src/{package}/{path.relative_to(source.parent).as_posix()}"] = content
    templates = ["pyproject.toml", "README.md", "tests/test_conformance.py"] + ["tests/test_rules.py"] * (model is None)
    for target in templates:
        text = files(__package__).joinpath("templates", Path(target).name + ".txt").read_text(encoding="utf-8")
        made[target] = Template(text).substitute(name=game_name, package=package, title=title).encode()
    try:
        for target, content in made.items():
            (folder / target).parent.mkdir(parents=True, exist_ok=True)
            (folder / target).write_bytes(content)
    except OSError as error:
        raise TablewrightError(f"Cannot write to {folder}: {error.strerror or error}.") from None
    return folder


def _renamed(path: Path, renames: dict[str, str]) -> bytes:
    text = path.read_text(encoding="utf-8")
    for old, new in renames.items():
        text = text.replace(old, new)
    return text.encode()
