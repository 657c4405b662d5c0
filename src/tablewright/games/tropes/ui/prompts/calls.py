"""Whose business each window is: the whole room's under covers, or openly one seat's."""

from tablewright.engine import Ask, View
from tablewright.engine.scene import Call
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.rules.questions import Topic
from tablewright.games.tropes.state import Wiki
from tablewright.games.tropes.view import Seen


def call(view: View[Seen], ask: Ask) -> Call | None:
    web, name = view.state.web, view.names[ask.seat]
    if ask.about is Topic.AMBUSH:
        return Call(f"{view.names[web.active]} has come onto {name}'s page. Does {name} attack?", "Wait, I attack")
    if ask.about is Topic.MELEE:
        return Call("Does anyone else on that page join the fight with an Attack card?", "Wait, I join in")
    if ask.about is Topic.OFFER:
        strike = web.fight[-1]
        blow = f"{view.names[strike.attacker]} strikes {view.names[strike.defender]} with {CARDS[strike.weapon].name}"
        return Call(f"{blow}. Does {name} offer a Defend card?", "Wait, I offer one")
    return None


def named(wiki: Wiki, ask: Ask) -> bool:
    """At these points, only one troper could be asked."""
    alone = ask.about is Topic.BOOST and len(wiki.current_work().crew) == 1
    return alone or ask.about in (Topic.PLAY, Topic.HAND_LIMIT, Topic.FREE_CARD, Topic.SECOND_CARD, Topic.TAKE)
