"""The pictures of game-icons.net (CC BY 3.0): each name's SVG path, on a square of 512."""

import gzip
from functools import cache
from importlib.resources import files

import msgspec


@cache
def _paths() -> dict[str, str]:
    packed = files(__package__).joinpath("icons.json.gz").read_bytes()
    return msgspec.json.decode(gzip.decompress(packed), type=dict[str, str])


def has_icon(name: str) -> bool:
    return name in _paths()


def symbol(name: str) -> str:
    """The definition behind `<use href="#i-NAME">`; nothing for an unknown name."""
    if not has_icon(name):
        return ""
    return f'<symbol id="i-{name}" viewBox="0 0 512 512"><path d="{_paths()[name]}"/></symbol>'
