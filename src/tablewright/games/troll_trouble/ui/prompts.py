"""What each question says, and what each choice would lead to."""

from collections.abc import Callable
from typing import Any

from tablewright.engine import Ask, View, count, listed
from tablewright.engine.scene import Label
from tablewright.games.troll_trouble.components.board import ANYWHERE, AWAY, DISTANCE, ENTRANCE, LAIR, Route, gates_on
from tablewright.games.troll_trouble.components.cards import (
    DOUBLE,
    FULL,
    REFILL,
    REFILLS,
    SPENDS,
    Card,
    Magic,
    Supply,
    title,
)
from tablewright.games.troll_trouble.rules.odds import at_most, gates_to_roll, success
from tablewright.games.troll_trouble.rules.plays import skill_of
from tablewright.games.troll_trouble.rules.questions import Topic, topic_of
from tablewright.games.troll_trouble.state import NOBODY, Attempt, Sight
from tablewright.games.troll_trouble.story import ONE, needing, place, within
from tablewright.games.troll_trouble.ui.card_faces import FACES, MAGIC, MONSTER_NOTES

Seen = View[Sight]

_PASSES = {
    Topic.REFILL: "Keep my cards",
    Topic.GERM: "Not now",
    Topic.THUMP: "No Thump",
    Topic.TRIP: "Let it go",
    Topic.SHUT_GATE: "Stop here",
    Topic.MAGIC: "Save it",
    Topic.PASS_GERM: "Keep the Germ",
    Topic.SNEAK_AGAIN: "Give up and go back to C3",
    Topic.SQUEAK_AGAIN: "Wait for next turn",
}
_AIMS = {
    Topic.ESCAPE: "to escape",
    Topic.FIGHT: "to score",
    Topic.SNEAK_AGAIN: "to steal the hen",
    Topic.SQUEAK_AGAIN: "for the egg",
}


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


def odds(attempt: Attempt) -> str:
    return percent(success(attempt))


def prompt(view: Seen, ask: Ask) -> str:
    if ask.choices == [None] and _is_before_the_run(ask):
        return "It is your turn, and you have nothing to play before you run."
    if ask.choices == [None]:
        return f"{situation(view, ask)} You have nothing to play."
    return f"{situation(view, ask)} {_request(view, ask)}"


def _is_before_the_run(ask: Ask) -> bool:
    topic = topic_of(ask)
    return topic is Topic.THUMP or ask.about is Card.GERM or (topic is Topic.REFILL and ask.about is None)


def situation(view: Seen, ask: Ask) -> str:
    mine, topic, about = view.state.mine, topic_of(ask), ask.about
    elf, active = mine.elves[ask.seat], view.names[mine.active]
    if topic in (Topic.CHAIN, Topic.ESCAPE, Topic.DROOL):
        return _chain_so_far(view, ask)
    match topic:
        case Topic.REFILL:
            if about is not None:
                return f"You are about to spend {ONE[REFILLS[about]]}, and have {elf.supplies[REFILLS[about]]}."
            return f"You are short of {listed(supply for supply, left in elf.supplies.items() if left < FULL)}."
        case Topic.MONSTER:
            return f"You drew {title(about[0])}: one of them must move to {about[1]}."
        case Topic.DISCARD:
            extras = ["the Hen"] * (ask.seat == mine.carrier) + [count(elf.germs, "Germ")] * bool(elf.germs)
            return f"You may keep 5 cards{', counting ' + listed(extras) if extras else ''}."
        case Topic.GERM:
            return "You have the Runs." if about is Card.SHAMAN else "You may play a Germ before you run."
        case Topic.THUMP:
            return "You may Thump a rival before you run."
        case Topic.TOSS:
            return f"Your troll has caught {view.names[about]}."
        case Topic.TRIP:
            return f"{active} has rolled {about} to run{' with the hen' * (mine.active == mine.carrier)}."
        case Topic.RUN:
            return f"You have {count(about.points, 'step')}{_bound_for(mine.heading(ask.seat))}."
        case Topic.GATE:
            return f"You are at the gate to {place(about.there)}{', and your roll is spent' * about.roll_spent}."
        case Topic.SHUT_GATE:
            return f"The gate to {place(about.there)} stayed shut."
        case Topic.MAGIC:
            return f"Your run has ended {within(elf.at)}." if about else f"You are about to run from {place(elf.at)}."
        case Topic.SCRAMBLE:
            return f"The hen is loose on {mine.hen}, and you have up to {count(about.points, 'step')}."
        case Topic.FIGHT:
            lead = mine.points[ask.seat] - max(points for seat, points in mine.points.items() if seat != ask.seat)
            score = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
            return f"A fight{' for the hen' * (elf.at == mine.hen_place() and mine.stolen)}, and you are {score}."
        case Topic.BANISH:
            return f"You have beaten {view.names[about]}."
        case Topic.PASS_GERM:
            return "You outscored a rival while you had the Runs."
        case Topic.SNEAK_AGAIN:
            return "Your Sneak failed, and the giant is stirring."
        case Topic.DROOL_ON_THIEF:
            return f"{active} has a {odds(mine.attempt(mine.active, Card.SNEAK))} chance to steal the hen."
    return "The hen has not laid."


