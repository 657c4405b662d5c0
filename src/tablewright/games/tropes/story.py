"""The log's lines. Pages come as their names, and cards as their ids."""

from typing import Final

from tablewright.engine import briefly, count, detail, listed, news, who
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Alter, Bonus, Reward
from tablewright.games.tropes.components.pages import SPECIALS
from tablewright.games.tropes.components.templates import TEMPLATES
from tablewright.games.tropes.state import Cause

_ZONE_WARNINGS: Final = {0: "The Zone is open, and building it wins! ", 1: "One more page will open the Zone! "}


def bonus_words(bonus: Bonus) -> str:
    return f"+{bonus.amount} {bonus.skill.capitalize()}"


def _they(seats: list[int], verb: str) -> str:
    """ "Ann builds", or "Ann and Bo build"."""
    ending = "" if len(seats) > 1 else "es" if verb.endswith("ch") else "s"
    return f"{listed([who(seat) for seat in seats])} {verb}{ending}"


def signs_in(seat: int, template: str, home: str) -> str:
    return detail(f"{who(seat)} signs in as the {TEMPLATES[template].name}, at home on {home}.")


def turn_begins(seat: int, round_number: int) -> str:
    return detail(f"Round {round_number}: {who(seat)}'s turn.")


def skips(seat: int, move: bool, play: bool) -> str:
    lost = "Move and Play" if move and play else "Move" if move else "Play"
    return news(f"{who(seat)} must skip {lost} this turn.", seat)


def reshuffles(seat: int) -> str:
    return detail(f"{who(seat)} shuffles the discards into a new library.")


def draws(seat: int, number: int) -> str:
    draw = f"draws {count(number, 'card')}" if number else "has nothing left to draw"
    return detail(f"{who(seat)} {draw}.")


def you_draw(cards: list[str]) -> str:
    return f"New in your hand: {listed([CARDS[card].name for card in cards])}"


def discards(seat: int, card: str) -> str:
    return detail(f"{CARDS[card].name} goes to {who(seat)}'s discards.")


def encounters(seat: int, roll: int, text: str) -> str:
    return news(f"The Admin rolls {roll} for {who(seat)}: {text}.", seat)


def passes(seat: int) -> str:
    return f"{who(seat)} passes."


def stays(seat: int, page: str, bank: int, price: int) -> str:
    whole = f"{who(seat)} stays on {page}, with {bank} banked of the {price} that it takes to leave."
    return briefly(detail(f"{who(seat)} stays on {page}."), whole)


def steps(seat: int, page: str, fare: int, bank: int, linked: bool) -> str:
    return f"{who(seat)} {'follows a link' if linked else 'surfs'} to {page} for {fare}, with {bank} left."


def jumps(seat: int, page: str) -> str:
    return f"{who(seat)} jumps to {page}."


def wanders(seat: int, page: str) -> str:
    return news(f"{who(seat)} is swept off to {page}.", seat)


def goes_home(seat: int, page: str, away: bool) -> str:
    fate = f"is sent home to {page}" if away else "is at home already, and loses the bank"
    return news(f"{who(seat)} {fate}.", seat)


def snared(seat: int, card: str) -> str:
    return news(f"{who(seat)} walks into {CARDS[card].name}, and will lose the next turn to cleaning it up.", seat)


def cleans_up(seat: int, card: str, page: str) -> str:
    return f"{who(seat)} has cleaned the {CARDS[card].name} off {page}."


def starts_building(seat: int, page: str, edit: int) -> str:
    return detail(f"{who(seat)} sets out to build {page}, with Edit {edit}.")


def revealed(page: str, cost: int, special: str) -> str:
    return detail(f"It is {page}{f' ({special.upper()})' if special else ''}, which costs {cost} here.")


def invites(seat: int, guest: int) -> str:
    return f"{who(seat)} invites {who(guest)} to help."


def joins(seat: int, total: int) -> str:
    return detail(f"{who(seat)} joins in, for a total of {total}.")


