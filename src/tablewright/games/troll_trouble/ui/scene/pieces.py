"""Everyone in the mine: monsters, elves, the hen, and the troll in mid-Thump."""

from collections import Counter, defaultdict
from dataclasses import replace

from tablewright.engine import art
from tablewright.engine.scene import Piece, Stat
from tablewright.games.troll_trouble.components.board import AWAY, LAIR
from tablewright.games.troll_trouble.components.cards import Card, title
from tablewright.games.troll_trouble.rules.questions import Topic, topic_of
from tablewright.games.troll_trouble.state import NOBODY, Mine
from tablewright.games.troll_trouble.story import within
from tablewright.games.troll_trouble.ui.card_faces import ELF_ICONS, FACES, HEN, MONSTER_NOTES, RUNS
from tablewright.games.troll_trouble.ui.prompts import Seen
from tablewright.games.troll_trouble.ui.scene import mine as drawn
from tablewright.games.troll_trouble.ui.scene.panels import ELF_COLOURS

Spot = tuple[float, float, float]  # x, y and radius.

MONSTER_COLOURS = {Card.DEMENTOR: "#d3bcff", Card.BOGGART: "#ff8a5c", Card.PIXIE: "#8ff5d0"}
_MOST_ON_A_SPACE = 4  # More stand in a bubble under it.
_HEN = Piece(
    id="hen",
    at=LAIR,
    x=drawn.WHERE[LAIR][0] - 52,
    y=drawn.WHERE[LAIR][1] - 22,
    name="The hen",
    size=27,
    icon=HEN.icon,
    colour=drawn.GOLD,
    ink="#4a2c05",
    shape="coin",
    note=HEN.text,
    glyph="H",
)


def pieces(view: Seen) -> list[Piece]:
    mine = view.state.mine
    free = {at: _spots(at, number) for at, number in _crowds(mine).items()}
    elves = [_elf(view, seat, free[elf.at].pop(0)) for seat, elf in enumerate(mine.elves)]
    hen = _HEN
    if mine.carrier != NOBODY:
        carrier = elves[mine.carrier]
        size = carrier.size * 0.66
        hen = replace(hen, at=carrier.at, x=carrier.x - size, y=carrier.y + size * 1.15, size=size)
    elif mine.stolen:
        x, y, size = free[mine.hen].pop()
        hen = replace(hen, at=mine.hen, x=x, y=y, size=size)
    return [*_monsters(view), *elves, hen]


def _crowds(mine: Mine) -> Counter[str]:
    """How many pieces stand on each place."""
    return Counter([elf.at for elf in mine.elves] + [mine.hen] * (mine.stolen and mine.carrier == NOBODY))


def _needs_bubble(at: str, number: int) -> bool:
    return number > _MOST_ON_A_SPACE and drawn.RADIUS[at] == drawn.SPACE


def _spots(at: str, number: int) -> list[Spot]:
    """Where to stand this many pieces, in rows that never overlap."""
    x, y = drawn.WHERE[at]
    if number == 1:
        return [(x, y + (46 if at == LAIR else 0), 30)]
    if _needs_bubble(at, number):
        size, across, top = 21, (number + 1) // 2, y + 58
    elif drawn.RADIUS[at] == drawn.SPACE:
        size, across, top = (25, 1, y - 2) if number == 2 else (20, 2, y - 2)
    else:
        size, across = (26, 2) if number <= 4 else (22, 3)
        top = y - (size + 2) * ((number - 1) // across)
    rows = [min(across, number - first) for first in range(0, number, across)]
    gap = size + 2
    return [
        (x + gap * (2 * n - row + 1), top + 2 * gap * down, size) for down, row in enumerate(rows) for n in range(row)
    ]


def crowd_bubbles(mine: Mine) -> art.Art:
    shapes: list[art.Shape] = []
    for at, number in _crowds(mine).items():
        if _needs_bubble(at, number):
            (x, y), half = drawn.WHERE[at], 23 * ((number + 1) // 2) + 9
            shapes.append(
                art.rect(x - half, y + 29, 2 * half, 104, rx=22, fill="#17110e", stroke="#f3e2c0", stroke_width=3)
            )
            shapes.append(art.polygon([(x - 15, y + 30), (x, y + 13), (x + 15, y + 30)], fill="#17110e"))
    return tuple(shapes)


def troll(mine: Mine) -> art.Art:
    """It looms over its target, clear of any monster there, until the Thump is defeated."""
    if not mine.chain or mine.chain[0].beaten:
        return ()
    at = mine.elves[mine.target].at
    x, y = drawn.WHERE[at]
    y -= 116 if any(at in places for places in mine.monsters.values()) else 80
    return (
        art.circle(x, y, 48, fill="#7d2418", stroke="#ffb199", stroke_width=4),
        art.icon("troll", x, y, 70, fill="#ffe2d6"),
    )


def _monsters(view: Seen) -> list[Piece]:
    """They hover over their spaces, which leaves the floor to the elves."""
    above: dict[str, list[Piece]] = defaultdict(list)
    summoned = view.ask.about[0] if view.ask and topic_of(view.ask) is Topic.MONSTER else None
    for kind, places in view.state.mine.monsters.items():
        for number, at in enumerate(places):
            monster = Piece(
                id=f"{kind}{number}",
                at=at,
                x=0,
                y=0,
                name=title(kind),
                size=23,
                icon=FACES[kind].icon,
                colour="#1b1424",
                ink=MONSTER_COLOURS[kind],
                note=MONSTER_NOTES[kind],
                glyph=kind[0],
                choices=(at,) if kind is summoned else (),
            )
            above[at].append(monster)
    above.pop(AWAY, None)
    return [
        replace(monster, x=drawn.WHERE[at][0] + 40 * (n - (len(here) - 1) / 2), y=drawn.WHERE[at][1] - 46)
        for at, here in above.items()
        for n, monster in enumerate(here)
    ]


def _elf(view: Seen, seat: int, spot: Spot) -> Piece:
    mine, (x, y, size) = view.state.mine, spot
    elf = mine.elves[seat]
    aimed = [
        play
        for play in view.offers(Topic.GERM, Topic.THUMP, Topic.PASS_GERM)
        if isinstance(play, tuple) and play[1] == seat
    ]
    facts = ["Carries the hen."] * (seat == mine.carrier) + ["Has the Runs."] * bool(elf.germs)
    score = Stat("point", mine.points[seat]) if seat in mine.points else None
    germ = (
        art.circle(size * 0.7, size * 0.7, size * 0.48, fill="#b6f03c", stroke="#1c1714", stroke_width=2),
        art.icon(RUNS.icon, size * 0.7, size * 0.7, size * 0.75, fill="#1c1714"),
    )
    return Piece(
        id=f"elf{seat}",
        at=elf.at,
        x=x,
        y=y,
        name=view.names[seat],
        size=size,
        icon=ELF_ICONS[seat],
        colour=ELF_COLOURS[seat],
        ink="#1c1714",
        badge=str(seat + 1),
        tally=Stat("life", mine.lives) if mine.is_solo() else score,
        art=germ * bool(elf.germs),
        active=seat == mine.active and not view.result,
        note=" ".join([f"Elf {seat + 1}, {within(elf.at)}.", *facts]),
        glyph=str(seat + 1),
        choices=aimed,
    )