def _request(view: Seen, ask: Ask) -> str:
    mine = view.state.mine
    match topic_of(ask):
        case Topic.MONSTER:
            return "Choose which."
        case Topic.DISCARD:
            return f"Choose {count(len(view.state.hand) - mine.hand_limit(ask.seat), 'card')} to discard."
        case Topic.GERM if ask.about is Card.GERM:
            return "Give a rival the Runs?"
        case Topic.ESCAPE:
            return f"Escape it, or lose {thump_losses(view, ask.seat)}."
        case Topic.TOSS | Topic.BANISH:
            return "Choose the chamber to send them to."
        case Topic.RUN | Topic.SCRAMBLE:
            return "Choose where to end up."
        case Topic.GATE if not ask.about.roll_spent:
            return f"Roll for it first, or play your {title(ask.choices[1])} now?"
        case Topic.MAGIC:
            return f"Use your {title(ask.choices[1])}?"
        case Topic.PASS_GERM:
            return "Pass a Germ on?"
    cards = dict.fromkeys(title(skill_of(choice)[0]) for choice in ask.choices[1:])
    return f"Play {listed(cards, 'or')}{' to try again' * (topic_of(ask) in (Topic.SNEAK_AGAIN, Topic.SQUEAK_AGAIN))}?"


def thump_losses(view: Seen, seat: int) -> str:
    mine = view.state.mine
    life = ["your last life" if mine.lives == 1 else "a life"] * mine.is_solo()
    return listed([*life, *["the hen"] * (seat == mine.carrier), "your cards"])


def _chain_so_far(view: Seen, ask: Ask) -> str:
    mine = view.state.mine
    target, last = _name(view, mine.target), mine.chain[-1]
    if topic_of(ask) is Topic.DROOL:
        verb = "are" if ask.seat == mine.target else "is"
        return f"{_capital(target)} {verb} about to roll {title(last.card)} against the Thump."
    if ask.about is Card.BRAIN:
        whose = "" if last.seat == mine.target else f" on {target}"
        return f"{_capital(_name(view, last.seat))} played Dwaddle to stop the Thump{whose}."
    if last.card is Card.BRAIN:
        return f"A Brain cancelled the Dwaddle: the Thump on {target} is on again."
    troll = "A troll" if mine.is_solo() else f"{view.names[mine.active]}'s troll"
    return f"{troll} is {'about' if len(mine.chain) == 1 else 'still about'} to Thump {target}."


def _bound_for(heading: str) -> str:
    return ", either way" if heading == ANYWHERE else f" toward {place(heading)}"


def _name(view: Seen, seat: int) -> str:
    return "you" if seat == view.seat else view.names[seat]


def _capital(text: str) -> str:
    """Only our own words are changed: a player's name stays as it was typed."""
    return "You" if text == "you" else text


def label(view: Seen, choice: Any) -> Label:
    ask = view.ask
    assert ask is not None
    return _pass(view, ask) if choice is None else _LABELS.get(topic_of(ask), _card)(view, ask, choice)


def _pass(view: Seen, ask: Ask) -> Label:
    mine = view.state.mine
    if ask.choices == [None] and _is_before_the_run(ask):
        return Label("Go on")
    if topic_of(ask) is Topic.ESCAPE:
        return Label("Take the Thump", f"Lose {thump_losses(view, ask.seat)}")
    if topic_of(ask) is Topic.GATE and ask.about.roll_spent:
        return Label("Leave the gate shut", "Spend any steps left another way")
    if topic_of(ask) is Topic.GATE:
        needs = mine.gate_needs(ask.seat)
        text = f"Roll {needs} or less: {percent(at_most(needs))}"
        return Label(text, "A card can still be played if it fails", suggested=True)
    if topic_of(ask) is Topic.DROOL:
        return Label("Pass", f"The chance stays at {odds(mine.attempt(mine.target, mine.chain[-1].card))}")
    return Label(_PASSES.get(topic_of(ask), "Pass"))


