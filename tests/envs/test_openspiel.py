"""OpenSpiel's own algorithms and games, beside ours."""

import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation
from open_spiel.python.algorithms import cfr, expected_game_score, exploitability, ismcts, mcts
from open_spiel.python.policy import TabularPolicy

from tablewright.envs import openspiel_game
from tests.envs.helpers import seats_of

KINDS = pyspiel.GameType


def after(game, *moves):
    state = game.new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


def sampler(seed=1):
    return pyspiel.UniformProbabilitySampler(seed, 0.0, 1.0)


def walked(game):
    """How many information states each seat has, and how likely each ending's returns are under random play."""
    known, endings = [set() for _ in range(game.num_players())], Counter()

    def walk(state, odds):
        if state.is_terminal():
            endings[tuple(state.returns())] += odds
        elif state.is_chance_node():
            for action, chance in state.chance_outcomes():
                walk(state.child(action), odds * chance)
        else:
            known[state.current_player()].add(state.information_state_string())
            for action in state.legal_actions():
                walk(state.child(action), odds / len(state.legal_actions()))

    walk(game.new_initial_state(), 1.0)
    return list(map(len, known)), {returns: round(odds, 9) for returns, odds in endings.items()}


def their_goofspiel(cards, players=2):
    return pyspiel.load_game_as_turn_based("goofspiel", {"num_cards": cards, "players": players})


def test_kuhn_poker_is_openspiels():
    ours = walked(openspiel_game("kuhn-poker"))
    assert ours == walked(pyspiel.load_game("kuhn_poker"))
    assert ours[0] == [6, 6]


@pytest.mark.parametrize("players", [2, 3])
def test_goofspiel_is_openspiels(players):
    assert walked(openspiel_game("goofspiel", players, {"cards": 3})) == walked(their_goofspiel(3, players))


def test_whole_games_of_goofspiel_pay_as_openspiels_do():
    pick = random.Random(0).choice
    for players in [2, 3, 4] * 4:
        ours, theirs = openspiel_game("goofspiel", players).new_initial_state(), their_goofspiel(13, players)
        theirs = theirs.new_initial_state()
        while not theirs.is_terminal():
            at = pick(range(len(theirs.legal_actions())))
            for state in (ours, theirs):
                state.apply_action(state.legal_actions()[at])
        assert ours.is_terminal()
        assert ours.returns() == pytest.approx(theirs.returns())


@pytest.mark.slow
def test_cfr_plus_finds_the_value_of_kuhn_poker():
    game = openspiel_game("kuhn-poker")
    solver = cfr.CFRPlusSolver(game)
    assert exploitability.exploitability(game, solver.average_policy()) == pytest.approx(11 / 24)
    for _ in range(100):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    values = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)
    assert values == pytest.approx([-1 / 18, 1 / 18], abs=2e-4)
    assert exploitability.exploitability(game, policy) < 2e-3


@pytest.mark.parametrize(
    ("name", "utility", "bounds", "information"),
    [
        ("kuhn-poker", KINDS.Utility.ZERO_SUM, (-2, 2, 0), KINDS.Information.IMPERFECT_INFORMATION),
        ("goofspiel", KINDS.Utility.ZERO_SUM, (-1, 1, 0), KINDS.Information.IMPERFECT_INFORMATION),
        ("pig", KINDS.Utility.GENERAL_SUM, (0, 1, None), KINDS.Information.PERFECT_INFORMATION),
    ],
)
def test_a_game_says_what_kind_it_is(name, utility, bounds, information):
    game = openspiel_game(name)
    assert (game.get_type().utility, game.get_type().information) == (utility, information)
    assert (game.min_utility(), game.max_utility(), game.utility_sum()) == bounds


