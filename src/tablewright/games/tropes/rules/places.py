"""Arriving on a page, by a step or otherwise."""

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.board import ADJACENT
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.state import Wiki


def relocate(wiki: Wiki, seat: int, at: int) -> None:
    """TV12: any relocation other than a step empties the bank."""
    troper = wiki.tropers[seat]
    troper.at, troper.bank = at, 0


def spring_snare(wiki: Wiki, table: Table, seat: int) -> bool:
    """TV14, TV28: on any entry. Gives whether the troper was caught."""
    troper, snare = wiki.tropers[seat], wiki.site_of(seat).live_snare()
    if snare is None:
        return False
    snare.caught = seat
    troper.skips_move = troper.skips_play = True
    table.tell(CARDS[snare.card].rule, story.snared, seat, snare.card)
    return True


def send_home(wiki: Wiki, table: Table, seat: int, rule: str) -> None:
    """TV32: for a troper already there it empties the bank, but is not an entry."""
    troper = wiki.tropers[seat]
    away = troper.at != troper.home
    relocate(wiki, seat, troper.home)
    table.tell(rule, story.goes_home, seat, wiki.name(troper.home), away)
    if away:
        spring_snare(wiki, table, seat)


def wander(wiki: Wiki, table: Table, seat: int, rule: str) -> None:
    """TV26, TV67: go to a random built neighbour, if any."""
    near = wiki.built(ADJACENT[wiki.tropers[seat].at])
    if near:
        at = table.pick(near, rule)
        relocate(wiki, seat, at)
        table.tell(rule, story.wanders, seat, wiki.name(at))
        spring_snare(wiki, table, seat)
