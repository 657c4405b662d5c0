from dataclasses import replace

import pytest
from tablewright_card_games.kuhn_poker import GAME

import tablewright as tw
from tablewright.engine import Payoffs
from tablewright.engine.errors import RulesError


def called_bet(game=GAME):
    match = tw.new(game, pause="all")
    match.resolve("jack")
    match.resolve("king")
    match.answer("bet")
    match.answer("call")
    return match


def test_payoffs_are_in_the_result_the_view_and_the_saved_game(tmp_path):
    match = called_bet()
    assert match.result.payoffs == (-2, 2)
    assert match.view(None)["result"]["payoffs"] == [-2, 2]
    match.save(tmp_path / "deal.json")
    assert tw.load(tmp_path / "deal.json").result == match.result


def test_a_game_with_no_payoffs_has_none():
    match = called_bet(replace(GAME, payoffs=None, step=lambda deal, table: GAME.step(deal, NoPayoffs(table))))
    assert match.result.payoffs is None
    assert "payoffs" not in match.view(None)["result"]


class NoPayoffs:
    def __init__(self, table):
        self.table = table

    def __getattr__(self, name):
        return getattr(self.table, name)

    def end(self, winners, reason, payoffs):
        self.table.end(winners, reason)


def test_the_range_may_depend_on_the_seats_and_options():
    game = replace(GAME, payoffs=lambda seats, options: Payoffs(-seats, seats))
    assert game.payoff_range(2, game.configure(2)) == Payoffs(-2, 2)


def test_a_range_must_be_one():
    with pytest.raises(RulesError, match="not from 1 to 1"):
        Payoffs(1, 1)
