"""One strike, from its declaration to its last effect. What each card does is declared in `cards`."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Do, Effect, Kind, Plus, Reward, Skill
from tablewright.games.tropes.rules.holdings import discard, discard_at_random, draw, gain_item, held, lose_item, steal
from tablewright.games.tropes.rules.markers import cash_markers, offer_guard
from tablewright.games.tropes.rules.questions import Topic, how_much
from tablewright.games.tropes.rules.rewinds import cancelled
from tablewright.games.tropes.state import Cause, Outcome, Strike, Wiki

_USUAL_REWARDS: Final = (Reward.HOME, Reward.SKIP_MOVE, Reward.SKIP_PLAY)


def strike_at(wiki: Wiki, table: Table, attacker: int, defender: int, weapon: str, cause: Cause) -> Strike:
    """TV31."""
    strike = _declare(wiki, table, attacker, defender, weapon, cause)
    if cancelled(wiki, table, attacker, wiki.tropers[defender].at):
        strike.outcome = Outcome.CANCELLED
    elif not _evaded(wiki, table, strike):
        offer_guard(wiki, table, strike)
        if not strike.guard:
            _guard(wiki, table, strike)
        _compare(table, strike)
        if strike.outcome is Outcome.HIT:
            _reward(wiki, table, strike)
        _card_effects(wiki, table, strike)
    if CARDS[weapon].kind is Kind.ATTACK:
        wiki.tropers[attacker].discards.append(weapon)
    if strike.guard and not strike.guard_kept:
        wiki.tropers[defender].discards.append(strike.guard)
    return strike


def _declare(wiki: Wiki, table: Table, attacker: int, defender: int, weapon: str, cause: Cause) -> Strike:
    troper, card = wiki.tropers[attacker], CARDS[weapon]
    if card.kind is Kind.ATTACK:
        table.reveal(wiki.hands[attacker], weapon)
    elif weapon not in troper.used:
        troper.used.append(weapon)
    attack, defend = wiki.skill(attacker, Skill.ATTACK), wiki.skill(defender, Skill.DEFEND)
    force, reserve = wiki.force(attacker, weapon), wiki.reserve(attacker, weapon)
    strike = Strike(attacker, defender, weapon, cause, attack, defend, force, reserve)
    wiki.fight.append(strike)
    if card.plus is Plus.BANK:
        points = how_much(table, attacker, card.rule, Topic.POINTS, 0, troper.bank)
        troper.bank -= points
        strike.force += points
    table.tell(card.rule, story.strikes, attacker, defender, weapon, cause, attack, strike.force, defend)
    return strike


def _evaded(wiki: Wiki, table: Table, strike: Strike) -> bool:
    """TV59, TV37: never a counterattack or a retry."""
    powers = wiki.tropers[strike.defender].powers()
    if not powers.evades or strike.cause is Cause.COUNTER or strike.cause is Cause.RETRY:
        return False
    roll = table.roll(100, powers.rule, f"the {powers.name}'s shield", by=strike.defender)
    if roll <= powers.evades:
        strike.outcome = Outcome.EVADED
    table.tell(powers.rule, story.evades if roll <= powers.evades else story.fails_to_evade, strike.defender, roll)
    return roll <= powers.evades


def _guard(wiki: Wiki, table: Table, strike: Strike) -> None:
    seat = strike.defender
    cash_markers(wiki, table, seat)
    guards: list[str | None] = [None, *held(wiki, seat, Kind.DEFEND)]
    card = table.ask(seat, "TV31", guards, Topic.DEFEND, window=True)
    if card is not None:
        table.reveal(wiki.hands[seat], card)
        strike.guard = card
        table.tell(CARDS[card].rule, story.guards, seat, card, strike.defend)


def _compare(table: Table, strike: Strike) -> None:
    """TV30, TV33, TV39."""
    if strike.reserve and strike.attack_total() <= strike.defend_total():
        strike.force += strike.reserve
        table.tell(CARDS[strike.weapon].rule, story.rallies, strike.attacker, strike.weapon, strike.reserve)
    strike.reserve = 0
    hit = strike.attack_total() > strike.defend_total()
    strike.outcome = Outcome.HIT if hit else Outcome.MISS
    strike.may_counter = not hit
    attack, defend = strike.attack_total(), strike.defend_total()
    table.tell("TV30", story.hits if hit else story.misses, strike.attacker, strike.defender, attack, defend)


def _reward(wiki: Wiki, table: Table, strike: Strike) -> None:
    """TV32, TV34."""
    seat, target = strike.defender, wiki.tropers[strike.defender]
    rewards = [Reward.STEAL] if target.mow and not wiki.ward(seat) else []
    rewards += [*_USUAL_REWARDS, *CARDS[strike.weapon].rewards]
    reward = table.ask(strike.attacker, "TV32", rewards, Topic.REWARD)
    if reward is Reward.STEAL:
        steal(wiki, table, strike.attacker, seat, 1, "TV32")
        return
    if reward is Reward.HOME and seat not in wiki.homeward:
        wiki.homeward.append(seat)
    if reward is Reward.SKIP_MOVE or reward is Reward.SKIP_TURN:
        target.skips_move = True
    if reward is Reward.SKIP_PLAY or reward is Reward.SKIP_TURN:
        target.skips_play = True
    table.tell("TV32", story.punishes, strike.attacker, seat, reward)


def _card_effects(wiki: Wiki, table: Table, strike: Strike) -> None:
    """The weapon, the Defend card, the defender's ward and the page, in that order."""
    hit, ward = strike.outcome is Outcome.HIT, wiki.ward(strike.defender)
    for seat, name in ((strike.attacker, strike.weapon), (strike.defender, strike.guard), (strike.defender, ward)):
        if name:
            card = CARDS[name]
            for effect in card.on_hit if hit else card.on_miss:
                _apply(wiki, table, strike, seat, effect, card.rule)
    if ward:
        lose_item(wiki, strike.defender, ward)
        table.tell(CARDS[ward].rule, story.ward_spent, strike.defender, ward)
    if hit:
        special = wiki.site_of(strike.defender).effects()
        for effect in special.on_hit:
            _apply(wiki, table, strike, strike.attacker, effect, special.rule)


