"""What each choice is called, and what it would lead to."""

from typing import Any

from tablewright.engine import Ask, View, count, listed
from tablewright.engine.scene import Label
from tablewright.games.tropes.components.board import ZONE
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Alter, Reward
from tablewright.games.tropes.components.pages import SPECIALS
from tablewright.games.tropes.components.templates import TEMPLATES
from tablewright.games.tropes.rules import questions as words
from tablewright.games.tropes.rules.edit_wars import at_stake, points, revert_total, reverts
from tablewright.games.tropes.rules.editing import TOTAL_FOR_A_SPECIAL
from tablewright.games.tropes.rules.questions import Topic, topic_of
from tablewright.games.tropes.state import Strike, Web
from tablewright.games.tropes.story import bonus_words
from tablewright.games.tropes.ui.prompts.wording import (
    ALTERS,
    attack_odds,
    build_odds,
    power,
    sentence,
    spare_edit,
    stakes,
    terms,
    title,
)
from tablewright.games.tropes.view import Seen

_DECLINING = {
    Topic.INVITE: "Go on without",
    Topic.JOIN: "Refuse",
    Topic.BOOST: "Keep my cards",
    Topic.ENDOW: "Add it to the Surf",
    Topic.SECOND_CARD: "One is enough",
    Topic.FREE_CARD: "End my turn",
    Topic.AMBUSH: "Let them be",
    Topic.OFFER: "Offer nothing",
    Topic.ACCEPT: "Refuse",
    Topic.FORFEIT: "I have none",
    Topic.RETRY: "Give up",
    Topic.COUNTER: "Let it go",
    Topic.MELEE: "Stay out of it",
    Topic.CANCEL: "Let it happen",
    Topic.REDO: "Keep it",
    Topic.CASH: "Not now",
}
_ALTER_NAMES = {Alter.DOUBLE: "Double its Surf", Alter.SCATTER: "Throw tropers out"}


def label(view: View[Seen], choice: Any) -> Label:
    ask, web = view.ask, view.state.web
    assert ask is not None
    topic = topic_of(ask)
    if isinstance(ask.about, tuple):
        return _amount(web, topic, ask.about[1], choice)
    if choice is None:
        return Label("No card", _guarded(web.fight[-1], "")) if topic is Topic.DEFEND else Label(_DECLINING[topic])
    match topic:
        case Topic.TEMPLATE:
            skills = ", ".join(f"{skill.capitalize()} {n}" for skill, n in web.settings.skills(choice).items())
            return Label(TEMPLATES[choice].name, f"{skills}. {power(web, TEMPLATES[choice])}")
        case Topic.MOVE:
            return _move(view, ask.seat, choice)
        case Topic.PLAY:
            return _action(view, ask, choice)
        case Topic.AMBUSH | Topic.RETRY | Topic.COUNTER | Topic.MELEE:
            return _attack(view, ask, *choice)
        case Topic.HAND_LIMIT | Topic.FORFEIT | Topic.TAKE:
            return Label(f"{'Take' if topic is Topic.TAKE else 'Discard'} {CARDS[choice].name}", CARDS[choice].text)
        case Topic.FREE_CARD:
            card = CARDS[choice[0]]
            return Label(f"{card.name} on {web.name(choice[1])}", _company(view, choice[1]), f"Attach {card.name}")
        case Topic.CANCEL | Topic.REDO:
            text = "Cancel it" if topic is Topic.CANCEL else "Grant a new action"
            return Label(text, f"The {CARDS[choice].name} leaves the game, with its bonus")
        case Topic.CASH if choice == words.SCORE:
            return Label("Cash three for 1 MoW", suggested=True)
        case Topic.CASH:
            return Label(f"Take a card from {view.names[choice[1]]}", "Spends one marker, and shows you their hand")
        case Topic.SPEND:
            return Label(f"A marker on {view.names[choice]}")
        case Topic.BONUS:
            return Label(bonus_words(choice))
    return _in_a_fight(view, topic, choice) if web.fight else _at_work(view, topic, choice)


