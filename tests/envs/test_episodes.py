"""Actions, rewards, truncation, chance and pictures."""

import gc
import subprocess
import sys
import weakref
from dataclasses import replace
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import resvg_py
from gymnasium.utils.env_checker import data_equivalence

import tablewright as tw
from tablewright.engine.discovery import find_game
from tablewright.envs import gymnasium_env, openspiel_game, pettingzoo_env, pettingzoo_parallel_env
from tests.envs.helpers import fingerprint


def test_an_episode_is_the_match_of_that_seed_and_pays_the_winner():
    env, match, bot = pettingzoo_env("pig", 3), tw.new("pig", 3, seed=5), tw.bot("sensible")
    env.reset(seed=5)
    assert env.actions == ("roll", "hold")
    while match.result is None:
        assert env.agent_selection == f"seat_{match.question.seat}"
        scores = env.features["state.scores"].of(env.observe("seat_1")["observation"])
        assert list(scores[:3]) == match.view(1)["state"]["scores"]
        choice = bot.choose(match)
        match.answer(choice)
        env.step(env.actions.index(choice))
    assert list(env.rewards.values()) == [float(seat in match.result.winners) for seat in range(3)]
    assert all(env.terminations.values())


def test_masks_truncation_and_illegal_actions():
    env = pettingzoo_env("krull-quest", max_length=2)
    env.reset(seed=1)
    assert list(np.flatnonzero(env.observe("seat_0")["action_mask"])) == [0, 4, 8, 12, 16, 20, 24, 28]
    assert not env.observe("seat_1")["action_mask"].any()
    for action in (1, 99, "0", None):
        with pytest.raises(tw.IllegalChoice):
            env.step(action)
    env.step(0)
    assert not any(env.truncations.values())
    env.step(13)
    assert all(env.truncations.values())
    assert not any(env.terminations.values())


def test_gymnasium_seats_bots_around_the_agent():
    env = gymnasium_env("krull-quest", ["sensible", "agent"])
    seen, _ = env.reset(seed=2)
    castle = env.features["state.castle"].of(seen["observation"])
    assert {(action - castle) % 32 for action in np.flatnonzero(env.action_masks())} == {13, 14, 15, 17, 18, 19}
    assert env.step(int(castle))[1:] == (0.0, False, False, {"illegal": True})
    with pytest.raises(tw.BadOption, match="Exactly one"):
        gymnasium_env("pig", ["random", "random"])


def test_gymnasium_never_begins_with_a_finished_game():
    def sudden_death(pig, table):
        if table.roll(2, "P3") == 1:
            table.end([1], "goal")

    env = gymnasium_env(replace(find_game("pig"), setup=sudden_death))
    begun = [env.reset(seed=seed) for seed in range(12)]
    assert all(seen["action_mask"].any() for seen, _ in begun)
    assert {"skipped" in info for _, info in begun} == {True, False}
    assert [env.reset(seed=seed)[1] for seed in range(12)] == [info for _, info in begun]
    hopeless = gymnasium_env(replace(find_game("pig"), setup=lambda pig, table: table.end([1], "goal")))
    with pytest.raises(tw.BadOption, match="ended before seat 0 had a choice"):
        hopeless.reset(seed=1)


def test_gymnasium_makes_a_game_by_its_id():
    env = gymnasium.make("tablewright.envs:tablewright/goofspiel-v0", players=["random", "agent"], options={"cards": 4})
    assert env.reset(seed=1)[0]["action_mask"].tolist() == [1, 1, 1, 1]
    vector = gymnasium.make_vec("tablewright/pig-v0", 2)
    assert vector.reset(seed=1)[0]["action_mask"].shape == (2, 2)


def test_payoffs_are_the_rewards():
    match, in_turn, at_once = (
        tw.new("kuhn-poker", seed=1),
        *(make("kuhn-poker") for make in (pettingzoo_env, pettingzoo_parallel_env)),
    )
    in_turn.reset(seed=1)
    at_once.reset(seed=1)
    for seat, move in enumerate(["bet", "call"]):
        match.answer(move)
        in_turn.step(in_turn.actions.index(move))
        rewards = at_once.step({f"seat_{seat}": at_once.actions.index(move)})[1]
    assert sorted(match.result.payoffs) == [-2, 2]
    assert tuple(in_turn.rewards.values()) == tuple(rewards.values()) == match.result.payoffs
    assert in_turn.last()[1] == match.result.payoffs[1]
    alone, paid = gymnasium_env("kuhn-poker"), set()
    for seed in range(30):
        alone.reset(seed=seed)
        paid.add(alone.step(alone.actions.index("bet"))[1])
    assert paid == {-2, 1, 2}


def test_a_parallel_step_takes_every_pick_or_none():
    env = pettingzoo_parallel_env("goofspiel", 2, {"cards": 3})
    env.reset(seed=1)
    seen = env.step({"seat_0": 0, "seat_1": 2})[0]
    assert [each["action_mask"].tolist() for each in seen.values()] == [[0, 1, 1], [1, 1, 0]]
    again, *_, infos = env.step({"seat_0": 1, "seat_1": 2})
    assert infos == {"seat_0": {}, "seat_1": {"illegal": True}}
    assert data_equivalence(again, seen)
    with pytest.raises(tw.IllegalChoice, match="actions for seat_0, seat_1"):
        env.step({"seat_0": 1})
    assert all(env.step({"seat_0": 1, "seat_1": 0})[2].values())
    with pytest.raises(tw.IllegalChoice, match="episode is over"):
        env.step({})


