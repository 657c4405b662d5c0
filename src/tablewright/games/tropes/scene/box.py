"""The game on paper."""

from dataclasses import replace

from tablewright.engine import Options, View, art
from tablewright.engine.scene import Board, Box, Card, Scene, Sheet, Space, counter
from tablewright.games.tropes.board import HEXES, ZONE
from tablewright.games.tropes.cards import CARDS, ITEMS, LIBRARY
from tablewright.games.tropes.effects import Kind
from tablewright.games.tropes.pages import SPECIALS, surf_of
from tablewright.games.tropes.scene import board
from tablewright.games.tropes.scene.palette import GOLD, INK, KINDS, LINK_BLUE, PAPER, PORTRAITS
from tablewright.games.tropes.scene.table import card_face, scene, template_face
from tablewright.games.tropes.state import Site, Web
from tablewright.games.tropes.templates import TEMPLATES
from tablewright.games.tropes.view import Seen

_MILLIMETRES = 360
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
            Board("The pages: cut them out, and lay them face down on the web", _tiles(web), _MILLIMETRES),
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
            *[counter("MoW", "trophy-cup", GOLD, INK)] * ((web.settings.mow_target - 1) * seats + 1),
        ],
        sheets=[Sheet("Troper", ["Bank", "Markers"], ["Template", "Skips next", "Items"])] * seats,
        bring="percentile dice, and a pencil to write each change of Surf on its page",
    )


def _item(name: str) -> Card:
    item = CARDS[name]
    return Card(id=name, name=item.name, text=item.text, icon=item.icon, colour=KINDS[Kind.ITEM])


def _tiles(web: Web) -> Scene:
    """Every page face up, each with its cost where a troper would stand."""
    pages, places = web.settings.pages, [at for at in range(len(HEXES)) if at != ZONE]
    shown = Web(web.settings, [Site() for _ in HEXES], [])
    tiles = []
    for slot, (page, at) in enumerate(zip(pages, places, strict=True)):
        shown.sites[at] = Site(slot, True, surf_of(page), page.special)
        picture = (*board.face(shown, at), art.text(8, 42, f"cost {page.cost}", 21, fill=INK))
        (x, y), fill = board.where(at), board.TINTS.get(page.special, PAPER)
        tile = Space(id=str(at), x=x, y=y, name=page.name, size=board.SIZE, shape="pointy-hex", fill=fill, stroke=INK)
        tiles.append(replace(tile, art=picture))
    return Scene(width=board.WIDTH, height=board.HEIGHT, status="", colour="#ffffff", spaces=tiles)
