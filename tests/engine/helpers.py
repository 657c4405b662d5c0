from dataclasses import replace

from tablewright_parry import GAME as PARRY
from tablewright_parry.rules import Card

import tablewright as tw
from tablewright.engine.records import saved_game


def dealt(*hands, draw="peek", game=PARRY, pause="all"):
    """A game of Parry in which the test has chosen every card, at seat 0's first choice."""
    match = tw.new(game, len(hands), seed=1, pause=pause)
    for card in [*" ".join(hands).split(), draw]:
        match.resolve(Card(card))
    return match


def revised(game, **changes):
    return replace(game, revision=game.revision + 1, **changes)


def play_on(match, questions=10_000, seed=0):
    bot = tw.bot("random", seed)
    for _ in range(questions):
        if match.question:
            match.answer(bot.choose(match))
    return match


def asked(match):
    return match.question.seat, match.question.rule


def ids(match):
    return [choice.id for choice in match.question.choices]


def log(match, seat):
    return [line["text"] for line in match.view(seat)["log"]]


def views(match):
    return [match.view(seat) for seat in [*range(match.seats), None]]


def everything(match):
    """The whole of a match, its luck included."""
    return saved_game.dumps(match._session), views(match)
