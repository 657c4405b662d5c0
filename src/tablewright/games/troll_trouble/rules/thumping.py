"""Step 4: a Thump, the Dwaddles and Brains that answer it, and the target's challenge."""

from enum import Enum
from typing import Any

from tablewright.engine import Table
from tablewright.games.troll_trouble import story
from tablewright.games.troll_trouble.components.board import ADJOINING, DISTANCE, ENTRANCE
from tablewright.games.troll_trouble.components.cards import DOUBLE, SKILLS, Card, Magic
from tablewright.games.troll_trouble.rules.plays import (
    discard,
    first_to_play,
    pay_for,
    roll_skill,
    skill_of,
    skill_plays,
    window,
)
from tablewright.games.troll_trouble.rules.running import teleport
from tablewright.games.troll_trouble.state import NOBODY, Link, Mine, Trouble


class Outcome(Enum):
    DEFEATED = "defeated"
    FLED = "fled"
    HIT = "hit"


def thump_step(game: Trouble, table: Table) -> None:
    """TT23 and TT41."""
    mine, troll = game.mine, game.mine.active
    if mine.is_solo():
        solo_thump(game, table)
        return
    targets = [seat for seat in mine.rivals(troll) if mine.elves[seat].at != ENTRANCE]
    if not targets:
        return
    plays: list[Any] = []
    if Card.THUMP in game.hands[troll].cards:
        plays += [(Card.THUMP, seat) for seat in targets]
        if Magic.DOUBLE_THUMP in mine.elves[troll].magic:
            plays += [(Card.THUMP, seat, DOUBLE) for seat in targets]
    play = window(game, table, troll, "TT23", plays)
    if play is None:
        return
    target, double = play[1], play[-1] == DOUBLE
    discard(game, table, troll, Card.THUMP)
    if double:
        mine.elves[troll].magic.remove(Magic.DOUBLE_THUMP)
    open_chain(mine, troll, target)
    table.tell("TT23", story.thumps, troll, target, mine.elves[target].at, double)
    if resolve(game, table) is Outcome.DEFEATED and double:
        open_chain(mine, troll, target)
        table.tell("TT41", story.thumps_again, target)
        resolve(game, table)


def solo_thump(game: Trouble, table: Table) -> None:
    """TT55 to TT57: a Thump drawn this turn strikes, and uses up every waiting Brain."""
    mine = game.mine
    if Card.THUMP not in mine.aside:
        return
    mine.aside.remove(Card.THUMP)
    mine.discards.append(Card.THUMP)
    if mine.elves[0].at == ENTRANCE:
        table.tell("TT57", story.safe_outside, 0)
    else:
        open_chain(mine, NOBODY, 0)
        table.tell("TT56", story.troll_attacks, 0, len(mine.aside))
        resolve(game, table)
    mine.discards += mine.aside
    mine.aside.clear()
    if mine.lives == 0:
        table.end([], "lives")


def open_chain(mine: Mine, troll: int, target: int) -> None:
    mine.target, mine.chain = target, [Link(Card.THUMP, troll)]


def resolve(game: Trouble, table: Table) -> Outcome:
    """TT23: Dwaddles, then the challenge, then the blow."""
    mine = game.mine
    outcome = Outcome.DEFEATED if dwaddles(game, table) else challenge(game, table)
    if outcome is Outcome.HIT:
        hit(game, table)
    mine.target, mine.chain, mine.drooled = NOBODY, [], []
    return outcome


def dwaddles(game: Trouble, table: Table) -> bool:
    """TT24: whether a Dwaddle goes unanswered."""
    mine = game.mine
    defenders = [mine.target] + [seat for seat in mine.rivals(mine.target) if seat != mine.active]
    while (dwaddler := first_to_play(game, table, defenders, "TT24", Card.DWADDLE)) is not None:
        dwaddle = Link(Card.DWADDLE, dwaddler)
        mine.chain.append(dwaddle)
        table.tell("TT24", story.dwaddles, dwaddler)
        thinker = brain(game, table)
        if thinker is None:
            mine.chain[0].beaten = True
            table.tell("TT24", story.troll_wanders_off, mine.target)
            return True
        dwaddle.beaten = True
        mine.chain.append(Link(Card.BRAIN, thinker))
        table.tell("TT24", story.brains, thinker)
    return False


def brain(game: Trouble, table: Table) -> int | None:
    """TT24 and TT57: who answers a Dwaddle, if anyone does. A waiting Brain is NOBODY's."""
    mine = game.mine
    if Card.BRAIN in mine.aside:
        mine.aside.remove(Card.BRAIN)
        mine.discards.append(Card.BRAIN)
        return NOBODY
    return first_to_play(game, table, mine.rivals(mine.target), "TT24", Card.BRAIN)


def challenge(game: Trouble, table: Table) -> Outcome:
    """TT25. TT42: Teleport is a choice only before the first card."""
    mine, target = game.mine, game.mine.target
    escapes = [Magic.TELEPORT] if Magic.TELEPORT in mine.elves[target].magic else []
    while (play := window(game, table, target, "TT25", skill_plays(game, target, SKILLS) + escapes)) is not None:
        if play is Magic.TELEPORT:
            mine.chain[0].beaten = True
            teleport(game, table, target)
            return Outcome.FLED
        escapes = []
        skill, rolls = skill_of(play)
        pay_for(game, table, target, skill, rolls)
        link = Link(skill, target)
        mine.chain.append(link)
        table.tell("TT25", story.plays_skill, target, skill, rolls)
        drool(game, table, skill)
        if roll_skill(game, table, target, "TT25", skill, rolls):
            mine.chain[0].beaten = True
            table.tell("TT25", story.escapes, target, skill)
            return Outcome.DEFEATED
        link.beaten = True
    return Outcome.HIT


def drool(game: Trouble, table: Table, skill: Card) -> None:
    """TT26."""
    mine = game.mine
    if skill in mine.drooled or skill not in (Card.SQUIRM, Card.SNEAK):
        return
    seats = [mine.target] if skill is Card.SQUIRM else mine.rivals(mine.target)
    drooler = first_to_play(game, table, seats, "TT26", Card.DROOL)
    if drooler is not None:
        mine.drooled.append(skill)
        mine.chain.append(Link(Card.DROOL, drooler))
        table.tell("TT26", story.drools, drooler, skill)


def hit(game: Trouble, table: Table) -> None:
    """TT28 and TT29; in solo play, TT55 and TT57."""
    mine, target = game.mine, game.mine.target
    elf, goal = mine.elves[target], mine.goal(target)
    lost = list(game.hands[target].cards)
    for card in lost:
        discard(game, table, target, card)
    germs, elf.germs = elf.germs, 0
    mine.discards += [Card.GERM] * germs
    table.tell("TT28", story.thumped, target, lost, germs)
    if target == mine.carrier:
        mine.drop_hen(elf.at)
        table.tell("TT29", story.hen_left, elf.at)
    if mine.is_solo():
        mine.lives -= 1
        table.tell("TT55", story.loses_life, target, mine.lives)
        elf.at = max(ADJOINING[elf.at], key=lambda chamber: DISTANCE[chamber][goal])
    else:
        elf.at = table.ask(mine.active, "TT28", ADJOINING[elf.at], about=target)
    table.tell("TT28", story.tossed, target, elf.at)
