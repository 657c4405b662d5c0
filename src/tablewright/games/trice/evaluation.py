"""The party's chance of saving the ring, between rounds and pages, for the search bot."""

from math import log
from typing import Final

from tablewright.engine import weigh
from tablewright.games.trice.adventure.ring import LINES
from tablewright.games.trice.combat.scores import dexterity, engagers, hostiles
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.state import FINALE, Figure, Mark, Trice
from tablewright.games.trice.tactics.choose_action import might

_USUAL_POWER: Final = 6.0

# Set by judgement: a fit to a few hundred adventures is too noisy to get even the signs right.
WEIGHTS: Final[dict[str, float]] = {
    "0 squares to win": 3.0,
    "1 squares to win": -0.2,
    "2 squares to win": -0.7,
    "3 squares to win": -1.1,
    "no line to win": -6.0,  # TR56: living on is no victory, and an X is seldom cleared.
    "reaction": 0.1,
    "heroes": 1.0,
    "heroes standing": 1.1,
    "health": 0.8,
    "power": 0.4,
    "odds against": -0.6,
    "engaged": -0.05,
    "prone": -0.1,
}


def evaluate(trice: Trice) -> list[float] | None:
    """For a table that no weights were trained for. It can rank choices, but its figures are not calibrated."""
    found = features(trice)
    return [weigh([found[0], {}], WEIGHTS)[0]] * len(found) if found else None


def features(trice: Trice) -> list[dict[str, float]] | None:
    """The party's, which every seat shares. None, if the end is near enough to play out."""
    standing = [hero for hero in trice.heroes() if not hero.down]
    if not standing or FINALE in (trice.next_entry, trice.fight.entry):
        return None
    lines = [[trice.mark(square) for square in line] for line in LINES]
    open_lines = [line.count(Mark.FAIRIES) for line in lines if Mark.RAIDERS not in line]
    party = {
        f"{3 - max(open_lines)} squares to win" if open_lines else "no line to win": 1.0,
        "reaction": float(max(-6, min(trice.rx, 6))),
        "heroes": log(len(trice.heroes())),
        "heroes standing": log(len(standing)),
        "health": log(_strength(standing) / sum([max(hero.st, 1) for hero in standing])),
        "power": log(_power(trice, standing) / len(standing) / _USUAL_POWER),
    }
    enemies = hostiles(trice) if trice.on_map() and not trice.fight.over else []
    if enemies:
        odds = _strength(enemies) * _power(trice, enemies) / (_strength(standing) * _power(trice, standing))
        party["odds against"] = log(1 + odds)
        party["engaged"] = sum([len(engagers(trice, hero)) for hero in standing if hero.active()]) / len(standing)
        party["prone"] = len([hero for hero in standing if hero.prone]) / len(standing)
    return [party] * trice.settings.seats


def _strength(figures: list[Figure]) -> int:
    return sum([max(figure.strength(), 1) for figure in figures])


def _power(trice: Trice, figures: list[Figure]) -> float:
    """Roughly, the wounds that they deal in a round."""
    power = 0.0
    for figure in figures:
        weapons = [gear_of(item) for item in figure.held() if gear_of(item).weapon is not None]
        damage = max([1.0, *[might(trice, figure, weapon) for weapon in weapons]])
        power += damage * max(dexterity(trice, figure), 4) / 12
    return power
