"""Between encounters: a page of the party's journal, with the ring, its marks, the reaction score and the party."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from typing import Final

from tablewright.engine import View, art
from tablewright.engine.scene import Panel, Piece, Scene, Space, Stat
from tablewright.games.trice.adventure import ring
from tablewright.games.trice.rules.catalogue import SQUARES
from tablewright.games.trice.rules.declarations import Square
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.rules.questions import Question
from tablewright.games.trice.state import Figure, Mark, Phase, Settings, Slot, Trice
from tablewright.games.trice.story import capital
from tablewright.games.trice.ui import chronicle
from tablewright.games.trice.ui.scene import figures, panels, words
from tablewright.games.trice.ui.scene.layout import HEIGHT, WHOLE, WIDTH
from tablewright.games.trice.ui.scene.palette import BLOOD, FELT, GOLD, INK, PAPER, ink_on, mix, pip, toned

_X, _Y = WIDTH / 2, 440.0  # The middle of the ring.
_STEP: Final = 216
_TILE: Final = 96
_PARTY_Y: Final = 925
_SEPIA: Final = "#6b5231"
_FAIRY, _RAIDER = "#12805a", "#b3261e"
_MOST_REACTION: Final = 6  # On the scale; the number itself is shown whatever it is.

_MARKS: Final = {
    Mark.NONE: "Unmarked: neither side holds it yet.",
    Mark.FAIRIES: "Marked O: the fairies hold it. Three in a line save the ring.",
    Mark.RAIDERS: "Marked X: the raiders hold it. Three in a line overrun the ring.",
}
_REACTION: Final = (
    "How the party stands with the fairies (above 0) or the raiders (below 0). It sways many meetings, "
    "and the reward at the end. The module calls it Rx."
)


def scene(view: View[Trice]) -> Scene:
    trice = view.state
    question = view.ask.about if view.ask and isinstance(view.ask.about, Question) else None
    by_square, by_figure = defaultdict(list), defaultdict(list)
    for offer in question.offers if question else ():
        by_square[offer.square].append(offer.choice)
        by_figure[offer.figure].append(offer.choice)
    heroes = [figure for figure in trice.figures if figure.hero]
    places = [WIDTH / 2 + 240 * (at - (len(heroes) - 1) / 2) for at in range(len(heroes))]
    party = list(zip(heroes, places, strict=True))
    return Scene(
        width=WIDTH,
        height=HEIGHT,
        status=_heading(view),
        colour=FELT,
        backdrop=_page(),
        spaces=[
            *(_square(trice, SQUARES[number], by_square[number]) for number in sorted(SQUARES)),
            _reaction(trice),
            *(_portrait(trice, hero, x, by_figure[hero.id]) for hero, x in party),
        ],
        overlay=_lines_made(trice) + _banner(view),
        pieces=[*_party_marker(trice), *(piece for hero, x in party for piece in _belongings(hero, x))],
        panels=_panels(view),
        focus=WHOLE,
        grid=(40, 10),
        legend="Each square has its number, then O if the fairies hold it or X if the raiders do.",
    )


def blank() -> Scene:
    """The page before anything is written on it."""
    nothing = Trice(Settings(), [])
    spaces = [*(_square(nothing, square, []) for square in SQUARES.values()), _reaction(nothing)]
    return Scene(width=WIDTH, height=HEIGHT, status="", backdrop=_page(), spaces=spaces)


def _heading(view: View[Trice]) -> str:
    trice = view.state
    if view.result is not None:
        return chronicle.ending(view).headline
    return capital(SQUARES[trice.square].name) if trice.square in SQUARES else "The fairy ring"


def _centre(number: int) -> art.Point:
    column, row = divmod(number - 1, 3)
    return _X + (column - 1) * _STEP, _Y + (row - 1) * _STEP


@cache
def _page() -> art.Art:
    reach = 1.5 * _STEP - 10
    rules = "".join(
        f"M{_X + side} {_Y - reach}q5 {reach} 0 {2 * reach}M{_X - reach} {_Y + side}q{reach} -5 {2 * reach} 0"
        for side in (-_STEP / 2, _STEP / 2)
    )
    return (
        art.gradient("vellum", "#f8eed3", "#f1e2bd", "#d9c08d", radial=True),
        art.rect(2, 2, WIDTH - 4, HEIGHT - 4, rx=22, fill="#4a2c18", stroke="#8d7135", stroke_width=3),
        art.rect(22, 22, WIDTH - 40, HEIGHT - 40, rx=10, fill="#b9a06e"),
        art.rect(18, 18, WIDTH - 40, HEIGHT - 40, rx=10, fill="url(#vellum)"),
        art.rect(_X - 364, _Y - 364, 728, 728, rx=110, fill="none", stroke="#8fae5d", stroke_width=46, opacity=0.35),
        *_toadstools(),
        art.path(rules, fill="none", stroke=_SEPIA, stroke_width=5, stroke_linecap="round"),
        art.icon("fairy", 78, 250, 84, fill=_FAIRY, opacity=0.8),
        art.text(78, 318, "O", 44, fill=_FAIRY, font_weight=700),
        art.text(78, 356, "Fairies", 22, fill=_FAIRY),
        art.icon("goblin-head", 78, 510, 84, fill=_RAIDER, opacity=0.8),
        art.text(78, 578, "X", 44, fill=_RAIDER, font_weight=700),
        art.text(78, 616, "Raiders", 22, fill=_RAIDER),
    )


def _toadstools() -> list[art.Shape]:
    """Evenly round a square with rounded corners: a quarter of the way, turned four times."""
    kinds = (("spotted-mushroom", "#b5402f", 46), ("grass", "#5d7f37", 32), ("mushrooms", "#8a5a2b", 42))
    side = [(52.0 * at - 234, -364.0) for at in range(10)]
    quarter = side + [art.polar(254, -254, 110, degrees) for degrees in (17, 45, 73)]
    spots = [spot for x, y in quarter for spot in ((x, y), (-y, x), (-x, -y), (y, -x))]
    return [
        art.icon(icon, _X + x, _Y + y, size, fill=colour)
        for at, (x, y) in enumerate(spots)
        for icon, colour, size in [kinds[at // 4 % 3]]
    ]


def _square(trice: Trice, square: Square, choices: list[object]) -> Space:
    mark, (x, y) = trice.mark(square.number), _centre(square.number)
    visited = square.number == trice.square or any(entry % 10 == square.number for entry in trice.trail)
    colour = toned(square.colour, 0.62) if visited else mix(toned(square.colour, 0.7), PAPER, 0.55)
    ink = toned(square.colour, 0.22 if visited else 0.42)
    drawing = (
        art.icon(square.icon, 0, -18, 112, fill=ink, opacity=0.45 if mark else 1),
        art.text(-76, -74, str(square.number), 26, fill=INK, font_weight=700),
        *_caption(capital(square.name)),
        *_mark(mark),
    )
    return Space(
        id=f"square-{square.number}",
        x=x,
        y=y,
        name=capital(square.name),
        size=_TILE,
        shape="square",
        fill=colour,
        stroke=ink,
        art=drawing,
        note=f"Square {square.number}. {_MARKS[mark]}{'' if visited else ' The party has not been here.'}",
        glyph=f"{square.number}{mark.value}",
        choices=choices,
    )


def _caption(name: str) -> art.Art:
    size = min(25, 325 / len(name))
    return art.rect(-91, 50, 182, 38, rx=10, fill=PAPER, opacity=0.88), art.text(0, 69, name, size, fill=INK)


def _mark(mark: Mark) -> art.Art:
    if mark is Mark.NONE:
        return ()
    cross, nought = "M-46 -66Q4 -22 48 28M46 -68Q-6 -14 -48 28", "M6 -72C-70 -76 -68 34 0 34C68 34 68 -62 -8 -66"
    stroke, colour = (nought, _FAIRY) if mark is Mark.FAIRIES else (cross, _RAIDER)
    return tuple(
        art.path(stroke, fill="none", stroke=paint, stroke_width=width, stroke_linecap="round")
        for paint, width in ((PAPER, 26), (colour, 17))
    )


def _lines_made(trice: Trice) -> art.Art:
    return tuple(
        art.line([(x, y - 18) for x, y in map(_centre, line)], stroke=colour, stroke_width=14, opacity=0.75)
        for mark, colour in ((Mark.RAIDERS, _RAIDER), (Mark.FAIRIES, _FAIRY))
        for line in ring.LINES
        if all(trice.mark(number) is mark for number in line)
    )


def _reaction(trice: Trice) -> Space:
    """A scale down the right margin."""
    colour = _FAIRY if trice.rx > 0 else _RAIDER if trice.rx < 0 else _SEPIA
    steps = range(-_MOST_REACTION, _MOST_REACTION + 1)
    y = -34 * max(-_MOST_REACTION, min(_MOST_REACTION, trice.rx))
    drawing = (
        art.text(0, 250, "Reaction", 21, fill=INK, font_weight=700),
        art.line(((0, -220), (0, 0)), stroke=_FAIRY, stroke_width=8),
        art.line(((0, 0), (0, 220)), stroke=_RAIDER, stroke_width=8),
        art.path("".join(f"M-13 {34 * step}h26" for step in steps), stroke=_SEPIA, stroke_width=3),
        art.circle(0, y, 31, fill=colour, stroke=PAPER, stroke_width=4),
        art.text(0, y, _signed(trice.rx), 32, fill="#fff", font_weight=700),
    )
    return Space(id="reaction", x=WIDTH - 80, y=_Y, name="Reaction", size=40, art=drawing, note=_REACTION, glyph="")


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _party_marker(trice: Trice) -> list[Piece]:
    if trice.square not in SQUARES:
        return []
    x, y = _centre(trice.square)
    marker = Piece(
        id="party",
        at=f"square-{trice.square}",
        x=x + 70,
        y=y - 70,
        name="The party",
        size=34,
        icon="three-friends",
        colour=GOLD,
        ink=INK,
        active=trice.phase is not Phase.ENDED,
        note="The party is here.",
        glyph="@",
    )
    return [marker]


def _portrait(trice: Trice, hero: Figure, x: float, choices: list[object]) -> Space:
    """An adventurer's corner of the page."""
    colour = "#8b8578" if hero.lost or hero.down else hero.colour
    drawing = [
        art.rect(-54, -54, 228, 156, rx=14, fill="#fffaf0", fill_opacity=0.55, stroke=_SEPIA, stroke_width=2),
        art.circle(0, -2, 42, fill=colour, stroke=INK, stroke_width=3),
        art.icon(hero.icon, 0, -4, 60, fill=ink_on(colour)),
        art.text(113, -28, hero.name, min(28, 200 / len(hero.name)), fill=INK, font_weight=700),
        art.text(113, 2, "Lost" if hero.lost else f"Level {hero.level}", 20, fill=_SEPIA),
        art.text(113, 28, f"{hero.ep} experience", 16, fill=_SEPIA),
        *(() if hero.lost else figures.strength_bar(hero, 0, 34, 62)),
    ]
    for at, condition in enumerate(words.conditions(trice, hero)[:3]):
        drawing += pip(condition.icon, -34 + 26 * at, -36, 13, BLOOD if condition.bad else GOLD)
    note = "Left behind for good." if hero.lost else words.figure_note(trice, hero)
    return Space(
        id=f"hero-{hero.id}",
        x=x - 61,
        y=_PARTY_Y - 16,
        name=hero.name,
        size=52,
        shape="square",
        art=tuple(drawing),
        note=note,
        glyph="",
        choices=choices,
    )


