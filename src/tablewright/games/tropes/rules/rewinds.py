"""TV51: items that cancel an action, or grant a new one."""

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.rules.holdings import lose_item
from tablewright.games.tropes.rules.questions import Topic
from tablewright.games.tropes.state import Wiki


def cancelled(wiki: Wiki, table: Table, actor: int, aim: int) -> bool:
    """Whether someone else cancels what the actor has just declared."""
    return _rewound(wiki, table, Topic.CANCEL, actor, wiki.tropers[actor].at, aim)


def redone(wiki: Wiki, table: Table, start: int, aim: int) -> bool:
    """Whether someone grants the active troper a new Play action, after a wasted one."""
    return _rewound(wiki, table, Topic.REDO, wiki.active, start, aim)


def _rewound(wiki: Wiki, table: Table, topic: Topic, actor: int, start: int, aim: int) -> bool:
    for seat in wiki.clockwise():
        if seat == actor and topic is Topic.CANCEL:
            continue
        for item in wiki.tropers[seat].items:
            card = CARDS[item]
            if not card.rewinds or not _in_time(wiki, seat, actor, start, aim):
                continue
            if table.ask(seat, card.rule, (None, item), topic):
                lose_item(wiki, seat, item)
                table.tell(card.rule, story.cancels if topic is Topic.CANCEL else story.grants_redo, seat, actor, item)
                return True
    return False


def _in_time(wiki: Wiki, seat: int, actor: int, start: int, aim: int) -> bool:
    if seat == wiki.active:
        return True
    time_travel = wiki.is_time_travel(start) or wiki.is_time_travel(aim)
    return time_travel and wiki.skill(seat, Skill.EDIT) > wiki.skill(actor, Skill.EDIT)
