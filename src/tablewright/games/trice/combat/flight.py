"""T0.15 and TR47: who gets away when the party flees, and who is lost."""

from dataclasses import replace

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.combat.routes import Survey
from tablewright.games.trice.combat.scores import allowance
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.state import Figure, Trice, Turn


def lost_by_leaving(trice: Trice, figure: Figure, edge: Edge) -> list[Figure]:
    """The fallen comrades who would be lost at once if this figure left by that edge."""
    others = [hero for hero in trice.heroes() if hero.place != OFF and hero.id != figure.id]
    if not figure.hero or any(hero.active() for hero in others):
        return []
    return [hero for hero in others if not _can_follow(trice, hero, edge, figure.place)]


def follow_or_be_lost(trice: Trice, table: Table, edge: Edge) -> None:
    """No adventurer is conscious on the map, and one has escaped by this edge."""
    for hero in [hero for hero in trice.heroes() if hero.place != OFF]:
        if _can_follow(trice, hero, edge, OFF):
            hero.fled = edge
            table.tell("TR47", story.goes_along, hero)
        else:
            hero.lost = True
            table.tell("T0.15", story.left_behind, hero)
        hero.place = OFF


def _can_follow(trice: Trice, hero: Figure, edge: Edge, vacated: int) -> bool:
    """Whether one whole move would take it off that edge, once the leaver's hex is vacated."""
    survey = Survey(trice, replace(hero, turn=Turn(allowance(trice, hero))))
    survey.taken.discard(vacated)
    return bool(survey.exits(survey.routes(), [edge]))
