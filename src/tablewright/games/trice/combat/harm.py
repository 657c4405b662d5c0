"""B8 and B34 to B38: wounds, duress, falling, healing and Ep."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.combat import kit
from tablewright.games.trice.combat.scores import (
    adjusted,
    enemies,
    floor,
    grapplers,
    is_thing,
    level,
    may,
    nearest_empty,
    occupants,
    traits_of,
)
from tablewright.games.trice.rules.catalogue import creature_of
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Act, Harm, Stat
from tablewright.games.trice.rules.notation import share
from tablewright.games.trice.state import Figure, Side, Trice

DYING: Final = 3
SHAKING: Final = 5


def bearable(trice: Trice, figure: Figure, wounds: int) -> int:
    """B38: an adventurer's mST stops where it becomes helpless."""
    if is_thing(figure) or figure.dead:
        return 0
    return min(wounds, max(0, figure.strength() - floor(trice, figure))) if figure.hero else wounds


def fatigue_share(wounds: int, unskilled: bool) -> int:
    """B35."""
    return share(2 * wounds if unskilled else wounds, 3)


def wound(
    trice: Trice,
    table: Table,
    victim: Figure,
    rule: str,
    fatigue: int = 0,
    injury: int = 0,
    by: Figure | None = None,
    incidental: bool = False,
) -> None:
    """Take eST and pST from a figure, past any armour, with all that follows. Only a hit's eST is Incidental."""
    injury = bearable(trice, victim, injury)
    wounds = bearable(trice, victim, fatigue + injury)
    if wounds <= 0:
        return
    fatigue = wounds - injury
    ep = _deserved(trice, victim, by, wounds)
    victim.fatigue += fatigue
    victim.injury += injury
    victim.suffered += wounds
    victim.turn.wounds += wounds
    victim.turn.incidental += fatigue if incidental else 0
    victim.aim = victim.gauge = 0
    trice.fight.last_wound = trice.fight.round
    if by is not None:
        by.turn.hurt = (*by.turn.hurt, victim.id)
        by.earned += ep
        earn(trice, by, ep)
    table.tell(rule, story.wounded, victim, fatigue, injury, by, ep)
    if victim.strength() <= floor(trice, victim):
        collapse(trice, table, victim, victim.strength() <= floor(trice, victim) - DYING)
    elif not trice.fight.over:
        _duress(trice, table, victim, wounds)
    for trait in traits_of(trice, victim):
        trait.wounded(trice, table, Harm(victim, fatigue, injury, by))


def _deserved(trice: Trice, victim: Figure, by: Figure | None, wounds: int) -> int:
    """B8."""
    if by is None or victim.down or not enemies(by, victim):
        return 0
    counted = max(0, min(wounds, victim.strength() - floor(trice, victim), victim.st - victim.yielded))
    victim.yielded += counted
    return counted * creature_of(victim).eg


def earn(trice: Trice, figure: Figure, ep: int) -> None:
    """Gain Ep, or lose it."""
    if ep and figure.hero:
        for trait in traits_of(trice, figure):
            ep = trait.earns(trice, figure, ep)
        figure.ep += ep


def _duress(trice: Trice, table: Table, figure: Figure, wounds: int) -> None:
    """B37."""
    taken = figure.turn.wounds
    if taken >= SHAKING > taken - wounds and adjusted(trice, figure, Stat.DURESS, 2):
        figure.shaken = trice.fight.round + 1
        table.tell("B37", story.shaken, figure, taken)
    if taken >= share(2 * figure.st, 3) and may(trice, figure, Act.BE_FELLED) and may(trice, figure, Act.FALL):
        lose_action(figure)
        fall(trice, table, figure, "B37")


def lose_action(figure: Figure) -> None:
    figure.turn.acted, figure.turn.bidding = True, False


def fall(trice: Trice, table: Table, figure: Figure, rule: str) -> None:
    """B19 and B20."""
    if not figure.prone and may(trice, figure, Act.FALL):
        figure.prone, figure.flying, figure.turn.halted = True, False, True
        table.tell(rule, story.falls_prone, figure)


def collapse(trice: Trice, table: Table, figure: Figure, dead: bool = False) -> None:
    """B34 and B38. A trait may also call it for a figure that gives up, or an object that is destroyed."""
    if figure.dead or (figure.down and not dead):
        return
    figure.down, figure.dead = True, dead
    figure.flying = figure.grappling = figure.prone = False
    figure.turn.halted = True
    lose_action(figure)
    if not figure.hero:
        for item in kit.in_hand(figure):
            kit.drop(trice, figure, item)
    if not is_thing(figure):
        table.tell("B38" if figure.hero else "B34", story.collapses, figure)
    untangle(trice, table, figure.place)


def untangle(trice: Trice, table: Table, place: int) -> None:
    """B31: when no enemies are left in a hex's HtH, all but one move to the nearest empty hexes."""
    tangled = [figure for figure in trice.figures if figure.grappling and figure.place == place]
    if place == OFF or any(grapplers(trice, figure) for figure in tangled):
        return
    for figure in reversed(tangled):
        figure.grappling = False
        if len(occupants(trice, place)) > 1:
            figure.place = nearest_empty(trice, place)
            table.tell("B31", story.steps_clear, figure)


def heal(trice: Trice, figure: Figure, fatigue: int = 0, injury: int = 0) -> int:
    """Restore up to this much eST and pST, if anything can. Gives the points regained, for the caller to tell."""
    if figure.dead or not may(trice, figure, Act.HEAL):
        return 0
    return restore(trice, figure, fatigue, injury)


def restore(trice: Trice, figure: Figure, fatigue: int, injury: int) -> int:
    """The same, whatever forbids healing."""
    fatigue, injury = min(fatigue, figure.fatigue), min(injury, figure.injury)
    figure.fatigue -= fatigue
    figure.injury -= injury
    if fatigue + injury:
        wake(trice, figure)
    return fatigue + injury


def wake(trice: Trice, figure: Figure) -> None:
    """B38: conscious again once mST has risen."""
    if figure.down and figure.strength() > floor(trice, figure):
        if figure.place != OFF:
            figure.place = nearest_empty(trice, figure.place)
        figure.down = False


def recover(trice: Trice, table: Table, figure: Figure) -> None:
    """B36."""
    if figure.turn.incidental and figure.active():
        most = adjusted(trice, figure, Stat.RECOVERY, level(trice, figure))
        if regained := heal(trice, figure, fatigue=min(most, figure.turn.incidental)):
            table.tell("B36", story.catches_breath, figure, regained)


def provoke(table: Table, figure: Figure, by: Figure) -> None:
    """T0.7 and TR44: a friend whom the party attacks or engages turns on it."""
    if figure.side is Side.FRIEND and by.side is Side.PARTY:
        figure.side = Side.PROVOKED
        table.tell("T0.7", story.provoked, figure, by)