def _apply(wiki: Wiki, table: Table, strike: Strike, seat: int, effect: Effect, rule: str) -> None:
    foe = strike.defender if seat == strike.attacker else strike.attacker
    do = effect.do
    if do is Do.DRAW:
        draw(wiki, table, seat, effect.amount, rule)
    elif do is Do.STEAL:
        amount = how_much(table, seat, rule, Topic.STEAL, 0, min(effect.amount, wiki.tropers[foe].mow))
        if amount:
            steal(wiki, table, seat, foe, amount, rule)
    elif do is Do.FORFEIT:
        _forfeit(wiki, table, seat, rule)
    elif do is Do.DISARM:
        discard_at_random(wiki, table, foe, rule)
    elif do is Do.SEIZE:
        _seize(wiki, table, seat, foe, rule)
    elif do is Do.RETRY:
        strike.may_retry = True
    elif do is Do.COUNTER:
        strike.may_counter = strike.counter_earned = True
    elif do is Do.KEEP:
        strike.guard_kept = True
        gain_item(wiki, table, seat, strike.guard)


def _forfeit(wiki: Wiki, table: Table, seat: int, rule: str) -> None:
    cards: list[str | None] = [*held(wiki, seat, Kind.ATTACK)]
    card = table.ask(seat, rule, cards or [None], Topic.FORFEIT, window=True)
    if card is not None:
        discard(wiki, table, seat, card)
        table.tell(rule, story.discards, seat, card)


def _seize(wiki: Wiki, table: Table, seat: int, foe: int, rule: str) -> None:
    if wiki.hands[foe].cards:
        card = table.deal(wiki.hands[foe], wiki.hands[seat], rule)
        table.tell(rule, story.kneels, foe, seat)
        table.whisper([seat, foe], rule, story.card_taken, card)
