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
from tablewright.engine.scene import Board, Box, Card, Piece, Scene, Sheet

_GAMES, _QUESTIONS = 6, 150


def harvest(setup: Setup) -> Box:
    """As many of a card as the piles hold of that name, and as many of a piece as were ever out at once."""
    before = Session(setup, Luck(0))
    first = setup.game.scene(game_view(before, None))
    cards: dict[str, Card] = {}
    pieces: dict[tuple[str, str, str], Piece] = {}
    most: Counter[tuple[str, str, str]] = Counter()
    in_piles: Counter[str] = Counter()
    for state, scene in _scenes(setup.game, setup):
        cards |= {card.name: card for row in scene.cards for card in row.cards if row.kind != "stack"}
        looks = [(piece.name, piece.icon, piece.colour) for piece in scene.pieces]
        pieces = dict(zip(looks, scene.pieces, strict=True)) | pieces
        most |= Counter(looks)
        in_piles |= Counter(_letters(card) for pile in piles_in(state) for card in pile.cards)
    return Box(
        boards=[Board("The board", first)] if first.spaces or first.backdrop else [],
        cards=[card for name, card in sorted(cards.items()) for _ in range(in_piles[_letters(name)] or 1)],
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


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
