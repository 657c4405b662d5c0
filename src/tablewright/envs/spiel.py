"""OpenSpiel: each game is registered as `tablewright_NAME`, with explicit chance and perfect-recall strings."""

import json
from functools import cache
from typing import Any

import numpy as np
import pyspiel

from tablewright.engine.core.data import piles_in
from tablewright.engine.discovery import find_game
from tablewright.envs.position import FACES, Position
from tablewright.envs.spec import Spec


def load(spec: Spec) -> Any:
    options = json.dumps(spec.setup.options.values).encode().hex()  # OpenSpiel's game strings cannot hold JSON.
    parameters = {"players": spec.seats, "options": f"x{options}", "max_length": spec.max_length}
    return pyspiel.load_game(_game_type(spec.game.name).short_name, parameters)


@cache
def _game_type(name: str) -> Any:
    game, kinds = find_game(name), pyspiel.GameType
    secret = piles_in(game.start(game.seats[0], game.configure(game.seats[0])))
    game_type = kinds(
        short_name=f"tablewright_{name.replace('-', '_')}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION if secret else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.seats[-1],
        min_num_players=game.seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": game.seats[0], "options": "x" + b"{}".hex(), "max_length": 20_000},
    )
    pyspiel.register_game(game_type, type("Game", (_Game,), {"tablewright_name": name}))
    return game_type


@cache
def _first(name: str, players: int, options: str, max_length: int) -> Position:
    return Position.first(Spec(name, players, json.loads(bytes.fromhex(options[1:])), max_length))


class _Game(pyspiel.Game):  # type: ignore[misc]
    tablewright_name: str

    def __init__(self, parameters: dict[str, Any]) -> None:
        self._key = (self.tablewright_name, parameters["players"], parameters["options"], parameters["max_length"])
        spec = _first(*self._key).spec
        self.actions, self.features, self.words = spec.actions, spec.features.table, spec.features.words
        info = pyspiel.GameInfo(
            num_distinct_actions=len(spec.actions),
            max_chance_outcomes=FACES + len(spec.draws),
            num_players=spec.seats,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=spec.max_length,
        )
        super().__init__(_game_type(self.tablewright_name), info, parameters)

    def __reduce__(self) -> tuple[Any, ...]:
        return _reloaded, self._key

    def new_initial_state(self) -> "_State":
        return _State(self, _Held(self._key, _first(*self._key)))

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        return _Observer(_first(*self._key).spec, bool(getattr(kind, "perfect_recall", False)))


def _reloaded(*key: Any) -> Any:
    return load(_first(*key).spec)


class _Held:
    """OpenSpiel clones a state by deep copy and stores it by pickle. One shares this; the other replays it."""

    def __init__(self, key: tuple[Any, ...], position: Position) -> None:
        self.key, self.position = key, position

    def __deepcopy__(self, memo: object) -> "_Held":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        actions, position = [], self.position
        while position.before:
            actions.append(position.action)
            position = position.before
        return _replayed, (self.key, actions[::-1])


def _replayed(key: tuple[Any, ...], actions: list[int]) -> _Held:
    position = _first(*key)
    for action in actions:
        position = position.after(action)
    return _Held(key, position)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, held: _Held) -> None:
        super().__init__(game)
        self._held = held

    @property
    def position(self) -> Position:
        return self._held.position

    def current_player(self) -> Any:
        ask = self.position.session.ask
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else ask.seat if ask else pyspiel.PlayerId.CHANCE

    def is_terminal(self) -> bool:
        return self.position.is_over()

    def returns(self) -> list[float]:
        return self.position.spec.rewards(self.position.session)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.position.outcomes()

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.spec.legal(self.position.session, player)

    def _apply_action(self, action: int) -> None:
        self._held = _Held(self._held.key, self.position.after(action))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"{'roll' if action < FACES else 'draw'} {self.position.outcome(action)}"
        return self.position.spec.choice(action)

    def __str__(self) -> str:
        return self.history_str()  # type: ignore[no-any-return]


class _Observer:
    """A seat's own sight of the game; with perfect recall, also a digest of its past, and no tensor."""

    def __init__(self, spec: Spec, recall: bool) -> None:
        self._spec, self._recall = spec, recall
        self.tensor = None if recall else np.zeros(spec.features.size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._spec.observe(state.position.session, player)

    def string_from(self, state: _State, player: int) -> str:
        position = state.position
        return (
            f"{position.sight(player)}; recalls {position.recall(player)}" if self._recall else position.sight(player)
        )
