"""The pieces on the map, and the lines that show who engages and who attacks whom."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from string import ascii_lowercase, ascii_uppercase
from typing import Final

from tablewright.engine import art, count
from tablewright.engine.scene import Piece, Stat
from tablewright.games.trice.combat import scores
from tablewright.games.trice.rules.catalogue import DEEDS, creature_of
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.items import gear_of, title
from tablewright.games.trice.state import NOBODY, Figure, Item, Phase, Trice
from tablewright.games.trice.ui.scene import words
from tablewright.games.trice.ui.scene.layout import CENTRES, NAMES, area
from tablewright.games.trice.ui.scene.palette import BLOOD, GOLD, INK, PAPER, SIDES, SKY, ink_on, pip, tag

FACINGS: Final = ("{}^", "{}/", "{}\\", "{}v", "/{}", "\\{}")  # In a terminal, a stroke points out from the letter.

_SIZE: Final = 23.0
_MOST_PIPS: Final = 3
_LETTERS: Final = ascii_lowercase.replace("v", "")


def on_map(trice: Trice) -> list[Figure]:
    return [figure for figure in trice.figures if figure.place != OFF]


def letters(trice: Trice) -> dict[int, str]:
    """Each figure's letter in a terminal: a capital for an adventurer, and its initial if that is free."""
    given: dict[int, str] = {}
    for figure in trice.figures:
        alphabet = ascii_uppercase if figure.hero else _LETTERS
        initials = figure.name.upper() if figure.hero else figure.name.lower()
        free = (letter for letter in initials + alphabet if letter in alphabet and letter not in given.values())
        given[figure.id] = next(free, "*")
    return given


def pieces(trice: Trice, choices: Mapping[int, Sequence[object]]) -> list[Piece]:
    """What lies on the ground, then the fallen, then those who stand. `choices` are by figure."""
    crowds: dict[int, list[Figure]] = defaultdict(list)
    for figure in on_map(trice):
        crowds[figure.place].append(figure)
    lettered, drawn = letters(trice), []
    for place, crowd in crowds.items():
        standing = [figure for figure in crowd if _stands(figure)]
        spots = iter(art.huddle(*CENTRES[place], len(standing), 15))
        for figure in crowd:
            if _stands(figure):
                (x, y), size = next(spots), _SIZE if len(standing) == 1 else 18
            elif len(crowd) > 1:
                (x, y), size = art.polar(*CENTRES[place], 21, 230 + 60 * crowd.index(figure)), 13
            else:
                (x, y), size = CENTRES[place], 19 if figure.down else _SIZE
            piece = _piece(trice, figure, x, y, size, lettered[figure.id], choices.get(figure.id, ()))
            drawn.append((_stands(figure), figure.id, piece))
    return _dropped(trice) + [piece for _, _, piece in sorted(drawn, key=lambda each: each[:2])]


def _stands(figure: Figure) -> bool:
    return not figure.down and not creature_of(figure).thing


def _faces(figure: Figure) -> bool:
    return _stands(figure) and figure.facing != OFF and not figure.grappling


def _piece(
    trice: Trice, figure: Figure, x: float, y: float, size: float, letter: str, choices: Sequence[object]
) -> Piece:
    thing = creature_of(figure).thing
    return Piece(
        id=f"figure-{figure.id}-{figure.kind}",
        at=NAMES[figure.place],
        x=x,
        y=y,
        name=figure.name,
        size=size,
        icon=figure.icon,
        colour=figure.colour,
        ink=ink_on(figure.colour),
        shape="coin" if thing else "disc",
        art=_pointer(figure, size) if thing else _rim(figure, size) + _markers(trice, figure, size),
        active=figure.id == trice.fight.acting,
        tally=None if thing else Stat("strength", max(0, figure.strength())),
        faded=figure.down,
        note=words.figure_note(trice, figure),
        glyph=FACINGS[figure.facing].format(letter) if _faces(figure) else letter,
        choices=choices,
    )


def _pointer(thing: Figure, size: float) -> art.Art:
    """Few objects have a facing, but it matters for those that do."""
    return () if thing.down or thing.facing == OFF or not creature_of(thing).solid else (_nose(thing, size, PAPER),)


def _nose(figure: Figure, size: float, colour: str) -> art.Shape:
    shape = ((1.0, -22), (1.5, 0), (1.0, 22), (1.06, 0))
    points = [art.polar(0, 0, size * far, 60 * figure.facing + turn) for far, turn in shape]
    return art.polygon(points, fill=colour, stroke=INK, stroke_width=1.5, stroke_linejoin="round")


def _rim(figure: Figure, size: float) -> art.Art:
    """A ring in its side's colour, thick across its three front hexsides and pointed at the middle one."""
    colour = SIDES[figure.side]
    ring = art.circle(0, 0, size - 1, fill="none", stroke=colour, stroke_width=1.8)
    if not _faces(figure):
        return (ring,)
    (x1, y1), (x2, y2) = (art.polar(0, 0, size + 1, 60 * figure.facing + turn) for turn in (-88, 88))
    front = f"M{x1:.1f} {y1:.1f}A{size + 1} {size + 1} 0 0 1 {x2:.1f} {y2:.1f}"
    return (
        art.path(front, fill="none", stroke=INK, stroke_width=8),
        _nose(figure, size, colour),
        art.path(front, fill="none", stroke=colour, stroke_width=5),
        ring,
    )


