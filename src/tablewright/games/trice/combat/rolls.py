"""B1 and B3: the die that shows 0 to 5, and saves."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.combat.scores import adjusted, may
from tablewright.games.trice.rules.catalogue import EFFECTS
from tablewright.games.trice.rules.hook_arguments import Act, Stat
from tablewright.games.trice.rules.notation import Dice
from tablewright.games.trice.state import Figure, Trice

LIMIT: Final = 4

_PARSED: Final[dict[str, Dice]] = {}


def die(table: Table, rule: str, why: str) -> int:
    """Roll D."""
    return table.roll(6, rule, why, 0)


def dice(table: Table, count: int, rule: str, why: str) -> list[int]:
    return table.rolls(count, 6, rule, why, 0)


def parsed(code: str) -> Dice:
    if code not in _PARSED:
        _PARSED[code] = Dice(code)
    return _PARSED[code]


def roll(table: Table, code: str, rule: str, why: str) -> int:
    """Roll any dice code: `roll(table, "2d3 +1", ...)`."""
    return parsed(code).roll(table, rule, why)


def chance(table: Table, under: int, rule: str, why: str) -> bool:
    """`d6 <under`."""
    return table.roll(6, rule, why) < under


class Save:
    """A save that has been rolled."""

    def __init__(self, faces: list[int], target: int, limit: int) -> None:
        self.faces = faces
        self.total = sum(faces)
        self.target = target
        self.automatic = self.total >= limit
        self.passed = self.total <= target and not self.automatic


def save_terms(trice: Trice, figure: Figure, count: int, target: int) -> tuple[int, int, int]:
    """The dice, the number to roll under and the automatic limit of an ordinary SV, after the figure's traits."""
    count = max(1, count)
    target = max(0, adjusted(trice, figure, Stat.SAVE, target))
    return count, target, count * adjusted(trice, figure, Stat.LIMIT, LIMIT)


def save(trice: Trice, table: Table, figure: Figure, count: int, target: int, rule: str, to: str) -> Save:
    """`SV countD: target`, rolled and told. `to` completes "Borr tries to ...": "keep upright"."""
    count, target, limit = save_terms(trice, figure, count, target)
    result = Save(dice(table, count, rule, f"{figure.name} to {to}"), target, limit)
    table.tell(rule, story.saves, figure, to, result.faces, target, result.passed)
    return result


def fixed_save(table: Table, count: int, rule: str, why: str) -> Save:
    """A fixed function SV, which fails only on the automatic limit. The caller tells it."""
    count = max(1, count)
    return Save(dice(table, count, rule, why), 5 * count, LIMIT * count)


def inverse_save(table: Table, count: int, target: int, rule: str, why: str) -> Save:
    """Passes exactly when the ordinary one would fail. The caller tells it."""
    result = Save(dice(table, count, rule, why), max(0, target), LIMIT * count)
    result.passed = not result.passed
    return result


def casts(trice: Trice, table: Table, figure: Figure) -> bool:
    """Whether magic that a figure invokes reaches its object (TR52). An effect that forbids it is then spent."""
    if may(trice, figure, Act.CAST):
        return True
    figure.effects = {key: n for key, n in figure.effects.items() if EFFECTS[key].allows(Act.CAST, trice, figure, None)}
    table.tell("TR52", story.magic_strays, figure)
    return False
