"""Trice's parties at a server, and a short cut to the end of their adventures."""

from tablewright.games.trice.adventure import steps
from tests.server.helpers import Table

ROSTER = "/api/games/trice/roster/party"
ANN = {"name": "Ann", "st": 11, "dx": 12, "iq": 9, "veteran": True}
BO = ANN | {"name": "Bo"}


def parties(client):
    return client.get(ROSTER).json()


def keep(client, rows):
    reply = client.post(ROSTER, json={"value": rows})
    assert reply.status_code == 201, reply.text
    return reply.json()


def set_out(client, party, players=("human",)):
    return Table.new(client, "trice", players, roster={"party": party["id"]})


def finish(table, ep, reason="left"):
    end_adventure(table.client.app, table.id, ep, reason)


def end_adventure(app, table_id, ep, reason="left"):
    """End the game after this step, with this much experience for each hero."""

    def last_step(trice, table):
        steps.step(trice, table)
        for hero in trice.heroes():
            hero.ep, hero.down = ep, reason == "defeat"
        steps.finish(trice, table, reason)

    with app.state.tables.edit_game(table_id) as hosted:
        session = hosted.session
        session._step = last_step
        while session.result is None:
            session.answer(session.ask.ids()[0])
