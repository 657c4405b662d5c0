"""The log's lines, and the names of places."""

from typing import Final

from tablewright.engine import count, detail, listed, news, who
from tablewright.games.troll_trouble.components.board import AWAY, CHAMBERS, ENTRANCE, LAIR, LEVEL
from tablewright.games.troll_trouble.components.cards import FULL, REFILL, SPENDS, Card, Magic, Supply, title
from tablewright.games.troll_trouble.state import NOBODY, Attempt

ONE: Final = {Supply.ARROWS: "an arrow", Supply.POWDER: "a pinch of powder", Supply.CHEESE: "a piece of cheese"}

MAGIC_DOES: Final = {
    Magic.DOUBLE_THUMP: "if your Thump card is defeated, it strikes again",
    Magic.DOUBLE_POKE: "a Poke card gives two rolls for one arrow",
    Magic.DOUBLE_TICKLE: "a Tickle card gives two rolls",
    Magic.DOUBLE_SQUEAK: "a Squeak card gives two rolls for one cheese",
    Magic.TELEPORT: "jump to a random space, before or after your run, or out of a Thump",
    Magic.SPEED: "run a second time in one turn",
}

_ESCAPES: Final = {
    Card.POKE: "The troll hops off, howling",
    Card.TICKLE: "The troll collapses in giggles",
    Card.FLASH: "The troll blushes and looks away",
    Card.SNEAK: "The troll thumps an empty shadow",
    Card.SQUEAK: "The troll flees with its ears covered",
    Card.SQUIRM: "The troll loses its grip",
}


def place(at: str) -> str:
    if at in CHAMBERS:
        return f"chamber {at}"
    return {ENTRANCE: "the entrance", LAIR: "the giant's lair"}.get(at, at)


def within(at: str) -> str:
    """A place with its preposition: on A3, in chamber C1."""
    return f"{'on' if place(at) == at else 'in'} {place(at)}"


def needing(attempt: Attempt) -> str:
    """What the dice must show, and why: "10 or less (7, +3 for Drool)"."""
    dementors = "a Dementor" if attempt.dementors == 3 else "Dementors"
    parts = [(attempt.drool, "Drool"), (attempt.dementors, dementors), (attempt.runs, "the Runs")]
    changes = [f"{by:+d} for {why}" for by, why in parts if by]
    return f"{attempt.needs()} or less" + (f" ({attempt.base}, {', '.join(changes)})" if changes else "")


def _against(attempt: Attempt, total: int) -> str:
    return f"{total} for {title(attempt.skill)}, needing {needing(attempt)}"


def _movement(die: int, stride: int, pace: int) -> str:
    changes = (f" +{stride} stride" if stride else "") + (" -2 Runs" if pace < die + stride else "")
    return f"{die}{changes}, so {count(pace, 'step')}" if changes else str(die)


def _health(germs: int) -> str:
    return f"one Germ gone, {germs} left" if germs else "the Runs are over"


def skills_rolled(seat: int, skills: dict[Card, int]) -> str:
    return detail(f"{who(seat)} starts with {listed([f'{title(skill)} {level}' for skill, level in skills.items()])}.")


def monsters_placed(kind: Card, places: list[str]) -> str:
    return detail(f"{title(kind)}s {'flit about' if kind is Card.PIXIE else 'lurk'} on {listed(places)}.")


def draws(seat: int) -> str:
    return detail(f"{who(seat)} draws a card.")


def drew(card: Card) -> str:
    return f"You drew {title(card)}."


def draws_nothing(seat: int) -> str:
    return f"There is no card left for {who(seat)} to draw."


def draws_peril(seat: int, card: Card) -> str:
    then = ", which waits for the next Thump." if card is Card.BRAIN else "!"
    return news(f"{who(seat)} draws {title(card)}{then}")


def trolls_tire(*cards: Card) -> str:
    if len(cards) == 1:
        return news(f"The trolls are tiring: one {title(cards[0])} leaves the game.")
    gone = listed([count(cards.count(card), title(card)) for card in dict.fromkeys(cards)])
    return news(f"The trolls are tiring: {gone} leave the game.")


def reshuffled(cards: int) -> str:
    return detail(f"The discards are shuffled into a new deck of {count(cards, 'card')}.")