def _belongings(hero: Figure, x: float) -> list[Piece]:
    """Its gear in a row, what is in use first and in colour."""
    items = [] if hero.lost else words.inventory(hero.items)
    apart = min(42, 210 / max(1, len(items)))
    return [
        Piece(
            id=f"item-{hero.id}-{at}",
            at=f"hero-{hero.id}",
            x=x + apart * (at - (len(items) - 1) / 2),
            y=_PARTY_Y + 62,
            name=name,
            size=min(18, apart / 2),
            icon=gear_of(item).icon,
            colour="#d9c9a0" if item.slot is Slot.SLUNG else "#4a3a26",
            ink=_SEPIA if item.slot is Slot.SLUNG else PAPER,
            note=words.item_note(item),
            glyph="",
        )
        for at, (name, item) in enumerate(items)
    ]


def _banner(view: View[Trice]) -> art.Art:
    if view.result is None:
        return ()
    trice = view.state
    won = view.result.reason == "silenus"
    colour = _FAIRY if won and trice.route == "driven-off" else _SEPIA if won and trice.route != "overrun" else _RAIDER
    colour = _FAIRY if view.result.reason == "skirmish-won" else colour
    totals = f"{_experience(trice)} experience, reaction {_signed(trice.rx)}"
    return (
        art.path(f"M{_X - 420} 24h840l-30 50l30 50h-840l30 -50z", fill=colour, stroke=GOLD, stroke_width=4),
        art.text(_X, 60, _heading(view), 46, fill="#fff", font_weight=700),
        art.text(_X, 103, totals, 26, fill="#fff"),
    )


