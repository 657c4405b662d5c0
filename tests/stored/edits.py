"""Saved games with one value changed, as somebody with a text editor might leave them."""

import json
import random
from collections import defaultdict

from tablewright.bots import seat_bot
from tablewright.engine.core.luck import Luck
from tablewright.engine.discovery import find_game
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.records import saved_game
from tests.stored.formats import flattened

NUMBERS = (-50_000_000, -99, -2, -1, 0, 1, 2, 7, 40, 99, 999, 9_999, 99_999, 50_000_000, 2**62)


def play(session, answers, seed, player="sensible"):
    bots = [seat_bot(player, seat, seed) for seat in range(session.seats)]
    for _ in range(answers):
        if session.ask:
            session.answer(bots[session.ask.seat].decide(session))
    return session


def save_of(name, answers, seed=0, seats=None):
    """A game in play, in format 1. It stops sooner if it would be over."""
    game = find_game(name)
    session = Session(Setup(game, ["human"] * (seats or game.usual_seats or game.seats[0])), Luck(seed))
    session.run()
    if play(session, answers, seed).result:
        return save_of(name, answers // 2, seed, seats)
    return flattened(saved_game.dumps(session))


def with_field(saved, field, value):
    """Set "Class.field" in the first such object of the current step's state."""
    saved = json.loads(json.dumps(saved))
    holder, key = _places(saved["steps"][-1]["state"], "", defaultdict(list))[field][0]
    holder[key] = value
    return saved


def edits(saved, number, seed):
    """Each is what was changed, and the file. Fields are equally likely, and most are of the present state."""
    luck, saved = random.Random(seed), json.loads(json.dumps(saved))
    present = _places(saved["steps"][-1]["state"], "state", defaultdict(list))
    anywhere = _places(saved, "file", defaultdict(list))
    words = sorted({holder[key] for each in anywhere.values() for holder, key in each if isinstance(holder[key], str)})
    for _ in range(number):
        places = present if luck.random() < 0.75 else anywhere
        field = luck.choice(sorted(places))
        holder, key = luck.choice(places[field])
        old = holder[key]
        holder[key] = _changed(old, [each[at] for each, at in places[field]], words, luck)
        yield f"{field}: {old!r:.40} to {holder[key]!r:.40}", json.dumps(saved).encode()
        holder[key] = old


def _places(value, name, found):
    if isinstance(value, dict):
        parts = [(key, f"{value.get('@', name)}.{key}") for key in value if key != "@"]
    else:
        parts = [(at, f"{name}[]") for at in range(len(value))] if isinstance(value, list) else []
    for key, field in parts:
        if value[key] not in ("@tuple", "@set", "@frozenset", "@dict"):
            found[field].append((value, key))
            _places(value[key], field, found)
    return found


def _changed(old, fellows, words, luck):
    """Mostly a value of the same kind, since one of another is refused at a glance."""
    others = [each for each in fellows if each != old]
    if others and luck.random() < 0.25:
        return luck.choice(others)
    if isinstance(old, bool):
        return not old
    if isinstance(old, int):
        return luck.choice([number for number in (*NUMBERS, old - 1, old + 1) if number != old])
    if isinstance(old, str):
        alike = [word for word in words if word.partition(".")[0] == old.partition(".")[0] and word != old]
        return luck.choice(alike if alike and old.startswith("@") else ["", "nonsense", luck.choice(words)])
    if isinstance(old, list):
        tag = old[:1] if old[:1] in (["@tuple"], ["@set"], ["@frozenset"], ["@dict"]) else []
        items, step = old[len(tag) :], 2 if tag == ["@dict"] else 1
        longer = [*items, *[luck.choice(words)] * (step - 1), luck.choice(NUMBERS)]
        return tag + luck.choice([[], items[step:], items + items[:step], items * 50, longer])
    return luck.choice([None, luck.choice(NUMBERS)])