def refuses(seat: int) -> str:
    return f"{who(seat)} refuses to help."


def corrected(seat: int, edit: int) -> str:
    return detail(f"{who(seat)} has every comma corrected, and edits at only {edit}.")


def boosts(seat: int, card: str, total: int) -> str:
    return detail(f"{who(seat)} discards {CARDS[card].name} for +{CARDS[card].value}: the total is {total}.")


def falls_short(seat: int, page: str, total: int, cost: int) -> str:
    return news(f"{who(seat)} fails to build {page}: {total} against a cost of {cost}.", seat)


def built(crew: list[int], page: str, total: int, cost: int, surf: int, to_open: int | None) -> str:
    """For a page next to the Zone, `to_open` is how many such are left."""
    gain = "+1 MoW each" if len(crew) > 1 else "+1 MoW"
    line = f"{_they(crew, 'build')} {page}, {total} against a cost of {cost}: {gain}. Its Surf is {surf}."
    warning = "" if to_open is None else _ZONE_WARNINGS.get(to_open, "")
    return briefly(news(f"{warning}{_they(crew, 'build')} {page}: {gain}."), warning + line)


def moves_in(crew: list[int], page: str) -> str:
    return detail(f"{_they(crew, 'move')} on to {page}.")


def partner_rests(seat: int) -> str:
    return detail(f"Helping was {who(seat)}'s next Play.")


def gains_item(seat: int, item: str) -> str:
    gist = ". ".join(CARDS[item].text.removesuffix(".").split(". ")[:2])
    return news(f"{who(seat)} gains the {CARDS[item].name}. {gist}.", seat)


def fixes_item(seat: int, item: str, bonus: Bonus) -> str:
    return detail(f"{who(seat)} fixes the {CARDS[item].name} as {bonus_words(bonus)}.")


def duplicate(seat: int, item: str) -> str:
    return f"{who(seat)} already has a {CARDS[item].name}, so the second one leaves the game."


def starts_editing(seat: int, page: str) -> str:
    return detail(f"{who(seat)} opens {page} for editing.")


def changes_nothing(seat: int, page: str) -> str:
    return f"{who(seat)} leaves {page} as it was."


def changes_surf(seat: int, page: str, before: int, after: int) -> str:
    return f"{who(seat)} {'pads' if after > before else 'trims'} {page} from Surf {before} to {after}."


def links(seat: int, page: str, other: str) -> str:
    return f"{who(seat)} links {page} to {other}."


def attaches(seat: int, card: str, alter: Alter, page: str, twin: str, surf: int) -> str:
    effect = {
        Alter.DOUBLE: f"its Surf is now {surf}",
        Alter.SCATTER: "it will throw a troper out every turn",
        Alter.LUMP: f"it and {twin} now have Surf {surf}",
        Alter.SNARE: "the next troper to enter loses a turn",
        Alter.TOLL: "others pay a third more to leave",
    }[alter]
    return f"{who(seat)} attaches {CARDS[card].name} to {page}: {effect}."


def edit_is_read(seat: int, readers: list[int], gain: int, total: int) -> str:
    return news(f"{_they(readers, 'read')} the edit: {who(seat)} gains {gain} MoW, and has {total}.")


def removes(seat: int, card: str, page: str) -> str:
    return f"{who(seat)} removes {CARDS[card].name} from {page}."


def sets_special(seat: int, page: str, special: str) -> str:
    if not special:
        return f"{who(seat)} erases the special of {page}."
    return f"{who(seat)} gives {page} the special {special.upper()}. {SPECIALS[special].text}"


def ambushes(seat: int, entrant: int, ability: str) -> str:
    return f"{who(seat)} greets {who(entrant)} with a {CARDS[ability].name}."


