"""What a figure can do: a `Deed` in a fight, and an `Errand` between fights."""

from collections.abc import Sequence
from enum import Enum, auto

from tablewright.engine import Table
from tablewright.games.trice.rules.hook_arguments import Attack
from tablewright.games.trice.state import Figure, Plan, Trice


class Pace(Enum):
    """B23: the most Mp that a figure may have spent."""

    ANY = auto()
    HALF = auto()
    TWO = auto()


class Deed:
    """An option of the Action phase. `option` is the row of B23 that it belongs to: "ready", "use", "watch"."""

    key: str = ""
    name: str = ""
    rule: str = "B23"
    option: str = "use"
    note: str = ""
    pace: Pace = Pace.HALF
    instant: bool = False
    free: bool = False  # A player does it at once, and then declares again.
    attacks: bool = False  # It spends Aim rather than losing it, and provokes a friend.
    in_grapple: bool = True

    def plans(self, trice: Trice, figure: Figure) -> list[Plan]:
        return [Plan(self.key)]

    def words(self) -> Sequence[str]:
        """Every `Plan.item` that a player could be offered."""
        return ("",)

    def perform(self, trice: Trice, table: Table, figure: Figure, plan: Plan, dice: int) -> None:
        pass

    def attack(self, trice: Trice, figure: Figure, plan: Plan) -> Attack | None:
        """The attack that it would be, for forecasts and bids."""
        return None

    def chance(self, trice: Trice, figure: Figure, plan: Plan, dice: int) -> float | None:
        """Of working, for one that needs a roll but is no attack."""
        return None

    def worth(self, trice: Trice, figure: Figure, plan: Plan) -> float:
        """For one that is no attack: see `Trait.prefers`."""
        return -1.0

    def label(self, trice: Trice, figure: Figure, plan: Plan) -> str:
        return self.name


class Errand:
    """Something that an adventurer can do between encounters. It asks its own further questions."""

    key: str = ""
    name: str = ""

    def detail(self, trice: Trice, hero: Figure) -> str:
        return ""

    def advisable(self, trice: Trice, hero: Figure) -> bool:
        """Whether the sensible bot does it. Doing it must make this false in the end."""
        return False

    def perform(self, trice: Trice, table: Table, hero: Figure) -> None:
        raise NotImplementedError