@pytest.mark.parametrize("name", ["goofspiel", "orchard"])
def test_no_seat_sees_a_pick_before_the_last_is_in(name):
    def after_first_pick(which):
        env, state = pettingzoo_env(name, 3), openspiel_game(name, 3).new_initial_state()
        env.reset(seed=1)
        env.step(env.last()[0]["action_mask"].nonzero()[0][which])
        while state.is_chance_node():
            state.apply_action(state.legal_actions()[len(state.history()) % 2])
        state.apply_action(state.legal_actions()[which])
        return [
            (
                [part.tolist() for part in env.observe(f"seat_{seat}").values()],
                state.observation_tensor(seat),
                state.information_state_string(seat),
            )
            for seat in range(3)
        ]

    one, other = after_first_pick(0), after_first_pick(1)
    assert one[1:] == other[1:]
    assert one[0] != other[0], "the seat that picked recalls its pick"


def test_a_forced_secret_choice_is_not_put_to_an_agent():
    env = gymnasium_env("stowaway")
    for seed in range(5):
        seen, over = env.reset(seed=seed)[0], False
        while not over:
            assert seen["action_mask"].sum() > 1
            seen, _, over, *_ = env.step(seen["action_mask"].argmax())


def test_an_error_in_the_rules_leaves_the_episode_as_it_was():
    pig, faults = find_game("pig"), []

    def step(state, table):
        pig.step(state, table)
        if faults:
            raise faults.pop()

    env, sound = pettingzoo_env(replace(pig, step=step)), pettingzoo_env(pig)
    for each in (env, sound):
        each.reset(seed=1)
        fingerprint(each, 31)
    faults.append(KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        env.step(0)
    assert fingerprint(env, 40) == fingerprint(sound, 40)


def test_an_unfinished_game_is_let_go():
    env = pettingzoo_env("goofspiel")
    env.reset(seed=1)
    state, env.itself = weakref.ref(env._game.view(None).state), env
    del env
    gc.collect()
    assert state() is None


def test_openspiel_chance_is_explicit_and_a_clone_is_its_own():
    state = openspiel_game("pig").new_initial_state()
    state.apply_action(0)
    assert state.chance_outcomes() == [(face, pytest.approx(1 / 6)) for face in range(1, 7)]
    assert (state.child(1).current_player(), state.child(6).current_player()) == (1, 0)
    assert state.is_chance_node()


def test_an_information_state_hides_others_cards_and_remembers_its_past():
    game = openspiel_game("parry", 2)

    def dealt(*cards):
        state = game.new_initial_state()
        for card in cards:
            state.apply_action(state.string_to_action(f"draw {card}"))
        return state

    mine = ["strike"] * 3
    one, other = dealt(*mine, *["parry"] * 3, "strike"), dealt(*mine, *["steal"] * 3, "strike")
    assert one.information_state_string(0) == other.information_state_string(0)
    assert one.information_state_string(1) != other.information_state_string(1)

    def pot_after(*faces):
        state = openspiel_game("pig").new_initial_state()
        for face in faces:
            state = state.child(0).child(face)
        return state

    assert pot_after(2, 5).observation_string(0) == pot_after(5, 2).observation_string(0)
    assert pot_after(2, 5).information_state_string(0) != pot_after(5, 2).information_state_string(0)


def test_pictures_and_text_follow_the_game():
    pictures, text = (pettingzoo_env("krull-quest", render_mode=mode) for mode in ("rgb_array", "ansi"))
    for env in (pictures, text):
        env.reset(seed=1)
    before = pictures.render()
    pictures.step(4)
    assert (before.shape, before.dtype) == ((640, 640, 3), np.uint8)
    assert (pictures.render() != before).any()
    assert "Men 10" in text.render()


def test_a_picture_has_its_text_on_a_machine_with_no_fonts(monkeypatch):
    env, draw = pettingzoo_env("pig", render_mode="rgb_array"), resvg_py.svg_to_bytes
    env.reset(seed=1)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", partial(draw, skip_system_fonts=True))
    lettered = env.render()
    monkeypatch.setattr(
        resvg_py, "svg_to_bytes", lambda svg, **how: draw(svg.replace("<text", "<text opacity='0'"), **how)
    )
    assert (lettered != env.render()).any(axis=2).sum() > 500


def test_a_match_shows_its_board_in_a_notebook():
    match = tw.new("krull-quest")
    match.answer("4")
    assert 'aria-label="Prince, Village 4' in match._repr_html_()


@pytest.mark.slow
def test_the_example_trains():
    example = Path(__file__).parents[2] / "examples" / "train_krull.py"
    said = subprocess.run([sys.executable, example, "250", "60"], capture_output=True, text=True, check=True).stdout
    _, before, after = (int(word.strip(".,")) for word in said.split() if word[0].isdigit())
    assert after > before + 6
