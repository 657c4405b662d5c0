"""The Edit action, and attaching a card without one."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Alter, Kind
from tablewright.games.tropes.components.pages import SPECIALS
from tablewright.games.tropes.rules.edit_wars import credit, reverts
from tablewright.games.tropes.rules.holdings import held, steal
from tablewright.games.tropes.rules.markers import cash_markers
from tablewright.games.tropes.rules.partners import boost, enlist, recruit, tire_partners
from tablewright.games.tropes.rules.questions import ERASE, LEAVE, LINK, LOWER, RAISE, REMOVE, SPECIAL, Topic, how_much
from tablewright.games.tropes.rules.rewinds import cancelled
from tablewright.games.tropes.state import NOWHERE, Attachment, Web, Wiki, Work

TOTAL_FOR_A_SPECIAL: Final = 8

Change = tuple[str, int] | tuple[str, str] | str


def edit(wiki: Wiki, table: Table, at: int) -> bool:
    """TV21. Gives whether the page was changed."""
    seat, start = wiki.active, wiki.tropers[wiki.active].at
    work = wiki.work = Work(at, False, [], 0)
    table.tell("TV21", story.starts_editing, seat, wiki.name(at))
    enlist(wiki, table, work, seat)
    changed = False
    if not cancelled(wiki, table, seat, at):
        reach = [start, *wiki.neighbours(start)]
        near = [other for other in wiki.clockwise() if wiki.tropers[other].at in reach]
        recruit(wiki, table, work, near, len(near), "TV21")
        boost(wiki, table, work)
        changed = _use_total(wiki, table, work)
    if changed:
        tire_partners(wiki, table, work)
    wiki.work = None
    return changed


def free_attach(wiki: Wiki, table: Table) -> None:
    """TV70."""
    seat = wiki.active
    cash_markers(wiki, table, seat)
    choices: list[tuple[str, int] | None] = [None]
    for at in wiki.editable(wiki.tropers[seat].at):
        choices += attachable(wiki, held(wiki, seat, Kind.EDIT), at, wiki.edit_on(seat, at))
    choice = table.ask(seat, "TV70", choices, Topic.FREE_CARD, window=True)
    if choice is not None:
        work = wiki.work = Work(choice[1], False, [seat], wiki.edit_on(seat, choice[1]))
        _attach(wiki, table, work, choice[0], "TV70")
        wiki.work = None


def detach(wiki: Wiki, at: int, attached: Attachment) -> None:
    """TV24, TV27: the card goes to its attacher's discards."""
    site = wiki.sites[at]
    site.cards.remove(attached)
    wiki.tropers[attached.seat].discards.append(attached.card)
    if attached.alter is Alter.LUMP:
        wiki.sites[site.twin].twin = NOWHERE
        site.twin = NOWHERE


def lumpable(web: Web, at: int) -> list[int]:
    """TV27, TV64."""
    if web.sites[at].twin != NOWHERE:
        return []
    return [other for other in web.editable(at) if other != at and web.sites[other].twin == NOWHERE]


def changes(web: Web, cards: list[str], at: int, total: int) -> list[Change]:
    """TV22 to TV25: all that the active troper could do to a page with this total and these Edit cards."""
    site = web.sites[at]
    found: list[Change] = []
    if total >= 1:
        found += [LOWER, RAISE] if site.surf > 1 else [RAISE]
        found += [(LINK, other) for other in _linkable(web, at)]
    found += attachable(web, cards, at, total)
    found += [(REMOVE, attached.card) for attached in site.cards if CARDS[attached.card].value <= total]
    if total >= TOTAL_FOR_A_SPECIAL:
        found.append(SPECIAL)
    return found


def _use_total(wiki: Wiki, table: Table, work: Work) -> bool:
    cards = held(wiki, wiki.active, Kind.EDIT)
    choice = table.ask(wiki.active, "TV21", [*changes(wiki, cards, work.at, work.total), LEAVE], Topic.EDIT)
    if choice == LEAVE:
        table.tell("TV21", story.changes_nothing, wiki.active, wiki.name(work.at))
    elif choice == SPECIAL:
        _rewrite_special(wiki, table, work)
    elif isinstance(choice, str):
        _change_surf(wiki, table, work, choice == RAISE)
    else:
        word, what = choice
        if isinstance(what, str):
            _remove(wiki, table, work, wiki.sites[work.at].attached(what))
        elif word == LINK:
            _link(wiki, table, work.at, what)
        else:
            _attach_cards(wiki, table, work, word)
    return choice != LEAVE


