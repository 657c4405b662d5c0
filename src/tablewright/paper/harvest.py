"""A box for a game that declares none: whatever its scenes show over a few seeded games."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from tablewright.bots import seat_bot
from tablewright.engine.core.data import piles_in
from tablewright.engine.core.luck import Luck
from tablewright.engine.game import AnyGame
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.play.views import game_view
from tablewright.engine.scene import Board, Box, Card, Cards, Piece, Scene, Sheet

_GAMES, _QUESTIONS = 6, 150


def harvest(setup: Setup) -> Box:
    """As many of a card as the piles hold, or the table shows, of that name, and of a piece as were out at once."""
    before = Session(setup, Luck(0))
    first = setup.game.scene(game_view(before, None))
    cards: dict[str, Card] = {}
    pieces: dict[tuple[str, str, str], Piece] = {}
    most: Counter[tuple[str, str, str]] = Counter()
    copies: Counter[str] = Counter()
    for state, scene in _scenes(setup.game, setup):
        shown = [card for row in scene.cards for card in row.cards if row.kind != "stack" and not card.face_down]
        cards |= {card.name: card for card in shown}
        on_table = Counter(_letters(card.name) for row in scene.cards if row.kind != "stack" for card in _laid(row))
        looks = [(piece.name, piece.icon, piece.colour) for piece in scene.pieces]
        pieces = dict(zip(looks, scene.pieces, strict=True)) | pieces
        most |= Counter(looks)
        copies |= on_table | Counter(_letters(card) for pile in piles_in(state) for card in pile.cards)
    return Box(
        boards=[Board("The board", first)] if first.spaces or first.backdrop else [],
        cards=[card for _, card in sorted(cards.items()) for _ in range(_copies_of(card, copies))],
        counters=[pieces[look] for look in most.elements()],
        sheets=[Sheet(panel.title, [stat.name for stat in panel.stats]) for panel in first.panels if panel.stats],
    )


def _scenes(game: AnyGame, setup: Setup) -> Iterator[tuple[Any, Scene]]:
    for seed in range(_GAMES):
        session, bot = Session(setup, Luck(seed)), seat_bot("random", 0, seed)
        yield session.state, game.scene(game_view(session, None))
        session.run()
        for _ in range(_QUESTIONS):
            if session.ask is None:
                break
            yield session.state, game.scene(game_view(session, session.ask.seat))
            session.answer(bot.decide(session))


def _copies_of(card: Card, copies: Counter[str]) -> int:
    """On a card table, its id starts with what the piles call it, whatever its face does."""
    return max(copies[_letters(card.name)], copies[_letters(card.id.rpartition("#")[0])], 1)


def _laid(row: Cards) -> list[Card]:
    """An offer, or a spread that is being chosen from, may only picture cards that are elsewhere."""
    pictures = row.kind == "offer" or (row.kind == "spread" and any(card.choices for card in row.cards))
    return [] if pictures else [card for card in row.cards if not card.face_down for _ in range(card.copies)]


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
