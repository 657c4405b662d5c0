"""Elves at war: in step 6, and in a pile on a fumbled hen."""

from typing import Any

from tablewright.engine import Table
from tablewright.games.troll_trouble import story
from tablewright.games.troll_trouble.components.board import ADJOINING
from tablewright.games.troll_trouble.components.cards import FIGHTING_SKILLS, Card
from tablewright.games.troll_trouble.rules.plays import pay_for, skill_of, skill_plays, three_dice, window
from tablewright.games.troll_trouble.state import Trouble


def combat_step(game: Trouble, table: Table) -> None:
    """TT48 and TT49."""
    mine, here = game.mine, game.mine.elves[game.mine.active].at
    others = [seat for seat in mine.rivals(mine.active) if mine.elves[seat].at == here]
    if not others:
        return
    fighters = [mine.active, *others]
    winner = fight(game, table, fighters)
    if winner is not None:
        if mine.carrier != winner and mine.carrier in fighters:
            mine.give_hen(winner)
            table.tell("TT49", story.takes_hen, winner)
        for loser in fighters:
            if loser != winner:
                mine.elves[loser].at = table.ask(winner, "TT49", ADJOINING[here], about=loser)
                table.tell("TT49", story.sent_packing, winner, loser, mine.elves[loser].at)
    pass_germs(game, table)


def pile_on_hen(game: Trouble, table: Table, seats: list[int]) -> None:
    """TT45 to TT47: who, of the elves that reached it, gets the hen."""
    mine = game.mine
    winner = fight(game, table, seats) if len(seats) > 1 else seats[0] if seats else None
    if winner is None:
        table.tell("TT47", story.hen_left, mine.hen)
    else:
        mine.give_hen(winner)
        table.tell("TT46" if len(seats) > 1 else "TT45", story.takes_hen, winner)
    pass_germs(game, table)


def fight(game: Trouble, table: Table, fighters: list[int]) -> int | None:
    """TT48: round and round until all pass in a row. Gives the sole highest scorer, if there is one."""
    mine = game.mine
    mine.points = dict.fromkeys(fighters, 0)
    table.tell("TT48", story.fight_starts, fighters, mine.elves[fighters[0]].at)
    goes = passes = 0
    while passes < len(fighters):
        passes = 0 if pester(game, table, fighters[goes % len(fighters)]) else passes + 1
        goes += 1
    best = max(mine.points.values())
    leaders = [seat for seat in fighters if mine.points[seat] == best]
    winner = leaders[0] if len(leaders) == 1 else None
    table.tell("TT49", story.fight_ends, winner, best)
    return winner


def pester(game: Trouble, table: Table, seat: int) -> bool:
    """TT48 and TT41: whether this fighter plays a card. Each roll of a double can score."""
    mine = game.mine
    play = window(game, table, seat, "TT48", skill_plays(game, seat, FIGHTING_SKILLS))
    if play is None:
        return False
    skill, rolls = skill_of(play)
    pay_for(game, table, seat, skill, rolls)
    table.tell("TT48", story.plays_skill, seat, skill, rolls)
    attempt = mine.attempt(seat, skill)
    for _ in range(rolls):
        total = three_dice(table, seat, "TT48", "a nuisance point")
        if total <= attempt.needs():
            mine.points[seat] += 1
        table.tell("TT48", story.pesters, seat, attempt, total, mine.points[seat])
    return True


def pass_germs(game: Trouble, table: Table) -> None:
    """TT50."""
    mine = game.mine
    for seat, points in mine.points.items():
        gifts: list[Any] = [(Card.GERM, other) for other, theirs in mine.points.items() if theirs < points]
        while mine.elves[seat].germs and (gift := table.ask(seat, "TT50", [None, *gifts])) is not None:
            mine.elves[seat].germs -= 1
            mine.elves[gift[1]].germs += 1
            table.tell("TT50", story.passes_germ, seat, gift[1])
    mine.points = {}
