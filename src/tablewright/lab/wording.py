"""Numbers as a designer would say them."""

import math
import re
from collections.abc import Mapping

from tablewright.bots import bot_titles
from tablewright.engine.game import AnyGame
from tablewright.engine.rulebook import rulebook, rules
from tablewright.lab.plan import Plan
from tablewright.lab.statistics import Estimate

SHARE, POINTS, NUMBER, CHANGE, PAYOFF = "share", "points", "number", "change", "payoff"
"""How a figure is written: 26%, +4 points, 20.8, +1.5 or −0.056."""

_GIST = 110


def figure(value: float, form: str) -> str:
    if not math.isfinite(value):
        return "?"
    if form == SHARE:
        return f"{value:.1%}"
    if form == PAYOFF:
        return f"{value:+z,.{3 if abs(value) < 1 else 2 if abs(value) < 100 else 1}f}".replace("-", "−")
    scaled = 100 * value if form == POINTS else value
    return f"{scaled:{'' if form == NUMBER else '+'}z,.1f}".replace("-", "−")


def interval(estimate: Estimate, form: str) -> str:
    if not estimate.has_interval:
        return "too few games to be sure"
    return f"{figure(estimate.low, form).removesuffix('%')} to {figure(estimate.high, form)}"


def stated(estimate: Estimate, form: str = SHARE) -> str:
    """26.0% (23.4 to 28.8%)"""
    return f"{figure(estimate.value, form)}{' points' * (form == POINTS)} ({interval(estimate, form)})"


def how_often(share: float) -> str:
    """7 games in 10"""
    if share in (0, 1):
        return "every game" if share else "no games"
    if share < 0.075:
        return f"1 game in {two_digits(1 / share):,}"
    if share > 0.925:
        return f"all but 1 game in {two_digits(1 / (1 - share)):,}"
    tenths = round(10 * share)
    return f"{tenths} game{'s' * (tenths > 1)} in 10"


def many(number: int, word: str = "game") -> str:
    return f"{number:,} {word}{'s' * (number != 1)}"


def seat_name(game: AnyGame, seat: int) -> str:
    """As in a sentence: with "the", if the rulebook puts it so."""
    name = game.default_name(seat)
    return f"the {name}" if seat < len(game.roles) and f"the {name}" in rulebook(game) else name


def bot_name(game: AnyGame, bot: str) -> str:
    """As the forms have it."""
    return bot_titles(game).get(bot, bot)


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def gist(rule: str, room: int = _GIST) -> str:
    """A rule's first sentence from its Markdown, and as many more whole ones as fit on about two lines."""
    before_any_list = re.split(r"(?<=\.)\s*\n\s*- ", rule)[0]
    words = sentence(" ".join(re.sub(r"[*`]", "", before_any_list).split()[1:]))
    ends = [end.end() for end in re.finditer(r"""[.!?]["”’)]*(?= [^a-z])|$""", words)]
    return words[: max(end for end in ends if end <= room or end == ends[0])]


def cited(game: AnyGame, rule: str) -> str:
    """A rule by its first sentence, since nobody knows it by its id."""
    words = gist(rules(game).get(rule, ""), 0).rstrip(".:")
    return f"“{words}” (rule {rule})" if words else f"rule {rule}"


def typed(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, (list, tuple)) and all(isinstance(each, str) for each in value):
        return ",".join(value)
    return str(value) if isinstance(value, (int, str)) else "FILE"


def settings(options: Mapping[str, object]) -> str:
    return ", ".join(f"{name}={typed(value)}" for name, value in options.items())


def setup(plan: Plan) -> str:
    players = plan.players
    who = f"{len(players)} × {players[0]}" if len(set(players)) == 1 < len(players) else ", ".join(players)
    return f"Players: {who}. Options: {settings(plan.options) or 'the defaults'}. Seed {plan.seed}."


def two_digits(number: float) -> int:
    return int(float(f"{number:.2g}"))
