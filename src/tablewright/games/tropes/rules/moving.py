"""The Move phase."""

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.board import APART
from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.rules.fighting import ambush
from tablewright.games.tropes.rules.places import relocate, spring_snare
from tablewright.games.tropes.rules.questions import JUMP, STAY, STEP, Topic
from tablewright.games.tropes.state import Web, Wiki


def move_phase(wiki: Wiki, table: Table) -> None:
    """TV12, TV14."""
    seat = wiki.active
    troper = wiki.tropers[seat]
    troper.bank += wiki.skill(seat, Skill.MOVE) + wiki.pace
    moved = False
    while wiki.may_move:
        choices: list[tuple[str, int] | str] = [STAY]
        choices += [(STEP, at) for at in wiki.exits(troper.at) if wiki.fare(seat, troper.at, at) <= troper.bank]
        if not moved:
            choices += [(JUMP, at) for at in jumps(wiki, seat, troper.at)]
        choice = table.ask(seat, "TV12", choices, Topic.MOVE)
        if isinstance(choice, str):
            break
        moved = True
        if choice[0] == JUMP:
            _jump(wiki, table, seat, choice[1])
        else:
            _step(wiki, table, seat, choice[1])
        if spring_snare(wiki, table, seat):
            wiki.may_move = False
        ambush(wiki, table, seat)
    wiki.may_move = False
    price = wiki.price(seat, troper.at)
    troper.bank = min(troper.bank, price)
    if not moved:
        table.tell("TV12", story.stays, seat, wiki.name(troper.at), troper.bank, price)


def jumps(web: Web, seat: int, start: int) -> list[int]:
    """TV52."""
    reach = web.tropers[seat].powers().jump
    return web.built([at for at, apart in enumerate(APART[start]) if 0 < apart <= reach]) if reach else []


def _step(wiki: Wiki, table: Table, seat: int, at: int) -> None:
    troper, site = wiki.tropers[seat], wiki.site_of(seat)
    fare, linked = wiki.fare(seat, troper.at, at), at in site.links
    merged = wiki.merges(seat, troper.at)
    troper.at, troper.bank = at, troper.bank - fare
    rule = "TV13" if linked else troper.powers().rule if merged else "TV12"
    table.tell(rule, story.steps, seat, wiki.name(at), fare, troper.bank, linked)


def _jump(wiki: Wiki, table: Table, seat: int, at: int) -> None:
    relocate(wiki, seat, at)
    wiki.may_move = False
    table.tell(wiki.tropers[seat].powers().rule, story.jumps, seat, wiki.name(at))
