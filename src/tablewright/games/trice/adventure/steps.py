"""[0] and [10]: from one encounter to the next, and the step that drives it all."""

from typing import Any, Final, NoReturn

from tablewright.engine import Table, count
from tablewright.games.trice import story
from tablewright.games.trice.adventure import camp, loot, ring, skirmish
from tablewright.games.trice.adventure.encounter import (
    HERO,
    award,
    fittest,
    narrate,
    new_page,
    party_traits,
    reaction,
    say,
    to_silenus,
)
from tablewright.games.trice.adventure.finale import CLOSING_WORDS
from tablewright.games.trice.adventure.summoning import face_enemy
from tablewright.games.trice.combat import rolls, rounds
from tablewright.games.trice.combat.scores import is_empty, is_thing, nearest_empty
from tablewright.games.trice.rules.catalogue import ENTRIES, SQUARES
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.rules.questions import FORM_UP, GO, Offer, Placing, decide
from tablewright.games.trice.state import (
    DRIVEN_OFF,
    FINALE,
    LEADER,
    NO_SKIRMISH,
    NOBODY,
    OVERRUN,
    SIDE_PATH,
    Fight,
    Figure,
    Mark,
    Phase,
    Trice,
    Turn,
)
from tablewright.games.trice.tactics.odds import at_most

_PROLOGUE: Final = (
    "One moment you are on the high road. The next, a great tug has set you down inside a fairy ring, with goblin "
    "horns sounding all round it. The fairies have snatched at the nearest help, and you are it. Win three squares in "
    "a line for them before the raiders do the same."
)


def setup(trice: Trice, table: Table) -> None:
    """T0.4."""
    _recode(trice)
    if trice.settings.skirmish != NO_SKIRMISH:
        skirmish.choose_ground(trice)
        begin(trice, table, ENTRIES[trice.settings.skirmish])
        return
    narrate(trice, table, "T0.1", _PROLOGUE)
    rolled = sum(rolls.dice(table, 2, "T0.4", "where the party lands"))
    trice.square = rolled + (1 if rolled < 5 else -1 if rolled > 5 else 0)
    say(table, "T0.4", f"The party is set down in square {trice.square}.", f"The dice showed {rolled}.")


def step(trice: Trice, table: Table) -> None:
    _recode(trice)
    phase = trice.phase
    if phase is Phase.MOVEMENT:
        rounds.next_move(trice, table)
    elif phase is Phase.ACTION:
        rounds.next_action(trice, table)
    elif phase is Phase.INITIATIVE:
        rounds.begin_round(trice, table)
    elif phase is Phase.ARRIVAL:
        arrive(trice, table)
    elif phase is Phase.PLACING:
        place_party(trice, table)
    elif phase is Phase.LOOT:
        _lose_if_down(trice, table)
        if trice.fight.fled or not loot.take_one(trice, table):
            trice.phase = Phase.OUTCOME
    elif phase is Phase.OUTCOME:
        conclude(trice, table)
    elif (edge := camp.one_choice(trice, table)) is not None:
        travel(trice, table, edge)


def _recode(trice: Trice) -> None:
    """B39 and B40: whatever has come into play follows the players' own tables."""
    for kind, code in trice.settings.codes:
        for items in (trice.fight.ground, *[figure.items for figure in trice.figures]):
            for item in items:
                item.code = code if item.kind == kind else item.code


def arrive(trice: Trice, table: Table) -> None:
    if trice.turn:
        new_page(trice)
    if trice.next_entry:
        begin(trice, table, ENTRIES[trice.next_entry])
        return
    trice.square = SQUARES[trice.square].diverts(trice, table)
    trice.memo[f"arrivals {trice.square}"] = trice.memo.get(f"arrivals {trice.square}", 0) + 1
    begin(trice, table, ring.entry_at(trice, trice.square))