def _amount(web: Web, topic: Topic, base: int, choice: Any) -> Label:
    if choice == words.MORE:
        return Label(f"More than {base + words.AT_A_TIME}")
    amount = base + choice
    if topic is Topic.STEAL:
        return Label(f"Steal {amount} MoW" if amount else "Steal nothing")
    if topic is Topic.POINTS:
        total, defend = web.fight[-1].attack_total() + amount, web.fight[-1].defend
        return Label(count(amount, "point"), f"{total} against {defend}")
    surf = web.sites[web.current_work().at].surf
    return Label(f"By {amount}", f"{surf} to {surf + (amount if topic is Topic.RAISE else -amount)}")


def _company(view: View[Seen], at: int) -> str:
    """Who and what is on a page."""
    web = view.state.web
    parts = [f"Surf {web.surf(at)}"] + ([f"special: {web.sites[at].special.upper()}"] if web.sites[at].special else [])
    if others := [view.names[seat] for seat in web.on(at) if seat != view.seat]:
        parts.append(f"{listed(others)} {'is' if len(others) == 1 else 'are'} there")
    return "; ".join(parts)


def _move(view: View[Seen], seat: int, choice: Any) -> Label:
    web = view.state.web
    troper = web.tropers[seat]
    if choice == words.STAY:
        return Label("Stay here", f"Saves {min(troper.bank, web.price(seat, troper.at))}: at most the price of leaving")
    way, at = choice
    detail = f"{_company(view, at)}; {count(len(web.buildable(at)), 'page')} to build from it"
    if snare := web.sites[at].live_snare():
        detail += f"; its {CARDS[snare.card].name} costs you your next turn"
    if way == words.JUMP:
        return Label(f"Jump to {web.name(at)}", f"Empties your bank. {detail}", "Jump")
    return Label(f"Go to {web.name(at)}", f"Costs {web.fare(seat, troper.at, at)}. {detail}", "Go to a page")


def _action(view: View[Seen], ask: Ask, choice: Any) -> Label:
    web = view.state.web
    if choice == words.END:
        return Label("Pass", "Take no action this turn")
    action, aim = choice
    if action == words.BUILD:
        return Label(f"Build {web.name(aim)}", build_odds(view, aim), "" if aim == ZONE else "Build")
    if action == words.EDIT:
        detail = f"{_company(view, aim)}; your Edit on it is {web.edit_on(ask.seat, aim)}"
        return Label(f"Edit {web.name(aim)}", "; ".join([detail, *stakes(view, aim)]), "Edit")
    return _attack(view, ask, action, aim)


def _attack(view: View[Seen], ask: Ask, weapon: str, target: int) -> Label:
    topic, name = topic_of(ask), view.names[target]
    odds = attack_odds(view, ask.seat, weapon, target, topic not in (Topic.COUNTER, Topic.RETRY))
    if topic in (Topic.PLAY, Topic.MELEE):
        return Label(f"Attack {name} with {CARDS[weapon].name}", odds, f"Attack {name}")
    return Label(CARDS[weapon].name, odds)


def _guarded(strike: Strike, guard: str) -> str:
    defend = strike.defend + (CARDS[guard].value if guard else 0)
    attack = strike.attack_total() + (strike.reserve if strike.attack_total() <= defend else 0)
    return f"{attack} against {defend}: {'a hit' if attack > defend else 'a miss'}"


