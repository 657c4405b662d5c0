"""OpenSpiel: each game is registered as `tablewright_NAME`, with explicit chance and perfect-recall strings."""

import json
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pyspiel

from tablewright.engine.core.data import piles_in
from tablewright.engine.core.luck import Luck
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadOption, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.payoffs import Payoffs
from tablewright.envs.declared import mentions
from tablewright.envs.layout import CODES
from tablewright.envs.position import FACES, Position, Viewer
from tablewright.envs.resampling import resampled
from tablewright.envs.spec import Spec


class _Key(NamedTuple):
    """A game's name and OpenSpiel parameters: all that another process needs to make it."""

    name: str
    players: int
    options: str  # JSON, which OpenSpiel's game strings can hold only as hex.
    max_length: int
    cards: str


def load(spec: Spec) -> Any:
    options = json.dumps(spec.setup.options.values).encode().hex()
    return _load(_Key(spec.game.name, spec.seats, f"x{options}", spec.max_length, spec.card_form))


def _load(key: _Key) -> Any:
    parameters = key._asdict()
    return pyspiel.load_game(_registered(parameters.pop("name")), parameters)


@cache
def _registered(name: str) -> str:
    game = find_game(name)
    game_type = _game_type(game, game.payoff_range(game.seats[0], game.configure(game.seats[0])))
    pyspiel.register_game(game_type, type("Game", (_Game,), {"tablewright_name": name}))
    return str(game_type.short_name)


def _game_type(game: AnyGame, payoffs: Payoffs | None) -> Any:
    kinds = pyspiel.GameType
    secret = _hides_anything(game.name)
    total = payoffs.total if payoffs else None
    utility = kinds.Utility.ZERO_SUM if total == 0 else kinds.Utility.CONSTANT_SUM
    return kinds(
        short_name=f"tablewright_{game.name.replace('-', '_')}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION if secret else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if total is None else utility,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.seats[-1],
        min_num_players=game.seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            "players": game.seats[0],
            "options": "x" + b"{}".hex(),
            "max_length": 20_000,
            "cards": CODES,
        },
    )


@cache
def _hides_anything(name: str) -> bool:
    """A game does not declare that seats choose at the same time, and play might seldom come to it."""
    game = find_game(name)
    return bool(piles_in(game.start(game.seats[0], game.configure(game.seats[0])))) or mentions(game.module, ".ask_all")


@cache
def _first(key: _Key) -> Position:
    options = json.loads(bytes.fromhex(key.options[1:]))
    return Position.first(Spec(key.name, key.players, options, key.max_length, key.cards))


class _Game(pyspiel.Game):  # type: ignore[misc]
    tablewright_name: str

    def __init__(self, parameters: dict[str, Any]) -> None:
        self._key = _Key(self.tablewright_name, **parameters)
        spec = _first(self._key).spec
        spec.describe(self)
        payoffs = spec.payoffs or Payoffs(0, 1)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(spec.actions),
            max_chance_outcomes=FACES + len(spec.draws),
            num_players=spec.seats,
            min_utility=payoffs.least,
            max_utility=payoffs.most,
            utility_sum=payoffs.total,
            max_game_length=spec.max_length,
        )
        super().__init__(_game_type(spec.game, spec.payoffs), info, parameters)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self._key,)

    def new_initial_state(self) -> "_State":
        return _State(self, _Held(self._key, _first(self._key)))

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        private = getattr(kind, "private_info", pyspiel.PrivateInfoType.SINGLE_PLAYER)
        return _Observer(_first(self._key).spec, bool(getattr(kind, "perfect_recall", False)), private)


class _Held:
    """OpenSpiel clones a state by deep copy and stores it by pickle. One shares this; the other replays it."""

    def __init__(self, key: _Key, position: Position) -> None:
        self.key, self.position = key, position

    def __deepcopy__(self, memo: object) -> "_Held":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        start, *later = self.position.path()
        recalled = {viewer: start.recall(viewer) for viewer in (None, *range(start.spec.seats))}
        adrift = None if start is _first(self.key) else (start.session, start.length, recalled)
        return _replayed, (self.key, adrift, [position.action for position in later])


def _replayed(key: _Key, adrift: Any, actions: list[int]) -> _Held:
    position = _first(key) if adrift is None else Position.adrift(_first(key).spec, *adrift)
    for action in actions:
        position = position.after(action)
    return _Held(key, position)


def _state_at(held: _Held, game: Any = None) -> "_State":
    """A state's history is OpenSpiel's own, and grows only as actions are applied."""
    start, *later = held.position.path()
    state = _State(game or _load(held.key), _Held(held.key, start))
    for position in later:
        state._next = position
        state.apply_action(position.action)
    return state


class _State(pyspiel.State):  # type: ignore[misc]
    _next: Position | None = None  # Where the action about to be applied leads, if that is known already.

    def __init__(self, game: _Game, held: _Held) -> None:
        super().__init__(game)
        self._held = held

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        """OpenSpiel's own pickle names a game that a fresh process has not registered."""
        return _state_at, (self._held,)

    @property
    def position(self) -> Position:
        return self._held.position

    def current_player(self) -> Any:
        ask = self.position.session.ask
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else ask.seat if ask else pyspiel.PlayerId.CHANCE

    def is_terminal(self) -> bool:
        return self.position.is_over()

    def returns(self) -> list[float]:
        return self.position.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.position.outcomes()

    def resample_from_infostate(self, player_id: int, probability_sampler: Any) -> "_State":
        if player_id not in range(self.position.spec.seats):
            raise BadOption(f"This game has seats 0 to {self.position.spec.seats - 1}, not {quoted(player_id)}.")
        twin = resampled(self.position, int(player_id), Luck(int(probability_sampler() * 2**53)))
        return _state_at(_Held(self._held.key, twin), self.get_game())

    def _legal_actions(self, player: int) -> list[int]:
        position = self.position
        return sorted(set(position.spec.offered(position.session.ask))) if position.asked() == player else []

    def _apply_action(self, action: int) -> None:
        self._held, self._next = _Held(self._held.key, self._next or self.position.after(action)), None

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"{'roll' if action < FACES else 'draw'} {self.position.outcome(action)}"
        return self.position.spec.choice(action)

    def __str__(self) -> str:
        return self.history_str()  # type: ignore[no-any-return]


class _Observer:
    """What one seat sees, or the public, or each seat in turn. With perfect recall, also its past, and no tensor."""

    def __init__(self, spec: Spec, recall: bool, private: Any) -> None:
        self._spec, self._recall, self._private = spec, recall, private
        self.tensor = None if recall else np.zeros(len(self._viewers(0)) * spec.features.size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            session = state.position.session
            np.concatenate([self._spec.observe(session, viewer) for viewer in self._viewers(player)], out=self.tensor)

    def string_from(self, state: _State, player: int) -> str:
        return "\n".join(
            map(state.position.information if self._recall else state.position.sight, self._viewers(player))
        )

    def _viewers(self, player: int) -> list[Viewer]:
        if self._private == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return list(range(self._spec.seats))
        return [None if self._private == pyspiel.PrivateInfoType.NONE else player]
