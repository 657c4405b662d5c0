import pytest

import tablewright as tw


def played(first, second, moves):
    match = tw.new("kuhn-poker", pause="all")
    assert match.chance.outcomes == pytest.approx({"jack": 1 / 3, "queen": 1 / 3, "king": 1 / 3})
    match.resolve(first)
    match.resolve(second)
    for at, move in enumerate(moves.split()):
        assert match.question.seat == at % 2
        match.answer(move)
    return match


@pytest.mark.rule("KP2", "KP3", "KP4", "KP5")
@pytest.mark.parametrize(
    ("first", "second", "moves", "gain", "shown"),
    [
        ("queen", "jack", "check check", 1, True),
        ("queen", "king", "check check", -1, True),
        ("king", "jack", "check bet fold", -1, False),
        ("king", "jack", "check bet call", 2, True),
        ("jack", "king", "bet fold", 1, False),
        ("jack", "queen", "bet call", -2, True),
    ],
)
def test_each_way_that_the_betting_can_go(first, second, moves, gain, shown):
    match = played(first, second, moves)
    assert (match.result.payoffs, match.result.winners) == ((gain, -gain), (int(gain < 0),))
    assert match.view(None)["state"]["hands"] == ([[first], [second]] if shown else [[], []])


@pytest.mark.rule("KP1", "KP2", "KP3")
def test_each_player_has_one_secret_card_and_a_bet_must_be_called_or_folded_to():
    match = played("jack", "king", "")
    assert (match.view(0)["state"]["hands"], match.view(0)["state"]["stakes"]) == ([["jack"], []], [1, 1])
    assert [choice.id for choice in match.question.choices] == ["check", "bet"]
    match.answer("bet")
    assert [choice.id for choice in match.question.choices] == ["fold", "call"]
