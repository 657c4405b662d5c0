"""The ring through its four regions, and each side's panel."""

from collections import defaultdict
from dataclasses import replace
from functools import cache

from tablewright.engine import View, art
from tablewright.engine.scene import Chip, Panel, Piece, Scene, Space, Stat
from tablewright.games.krull_quest.questions import Topic, topic_of
from tablewright.games.krull_quest.state import BEAST, OFF_BOARD, PRINCE, REGIONS, RING, VILLAGES, Aid, Die, Quest, Roll
from tablewright.games.krull_quest.story import men, place
from tablewright.games.krull_quest.ui.prompts import MOVERS

_SIZE, _MIDDLE, _ROAD = 1000, 500, 400
_GOLD, _BLOOD = "#e6b84f", "#f0666c"

# Each region's ground, its scenery's colour, and the scenery.
_LANDS = (
    ("#66748c", "#aab6cb", ("peaks", "mountain-road", "peaks")),
    ("#2f6a45", "#6aae74", ("pine-tree", "forest", "oak")),
    ("#42574f", "#85a07c", ("reed", "dead-wood", "swamp")),
    ("#a3843f", "#dec479", ("wheat", "high-grass", "windmill")),
)

_AIDS = {
    Aid.MAGICIAN: ("wizard-face", "Once a turn, have any one die of either side rolled again."),
    Aid.CYCLOPS: ("cyclops", "Slayers kill 1 man fewer, and {changeling}."),
    Aid.GLAIVE: ("star-shuriken", "+1 on every duel roll, and Slayers kill 1 man fewer."),
    Aid.WIDOW: ("spider-web", "Gives 1 Lore, at the price of {price}."),
    Aid.SEER: ("crystal-ball", "Gives 1 Lore."),
}
_SLAYER = "Lands on the Prince to kill 1 to 6 men, then dies. He destroys it by landing on it."
_LORE = "The duel needs it. It comes from the Widow and the Seer."
_CURSED = "The Prince loses 1 to 6 men if he lands here, and the curse lifts."


def scene(view: View[Quest]) -> Scene:
    quest = view.state
    targets = _targets(view)
    doing = "the end" if view.result else "the Prince moves" if quest.acting == PRINCE else "the Beast moves"
    return Scene(
        width=_SIZE,
        height=_SIZE,
        status=f"Turn {quest.turn}: {doing}" if quest.turn else "Setting up",
        colour="#171421",
        backdrop=_backdrop(),
        spaces=[_space(quest, number, targets.get(number)) for number in range(RING)],
        overlay=_reach(view) + _tally(quest),
        pieces=_pieces(view),
        panels=[_prince_panel(view), _beast_panel(view)],
        grid=(72, 21),
        legend="V village, X razed, ~ Cursed Earth; each is followed by its space's number",
    )


def _changeling_note(quest: Quest) -> str:
    fatal = ("", ", or on a 1 the Prince himself", ", or on a 1 or 2 the Prince himself")[quest.tables.changeling_kills]
    return f"Lands on the Prince to kill men one by one{fatal}. He destroys it by landing on it."


def _aid_note(quest: Quest, note: str) -> str:
    shields = quest.tables.changeling_kills == 1
    changeling = "a Changeling can never kill the Prince" if shields else "a Changeling's roll is 1 higher"
    return note.format(changeling=changeling, price=men(quest.tables.widow_price))


def _where(space: float, radius: float = _ROAD) -> art.Point:
    return art.polar(_MIDDLE, _MIDDLE, radius, (space + 0.5) * 360 / RING)


def _targets(view: View[Quest]) -> dict[int, object]:
    """The choice that each space answers."""
    if view.ask is None or topic_of(view.ask) is Topic.MAGICIAN:
        return {}
    if topic_of(view.ask) is Topic.WAY:
        return {view.ask.about.end(way): way for way in view.ask.choices}
    return {space: space for space in view.ask.choices}


def _moving(view: View[Quest]) -> Roll | None:
    about = view.ask.about if view.ask else None
    return about if isinstance(about, Roll) and about.die in MOVERS else None


