"""Tables played through the public routes."""

import hashlib
from contextlib import contextmanager

from fastapi.testclient import TestClient

from tablewright.engine.core.luck import Luck
from tablewright.server.app import create_app

HOME = "http://127.0.0.1"
HOST = "host"


@contextmanager
def serving(database, seed=1, url=HOME, **settings):
    with TestClient(create_app(str(database), seed=seed, **settings), url, raise_server_exceptions=False) as client:
        yield client


def bearer(*tokens):
    return {"Authorization": f"Bearer {','.join(tokens)}"} if tokens else {}


def browser(name):
    """The cookie of a browser other than the client's own."""
    return {"Cookie": f"tablewright_key={hashlib.sha1(name.encode()).hexdigest()}"}


class Table:
    """`seat` is always a seat's number, `HOST`, or None for a spectator."""

    def __init__(self, client, made):
        assert made.status_code == 201, made.text
        self.client, self.made = client, made.json()
        self.id, self.tokens = self.made["id"], self.made["tokens"]
        self.path = f"/api/tables/{self.id}"

    @classmethod
    def new(cls, client, game="pig", players=("human", "human"), **settings):
        return cls(client, client.post("/api/tables", json={"game": game, "players": players, **settings}))

    def headers(self, seat):
        return {} if seat is None else bearer(self.made["host"] if seat == HOST else self.tokens[seat])

    def get(self, route="", seat=None, **query):
        return self.client.get(self.path + route, headers=self.headers(seat), params=query)

    def post(self, route, seat, /, **body):
        return self.client.post(self.path + route, headers=self.headers(seat), json=body)

    def view(self, seat=None):
        reply = self.get(seat=seat)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def views(self):
        return [self.view(seat) for seat in (None, *self.people())]

    def people(self):
        return [seat for seat, token in enumerate(self.tokens) if token]

    def question(self):
        return next(filter(None, (self.view(seat)["question"] for seat in self.people())), None)

    def answer(self, choice, question=None):
        question = question or self.question()
        return self.post("/answers", question["seat"], question=question["id"], choice=choice)

    def play(self, most=2000, until=lambda question: False, seed=0):
        """Answer at random. Gives the question at which play stopped."""
        luck = Luck(seed)
        for _ in range(most):
            question = self.question()
            if question is None or until(question):
                return question
            reply = self.answer(luck.choice(question["choices"])["id"], question)
            assert reply.status_code == 200, reply.text
        return self.question()

    def join(self, seat, name="", **changes):
        """Take a seat from a browser of its own."""
        body = {"invitation": self.made["invitation"], "seat": seat, "name": name} | changes
        reply = self.client.post(f"{self.path}/join", json=body, headers=browser(f"{name}{seat}"))
        if reply.is_success:
            self.tokens[seat] = reply.json()["tokens"][seat]
        return reply

    def room(self, seat=None):
        return self.get("/room", seat).json()

    def chat(self):
        return [(message["name"], message["text"]) for message in self.get("/chat").json()]

    @contextmanager
    def live(self, seat=None, query=""):
        offered = ["tablewright", *([] if seat is None else [self.tokens[seat]])]
        url = str(self.client.base_url).replace("http", "ws", 1) + f"{self.path}/live{query}"
        with self.client.websocket_connect(url, offered) as socket:
            yield socket


def refusal(reply, status):
    """The message of a clean refusal."""
    assert reply.status_code == status, reply.text
    detail = reply.json()["detail"]
    assert isinstance(detail, str)
    assert "Traceback" not in detail
    return detail
