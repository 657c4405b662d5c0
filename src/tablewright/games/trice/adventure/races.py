"""B5: the races, and what each is good at."""

from typing import Final

from tablewright.games.trice.rules.declarations import Race
from tablewright.games.trice.rules.hook_arguments import Stat
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import Figure, Trice


class Knack(Trait):
    """A race's bonus to one number."""

    def __init__(self, stat: Stat, bonus: int) -> None:
        self.stat = stat
        self.bonus = bonus

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return value + self.bonus if stat is self.stat else value


HUMAN: Final = Race("human", "Human", "One more point to share among strength, dexterity and wits.", points=1)
DWARF: Final = Race("dwarf", "Dwarf", "Fights on until strength −2.", [Knack(Stat.FLOOR, -2)])
ELF: Final = Race("elf", "Elf", "Has 11 movement points rather than 10.", ma=11)
HALFLING: Final = Race(
    "halfling", "Halfling", "Proficiency gives +2 to hit rather than +1.", [Knack(Stat.PROFICIENCY, 1)]
)
ORC: Final = Race("orc", "Orc", "Counts as 1 stronger for wielding a weapon.", [Knack(Stat.HEFT, 1)])
GOBLIN: Final = Race("goblin", "Goblin", "Passes saving rolls on a total 1 higher.", [Knack(Stat.SAVE, 1)])
