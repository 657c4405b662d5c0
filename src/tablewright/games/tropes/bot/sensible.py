"""Weighs every choice of a question, and takes one of the best. Declining is worth 0."""

from typing import Any

from tablewright.engine import Ask, Luck
from tablewright.games.tropes.bot import combat, writing
from tablewright.games.tropes.bot.knowledge import Knowledge
from tablewright.games.tropes.bot.writing import Editor, Survey
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Kind, Skill
from tablewright.games.tropes.components.pages import SPECIALS
from tablewright.games.tropes.rules.questions import (
    ACCEPT,
    BUILD,
    EDIT,
    END,
    JUMP,
    LEAVE,
    MORE,
    SCORE,
    STAY,
    Topic,
    topic_of,
)
from tablewright.games.tropes.state import Wiki


def sensible(wiki: Wiki, ask: Ask, luck: Luck) -> object:
    return choose(Knowledge(wiki, ask.seat, wiki.hands[ask.seat].cards), ask, luck)


def choose(knowledge: Knowledge, ask: Ask, luck: Luck) -> object:
    topic = topic_of(ask)
    choices: list[Any] = list(ask.choices)
    if topic is Topic.MOVE:
        may_jump = any(choice != STAY and choice[0] == JUMP for choice in choices)
        first = Survey(knowledge).heading(knowledge.troper.bank, may_jump, knowledge.web.may_play)
        return first if first in choices else STAY
    if isinstance(ask.about, tuple):
        return _amount(knowledge, topic, ask.about[1], choices)
    if topic is Topic.PLAY:
        worths = _actions(knowledge, choices)
    elif topic in (Topic.EDIT, Topic.FREE_CARD, Topic.SECOND_CARD, Topic.ALTER, Topic.LUMP):
        editor = Editor(Survey(knowledge))
        worths = [0.0 if choice is None or choice == LEAVE else _edit(editor, topic, choice) for choice in choices]
    else:
        worths = [0.0 if choice is None else _worth(knowledge, topic, choice) for choice in choices]
    best = max(worths)
    return luck.choice([choice for at, choice in enumerate(choices) if worths[at] == best])


def _amount(knowledge: Knowledge, topic: Topic, base: int, choices: list[Any]) -> object:
    """All that it can have, but of its bank only what the strike needs."""
    if topic is not Topic.POINTS:
        return choices[-1]
    wanted = max(combat.points_wanted(knowledge.web.fight[-1]) - base, choices[0])
    return wanted if wanted in choices else MORE if MORE in choices else choices[-1]


def _actions(knowledge: Knowledge, choices: list[Any]) -> list[float]:
    survey = Survey(knowledge)
    worths: list[float] = []
    for choice in choices:
        if choice == END or choice[0] == EDIT:
            worths.append(0.0)
        elif choice[0] == BUILD:
            worths.append(survey.build_worth(knowledge.troper.at, choice[1]) - 0.01)
        else:
            worths.append(combat.attack_worth(knowledge, choice[0], choice[1], True))
    if knowledge.web.settings.edit_wars or max(worths) < 0.7:  # Otherwise no edit is worth more, and this is slow.
        editor = Editor(survey)
        for at, choice in enumerate(choices):
            if choice != END and choice[0] == EDIT:
                worths[at] = editor.page_worth(choice[1])
    return worths


def _edit(editor: Editor, topic: Topic, choice: Any) -> float:
    if topic is Topic.FREE_CARD:
        return editor.card_worth(choice[1], choice[0])
    if topic is Topic.SECOND_CARD:
        return editor.attach_worth(choice[1], choice[0])
    at = editor.web.current_work().at
    if topic is Topic.ALTER:
        return editor.alter_worth(at, choice)
    return editor.lump_worth(at, choice) if topic is Topic.LUMP else editor.change_worth(at, choice)


def _worth(knowledge: Knowledge, topic: Topic, choice: Any) -> float:
    if knowledge.web.fight and topic is not Topic.CASH and topic is not Topic.TAKE and topic is not Topic.SPEND:
        return _in_a_fight(knowledge, topic, choice)
    if topic is Topic.AMBUSH:
        return combat.attack_worth(knowledge, choice[0], choice[1], True)
    if topic is Topic.HAND_LIMIT:
        return -_keeping(knowledge, choice)
    if topic is Topic.TAKE:
        return _keeping(knowledge, choice)
    if topic is Topic.CASH:
        short_of_cards = (
            knowledge.seat == knowledge.web.active and len(knowledge.hand) <= 3 and len(knowledge.troper.markers) == 1
        )
        return 1.0 if choice == SCORE else 0.1 if short_of_cards else -1.0
    if topic is Topic.REDO:
        return 1.0 if knowledge.seat == knowledge.web.active and knowledge.needs(knowledge.seat) <= 3 else -1.0
    return 0.0 if knowledge.web.work is None else _at_work(knowledge, topic, choice)


def _at_work(knowledge: Knowledge, topic: Topic, choice: Any) -> float:
    work = knowledge.web.current_work()
    if topic is Topic.CANCEL:
        return combat.danger(knowledge) - 1
    if topic is Topic.INVITE:
        return writing.invitation_worth(knowledge, work, choice)
    if topic is Topic.JOIN:
        return 1.0 if writing.joins(knowledge, work) else -1.0
    if topic is Topic.BOOST:
        return writing.boost_worth(knowledge, work, choice)
    if topic is Topic.MOVE_IN:
        return Survey(knowledge).prospects(work.at if choice else knowledge.troper.at)
    if topic is Topic.BONUS:
        return 1.0 if choice.skill is Skill.EDIT else 0.0
    bonus = SPECIALS[choice].bonus if choice in SPECIALS else None
    return 1.0 if bonus is not None and bonus.skill is Skill.EDIT else -1.0


def _in_a_fight(knowledge: Knowledge, topic: Topic, choice: Any) -> float:
    strike = knowledge.web.fight[-1]
    if topic is Topic.CANCEL:
        return combat.danger(knowledge) - 1
    if topic is Topic.DEFEND:
        return combat.guard_worth(knowledge, strike, choice) - knowledge.cost_of_playing(choice)
    if topic is Topic.OFFER:
        return combat.offer_worth(knowledge, strike, choice)
    if topic is Topic.ACCEPT:
        return 1.0 if choice == ACCEPT and combat.accepts_offer(knowledge, strike) else -1.0
    if topic is Topic.REWARD:
        return combat.reward_worth(knowledge, strike.defender, choice)
    if topic is Topic.FORFEIT:
        return -_keeping(knowledge, choice)
    if topic is Topic.BONUS:
        return 0.0
    return combat.attack_worth(knowledge, choice[0], choice[1], topic is Topic.MELEE)


def _keeping(knowledge: Knowledge, name: str) -> float:
    """Edit cards build pages and the Zone; of the rest, a couple of each kind will do."""
    card = CARDS[name]
    if card.kind is Kind.EDIT:
        return 2.0 + card.value
    return (
        knowledge.web.force(knowledge.seat, name)
        + knowledge.web.reserve(knowledge.seat, name)
        + 2.0
        - len(knowledge.cards(card.kind))
    )
