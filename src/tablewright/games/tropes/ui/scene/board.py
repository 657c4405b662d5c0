"""The web of pages around the Forbidden Zone, and the tropers on it."""

import textwrap
from collections.abc import Mapping, Sequence
from functools import cache

from tablewright.engine import View, art, count, hexes, listed
from tablewright.engine.scene import Piece, Space, Stat
from tablewright.games.tropes.bot.routes import NEVER, routes
from tablewright.games.tropes.components.board import ADJACENT, APART, HEXES, RING, ZONE
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Kind
from tablewright.games.tropes.components.pages import SPECIALS
from tablewright.games.tropes.rules.edit_wars import points, revert_total
from tablewright.games.tropes.rules.editing import attachable
from tablewright.games.tropes.rules.questions import BUILD, EDIT, JUMP, STEP, Topic
from tablewright.games.tropes.state import FACE_DOWN, NOBODY, NOWHERE, Web
from tablewright.games.tropes.ui.prompts.wording import ALTERS, build_chance, build_must_fail, own_hand, power, title
from tablewright.games.tropes.ui.scene.palette import GOLD, INK, LINK_BLUE, NIGHT, PAPER, RED_LINK, SEATS, VOID
from tablewright.games.tropes.view import Seen

WIDTH, HEIGHT = 1100, 1000
_PITCH, SIZE = 88, 84  # From a hex's centre to its corners: as laid out, and as drawn.
_NAME_WIDTH = 128
_BACKS = ("", "#33285c", "#24395e", "#1e4260")  # By ring.
TINTS = {"arena": "#ffe0d6", "shelter": "#dcebff", "muse": "#fff2b8", "study": "#e2f3d5", "kneel": "#f3defa"}

Choices = Mapping[int, Sequence[object]]


def where(at: int) -> art.Point:
    """With r running upward, so that the seats go clockwise."""
    x, y = hexes.centre(HEXES[at], _PITCH, flat=False)
    return round(WIDTH / 2 + x, 1), round(HEIGHT / 2 - y, 1)


def outline(radius: float, x: float = 0, y: float = 0) -> list[art.Point]:
    return [art.polar(x, y, radius, 60 * corner) for corner in range(6)]


@cache
def backdrop() -> art.Art:
    """A spider's web, spun out from the Zone."""
    x, y = where(ZONE)
    spokes = [art.line([(x, y), art.polar(x, y, 760, 30 * spoke)]) for spoke in range(12)]
    threads = [art.line([art.polar(x, y, radius, 30 * spoke) for spoke in range(13)]) for radius in range(440, 760, 60)]
    frame = art.rect(0, 0, WIDTH, HEIGHT, rx=36)
    return (
        art.gradient("tropes-night", "#3b2470", "#17263f", NIGHT, radial=True),
        art.gradient("tropes-void", "#000000", "#0b0214", "#45127a", radial=True),
        art.shape("clipPath", frame, id="tropes-frame"),
        art.rect(0, 0, WIDTH, HEIGHT, rx=36, fill="url(#tropes-night)"),
        art.group([*spokes, *threads], stroke="#8fb4e8", stroke_width=2, opacity=0.16, clip_path="url(#tropes-frame)"),
        art.icon("tv", 88, 890, 84, fill="#8fb4e8", opacity=0.8),
        art.text(88, 952, "TROPES", 24, fill="#8fb4e8", font_weight=800, letter_spacing=3),
    )


def spaces(view: View[Seen], choices: Choices) -> list[Space]:
    web, waits = view.state.web, travel_times(view)
    return [
        _zone(web, choices.get(at, ())) if at == ZONE else _page(view, at, choices.get(at, ()), waits.get(at))
        for at in range(len(HEXES))
    ]


def focus(web: Web) -> tuple[float, float, float, float] | None:
    """The page where things are happening, and its neighbours."""
    if not web.turn:
        return None
    x, y = where(web.tropers[web.fight[-1].defender if web.fight else web.active].at)
    across, down = 5.4 * _PITCH, 5 * _PITCH
    return x - across / 2, y - down / 2, across, down


