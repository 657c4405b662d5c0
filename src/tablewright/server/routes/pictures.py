"""The shelf's picture of each game, drawn once, and the icons."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from fastapi import APIRouter, Response

from tablewright.bots import bot_names, seat_bot
from tablewright.engine.core.luck import Luck
from tablewright.engine.discovery import find_game
from tablewright.engine.game import AnyGame
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.play.views import game_view
from tablewright.engine.scene import Card, Scene
from tablewright.render.felt import cloth, has_board
from tablewright.render.felt_art import fanned
from tablewright.render.icons import symbol
from tablewright.render.svg import picture
from tablewright.server.errors import SetAside
from tablewright.server.routes.catalogue import new_session
from tablewright.server.routes.compression import Encodings, compressed, encoded, reply, takes_gzip
from tablewright.server.routes.dependencies import NamedGame
from tablewright.server.tables.deadline import deadline
from tablewright.server.tables.table_lock import TableLock

router = APIRouter(include_in_schema=False)

_SVG = "image/svg+xml"
_MOST_ICONS = 200
_FOR_A_DAY = "max-age=86400"
_POSES, _ANSWERS_BETWEEN = 8, 8
_FANNED = 3

_drawing: defaultdict[str, TableLock] = defaultdict(TableLock)
_stuck: set[str] = set()


@router.get("/games/{game}/picture.svg")
def cover(game: NamedGame, encodings: Encodings = "") -> Response:
    with _drawing[game.name].held(), deadline(lambda _: _stuck.add(game.name)):
        if game.name in _stuck:
            raise SetAside
        plain, packed = _cover(game.name)
    return reply(packed if takes_gzip(encodings) else plain, encodings, _SVG, _FOR_A_DAY)


@router.get("/icons.svg")
def icons(names: str, encodings: Encodings = "") -> Response:
    symbols = "".join(map(symbol, names.split(",")[:_MOST_ICONS]))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>'
    return reply(encoded(svg.encode(), encodings), encodings, _SVG, _FOR_A_DAY)


@cache
def _cover(name: str) -> tuple[bytes, bytes]:
    svg = picture(_busiest_scene(find_game(name))).encode()
    return svg, compressed(svg)


def _busiest_scene(game: AnyGame) -> Scene:
    """Of a few moments from a game between bots."""
    session = new_session(game)
    session.run()
    bot = seat_bot(bot_names(game)[0], 0, 1)
    if not has_board(first := game.scene(game_view(session, None))):
        return _fan(session.setup, bot, first)
    scenes = []
    for _ in range(_POSES):
        for _ in range(_ANSWERS_BETWEEN):
            if session.ask is not None:
                session.answer(bot.answer(game, session.state, session.ask))
        scenes.append(game.scene(game_view(session, None)))
    return max(reversed(scenes), key=lambda scene: len(scene.pieces) + len(scene.spaces))


def _fan(setup: Setup, bot: Bot, table: Scene) -> Scene:
    """A few of the game's own cards, or its table if it shows none. A short game may not turn up enough in one deal."""
    faces: dict[str, Card] = {}
    for seed in range(_POSES):
        for scene in _card_tables(Session(setup, Luck(seed)), bot):
            faces |= {card.name: card for row in scene.cards for card in row.cards if not card.face_down}
        if len(faces) >= _FANNED:
            break
    cards = list(faces.values())
    return fanned(cards[:: max(len(cards) // _FANNED, 1)][:_FANNED], cloth(table)) if cards else table


def _card_tables(session: Session, bot: Bot) -> Iterator[Scene]:
    """As the first seat sees them, since a spectator sees mostly backs."""
    session.run()
    for _ in range(_ANSWERS_BETWEEN):
        yield session.game.scene(game_view(session, 0))
        if session.ask is not None:
            session.answer(bot.answer(session.game, session.state, session.ask))