def test_a_public_observer_sees_no_hand():
    game = openspiel_game("kuhn-poker")
    deals = [
        after(game, f"draw {mine}", f"draw {yours}", "bet") for mine, yours in (("jack", "king"), ("king", "jack"))
    ]

    def observed(private, recall):
        kind = pyspiel.IIGObservationType(perfect_recall=recall, private_info=private)
        observer, seen = observation.make_observation(game, kind), set()
        for state in deals:
            for seat in (0, 1):
                observer.set_from(state, seat)
                seen.add((observer.string_from(state, seat), None if recall else observer.tensor.tobytes()))
        return seen

    for recall in (False, True):
        assert len(observed(pyspiel.PrivateInfoType.SINGLE_PLAYER, recall)) == 4
        assert len(observed(pyspiel.PrivateInfoType.ALL_PLAYERS, recall)) == 2
        ((public, _),) = observed(pyspiel.PrivateInfoType.NONE, recall)
        assert "bet" in public
        assert "jack" not in public


def test_a_resampled_deal_of_kuhn_poker_is_a_real_history_that_a_policy_knows():
    game, luck = openspiel_game("kuhn-poker"), sampler()
    state, policy = after(game, "draw jack", "draw king", "bet"), TabularPolicy(game)
    for seat, others in ((1, [("jack", "king"), ("queen", "king")]), (0, [("jack", "queen"), ("jack", "king")])):
        twins = [state.resample_from_infostate(seat, luck) for _ in range(100)]
        dealt = Counter(tuple(twin.history()) for twin in twins)
        assert dealt.keys() == {tuple(after(game, f"draw {a}", f"draw {b}", "bet").history()) for a, b in others}
        assert min(dealt.values()) > 30
        assert all(policy.action_probabilities(twin) for twin in twins)


def test_a_resampled_state_forgets_the_picks_of_others_and_keeps_the_seats_own():
    state, luck = after(openspiel_game("goofspiel", 3, {"cards": 3}), "draw 2", "3", "1"), sampler()
    picks = {tuple(state.resample_from_infostate(1, luck).history()[1:]) for _ in range(30)}
    assert picks == {(0, 0), (1, 0), (2, 0)}


@pytest.mark.parametrize(
    "name", ["parry", "orchard", "stowaway", pytest.param("troll-trouble", marks=pytest.mark.slow), "pig"]
)
def test_no_seat_can_tell_a_resampled_state_at_any_point(name):
    state, luck = openspiel_game(name, seats_of(name)).new_initial_state(), sampler()
    pick, differed = random.Random(0).choice, False
    for move in range(70):
        seat = move // 2 % 3
        twin = state.resample_from_infostate(seat, luck)
        assert twin.information_state_string(seat) == state.information_state_string(seat)
        assert twin.current_player() == state.current_player()
        differed |= twin.observation_string((seat + 1) % 3) != state.observation_string((seat + 1) % 3)
        if state.is_terminal():
            break
        twin = twin.resample_from_infostate((seat + 1) % 3, luck)
        twin.apply_action(pick(twin.legal_actions()))
        state.apply_action(pick(state.legal_actions()))
    assert differed == (name != "pig")


def searcher(game, simulations):
    luck, seeded = sampler(), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, seeded), 2.0, simulations, random_state=seeded)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, luck))
    return bot


def test_ismcts_calls_with_a_king_and_folds_a_jack():
    game = openspiel_game("kuhn-poker")
    for card, move in (("king", "call"), ("jack", "fold")):
        assert game.actions[searcher(game, 40).step(after(game, "draw queen", f"draw {card}", "bet"))] == move


@pytest.mark.parametrize("name", ["goofspiel", "orchard", "stowaway"])
def test_ismcts_plays_a_whole_game(name):
    game = openspiel_game(name, 2, {"cards": 4} if name == "goofspiel" else {})
    state, bot, pick = game.new_initial_state(), searcher(game, 3), random.Random(0).choice
    while not state.is_terminal():
        legal = state.legal_actions()
        action = bot.step(state) if state.current_player() == 1 else pick(legal)
        assert action in legal
        state.apply_action(action)
