"""The game on paper."""

from dataclasses import replace

from tablewright.engine import Options, View, art
from tablewright.engine.scene import Board, Box, Card, Scene, Sheet, Space, counter
from tablewright.games.tropes.components.cards import CARDS, ITEMS, LIBRARY
from tablewright.games.tropes.components.effects import Kind
from tablewright.games.tropes.components.pages import SPECIALS, surf_of
from tablewright.games.tropes.components.templates import TEMPLATES
from tablewright.games.tropes.state import Site, Web
from tablewright.games.tropes.ui.scene import board
from tablewright.games.tropes.ui.scene.palette import GOLD, INK, KINDS, LINK_BLUE, PAPER, PORTRAITS
from tablewright.games.tropes.ui.scene.table import card_face, scene, template_face
from tablewright.games.tropes.view import Seen

_MILLIMETRES = 360
_TILE_SHEET = board.WIDTH / 2
_LINKS = 12  # The rules set no limit, and a pencil line will do for more.


def box(view: View[Seen], options: Options) -> Box:
    web = view.state.web
    seats = len(web.tropers)
    things = [card_face(f"{name}-{seat}-{n}", name, []) for seat in range(seats) for n, name in enumerate(LIBRARY)]
    things += [template_face(view, name) for name in TEMPLATES]
    things += [_item(name) for name in dict.fromkeys(ITEMS)]
    return Box(
        boards=[
            Board("The web", replace(scene(view), overlay=()), _MILLIMETRES),
            *(
                Board(f"Pages {first + 1} to {first + 9}, to cut out", _tiles(web, first), _MILLIMETRES / 2)
                for first in range(0, len(web.settings.pages), 9)
            ),
        ],
        cards=things,
        counters=[
            *(
                counter(each.name, each.icon, PORTRAITS[n % len(PORTRAITS)])
                for n, each in enumerate(TEMPLATES.values())
            ),
            *(counter(CARDS[name].name, CARDS[name].icon, KINDS[Kind.ITEM]) for name in ITEMS),
            *(counter(name.upper(), special.icon, PAPER, INK) for name, special in SPECIALS.items()),
            *[counter("Link", "linked-rings", LINK_BLUE)] * _LINKS,
            *[counter("MoW", "trophy-cup", GOLD, INK)]
            * ((web.settings.mow_target - 1) * seats + 1 + web.settings.edit_wars),
        ],
        sheets=[Sheet("Troper", ["Bank", "Markers"], ["Template", "Skips next", "Items"])] * seats,
        bring="percentile dice, and a pencil to write each change of Surf on its page",
    )


def _item(name: str) -> Card:
    item = CARDS[name]
    return Card(id=name, name=item.name, text=item.text, icon=item.icon, colour=KINDS[Kind.ITEM])


def _tiles(web: Web, first: int) -> Scene:
    """Nine pages, each with its cost where a troper would stand. They fit one sheet, so no tile has a seam."""
    tiles = []
    for place, page in enumerate(web.settings.pages[first : first + 9]):
        shown = Web(web.settings, [Site(first + place, True, surf_of(page), page.special)], [])
        tiles.append(
            Space(
                id=str(place),
                x=_TILE_SHEET * (2 * (place % 3) + 1) / 6,
                y=_TILE_SHEET * (2 * (place // 3) + 1) / 6,
                name=page.name,
                size=board.SIZE,
                shape="pointy-hex",
                fill=board.TINTS.get(page.special, PAPER),
                stroke=INK,
                art=(*board.face(shown, 0), art.text(8, 42, f"cost {page.cost}", 21, fill=INK)),
            )
        )
    return Scene(width=_TILE_SHEET, height=_TILE_SHEET, status="", colour="#ffffff", spaces=tiles)