def draws_monster(seat: int, kind: Card, there: str) -> str:
    return detail(f"{who(seat)} draws {title(kind)}, and the dice call one to {there}.")


def monster_moves(seat: int, kind: Card, here: str, there: str) -> str:
    moves = "returns to the mine on" if here == AWAY else f"moves from {here} to"
    return news(f"A {title(kind)} card ends {who(seat)}'s turn: one {moves} {there}.", seat)


def infected(seat: int, victim: int) -> str:
    if seat == NOBODY:
        return news(f"The Germ gives {who(victim)} the Runs.")
    return news(f"{who(seat)} plays Germ: {who(victim)} has the Runs.", victim)


def rolls_for_cure(seat: int, total: int, needs: int, germs: int) -> str:
    line = f"{who(seat)} rolls {total} for a cure, needing {needs} or less"
    return news(f"{line}: {_health(germs)}.", seat) if total <= needs else f"{line}: still ill."


def shaman_cures(seat: int, germs: int) -> str:
    return f"{who(seat)} plays Shaman: {_health(germs)}."


def refills(seat: int, supply: Supply) -> str:
    return detail(f"{who(seat)} plays {title(REFILL[supply])}: {supply} back to {FULL}.")


def thumps(troll: int, target: int, at: str, double: bool) -> str:
    card = "a double Thump" if double else "Thump"
    return f"{who(troll)} plays {card}: a troll looms over {who(target)} {within(at)}."


def thumps_again(target: int) -> str:
    return f"The double Thump swings at {who(target)} a second time."


def troll_attacks(target: int, brains: int) -> str:
    return f"A troll{' with ' + count(brains, 'Brain') if brains else ''} looms over {who(target)}."


def safe_outside(seat: int) -> str:
    return f"No troll comes out in daylight: {who(seat)} is safe in the entrance."


def dwaddles(seat: int) -> str:
    return f"{who(seat)} plays Dwaddle: the troll forgets what it came for."


def brains(seat: int) -> str:
    played = "A waiting Brain cancels the Dwaddle" if seat == NOBODY else f"{who(seat)} plays Brain"
    return f"{played}: the troll remembers."


def troll_wanders_off(target: int) -> str:
    return news(f"The troll wanders off, mumbling. {who(target)} is safe.")


def plays_skill(seat: int, skill: Card, rolls: int) -> str:
    cost = f", spending {ONE[SPENDS[skill]]}" if skill in SPENDS else ""
    return detail(f"{who(seat)} plays {'a double ' if rolls == 2 else ''}{title(skill)}{cost}.")


def drools(seat: int, skill: Card) -> str:
    effect = "+3 to Squirm, for a slippery elf" if skill is Card.SQUIRM else "-3 to Sneak, for squelching boots"
    return f"{who(seat)} plays Drool: {effect}."


def rolls_skill(seat: int, attempt: Attempt, total: int) -> str:
    return f"{who(seat)} rolls {_against(attempt, total)}: {'success' if total <= attempt.needs() else 'too high'}."


def escapes(target: int, skill: Card) -> str:
    return news(f"{who(target)}'s {title(skill)} works. {_ESCAPES[skill]}.")


def thumped(target: int, cards: list[Card], germs: int) -> str:
    lost = listed([title(card) for card in cards]) or "no cards"
    return news(f"THUMP! {who(target)} loses {lost}{', and is rid of the Runs' if germs else ''}.")


def loses_life(seat: int, lives: int) -> str:
    return news(f"{who(seat)} has {count(lives, 'life', 'lives') if lives else 'no lives'} left.")


def tossed(target: int, chamber: str) -> str:
    return news(f"The troll tosses {who(target)} into {place(chamber)}.", target)


def rolls_to_run(seat: int, die: int, stride: int, pace: int) -> str:
    return detail(f"{who(seat)} rolls to run: {_movement(die, stride, pace)}.")


def trips(seat: int, card: Card, runner: int, second: int, lower: int, pace: int) -> str:
    keeps = f"{who(runner)} keeps the {lower}, for {count(pace, 'step')}"
    return news(f"{who(seat)} plays {title(card)} and rolls {second}: {keeps}.", runner)


