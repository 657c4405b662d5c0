"""Krull Quest on paper."""

from dataclasses import replace

from tablewright.engine import Options, View, art
from tablewright.engine.scene import Board, Box, Card, Sheet, counter
from tablewright.games.krull_quest.state import VILLAGES, Quest
from tablewright.games.krull_quest.ui.scene import scene

_COINS = 10  # Of each kind. The rules set no limit, and any small coin will do for more.


def box(view: View[Quest], options: Options) -> Box:
    title = (art.text(500, 500, "KRULL QUEST", 42, fill="#e6b84f", font_weight=700),)
    table = scene(view)
    aids = table.panels[0].chips
    return Box(
        boards=[Board("The ring", replace(table, overlay=title), 270)],
        cards=[Card(id=aid.name, name=aid.name, text=aid.note, icon=aid.icon, colour="#8a6516") for aid in aids],
        counters=[
            counter("Prince", "crown", "#fffaf0", "#a8740c"),
            counter("Beast", "evil-tower", "#17121c", "#ff6a6a"),
            *[counter("Razed", "fire", "#2b1512", "#ff8a2b")] * len(VILLAGES),
            *[counter("Slayer", "black-knight-helm", "#b9c2cc", "#1d232b")] * _COINS,
            *[counter("Changeling", "duality-mask", "#c9773d", "#2b1405")] * _COINS,
            *[counter("Cursed Earth", "cursed-star", "#2c1245", "#c58bff")] * _COINS,
        ],
        sheets=[Sheet("The Prince", ["Men", "Lore", "Turn"], note=f"He starts with {view.state.men} men.")],
        bring="a die and a pencil",
    )
