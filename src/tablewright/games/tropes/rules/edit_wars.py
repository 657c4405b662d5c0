"""TV74, TV75: with `edit_wars`, attaching a card scores, and reverting a rival's card steals."""

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.board import APART
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.rules.holdings import end_if_won
from tablewright.games.tropes.state import Attachment, Web, Wiki


def readers(web: Web, seat: int, at: int) -> list[int]:
    """The seat's rivals on this hex or one that touches it."""
    return [other for other, troper in enumerate(web.tropers) if other != seat and APART[at][troper.at] <= 1]


def points(web: Web, seat: int, at: int) -> int:
    """TV74: the MoW for a card that this seat attaches here by an Edit action."""
    near = readers(web, seat, at) if web.settings.edit_wars else []
    return 2 if any(web.tropers[reader].at == at for reader in near) else 1 if near else 0


def credit(wiki: Wiki, table: Table, at: int) -> None:
    """TV74."""
    seat = wiki.active
    if gain := points(wiki, seat, at):
        wiki.tropers[seat].mow += gain
        table.tell("TV74", story.edit_is_read, seat, readers(wiki, seat, at), gain, wiki.tropers[seat].mow)
        end_if_won(wiki, table)


def at_stake(web: Web, seat: int, attached: Attachment) -> bool:
    """TV75: whether this seat would steal by reverting the card."""
    return web.settings.edit_wars and attached.seat != seat and web.tropers[attached.seat].mow > 0


def revert_total(web: Web, at: int, attached: Attachment) -> int:
    """TV75: the total at which removing a card is a revert."""
    return CARDS[attached.card].value + web.surf(at)


def reverts(web: Web, at: int, attached: Attachment, total: int) -> bool:
    """TV75: whether the active troper steals by removing the card with this total."""
    return at_stake(web, web.active, attached) and total >= revert_total(web, at, attached)