def _remove(wiki: Wiki, table: Table, work: Work, attached: Attachment) -> None:
    """TV24. TV75: the Surf that counts is the page's with the card still on it."""
    reverted = reverts(wiki, work.at, attached, work.total)
    detach(wiki, work.at, attached)
    table.tell("TV24", story.removes, wiki.active, attached.card, wiki.name(work.at))
    if reverted:
        steal(wiki, table, wiki.active, attached.seat, 1, "TV75")


def _change_surf(wiki: Wiki, table: Table, work: Work, upward: bool) -> None:
    """TV22."""
    site, before = wiki.sites[work.at], wiki.surf(work.at)
    if upward:
        site.surf += how_much(table, wiki.active, "TV22", Topic.RAISE, 1, work.total)
    else:
        site.surf -= how_much(table, wiki.active, "TV22", Topic.LOWER, 1, min(work.total, site.surf - 1))
    table.tell("TV22", story.changes_surf, wiki.active, wiki.name(work.at), before, wiki.surf(work.at))


def _linkable(web: Web, at: int) -> list[int]:
    """TV23, TV60."""
    troper, ends = web.tropers[web.active], web.built(web.neighbours(at))
    if troper.powers().links_home and troper.home not in ends:
        ends.append(troper.home)
    return [end for end in ends if end != at and end not in web.sites[at].links]


def _link(wiki: Wiki, table: Table, at: int, end: int) -> None:
    wiki.sites[at].links.append(end)
    wiki.sites[end].links.append(at)
    rule = "TV23" if end in wiki.neighbours(at) else "TV60"
    table.tell(rule, story.links, wiki.active, wiki.name(at), wiki.name(end))


def attachable(web: Web, cards: list[str], at: int, total: int) -> list[tuple[str, int]]:
    """TV24."""
    there = [attached.card for attached in web.sites[at].cards]
    return [
        (card, at)
        for card in cards
        if CARDS[card].value <= total
        and card not in there
        and (Alter.LUMP not in CARDS[card].alters or lumpable(web, at))
    ]


def _attach_cards(wiki: Wiki, table: Table, work: Work, first: str) -> None:
    """TV60: each card is checked against the total separately."""
    _attach(wiki, table, work, first, CARDS[first].rule)
    credit(wiki, table, work.at)
    for _ in range(wiki.tropers[wiki.active].powers().attaches - 1):
        cards = held(wiki, wiki.active, Kind.EDIT)
        choices: list[tuple[str, int] | None] = [None, *attachable(wiki, cards, work.at, work.total)]
        choice = table.ask(wiki.active, "TV60", choices, Topic.SECOND_CARD, window=True)
        if choice is None:
            return
        _attach(wiki, table, work, choice[0], "TV60")
        credit(wiki, table, work.at)


def _attach(wiki: Wiki, table: Table, work: Work, name: str, rule: str) -> None:
    seat, site, card = wiki.active, wiki.sites[work.at], CARDS[name]
    table.reveal(wiki.hands[seat], name)
    work.card = name
    alter = table.ask(seat, card.rule, card.alters, Topic.ALTER)
    twin = ""
    if alter is Alter.LUMP:
        site.twin = table.ask(seat, card.rule, lumpable(wiki, work.at), Topic.LUMP)
        wiki.sites[site.twin].twin = work.at
        twin = wiki.name(site.twin)
    site.cards.append(Attachment(name, seat, alter))
    work.card = ""
    table.tell(rule, story.attaches, seat, name, alter, wiki.name(work.at), twin, wiki.surf(work.at))


def _rewrite_special(wiki: Wiki, table: Table, work: Work) -> None:
    """TV25."""
    site = wiki.sites[work.at]
    choices = [special for special in SPECIALS if special != site.special] + ([ERASE] if site.special else [])
    special = table.ask(wiki.active, "TV25", choices, Topic.SPECIAL)
    site.special = "" if special == ERASE else special
    table.tell("TV25", story.sets_special, wiki.active, wiki.name(work.at), site.special)