def travel_times(view: View[Seen]) -> dict[int, int]:
    """While the viewer is moving: how many turns after this one each other page is."""
    if view.ask is None or view.ask.about is not Topic.MOVE:
        return {}
    troper = view.state.web.tropers[view.ask.seat]
    may_jump = any(choice[0] == JUMP for choice in view.ask.choices)
    found = routes(view.state.web, view.ask.seat, troper.bank, may_jump)
    return {at: route.turns for at, route in enumerate(found) if route.turns != NEVER and at != troper.at}


def wait_words(turns: int) -> str:
    return ("this turn", "next turn")[turns] if turns < 2 else f"in {turns} turns"


def _zone(web: Web, choices: Sequence[object]) -> Space:
    x, y = where(ZONE)
    seals, cost = web.inner_ring_built(), web.cost(ZONE)
    ink = GOLD if web.zone_is_open() else VOID
    picture = [
        art.polygon(outline(SIZE - 3), fill="url(#tropes-void)"),
        art.icon("vortex", 0, 0, 132, fill=ink, opacity=0.28),
        art.polygon(outline(SIZE - 7), fill="none", stroke=GOLD, stroke_width=7, stroke_dasharray="11 11"),
        art.icon("trophy-cup" if web.sites[ZONE].built else "death-skull", 0, -40, 38, fill=ink),
        art.text(0, -8, "FORBIDDEN", 19, fill="#ffffff", font_weight=800),
        art.text(0, 14, "ZONE", 24, fill="#ffffff", font_weight=800, letter_spacing=3),
        art.text(0, 42, f"cost {cost}" if web.zone_is_open() else f"{seals} of 6", 21, fill=ink, font_weight=700),
    ]
    return Space(
        id=str(ZONE),
        x=x,
        y=y,
        name="The Forbidden Zone",
        size=SIZE,
        shape="pointy-hex",
        fill="#000000",
        stroke=ink,
        art=tuple(picture),
        effect="pulse" if web.zone_is_open() else "",
        note=f"Build it to win, alone or with any partners on your page. It costs {cost}, and first needs its six "
        f"neighbours built: {seals} so far.",
        glyph="(Z)",
        choices=choices,
    )


def _page(view: View[Seen], at: int, choices: Sequence[object], wait: int | None) -> Space:
    web = view.state.web
    site, (x, y) = web.sites[at], where(at)
    if site.page == FACE_DOWN:
        fill, stroke, picture, glyph = _BACKS[RING[at]], "#5877a8", _back(at, web.settings.extra_cost(at)), str(at)
    elif site.built:
        fill, stroke, picture, glyph = TINTS.get(site.special, PAPER), "#b9ad8c", face(web, at), f"={at}"
    else:
        fill, stroke, picture, glyph = "#4a2530", RED_LINK, face(web, at), f"!{at}"
    return Space(
        id=str(at),
        x=x,
        y=y,
        name=title(web, at),
        size=SIZE,
        shape="pointy-hex",
        fill=fill,
        stroke=stroke,
        art=picture,
        effect="flip",
        note=_note(view, at, wait),
        glyph=glyph,
        next=[str(other) for other in web.exits(at)] if site.built else (),
        choices=choices,
        hint=_hint(view, at, choices),
    )


def _hint(view: View[Seen], at: int, choices: Sequence[object]) -> str:
    web = view.state.web
    if (BUILD, at) in choices and build_must_fail(view, at):
        return "fails"
    if (STEP, at) in choices:
        return f"pay {web.fare(web.active, web.tropers[web.active].at, at)}"
    if (BUILD, at) in choices:
        chance = build_chance(web, at, web.build_edit(web.active, at))
        return f"{chance:.0%}" if chance else "needs help"
    if (EDIT, at) in choices and _would_score(view, at):
        return f"+{points(web, web.active, at)} MoW"
    if (EDIT, at) in choices and not web.on(at):
        return "edit"
    return "jump" if (JUMP, at) in choices else ""


def _would_score(view: View[Seen], at: int) -> bool:
    """TV74: with a card in the viewer's hand, and no help."""
    web = view.state.web
    cards = [card for card in own_hand(view) if CARDS[card].kind is Kind.EDIT]
    return bool(points(web, web.active, at) and attachable(web, cards, at, web.edit_on(web.active, at)))


