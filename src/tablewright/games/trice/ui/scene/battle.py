"""An encounter: the hex map and everything on it."""

from dataclasses import replace
from typing import Final

from tablewright.engine import View
from tablewright.engine.scene import Scene, Space
from tablewright.games.trice.combat import scores
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import ENTRIES, SQUARES
from tablewright.games.trice.state import NOBODY, Phase, Trice
from tablewright.games.trice.ui.scene import figures, ground, layout, panels
from tablewright.games.trice.ui.scene.offers import Offers, offers
from tablewright.games.trice.ui.scene.palette import FELT

_DEEPEST: Final = 2 * grid.ROWS - 1
_STAGES: Final = {Phase.INITIATIVE: "initiative", Phase.MOVEMENT: "movement", Phase.ACTION: "actions"}


def scene(view: View[Trice]) -> Scene:
    trice = view.state
    shown = offers(trice, view.ask)
    square = SQUARES[trice.square]
    return Scene(
        width=layout.WIDTH,
        height=layout.HEIGHT,
        status=_status(trice),
        colour=FELT,
        backdrop=ground.backdrop(square.colour, square.icon),
        spaces=_spaces(trice, shown),
        overlay=(*shown.drawing, *figures.spotlight(trice), *figures.clashes(trice), *figures.intentions(trice)),
        pieces=figures.pieces(trice, shown.figures),
        panels=panels.in_battle(view),
        focus=_focus(view, shown),
        grid=layout.TERMINAL,
        legend=_legend(trice),
    )


def _status(trice: Trice) -> str:
    title = ENTRIES[trice.fight.entry].title
    if trice.phase in _STAGES and trice.fight.round:
        return f"Round {trice.fight.round}, {_STAGES[trice.phase]}: {title}"
    return f"{'After the fight' if trice.fight.over else 'Taking positions'}: {title}"


def _spaces(trice: Trice, shown: Offers) -> list[Space]:
    patches, depths = ground.patches(trice), _printed(trice, shown)
    spaces = [ground.hexagon(at, patches.get(at, ()), grid.depth(at) in depths) for at in range(grid.PLACES)]
    for place, choices in shown.places.items():
        hint, quiet = shown.hints.get(place, ""), place in shown.quiet
        spaces[place] = replace(spaces[place], choices=choices, hint=hint, quiet=quiet)
    return spaces + ground.rulers(depths) + shown.spaces


def _printed(trice: Trice, shown: Offers) -> range:
    """The half-rows that a terminal prints: those with someone in them or something to choose, and one row more."""
    places = [figure.place for figure in figures.on_map(trice)] + list(shown.places)
    depths = [grid.depth(place) for place in places] or [0, _DEEPEST]
    return range(max(0, min(depths) - 2), min(_DEEPEST, max(depths) + 2) + 1)


def _focus(view: View[Trice], shown: Offers) -> tuple[float, float, float, float] | None:
    """A small screen follows the question, or the attack, or else everyone. It holds still while a player moves."""
    trice, fight = view.state, view.state.fight
    if shown.subjects:
        return layout.window(shown.subjects)
    if view.ask is None and fight.acting != NOBODY:
        if fight.target != NOBODY:
            return layout.window(
                [each.place for each in figures.on_map(trice) if each.id in (fight.acting, fight.target)]
            )
        if trice.phase is Phase.ACTION or trice.figures[fight.acting].seat == view.seat:
            return None
    return layout.window([figure.place for figure in trice.figures if figure.active() and not scores.is_thing(figure)])


def _legend(trice: Trice) -> str:
    kinds = [f"{terrain.glyph} {terrain.name}" for terrain in ground.laid(trice) if terrain.places(trice)]
    return "  ".join([*kinds, "The stroke by a letter shows its facing."])