@cache
def _backdrop() -> art.Art:
    shapes = [
        art.gradient("dusk", "#fff0", "#0000", "#0007", radial=True),
        art.gradient("heart", "#3a2c55", "#191427", radial=True),
        art.circle(_MIDDLE, _MIDDLE, 497, fill="#0d0b13", stroke="#8d7135", stroke_width=4),
    ]
    for region, (ground, ink, scenery) in enumerate(_LANDS):
        first = region * 8 - 0.5
        (x1, y1), (x2, y2) = _where(first, 490), _where(first + 8, 490)
        shapes.append(art.path(f"M500 500L{x1:.0f} {y1:.0f}A490 490 0 0 1 {x2:.0f} {y2:.0f}Z", fill=ground))
        for at, (along, radius, size) in enumerate(
            [
                (0.9, 312, 62),
                (2.3, 322, 54),
                (4.0, 304, 70),
                (5.7, 322, 54),
                (7.1, 312, 62),
                (1.3, 228, 48),
                (6.7, 228, 48),
            ]
        ):
            shapes.append(art.icon(scenery[at % 3], *_where(first + along, radius), size, fill=ink, opacity=0.75))
        x, y = _where(first + 4, 222)
        tilt = f"rotate({(45, -45)[region % 2]} {x:.0f} {y:.0f})"
        name = REGIONS[region].upper()
        shapes.append(art.text(x, y, name, 25, fill="#fff", letter_spacing=2, font_weight=700, transform=tilt))
    return (
        *shapes,
        art.circle(_MIDDLE, _MIDDLE, 490, fill="url(#dusk)"),
        art.circle(_MIDDLE, _MIDDLE, _ROAD, fill="none", stroke="#0005", stroke_width=34),
        art.circle(_MIDDLE, _MIDDLE, _ROAD, fill="none", stroke="#c9b182", stroke_width=22),
        art.circle(_MIDDLE, _MIDDLE, 178, fill="url(#heart)", stroke="#8d7135", stroke_width=4),
        art.icon("star-shuriken", _MIDDLE, _MIDDLE, 300, fill=_GOLD, opacity=0.07),
        *(art.text(*_where(space, 467), str(space), 36, fill="#fff", font_weight=700) for space in range(RING)),
    )


def _space(quest: Quest, number: int, choice: object) -> Space:
    x, y = _where(number)
    name = place(number)
    space = Space(
        id=str(number),
        x=x,
        y=y,
        name=name[0].upper() + name[1:],
        size=43 if number in VILLAGES else 32,
        fill="#e9dab4",
        stroke="#5e4a2a",
        note="Open road.",
        glyph=str(number),
        next=(str((number + 1) % RING), str((number - 1) % RING)),
        choices=() if choice is None else (choice,),
    )
    if number in quest.razed:
        flames = (art.icon("castle-ruins", 0, 8, 50, fill="#6d5a52"), art.icon("fire", 0, -8, 62, fill="#ff8a2b"))
        note = "Razed. It has nothing more to give the Prince."
        return replace(
            space, fill="#2b1512", stroke="#e0561f", art=flames, effect="burn", note=note, glyph=f"X{number}"
        )
    if number in VILLAGES:
        picture = (art.icon("castle" if number == quest.castle else "village", 0, -2, 60, fill="#7a4a22"),)
        note = "The Prince gains men or an aid by landing here. The Beast burns it by landing here."
        return replace(space, fill="#fbefcd", stroke="#b3872e", art=picture, note=note, glyph=f"V{number}")
    if number in quest.cursed:
        skull = (art.icon("cursed-star", 0, 0, 48, fill="#c58bff"),)
        note = f"Cursed Earth. {_CURSED}"
        return replace(
            space, fill="#2c1245", stroke="#a560ec", art=skull, effect="pulse", note=note, glyph=f"~{number}"
        )
    return space


def _reach(view: View[Quest]) -> art.Art:
    """Dotted arcs from the mover to where its roll can take it."""
    roll = _moving(view)
    if roll is None:
        return ()
    arc = [_where(roll.start + quarter / 4, 346) for quarter in range(-4 * roll.face, 4 * roll.face + 1)]
    return (art.line(arc, stroke="#fff", stroke_width=7, stroke_dasharray="0.1 16"),)


def _tally(quest: Quest) -> art.Art:
    """The three numbers that decide the game, in the middle of the ring."""
    rows = (
        ("swordman", f"{quest.men} {'man' if quest.men == 1 else 'men'}", "#f3e9d2"),
        (
            "scroll-unfurled",
            f"{quest.lore()} of {quest.lore_needed} Lore" if quest.lore_needed else "No Lore needed",
            _GOLD,
        ),
        ("fire", f"{len(quest.razed)} of {quest.razes_needed} razed", "#ff9a52"),
    )
    shapes: list[art.Shape] = []
    for at, (icon, words, colour) in enumerate(rows):
        y = _MIDDLE + 66 * (at - 1)
        shapes.append(art.icon(icon, _MIDDLE - 118, y, 46, fill=colour))
        shapes.append(art.text(_MIDDLE - 86, y, words, 40, fit=225, fill=colour, font_weight=700, text_anchor="start"))
    return tuple(shapes)


