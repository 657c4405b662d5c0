"""Search in games with payoffs, and with choices made at the same time."""

from statistics import fmean

import pytest

import tablewright as tw
from tablewright.bots import hint, review
from tablewright.bots.search.race import Budget, Race
from tablewright.engine import Luck, Payoffs
from tablewright.engine.errors import RulesError
from tests.bots.toys import toy


def long_shot(state, table):
    """Seat 0 wins 1 for certain, or else wins 10 on a coin and loses 1: half the wins, but 4.5 on average."""
    gain = 1 if table.ask(0, "L1", ["safe", "bold"]) == "safe" else 10 if table.roll(2, "L2") == 1 else -1
    table.end([0 if gain > 0 else 1], "goal", payoffs=[gain, -gain])


def chosen(match, seat=None, iterations=400):
    return tw.bot("search", 1, iterations=iterations).choose(match, seat)


def test_search_goes_for_the_payoff_where_there_is_one_and_otherwise_for_the_win():
    assert chosen(toy(long_shot, payoffs=Payoffs(-10, 10))) == "bold"
    assert chosen(toy(long_shot)) == "safe"


def test_a_rivals_payoff_does_not_count_against_ones_own():
    def step(state, table):
        table.end([], "goal", payoffs={"spite": [4, 0], "share": [5, 10]}[table.ask(0, "S1", ["spite", "share"])])

    assert chosen(toy(step, payoffs=Payoffs(0, 10))) == "share"


def test_hints_and_reviews_give_shares_of_the_range():
    payoffs = Payoffs(-10, 10)
    match = toy(long_shot, payoffs=payoffs, sensible=None)
    expected = {each.choice: payoffs.at(each.chance) for each in hint(match._session, None, 2000)}
    assert expected == {"bold": pytest.approx(4.5, abs=0.6), "safe": pytest.approx(1)}
    match.answer("safe")
    assert review(match._session, None, 2).points[-1].chances == pytest.approx([0.55, 0.45])


def test_an_evaluation_gives_payoffs_in_a_game_that_has_them():
    def step(state, table):
        state.lead, state.turn = table.ask(0, "E1", [-3, 7]), state.turn + 1

    parts = {"payoffs": Payoffs(-10, 10), "horizon": 1, "evaluate": lambda state: [state.lead, -state.lead]}
    assert chosen(toy(step, **parts)) == "7"


def test_a_payoff_outside_the_range_is_the_authors_mistake():
    with pytest.raises(RulesError, match="not all from -5 to 5"):
        chosen(toy(long_shot, payoffs=Payoffs(-5, 5)))


def test_any_seat_of_a_simultaneous_choice_can_search():
    def step(state, table):
        picks = table.ask_all({0: "ab", 1: "xyz"}, "P1")
        table.end([1 if picks[1] == "z" else 0], "goal")

    assert chosen(toy(step), seat=1) == "z"


def test_search_does_not_imagine_that_a_rival_can_see_its_pick():
    """Matching pennies is an even chance, so it beats 30% unless the rival is taken to answer the coin."""

    def step(state, table):
        if table.ask(0, "M1", ["settle", "play"]) == "settle":
            table.end([0 if table.roll(10, "M2") <= 3 else 1], "goal")
        picks = table.ask_all({0: "ht", 1: "ht"}, "M3")
        table.end([int(picks[0] == picks[1])], "goal")

    assert chosen(toy(step, sensible=None), iterations=3000) == "play"


@pytest.mark.parametrize(("card", "bet"), [("jack", -1), ("king", 7 / 6)])
def test_a_rival_is_not_imagined_to_know_the_searchers_card(card, bet):
    """Kuhn's second player calls with a King, with a Queen one time in three, and never with a Jack."""
    match = tw.new("kuhn-poker", pause="all")
    match.resolve(card)
    match.resolve("queen")
    race = Race(match._session, Luck(1), Budget(1, None))
    chances = [race.table.try_choice(race.worlds.next(), 1)[0] for _ in range(1500)]
    assert Payoffs(-2, 2).at(fmean(chances)) == pytest.approx(bet, abs=0.12)
