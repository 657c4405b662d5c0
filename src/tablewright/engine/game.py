"""What a game declares, and what its presentation is given."""

import pkgutil
import sys
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, SupportsIndex, TypeVar

from tablewright.engine.cards.default import default_prompt, default_scene
from tablewright.engine.core import data
from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import Result, Table
from tablewright.engine.errors import BadOption, RulesError, quoted, whole
from tablewright.engine.evaluation import Features, FromFeatures, beside
from tablewright.engine.measures import Measures
from tablewright.engine.migrations import Migration
from tablewright.engine.options import Option, Options, Preset, resolve_options
from tablewright.engine.payoffs import Payoffs
from tablewright.engine.scene import Box, Call, Ending, Label, Order, Scene, Tip

S = TypeVar("S")
V = TypeVar("V")

# What a stored state can hold. "Class.field" gives the option that the field copies, a `range` for the whole numbers
# in it, or the words allowed there. "len(Class.field)" gives a range for its length; "int" and "len", for all others.
# "keys(Class.field)" gives all the keys that a dict has.
Ranges = Mapping[str, Option[Any] | Container[Any]]


@dataclass(frozen=True)
class View(Generic[V]):
    """All that a prompt, a label or a scene is made from."""

    state: V  # What the game's `view` gave for this seat.
    seat: int | None  # None is a spectator.
    names: Sequence[str]
    ask: Ask | None = None  # Only when this seat is asked.
    result: Result | None = None

    def offers(self, *rules: str) -> Sequence[Any]:
        """The choices open to this seat, if it is being asked under one of these rules."""
        return self.ask.choices if self.ask and self.ask.rule in rules else ()


@dataclass(frozen=True)
class Preference(Generic[S]):
    """A standing order that a player may give: pass on every offer for which `skips` is true.

    With `by_bot`, the sensible bot answers instead, and the question need not be an offer. Such an order acts even
    under covered hands, so `skips` is given the question without its choices, and must read only what is public.
    """

    id: str
    label: str
    skips: Callable[[S, Ask], bool]
    usual: bool = False  # Nearly everyone wants it, so a table started in the browser has it on.
    by_bot: bool = False


@dataclass(frozen=True)
class Stretch(Generic[S]):
    """A stretch of play that a player may leave to the sensible bot. It lasts while `key` gives the same value, and
    is not offered while that is None. `key` reads only what is public.
    """

    id: str
    label: str
    key: Callable[[S], int | str | None]


@dataclass(frozen=True)
class Orders(Generic[S, V]):
    """A quicker way to play a game that asks many small questions. The rules, and what they ask, stay the same."""

    offered: Callable[[View[V], Ask], Sequence[Order]]
    find: Callable[[View[V], Ask, str], Order | None]  # By an id that a player sent, which may be nonsense.
    # The answer that the seat's plans give, latest first, or that is obvious without one. None asks the player.
    follow: Callable[[S, Ask, Sequence[str]], object]


class Vocabulary:
    """Every choice, and every thing drawn or picked, that a game can come to: the ids that environments number."""

    def __init__(self, choices: Iterable[object], draws: Iterable[object] = ()) -> None:
        self.choices = tuple(dict.fromkeys(map(choice_id, choices)))
        self.draws = tuple(dict.fromkeys(map(choice_id, draws)))


def open_view(state: S, seat: int | None) -> S:
    """The `view` of a game that hides nothing."""
    return state


def _nothing(*arguments: object) -> None:
    return None


def _no_presets(seats: int) -> Sequence[Preset]:
    return ()


def _no_ranges(seats: int) -> Ranges:
    return {}


