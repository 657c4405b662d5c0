"""B9 to B11: a round, a step at a time, and how a fight ends."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.combat import bidding, flight, harm, movement, player_move, rolls
from tablewright.games.trice.combat.scores import (
    adjusted,
    allowance,
    field,
    hostiles,
    is_thing,
    may,
    traits_of,
    with_party,
)
from tablewright.games.trice.rules.catalogue import EFFECTS, ENTRIES
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Act, Moment, Stat
from tablewright.games.trice.rules.questions import Offer, decide
from tablewright.games.trice.state import LEADER, NOBODY, Figure, Phase, Side, Trice, Turn
from tablewright.games.trice.tactics import choose_move

STALEMATE: Final = 30


def announce(trice: Trice, table: Table, moment: Moment) -> None:
    for trait in field(trice):
        trait.at(moment, trice, table)
    for figure in list(trice.figures):
        for trait in traits_of(trice, figure):
            if figure.place != OFF or (figure.hero and not figure.lost):
                trait.on(moment, trice, table, figure)


def begin_round(trice: Trice, table: Table) -> None:
    fight = trice.fight
    fight.round += 1
    trice.turn += 1
    for figure in trice.figures:
        figure.last, figure.turn = figure.turn, Turn()
    announce(trice, table, Moment.ROUND)
    if fight.round > 1 or not fight.initiative:  # TR29: a parley may have rolled the first.
        roll_initiative(trice, table)
    announce(trice, table, Moment.INITIATIVE)
    if _party_gone(trice, table):
        return
    fight.party_first = _party_moves_first(trice, table)
    table.tell("B10", story.moves_first, fight.party_first)
    movers = [figure for figure in trice.figures if _moves(trice, table, figure)]
    ours = [figure.id for figure in sorted(movers, key=lambda figure: figure.seat == NOBODY) if with_party(figure)]
    theirs = [figure.id for figure in movers if not with_party(figure)]
    fight.queue = [*ours, NOBODY, *theirs] if fight.party_first else [*theirs, *ours, NOBODY]
    trice.phase = Phase.MOVEMENT


def roll_initiative(trice: Trice, table: Table) -> None:
    """B10."""
    fight = trice.fight
    ours, theirs = _roll_both(table)
    fight.initiative = (ours, theirs)
    tied = ours == theirs
    if tied:
        unlucky = [figure for figure in trice.figures if figure.active() and adjusted(trice, figure, Stat.TIES, 0) < 0]
        ours = -len([figure for figure in unlucky if with_party(figure)][:1])
        theirs = -len([figure for figure in unlucky if not with_party(figure)][:1])
    while ours == theirs:
        ours, theirs = _roll_both(table)
    fight.party_won = ours > theirs
    table.tell("B10", story.initiative, max(1, fight.round), fight.initiative[0], fight.initiative[1], fight.party_won)


def _roll_both(table: Table) -> tuple[int, int]:
    return rolls.die(table, "B10", "the party's initiative"), rolls.die(table, "B10", "the raiders' initiative")


def _party_moves_first(trice: Trice, table: Table) -> bool:
    if not trice.fight.party_won:
        return not all(may(trice, figure, Act.MOVE_FIRST) for figure in hostiles(trice))
    offers = [
        Offer("last", "Move last", "See where they go, then close in or flank them"),
        Offer("first", "Move first", "Block the way, or pin them down by facing them"),
    ]
    prompt, best = (
        "The party has the initiative. Move first or last?",
        "first" if choose_move.should_move_first(trice) else "last",
    )
    return bool(decide(table, LEADER, "B10", prompt, offers, best) == "first")


def _moves(trice: Trice, table: Table, figure: Figure) -> bool:
    """Whether it has a move this round. B11: a surprised side has none unless it won the first IT."""
    fight = trice.fight
    if figure.place == OFF or is_thing(figure):
        return False
    figure.turn.allowance = allowance(trice, figure)
    if fight.round == 1 and fight.surprised is not None and with_party(figure) == (fight.surprised is Side.PARTY):
        lost = fight.party_won != with_party(figure)
        if lost and may(trice, figure, Act.BE_SURPRISED):
            table.tell("B11", story.surprised, figure)
            return False
    return figure.hero or not figure.down


def next_move(trice: Trice, table: Table) -> None:
    """One automated figure's move, or one question of a player's."""
    fight = trice.fight
    if not fight.queue:
        fight.acting = NOBODY
        announce(trice, table, Moment.MOVED)
        trice.phase = Phase.ACTION
    elif fight.queue[0] == NOBODY:
        del fight.queue[0]
        announce(trice, table, Moment.PARTY_MOVED)
    else:
        _move(trice, table, trice.figures[fight.queue[0]])
    _party_gone(trice, table)


def _move(trice: Trice, table: Table, figure: Figure) -> None:
    trice.fight.acting = figure.id
    if figure.place != OFF and not figure.turn.path and (figure.hero or not figure.down):
        movement.begin(trice, table, figure)
    if figure.place != OFF and figure.seat != NOBODY and (figure.hero or not figure.down):
        if not player_move.play(trice, table, figure):
            return
        for other in trice.figures:
            other.turn.deferred = False
    elif figure.active():
        choose_move.make_move(trice, table, figure)
    movement.finish(trice, table, figure)


def next_action(trice: Trice, table: Table) -> None:
    goes_on = bidding.cycle(trice, table)
    trice.fight.acting = NOBODY
    if not _party_gone(trice, table) and not goes_on:
        end_round(trice, table)


def end_round(trice: Trice, table: Table) -> None:
    fight = trice.fight
    announce(trice, table, Moment.ACTED)
    announce(trice, table, Moment.ROUND_END)
    for figure in trice.figures:
        harm.recover(trice, table, figure)
    announce(trice, table, Moment.RECOVERED)
    trice.phase = Phase.INITIATIVE
    if _party_gone(trice, table):
        return
    if not hostiles(trice) and not ENTRIES[fight.entry].holds_open(trice):
        table.tell("TR11", story.field_won)
        end_fight(trice, table)
    elif fight.round - fight.last_wound >= STALEMATE:
        _break_off(trice, table)


def _break_off(trice: Trice, table: Table) -> None:
    """TR16 and TR47."""
    table.tell("TR16", story.stalemate, STALEMATE)
    offers = [Offer(edge.value, f"By the {edge.value} edge") for edge in Edge]
    trice.fight.exit = trice.fight.exit or Edge(decide(table, LEADER, "TR16", "Which way do you withdraw?", offers))
    trice.fight.fled = True
    end_fight(trice, table)


def _party_gone(trice: Trice, table: Table) -> bool:
    """B9 and TR47: end the fight if no adventurer is conscious on the map. Says whether it is over."""
    heroes = trice.heroes() or [figure for figure in trice.figures if with_party(figure)]  # S3
    if trice.fight.over or any(hero.active() for hero in heroes):
        return trice.fight.over
    if edges := [hero.fled for hero in heroes if hero.fled is not None and not hero.down]:
        trice.fight.fled = True
        flight.follow_or_be_lost(trice, table, edges[0])
    end_fight(trice, table)
    return True


def end_fight(trice: Trice, table: Table) -> None:
    fight = trice.fight
    fight.over, fight.queue, fight.acting = True, [], NOBODY
    trice.phase = Phase.LOOT
    announce(trice, table, Moment.OVER)
    for hero in trice.heroes():
        hero.effects = {key: number for key, number in hero.effects.items() if EFFECTS[key].lasting}
        hero.shaken = hero.aim = hero.gauge = 0
