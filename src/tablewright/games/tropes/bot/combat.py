"""Rules of thumb for fights."""

from typing import Final

from tablewright.games.tropes.board import ZONE
from tablewright.games.tropes.bot.mind import GAME, Mind
from tablewright.games.tropes.cards import CARDS
from tablewright.games.tropes.effects import Do, Effect, Kind, Plus, Reward, Skill
from tablewright.games.tropes.markers import MARKERS_FOR_A_MOW
from tablewright.games.tropes.state import Strike

# The chance of getting past an unseen hand, by how far the attack beats the bare Defend.
_THROUGH: Final = (0.0, 0.5, 0.5, 0.8, 0.9, 1.0)
_SAFE_MARGIN: Final = 3


def attack_worth(mind: Mind, weapon: str, target: int, evadable: bool) -> float:
    web, card = mind.web, CARDS[weapon]
    attack = web.skill(mind.seat, Skill.ATTACK) + web.force(mind.seat, weapon) + web.reserve(mind.seat, weapon)
    attack += mind.troper.bank if card.plus is Plus.BANK else 0
    margin = attack - web.skill(target, Skill.DEFEND)
    chance = _THROUGH[max(0, min(margin, len(_THROUGH) - 1))]
    if evadable:
        chance *= 1 - web.tropers[target].powers().evades / 100
    spoils = 0.5 * mind.threat(target)
    if web.tropers[target].mow and not web.ward(target):
        spoils = mind.point() + mind.threat(target)
    after_a_miss = -1.5 if web.ward(target) and mind.troper.mow else -0.2
    if _retries(weapon):
        others = [other for other in mind.cards(Kind.ATTACK) if not _retries(other)]
        after_a_miss += max([0.0, *[attack_worth(mind, other, target, False) + 0.2 for other in others]])
    return chance * spoils + (1 - chance) * after_a_miss - mind.cost_of_playing(weapon)


def _retries(weapon: str) -> bool:
    return any(effect.do is Do.RETRY for effect in CARDS[weapon].on_miss)


def points_wanted(strike: Strike) -> int:
    return strike.defend + _SAFE_MARGIN - strike.attack_total()


def guard_worth(mind: Mind, strike: Strike, guard: str) -> float:
    """To the defender, over playing no card."""
    card, attack = CARDS[guard], strike.attack_total() + strike.reserve
    if attack > strike.defend + card.value:
        return _effects_worth(mind, strike, card.on_hit)
    saved = 1.0 + mind.threat(strike.attacker) if attack > strike.defend else 0.0
    return saved + _effects_worth(mind, strike, tuple([each for each in card.on_miss if each.do is not Do.COUNTER]))


def _effects_worth(mind: Mind, strike: Strike, effects: tuple[Effect, ...]) -> float:
    worth = 0.0
    for effect in effects:
        if effect.do is Do.STEAL and mind.web.tropers[strike.attacker].mow:
            worth += 1.0
        elif effect.do is Do.KEEP:
            worth += 0.6
        elif effect.do is Do.DRAW or effect.do is Do.COUNTER:
            worth += 0.15
    return worth


def offer_worth(mind: Mind, strike: Strike, guard: str) -> float:
    """A marker is a third of a point, if the card is useful enough to be accepted."""
    marker = mind.point() / MARKERS_FOR_A_MOW
    return marker + mind.threat(strike.attacker) - 0.05 * CARDS[guard].value if guard_worth(mind, strike, guard) else -1


def accepts_offer(mind: Mind, strike: Strike) -> bool:
    last_marker = len(mind.web.tropers[strike.lender].markers) == MARKERS_FOR_A_MOW - 1
    return guard_worth(mind, strike, strike.offer) > 0.1 and not (last_marker and mind.needs(strike.lender) == 1)


def reward_worth(mind: Mind, target: int, reward: Reward) -> float:
    troper = mind.web.tropers[target]
    if reward is Reward.STEAL:
        return mind.point()
    if reward is Reward.HOME:
        return (
            0.0 if troper.at == troper.home else 1.2 if mind.web.zone_is_open() and mind.at_the_gates(target) else 0.5
        )
    if reward is Reward.SKIP_MOVE:
        return 0.1
    return 0.0 if troper.skips_play else 0.6 if reward is Reward.SKIP_TURN else 0.4


def danger(mind: Mind) -> float:
    """The worth of cancelling what has just been declared."""
    web = mind.web
    if web.work is not None:
        if web.work.at == ZONE:
            return 0.0 if mind.troper.at == web.tropers[web.active].at else GAME
        return GAME if web.work.building and mind.needs(web.active) == 1 else 0.0
    strike = web.fight[-1]
    if strike.attack_total() + strike.reserve <= strike.defend or not web.tropers[strike.defender].mow:
        return 0.0
    if mind.needs(strike.attacker) == 1:
        return GAME
    return 2.0 if strike.defender == mind.seat and mind.needs(mind.seat) <= 3 else 0.0