def _plain_label(view: View[Any], choice: object) -> str:
    return choice_id(choice).replace("-", " ").replace(":", " ").capitalize()


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V]):
    """A game with states of type S, which a seat sees as V. A `tablewright.games` entry point names one of these."""

    name: str
    title: str
    module: str  # The game's `__name__`. Its data classes are there or below, and rulebook.md is beside it.
    blurb: str = ""
    credit: str = ""
    seats: range
    usual_seats: int | None = None  # Where the new-game form starts; by default, the fewest.
    cooperative: bool = False  # Whether the seats win or lose together.
    roles: Sequence[str] = ()  # Default names of the seats.
    revision: int = 1  # Raise it when a rule or the state's shape changes.
    # For an old revision, the step or steps that bring its stored states to the next: see `migrations`.
    migrations: Mapping[int, Migration | Sequence[Migration]] = field(default_factory=dict)
    endings: Mapping[str, str]  # Each `result.reason`, and a sentence for it.
    # For a game that gives `table.end` payoffs: their range, or a function that gives it for a seat count and options.
    payoffs: Payoffs | Callable[[int, Options], Payoffs] | None = None
    options: Sequence[Option[Any]] = ()
    presets: Callable[[int], Sequence[Preset]] = _no_presets  # For a seat count; the form starts on the first.
    preferences: Sequence[Preference[S]] = ()
    stretches: Sequence[Stretch[S]] = ()
    orders: Orders[S, V] | None = None

    start: Callable[[int, Options], S]  # The state before any luck or choice. It may raise BadOption.
    setup: Callable[[S, Table], None] = _nothing
    step: Callable[[S, Table], None]
    turn: Callable[[S], int]  # A checkpoint is stored whenever this changes between steps.
    active: Callable[[S], int | None] = _nothing  # Whose turn it is; a shared screen is handed to that seat.
    copy: Callable[[S], S] = data.copy
    check: Callable[[S], None] = _nothing  # Asserts the invariants that hold between steps.
    ranges: Callable[[int], Ranges] = _no_ranges  # For a seat count. A saved game that is outside them is refused.
    vocabulary: Callable[[int, Options], Vocabulary]
    # How many items environments have room for in the view's lists of each field name, outer list first. By default, 8.
    capacities: Mapping[str, Sequence[int]] = field(default_factory=dict)
    sensible: Callable[[S, Ask, Luck], object] | None = None  # Returns one of `ask.choices`.
    # Whether a beginner might take this choice. The easy bot makes no mistake for which this is false.
    plausible: Callable[[S, Ask, Any], bool] | None = None
    # Cuts a search's playouts short, `horizon` turns on: each seat's chance of winning, or None to play another step.
    # In a game with `payoffs`, it gives the payoff that each seat can expect.
    evaluate: Callable[[S], Sequence[float] | None] | None = None
    horizon: int = 2
    # Where the evaluation can be fooled, as by putting off a fight: a gain counts only if it lasts so many turns.
    far_horizon: int | None = None
    # For `tablewright train`: some named numbers for each seat, or None to play on. By default, those of its view.
    features: Callable[[S], Features | None] | None = None
    measures: Measures[S] = field(default_factory=Measures)  # For the lab's reports.

    view: Callable[[S, int | None], V]
    prompt: Callable[[View[V], Ask], str] = default_prompt
    label: Callable[[View[V], Any], str | Label] = _plain_label
    scene: Callable[[View[V]], Scene] = default_scene
    box: Callable[[View[V], Options], Box] | None = None  # Its paper parts, given the view before set-up.
    tips: Callable[[View[V], Ask], Sequence[Tip]] | None = None  # Those that apply now. The first unseen one is shown.
    stakes: Callable[[View[V], Ask], str | None] = _nothing  # For a hint: what hangs on this question, in a phrase.
    # Under covers, the call to the room for a window, or None if it is the asked seat's own business. It is given a
    # spectator's view, and no choices. By default, only the active seat's windows are its own.
    call: Callable[[View[V], Ask], Call | None] | None = None
    # Whether a window's seat may be named to the others: only if no other seat's window could come at that point.
    named: Callable[[S, Ask], bool] | None = None
    ending: Callable[[View[V]], Ending] | None = None  # From a spectator's view. By default, the winners and `endings`.
    summary: Callable[[View[V]], str] | None = None  # From a spectator's view, a line to tell saved games apart.
    # A few short paragraphs for a newcomer, or a function that gives them for a seat count and options.
    how_to_play: Sequence[str] | Callable[[int, Options], Sequence[str]] = ()
    appendix: Callable[[], str] = str  # Markdown made from the game's data, to end its rulebook.

    def __post_init__(self) -> None:
        if self.features and not (self.evaluate or self.payoffs) and beside(self.module).is_file():
            object.__setattr__(self, "evaluate", FromFeatures(self.features, self.module))
        for old in self.migrations:
            if old not in range(1, self.revision):
                raise RulesError(
                    f"{self.title} is at revision {self.revision}, so it cannot have a migration from {quoted(old)}. "
                    "A migration's key is the revision that it starts from: raise `revision` past it."
                )
        for preference in self.preferences:
            if preference.by_bot and self.sensible is None:
                raise RulesError(
                    f"{self.title} leaves the preference {quoted(preference.id)} to a bot, but has no `sensible`."
                )

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        """A game's lambdas cannot be pickled, so like a function it goes by the name that its module gives it."""
        for path in [self.module, *(path for path in list(sys.modules) if path.startswith(f"{self.module}."))]:
            module = sys.modules.get(path)
            for name, value in vars(module).items() if hasattr(module, "__file__") else ():  # A notebook has no file.
                if value is self:
                    return pkgutil.resolve_name, (f"{path}:{name}",)
        return super().__reduce_ex__(protocol)

    def __deepcopy__(self, memo: object) -> "Game[S, V]":
        return self

    def configure(self, seats: int, options: Mapping[str, object] | None = None) -> Options:
        """Check a seat count and options, and fill in the defaults."""
        seats = self.check_seats(seats)
        if options is not None and not isinstance(options, Mapping):
            raise BadOption(f"Options are a dict of names and values, not {quoted(options)}.")
        resolved = resolve_options(self.name, self.options, options or {})
        self.start(seats, resolved)
        return resolved

    def introduction(self, seats: int, options: Options) -> Sequence[str]:
        return self.how_to_play(seats, options) if callable(self.how_to_play) else self.how_to_play

    def payoff_range(self, seats: int, options: Options) -> Payoffs | None:
        return self.payoffs(seats, options) if callable(self.payoffs) else self.payoffs

    def check_seats(self, seats: object) -> int:
        count = whole(seats)
        if count is None or count not in self.seats:
            raise BadOption(f"{self.title} is for {self.seat_range()} players, not {quoted(seats)}.")
        return count

    def seat_range(self) -> str:
        return f"{self.seats[0]} to {self.seats[-1]}" if len(self.seats) > 1 else str(self.seats[0])

    def default_name(self, seat: int) -> str:
        return self.roles[seat] if seat < len(self.roles) else f"Player {seat + 1}"


AnyGame = Game[Any, Any]
