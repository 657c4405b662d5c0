"""What a move costs one browser on the wire: python benchmarks/wire_size.py

Each game is played from Play now's options, by the rules of thumb, with a browser at every seat and then with one
against bots. A move is an answer with all that follows from it. Its cost is the live message and each reply that the
page then fetches, headers included. The same replies, whole and uncompressed, are fetched beside them.
"""

import tempfile
from pathlib import Path
from statistics import median, quantiles

import msgspec
from fastapi.testclient import TestClient

from tablewright.bots import seat_bot
from tablewright.engine.discovery import installed_games
from tablewright.server.app import create_app
from tablewright.server.routes.catalogue import quick_start

MOVES = 300


def size_of(reply):
    return reply.num_bytes_downloaded + sum(len(name) + len(value) + 4 for name, value in reply.headers.raw)


class Browser:
    def __init__(self, client, table_id, seat, token):
        self.client, self.path, self.seat = client, f"/api/tables/{table_id}", seat
        self.headers, self.query, self.digest = {"Authorization": f"Bearer {token}"}, {}, None

    def catch_up(self):
        """The bytes that it is sent, and what they would be whole. None if its view has not changed."""
        sent = whole = len(self.client.get(f"{self.path}/room", headers=self.headers).content)  # The live message.
        while True:
            plain = self.headers | {"Accept-Encoding": "identity"}
            whole += size_of(self.client.get(f"{self.path}/screen", headers=plain, params=self.query | {"held": ""}))
            reply = self.client.get(f"{self.path}/screen", headers=self.headers, params=self.query)
            screen, sent = msgspec.json.decode(reply.content), sent + size_of(reply)
            self.query = {"after": screen["after"] + len(screen["frames"]), "viewer": self.seat, "held": screen["held"]}
            if not screen["more"]:
                changed, self.digest = screen["digest"] != self.digest, screen["digest"]
                return (sent, whole) if changed else None


def costs(client, game, bots):
    table = quick_start(game)["table"]
    players = ["sensible" if bots and seat else "human" for seat in range(len(table["players"]))]
    found, moves = [], 0
    while moves < MOVES:
        opened = client.post(
            "/api/tables", json=table | {"players": players, "covered": False, "usual_preferences": True}
        ).json()
        seats = {seat: token for seat, token in enumerate(opened["tokens"]) if token}
        browsers = {seat: Browser(client, opened["id"], seat, token) for seat, token in seats.items()}
        for browser in browsers.values():
            browser.catch_up()
        while moves < MOVES and (move := next_move(client, opened["id"], moves)):
            browser = browsers[move[0]]
            client.post(f"{browser.path}/answers", headers=browser.headers, json=move[1]).raise_for_status()
            found += filter(None, [each.catch_up() for each in browsers.values()])
            moves += 1
    return found


def next_move(client, table_id, seed):
    while True:
        with client.app.state.tables.read(table_id) as table:
            session, ask = table.session, table.session.ask
            if not table.bots_to_move():
                choice = ask and seat_bot("sensible", ask.seat, seed).decide(session)
                return ask and (ask.seat, {"question": session.questions[ask.seat], "choice": choice})


def main():
    print("| Game | Median, KB | 90th percentile | Whole and uncompressed |\n| --- |" + " ---: |" * 3)
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(str(Path(folder, "tables.sqlite3")), seed=1)
        with TestClient(app, "http://127.0.0.1") as client:
            for game in installed_games()[0]:
                for bots in (False, True)[: quick_start(game)["bots"] + 1]:
                    sent, whole = zip(*costs(client, game, bots), strict=True)
                    figures = (median(sent), quantiles(sent, n=10)[-1], median(whole))
                    cells = " | ".join(f"{each / 1000:.1f}" for each in figures)
                    print(f"| {game.title}{', against bots' * bots} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