def strikes(attacker: int, defender: int, weapon: str, cause: Cause, attack: int, force: int, defend: int) -> str:
    verbs = {Cause.RETRY: "tries again at", Cause.COUNTER: "counterattacks", Cause.MELEE: "joins the melee against"}
    blow = f"{who(attacker)} {verbs.get(cause, 'attacks')} {who(defender)} with {CARDS[weapon].name}"
    return news(f"{blow} ({attack} + {force} = {attack + force} against Defend {defend}).", defender)


def cancels(seat: int, actor: int, item: str) -> str:
    return news(f"{who(seat)} discards the {CARDS[item].name}: what {who(actor)} just declared never happened.", actor)


def grants_redo(seat: int, actor: int, item: str) -> str:
    return f"{who(seat)} discards the {CARDS[item].name}: {who(actor)} gets a new Play action."


def evades(seat: int, roll: int) -> str:
    return news(f"A {roll}: {who(seat)} vanishes behind the Shield of Anonymity, and the strike does nothing.")


def fails_to_evade(seat: int, roll: int) -> str:
    return detail(f"A {roll}: the Shield of Anonymity fails {who(seat)}.")


def offers_guard(seat: int, defender: int, card: str) -> str:
    return f"{who(seat)} offers {CARDS[card].name} to {who(defender)}."


def accepts_guard(seat: int, lender: int, card: str, total: int) -> str:
    return f"{who(seat)} accepts {CARDS[card].name}, for Defend {total}. {who(lender)} gains a marker."


def guards(seat: int, card: str, defend: int) -> str:
    value = CARDS[card].value
    return f"{who(seat)} defends with {CARDS[card].name} ({defend} + {value} = {defend + value})."


def rallies(seat: int, weapon: str, edit: int) -> str:
    return f"It would miss, so {CARDS[weapon].name} adds {who(seat)}'s Edit of {edit}."


def hits(attacker: int, defender: int, attack: int, defend: int) -> str:
    return news(f"{who(attacker)} strikes {who(defender)} at {attack} against {defend}: a hit.", attacker, defender)


def misses(attacker: int, defender: int, attack: int, defend: int) -> str:
    return news(f"{who(attacker)} strikes {who(defender)} at {attack} against {defend}: a miss.", attacker, defender)


def punishes(attacker: int, seat: int, reward: Reward) -> str:
    if reward is Reward.HOME:
        return f"{who(attacker)} will send {who(seat)} home when the fight ends."
    lost = {Reward.SKIP_MOVE: "Move", Reward.SKIP_PLAY: "Play", Reward.SKIP_TURN: "turn"}[reward]
    return news(f"{who(attacker)} makes {who(seat)} skip the next {lost}.", attacker, seat)


def steals(thief: int, victim: int, amount: int, total: int) -> str:
    return news(f"{who(thief)} steals {amount} MoW from {who(victim)}, and has {total}.")


def ward_spent(seat: int, item: str) -> str:
    return f"{who(seat)}'s {CARDS[item].name} is used up."


def kneels(seat: int, attacker: int) -> str:
    return news(f"{who(seat)} kneels before {who(attacker)}, and hands over a random card.", seat)


def cashes_marker(seat: int, other: int) -> str:
    return f"{who(seat)} cashes a marker, and looks at {who(other)}'s hand."


def takes_a_card(seat: int, other: int) -> str:
    return news(f"{who(seat)} takes a card from {who(other)}.", other)


def card_taken(card: str) -> str:
    return f"The card that changed hands: {CARDS[card].name}"


def scores_markers(seat: int, total: int) -> str:
    return news(f"{who(seat)} cashes three markers for 1 MoW, and has {total}.")


def made_of_win(winners: list[int], target: int) -> str:
    return news(f"{_they(winners, 'reach')} {target} MoW.")


def zone_built(crew: list[int], total: int, cost: int) -> str:
    return news(f"{_they(crew, 'build')} the Forbidden Zone, {total} against a cost of {cost}!")


def time_is_up(rounds: int, leaders: list[int], mow: int) -> str:
    return f"Round {rounds} was the last. {_they(leaders, 'lead')} with {mow} MoW."
