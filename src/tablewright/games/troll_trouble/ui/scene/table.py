"""The scene, and its board: spaces, gates and each Dementor's reach."""

from dataclasses import replace
from functools import lru_cache

from tablewright.engine import art, listed
from tablewright.engine.scene import Scene, Space
from tablewright.games.troll_trouble.components.board import (
    AWAY,
    CHAMBERS,
    ENTRANCE,
    LAIR,
    NEIGHBOURS,
    PLACES,
    gates_on,
    is_gate,
)
from tablewright.games.troll_trouble.components.cards import Card
from tablewright.games.troll_trouble.rules.odds import at_most
from tablewright.games.troll_trouble.rules.questions import Topic, topic_of
from tablewright.games.troll_trouble.state import NOBODY, Terms, dementors_reaching
from tablewright.games.troll_trouble.story import place, within
from tablewright.games.troll_trouble.ui.prompts import Seen, arrival, percent
from tablewright.games.troll_trouble.ui.scene import mine as drawn
from tablewright.games.troll_trouble.ui.scene.panels import card_rows, panels
from tablewright.games.troll_trouble.ui.scene.pieces import crowd_bubbles, pieces, troll

_ASKS_FOR_A_PLACE = (Topic.TOSS, Topic.RUN, Topic.SCRAMBLE, Topic.BANISH)
_STONE = {"A": "#d9bd8b", "U": "#bfc3a5", "L": "#b3bcc4", "D": "#b9a9c9"}


def scene(view: Seen) -> Scene:
    mine = view.state.mine
    dementors = tuple(mine.monsters[Card.DEMENTOR])
    return Scene(
        width=drawn.WIDTH,
        height=drawn.HEIGHT,
        status=_status(view),
        colour="#1c1714",
        backdrop=_backdrop(dementors),
        spaces=_spaces(view, _unlit_spaces(dementors, mine.stolen, mine.terms)),
        overlay=_gates(mine.terms.gate_target) + crowd_bubbles(mine) + troll(mine),
        pieces=pieces(view),
        panels=panels(view),
        cards=card_rows(view),
        focus=_focus(view),
        grid=(78, 10),
        legend="E entrance, C chambers, G lair. Gates: A12 to C2U and C2L, U12 and L12 to C3",
    )


def _status(view: Seen) -> str:
    mine = view.state.mine
    if not mine.turn:
        return "Setting up"
    if mine.carrier != NOBODY:
        hen = f"{view.names[mine.carrier]} has the hen"
    else:
        hen = f"the hen is loose {within(mine.hen)}" if mine.stolen else "the giant has the hen"
    return f"Round {mine.round()}: {hen}"


def _focus(view: Seen) -> tuple[float, float, float, float]:
    """The elf in the thick of things, and every place that can be clicked."""
    mine = view.state.mine
    places = [mine.elves[mine.active if mine.target == NOBODY else mine.target].at]
    places += [at for at in view.offers(Topic.MONSTER, *_ASKS_FOR_A_PLACE) if at != AWAY]
    if view.ask and topic_of(view.ask) in (Topic.GERM, Topic.THUMP):
        places += [mine.elves[choice[1]].at for choice in view.ask.choices if isinstance(choice, tuple)]
    xs, ys = zip(*(drawn.WHERE[at] for at in places), strict=True)
    width = min(drawn.WIDTH, max(560, max(xs) - min(xs) + 180))
    height = min(drawn.HEIGHT, max(300, max(ys) - min(ys) + 180))
    left = min(max(0, (min(xs) + max(xs) - width) / 2), drawn.WIDTH - width)
    top = min(max(0, (min(ys) + max(ys) - height) / 2), drawn.HEIGHT - height)
    return left, top, width, height


def _spaces(view: Seen, unlit: tuple[Space, ...]) -> tuple[Space, ...]:
    lit = view.offers(*_ASKS_FOR_A_PLACE)
    return tuple(
        replace(each, choices=(each.id,), hint=_hint(view, each.id)) if each.id in lit else each for each in unlit
    )


@lru_cache(maxsize=1024)
def _unlit_spaces(dementors: tuple[str, ...], stolen: bool, terms: Terms) -> tuple[Space, ...]:
    return tuple(_unlit(at, dementors_reaching(dementors, at), stolen, terms) for at in PLACES)