def _in_a_fight(view: View[Seen], topic: Topic, choice: Any) -> Label:
    web = view.state.web
    strike = web.fight[-1]
    if topic is Topic.ACCEPT:
        cost = "A marker lets them take one of your cards later; three are worth 1 MoW"
        return Label(f"Accept {CARDS[strike.offer].name}", f"{_guarded(strike, strike.offer)}. {cost}")
    if topic is not Topic.REWARD:
        verb = "Offer" if topic is Topic.OFFER else "Play"
        return Label(f"{verb} {CARDS[choice].name}", f"{_guarded(strike, choice)}. {CARDS[choice].text}")
    target = web.tropers[strike.defender]
    return {
        Reward.STEAL: Label(
            "Steal 1 MoW", f"{web.tropers[strike.attacker].mow + 1} for you, {target.mow - 1} for them"
        ),
        Reward.HOME: Label("Send them home", f"To {web.name(target.home)}, with an empty bank"),
        Reward.SKIP_MOVE: Label("They skip a Move", "Already due" if target.skips_move else ""),
        Reward.SKIP_PLAY: Label("They skip a Play", "Already due" if target.skips_play else ""),
        Reward.SKIP_TURN: Label("They skip a turn", "Both Move and Play"),
    }[choice]


def _at_work(view: View[Seen], topic: Topic, choice: Any) -> Label:
    web = view.state.web
    work = web.current_work()
    match topic:
        case Topic.INVITE:
            return Label(f"Invite {view.names[choice]}", terms(view, choice))
        case Topic.JOIN:
            return Label("Help", terms(view, view.seat or 0))
        case Topic.BOOST:
            total = work.total + CARDS[choice].value
            enough = work.building and work.total < web.cost(work.at) <= total
            detail = f"The total becomes {total}{', which builds it' if enough else ''}"
            if work.building and work.total + spare_edit(view) < web.cost(work.at) and view.seat == work.crew[-1]:
                detail += ". It must fail: all your Edit cards are not enough"
            return Label(f"Discard {CARDS[choice].name} for +{CARDS[choice].value}", detail)
        case Topic.MOVE_IN:
            at = work.at if choice else web.tropers[web.active].at
            detail = f"Surf {web.surf(at)}; {count(len(web.buildable(at)), 'page')} to build from it"
            return Label(f"{'Move to' if choice else 'Stay on'} {web.name(at)}", detail)
        case Topic.ENDOW | Topic.SPECIAL:
            if choice == words.ERASE:
                return Label("Erase it")
            return Label(choice.upper(), SPECIALS[choice].text, "Buy a special" if topic is Topic.ENDOW else "")
        case Topic.ALTER:
            return Label(_ALTER_NAMES.get(choice, choice.capitalize()), sentence(ALTERS[choice]))
        case Topic.LUMP:
            return Label(title(web, choice), f"Both would have Surf {web.surf(work.at) + web.surf(choice)}")
    return _change(view, choice)


def _change(view: View[Seen], choice: Any) -> Label:
    web = view.state.web
    work = web.current_work()
    match choice:
        case words.LEAVE:
            return Label("Change nothing", "The action is wasted")
        case words.LOWER:
            return Label("Lower its Surf", f"By up to {min(work.total, web.sites[work.at].surf - 1)}: quicker to leave")
        case words.RAISE:
            return Label("Raise its Surf", f"By up to {work.total}: slower to leave")
        case words.SPECIAL:
            return Label("Rewrite its special", f"Open to a total of {TOTAL_FOR_A_SPECIAL} or more")
        case (words.LINK, at):
            return Label(f"Link to {web.name(at)}", "Anyone can then step between them for 1", "Link it")
        case (words.REMOVE, card):
            return _removal(view, card)
    gain = points(web, web.active, work.at)
    detail = (f"Gains {gain} MoW. " if gain else "") + CARDS[choice[0]].text
    return Label(f"Attach {CARDS[choice[0]].name}", detail, "Attach a card")


def _removal(view: View[Seen], card: str) -> Label:
    web = view.state.web
    work = web.current_work()
    attached, detail = web.sites[work.at].attached(card), ""
    if reverts(web, work.at, attached, work.total):
        detail = f"A revert: steals 1 MoW from {view.names[attached.seat]}"
    elif at_stake(web, web.active, attached):
        detail = f"Steals nothing: a revert takes {revert_total(web, work.at, attached)}"
    return Label(f"Remove {CARDS[card].name}", detail, "Remove a card")
