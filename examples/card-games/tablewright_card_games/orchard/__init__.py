"""Orchard, a draft: everyone picks at once from a secret hand, and passes the rest on."""

from collections import Counter
from dataclasses import dataclass

from tablewright.engine import Ask, Game, Hand, Luck, Pile, Table, View, Vocabulary, listed, news, who
from tablewright.engine.cards import Face, card_table
from tablewright.engine.scene import Ending, Label, Scene

DECK = Counter(apple=10, pear=10, cherry=10, plum=8, bee=6)
DEALT = 8
CHERRIES = (0, 1, 4, 9, 14)


@dataclass
class Harvest:
    deck: Pile[str]
    hands: list[Hand[str]]
    baskets: list[list[str]]


def start(seats: int, options: object) -> Harvest:
    return Harvest(Pile(DECK.elements()), [Hand(owner=seat) for seat in range(seats)], [[] for _ in range(seats)])


def setup(harvest: Harvest, table: Table) -> None:
    for hand in harvest.hands * DEALT:
        table.deal(harvest.deck, hand, "OR1")
    table.tell("OR1", dealt)


def step(harvest: Harvest, table: Table) -> None:
    picks = table.ask_all({hand.owner: hand.kinds() for hand in harvest.hands}, "OR2")
    had_most = most_plums(harvest.baskets)
    for seat, card in picks.items():
        table.reveal(harvest.hands[seat], card)
        harvest.baskets[seat] = sorted([*harvest.baskets[seat], card])
    table.pass_hands(harvest.hands)
    table.tell("OR2", picked, picks)
    if (has_most := most_plums(harvest.baskets)) != had_most:
        table.tell("OR5", overtaken, had_most, has_most)
    if len(harvest.hands[0]) == 1:
        totals = scores(harvest.baskets)
        table.tell("OR7", counted, totals)
        table.end([seat for seat, total in enumerate(totals) if total == max(totals)], "score")


def scores(baskets: list[list[str]]) -> list[int]:
    return [score(basket, others(baskets, seat)) for seat, basket in enumerate(baskets)]


def others(baskets: list[list[str]], seat: int) -> list[list[str]]:
    return baskets[:seat] + baskets[seat + 1 :]


def most_plums(baskets: list[list[str]]) -> int | None:
    plums = [basket.count("plum") for basket in baskets]
    return plums.index(max(plums)) if plums.count(max(plums)) == 1 else None


def score(basket: list[str], rivals: list[list[str]]) -> int:
    return sum(points(basket, rivals).values())


