"""What building and editing share: partners, and Edit cards discarded for their numbers."""

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Kind, Skill
from tablewright.games.tropes.rules.holdings import discard, held
from tablewright.games.tropes.rules.markers import cash_markers
from tablewright.games.tropes.rules.questions import ACCEPT, Topic
from tablewright.games.tropes.state import Web, Wiki, Work


def share(web: Web, work: Work, seat: int) -> int:
    """What a troper would add to the total."""
    return web.build_edit(seat, work.at) if work.building else web.edit_on(seat, work.at)


def enlist(wiki: Wiki, table: Table, work: Work, seat: int) -> None:
    edit = share(wiki, work, seat)
    work.crew.append(seat)
    work.total += edit
    if edit < wiki.skill(seat, Skill.EDIT):
        table.tell("TV53", story.corrected, seat, edit)


def recruit(wiki: Wiki, table: Table, work: Work, near: list[int], invitations: int, rule: str) -> None:
    """TV19: a troper already due to skip Play cannot help."""
    guests = [seat for seat in near if seat != wiki.active and not wiki.tropers[seat].skips_play]
    for _ in range(invitations):
        choices: list[int | None] = [None, *guests]
        guest = table.ask(wiki.active, rule, choices, Topic.INVITE)
        if guest is None:
            return
        guests.remove(guest)
        table.tell(rule, story.invites, wiki.active, guest)
        if table.ask(guest, "TV19", (None, ACCEPT), Topic.JOIN):
            enlist(wiki, table, work, guest)
            table.tell(rule, story.joins, guest, work.total)
        else:
            table.tell(rule, story.refuses, guest)


def boost(wiki: Wiki, table: Table, work: Work) -> None:
    """TV16: the active troper first, then its partners."""
    for seat in wiki.clockwise():
        while seat in work.crew:
            cash_markers(wiki, table, seat)
            choices: list[str | None] = [None, *held(wiki, seat, Kind.EDIT)]
            card = table.ask(seat, "TV16", choices, Topic.BOOST, window=True)
            if card is None:
                break
            discard(wiki, table, seat, card)
            work.total += CARDS[card].value
            table.tell("TV16", story.boosts, seat, card, work.total)


def tire_partners(wiki: Wiki, table: Table, work: Work) -> None:
    """TV19: after a success."""
    for seat in work.crew[1:]:
        wiki.tropers[seat].skips_play = True
        table.tell("TV19", story.partner_rests, seat)
