"""TR49: a missile that the ground has turned aside."""

from collections.abc import Iterable, Sequence

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import kit
from tablewright.games.trice.combat.scores import is_thing
from tablewright.games.trice.rules.hook_arguments import Attack, Mode
from tablewright.games.trice.state import Figure


def stray(attack: Attack, table: Table, flown: Sequence[int], onward: Iterable[int]) -> None:
    """From a `launch` hook: the missile has come along `flown`, its start included, and now follows `onward`."""
    trice, attacker, item = attack.trice, attack.attacker, attack.item
    attack.cancelled = True
    path = list(flown)
    met: list[Figure] = []
    for place in onward:
        path.append(place)
        met = [figure for figure in trice.figures if figure.active() and figure.place == place]
        if met:
            break
    if not met or any(is_thing(figure) for figure in met):
        table.tell("TR49", story.comes_down, path[-1])
    else:
        _attack(attack, table, trice.figures[table.pick([figure.id for figure in met], "TR49")], path)
    if attack.mode is Mode.HURL and item is not None and any(item is own for own in attacker.items):
        kit.drop(trice, attacker, item, path[-1])


def _attack(aimed: Attack, table: Table, struck: Figure, path: list[int]) -> None:
    """Nobody meant it, so it skips `resolve`, which would provoke."""
    trice = aimed.trice
    attack = attacks.prepare(
        trice, aimed.attacker, struck, aimed.gear, aimed.item, aimed.mode, aimed.deed, path[-2], len(path) - 1
    )
    attack.dice, trice.fight.target = aimed.dice, struck.id
    attack.parts[attacks.DEXTERITY] = aimed.parts[attacks.DEXTERITY]  # T8.10: it may be two figures' average.
    attacks.roll_to_hit(attack, table)
    attacks.conclude(attack, table)