def _experience(trice: Trice) -> int:
    return sum(hero.ep for hero in trice.heroes())


def _panels(view: View[Trice]) -> list[Panel]:
    trice = view.state
    marks = list(trice.marks.values())
    tally = Panel(
        id="ring",
        title="The ring",
        colour=GOLD,
        stats=[
            Stat("Fairies", marks.count(Mark.FAIRIES), note=_MARKS[Mark.FAIRIES], key=True),
            Stat("Raiders", marks.count(Mark.RAIDERS), note=_MARKS[Mark.RAIDERS], key=True),
            Stat("Reaction", _signed(trice.rx), note=_REACTION),
            Stat("Experience", _experience(trice), note="The whole party's, less what it has spent on Levels."),
        ],
        chips=[*panels.effects(trice.effects), panels.notation(trice, trice.heroes())],
    )
    return [*_story(view), tally, *(panels.hero_panel(view, hero) for hero in trice.heroes())]


def _story(view: View[Trice]) -> list[Panel]:
    """At the end, a small screen keeps only the closing words in view, to leave room for the ring."""
    trice = view.state
    page = panels.page(trice, _heading(view))
    if view.result is None:
        return [page] if trice.page else []
    whole = replace(page, id="chronicle", title="The chronicle", text=chronicle.last_page(trice), urgent=False)
    return [replace(page, title="The end", text=trice.page[-1:]), whole] if trice.page else [whole]