@cache
def _back(at: int, cost: int) -> art.Art:
    extra = [art.text(0, -52, f"+{cost}", 22, fill=VOID, font_weight=800)] if cost else []
    return (
        art.polygon(outline(SIZE - 11), fill="none", stroke="#8fb4e8", stroke_width=1.5, opacity=0.35),
        art.icon("tv", 0, -5, 66, fill="#8fb4e8", opacity=0.35),
        art.text(0, 48, str(at), 23, fill="#b5cbee", font_weight=600),
        *extra,
    )


def face(web: Web, at: int) -> art.Art:
    """The name on top; below it, room for tropers between the marks on the left and the cards on the right."""
    site = web.sites[at]
    ink = INK if site.built else RED_LINK
    shapes = _name(web.name(at), ink)
    if owners := [seat for seat, troper in enumerate(web.tropers) if troper.home == at]:
        colour = SEATS[owners[0]] if len(owners) == 1 else GOLD
        shapes.append(art.polygon(outline(SIZE - 4), fill="none", stroke=colour, stroke_width=7))
    if site.built:
        shapes.append(art.icon("big-wave", -14, -53, 23, fill=LINK_BLUE))
        shapes.append(art.text(0, -52, str(web.surf(at)), 26, fill=LINK_BLUE, font_weight=800, text_anchor="start"))
    else:
        shapes.append(art.text(0, 46, f"cost {web.cost(at)}", 24, fill="#ffffff", font_weight=800))
    marks = [SPECIALS[site.special].icon] if site.special else []
    marks += ["backward-time"] if web.is_time_travel(at) else []
    for place, icon in enumerate(marks):
        shapes.append(art.icon(icon, -50 + 12 * place, 24 + 24 * place, 30 - 8 * place, fill=ink))
    return tuple(shapes)


def _name(name: str, ink: str) -> list[art.Shape]:
    """Two lines where they will do, and three smaller ones otherwise."""
    for width, most, size in ((11, 2, 23), (14, 2, 18), (15, 3, 15), (20, 4, 12)):  # noqa: B007
        lines = textwrap.wrap(name, width, break_long_words=width == 20)
        if len(lines) <= most and max(map(len, lines)) <= width:
            break
    top = -15 - (len(lines) - 1) * size / 2
    return [
        art.text(0, top + row * size, line, size, fit=_NAME_WIDTH, fill=ink, font_weight=700)
        for row, line in enumerate(lines)
    ]


def _note(view: View[Seen], at: int, wait: int | None) -> str:
    web = view.state.web
    site = web.sites[at]
    if site.page == FACE_DOWN:
        costs = [page.cost + web.settings.extra_cost(at) for page in web.unrevealed()]
        return f"Unwritten. Build it from next door for 1 MoW. It will cost {min(costs)} to {max(costs)}."
    parts = [f"Surf {web.surf(at)}: what it costs to leave." if site.built else f"Not built. It costs {web.cost(at)}."]
    parts += [f"You can get here {wait_words(wait)}."] if wait is not None else []
    owners = [f"{view.names[seat]}'s home." for seat, troper in enumerate(web.tropers) if troper.home == at]
    parts += ["Everyone's home."] if len(owners) > 1 else owners
    parts += [f"{site.special.upper()}: {SPECIALS[site.special].text}"] if site.special else []
    parts += ["A Time Travel page."] if web.is_time_travel(at) else []
    parts += [f"Linked to {listed(map(web.name, site.links))}, for 1 a step."] if site.links else []
    parts += [f"Lumped with {web.name(site.twin)}."] if site.twin != NOWHERE else []
    for attached in site.cards:
        effect = (
            ALTERS[attached.alter] if attached.caught == NOBODY else f"{view.names[attached.caught]} is clearing it"
        )
        parts.append(f"{CARDS[attached.card].name}, from {view.names[attached.seat]}: {effect}.")
        parts += [f"A revert takes {revert_total(web, at, attached)}."] if web.settings.edit_wars else []
    return " ".join(parts)


