"""Views as pictures for the browser. Each frame leaves out what the browser already has."""

import hashlib
from base64 import urlsafe_b64encode
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

import msgspec

from tablewright.engine.game import AnyGame, View
from tablewright.engine.play.views import Json
from tablewright.engine.scene import Order
from tablewright.render.felt import cloth, has_board
from tablewright.render.html import scene_layers
from tablewright.render.memo import Memo
from tablewright.render.svg import Layer

_PARTS = 16  # Of a layer, at most.
_PART_SIZES = (1, 32, 1024)  # Far apart, since all of a layer is sent again when it grows from one to the next.


def digest(content: object) -> str:
    """A browser says what it holds by these, so that any server can leave it out without remembering anything."""
    return urlsafe_b64encode(hashlib.sha256(msgspec.msgpack.encode(content)).digest()[:6]).decode()


class Film:
    def __init__(self, game: AnyGame, memo: Memo, held: Collection[str] = ()) -> None:
        self._game = game
        self._memo = memo
        self._held = held
        self._shown: dict[str, Layer] = {}

    def frame(self, view: View[Any], orders: Sequence[Order] = ()) -> Json:
        """An unchanged layer is absent, and an unchanged element's markup is null."""
        legal = {*view.ask.ids(), *(order.id for order in orders)} if view.ask else set()
        given = (view.state, tuple(view.names), view.ask, view.result, legal)
        setting, layers = self._memo.recall(("scene", view.seat), given, partial(self._drawn, view, legal), versions=1)
        if not self._shown and self._held:
            self._shown = self._held_of(layers)
        changes = {}
        for name, layer in layers.items():
            if layer != self._shown.get(name):
                before = dict(self._shown.get(name, ()))
                changes[name] = [(key, None if before.get(key) == markup else markup) for key, markup in layer]
        self._shown = layers
        return setting | {"layers": changes}

    def digests(self) -> list[str]:
        """Of the last frame."""
        return [key for name, layer in self._shown.items() for key in self._parts(name, layer)]

    def _held_of(self, layers: dict[str, Layer]) -> dict[str, Layer]:
        held: dict[str, Layer] = {}
        for name, layer in layers.items():
            for key, part in self._parts(name, layer).items():
                if key in self._held:
                    held.setdefault(name, []).extend(part)
        return held

    def _parts(self, name: str, layer: Layer) -> dict[str, Layer]:
        return self._memo.recall(("parts", name), layer, partial(_parts, name, layer))

    def _drawn(self, view: View[Any], legal: Collection[str]) -> tuple[Json, dict[str, Layer]]:
        scene = self._game.scene(view)
        setting = {
            "width": scene.width,
            "height": scene.height,
            "colour": cloth(scene),
            "focus": scene.focus,
            "status": scene.status,
            "board": has_board(scene),
        }
        return setting, scene_layers(scene, legal, self._memo)


def _parts(name: str, layer: Layer) -> dict[str, Layer]:
    """Runs of elements, by digest. It covers where each begins and which is last, so all of them fix the layer."""
    size = next((each for each in _PART_SIZES if len(layer) <= each * _PARTS), len(layer))
    runs = {at: layer[at : at + size] for at in range(0, len(layer) or 1, size)}
    return {digest((name, at, at + size >= len(layer), run)): run for at, run in runs.items()}
