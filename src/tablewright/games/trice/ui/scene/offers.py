"""What the open question puts on the map: the things that answer it, and what they would lead to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from tablewright.engine import Ask, art
from tablewright.engine.scene import Space
from tablewright.games.trice.combat import movement, scores
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import DEEDS
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.questions import (
    AT,
    BACK,
    FACE,
    FIRST,
    GO,
    LEAVE,
    PUSH,
    STAY,
    Bidding,
    Declaring,
    Facing,
    Moving,
    Placing,
    Question,
)
from tablewright.games.trice.state import NOBODY, Figure, Plan, Trice
from tablewright.games.trice.tactics import choose_action, odds
from tablewright.games.trice.ui.prompts import percent, suggested
from tablewright.games.trice.ui.scene import figures, layout, plans, reach
from tablewright.games.trice.ui.scene.layout import CENTRES
from tablewright.games.trice.ui.scene.palette import EMBER, GOLD, INK, PAPER

_OUTWARD: Final = {Edge.TOP: 0, Edge.RIGHT: 90, Edge.BOTTOM: 180, Edge.LEFT: 270}


@dataclass
class Offers:
    places: dict[int, list[object]] = field(default_factory=lambda: defaultdict(list))
    figures: dict[int, list[object]] = field(default_factory=lambda: defaultdict(list))
    hints: dict[int, str] = field(default_factory=dict)
    quiet: set[int] = field(default_factory=set)  # Hexes that `drawing` shows to be open, so they need not glow.
    spaces: list[Space] = field(default_factory=list)  # Beyond the map's edge.
    drawing: list[art.Shape] = field(default_factory=list)
    subjects: list[int] = field(default_factory=list)  # The hexes that a small screen should show.


def offers(trice: Trice, ask: Ask | None) -> Offers:
    shown, about = Offers(), ask.about if ask else None
    if ask is None:
        return shown
    if isinstance(about, Question):
        _question(trice, shown, about)
    elif isinstance(about, Placing):
        for place in _objects(ask.choices, GO):
            shown.places[place].append((GO, place))
        shown.subjects = list(range(grid.PLACES))  # The whole field matters to the choice.
    elif isinstance(about, Moving):
        _moving(trice, shown, about, ask)
    elif isinstance(about, Facing):
        _facing(trice, shown, about, ask.choices)
    elif isinstance(about, Declaring):
        _declaring(trice, shown, about, ask.choices)
    elif isinstance(about, Bidding) and about.plans[0].target != NOBODY:
        shown.subjects = [trice.figures[each].place for each in (about.figure, about.plans[0].target)]
        shown.drawing += figures.arrow(shown.subjects[0], shown.subjects[1], GOLD)
    return shown


def _objects(choices: Sequence[Any], verb: str) -> list[Any]:
    return [choice[1] for choice in choices if isinstance(choice, tuple) and choice[0] == verb]


def _question(trice: Trice, shown: Offers, question: Question) -> None:
    for offer in question.offers:
        if offer.place != OFF:
            shown.places[offer.place].append(offer.choice)
            shown.subjects.append(offer.place)
        elif offer.figure != NOBODY and trice.figures[offer.figure].place != OFF:
            shown.figures[offer.figure].append(offer.choice)
            shown.subjects.append(trice.figures[offer.figure].place)


def _moving(trice: Trice, shown: Offers, move: Moving, ask: Ask) -> None:
    """Choices about a figure go on its hex, since a glow on the piece would hide its facing."""
    mover = trice.figures[move.figure]
    for verb in (GO, BACK):
        for place in _objects(ask.choices, verb):
            shown.places[place].append((verb, place))
    for other in _objects(ask.choices, FIRST):
        shown.places[trice.figures[other].place].append((FIRST, other))
    shown.places[mover.place].append(STAY)
    shown.hints[mover.place] = "stay"
    shown.quiet = set(shown.places)
    for other in _objects(ask.choices, PUSH):
        shown.places[trice.figures[other].place].append((PUSH, other))
        shown.hints[trice.figures[other].place] = "push"
    for foe in scores.foes(trice, mover):
        shown.places[foe.place].append(plans.order_id(foe.id))
        shown.quiet.discard(foe.place)
    shown.spaces += [_exit(Edge(edge), move.exits[edge].place) for edge in _objects(ask.choices, LEAVE)]
    shown.drawing += reach.drawing(trice, mover, move.backs | move.routes)
    foes = [foe.place for foe in scores.foes(trice, mover)]
    shown.subjects = [mover.place, grid.nearest(mover.place, foes)] if foes else list(shown.quiet)
    for place in _objects([suggested(trice, ask)], GO):
        shown.drawing.append(art.group(reach.trail(move.routes[place]), class_="advice"))
        shown.subjects.append(place)


def _exit(edge: Edge, place: int) -> Space:
    x, y = art.polar(*CENTRES[place], 55 if edge in (Edge.LEFT, Edge.RIGHT) else 49, _OUTWARD[edge])
    return Space(
        id=f"exit-{edge.value}",
        x=x,
        y=y,
        name=f"Flee by the {edge.value} edge",
        size=18,
        fill=PAPER,
        art=(art.icon("run", 0, 0, 26, fill=INK),),
        note="Leaves the fight. The rest of the party must then leave by this edge too, or win without help.",
        glyph="",
        choices=((LEAVE, edge),),
        quiet=True,
    )


def _facing(trice: Trice, shown: Offers, turn: Facing, choices: Sequence[Any]) -> None:
    """An arrow on each side of the figure, and its own hex to keep its facing."""
    figure = trice.figures[turn.figure]
    chance = odds.save_chance(trice, figure, movement.PIVOT_DICE, movement.pivot_target(trice, figure))
    taken = {other.place for other in figures.on_map(trice) if not other.down}
    for way in _objects(choices, FACE):
        sure = turn.free or grid.turns(figure.facing, way) <= 1
        x, y = layout.beside(figure.place, way, 0.85)
        place, hint = grid.NEIGHBOURS[figure.place][way], "" if sure else percent(chance)
        if place == OFF:
            name = f"Face {grid.COMPASS[way]}"
            shown.spaces.append(
                Space(id=f"face-{way}", x=x, y=y, name=name, size=22, glyph="", choices=((FACE, way),), hint=hint)
            )
        else:
            shown.places[place].append((FACE, way))
            shown.hints[place] = hint
        if place not in taken:
            shown.drawing.append(_chevron(x, y, way, PAPER if sure else EMBER))
    shown.places[figure.place].append((FACE, figure.facing))
    shown.quiet.add(figure.place)
    shown.subjects = [figure.place]


def _chevron(x: float, y: float, way: int, colour: str) -> art.Shape:
    outline = ((0, -17), (15, 2), (6, 2), (6, 13), (-6, 13), (-6, 2), (-15, 2))
    turned = f"translate({x:.0f} {y:.0f}) rotate({60 * way})"
    return art.polygon(outline, fill=colour, stroke=INK, stroke_width=2, stroke_linejoin="round", transform=turned)


def _declaring(trice: Trice, shown: Offers, declaring: Declaring, choices: Sequence[Any]) -> None:
    """Each target is marked with the chance that the best attack on it hits."""
    figure = trice.figures[declaring.figure]
    shown.subjects = [figure.place]
    for number in _objects(choices, AT):
        target = trice.figures[number]
        attacks = [plan for plan in declaring.plans if plan.target == number and DEEDS[plan.deed].attacks]
        if not attacks or not (scores.enemies(figure, target) or scores.is_thing(target)):
            continue  # A slip of the finger must not attack a friend: that takes its button.
        shown.subjects.append(target.place)
        if sum(other.place == target.place for other in trice.figures if not other.down) > 1 or target.down:
            shown.figures[number].append((AT, number))
        else:
            shown.places[target.place].append((AT, number))
            shown.hints[target.place] = _chance(trice, figure, choose_action.best_plan(trice, figure, attacks))


def _chance(trice: Trice, figure: Figure, plan: Plan) -> str:
    attack = DEEDS[plan.deed].attack(trice, figure, plan)
    return "" if attack is None else percent(odds.forecast(attack, choose_action.bid(trice, figure, plan)).hit)
