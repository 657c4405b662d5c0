"""Gymnasium: one seat, with bots in the others."""

from collections.abc import Sequence
from typing import Any

from gymnasium import Env, spaces

from tablewright.bots import check_players, seat_bot
from tablewright.bots.plugins import PluginBot
from tablewright.engine.errors import BadOption, IllegalChoice
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import game_view
from tablewright.envs.pictures import RENDER_MODES, check_render_mode, render
from tablewright.envs.spec import Observation, Spec, answer_forced

AGENT = "agent"

_MOST_GAMES_SKIPPED = 1000


class SeatEnv(Env[dict[str, Any], Any]):
    """An action that the mask forbids changes nothing, and is marked `illegal` in the info."""

    def __init__(self, spec: Spec, players: Sequence[str], render_mode: str | None) -> None:
        if list(players).count(AGENT) != 1:
            raise BadOption(f"Exactly one of the players must be '{AGENT}', and the rest bots.")
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 2}
        self._spec = spec
        self._seat = players.index(AGENT)
        bots = ["random" if player == AGENT else player for player in players]
        self._players = check_players(spec.game, bots, humans=False, trusted=True)
        spec.describe(self)
        self.render_mode = check_render_mode(render_mode)
        self.observation_space = spec.observation_space()
        self.action_space = spaces.Discrete(len(spec.actions))
        self._playing: Session | None = None
        self._bots: list[Bot] = []

    def __getstate__(self) -> dict[str, Any]:
        """A compiled bot cannot be pickled. All that changes in one is its luck, and a user's own object."""
        bots = [(bot.luck, bot.plugin if isinstance(bot, PluginBot) else None) for bot in self._bots]
        return vars(self) | {"_bots": bots}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _bots=[])
        for seat, (luck, plugin) in enumerate(state["_bots"]):
            bot = seat_bot(self._players[seat], seat, 0)
            bot.luck = luck
            if isinstance(bot, PluginBot):
                bot.plugin = plugin
            self._bots.append(bot)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A game that ends before the agent has had a choice is no episode. It is `skipped`, and another begun."""
        super().reset(seed=seed)
        for skipped in range(_MOST_GAMES_SKIPPED):
            luck = int(self.np_random.integers(2**53) if seed is None or skipped else seed)
            self._playing, self._length = self._spec.begin(luck), 0
            self._bots = [seat_bot(player, seat, luck) for seat, player in enumerate(self._players)]
            self._let_bots_play()
            if self._session.result is None:
                return self._observation(), {"skipped": skipped} if skipped else {}
        self._playing = None
        raise BadOption(
            f"{_MOST_GAMES_SKIPPED} games in a row ended before seat {self._seat} had a choice to make. "
            "Give the agent another seat, or other rivals."
        )

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        session, number = self._session, self._spec.number(action)
        legal = number in self._spec.offered(session.ask)
        if legal:
            session.answer(self._spec.actions[number])
            self._let_bots_play()
        self._length += 1
        if self.render_mode == "human":
            self.render()
        result = session.result
        info: dict[str, Any] = {"reason": result.reason} if result else {} if legal else {"illegal": True}
        truncated = result is None and self._length >= self._spec.max_length
        return self._observation(), self._spec.rewards(result)[self._seat], result is not None, truncated, info

    def action_masks(self) -> Any:
        """The mask as booleans, where maskable agents look for it."""
        return self._observation()["action_mask"].astype(bool)

    def render(self) -> Any:
        return render(self._spec.game, game_view(self._session, self._seat), self.render_mode)

    @property
    def _session(self) -> Session:
        if self._playing is None:
            raise IllegalChoice("No game is in progress: call reset() first.")
        return self._playing

    def _observation(self) -> Observation:
        view = game_view(self._session, self._seat)
        return self._spec.masked(view, self._spec.offered(view.ask))

    def _let_bots_play(self) -> None:
        """Where seats choose at the same time, the agent is left until last."""
        session = self._session
        answer_forced(session)
        while seats := [ask.seat for ask in session.open_asks if ask.seat != self._seat]:
            session.answer(self._bots[seats[0]].decide(session.facing(seats[0])), seats[0])
            answer_forced(session)