def _markers(trice: Trice, figure: Figure, size: float) -> art.Art:
    """Conditions down its left, strength at its foot, and on its right its number and this round's wounds."""
    shapes: list[art.Shape] = []
    for at, condition in enumerate(words.conditions(trice, figure)[:_MOST_PIPS]):
        shapes += pip(condition.icon, *art.polar(0, 0, size, 318 - 42 * at), 8.5, BLOOD if condition.bad else SKY)
    if figure.down:
        return tuple(shapes)
    number = figure.name.rpartition(" ")[2]
    if number.isdecimal():
        shapes += tag(number, *art.polar(0, 0, size, 100), 12, PAPER)
    if figure.turn.wounds and not trice.fight.over:
        shapes += tag(f"−{figure.turn.wounds}", *art.polar(0, 0, size * 1.1, 45), 15, "#b3140c")
    elif not trice.fight.over and _was_spared(trice, figure):
        shapes += tag("unhurt", *art.polar(0, 0, size * 1.2, 30), 13, PAPER)
    return (*shapes, *strength_bar(figure, 0, size * (0.6 if figure.facing == 3 else 0.8), size * 1.45))


def _was_spared(trice: Trice, figure: Figure) -> bool:
    """Whether an attack on it this round is over."""
    done = [other.turn for other in trice.figures if other.turn.acted and other.id != trice.fight.acting]
    return any(turn.plan and turn.plan.target == figure.id and DEEDS[turn.deed].attacks for turn in done)


def strength_bar(figure: Figure, x: float, y: float, width: float) -> art.Art:
    left, height = min(1, max(0, figure.strength() / max(1, figure.st))), width * 0.36
    colour = "#238a3c" if left > 0.6 else "#a87400" if left > 0.3 else "#c92a20"
    corner = (x - width / 2, y - height / 2)
    return (
        art.rect(*corner, width, height, rx=height / 3, fill=INK, stroke=INK, stroke_width=2),
        art.rect(*corner, width * left, height, rx=height / 3, fill=colour),
        art.text(x, y, str(figure.strength()), height, fill="#fff", font_weight=700, font_family="sans-serif"),
    )


def _dropped(trice: Trice) -> list[Piece]:
    heaps: dict[int, list[Item]] = defaultdict(list)
    for item in trice.fight.ground:
        if item.place != OFF:
            heaps[item.place].append(item)
    return [
        Piece(
            id=f"heap-{place}",
            at=NAMES[place],
            x=CENTRES[place][0] + 17,
            y=CENTRES[place][1] + 17,
            name=title(heap[0]) if len(heap) == 1 else count(len(heap), "dropped item"),
            size=12,
            icon=gear_of(heap[0]).icon,
            colour=gear_of(heap[0]).colour,
            shape="bare",
            note="\n".join(f"{title(item)}, on the ground: {words.item_note(item)}" for item in heap),
            glyph="",
        )
        for place, heap in sorted(heaps.items())
    ]


def spotlight(trice: Trice) -> art.Art:
    """The hex of whoever is moving or acting."""
    acting = [figure.place for figure in on_map(trice) if figure.id == trice.fight.acting]
    return (art.path(area(acting), fill="#fff6d0", stroke=GOLD, stroke_width=4, opacity=0.85),) if acting else ()


def clashes(trice: Trice) -> art.Art:
    """A red band joins each figure to those whom it engages."""
    standing = [figure for figure in on_map(trice) if _stands(figure)]
    return tuple(
        art.line((CENTRES[enemy.place], CENTRES[figure.place]), stroke=BLOOD, stroke_width=34, opacity=0.75)
        for figure in ([] if trice.fight.over else standing)
        for enemy in scores.engagers(trice, figure)
    )


def intentions(trice: Trice) -> art.Art:
    """An arrow for the attack being made, and for each that has been declared with its bid."""
    fight, shapes = trice.fight, []
    for figure in on_map(trice) if trice.phase is Phase.ACTION else ():
        plan, colour = figure.turn.plan, SIDES[figure.side]
        if figure.id == fight.acting and fight.target != NOBODY:
            shapes += arrow(figure.place, trice.figures[fight.target].place, GOLD)
        elif figure.turn.bidding and plan is not None and plan.target != NOBODY and DEEDS[plan.deed].attacks:
            shapes += arrow(figure.place, trice.figures[plan.target].place, colour, f"{figure.turn.dice} dice")
    return tuple(shapes)


def arrow(start: int, end: int, colour: str, label: str = "") -> list[art.Shape]:
    """It bows to its left, so that it shows between neighbours and clears an arrow coming back."""
    if OFF in (start, end) or start == end:
        return []
    (x1, y1), (x2, y2) = CENTRES[start], CENTRES[end]
    bearing = math.degrees(math.atan2(x2 - x1, y1 - y2))
    bend = art.polar((x1 + x2) / 2, (y1 + y2) / 2, 66, bearing - 90)
    arrival = math.degrees(math.atan2(bend[0] - x2, y2 - bend[1]))
    tip, neck = art.polar(x2, y2, _SIZE + 2, arrival), art.polar(x2, y2, _SIZE + 14, arrival)
    shaft = f"M{x1:.0f} {y1:.0f}Q{bend[0]:.0f} {bend[1]:.0f} {neck[0]:.0f} {neck[1]:.0f}"
    head = [tip, art.polar(*tip, 18, arrival - 28), art.polar(*tip, 18, arrival + 28)]
    middle = art.polar((x1 + x2) / 2, (y1 + y2) / 2, 54, bearing - 90)
    return [
        art.path(shaft, fill="none", stroke=INK, stroke_width=7),
        art.polygon(head, fill=colour, stroke=INK, stroke_width=1.5),
        art.path(shaft, fill="none", stroke=colour, stroke_width=4),
        *(tag(label, *middle, 13, colour) if label else ()),
    ]
