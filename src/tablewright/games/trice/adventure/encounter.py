"""What an entry does to the party: its journal, reaction, experience, marks and gifts, and where it goes next."""

from collections.abc import Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.combat.scores import field, own_traits
from tablewright.games.trice.rules.items import title
from tablewright.games.trice.rules.questions import Offer, decide
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import FINALE, LEADER, SIDE_PATH, Figure, Item, Mark, Trice

HERO: Final = "hero"


def say(table: Table, rule: str, words: str, sums: str = "") -> None:
    """A line for the log alone. `sums` is the arithmetic behind it."""
    table.tell(rule, story.says, words, sums)


def narrate(trice: Trice, table: Table, rule: str, words: str, sums: str = "") -> None:
    """A paragraph for the journal's page, and the log."""
    trice.page.append(words)
    say(table, rule, words, sums)


def new_page(trice: Trice) -> None:
    trice.page = []
    trice.turn += 1


def party_traits(trice: Trice) -> list[Trait]:
    """The field's, and the adventurers' own, each once."""
    traits = field(trice)
    for hero in trice.heroes():
        traits += [trait for trait in own_traits(hero) if trait not in traits]
    return traits


def reaction(trice: Trice, table: Table, code: str, rule: str, why: str) -> int:
    """An Rx check: `reaction(trice, table, "-2D", ...)` is Rx -2D. `why` names what it is for: "the goblin's mood"."""
    dice, rolled = rolls.parsed(code), None
    for trait in party_traits(trice):
        rolled = trait.fixed_reaction(trice, table, rule, dice, why) if rolled is None else rolled
    rolled = dice.roll(table, rule, why) if rolled is None else rolled
    table.tell(rule, story.reaction, why, trice.rx, rolled)
    return trice.rx + rolled


def change_rx(trice: Trice, table: Table, change: int, rule: str, why: str) -> None:
    trice.rx += change
    narrate(trice, table, rule, f"{why} Reaction {story.signed(change)}, to {story.number(trice.rx)}.")


def award(trice: Trice, table: Table, ep: int, rule: str, why: str, hero: Figure | None = None) -> None:
    """Ep gained or lost by one adventurer, or by each."""
    for each in trice.heroes() if hero is None else [hero]:
        harm.earn(trice, each, ep)
    who = "Each adventurer" if hero is None else hero.name
    narrate(trice, table, rule, f"{why} {who} {'gains' if ep > 0 else 'loses'} {abs(ep)} experience.")


def set_mark(trice: Trice, table: Table, mark: Mark, rule: str, why: str, square: int = 0) -> None:
    """T0.3: mark or clear a square, by default the party's own."""
    square = square or trice.square
    trice.marks.pop(square, None)
    if mark is not Mark.NONE:
        trice.marks[square] = mark
    if square == trice.square:
        trice.fight.mark = mark
    result = {Mark.NONE: "is cleared", Mark.RAIDERS: "is marked X, for the raiders"}
    narrate(trice, table, rule, f"{why} Square {square} {result.get(mark, 'is marked O, for the fairies')}.")


def choose_hero(trice: Trice, table: Table, rule: str, prompt: str, heroes: Sequence[Figure]) -> Figure:
    """The party picks one of these. The first is suggested."""
    offers = [
        Offer((HERO, hero.id), hero.name, f"Strength {hero.strength()} of {hero.st}", figure=hero.id) for hero in heroes
    ]
    number: int = decide(table, LEADER, rule, prompt, offers)[1]
    return trice.figures[number]


def receive(trice: Trice, table: Table, items: Sequence[Item], rule: str, heroes: Sequence[Figure] = ()) -> Figure:
    """The party says who carries these items: any adventurer, or one of `heroes`. T0.10: they record the entry."""
    hero = choose_hero(trice, table, rule, f"Who carries the {title(items[0])}?", heroes or fittest(trice))
    for item in items:
        item.entry = item.entry or trice.fight.entry
        kit.give(hero, item)
    say(table, rule, f"{hero.name} takes {'the ' if len(items) == 1 else f'{len(items)} × '}{title(items[0])}.")
    return hero


def fittest(trice: Trice) -> list[Figure]:
    return sorted(trice.heroes(), key=lambda hero: -hero.strength())


def to_silenus(trice: Trice, route: str = SIDE_PATH) -> None:
    """Go to [20] rather than [10]."""
    trice.route, trice.next_entry = route, FINALE


def turn_to(trice: Trice, entry: int) -> None:
    """Go straight to another entry of this square rather than to [10]."""
    trice.next_entry = entry
