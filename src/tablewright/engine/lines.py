"""How much a log line matters. A story function gives plain text, or wraps it in one of these."""

from typing import Literal, NamedTuple


class Weight(NamedTuple):
    level: Literal["", "detail", "news"]
    seats: tuple[int, ...] = ()  # If there are any, the line is an ordinary one to the other seats.
    brief: str = ""  # What the browser shows until it is asked for the whole line.

    def level_for(self, seat: int | None) -> str:
        """A spectator's log, which a shared screen also shows, has everybody's news."""
        return self.level if not self.seats or seat is None or seat in self.seats else ""


class Weighted(str):
    weight: Weight


def detail(text: str) -> str:
    """A line that takes no time on screen and folds away in the log, such as a die whose result comes next."""
    return _weighted(text, Weight("detail"))


def news(text: str, *seats: int) -> str:
    """A line that stays in view until the reader's next move: for these seats, or with none for everyone."""
    return _weighted(text, Weight("news", seats))


def briefly(brief: str, whole: str) -> str:
    """A line with its arithmetic behind it. The browser shows `brief`, which may be `detail` or `news`, until asked."""
    weight = brief.weight if isinstance(brief, Weighted) else Weight("")
    return _weighted(whole, weight._replace(brief=str(brief)))


def _weighted(text: str, weight: Weight) -> str:
    line = Weighted(text)
    line.weight = weight
    return line
