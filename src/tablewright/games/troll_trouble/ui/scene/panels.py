"""Everything beside the board: the elves' panels, the deck, a fight's score, the hand and the Thump chain."""

from collections import Counter
from dataclasses import replace

from tablewright.engine import count, listed
from tablewright.engine.scene import Card as CardShown
from tablewright.engine.scene import Cards, Chip, Panel, Stat
from tablewright.games.troll_trouble.components.board import DISTANCE
from tablewright.games.troll_trouble.components.cards import DOUBLE, DOUBLES, FULL, REFILL, SKILLS, Card, Magic, title
from tablewright.games.troll_trouble.rules.questions import Topic
from tablewright.games.troll_trouble.state import NOBODY, Link
from tablewright.games.troll_trouble.story import needing, within
from tablewright.games.troll_trouble.ui.card_faces import ELF_ICONS, FACES, HEN, MAGIC, RUNS, SUPPLY_NOTES, Face
from tablewright.games.troll_trouble.ui.prompts import Seen, odds

ELF_COLOURS = ("#ff7a6b", "#5fb8ff", "#7ddc6f", "#f5f0e6", "#d79bff", "#ffab45", "#4fe0d2", "#ff9fd0")


def panels(view: Seen) -> list[Panel]:
    """The viewer's own elf comes first."""
    seats, first = len(view.state.mine.elves), view.seat or 0
    return [*_fight(view), *(_elf(view, (first + n) % seats) for n in range(seats)), _deck(view)]


def _elf(view: Seen, seat: int) -> Panel:
    mine = view.state.mine
    elf = mine.elves[seat]
    far = DISTANCE[elf.at][mine.goal(seat)]
    stats = [
        Stat("to exit" if seat == mine.carrier else "to hen", far, "run", "Steps still to go.", key=True),
        Stat("Cards", view.state.hand_sizes[seat], "poker-hand", "Five at most, counting the Hen and Germs."),
    ]
    if mine.is_solo():
        stats.insert(
            0, Stat("Lives", mine.lives, "hearts", "Each Thump that hits costs one.", mine.terms.solo_lives, True)
        )
    for supply, left in elf.supplies.items():
        stats.append(Stat(title(supply), left, FACES[REFILL[supply]].icon, f"{SUPPLY_NOTES[supply]} At most {FULL}."))
    for skill, level in elf.skills.items():
        note = f"Roll {needing(mine.attempt(seat, skill))} on three dice: {odds(mine.attempt(seat, skill))}."
        stats.append(Stat(title(skill), level, FACES[skill].icon, note))
    chips = [Chip("Hen", HEN.icon, HEN.text, key=True)] * (seat == mine.carrier)
    if elf.germs:
        chips.append(Chip(f"The Runs ({count(elf.germs, 'Germ')})", RUNS.icon, RUNS.text))
    for magic in elf.magic:
        chips.append(Chip(title(magic), *MAGIC[magic], choices=_uses(view, magic) if seat == view.seat else ()))
    return Panel(
        id=f"elf{seat}",
        title=view.names[seat],
        subtitle=f"Elf {seat + 1}, {within(elf.at)}",
        icon=ELF_ICONS[seat],
        seat=seat,
        colour=ELF_COLOURS[seat],
        active=seat == mine.active and not view.result,
        stats=stats,
        chips=chips,
    )


def _uses(view: Seen, magic: Magic) -> list[object]:
    """The open choices that would spend this magic."""
    choices = view.ask.choices if view.ask else ()
    doubles = [choice for choice in choices if isinstance(choice, tuple) and choice[-1] == DOUBLE]
    return [magic] if magic in choices else [choice for choice in doubles if DOUBLES[choice[0]] is magic]


def _deck(view: Seen) -> Panel:
    mine = view.state.mine
    stats = [
        Stat("To draw", view.state.deck_size, "card-draw", "When it runs out, the discards are shuffled in."),
        Stat("Discards", len(mine.discards), "card-pickup", _tally(mine.discards) or "None yet."),
    ]
    if mine.retired:
        stats.append(Stat("Out of play", len(mine.retired), "sleepy", f"The trolls are tiring: {_tally(mine.retired)}"))
    waiting = "The troll has it for the next Thump, where it cancels one Dwaddle."
    chips = [Chip("Waiting Brain", FACES[card].icon, waiting) for card in mine.aside if card is Card.BRAIN]
    return Panel(id="deck", title="The deck", icon="troll", colour="#a9763c", stats=stats, chips=chips)


def _tally(cards: list[Card]) -> str:
    kinds = sorted(Counter(cards).items())
    return listed(f"{copies} {title(card)}" for card, copies in kinds) + "." if cards else ""


def _fight(view: Seen) -> list[Panel]:
    points = view.state.mine.points
    if not points:
        return []
    fight = Panel(
        id="fight",
        title="Fight!",
        subtitle="Most points wins",
        icon="crossed-swords",
        colour="#ff7a6b",
        stats=[Stat(view.names[seat], score, ELF_ICONS[seat]) for seat, score in points.items()],
        urgent=True,
    )
    return [fight]


def card_rows(view: Seen) -> list[Cards]:
    mine, rows = view.state.mine, []
    if mine.chain:
        links = [_link(view, number, link) for number, link in enumerate(mine.chain)]
        rows.append(Cards(id="chain", title=f"Thump on {view.names[mine.target]}", cards=links, kind="stack"))
    if view.seat is not None:
        rows.append(Cards(id="hand", title="Your hand", cards=_hand(view, view.seat)))
    return rows


def _link(view: Seen, number: int, link: Link) -> CardShown:
    last = view.state.mine.chain[-1]
    escaped = link.card is Card.THUMP and (last.card is not Card.DWADDLE or last.beaten)
    fate = " Failed." if link.card in SKILLS else " Escaped." if escaped else " Cancelled."
    text = f"From {'the deck' if link.seat == NOBODY else view.names[link.seat]}.{fate * link.beaten}"
    return replace(shown(f"chain{number}", title(link.card), FACES[link.card]), text=text, faded=link.beaten)


def _hand(view: Seen, seat: int) -> list[CardShown]:
    """A skill card has its skill in the corner. The Hen and any Germs are shown too, because they take up room."""
    mine, hand = view.state.mine, view.state.hand
    elf, gifts = mine.elves[seat], view.offers(Topic.PASS_GERM)[1:]
    choices = view.ask.choices if view.ask and not gifts else ()
    cards = [
        replace(
            shown(f"{card}{hand[:at].count(card)}", title(card), FACES[card]),
            corner=str(elf.skills.get(card, "")),
            choices=[choice for choice in choices if (choice[0] if isinstance(choice, tuple) else choice) is card],
        )
        for at, card in enumerate(hand)
    ]
    cards += [replace(shown(f"runs{n}", "The Runs", RUNS), choices=gifts) for n in range(elf.germs)]
    return cards + [shown("hen-card", "Hen", HEN)] * (seat == mine.carrier)


def shown(key: str, name: str, face: Face) -> CardShown:
    return CardShown(id=key, name=name, text=face.text, icon=face.icon, colour=face.colour)
