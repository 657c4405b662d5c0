"""What hangs on a question, for a hint."""

from tablewright.engine import Ask, View
from tablewright.games.tropes.components.board import ZONE
from tablewright.games.tropes.rules.questions import BUILD, Topic, topic_of
from tablewright.games.tropes.ui.prompts.wording import build_must_fail
from tablewright.games.tropes.view import Seen


def stakes(view: View[Seen], ask: Ask) -> str | None:
    web, topic = view.state.web, topic_of(ask)
    if topic is Topic.PLAY and (BUILD, ZONE) in ask.choices and not build_must_fail(view, ZONE):
        return "the game, if you build the Zone"
    if topic in (Topic.MOVE, Topic.PLAY, Topic.REWARD, Topic.STEAL):
        return _race(view, ask.seat)
    if topic in (Topic.DEFEND, Topic.ACCEPT):
        strike = web.fight[-1]
        return f"a reward for {view.names[strike.attacker]}, if the strike hits"
    if topic in (Topic.INVITE, Topic.JOIN, Topic.BOOST) and web.current_work().building:
        at = web.current_work().at
        return "the game, if the Zone is built" if at == ZONE else f"1 MoW for each who builds {web.name(at)}"
    return None


def _race(view: View[Seen], seat: int) -> str:
    web = view.state.web
    needs = [web.settings.mow_target - troper.mow for troper in web.tropers]
    rival = min((other for other in range(len(needs)) if other != seat), key=lambda other: needs[other])
    return f"the race for MoW, where you need {needs[seat]} more and {view.names[rival]} needs {needs[rival]}"
