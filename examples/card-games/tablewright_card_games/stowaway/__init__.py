"""Stowaway, a game of deduction: the engine keeps track of who has learnt what."""

from collections import Counter
from dataclasses import dataclass
from typing import NoReturn

from tablewright.engine import Ask, Game, Hand, Luck, Pile, Table, View, Vocabulary, count, detail, listed, news, who
from tablewright.engine.cards import Face, card_table
from tablewright.engine.scene import Ending, Label, Scene

DECK = Counter(lookout=8, parrot=3, cook=3, bosun=2, storm=2, stowaway=2)
CREW = ("lookout", "cook", "bosun")
GUESSES = [card for card in DECK if card != "lookout"]
AIMED = {"lookout": "SW3", "parrot": "SW4", "cook": "SW5", "bosun": "SW6"}


@dataclass
class Ship:
    deck: Pile[str]
    hands: list[Hand[str]]
    scores: list[int]
    discards: list[str]
    turn: int = 1

    @property
    def seat(self) -> int:
        return (self.turn - 1) % len(self.hands)


def start(seats: int, options: object) -> Ship:
    return Ship(Pile(DECK.elements()), [Hand(owner=seat) for seat in range(seats)], [0] * seats, [])


def setup(ship: Ship, table: Table) -> None:
    for seat in range(len(ship.hands)):
        draw(ship, table, seat, "SW1")


def step(ship: Ship, table: Table) -> None:
    me = ship.seat
    draw(ship, table, me, "SW2")
    card = table.ask(me, "SW2", ship.hands[me].kinds(), secret=True)
    discard(ship, table, me, card)
    table.tell("SW2", say, me, f"plays a {card.title()}")
    if card in AIMED:
        rivals = [seat for seat in range(len(ship.hands)) if seat != me]
        aim(ship, table, card, table.ask(me, AIMED[card], rivals, about=card))
    elif card == "storm":
        table.pass_hands(ship.hands)
        table.tell("SW7", say, me, "makes everyone pass their card on")
        for hand in ship.hands:
            table.whisper([hand.owner], "SW7", received, card, hand.cards[0])
    if len(ship.deck) < 2:
        land(ship, table)
    ship.turn += 1


def aim(ship: Ship, table: Table, card: str, rival: int) -> None:
    me, theirs = ship.seat, ship.hands[rival]
    if card == "lookout":
        guess = table.ask(me, "SW3", GUESSES, about=rival)
        if table.announce(theirs, [guess], "SW3"):
            ship.scores[me] += 2
            discard(ship, table, rival, guess)
            table.tell("SW3", found, me, rival, guess)
            draw(ship, table, rival, "SW3")
        else:
            table.tell("SW3", say, me, f"guesses that {who(rival)} has a {guess.title()}, and is wrong")
    elif card == "parrot":
        is_crew = table.announce(theirs, CREW, "SW4")
        table.tell("SW4", say, rival, f"answers the Parrot: {'crew' if is_crew else 'not crew'}")
    elif card == "cook":
        table.show(theirs, me)
        table.tell("SW5", say, me, f"looks at {who(rival)}'s card")
        table.whisper([me], "SW5", say, rival, f"showed you a {theirs.cards[0].title()}")
    else:
        table.swap(ship.hands[me], theirs)
        table.tell("SW6", say, me, f"swaps cards with {who(rival)}")
        for seat in (me, rival):
            table.whisper([seat], "SW6", received, card, ship.hands[seat].cards[0])


def land(ship: Ship, table: Table) -> NoReturn:
    for hand in ship.hands:
        card = hand.cards[0]
        table.announce(hand, [card], "SW8")
        ship.scores[hand.owner] += 3 * (card == "stowaway")
        table.tell("SW8", say, hand.owner, f"shows a {card.title()}" + ", and scores 3" * (card == "stowaway"))
    table.end([seat for seat, score in enumerate(ship.scores) if score == max(ship.scores)], "landfall")


def draw(ship: Ship, table: Table, seat: int, rule: str) -> None:
    table.whisper([seat], rule, drew if rule == "SW2" else dealt, table.deal(ship.deck, ship.hands[seat], rule))


def discard(ship: Ship, table: Table, seat: int, card: str) -> None:
    table.reveal(ship.hands[seat], card)
    ship.discards.append(card)


def drew(card: str) -> str:
    return f"You draw a {card.title()}."


def dealt(card: str) -> str:
    return detail(f"You are dealt a {card.title()}.")


def received(played: str, card: str) -> str:
    return f"The {played.title()} brought you a {card.title()}."


def found(seat: int, rival: int, card: str) -> str:
    return news(f"{who(seat)} finds {who(rival)}'s {card.title()}, and scores 2.")


def say(seat: int, deed: str) -> str:
    return f"{who(seat)} {deed}."


def sensible(ship: Ship, ask: Ask, luck: Luck) -> object:
    """Keep a Stowaway, send a Lookout where you know the card, and otherwise name the likeliest."""
    known = [card for hand in ship.hands for card in hand.known(ask.seat)]
    unseen = DECK - Counter(ship.discards + known)

    def chance(rival: int, card: str) -> float:
        hand = ship.hands[rival]
        if sure := hand.known(ask.seat):
            return float(card in sure)
        return hand.may_hold(card) * unseen[card] / sum(unseen[each] for each in unseen if hand.may_hold(each))

    if ask.rule == "SW2":
        return min(ask.choices, key=["cook", "lookout", "parrot", "storm", "bosun", "stowaway"].index)
    if isinstance(ask.about, int):
        return max(ask.choices, key=lambda card: chance(ask.about, card))
    wanted = {"lookout": GUESSES, "bosun": ["stowaway"]}.get(ask.about)
    return (
        max(ask.choices, key=lambda it: max(chance(it, card) for card in wanted))
        if wanted
        else luck.choice(ask.choices)
    )


