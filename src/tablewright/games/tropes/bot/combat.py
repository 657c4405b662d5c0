"""Rules of thumb for fights."""

from typing import Final

from tablewright.games.tropes.bot.knowledge import GAME, Knowledge
from tablewright.games.tropes.components.board import ZONE
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Do, Effect, Kind, Plus, Reward, Skill
from tablewright.games.tropes.rules.markers import MARKERS_FOR_A_MOW
from tablewright.games.tropes.state import Strike

# The chance of getting past an unseen hand, by how far the attack beats the bare Defend.
_THROUGH: Final = (0.0, 0.5, 0.5, 0.8, 0.9, 1.0)
_SAFE_MARGIN: Final = 3


def attack_worth(knowledge: Knowledge, weapon: str, target: int, evadable: bool) -> float:
    web, card = knowledge.web, CARDS[weapon]
    attack = (
        web.skill(knowledge.seat, Skill.ATTACK)
        + web.force(knowledge.seat, weapon)
        + web.reserve(knowledge.seat, weapon)
    )
    attack += knowledge.troper.bank if card.plus is Plus.BANK else 0
    margin = attack - web.skill(target, Skill.DEFEND)
    chance = _THROUGH[max(0, min(margin, len(_THROUGH) - 1))]
    if evadable:
        chance *= 1 - web.tropers[target].powers().evades / 100
    spoils = 0.5 * knowledge.threat(target)
    if web.tropers[target].mow and not web.ward(target):
        spoils = knowledge.point() + knowledge.threat(target)
    after_a_miss = -1.5 if web.ward(target) and knowledge.troper.mow else -0.2
    if _retries(weapon):
        others = [other for other in knowledge.cards(Kind.ATTACK) if not _retries(other)]
        after_a_miss += max([0.0, *[attack_worth(knowledge, other, target, False) + 0.2 for other in others]])
    return chance * spoils + (1 - chance) * after_a_miss - knowledge.cost_of_playing(weapon)


def _retries(weapon: str) -> bool:
    return any(effect.do is Do.RETRY for effect in CARDS[weapon].on_miss)


def points_wanted(strike: Strike) -> int:
    return strike.defend + _SAFE_MARGIN - strike.attack_total()


def guard_worth(knowledge: Knowledge, strike: Strike, guard: str) -> float:
    """To the defender, over playing no card."""
    card, attack = CARDS[guard], strike.attack_total() + strike.reserve
    if attack > strike.defend + card.value:
        return _effects_worth(knowledge, strike, card.on_hit)
    saved = 1.0 + knowledge.threat(strike.attacker) if attack > strike.defend else 0.0
    return saved + _effects_worth(
        knowledge, strike, tuple([each for each in card.on_miss if each.do is not Do.COUNTER])
    )


def _effects_worth(knowledge: Knowledge, strike: Strike, effects: tuple[Effect, ...]) -> float:
    worth = 0.0
    for effect in effects:
        if effect.do is Do.STEAL and knowledge.web.tropers[strike.attacker].mow:
            worth += 1.0
        elif effect.do is Do.KEEP:
            worth += 0.6
        elif effect.do is Do.DRAW or effect.do is Do.COUNTER:
            worth += 0.15
    return worth


def offer_worth(knowledge: Knowledge, strike: Strike, guard: str) -> float:
    """A marker is a third of a point, if the card is useful enough to be accepted."""
    marker = knowledge.point() / MARKERS_FOR_A_MOW
    return (
        marker + knowledge.threat(strike.attacker) - 0.05 * CARDS[guard].value
        if guard_worth(knowledge, strike, guard)
        else -1
    )


def accepts_offer(knowledge: Knowledge, strike: Strike) -> bool:
    last_marker = len(knowledge.web.tropers[strike.lender].markers) == MARKERS_FOR_A_MOW - 1
    return guard_worth(knowledge, strike, strike.offer) > 0.1 and not (
        last_marker and knowledge.needs(strike.lender) == 1
    )


def reward_worth(knowledge: Knowledge, target: int, reward: Reward) -> float:
    troper = knowledge.web.tropers[target]
    if reward is Reward.STEAL:
        return knowledge.point()
    if reward is Reward.HOME:
        return (
            0.0
            if troper.at == troper.home
            else 1.2
            if knowledge.web.zone_is_open() and knowledge.at_the_gates(target)
            else 0.5
        )
    if reward is Reward.SKIP_MOVE:
        return 0.1
    if troper.skips_play:
        return 0.0
    blocks_the_zone = knowledge.web.zone_is_open() and knowledge.cites_the_zone(target)
    return (0.6 if reward is Reward.SKIP_TURN else 0.4) + (2.0 if blocks_the_zone else 0.0)


def danger(knowledge: Knowledge) -> float:
    """The worth of cancelling what has just been declared."""
    web = knowledge.web
    if web.work is not None:
        if web.work.at == ZONE:
            return 0.0 if knowledge.troper.at == web.tropers[web.active].at else GAME
        return GAME if web.work.building and knowledge.needs(web.active) == 1 else 0.0
    strike = web.fight[-1]
    if strike.attack_total() + strike.reserve <= strike.defend or not web.tropers[strike.defender].mow:
        return 0.0
    if knowledge.needs(strike.attacker) == 1:
        return GAME
    return 2.0 if strike.defender == knowledge.seat and knowledge.needs(knowledge.seat) <= 3 else 0.0