@lru_cache(maxsize=1024)
def _unlit(at: str, near: int, stolen: bool, terms: Terms) -> Space:
    """A place that is within reach of `near` Dementors."""
    name = place(at)
    x, y = drawn.WHERE[at]
    space = Space(
        id=at,
        x=x,
        y=y,
        name=name[0].upper() + name[1:],
        size=drawn.RADIUS[at],
        note=" ".join(_notes(at, near, stolen, terms)),
        glyph=at,
        next=NEIGHBOURS[at],
    )
    if at == ENTRANCE:
        frame = art.path("M-50 58V-38H50V58M-62 -38H62", fill="none", stroke="#a9763c", stroke_width=13)
        sign = (
            art.rect(-72, -98, 144, 28, rx=5, fill="#5a3a1a", stroke="#a9763c", stroke_width=3),
            art.text(0, -84, "ENTRANCE", 20, fill="#fff6dc", font_weight=800),
        )
        return replace(space, fill="#241a13", art=(art.icon("big-egg", 0, 10, 56, fill=drawn.GOLD), frame, *sign))
    if at == LAIR:
        giant = art.icon("giant", 14, -16, 118, fill="#d98a5f")
        caption = art.text(0, 108, "GIANT'S LAIR", 21, fill=drawn.GOLD, font_weight=800, letter_spacing=2)
        return replace(space, fill="#4a1f1a", stroke=drawn.GOLD, art=(giant, caption))
    bonus = (art.text(0, 17 if at not in CHAMBERS else 38, f"+{3 * near}", 15, fill="#4b1fa8", font_weight=800),)
    if at in CHAMBERS:
        lamp = art.icon("old-lantern", 0, -34, 30, fill="#7a4a1a")
        words = art.text(0, -2, at, 29, fill="#3a2610", font_weight=800)
        return replace(space, fill="#f0cf8e", stroke="#a9763c", art=(lamp, words, *bonus[:near]))
    words = art.text(0, -4 if near else 0, at, 20, fill="#2b2018", font_weight=700)
    fill, stroke = ("#d9c8f7", "#8f5cf0") if near else (_STONE[at[0]], "#4a3826")
    return replace(space, fill=fill, stroke=stroke, art=(words, *bonus[:near]))


def _notes(at: str, near: int, stolen: bool, terms: Terms) -> list[str]:
    notes = []
    if at == ENTRANCE:
        notes.append("Bring the hen here and Squeak for the golden egg. No troll can Thump an elf here.")
    elif at == LAIR:
        notes.append("The giant has been robbed." if stolen else "Sneak to steal the hen, or flee to C3.")
    elif at in CHAMBERS:
        notes.append("You may stop here with steps to spare.")
    if at in (ENTRANCE, LAIR) and terms.exact_entry:
        notes.append("It takes an exact roll to get in.")
    if beyond := [there for there in NEIGHBOURS[at] if is_gate(at, there)]:
        needs = terms.gate_target
        notes.append(
            f"A gate leads to {listed(beyond, 'or')}: play a card, or roll {needs} or less on three dice "
            f"({percent(at_most(needs))})."
        )
    if near:
        notes.append(f"Within a Dementor's reach: +{3 * near} to skills against a Thump.")
    return notes or ["A stretch of shaft."]


def _hint(view: Seen, at: str) -> str:
    if view.ask is None or at not in view.offers(Topic.RUN, Topic.SCRAMBLE):
        return ""
    route = view.ask.about.route_to(at)
    return percent(arrival(view, view.ask.seat, route)) if gates_on(route) else ""


@lru_cache(maxsize=1024)
def _backdrop(dementors: tuple[str, ...]) -> art.Art:
    reached = [at for at in PLACES if dementors_reaching(dementors, at)]
    return (
        *drawn.backdrop(),
        *(art.circle(*drawn.WHERE[at], drawn.RADIUS[at] + 30, fill="url(#haze)") for at in reached),
    )


@lru_cache
def _gates(target: int) -> art.Art:
    shapes: list[art.Shape] = []
    for gate in drawn.GATES:
        x, y = drawn.BENDS[gate]
        shapes += [
            art.rect(x - 27, y - 31, 54, 64, rx=9, fill="#2b2f36", stroke="#aab2bd", stroke_width=3),
            art.icon("dungeon-gate", x, y - 9, 38, fill="#cfd6df"),
            art.text(x, y + 21, f"≤{target}", 18, fill=drawn.GOLD, font_weight=800),
        ]
    return tuple(shapes)