def begin(trice: Trice, table: Table, entry: Entry) -> None:
    """Open an encounter. TR13: its opponents are rolled afresh."""
    _clear_the_map(trice)
    trice.turn, trice.next_entry = max(1, trice.turn), 0
    trice.fight = Fight(entry.number, trice.mark(trice.square))
    trice.trail.append(entry.number)
    trice.phase = Phase.PLACING
    narrate(trice, table, f"T{entry.number}.1" if entry.number else "B9", entry.text or entry.title)
    rounds.announce(trice, table, Moment.ARRIVAL)
    entry.set_up(trice, table)


def _clear_the_map(trice: Trice) -> None:
    trice.figures = [figure for figure in trice.figures if figure.hero]
    for hero in trice.figures:
        hero.place = hero.facing = OFF
        hero.prone = hero.flying = hero.grappling = False
        hero.suffered = hero.yielded = hero.earned = 0
        hero.fled, hero.memo, hero.turn, hero.last = None, {}, Turn(), Turn()
    trice.fight.terrain, trice.fight.effects, trice.fight.ground = {}, {}, []


def place_party(trice: Trice, table: Table) -> None:
    """TR8: one adventurer, or all that are left."""
    waiting = [hero for hero in trice.heroes() if hero.place == OFF]
    if not waiting:
        _open(trice, table)
        return
    hero = waiting[0]
    trice.fight.acting = hero.id
    choices: list[Any] = [FORM_UP] + [(GO, place) for place in _free_starts(trice)]
    choice = table.ask(hero.seat, "TR8", choices, Placing(hero.id))
    for each in [other for other in waiting if other.seat == hero.seat] if choice == FORM_UP else [hero]:
        each.place = _free_starts(trice)[0] if choice == FORM_UP else choice[1]
    if all(each.place != OFF for each in waiting):
        _open(trice, table)


def _free_starts(trice: Trice) -> list[int]:
    places = ENTRIES[trice.fight.entry].starts(trice)
    for trait in party_traits(trice):
        places = trait.start_places(trice, places)
    taken = [hero.place for hero in trice.heroes()]
    return [place for place in places if is_empty(trice, place) and place not in taken] or [
        nearest_empty(trice, places[0])
    ]


def _open(trice: Trice, table: Table) -> None:
    trice.fight.acting = NOBODY
    for figure in trice.figures:
        if figure.place != OFF and figure.facing == OFF and not is_thing(figure):
            face_enemy(trice, figure)
    if trice.heroes():
        table.tell("TR8", story.takes_places, trice.heroes())
    rounds.announce(trice, table, Moment.READY)
    if ENTRIES[trice.fight.entry].parley(trice, table):
        rounds.end_fight(trice, table)
    else:
        trice.phase = Phase.INITIATIVE


def conclude(trice: Trice, table: Table) -> None:
    """The entry's outcome, and then [10]."""
    new_page(trice)
    entry = ENTRIES[trice.fight.entry]
    over = "The party has fled" if trice.fight.fled else "The encounter is over"
    narrate(trice, table, "B9", f"{over}: {entry.title}.")
    entry.outcome(trice, table)
    rounds.announce(trice, table, Moment.DEPARTURE)
    if entry.number == FINALE:
        finish(trice, table, "silenus" if trice.settings.skirmish == NO_SKIRMISH else skirmish.ending(trice))
    skirmish.note_breakthrough(trice)
    _clear_the_map(trice)
    take_stock(trice, table)


def take_stock(trice: Trice, table: Table) -> None:
    """T10.1 to T10.4."""
    _lose_if_down(trice, table)
    if trice.settings.skirmish != NO_SKIRMISH and trice.next_entry in (0, FINALE):
        finish(trice, table, skirmish.ending(trice))
    if trice.next_entry:
        if trice.route == SIDE_PATH:
            narrate(trice, table, "TR56", "A side path leads to Silenus. It ends the adventure, with the ring unsaved.")
        trice.phase = Phase.ARRIVAL
    elif ring.in_line(trice, Mark.FAIRIES):
        narrate(
            trice, table, "T10.2", "Three squares in a line are safe. The fairies rally, and the raiders break and run."
        )
        to_silenus(trice, DRIVEN_OFF)
        trice.phase = Phase.ARRIVAL
    elif ring.in_line(trice, Mark.RAIDERS) or len(trice.marks) == len(SQUARES):
        narrate(trice, table, "T10.3", "Too much is ruined. Word goes round that the fairies are giving up the ring.")
        if reaction(trice, table, "+2D", "T10.3", "whether anyone stays to see you off, on 3 or less") >= 4:
            award(trice, table, -50, "T10.4", "Nobody comes for you, and you must find your own way out.")
            finish(trice, table, "abandoned")
        to_silenus(trice, OVERRUN)
        trice.phase = Phase.ARRIVAL
    else:
        _make_camp(trice)


