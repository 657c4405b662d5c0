"""Questions as the rules see them, and the ids by which everyone else names a choice."""

from collections.abc import Sequence
from enum import Enum
from typing import Any, Final

from mypy_extensions import mypyc_attr

from tablewright.engine.errors import IllegalChoice, RulesError, quoted, suggestion

PASS: Final = "pass"
_PLAIN: Final[dict[str, str]] = {}


@mypyc_attr(free_list_len=1)
class Ask:
    """One call of `table.ask`. A playout reuses the object, so a bot must not keep it."""

    def __init__(
        self,
        seat: int,
        rule: str,
        choices: Sequence[Any],
        about: Any = None,
        window: bool = False,
        secret: bool = False,
    ) -> None:
        self.seat = seat
        self.rule = rule
        self.choices = choices
        self.about = about
        self.window = window
        self.secret = secret

    def passable(self) -> bool:
        """Whether this is an offer that a preference may decline for the player."""
        return self.choices[0] is None

    def ids(self) -> list[str]:
        return [choice_id(choice) for choice in self.choices]

    def check(self, choice: str) -> None:
        """Refuse an id that is not one of the choices."""
        if place_of(self.choices, choice) < 0:
            raise IllegalChoice(f"{quoted(choice)} is not a legal choice now. {suggestion(choice, self.ids())}")


def place_of(things: Sequence[object], name: str) -> int:
    """Where the thing with this id is, or -1."""
    for at in range(len(things)):
        thing = things[at]
        if (thing if isinstance(thing, str) else choice_id(thing)) == name:
            return at
    return -1


def choice_id(choice: object) -> str:
    """None is "pass", a bool "yes" or "no", an enum its text, and a tuple its parts joined by ":"."""
    if choice is None:
        return PASS
    if isinstance(choice, str):
        return choice if type(choice) is str else _plain_text(choice)
    if isinstance(choice, bool):
        return "yes" if choice else "no"
    if isinstance(choice, Enum):
        return choice.value if isinstance(choice.value, str) else choice.name.lower().replace("_", "-")
    if isinstance(choice, int):
        return str(choice)
    if isinstance(choice, tuple):
        return ":".join([choice_id(part) for part in choice])
    raise RulesError(f"A choice must be None, a bool, an int, a str, an enum or a tuple of those, not {choice!r}.")


def _plain_text(text: str) -> str:
    """The `str` that a member of a `StrEnum` stands for."""
    plain = _PLAIN.get(text)
    if plain is None:
        plain = _PLAIN[text] = str.__str__(text)
    return plain