def overlay(view: View[Seen]) -> art.Art:
    """Links, lumps, attached cards, travel times and scores, which change without the page turning over."""
    web = view.state.web
    shapes: list[art.Shape] = []
    for at, site in enumerate(web.sites):
        x, y = where(at)
        shapes += [shape for other in site.links if other > at for shape in _link(at, other)]
        if site.twin > at:
            shapes += _staple(at, site.twin)
        for place, attached in enumerate(site.cards):
            left, top = x + 38 - 15 * place, y + 6 + 12 * place
            shapes.append(art.rect(left, top, 30, 38, rx=5, fill=SEATS[attached.seat], stroke="#fff", stroke_width=2))
            opacity = 1 if attached.caught == NOBODY else 0.4
            shapes.append(art.icon(CARDS[attached.card].icon, left + 15, top + 19, 24, fill="#fff", opacity=opacity))
    for at, turns in travel_times(view).items():
        if not {(STEP, at), (JUMP, at)} & set(view.offers("TV12")):
            x, y = where(at)
            y += 84 if web.on(at) else 54
            shapes.append(art.rect(x - 48, y - 14, 96, 28, rx=14, fill=INK if turns else "#1f7a45", stroke="#fff"))
            words = wait_words(turns) if turns < 2 else count(turns, "turn")
            shapes.append(art.text(x, y, words, 19, fill="#ffffff", font_weight=700))
    return (*shapes, *_scores(web))


def _scores(web: Web) -> list[art.Shape]:
    shapes = [art.text(88, 30, f"MoW of {web.settings.mow_target}", 27, fill=GOLD, font_weight=700)]
    for seat, troper in enumerate(web.tropers):
        y, share = 68 + 41 * seat, min(troper.mow / web.settings.mow_target, 1)
        shapes += [
            art.rect(16, y - 18, 144, 36, rx=18, fill="#000000", opacity=0.45),
            art.rect(16, y - 18, 36 + 108 * share, 36, rx=18, fill=SEATS[seat]),
            art.icon(troper.powers().icon, 34, y, 27, fill="#ffffff"),
            art.text(148, y + 1, str(troper.mow), 29, fill="#ffffff", font_weight=800, text_anchor="end"),
        ]
    return shapes


def _between(a: int, b: int, share: float, aside: float = 0) -> art.Point:
    """The point that share of the way from one hex to another, and that share of the distance to its right."""
    (ax, ay), (bx, by) = where(a), where(b)
    return ax + (bx - ax) * share - (by - ay) * aside, ay + (by - ay) * share + (bx - ax) * aside


def _link(a: int, b: int) -> list[art.Shape]:
    inset = 0.41 / APART[a][b]
    ends = [_between(a, b, inset), _between(a, b, 1 - inset)]
    line = art.line(ends, stroke=LINK_BLUE, stroke_width=9)
    if b not in ADJACENT[a]:  # Thin, so that the names it crosses can be read.
        line = art.line(ends, stroke=LINK_BLUE, stroke_width=3, stroke_dasharray="10 8", opacity=0.6)
    return [line, *(art.circle(x, y, 9, fill=LINK_BLUE, stroke="#ffffff", stroke_width=2) for x, y in ends)]


def _staple(a: int, b: int) -> list[art.Shape]:
    stitches = [[_between(a, b, 0.42, aside), _between(a, b, 0.58, aside)] for aside in (-0.22, -0.12, 0.12, 0.22)]
    return [art.line(stitch, stroke="#2b8a57", stroke_width=8) for stitch in stitches]


def pieces(view: View[Seen], choices: Choices) -> list[Piece]:
    """In a fight, the two tropers wear their totals."""
    web, found = view.state.web, []
    totals = {}
    if web.fight:
        strike = web.fight[-1]
        totals = {strike.attacker: str(strike.attack_total()), strike.defender: str(strike.defend_total())}
    for seat, troper in enumerate(web.tropers):
        here, (x, y) = sorted(web.on(troper.at)), where(troper.at)
        gap = min(46, 104 / max(len(here) - 1, 1))
        found.append(
            Piece(
                id=f"troper-{seat}",
                at=str(troper.at),
                x=x + gap * (here.index(seat) - (len(here) - 1) / 2),
                y=y + 43,
                name=view.names[seat],
                size=29 if len(here) == 1 else 25,
                icon=troper.powers().icon,
                colour=SEATS[seat],
                badge=totals.get(seat, ""),
                tally=Stat("MoW", troper.mow),
                active=seat == web.active and not view.result,
                note=f"{troper.powers().name}, on {web.name(troper.at)}. {power(web, troper.powers())}",
                glyph="ABCDEF"[seat],
                choices=choices.get(seat, ()),
            )
        )
    return found
