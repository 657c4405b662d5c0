"""What the lab's reports follow."""

from typing import Final

from tablewright.engine import Measures
from tablewright.games.pig.state import Pig

MEASURES: Final = Measures[Pig](
    round=lambda pig: (pig.turn - 1) // len(pig.scores) + 1,
    standing=lambda pig: list(pig.scores),
    standing_word="score",
)
