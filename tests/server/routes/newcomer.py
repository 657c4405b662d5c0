"""Someone who presses Play now and then anything on the page, sending the requests that the page would."""

from tablewright.engine.core.luck import Luck
from tablewright.engine.discovery import find_game
from tablewright.server.routes.catalogue import quick_start
from tests.server.helpers import Table


class Newcomer:
    """Fails on any reply but a success. `trust` is how often, in a hundred, they take the suggestion."""

    def __init__(self, client, game, seed, trust=60, hints=False):
        self.table = Table.new(client, **quick_start(find_game(game))["table"], usual_preferences=True)
        self.luck, self.trust, self.hints = Luck(seed), trust, hints
        self.after, self.screen, self.done = 0, {}, set()
        self._get("/checkpoints/0")
        self._watch()

    def play(self, presses):
        for _ in range(presses):
            if self.screen["view"]["result"]:
                return
            self._press()
            self._watch()

    def _press(self):
        question, chance = self.screen["view"]["question"], self.luck.below(100)
        if chance < 8 and self.screen["undo"] is not None:
            self._post("/undo")
        elif 8 <= chance < 11:
            self._switch(self.luck.choice(self.screen["preferences"][0]["preferences"]))
        elif 11 <= chance < 15 and question["shortcuts"]:
            self._delegate(self.luck.choice(question["shortcuts"])["id"])
        elif 15 <= chance < 18:
            self._reload()
        elif chance == 18:
            self._replay()
        elif chance == 19 and self.hints:
            self._get("/hint")
        else:
            self._choose(question, self.screen["orders"] or [])

    def _choose(self, question, orders):
        offered = [*orders, *question["choices"]]
        advised = [each for each in offered if each["suggested"]]
        if advised and self.luck.below(100) < self.trust:
            chosen = advised[0]
        else:
            safe = [each for each in offered if not each["confirm"]]
            chosen = self.luck.choice(orders if orders and self.luck.below(3) else safe or offered)
        if chosen not in orders:
            return self._post("/answers", question=question["id"], choice=chosen["id"])
        while self.luck.below(4) == 0 and (changes := self._get("/orders", order=chosen["id"])["changes"]):
            chosen = self._get("/orders", order=self.luck.choice(changes)["id"])
        return self._post("/orders", question=question["id"], order=chosen["id"])

    def _switch(self, preference):
        self._post("/preferences", id=preference["id"], on=not preference["on"])
        if preference["on"]:
            self._watch()
            self.play(self.luck.below(6))
            if not self.screen["view"]["result"] and not preference["id"].startswith("turn:"):
                self._post("/preferences", id=preference["id"], on=True)

    def _delegate(self, shortcut):
        """The page asks for a bot one turn at a time, until the stretch is over or the player stops it."""
        if not shortcut.startswith("bot:"):
            return self._post("/preferences", id=shortcut, on=True)
        for _ in range(1 + self.luck.below(6)):
            question = self.screen["view"]["question"]
            if question and any(each["id"] == shortcut for each in question["shortcuts"]):
                self._post("/preferences", id=f"turn:{shortcut}", on=True)
                self._watch()
        return None

    def _reload(self):
        """After long enough that the server has to read the game from its database."""
        self.table.client.app.state.tables._cache._tables.clear()
        before, self.after = self.screen["view"]["question"], None
        self._watch()
        assert self.screen["view"]["question"] == before
        self._get("/recap", viewer=0)

    def _replay(self):
        turn = self.luck.below(len(self._get("/checkpoints", viewer=0)))
        self._get("/frames", viewer=0, after=self._get(f"/checkpoints/{turn}", viewer=0)["after"])

    def _watch(self):
        while True:
            self.screen = self._get("/screen", viewer=0, **({} if self.after is None else {"after": self.after}))
            self.after = self.screen["after"] + len(self.screen["frames"])
            if not self.screen["more"]:
                return

    def _get(self, route, **query):
        return self._checked(self.table.get(route, 0, **query), f"GET {route} {query}").json()

    def _post(self, route, **body):
        self._checked(self.table.post(route, 0, **body), f"POST {route} {body}")
        self.done.add(route)

    def _checked(self, reply, request):
        if not reply.is_success:
            with self.table.client.app.state.tables.read(self.table.id) as hosted:
                trace = hosted.room.crash.trace if hosted.room.crash else []
            raise AssertionError("\n".join([request, reply.text, *trace]))
        return reply