def _make_camp(trice: Trice) -> None:
    trice.phase, trice.rested, trice.camping = Phase.CAMP, False, 1 % trice.settings.seats


def _lose_if_down(trice: Trice, table: Table) -> None:
    """T10.1 and TR6."""
    if trice.settings.skirmish != NO_SKIRMISH and (not trice.heroes() or skirmish.ending(trice) == "skirmish-lost"):
        finish(trice, table, skirmish.ending(trice))
    if all(hero.down for hero in trice.heroes()):
        new_page(trice)
        narrate(trice, table, "T10.1", "The last of you falls, and the fairies' spell lets go. The raiders sweep on.")
        finish(trice, table, "defeat")


def travel(trice: Trice, table: Table, edge: Edge) -> None:
    """T10.5, T10.6 and T10.8."""
    square = ring.beyond(trice.square, edge)
    if square == ring.OUTSIDE:
        hero = _breaker(trice, table)
        result = rolls.inverse_save(table, 3, hero.strength(), "T10.5", "leaving the ring")
        leads = f"{hero.name} leads the way out."
        sums = f"The dice showed {story.summed(result.faces)}, against strength {hero.strength()}."
        if result.passed:
            narrate(trice, table, "T10.5", f"{leads} The spell loses its grip, and the din fades behind you.", sums)
            finish(trice, table, "left")
        square = ring.round_the_ring(trice.square, table.roll(6, "T10.6", "where the ring throws you"))
        narrate(trice, table, "T10.6", f"{leads} The spell holds, and flings you round to square {square}.", sums)
    trice.square, trice.phase = square, Phase.ARRIVAL


def leaving_chance(hero: Figure) -> float:
    return 1 - at_most(3, max(0, min(hero.strength(), 11)))


def _breaker(trice: Trice, table: Table) -> Figure:
    offers = [
        Offer(
            (HERO, hero.id),
            hero.name,
            f"{leaving_chance(hero):.0%} to get out, which ends the adventure",
            figure=hero.id,
        )
        for hero in fittest(trice)
    ]
    number: int = decide(table, LEADER, "T10.5", "The ring holds the strong most tightly. Who leads the way?", offers)[
        1
    ]
    return trice.figures[number]


def finish(trice: Trice, table: Table, reason: str) -> NoReturn:
    rounds.announce(trice, table, Moment.ENDING)
    trice.phase = Phase.ENDED
    ep = sum([hero.ep for hero in trice.heroes()])
    details: dict[str, object] = {"ep": ep, "rx": trice.rx, "route": trice.route}
    if trice.settings.skirmish != NO_SKIRMISH:
        details |= {"rounds": trice.fight.round, "mark": trice.mark(trice.square).value}
        narrate(trice, table, "S3", f"The skirmish is over after {count(trice.fight.round, 'round')}.")
    if reason == "silenus" and trice.route:
        narrate(trice, table, "TR56", CLOSING_WORDS[trice.route])
    if trice.heroes():
        totals = f"{story.number(ep)} experience unspent, and reaction {story.number(trice.rx)}"
        say(table, "B8", f"The party ends with {totals}.")
    won = reason == "skirmish-won" or (reason == "silenus" and trice.route == DRIVEN_OFF)
    table.end(range(trice.settings.seats) if won else (), reason, details)