def _card(view: Seen, ask: Ask, card: Card) -> Label:
    waiting = view.state.mine.aside.count(Card.BRAIN)
    if card is Card.DWADDLE and waiting:
        return Label("Play Dwaddle", f"It will be cancelled: the troll has {count(waiting, 'Brain')} waiting")
    return Label(f"Play {title(card)}", FACES[card].text)


def _discard(view: Seen, ask: Ask, card: Card) -> Label:
    return Label(f"Discard {title(card)}")


def _gate_card(view: Seen, ask: Ask, card: Card) -> Label:
    return Label(f"Play {title(card)}", f"Go through to {place(ask.about.there)} for certain")


def _magic(view: Seen, ask: Ask, magic: Magic) -> Label:
    return Label(f"Use {title(magic)}", _sentence(MAGIC[magic][1].removeprefix("Once: ").removesuffix(".")))


def _monster(view: Seen, ask: Ask, at: str) -> Label:
    kind = ask.about[0]
    if at == AWAY:
        return Label("Bring a Pixie back", MONSTER_NOTES[kind].removesuffix("."))
    steps = DISTANCE[view.state.mine.elves[ask.seat].at][at]
    return Label(f"The {title(kind)} on {at}", f"{count(steps, 'step')} from you")


def _germ(view: Seen, ask: Ask, choice: Any) -> Label:
    if choice is Card.SHAMAN:
        return _card(view, ask, choice)
    already = "Already has the Runs; " * bool(view.state.mine.elves[choice[1]].germs)
    return Label(f"Germ on {view.names[choice[1]]}", _sentence(already + _standing(view, choice[1])))


def _thump(view: Seen, ask: Ask, choice: Any) -> Label:
    mine, target, double = view.state.mine, choice[1], choice[-1] == DOUBLE
    facts = [_standing(view, target), count(view.state.hand_sizes[target], "card")]
    if near := mine.dementors_near(mine.elves[target].at):
        facts.append(f"+{3 * near} to escape from {count(near, 'Dementor')}")
    text = f"{'Double ' * double}Thump {view.names[target]}"
    return Label(text, _sentence("; ".join(facts)), group="Double Thump" * (double and len(ask.choices) > 7))


def _standing(view: Seen, seat: int) -> str:
    mine = view.state.mine
    return within(mine.elves[seat].at) + " with the hen" * (seat == mine.carrier)


def _skill(view: Seen, ask: Ask, play: Any) -> Label:
    if play is Magic.TELEPORT:
        return Label("Teleport: a sure escape", "To a random space. Only before any skill card")
    mine, hand = view.state.mine, view.state.hand
    skill, rolls = skill_of(play)
    attempt = mine.attempt(ask.seat, skill)
    notes = [f"needs {needing(attempt)} on three dice"] + [f"uses your Double {title(skill)}"] * (rolls == 2)
    if supply := SPENDS.get(skill):
        left = mine.elves[ask.seat].supplies[supply]
        notes.append(
            f"costs {ONE[supply]} (you have {left})" if left else f"plays your {title(REFILL[supply])} card first"
        )
    if topic_of(ask) is Topic.ESCAPE and skill not in mine.drooled:
        drooled = odds(mine.attempt(ask.seat, skill, drooled=True))
        if skill is Card.SQUIRM and Card.DROOL in hand:
            notes.append(f"your Drool can then make it {drooled}")
        elif skill is Card.SNEAK and not mine.is_solo():
            notes.append(f"a rival's Drool could make it {drooled}")
    chance = (
        f"{odds(attempt)} each" if topic_of(ask) is Topic.FIGHT and rolls == 2 else percent(success(attempt, rolls))
    )
    text = f"{title(skill)}{' twice' * (rolls == 2)}: {chance} {_AIMS[topic_of(ask)]}"
    return Label(text, _sentence("; ".join(notes)))


def _drool(view: Seen, ask: Ask, card: Card) -> Label:
    mine = view.state.mine
    seat, skill = (
        (mine.active, Card.SNEAK) if topic_of(ask) is Topic.DROOL_ON_THIEF else (mine.target, mine.chain[-1].card)
    )
    return Label("Play Drool", f"The chance becomes {odds(mine.attempt(seat, skill, drooled=True))}")


