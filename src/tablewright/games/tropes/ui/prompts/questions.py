"""The prompt for each topic."""

from tablewright.engine import Ask, View, count, listed
from tablewright.games.tropes.components.board import ZONE
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.rules.edit_wars import at_stake, revert_total
from tablewright.games.tropes.rules.questions import BUILD, EDIT, END, Topic, topic_of
from tablewright.games.tropes.state import HAND_LIMIT, Web, Work
from tablewright.games.tropes.ui.prompts.wording import own_hand
from tablewright.games.tropes.view import Seen


def prompt(view: View[Seen], ask: Ask) -> str:
    return _question(view, ask) + " You have no card for it." * (ask.choices == [None])


def _question(view: View[Seen], ask: Ask) -> str:
    web, topic = view.state.web, topic_of(ask)
    troper = web.tropers[ask.seat]
    match topic:
        case Topic.TEMPLATE:
            return "Choose your template: the kind of troper that you play."
        case Topic.MOVE:
            price = web.price(ask.seat, troper.at)
            return f"Move: you have {troper.bank} to spend, and leaving costs {price}. Choose a page, or stay."
        case Topic.PLAY:
            return _play(ask, web.settings.edit_wars)
        case Topic.HAND_LIMIT:
            return f"You hold {len(own_hand(view))} cards, and may keep {HAND_LIMIT}. Choose one to discard."
        case Topic.FREE_CARD:
            return "Attach an Edit card to a page for free, or end your turn."
        case Topic.AMBUSH:
            return f"{view.names[web.active]} has just come onto your page. Attack now?"
        case Topic.REDO:
            gainer = "yourself" if ask.seat == web.active else view.names[web.active]
            return f"Discard your {CARDS[ask.choices[1]].name} to give {gainer} another action?"
        case Topic.CASH:
            return f"You hold {count(len(troper.markers), 'marker')}. Cash any now?"
        case Topic.SPEND:
            return "Choose a marker to spend, as one of the three."
        case Topic.TAKE:
            return "This is their hand. Choose the card to take."
        case Topic.BONUS:
            return "Choose what your new item gives you, for the rest of the game."
    return _in_a_fight(view, ask, topic) if web.fight else _at_work(view, ask, topic)


def _play(ask: Ask, edit_wars: bool) -> str:
    open_to = {choice[0] for choice in ask.choices if choice != END}
    actions = ["build for 1 MoW"] if BUILD in open_to else []
    actions += ["build the Zone to win"] if (BUILD, ZONE) in ask.choices else []
    actions += ["attack"] if open_to - {BUILD, EDIT} else []
    actions += ["edit near a rival" if edit_wars else "edit a page"] if EDIT in open_to else []
    return f"Play one action: {listed([*actions, 'pass'], 'or')}."


def _at_work(view: View[Seen], ask: Ask, topic: Topic) -> str:
    web = view.state.web
    work, leader = web.current_work(), view.names[web.active]
    page, verb = web.name(work.at), "build" if work.building else "edit"
    match topic:
        case Topic.CANCEL:
            return f"Discard your {CARDS[ask.choices[1]].name} to cancel {leader}'s {verb}?"
        case Topic.INVITE:
            return f"{_standing(view)} Invite {'another' if len(work.crew) > 1 else 'a'} partner?"
        case Topic.JOIN:
            return f"{leader} invites you to help {verb} {page}."
        case Topic.BOOST:
            return f"{_standing(view)} Discard an Edit card to add its number?"
        case Topic.ENDOW:
            return f"You have {work.total - web.cost(work.at)} to spare. Add it to the page's Surf, or buy a special?"
        case Topic.MOVE_IN:
            return f"You have built {page}. Move onto it for free?"
        case Topic.RAISE | Topic.LOWER:
            return f"{topic.capitalize()} the Surf of {page} by how much?"
        case Topic.SPECIAL:
            return f"Choose the special of {page}."
        case Topic.SECOND_CARD:
            return f"You may attach a second card to {page}."
        case Topic.ALTER:
            return f"Choose what {CARDS[work.card].name} does to {page}."
        case Topic.LUMP:
            return f"Choose the neighbour to lump with {page}."
    advice = "To score, attach or revert a card." if web.settings.edit_wars else "Choose one change."
    return f"You have {work.total} Edit to spend on {page}. {advice}"


def _standing(view: View[Seen]) -> str:
    web = view.state.web
    work = web.current_work()
    if not work.building:
        return f"You have {work.total} Edit to spend{_revert_wanted(web, work)}."
    short = web.cost(work.at) - work.total
    return f"The build is {short} short." if short > 0 else "The build is paid for: more only adds Surf."


def _revert_wanted(web: Web, work: Work) -> str:
    totals = [revert_total(web, work.at, each) for each in web.sites[work.at].cards if at_stake(web, web.active, each)]
    return f"; a revert takes {min(totals)}" if totals else ""


def _in_a_fight(view: View[Seen], ask: Ask, topic: Topic) -> str:
    web = view.state.web
    strike = web.fight[-1]
    attacker, defender = view.names[strike.attacker], view.names[strike.defender]
    attack = f"{strike.attack_total()}" + (f" or {strike.attack_total() + strike.reserve}" if strike.reserve else "")
    blow = f"{attacker} strikes {'you' if strike.defender == ask.seat else defender}, {attack} against {strike.defend}."
    match topic:
        case Topic.POINTS:
            return f"Add how many of your {web.tropers[ask.seat].bank} banked points to the attack?"
        case Topic.CANCEL:
            return f"Discard your {CARDS[ask.choices[1]].name} to cancel {attacker}'s strike?"
        case Topic.OFFER:
            return f"{blow} Offer a Defend card, to earn a marker?"
        case Topic.ACCEPT:
            return f"{view.names[strike.lender]} offers you {CARDS[strike.offer].name}, for a marker on you."
        case Topic.DEFEND:
            return f"{blow} Play a Defend card?"
        case Topic.REWARD:
            return f"You hit {defender}. Choose your reward."
        case Topic.FORFEIT:
            return "You missed, so you must discard another Attack card."
        case Topic.STEAL:
            return f"{attacker} missed you. Steal how many MoW?"
        case Topic.RETRY:
            return f"You missed {defender}. Try again with a different card?"
        case Topic.COUNTER:
            return f"You may counterattack {attacker}. Choose a weapon, or let it go."
    return "There is a fight on your page. Join the melee against either fighter?"
