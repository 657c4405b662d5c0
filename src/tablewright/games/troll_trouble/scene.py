"""The board: spaces, gates, Dementors' reach, and everyone standing in the mine."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from tablewright.engine import art, listed
from tablewright.engine.scene import Piece, Scene, Space
from tablewright.games.troll_trouble import scene_mine as drawn
from tablewright.games.troll_trouble.board import AWAY, CHAMBERS, ENTRANCE, LAIR, NEIGHBOURS, PLACES, gates_on, is_gate
from tablewright.games.troll_trouble.book import FACES, HEN, MONSTER_NOTES
from tablewright.games.troll_trouble.cards import Card, title
from tablewright.games.troll_trouble.odds import at_most
from tablewright.games.troll_trouble.prompts import Seen, arrival, percent
from tablewright.games.troll_trouble.scene_panels import ELF_COLOURS, card_rows, panels
from tablewright.games.troll_trouble.state import NOBODY, Mine
from tablewright.games.troll_trouble.story import place, within

_ASKS_FOR_A_PLACE = ("TT28", "TT33", "TT45", "TT49")
_STONE = {"A": "#d9bd8b", "U": "#bfc3a5", "L": "#b3bcc4", "D": "#b9a9c9"}
_MONSTER_COLOURS = {Card.DEMENTOR: "#d3bcff", Card.BOGGART: "#ff8a5c", Card.PIXIE: "#8ff5d0"}


def scene(view: Seen) -> Scene:
    mine = view.state.mine
    return Scene(
        width=drawn.WIDTH,
        height=drawn.HEIGHT,
        status=_status(view),
        colour="#1c1714",
        backdrop=drawn.backdrop() + _haze(mine),
        spaces=[_space(view, at) for at in PLACES],
        overlay=_gates(mine) + _troll(mine),
        pieces=[*_monsters(view), *_elves_and_hen(view)],
        panels=panels(view),
        cards=card_rows(view),
        focus=_focus(view),
        grid=(78, 12),
        legend="E entrance, C chambers, G giant's lair; gates lie between A12 and C2U or C2L, and U12 or L12 and C3",
    )


def _status(view: Seen) -> str:
    mine = view.state.mine
    if not mine.turn:
        return "Setting up"
    if mine.carrier != NOBODY:
        hen = f"{view.names[mine.carrier]} has the hen"
    else:
        hen = f"The hen is loose {within(mine.hen)}" if mine.stolen else "The giant has the hen"
    return f"Round {mine.round()}{'' if view.result else f': {view.names[mine.active]} to play'}. {hen}"


def _focus(view: Seen) -> tuple[float, float, float, float]:
    """The elf in the thick of things, and every place that can be clicked."""
    mine = view.state.mine
    places = [mine.elves[mine.active if mine.target == NOBODY else mine.target].at]
    places += [at for at in view.offers("TT16", *_ASKS_FOR_A_PLACE) if at != AWAY]
    if view.ask and view.ask.rule in ("TT20", "TT23"):
        places += [mine.elves[choice[1]].at for choice in view.ask.choices if isinstance(choice, tuple)]
    xs, ys = zip(*(drawn.WHERE[at] for at in places), strict=True)
    width = min(drawn.WIDTH, max(640, max(xs) - min(xs) + 180))
    height = min(drawn.HEIGHT, max(520, max(ys) - min(ys) + 180))
    left = min(max(0, (min(xs) + max(xs) - width) / 2), drawn.WIDTH - width)
    top = min(max(0, (min(ys) + max(ys) - height) / 2), drawn.HEIGHT - height)
    return left, top, width, height


def _space(view: Seen, at: str) -> Space:
    mine, name = view.state.mine, place(at)
    x, y = drawn.WHERE[at]
    space = Space(
        id=at,
        x=x,
        y=y,
        name=name[0].upper() + name[1:],
        size=drawn.RADIUS[at],
        note=" ".join(_notes(mine, at)),
        glyph=at,
        next=NEIGHBOURS[at],
        choices=(at,) if at in view.offers(*_ASKS_FOR_A_PLACE) else (),
        hint=_hint(view, at),
    )
    if at == ENTRANCE:
        frame = art.path("M-50 58V-38H50V58M-62 -38H62", fill="none", stroke="#a9763c", stroke_width=13)
        sign = art.text(0, -60, "ENTRANCE", 21, fill="#fff6dc", font_weight=800)
        return replace(space, fill="#241a13", art=(art.icon("big-egg", 0, 10, 56, fill=drawn.GOLD), frame, sign))
    if at == LAIR:
        giant = art.icon("giant", 14, -16, 118, fill="#d98a5f")
        caption = art.text(0, 108, "GIANT'S LAIR", 21, fill=drawn.GOLD, font_weight=800, letter_spacing=2)
        return replace(space, fill="#4a1f1a", stroke=drawn.GOLD, art=(giant, caption))
    near = mine.dementors_near(at)
    bonus = (art.text(0, 17 if at not in CHAMBERS else 38, f"+{3 * near}", 15, fill="#4b1fa8", font_weight=800),)
    if at in CHAMBERS:
        lamp = art.icon("old-lantern", 0, -24, 40, fill="#7a4a1a")
        words = art.text(0, 14, at, 27, fill="#3a2610", font_weight=800)
        return replace(space, fill="#f0cf8e", stroke="#a9763c", art=(lamp, words, *bonus[:near]))
    words = art.text(0, -4 if near else 0, at, 20, fill="#2b2018", font_weight=700)
    fill, stroke = ("#d9c8f7", "#8f5cf0") if near else (_STONE[at[0]], "#4a3826")
    return replace(space, fill=fill, stroke=stroke, art=(words, *bonus[:near]))


def _notes(mine: Mine, at: str) -> list[str]:
    notes = []
    if at == ENTRANCE:
        notes.append("Bring the hen here and Squeak for the golden egg. No troll can Thump an elf here.")
    elif at == LAIR:
        notes.append("The giant has been robbed." if mine.stolen else "Sneak to steal the hen, or flee to C3.")
    elif at in CHAMBERS:
        notes.append("You may stop here with steps to spare.")
    if at in (ENTRANCE, LAIR) and mine.terms.exact_entry:
        notes.append("It takes an exact roll to get in.")
    if beyond := [there for there in NEIGHBOURS[at] if is_gate(at, there)]:
        needs = mine.terms.gate_target
        notes.append(
            f"A gate leads to {listed(beyond, 'or')}: play a card, or roll {needs} or less on three dice "
            f"({percent(at_most(needs))})."
        )
    if near := mine.dementors_near(at):
        notes.append(f"Within a Dementor's reach: +{3 * near} to skills against a Thump.")
    return notes or ["A stretch of shaft."]


def _hint(view: Seen, at: str) -> str:
    if view.ask is None or at not in view.offers("TT33", "TT45"):
        return ""
    route = view.ask.about.route_to(at)
    return percent(arrival(view, view.ask.seat, route)) if gates_on(route) else ""


def _haze(mine: Mine) -> art.Art:
    reached = [at for at in PLACES if mine.dementors_near(at)]
    return tuple(art.circle(*drawn.WHERE[at], drawn.RADIUS[at] + 30, fill="url(#haze)") for at in reached)


def _gates(mine: Mine) -> art.Art:
    shapes: list[art.Shape] = []
    for gate in drawn.GATES:
        x, y = drawn.BENDS[gate]
        shapes += [
            art.rect(x - 27, y - 31, 54, 64, rx=9, fill="#2b2f36", stroke="#aab2bd", stroke_width=3),
            art.icon("dungeon-gate", x, y - 9, 38, fill="#cfd6df"),
            art.text(x, y + 21, f"≤{mine.terms.gate_target}", 18, fill=drawn.GOLD, font_weight=800),
        ]
    return tuple(shapes)


def _troll(mine: Mine) -> art.Art:
    """It looms over its target until the Thump is defeated."""
    if not mine.chain or mine.chain[0].beaten:
        return ()
    x, y = drawn.WHERE[mine.elves[mine.target].at]
    return (
        art.circle(x, y - 84, 50, fill="#7d2418", stroke="#ffb199", stroke_width=4),
        art.icon("troll", x, y - 84, 78, fill="#ffe2d6"),
    )


def _monsters(view: Seen) -> list[Piece]:
    """They hover over their spaces, which leaves the floor to the elves."""
    above: dict[str, list[Piece]] = defaultdict(list)
    summoned = view.ask.about[0] if view.ask and view.ask.rule == "TT16" else None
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
                ink=_MONSTER_COLOURS[kind],
                note=MONSTER_NOTES[kind],
                glyph=kind[0],
                choices=(at,) if kind is summoned else (),
            )
            above[at].append(monster)
    above.pop(AWAY, None)
    return [
        replace(monster, x=drawn.WHERE[at][0] + 30 * (n - (len(here) - 1) / 2), y=drawn.WHERE[at][1] - 46)
        for at, here in above.items()
        for n, monster in enumerate(here)
    ]


def _elves_and_hen(view: Seen) -> list[Piece]:
    mine = view.state.mine
    standing: dict[str, list[Piece]] = defaultdict(list)
    for seat, elf in enumerate(mine.elves):
        standing[elf.at].append(_elf(view, seat))
    hen = Piece(
        id="hen",
        at=mine.hen_place(),
        x=0,
        y=0,
        name="The hen",
        size=27,
        icon=HEN.icon,
        colour=drawn.GOLD,
        ink="#4a2c05",
        shape="coin",
        note=HEN.text,
        glyph="H",
    )
    if mine.carrier == NOBODY and mine.stolen:
        standing[mine.hen].append(hen)
    pieces = [piece for at, here in standing.items() for piece in _crowd(at, here)]
    if mine.carrier != NOBODY:
        carrier = next(piece for piece in pieces if piece.id == f"elf{mine.carrier}")
        size = carrier.size * 0.68
        return [*pieces, replace(hen, x=carrier.x - size * 1.1, y=carrier.y - size * 1.3, size=size)]
    x, y = drawn.WHERE[LAIR]
    return pieces if mine.stolen else [replace(hen, x=x - 52, y=y - 22), *pieces]


def _elf(view: Seen, seat: int) -> Piece:
    mine = view.state.mine
    elf = mine.elves[seat]
    aimed: list[Any] = [choice for choice in view.offers("TT20", "TT23", "TT50") if isinstance(choice, tuple)]
    facts = ["Carries the hen."] * (seat == mine.carrier) + ["Has the Runs."] * bool(elf.germs)
    return Piece(
        id=f"elf{seat}",
        at=elf.at,
        x=0,
        y=0,
        name=view.names[seat],
        size=30,
        icon="elf-helmet",
        colour=ELF_COLOURS[seat],
        ink="#1c1714",
        badge=str(seat + 1),
        art=(art.icon("virus", -18, 18, 26, fill="#b6f03c", stroke="#1c1714", stroke_width=14),) if elf.germs else (),
        active=seat == mine.active and not view.result,
        note=" ".join([f"Elf {seat + 1}, {within(elf.at)}.", *facts]),
        glyph=str(seat + 1),
        choices=[choice for choice in aimed if choice[1] == seat],
    )


def _crowd(at: str, pieces: list[Piece]) -> list[Piece]:
    """Stand pieces in rows that never overlap. In a shaft the rows spill down into the rock."""
    x, y = drawn.WHERE[at]
    roomy = drawn.RADIUS[at] > drawn.SPACE
    if len(pieces) == 1:
        return [replace(pieces[0], x=x, y=y + (46 if at == LAIR else 0))]
    size = (27 if len(pieces) <= 4 else 22) if roomy else (23 if len(pieces) == 2 else 19)
    across = (2 if len(pieces) <= 4 else 3) if roomy else (1 if len(pieces) == 2 else 2)
    rows = [pieces[first : first + across] for first in range(0, len(pieces), across)]
    top = y - size * (len(rows) - 1) if roomy else y - 6
    return [
        replace(piece, x=x + size * (2 * n - len(row) + 1), y=top + 2 * size * down, size=size)
        for down, row in enumerate(rows)
        for n, piece in enumerate(row)
    ]
