"""The party's prospects of saving the ring, between rounds and pages, as features for `tablewright train`."""

from math import log
from typing import Final

from tablewright.games.trice.adventure.items import potion
from tablewright.games.trice.adventure.ring import LINES, OUTSIDE, beyond, entry_at
from tablewright.games.trice.combat.scores import dexterity, engagers, hostiles, is_thing
from tablewright.games.trice.rules.catalogue import ENTRIES, SQUARES
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.state import FINALE, Figure, Mark, Side, Trice
from tablewright.games.trice.tactics.choose_action import goal_of, might

_STILL_TO_WIN: Final = 0.7  # What a sure square counts for in a line, beside one that is already O.
_BEING_WON: Final = 0.7  # What any square counts for while the party is fighting for it.
_LONG_FIGHT: Final = 20  # Rounds.


def features(trice: Trice) -> list[dict[str, float]] | None:
    """The party's, which every seat shares. None to play out the finale, a flight, or a ring that looks lost."""
    standing = [hero for hero in trice.heroes() if not hero.down]
    if not standing or FINALE in (trice.next_entry, trice.fight.entry):
        return None
    fighting = trice.on_map() and not trice.fight.over
    if fighting and _is_leaving(trice, standing[0]):
        return None
    found = _ring(trice, (trice.on_map() or bool(trice.next_entry)) and trice.fight.exit is None)
    if not found["best line"]:  # TR56: living on is no victory, and an X is seldom cleared.
        return None
    strength, power = _strength(standing), _power(trice, standing)
    found |= _party(trice, standing, strength, power)
    if fighting:
        found |= _fight(trice, standing, strength * power)
    elif trice.next_entry:
        found["peril ahead"] = ENTRIES[trice.next_entry].peril
    if trice.fight.exit is not None and trice.fight.fled:
        ahead = beyond(trice.square, trice.fight.exit)
        found["fled"] = 1.0
        found["running out of the ring"] = float(ahead == OUTSIDE)
        found["peril ahead"] = 0.0 if ahead == OUTSIDE else entry_at(trice, ahead).peril
    return [found] * trice.settings.seats


def _is_leaving(trice: Trice, hero: Figure) -> bool:
    goal = goal_of(trice, hero)
    return trice.fight.exit is not None or (goal is not None and bool(goal.edges))


def _party(trice: Trice, standing: list[Figure], strength: int, power: float) -> dict[str, float]:
    heroes = trice.heroes()
    return {
        "heroes": log(len(heroes)),
        "heroes standing": log(len(standing)),
        "strength": log(strength),
        "weakest": log(min([max(hero.strength(), 1) for hero in standing])),
        "injury": sum([hero.injury for hero in heroes]) / len(heroes),
        "basic scores": sum([hero.st + hero.dx for hero in heroes]) / len(heroes),
        "power": log(power),
        "potions": log(1 + len(potion.bottles(trice))),
        "reaction": float(max(-6, min(trice.rx, 6))),
    }


def _ring(trice: Trice, contested: bool) -> dict[str, float]:
    marks, worth = trice.marks, {}
    for number, square in SQUARES.items():
        if number in marks:
            worth[number] = float(marks[number] is Mark.FAIRIES)
        elif contested and number == trice.square:
            worth[number] = _BEING_WON
        else:
            worth[number] = _STILL_TO_WIN * square.first.promise(trice)
    lines = [worth[first] * worth[second] * worth[third] for first, second, third in LINES]
    best = max(lines)
    return {
        "best line": best,
        "other lines": sum(lines) - best,
        "squares lost": float(list(marks.values()).count(Mark.RAIDERS)),
    }


def _fight(trice: Trice, standing: list[Figure], force: float) -> dict[str, float]:
    enemies, entry = hostiles(trice), f"entry {trice.fight.entry}"
    strength = _strength(enemies)
    odds = log(1 + strength * _power(trice, enemies) / force)
    others = [figure for figure in trice.figures if not figure.hero and not is_thing(figure)]
    return {
        entry: 1.0,
        f"{entry}, odds against": odds,
        f"{entry}, friends down": float(len([each for each in others if each.side is Side.FRIEND and each.down])),
        f"{entry}, got away": float(len([each for each in others if each.fled is not None])),
        "odds against": odds,
        "foes": log(1 + len(enemies)),
        "foes' strength": log(1 + strength),
        "round": min(trice.fight.round, _LONG_FIGHT) / _LONG_FIGHT,
        "engaged": sum([len(engagers(trice, hero)) for hero in standing if hero.active()]) / len(standing),
        "prone": len([hero for hero in standing if hero.prone]) / len(standing),
    }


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
