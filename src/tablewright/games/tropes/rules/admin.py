"""TV67: the automated Admin's table of encounters."""

from typing import Final, NamedTuple

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.rules.holdings import discard_at_random, draw
from tablewright.games.tropes.rules.places import send_home, wander
from tablewright.games.tropes.state import Wiki


class Encounter(NamedTuple):
    up_to: int
    text: str
    draws: int = 0
    pace: int = 0
    surf: int = 0
    wanders: bool = False
    discards: bool = False
    storm: bool = False


ENCOUNTERS: Final = (
    Encounter(10, "Wiki Magic, and an extra card", draws=1),
    Encounter(25, "a blue link, for +3 Move this turn", pace=3),
    Encounter(35, "some small fancruft, which adds 1 to the page's Surf", surf=1),
    Encounter(45, "a trip over some wicks, for -2 Move this turn", pace=-2),
    Encounter(70, "nothing happens"),
    Encounter(80, "a Wiki Walk, to any built neighbour", wanders=True),
    Encounter(88, "a flame war, which burns a card", discards=True),
    Encounter(95, "Data Vampires, who drain up to 3 of the page's Surf", surf=-3),
    Encounter(100, "a Cliché Storm! Home, and no Play this turn", storm=True),
)


def admin_roll(wiki: Wiki, table: Table) -> None:
    seat, site = wiki.active, wiki.site_of(wiki.active)
    roll = table.roll(100, "TV67", "the Admin")
    encounter = next(each for each in ENCOUNTERS if roll <= each.up_to)
    wiki.pace = encounter.pace
    site.surf = max(site.surf + encounter.surf, 1)
    table.tell("TV67", story.encounters, seat, roll, encounter.text)
    if encounter.draws:
        draw(wiki, table, seat, encounter.draws, "TV67")
    if encounter.wanders:
        wander(wiki, table, seat, "TV67")
    if encounter.discards:
        discard_at_random(wiki, table, seat, "TV67")
    if encounter.storm:
        wiki.may_play = False
        send_home(wiki, table, seat, "TV67")
