"""The pictures of game-icons.net (CC BY 3.0): each name's SVG path, on a square of 512."""

import gzip
import re
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

import msgspec


@cache
def _paths() -> dict[str, str]:
    packed = files(__package__).joinpath("icons.json.gz").read_bytes()
    return msgspec.json.decode(gzip.decompress(packed), type=dict[str, str])


def has_icon(name: str) -> bool:
    return name in _paths()


def find_icons(words: str) -> list[str]:
    """The names that have every one of these words, whole words and short names first."""
    wanted = _words(words)
    found = [name for name in _paths() if all(word in name for word in wanted)] if wanted else []
    return sorted(found, key=lambda name: (not set(wanted) <= set(name.split("-")), len(name), name))


def similar_icons(name: str, most: int = 3) -> list[str]:
    """For a name that is not an icon's: those that have its words, are spelt like it, or have one of its words."""
    words = _words(name[:60])
    spelt = get_close_matches("-".join(words), _paths(), n=most, cutoff=0.75)
    partly = [each for word in sorted(words, key=len, reverse=True) for each in find_icons(word)[:most]]
    return list(dict.fromkeys([*find_icons(name)[:most], *spelt, *partly]))[:most]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def symbol(name: str) -> str:
    """The definition behind `<use href="#i-NAME">`; nothing for an unknown name."""
    if not has_icon(name):
        return ""
    return f'<symbol id="i-{name}" viewBox="0 0 512 512"><path d="{_paths()[name]}"/></symbol>'
