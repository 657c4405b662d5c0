"""Actions, rewards, truncation, chance and pictures."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import tablewright as tw
from tablewright.envs import gymnasium_env, openspiel_game, pettingzoo_env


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


def test_a_match_shows_its_board_in_a_notebook():
    match = tw.new("krull-quest")
    match.answer("4")
    assert 'aria-label="Prince, Village 4' in match._repr_html_()


def test_the_example_trains():
    example = Path(__file__).parents[2] / "examples" / "train_krull.py"
    said = subprocess.run([sys.executable, example, "250", "60"], capture_output=True, text=True, check=True).stdout
    _, before, after = (int(word.strip(".,")) for word in said.split() if word[0].isdigit())
    assert after > before + 6
