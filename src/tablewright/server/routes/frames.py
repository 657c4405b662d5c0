"""Views as pictures for the browser. Each frame leaves out what the one before it already showed."""

from collections.abc import Sequence
from typing import Any

from tablewright.engine.game import AnyGame, View
from tablewright.engine.play.views import Json
from tablewright.engine.scene import Order
from tablewright.render.html import scene_layers
from tablewright.render.svg import Layer, Memo


class Film:
    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._memo = Memo()
        self._shown: dict[str, Layer] = {}

    def frame(self, view: View[Any], orders: Sequence[Order] = ()) -> Json:
        """An unchanged layer is absent, and an unchanged element's markup is null."""
        scene = self._game.scene(view)
        layers = scene_layers(scene, {*view.ask.ids(), *(order.id for order in orders)} if view.ask else (), self._memo)
        changes = {}
        for name, layer in layers.items():
            if layer != self._shown.get(name):
                before = dict(self._shown.get(name, ()))
                changes[name] = [(key, None if before.get(key) == markup else markup) for key, markup in layer]
        self._shown = layers
        return {
            "width": scene.width,
            "height": scene.height,
            "colour": scene.colour,
            "focus": scene.focus,
            "status": scene.status,
            "board": bool(scene.backdrop or scene.spaces or scene.overlay or scene.pieces),
            "layers": changes,
        }
