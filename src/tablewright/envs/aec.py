"""PettingZoo's agent-environment cycle: whoever is asked acts next."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from tablewright.engine.errors import IllegalChoice
from tablewright.engine.play.session import Session
from tablewright.envs.features import LIMIT
from tablewright.envs.spec import RENDER_MODES, Spec, check_render_mode, render


def observation_space(spec: Spec) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-LIMIT, LIMIT, (spec.features.size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(spec.actions),), np.int8),
    )


class TableEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {"name": "tablewright_v0", "render_modes": RENDER_MODES, "render_fps": 2}

    def __init__(self, spec: Spec, render_mode: str | None) -> None:
        super().__init__()
        self._spec = spec
        self.actions, self.features, self.words = spec.actions, spec.features.table, spec.features.words
        self.render_mode = check_render_mode(render_mode)
        self.possible_agents = [f"seat_{seat}" for seat in range(spec.seats)]
        self.observation_spaces = {agent: observation_space(spec) for agent in self.possible_agents}
        self.action_spaces: dict[str, Any] = {each: spaces.Discrete(len(spec.actions)) for each in self.possible_agents}
        self._seeds = np.random.default_rng()
        self._playing: Session | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the luck is that of `tablewright.new` with the same seed."""
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self._playing = self._spec.begin(int(self._seeds.integers(2**53) if seed is None else seed))
        self._length = 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._take_stock()

    def step(self, action: Any) -> None:
        session, agent = self._session, self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        session.answer(self._spec.choice(action))
        self._length += 1
        self._take_stock()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        return self._spec.masked(self._session, self.possible_agents.index(agent))

    def render(self) -> Any:
        """What a spectator sees."""
        return render(self._session, None, self.render_mode)

    def close(self) -> None:
        self._playing = None

    @property
    def _session(self) -> Session:
        if self._playing is None:
            raise IllegalChoice("No game is in progress: call reset() first.")
        return self._playing

    def _take_stock(self) -> None:
        ask, result = self._session.ask, self._session.result
        self.rewards = dict(zip(self.agents, self._spec.rewards(self._session), strict=True))
        self.terminations = dict.fromkeys(self.agents, result is not None)
        self.truncations = dict.fromkeys(self.agents, result is None and self._length >= self._spec.max_length)
        self.infos = {agent: {"reason": result.reason} if result else {} for agent in self.agents}
        if ask is not None:
            self.agent_selection = self.possible_agents[ask.seat]
        self._accumulate_rewards()
