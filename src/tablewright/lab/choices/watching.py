"""What the census and the tests share: a word for each choice, and a bot that sees or changes another's answers."""

from enum import Enum
from typing import Any

from tablewright.engine.core.choices import Ask, choice_id, place_of
from tablewright.engine.game import AnyGame
from tablewright.engine.play.bot import Bot, open_question
from tablewright.engine.play.session import Session

# No id has a word with a colon, so these cannot be taken for a game's own.
HIGHEST, LOWEST, BETWEEN = ":the highest number on offer", ":the lowest number on offer", ":a number in between"
DECLARED = "::"  # Comes before a name that the game's `Measures.kind` gave.

Topic = tuple[str, str, int]
"""Questions that count as the same: their rule, their `about` if it is an enum, and the seat if seats are roles."""


def topic_of(game: AnyGame, ask: Ask) -> Topic:
    about = ask.about[0] if isinstance(ask.about, tuple) and ask.about else ask.about
    return ask.rule, choice_id(about) if isinstance(about, Enum) else "", ask.seat if game.roles else -1


def words_of(game: AnyGame, state: Any, ask: Ask) -> list[str]:
    """For each choice, the first part of its id. Numbers are told apart only by their rank among those offered."""
    words = [choice_id(choice).partition(":")[0] for choice in ask.choices]
    numbers = {at: int(word) for at, word in enumerate(words) if word.removeprefix("-").isdecimal()}
    if numbers:
        ranks = {min(numbers.values()): LOWEST, max(numbers.values()): HIGHEST}
        for at, number in numbers.items():
            words[at] = ranks.get(number, BETWEEN)
    if game.measures.kind is not None:
        for at, choice in enumerate(ask.choices):
            if name := game.measures.kind(state, ask, choice):
                words[at] = DECLARED + name
    return words


class Watcher(Bot):
    """Plays as another bot of any sort does, but passes each real choice through `review`."""

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.luck)
        self.bot, self.needs_match = bot, bot.needs_match

    def review(self, game: AnyGame, state: Any, ask: Ask, chosen: int) -> int:
        raise NotImplementedError

    def index(self, game: AnyGame, state: Any, ask: Ask) -> int:
        return self.review(game, state, ask, self.bot.index(game, state, ask))

    def decide(self, session: Session, deadline: float | None = None) -> str:
        ask, answer = open_question(session), self.bot.decide(session, deadline)
        ask.check(answer)
        if len(ask.choices) == 1:
            return answer
        return choice_id(ask.choices[self.review(session.game, session.state, ask, place_of(ask.choices, answer))])