@dataclass
class Seen:
    hands: list[list[str]]  # The cards that the viewer knows.
    hand_sizes: list[int]
    ruled_out: list[list[str]]  # What everyone knows that each hand lacks.
    deck: int
    discards: list[str]
    scores: list[int]
    seat: int


def view(ship: Ship, seat: int | None) -> Seen:
    ruled_out = [[card for card in DECK if not hand.may_hold(card)] for hand in ship.hands]
    hands, sizes = [hand.known(seat) for hand in ship.hands], [len(hand) for hand in ship.hands]
    return Seen(hands, sizes, ruled_out, len(ship.deck), list(ship.discards), list(ship.scores), ship.seat)


FACES = {
    "lookout": Face("spyglass", "#2f6db5", "Crew. Guess any other kind of card to score 2."),
    "parrot": Face("parrot-head", "#4f7a28", "Ask if a card is crew: Lookout, Cook, Bosun."),
    "cook": Face("cook", "#9a6410", "Crew. Look at a rival's card."),
    "bosun": Face("whistle", "#1f7e6c", "Crew. Swap cards with a rival."),
    "storm": Face("lightning-storm", "#6b4fa8", "All pass their card on."),
    "stowaway": Face("hooded-figure", "#b5452f", "Scores 3 if held at the end."),
}
WHOM = {
    "lookout": "Whose card will you name?",
    "parrot": "Who must say whether they hold one of the crew: a Lookout, a Cook or a Bosun?",
    "cook": "Whose card will you look at?",
    "bosun": "With whom will you swap cards?",
}


def scene(view: View[Seen]) -> Scene:
    seen, about = view.state, view.ask.about if view.ask else None
    return card_table(
        view,
        FACES,
        status="Landfall" if view.result else f"{count(max(seen.deck - 1, 0), 'more draw')} until landfall",
        hands=seen.hands,
        hand_sizes=seen.hand_sizes,
        piles={"Deck": seen.deck, "Played": seen.discards},
        middle={"Name one": GUESSES} if isinstance(about, int) else {},
        stats={"Points": seen.scores},
        notes=[clue(lacks) for lacks in seen.ruled_out],
        active=seen.seat,
        targets=view.offers(*AIMED.values()),
        colour="#143c52",
    )


def clue(lacks: list[str]) -> str:
    """What everyone knows of a hand, whichever way round is shorter."""
    may_hold = [card for card in DECK if card not in lacks]
    if len(lacks) < len(may_hold):
        return f"No {listed(map(str.title, lacks), 'or')}" if lacks else ""
    return listed(map(str.title, may_hold), "or")


def label(view: View[Seen], choice: int | str) -> Label:
    if isinstance(choice, int):
        return Label(f"Choose {view.names[choice]}")
    if view.offers("SW2"):
        return Label(f"Play the {choice.title()}")
    seen = [*view.state.discards, *(card for hand in view.state.hands for card in hand)]
    return Label(f"Name the {choice.title()}", f"{DECK[choice] - seen.count(choice)} of {DECK[choice]} unseen.")


def prompt(view: View[Seen], ask: Ask) -> str:
    if ask.rule == "SW2":
        return "Play one card, and keep the other."
    if isinstance(ask.about, int):
        return f"Which card does {view.names[ask.about]} hold? A Lookout cannot name a Lookout."
    return WHOM[ask.about]


def ending(view: View[Seen]) -> Ending:
    seen, best = view.state, max(view.state.scores)

    def story(seat: int) -> str:
        kept = 3 * seen.hands[seat].count("stowaway")
        parts = {f"finding {count((best - kept) // 2, 'card')}": best - kept, "keeping a Stowaway": kept}
        return f"{view.names[seat]} scored {listed(f'{worth} for {deed}' for deed, worth in parts.items() if worth)}."

    winners = [seat for seat, score in enumerate(seen.scores) if score == best]
    return Ending("", " ".join(map(story, winners)) if best else "Nobody scored.")


GAME = Game[Ship, Seen](
    name="stowaway",
    title="Stowaway",
    module=__name__,
    blurb="Everyone hides one card. Find out which, and keep yours hidden until landfall.",
    seats=range(2, 5),
    usual_seats=3,
    endings={"landfall": "The ship has landed, and the highest score wins."},
    start=start,
    setup=setup,
    step=step,
    turn=lambda ship: ship.turn,
    active=lambda ship: ship.seat,
    vocabulary=lambda seats, options: Vocabulary([*DECK, *range(seats)], draws=DECK),
    capacities={"discards": (DECK.total(),)},
    sensible=sensible,
    view=view,
    prompt=prompt,
    label=label,
    scene=scene,
    ending=ending,
    how_to_play=[
        "Draw a card and play one. A Lookout that names a rival's card scores 2, and a Stowaway kept to the end 3.",
        "Clues to each hand stand by its holder's name. Tap the played pile to see what has gone.",
    ],
)
