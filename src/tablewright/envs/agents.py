"""PettingZoo, with an agent in every seat: the agent-environment cycle, and the parallel API."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv

from tablewright.engine.errors import IllegalChoice, quoted
from tablewright.envs.pictures import RENDER_MODES, check_render_mode, render
from tablewright.envs.running import RunningGame
from tablewright.envs.spec import Observation, Spec

Infos = dict[str, dict[str, Any]]


class _EverySeat:
    metadata: ClassVar[dict[str, Any]] = {"name": "tablewright_v0", "render_modes": RENDER_MODES, "render_fps": 2}

    def __init__(self, spec: Spec, render_mode: str | None) -> None:
        super().__init__()
        self._spec = spec
        spec.describe(self)
        self.render_mode = check_render_mode(render_mode)
        self._seats = {f"seat_{seat}": seat for seat in range(spec.seats)}
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: spec.observation_space() for agent in self._seats}
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(len(spec.actions)) for agent in self._seats}
        self._seeds = np.random.default_rng()
        self._playing: RunningGame | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def render(self) -> Any:
        """What a spectator sees."""
        return render(self._spec.game, self._game.view(None), self.render_mode)

    def close(self) -> None:
        self._playing = None

    @property
    def _game(self) -> RunningGame:
        if self._playing is None:
            raise IllegalChoice("No game is in progress: call reset() first.")
        return self._playing

    def _begin(self, seed: int | None) -> None:
        """With a seed, the luck is that of `tablewright.new` with the same seed."""
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self._playing = RunningGame.new(self._spec.setup, int(self._seeds.integers(2**53) if seed is None else seed))
        self._length = 0
        self.agents = list(self.possible_agents)

    def _outcome(self) -> tuple[dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """The rewards, terminations, truncations and infos."""
        agents, result = self.possible_agents, self._game.result
        return (
            dict(zip(agents, self._spec.rewards(result), strict=True)),
            dict.fromkeys(agents, result is not None),
            dict.fromkeys(agents, result is None and self._length >= self._spec.max_length),
            {agent: {"reason": result.reason} if result else {} for agent in agents},
        )


class TableEnv(_EverySeat, AECEnv):  # type: ignore[misc]
    """Whoever is asked acts next. Seats that choose at the same time act in turn, and see nothing of each other's."""

    terminations: dict[str, bool]
    truncations: dict[str, bool]
    infos: Infos

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin(seed)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._select()
        self._take_stock()

    def step(self, action: Any) -> None:
        game, agent = self._game, self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        number = self._spec.number(action)
        if number not in self._legal:
            game.asks[0].check(self._spec.actions[number])
        game.answer(self._legal.index(number))
        self._length += 1
        self._select()
        if not game.asks or self._length >= self._spec.max_length:
            self._take_stock()
        else:
            self.infos = {agent: {} for agent in self.agents}  # Wrappers write in these.
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        game, seat = self._game, self._seats[agent]
        return self._spec.masked(game.view(seat), self._legal if game.asks and game.asks[0].seat == seat else ())

    def _select(self) -> None:
        asks = self._game.asks
        if asks:
            self.agent_selection = self.possible_agents[asks[0].seat]
        self._legal = self._spec.offered(asks[0] if asks else None)

    def _take_stock(self) -> None:
        self.rewards, self.terminations, self.truncations, self.infos = self._outcome()
        self._accumulate_rewards()


class ParallelTableEnv(_EverySeat, ParallelEnv):  # type: ignore[misc]
    """A step takes an action from each seat that is asked. The others have empty masks, and are ignored.

    If an action is one that its mask forbids, nothing changes, and that agent's info is marked `illegal`.
    """

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._begin(seed)
        return self._observations(), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        game = self._game
        if not self.agents:
            raise IllegalChoice("The episode is over: call reset().")
        legal = {self.possible_agents[ask.seat]: self._spec.offered(ask) for ask in game.asks}
        if not isinstance(actions, Mapping) or not legal.keys() <= actions.keys():
            raise IllegalChoice(f"This step needs a dict of actions for {', '.join(legal)}, not {quoted(actions)}.")
        chosen = {agent: self._spec.number(actions[agent]) for agent in legal}
        illegal = [agent for agent in legal if chosen[agent] not in legal[agent]]
        for agent in () if illegal else legal:
            game.answer(legal[agent].index(chosen[agent]))
        self._length += 1
        rewards, terminations, truncations, infos = self._outcome()
        infos |= {agent: {"illegal": True} for agent in illegal}
        self.agents = [agent for agent in self.agents if not (terminations[agent] or truncations[agent])]
        if self.render_mode == "human":
            self.render()
        return self._observations(), rewards, terminations, truncations, infos

    def _observations(self) -> dict[str, Observation]:
        views = {agent: self._game.view(seat) for agent, seat in self._seats.items()}
        return {agent: self._spec.masked(view, self._spec.offered(view.ask)) for agent, view in views.items()}