def _pieces(view: View[Quest]) -> list[Piece]:
    quest, roll = view.state, _moving(view)
    standing: dict[int, list[Piece]] = defaultdict(list)

    def stand(space: int, die: Die, piece: Piece) -> None:
        moves = roll is not None and (roll.die, roll.start) == (die, space)
        twin_moves = any(other.active for other in standing[space])
        standing[space].append(replace(piece, at=str(space), active=moves and not twin_moves))

    blank = Piece(id="", at="", x=0, y=0, name="", size=32, icon="", colour="", shape="coin")
    slayer = replace(blank, name="Slayer", icon="black-knight-helm", colour="#b9c2cc", ink="#1d232b", note=_SLAYER)
    changeling = replace(
        blank, name="Changeling", icon="duality-mask", colour="#c9773d", ink="#2b1405", note=_changeling_note(quest)
    )
    for coin in quest.slayers:
        stand(coin.at, Die.SLAYER_MOVE, replace(slayer, id=f"coin{coin.number}", glyph="s"))
    for coin in quest.changelings:
        stand(coin.at, Die.CHANGELING_MOVE, replace(changeling, id=f"coin{coin.number}", glyph="c"))
    pawn = replace(blank, size=47, shape="pawn")
    beast = replace(pawn, id="beast", name="Black Fortress", icon="evil-tower", colour="#17121c", ink="#ff6a6a")
    prince = replace(pawn, id="prince", name="Prince", icon="crown", colour="#1456d8", ink="#ffe27a")
    stand(quest.beast, Die.BEAST_MOVE, replace(beast, note="The Beast's lair. It burns villages.", glyph="B"))
    prince = replace(prince, note="Colwyn and his men.", glyph="P", badge=str(quest.men), tally=Stat("men", quest.men))
    stand(quest.prince, Die.PRINCE_MOVE, prince)
    standing.pop(OFF_BOARD, None)
    return [
        replace(piece, x=x, y=y, size=piece.size * (1 if len(here) == 1 else 0.8))
        for space, here in standing.items()
        for piece, (x, y) in zip(here, art.huddle(*_where(space), len(here), 24), strict=True)
    ]


def _with_role(name: str, role: str) -> str:
    return name if role in name else f"{name} ({role})"


def _prince_panel(view: View[Quest]) -> Panel:
    quest = view.state
    return Panel(
        id="prince",
        title=_with_role(view.names[PRINCE], "Prince"),
        seat=PRINCE,
        subtitle=f"{'Gather Lore, then meet' if quest.lore_needed else 'Meet'} the Beast and win the duel",
        icon="crown",
        colour="#6fa8ff",
        active=quest.acting == PRINCE and not view.result,
        stats=[
            Stat("Men", quest.men, "swordman", "The Prince loses with his last man. Villages give him more.", key=True),
            Stat("Lore", quest.lore(), "scroll-unfurled", _LORE, quest.lore_needed or None, key=quest.lore_needed > 0),
        ],
        chips=[
            Chip(
                aid + " (used)" * (aid is Aid.MAGICIAN and quest.rerolled),
                icon,
                _aid_note(quest, note),
                held=quest.has(aid),
            )
            for aid, (icon, note) in _AIDS.items()
        ],
    )


def _beast_panel(view: View[Quest]) -> Panel:
    quest = view.state
    return Panel(
        id="beast",
        title=_with_role(view.names[BEAST], "Beast"),
        seat=BEAST,
        subtitle="Burn the villages, or destroy the Prince",
        icon="evil-tower",
        colour=_BLOOD,
        active=quest.acting == BEAST and not view.result,
        stats=[
            Stat(
                "Razed", len(quest.razed), "fire", "The Beast wins by burning this many.", quest.razes_needed, key=True
            ),
            Stat("Slayer" + "s" * (len(quest.slayers) != 1), len(quest.slayers), "black-knight-helm", _SLAYER),
            Stat(
                "Changeling" + "s" * (len(quest.changelings) != 1),
                len(quest.changelings),
                "duality-mask",
                _changeling_note(quest),
            ),
        ],
    )
