"""What all three kinds of environment share: action numbers, observations, rewards and pictures."""

import io
import operator
import typing
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablewright.engine.core.luck import Luck
from tablewright.engine.discovery import game_of
from tablewright.engine.errors import BadOption, IllegalChoice, RulesError, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN, Setup
from tablewright.engine.play.views import game_view
from tablewright.engine.rulebook import rules
from tablewright.envs.features import Features, Vector

RENDER_MODES = ["ansi", "human", "rgb_array"]
_PICTURE = 640


class Spec:
    def __init__(
        self, game: str | AnyGame, seats: int | None, options: Mapping[str, object] | None, max_length: int
    ) -> None:
        self.game = found = game_of(game)
        self.seats = found.check_seats(found.seats[0] if seats is None else seats)
        self.setup = Setup(found, [HUMAN] * self.seats, options)
        if type(max_length) is not int or max_length < 1:
            raise BadOption(f"max_length must be a whole number from 1, not {quoted(max_length)}.")
        self.max_length = max_length
        vocabulary = found.vocabulary(self.seats, self.setup.options)
        self.actions, self.draws = vocabulary.choices, vocabulary.draws
        self.numbers = {choice: number for number, choice in enumerate(self.actions)}
        words = [word for each in (*self.draws, *self.actions) for word in (each, *each.split(":"))]
        declared = typing.get_args(getattr(found, "__orig_class__", None))
        seen = type(game_view(Session(self.setup, Luck(0)), None).state)
        kind = declared[1] if declared and typing.get_origin(declared[1]) else seen
        self.features = Features(kind, self.seats, list(rules(found)), words, found.capacities)

    def begin(self, seed: int) -> Session:
        session = Session(self.setup, Luck(seed))
        session.run()
        return session

    def legal(self, session: Session, seat: int) -> list[int]:
        if session.ask is None or session.ask.seat != seat:
            return []
        try:
            return sorted(self.numbers[choice] for choice in session.ask.ids())
        except KeyError as error:
            raise RulesError(f"{session.ask.rule} offers {error}, which is not in the game's vocabulary.") from None

    def observe(self, session: Session, seat: int) -> Vector:
        return self.features.encode(game_view(session, seat))

    def masked(self, session: Session, seat: int) -> dict[str, NDArray[Any]]:
        mask = np.zeros(len(self.actions), np.int8)
        mask[self.legal(session, seat)] = 1
        return {"observation": self.observe(session, seat), "action_mask": mask}

    def choice(self, action: Any) -> str:
        number = operator.index(action) if hasattr(action, "__index__") else -1
        if not 0 <= number < len(self.actions):
            raise IllegalChoice(f"An action is a number from 0 to {len(self.actions) - 1}, not {quoted(action)}.")
        return self.actions[number]

    def rewards(self, session: Session) -> list[float]:
        winners = session.result.winners if session.result else ()
        return [float(seat in winners) for seat in range(self.seats)]


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadOption(f"render_mode must be one of {', '.join(RENDER_MODES)}, not {quoted(mode)}.")
    return mode


def render(session: Session, seat: int | None, mode: str | None) -> Any:
    if mode is None:
        return None
    scene = session.game.scene(game_view(session, seat))
    if mode == "rgb_array":
        import resvg_py
        from PIL import Image, ImageOps

        from tablewright.render.svg import picture

        drawn = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(picture(scene), background=scene.colour))))
        return np.asarray(ImageOps.pad(drawn.convert("RGB"), (_PICTURE, _PICTURE), color=scene.colour))
    from tablewright.render import text

    parts = [*text.board(scene, {}, 100), *(text.panel(panel, {}) for panel in scene.panels)]
    parts += [text.cards(row, {}) for row in scene.cards]
    words = "\n".join([scene.status, *(part.plain for part in parts)])
    return print(words) if mode == "human" else words
