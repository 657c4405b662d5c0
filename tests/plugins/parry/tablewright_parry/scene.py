"""What a seat knows of a game of Parry, and how that looks."""

from dataclasses import dataclass

from tablewright.engine import Ask, View, art, listed
from tablewright.engine import scene as look
from tablewright_parry.rules import REST, Card, Parry

_COLOURS = ("#c4553a", "#3f88d4", "#1f8e6c", "#8d66d1")
_FACES = {
    Card.STRIKE: ("crossed-swords", "#b5452f", "Roll two dice and score the higher."),
    Card.PARRY: ("round-shield", "#2f6db5", "Stop the card just played."),
    Card.STEAL: ("robber", "#6b4fa8", "Take a random card from a rival."),
    Card.PEEK: ("all-seeing-eye", "#1f7e6c", "Look at a rival's hand."),
    Card.TRAP: ("card-discard", "#55504a", "Lose a point."),
}


@dataclass
class Seen:
    goal: int
    deck: int
    sizes: list[int]
    known: list[list[Card]]
    scores: list[int]
    discards: list[Card]
    chain: list[Card]
    seat: int
    turn: int


def view(game: Parry, seat: int | None) -> Seen:
    sizes, known = [len(hand) for hand in game.hands], [hand.known(seat) for hand in game.hands]
    return Seen(game.goal, len(game.deck), sizes, known, game.scores, game.discards, game.chain, game.seat, game.turn)


def prompt(view: View[Seen], ask: Ask) -> str:
    return "Play a card, or rest." if ask.rule == "PY3" else f"Parry the {view.state.chain[-1].title()}?"


def label(view: View[Seen], choice: object) -> str:
    if isinstance(choice, tuple):
        return ": ".join([choice[0].title(), *(view.names[rival] for rival in choice[1:])])
    return {None: "Let it stand", Card.PARRY: "Parry", REST: "Rest"}[choice]


def scene(view: View[Seen]) -> look.Scene:
    seen = view.state
    seats = range(len(seen.scores))
    places = [art.polar(300, 300, 200, 180 + 360 * seat / len(seats)) for seat in seats]
    rows = [_row(view, "chain", "Being played", seen.chain, "stack")] if seen.chain else []
    if view.seat is not None:
        rows.append(_row(view, "hand", "Your hand", seen.known[view.seat], "hand"))
    return look.Scene(
        width=600,
        height=600,
        status=f"Turn {seen.turn}: {seen.deck} cards in the deck",
        backdrop=(art.circle(300, 300, 290, fill="#24523c"), art.icon("card-draw", 300, 300, 110, fill="#e8dcc0")),
        spaces=[
            look.Space(id=f"seat{seat}", x=x, y=y, size=64, name=view.names[seat], choices=_aimed_at(view, seat))
            for seat, (x, y) in enumerate(places)
        ],
        pieces=[
            look.Piece(
                id=f"player{seat}",
                at=f"seat{seat}",
                x=x,
                y=y,
                size=48,
                name=view.names[seat],
                icon="wizard-face",
                colour=_COLOURS[seat],
                badge=str(seen.scores[seat]),
                active=seat == seen.seat,
                glyph=str(seat + 1),
            )
            for seat, (x, y) in enumerate(places)
        ],
        panels=[_panel(view, seat) for seat in seats],
        cards=rows,
        grid=(30, 9),
    )


def _aimed_at(view: View[Seen], seat: int) -> list[object]:
    return [play for play in view.offers("PY3") if play != REST and play[1:] == (seat,)]


def _panel(view: View[Seen], seat: int) -> look.Panel:
    seen = view.state
    known = [] if seat == view.seat else [card.title() for card in seen.known[seat]]
    return look.Panel(
        id=f"seat{seat}",
        title=view.names[seat],
        colour=_COLOURS[seat],
        active=seat == seen.seat,
        stats=[look.Stat("Points", seen.scores[seat], "gems", out_of=seen.goal), look.Stat("Cards", seen.sizes[seat])],
        text=[f"Holds {listed(known)}."] if known else [],
    )


def _row(view: View[Seen], row: str, title: str, cards: list[Card], kind: str) -> look.Cards:
    faces = []
    for at, card in enumerate(cards):
        icon, colour, text = _FACES[card]
        plays = [play for play in view.offers("PY3", "PY4") if play is card or (play and play[0] is card)]
        number = cards[:at].count(card)
        faces.append(
            look.Card(
                id=f"{row}-{card}{number}",
                name=card.title(),
                text=text,
                icon=icon,
                colour=colour,
                choices=plays if kind == "hand" else (),
            )
        )
    return look.Cards(id=row, title=title, cards=faces, kind=kind)
