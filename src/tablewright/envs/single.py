"""Gymnasium: one seat, with bots in the others."""

from collections.abc import Sequence
from typing import Any

from gymnasium import Env, spaces

from tablewright.bots import check_players, seat_bot
from tablewright.engine.errors import BadOption, IllegalChoice
from tablewright.engine.play.session import Session
from tablewright.envs.aec import observation_space
from tablewright.envs.spec import RENDER_MODES, Spec, check_render_mode, render

_AGENT = "agent"


class SeatEnv(Env[dict[str, Any], Any]):
    """An action that the mask forbids changes nothing, and is marked `illegal` in the info."""

    def __init__(self, spec: Spec, players: Sequence[str], render_mode: str | None) -> None:
        if list(players).count(_AGENT) != 1:
            raise BadOption(f"Exactly one of the players must be '{_AGENT}', and the rest bots.")
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 2}
        self._spec = spec
        self._seat = players.index(_AGENT)
        bots = ["random" if player == _AGENT else player for player in players]
        self._players = check_players(spec.game, bots, humans=False, trusted=True)
        self.actions, self.features, self.words = spec.actions, spec.features.table, spec.features.words
        self.render_mode = check_render_mode(render_mode)
        self.observation_space = observation_space(spec)
        self.action_space = spaces.Discrete(len(spec.actions))
        self._playing: Session | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**53) if seed is None else seed)
        self._playing, self._length = self._spec.begin(seed), 0
        self._bots = [seat_bot(player, seat, seed) for seat, player in enumerate(self._players)]
        self._let_bots_play()
        return self._spec.masked(self._session, self._seat), {}

    def step(self, action: Any) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        session, choice = self._session, self._spec.choice(action)
        legal = session.ask is not None and choice in session.ask.ids()
        if legal:
            session.answer(choice)
            self._let_bots_play()
        self._length += 1
        if self.render_mode == "human":
            self.render()
        result, reward = session.result, self._spec.rewards(session)[self._seat]
        info: dict[str, Any] = {"reason": result.reason} if result else {} if legal else {"illegal": True}
        truncated = result is None and self._length >= self._spec.max_length
        return self._spec.masked(session, self._seat), reward, result is not None, truncated, info

    def action_masks(self) -> Any:
        """The mask as booleans, where maskable agents look for it."""
        return self._spec.masked(self._session, self._seat)["action_mask"].astype(bool)

    def render(self) -> Any:
        return render(self._session, self._seat, self.render_mode)

    @property
    def _session(self) -> Session:
        if self._playing is None:
            raise IllegalChoice("No game is in progress: call reset() first.")
        return self._playing

    def _let_bots_play(self) -> None:
        session = self._session
        while session.ask is not None and session.ask.seat != self._seat:
            session.answer(self._bots[session.ask.seat].decide(session))
