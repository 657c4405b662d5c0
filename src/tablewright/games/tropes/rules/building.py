"""The Build action."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.board import ADJACENT, ZONE
from tablewright.games.tropes.components.cards import NO_ITEM
from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.components.pages import SLOTS, SPECIALS, surf_of
from tablewright.games.tropes.rules.holdings import draw, end_if_won, gain_item
from tablewright.games.tropes.rules.partners import boost, enlist, recruit, tire_partners
from tablewright.games.tropes.rules.places import relocate
from tablewright.games.tropes.rules.questions import Topic
from tablewright.games.tropes.rules.rewinds import cancelled
from tablewright.games.tropes.state import FACE_DOWN, Web, Wiki, Work

SURPLUS_FOR_A_SPECIAL: Final = 4


def build(wiki: Wiki, table: Table, at: int) -> bool:
    """TV16. Gives whether the page was built."""
    seat = wiki.active
    work = wiki.work = Work(at, True, [], 0)
    enlist(wiki, table, work, seat)
    table.tell("TV16", story.starts_building, seat, wiki.name(at), work.total)
    if not cancelled(wiki, table, seat, at):
        here = wiki.on(wiki.tropers[seat].at)
        if at == ZONE:
            _attempt(wiki, table, work, here, len(here), "TV6")
        else:
            if wiki.sites[at].page == FACE_DOWN:
                turn_over(wiki, table, at, "TV16")
                table.tell("TV16", story.revealed, wiki.name(at), wiki.cost(at), wiki.sites[at].special)
            _attempt(wiki, table, work, here, 1, "TV16")
    wiki.work = None
    return wiki.sites[at].built


def turn_over(wiki: Wiki, table: Table, at: int, rule: str) -> None:
    site = wiki.sites[at]
    site.page = SLOTS.index(table.draw(wiki.face_down, rule))
    page = wiki.settings.pages[site.page]
    site.surf, site.special = surf_of(page), page.special


def finder(web: Web, crew: list[int]) -> int:
    """TV18: the builder with the higher Edit takes the item; in a tie, the active one."""
    return crew[-1] if web.skill(crew[-1], Skill.EDIT) > web.skill(crew[0], Skill.EDIT) else crew[0]


def _attempt(wiki: Wiki, table: Table, work: Work, here: list[int], invitations: int, rule: str) -> None:
    recruit(wiki, table, work, here, invitations, rule)
    boost(wiki, table, work)
    cost = wiki.cost(work.at)
    if work.total < cost:
        table.tell(rule, story.falls_short, wiki.active, wiki.name(work.at), work.total, cost)
    elif work.at == ZONE:
        wiki.sites[ZONE].built = True
        table.tell("TV5", story.zone_built, work.crew, work.total, cost)
        table.end(sorted(work.crew), "zone")
    else:
        _succeed(wiki, table, work, cost)


def _succeed(wiki: Wiki, table: Table, work: Work, cost: int) -> None:
    """TV18, TV61."""
    site, powers = wiki.sites[work.at], wiki.tropers[wiki.active].powers()
    lucky = finder(wiki, work.crew)
    if not _endowed(wiki, table, work, work.total - cost):
        site.surf += work.total - cost
    site.built = True
    for seat in work.crew:
        wiki.tropers[seat].mow += 1
    to_open = len(ADJACENT[ZONE]) - wiki.inner_ring_built() if work.at in ADJACENT[ZONE] else None
    table.tell("TV18", story.built, work.crew, wiki.name(work.at), work.total, cost, site.surf, to_open)
    end_if_won(wiki, table)
    item = table.draw(wiki.buried, "TV18")
    if item != NO_ITEM:
        gain_item(wiki, table, lucky, item)
    if len(work.crew) > 1 or table.ask(wiki.active, "TV18", (True, False), Topic.MOVE_IN):
        for seat in work.crew:
            relocate(wiki, seat, work.at)
        table.tell("TV18", story.moves_in, work.crew, wiki.name(work.at))
    tire_partners(wiki, table, work)
    if powers.build_draws:
        draw(wiki, table, wiki.active, powers.build_draws, powers.rule)


def _endowed(wiki: Wiki, table: Table, work: Work, surplus: int) -> bool:
    """TV20: whether joint builders give up their surplus for a special."""
    site = wiki.sites[work.at]
    if len(work.crew) == 1 or surplus < SURPLUS_FOR_A_SPECIAL or site.special:
        return False
    choices: list[str | None] = [None, *SPECIALS]
    special = table.ask(wiki.active, "TV20", choices, Topic.ENDOW)
    if special is not None:
        site.special = special
        table.tell("TV20", story.sets_special, wiki.active, wiki.name(work.at), special)
    return special is not None
