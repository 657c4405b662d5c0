"""Hints, the review of a seat's choices, and trying one again."""

import pytest

from tests.server.helpers import Table, refusal


@pytest.fixture(autouse=True)
def think_briefly(client, monkeypatch):
    def solve(snapshot, work, *arguments):
        return work(snapshot.open(), *arguments, None, 40)

    monkeypatch.setattr(client.app.state.tables.bot_workers, "solve", solve)


def thrown_away(client):
    """Two friends play Goofspiel with two cards, and Bo bids his low card for the high prize."""
    table = Table.new(client, "goofspiel", ["friend", "friend"], options={"cards": 2})
    table.join(0, "Ann")
    table.join(1, "Bo")
    prize = table.view()["state"]["prize"]
    table.post("/answers", 0, question=1, choice=str(prize))
    for route in ("/review/0", "/review/1"):
        refusal(table.get(route, 1), 409)
    refusal(table.post("/branches", 1, decision=1), 403)
    table.post("/answers", 1, question=1, choice=str(3 - prize))
    return table, prize


def test_a_hint_says_where_it_comes_from_and_what_is_at_stake(client):
    hint = Table.new(client).get("/hint", 0).json()
    assert hint["stakes"] == "only the turn, as the pot is empty"
    assert hint["source"] in ("playouts", "evaluation")
    assert [each["standing"] == "best" for each in hint["choices"]] == [True, False]


def test_a_review_leads_back_to_the_costly_question_at_a_new_table(client):
    table, prize = thrown_away(client)
    before = table.views()
    assert table.get("/review/0").json()["mistakes"] == []
    review = table.get("/review/1").json()
    (mistake,) = review["mistakes"]
    assert (mistake["chosen"]["id"], mistake["better"]["id"]) == (str(3 - prize), str(prize))
    assert mistake["cost"] == pytest.approx(1)  # From a loss to a draw, or from a draw to a win.
    split = review["split"]
    assert split["start"] + split["choices"] + split["luck"] == pytest.approx(split["end"]) == -1

    again = Table(client, table.post("/branches", 1, decision=mistake["decision"]))
    view = again.view(1)
    assert (view["question"]["prompt"], view["waiting"]["seats"]) == (mistake["prompt"], [0, 1])
    assert table.views() == before


def test_a_seat_or_a_decision_that_is_not_there_is_refused(client):
    table, _ = thrown_away(client)
    assert "seats 0 to 1" in refusal(table.get("/review/2"), 422)
    for decision in (-1, 0, 99):  # Input 0 is the draw of the prize.
        assert "no decision" in refusal(table.post("/branches", 0, decision=decision), 422)
    for body in ({}, {"checkpoint": 0, "decision": 1}):
        assert "either" in refusal(table.post("/branches", 0, **body), 422)