def reaches_gate(seat: int, here: str, there: str) -> str:
    way = "down" if LEVEL[there] > LEVEL[here] else "up"
    return detail(f"{who(seat)} runs to {place(here)}, at the gate {way} to {there}.")


def tries_gate(seat: int, there: str, total: int, needs: int) -> str:
    outcome = "it opens" if total <= needs else "it stays shut"
    return news(f"{who(seat)} rolls {total} at the gate to {place(there)}, needing {needs} or less: {outcome}.", seat)


def rides(seat: int, card: Card, there: str) -> str:
    goes = "rattles down" if card is Card.MINE_CART else "climbs up"
    return f"{who(seat)} plays {title(card)} and {goes} to {place(there)}."


def runs_to(seat: int, at: str) -> str:
    return f"{who(seat)} runs to {place(at)}."


def stays(seat: int, at: str) -> str:
    return f"{who(seat)} stays {within(at)}."


def gains_magic(seat: int, magic: Magic) -> str:
    return news(f"A Pixie gives {who(seat)} the magic of {title(magic)}. Once: {MAGIC_DOES[magic]}.", seat)


def boggled(seat: int, at: str) -> str:
    return news(f"A Boggart whisks {who(seat)} away to {at}.", seat)


def teleports(seat: int, at: str) -> str:
    return f"{who(seat)} uses Teleport and reappears on {at}."


def speeds(seat: int) -> str:
    return f"{who(seat)} uses Speed to run again."


def gets_away(seat: int) -> str:
    return f"{who(seat)} makes a getaway with the hen, and runs again."


def hen_flies(at: str) -> str:
    return news(f"The hen flaps free and lands on {at}. Scramble!")


def scrambles(seat: int, die: int, stride: int, pace: int) -> str:
    return detail(f"{who(seat)} rolls to scramble: {_movement(die, stride, pace)}.")


def hen_left(at: str) -> str:
    return news(f"The hen is left loose {within(at)}.")


def takes_hen(seat: int) -> str:
    return news(f"{who(seat)} grabs the hen.")


def fight_starts(fighters: list[int], at: str) -> str:
    return f"{listed([who(seat) for seat in fighters])} square up {within(at)}."


def pesters(seat: int, attempt: Attempt, total: int, points: int) -> str:
    outcome = f"a nuisance point, making {points}" if total <= attempt.needs() else "a miss"
    return f"{who(seat)} rolls {_against(attempt, total)}: {outcome}."


def fight_ends(winner: int | None, points: int) -> str:
    if winner is None:
        return f"The fight is tied at {count(points, 'point')}." if points else "Nobody scores, and the fight is off."
    return f"{who(winner)} wins the fight with {count(points, 'nuisance point')}."


def sent_packing(winner: int, loser: int, chamber: str) -> str:
    return news(f"{who(winner)} sends {who(loser)} packing to {place(chamber)}.", winner, loser)


def passes_germ(seat: int, victim: int) -> str:
    return news(f"{who(seat)} passes a Germ to {who(victim)}, who has the Runs.", victim)


def creeps_up(seat: int) -> str:
    return detail(f"{who(seat)} creeps up on the sleeping giant.")


def steals_hen(seat: int) -> str:
    return news(f"{who(seat)} steals the hen! Now for the entrance.")


def giant_wakes(seat: int) -> str:
    return news(f"The giant stirs, and {who(seat)} bolts back to chamber C3.", seat)


def raids_larder(seat: int) -> str:
    return f"{who(seat)} finds a piece of cheese in the larder."


def has_no_cheese(seat: int) -> str:
    return news(f"{who(seat)} has no cheese, and the hen will not lay without it.", seat)


def coaxes_hen(seat: int, left: int) -> str:
    return f"{who(seat)} spends a piece of cheese, leaving {left}, and squeaks at the hen."


def egg_laid(seat: int) -> str:
    return news(f"The hen lays a golden egg. {who(seat)} wins!")


def discards(seat: int, card: Card) -> str:
    return news(f"{who(seat)} discards {title(card)}.", seat)


def time_is_up(rounds: int, carrier: int) -> str:
    outcome = "Nobody has the hen" if carrier == NOBODY else f"{who(carrier)} has the hen, and wins"
    return f"Round {rounds} ends with no egg. {outcome}."
