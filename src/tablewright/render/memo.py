"""What was lately drawn at one table. Little changes from frame to frame, and most of it is the same for every seat."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

_VERSIONS = 4  # Of each thing: one seat is shown the frames that another has just been through.
_MOST_THINGS = 2000


class Memo:
    """Things are compared and not hashed, since a scene may hold lists. It is for one thread at a time."""

    def __init__(self) -> None:
        self._made: dict[Hashable, list[tuple[object, Any]]] = {}

    def recall(self, name: Hashable, given: object, make: Callable[[], T], versions: int = _VERSIONS) -> T:
        """What `make` gives, which must depend on nothing but `given`."""
        known = self._made.get(name, [])
        for earlier, made in known:
            if earlier == given:
                found: T = made
                return found
        found = make()
        if len(self._made) >= _MOST_THINGS:
            self._made.clear()
        self._made[name] = [(given, found), *known[: versions - 1]]
        return found

    def element(self, make: Callable[..., str], thing: Any, *more: object) -> tuple[str, str]:
        """A thing's key and markup."""
        return self.recall((make, thing.id), (thing, more), lambda: (thing.id, str(make(thing, *more))))
