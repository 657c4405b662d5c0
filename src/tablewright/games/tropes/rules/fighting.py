"""Who may strike whom, and how strikes make up chains and melees."""

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.board import APART
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Kind
from tablewright.games.tropes.rules.holdings import held
from tablewright.games.tropes.rules.markers import cash_markers
from tablewright.games.tropes.rules.places import send_home
from tablewright.games.tropes.rules.questions import Topic
from tablewright.games.tropes.rules.strikes import strike_at
from tablewright.games.tropes.state import Cause, Outcome, Wiki


def weapons(wiki: Wiki, seat: int) -> list[str]:
    """TV30, TV48, TV54: Attack cards, and the items and abilities that are ready."""
    troper = wiki.tropers[seat]
    others = [item for item in troper.items if CARDS[item].weapon] + [troper.powers().ability]
    return held(wiki, seat, Kind.ATTACK) + [weapon for weapon in others if weapon and weapon not in troper.used]


def attacks(wiki: Wiki, seat: int, targets: list[int]) -> list[tuple[str, int]]:
    """Each weapon with each of these tropers that it may strike: TV30, TV42, TV52, TV64."""
    found: list[tuple[str, int]] = []
    distances = APART[wiki.tropers[seat].at]
    for target in targets:
        troper = wiki.tropers[target]
        distance = distances[troper.at]
        if target == seat or distance > 1 or _truce(wiki, seat) or _truce(wiki, target):
            continue
        for weapon in weapons(wiki, seat):
            card = CARDS[weapon]
            if (distance == 0 or card.ranged) and not (card.ban and troper.powers().ban_proof):
                found.append((weapon, target))
    return found


def fight(wiki: Wiki, table: Table, attacker: int, defender: int, weapon: str, cause: Cause) -> bool:
    """A chain and then a melee; across hexes (TV42), one strike. Gives whether the attacker hit anyone."""
    at = wiki.tropers[attacker].at
    if at == wiki.tropers[defender].at:
        _chain(wiki, table, attacker, defender, weapon, cause)
        _melee(wiki, table, at, [attacker, defender])
    else:
        strike_at(wiki, table, attacker, defender, weapon, cause)
        _send_losers_home(wiki, table)
    hit = any(strike.attacker == attacker and strike.outcome is Outcome.HIT for strike in wiki.fight)
    wiki.fight.clear()
    return hit


def ambush(wiki: Wiki, table: Table, entrant: int) -> None:
    """TV55, TV56: as the active troper enters a hex in its Move phase."""
    for seat in wiki.on(wiki.tropers[entrant].at):
        troper = wiki.tropers[seat]
        ability = troper.powers().ambush
        if seat == entrant or not ability or ability in troper.used or _truce(wiki, seat):
            continue
        choices: list[tuple[str, int] | None] = [None, (ability, entrant), *attacks(wiki, seat, [entrant])]
        choice = table.ask(seat, "TV55", choices, Topic.AMBUSH)
        if choice is not None:
            troper.used.append(ability)
            table.tell("TV55", story.ambushes, seat, entrant, ability)
            fight(wiki, table, seat, entrant, choice[0], Cause.AMBUSH)


def _chain(wiki: Wiki, table: Table, attacker: int, defender: int, weapon: str, cause: Cause) -> None:
    """TV33."""
    while _exchange(wiki, table, attacker, defender, weapon, cause):
        attacker, defender, cause = defender, attacker, Cause.COUNTER
        counter = _arm(wiki, table, attacker, [defender], "TV33", Topic.COUNTER)
        if counter is None:
            break
        weapon = counter[0]
    _send_losers_home(wiki, table)


def _exchange(wiki: Wiki, table: Table, attacker: int, defender: int, weapon: str, cause: Cause) -> bool:
    """A strike and its retry (TV37). Gives whether the defender may counterattack."""
    first = strike_at(wiki, table, attacker, defender, weapon, cause)
    if not first.may_retry:
        return first.may_counter
    cash_markers(wiki, table, attacker)
    choices: list[tuple[str, int] | None] = [None]
    for other, target in attacks(wiki, attacker, [defender]):
        if other != weapon and CARDS[other].kind is not Kind.ABILITY:
            choices.append((other, target))
    retry = table.ask(attacker, CARDS[weapon].rule, choices, Topic.RETRY, window=True)
    if retry is None:
        return first.may_counter
    second = strike_at(wiki, table, attacker, defender, retry[0], Cause.RETRY)
    return second.may_counter or first.counter_earned


def _melee(wiki: Wiki, table: Table, at: int, fighters: list[int]) -> None:
    """TV35."""
    for seat in wiki.clockwise():
        unstruck = [] if seat in fighters else list(fighters)
        while wiki.tropers[seat].at == at:
            targets = [fighter for fighter in unstruck if wiki.tropers[fighter].at == at]
            choice = _arm(wiki, table, seat, targets, "TV35", Topic.MELEE) if targets else None
            if choice is None:
                break
            unstruck.remove(choice[1])
            _chain(wiki, table, seat, choice[1], choice[0], Cause.MELEE)


def _arm(wiki: Wiki, table: Table, seat: int, targets: list[int], rule: str, topic: Topic) -> tuple[str, int] | None:
    cash_markers(wiki, table, seat)
    choices: list[tuple[str, int] | None] = [None, *attacks(wiki, seat, targets)]
    return table.ask(seat, rule, choices, topic, window=True)


def _send_losers_home(wiki: Wiki, table: Table) -> None:
    """TV34. TV14: it ends a move."""
    while wiki.homeward:
        seat = wiki.homeward.pop(0)
        if seat == wiki.active:
            wiki.may_move = False
        send_home(wiki, table, seat, "TV34")


def _truce(wiki: Wiki, seat: int) -> bool:
    return wiki.site_of(seat).effects().truce
