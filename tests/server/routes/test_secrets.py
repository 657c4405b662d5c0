"""With only the other hands changed, a seat or a spectator is sent the same bytes."""

import pytest

from tablewright.engine.core.data import piles_in
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.redealing import redeal
from tablewright.engine.discovery import find_game
from tablewright.engine.play import shared_screen
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.records import saved_game
from tests.server.helpers import Table, bearer, refusal

GAMES = ["parry", "troll-trouble"]


def pair(name, seat, seed):
    """Two games that differ only in what a seat has not seen, from the start of one step to the same pause.

    Nobody asks to be asked always, so the two may be waiting for different seats in a window.
    """
    game, luck = find_game(name), Luck(seed)
    real = Session(Setup(game, ["human"] * 3), Luck(seed))
    real.run()
    while real.ask:
        real.answer(luck.choice(real.ask.ids()))
        step = real.journal.steps[-1]
        responding = real.ask and real.ask.window and real.ask.seat not in (seat, game.active(real.state))
        if step.turn < 4 or not real.ask or not (responding or seed % 2):
            continue
        for attempt in range(5):
            other = saved_game.loads(saved_game.dumps(real))
            for mark in {*other.journal.steps, other.journal.checkpoints[-1]}:
                redeal(piles_in(mark.state), seat, Luck(attempt))
            if _same_pause(real, other, seat):
                return real, other
    raise AssertionError("This seed reaches no such pause.")


def _same_pause(real, other, seat):
    try:
        other.run()
    except Exception:  # The new hands do not allow what was played.
        return False
    if not other.ask or len(other.journal.events) != len(real.journal.events):
        return False
    hands = [[pile.cards for pile in piles_in(each.state)] for each in (real, other)]
    known = [[pile.known(seat) for pile in piles_in(each.state)] for each in (real, other)]
    face_down = [sorted(card for hand in each for card in hand) for each in hands]
    same = known[0] == known[1] and face_down[0] == face_down[1] and real.ask.rule == other.ask.rule
    return same and hands[0] != hands[1]


def everything_sent(client, session, seat):
    """Each reply's status, headers, size on the wire and body, with the table's own id and tokens blanked."""
    client.cookies.clear()
    table = Table(client, client.post("/api/records", content=saved_game.dumps(session)))
    client.cookies = {"tablewright_key": "1" * 40}
    turns = len(session.journal.checkpoints)
    viewer = {} if seat is None else {"viewer": seat}
    asked = session.ask.seat == seat
    replies = [
        client.get(f"/tables/{table.id}"),
        *(table.get(route, seat) for route in ("", "/screen", "/record", "/room", "/chat", "/recap")),
        *(table.get(route, seat, **viewer) for route in ("/checkpoints", f"/checkpoints/{turns - 1}")),
        *(table.get(route, seat, after=session.journal.lines(seat) - 3, **viewer) for route in ("/screen", "/frames")),
        table.get("/log", seat, last=10**6, **viewer),
        *(table.get(route, seat, viewer=1) for route in ("/screen", "/frames", "/checkpoints", "/checkpoints/1")),
        table.post("/answers", seat, question=session.questions[0], choice="nonsense"),
        table.post("/answers", seat, question=10**6, choice="pass"),
        table.post("/rolls", seat, roll=session.journal.dice, dice=[1]),
        table.post("/preferences", seat, id="nonsense", on=True),
        table.post("/branches", seat, checkpoint=0),
    ]
    if not asked:
        moment = shared_screen.moment(session)
        replies += [table.post("/responses", seat, moment=moment, seat=each) for each in (None, 0, 1, 2)]
    sent = [f"{reply.status_code} {reply.headers} {reply.num_bytes_downloaded} {reply.text}" for reply in replies]
    for query in ("", "?room=true"):
        with table.live(seat, query) as socket:
            sent.append(socket.receive_text())
    undo = table.post("/undo", seat)
    sent.append(f"{undo.status_code} {undo.text if undo.is_error else ''}")
    assert all(reply.status_code < 500 for reply in replies)
    return [each.replace(table.id, "ID") for each in sent]


@pytest.mark.parametrize("seed", [2, 3, 4])
@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("game", GAMES)
def test_the_other_hands_change_no_byte(client, game, seat, seed):
    real, other = pair(game, seat, seed)
    assert everything_sent(client, real, seat) == everything_sent(client, other, seat)


def test_the_comparison_notices_a_change_of_ones_own_hand(client):
    real, other = pair("parry", None, 2)
    assert any(everything_sent(client, real, seat) != everything_sent(client, other, seat) for seat in range(3))


def test_a_pass_that_a_seat_cannot_see_pushes_it_nothing(client):
    table = Table.new(client, "parry", ["human"] * 3)
    for seat in range(3):
        table.post("/preferences", seat, id="always", on=True)
    first = table.play(until=lambda question: question["rule"] == "PY4")
    player = (first["seat"] - 1) % 3
    with table.live(player) as socket:
        before = socket.receive_json()
        table.answer("pass")
        assert table.question()["rule"] == "PY4"
        assert table.view(player) == before
        table.answer("pass")
        assert socket.receive_json() == table.view(player) != before


@pytest.mark.parametrize("game", GAMES)
def test_the_record_and_branches_wait_for_the_end(client, game):
    options = {"round_limit": 2} if game == "troll-trouble" else {"goal": 3}
    table = Table.new(client, game, ["human", "human"], options=options)
    for seat in (0, 1, None):
        refusal(table.get("/record", seat), 403)
        refusal(table.post("/branches", seat, checkpoint=0), 403)
    assert client.get(f"{table.path}/record", headers=bearer(*table.tokens)).status_code == 200
    refusal(Table.new(client, game, ["human", "random"]).get("/record", 0), 403)
    table.play()
    assert table.get("/record").json()["end"]