def _trip(view: Seen, ask: Ask, card: Card) -> Label:
    mine = view.state.mine
    pace = mine.pace(mine.active, ask.about)
    slower = percent(sum(mine.pace(mine.active, face) < pace for face in range(1, 7)) / 6)
    return Label(f"Play {title(card)}", f"{'The hen is dropped; ' * (card is Card.FUMBLE)}{slower} to shorten the run")


def _chamber(view: Seen, ask: Ask, chamber: str) -> Label:
    goal = view.state.mine.goal(ask.about)
    return Label(_sentence(place(chamber)), _steps_from(view, chamber, goal, ask.about))


def _steps_from(view: Seen, here: str, goal: str, seat: int) -> str:
    name = "the entrance" if seat == view.state.mine.carrier else "the hen"
    return f"{count(DISTANCE[here][goal], 'step')} from {name}"


def arrival(view: Seen, seat: int, route: Route) -> float:
    """The chance of getting to the end of a route, with the cards in hand."""
    mine = view.state.mine
    return at_most(mine.gate_needs(seat)) if gates_to_roll(mine, seat, view.state.hand, route) else 1.0


def _destination(view: Seen, ask: Ask, end: str) -> Label:
    mine, route = view.state.mine, ask.about.route_to(end)
    if len(route) == 1:
        return Label(f"Stay {within(end)}")
    text, notes = _sentence(place(end)), _landing(view, ask, end)
    if gates := gates_on(route):
        needs = mine.gate_needs(ask.seat)
        text += f": {percent(arrival(view, ask.seat, route))}"
        rolled = gates_to_roll(mine, ask.seat, view.state.hand, route)
        cards = [title(mine.gate_card(ask.seat, *gate) or "") for gate in gates if gate not in rolled]
        if rolled:
            notes.insert(0, f"the gate needs {needs} or less")
        if cards:
            notes.insert(0, f"with your {listed(cards)} if need be")
    whisked = topic_of(ask) is Topic.RUN and end in mine.monsters[Card.BOGGART]
    if end != mine.goal(ask.seat) and not whisked:
        notes.append(_steps_from(view, end, mine.goal(ask.seat), ask.seat))
    return Label(text, _sentence("; ".join(notes)))


def _landing(view: Seen, ask: Ask, end: str) -> list[str]:
    """What would happen to the asked elf on this place."""
    mine, seat, notes = view.state.mine, ask.seat, []
    if topic_of(ask) is Topic.SCRAMBLE:
        return ["reach the hen"] * (end == mine.hen)
    if end in mine.monsters[Card.PIXIE]:
        notes.append("a Pixie gives you magic")
    if end in mine.monsters[Card.BOGGART]:
        return [*notes, "a Boggart whisks you to a random space"]
    if rivals := [view.names[rival] for rival in mine.rivals(seat) if mine.elves[rival].at == end]:
        notes.append(f"fight {listed(rivals)}{' for the hen' * (mine.carrier != NOBODY and end == mine.hen_place())}")
    if end == LAIR and not mine.stolen:
        notes.append(f"{odds(mine.attempt(seat, Card.SNEAK))} to steal the hen")
    elif end == mine.hen:
        notes.append("pick up the hen")
    elif end == ENTRANCE and seat == mine.carrier:
        fed = mine.terms.larder or mine.elves[seat].supplies[Supply.CHEESE] or Card.CHEESE in view.state.hand
        notes.append(f"{odds(mine.attempt(seat, Card.SQUEAK))} for the egg" if fed else "you have no cheese")
    return notes


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


_LABELS: dict[Topic, Callable[[Seen, Ask, Any], Label]] = {
    Topic.MONSTER: _monster,
    Topic.DISCARD: _discard,
    Topic.GERM: _germ,
    Topic.THUMP: _thump,
    Topic.ESCAPE: _skill,
    Topic.DROOL: _drool,
    Topic.TOSS: _chamber,
    Topic.TRIP: _trip,
    Topic.RUN: _destination,
    Topic.GATE: _gate_card,
    Topic.SHUT_GATE: _gate_card,
    Topic.MAGIC: _magic,
    Topic.SCRAMBLE: _destination,
    Topic.FIGHT: _skill,
    Topic.BANISH: _chamber,
    Topic.PASS_GERM: _germ,
    Topic.SNEAK_AGAIN: _skill,
    Topic.DROOL_ON_THIEF: _drool,
    Topic.SQUEAK_AGAIN: _skill,
}
