"""Phrases for `Entry.progress`."""

from tablewright.games.trice.adventure.summoning import of_kind
from tablewright.games.trice.combat.scores import hostiles, with_party
from tablewright.games.trice.rules.declarations import Creature
from tablewright.games.trice.state import Trice


def left(trice: Trice, creature: Creature, plural: str) -> str:
    """ "1 of 3 goblins left", counting those who are conscious on the map and still against the party."""
    figures = of_kind(trice, creature)
    standing = [figure for figure in figures if figure.active() and not with_party(figure)]
    if len(figures) > 1:
        return f"{len(standing)} of {len(figures)} {plural} left"
    return f"{standing[0].name} at strength {standing[0].strength()}" if standing else f"No {plural} left"


def got_away(trice: Trice, creature: Creature) -> str:
    """ ", 1 got away", or nothing."""
    away = len([figure for figure in of_kind(trice, creature) if figure.fled is not None])
    return f", {away} got away" if away else ""


def foes_left(trice: Trice) -> str:
    number = len(hostiles(trice))
    return f"{number} {'foe' if number == 1 else 'foes'} left"