def points(basket: list[str], rivals: list[list[str]]) -> dict[str, int]:
    """OR4 to OR6."""
    has = Counter(basket)
    return {
        "Apples": 2 * has["apple"],
        "Bees": has["bee"] * len(has.keys() - {"bee"}),
        "Cherries": CHERRIES[min(has["cherry"], 4)],
        "Pears": 7 * (has["pear"] // 2),
        "Plums": has["plum"] + 6 * all(has["plum"] > rival.count("plum") for rival in rivals),
    }


def dealt() -> str:
    return f"Everyone is dealt {DEALT} cards."


def picked(picks: dict[int, str]) -> str:
    takings = (f"{who(seat)} takes {'an' if card == 'apple' else 'a'} {card.title()}" for seat, card in picks.items())
    return news(listed(takings) + ".")


def overtaken(had_most: int | None, has_most: int | None) -> str:
    """One pick can tie for the lead or take it, but never both."""
    if had_most is not None:
        return news(f"Plums are tied, so {who(had_most)} loses the 6 for having most.")
    assert has_most is not None
    return news(f"{who(has_most)} has the most Plums, for 6 more.")


def counted(totals: list[int]) -> str:
    return listed(f"{who(seat)} scores {total}" for seat, total in enumerate(totals)) + "."


def sensible(harvest: Harvest, ask: Ask, luck: Luck) -> object:
    """Take the card that would score most apiece, if you got those of its kind that could come round to you."""
    basket, rivals = harvest.baskets[ask.seat], others(harvest.baskets, ask.seat)
    known = Counter(card for hand in harvest.hands for card in hand.known(ask.seat))
    picks_left, now = len(harvest.hands[ask.seat]) - 1, score(basket, rivals)

    def worth(card: str) -> float:
        copies = min(known[card] // 2 + 1, known[card], picks_left)
        return (score(basket + [card] * copies, rivals) - now) / copies

    return max(ask.choices, key=worth)


@dataclass
class Seen:
    hands: list[list[str]]  # The cards that the viewer knows: its own, and those that it has passed on.
    hand_size: int
    baskets: list[list[str]]
    scores: list[int]


def view(harvest: Harvest, seat: int | None) -> Seen:
    baskets = [list(basket) for basket in harvest.baskets]
    return Seen([hand.known(seat) for hand in harvest.hands], len(harvest.hands[0]), baskets, scores(baskets))


FACES = {
    "apple": Face("shiny-apple", "#4f7a28", "2 points each."),
    "pear": Face("pear", "#9a6410", "7 for each pair."),
    "cherry": Face("cherry", "#b5303f", "A set scores 1, 4, 9, 14."),
    "plum": Face("plum", "#6b4fa8", "1 each. Most plums: +6."),
    "bee": Face("bee", "#2f6db5", "1 per kind of fruit."),
}


def scene(view: View[Seen]) -> Scene:
    seen, seats = view.state, range(len(view.names))
    return card_table(
        view,
        FACES,
        status="The harvest is in"
        if view.result
        else f"Pick {min(len(seen.baskets[0]) + 1, DEALT - 1)} of {DEALT - 1}",
        hands=[[] if view.result else hand for hand in seen.hands],  # The cards left over count for nothing.
        hand_sizes=[0 if view.result else seen.hand_size for _ in seats],
        in_front={"Basket": seen.baskets},
        stats={"Points": seen.scores},
        notes=[breakdown(seen, seat) for seat in seats] if view.result else None,
    )


def breakdown(seen: Seen, seat: int) -> str:
    scored = points(seen.baskets[seat], others(seen.baskets, seat))
    return ", ".join(f"{kind}\N{NO-BREAK SPACE}{worth}" for kind, worth in scored.items() if worth)


def ending(view: View[Seen]) -> Ending:
    seen, best = view.state, max(view.state.scores)
    winners = [seat for seat, total in enumerate(seen.scores) if total == best]
    return Ending("", " ".join(f"{view.names[seat]} scored {best}: {breakdown(seen, seat)}." for seat in winners))


def label(view: View[Seen], card: str) -> Label:
    seen, me = view.state, view.seat or 0
    gain = score([*seen.baskets[me], card], others(seen.baskets, me)) - seen.scores[me]
    return Label(card.title(), f"{gain:+} now.")


def prompt(view: View[Seen], ask: Ask) -> str:
    if view.state.hand_size == 2:
        return "Pick the last card for your basket."
    return f"Keep one card. The rest go to {view.names[(ask.seat + 1) % len(view.names)]}."


GAME = Game[Harvest, Seen](
    name="orchard",
    title="Orchard",
    module=__name__,
    blurb="Pick one fruit, pass the rest, and hope that your pear comes round again.",
    seats=range(2, 6),
    usual_seats=3,
    endings={"score": "The best basket wins."},
    start=start,
    setup=setup,
    step=step,
    turn=lambda harvest: len(harvest.baskets[0]) + 1,
    vocabulary=lambda seats, options: Vocabulary(DECK, draws=DECK),
    sensible=sensible,
    view=view,
    prompt=prompt,
    label=label,
    scene=scene,
    ending=ending,
    how_to_play=[
        "Everyone picks one card at once, and passes the rest on. After seven picks, the best basket wins.",
        "The cards that you passed on stay face up for you, so you can see what may come round again.",
    ],
)
