"""Step 5: the die, Trips and Fumbles, what an elf lands on, and Speed and Teleport."""

from tablewright.engine import Table
from tablewright.games.troll_trouble import story
from tablewright.games.troll_trouble.components.board import (
    ADJOINING,
    AWAY,
    SHAFTS,
    run_reach,
    scramble_reach,
    shaft_for_hen,
    space_in,
)
from tablewright.games.troll_trouble.components.cards import PIXIE_MAGIC, Card, Magic
from tablewright.games.troll_trouble.rules.combat import pile_on_hen
from tablewright.games.troll_trouble.rules.plays import discard, random_place, window
from tablewright.games.troll_trouble.rules.walking import walk
from tablewright.games.troll_trouble.state import Trouble


def run_step(game: Trouble, table: Table) -> None:
    """TT37 and TT42. A question about magic is about whether the elf has moved yet."""
    mine, seat = game.mine, game.mine.active
    magic = mine.elves[seat].magic
    if mine.is_home(seat):
        return
    offer_teleports(game, table, False)
    move(game, table)
    if Magic.SPEED in magic and not mine.is_home(seat) and table.ask(seat, "TT42", (None, Magic.SPEED), about=True):
        magic.remove(Magic.SPEED)
        table.tell("TT42", story.speeds, seat)
        move(game, table)
    offer_teleports(game, table, True)


def offer_teleports(game: Trouble, table: Table, moved: bool) -> None:
    seat = game.mine.active
    while Magic.TELEPORT in game.mine.elves[seat].magic and table.ask(seat, "TT42", (None, Magic.TELEPORT), moved):
        teleport(game, table, seat)


def teleport(game: Trouble, table: Table, seat: int) -> None:
    """TT42."""
    elf = game.mine.elves[seat]
    elf.magic.remove(Magic.TELEPORT)
    elf.at = random_place(table)
    table.tell("TT42", story.teleports, seat, elf.at)


def move(game: Trouble, table: Table) -> None:
    """TT30, and TT40: only a move of at least one edge is a landing."""
    mine, seat = game.mine, game.mine.active
    elf = mine.elves[seat]
    die = table.roll(6, "TT30", "movement")
    table.tell("TT30", story.rolls_to_run, seat, die, mine.terms.stride, mine.pace(seat, die))
    die = trip(game, table, die)
    start, points = elf.at, mine.pace(seat, die)
    walk(game, table, seat, "TT33", run_reach(start, points, mine.heading(seat), mine.terms.exact_entry, ()))
    if elf.at != start:
        land(game, table)


def trip(game: Trouble, table: Table, die: int) -> int:
    """TT31 and TT43: the die that the runner is left with."""
    mine, runner = game.mine, game.mine.active
    cards = [Card.TRIP, Card.FUMBLE] if runner == mine.carrier else [Card.TRIP]
    for rival in mine.rivals(runner):
        card = window(game, table, rival, "TT31", [card for card in cards if card in game.hands[rival].cards], die)
        if card is not None:
            discard(game, table, rival, card)
            second = table.roll(6, "TT31", "the Trip", by=rival)
            lower = min(die, second)
            table.tell("TT31", story.trips, rival, card, runner, second, lower, mine.pace(runner, lower))
            if card is Card.FUMBLE:
                fumble(game, table)
            return lower
    return die


def fumble(game: Trouble, table: Table) -> None:
    """TT44 to TT46."""
    mine, runner = game.mine, game.mine.active
    shaft = shaft_for_hen(mine.elves[runner].at)
    section, space = table.rolls(2, 6, "TT44", "the hen: section and space")
    mine.drop_hen(space_in(shaft, section, space))
    table.tell("TT44", story.hen_flies, mine.hen)
    nearby = SHAFTS[shaft] + ADJOINING[mine.hen]
    scramblers = [seat for seat in [runner, *mine.rivals(runner)] if mine.elves[seat].at in nearby]
    for seat in scramblers:
        scramble(game, table, seat)
    pile_on_hen(game, table, [seat for seat in scramblers if mine.elves[seat].at == mine.hen])


def scramble(game: Trouble, table: Table, seat: int) -> None:
    """TT45. An elf that wants no part in it stays where it is after the roll."""
    mine, elf = game.mine, game.mine.elves[seat]
    if elf.at != mine.hen:
        die = table.roll(6, "TT45", "the scramble", by=seat)
        table.tell("TT45", story.scrambles, seat, die, mine.terms.stride, mine.pace(seat, die))
        walk(game, table, seat, "TT45", scramble_reach(elf.at, mine.pace(seat, die), mine.hen))


def land(game: Trouble, table: Table) -> None:
    """TT38 to TT40: one Pixie, then one Boggart."""
    mine, seat = game.mine, game.mine.active
    elf, pixies = mine.elves[seat], mine.monsters[Card.PIXIE]
    if elf.at in pixies:
        pixies[pixies.index(elf.at)] = AWAY
        elf.magic.append(PIXIE_MAGIC[table.roll(6, "TT39", "Pixie magic") - 1])
        table.tell("TT39", story.gains_magic, seat, elf.magic[-1])
    if elf.at in mine.monsters[Card.BOGGART]:
        elf.at = random_place(table)
        table.tell("TT38", story.boggled, seat, elf.at)
