"""Typed options. One declaration serves the form, the command line, records and tuning."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, TypeVar

from tablewright.engine.core.text import has_control_characters, slug
from tablewright.engine.errors import BadOption, described, quoted, suggestion, whole

T = TypeVar("T")

_YES = ("on", "yes", "true", "1")
_NO = ("off", "no", "false", "0")
_MOST_FAULTS = 100  # A file with more is the wrong file.


@dataclass(frozen=True)
class Option(Generic[T]):
    name: str
    default: T
    _: KW_ONLY
    title: str
    help: str = ""
    section: str = ""  # The form folds the options of one section away together.

    def check(self, value: object) -> T:
        """The value as the rules want it, whether it came typed or as text."""
        raise NotImplementedError

    def refuse(self, value: object, wanted: str) -> BadOption:
        return BadOption(f"Option '{self.name}' must be {wanted}, not {described(value)}.")


@dataclass(frozen=True, kw_only=True)
class Number(Option[int]):
    low: int
    high: int

    def check(self, value: object) -> int:
        text = value.strip() if isinstance(value, str) else ""
        number = int(text) if re.fullmatch(r"[+-]?[0-9]{1,18}", text) else whole(value)
        if number is None or not self.low <= number <= self.high:
            raise self.refuse(value, f"a whole number from {self.low} to {self.high}")
        return number


@dataclass(frozen=True, kw_only=True)
class Flag(Option[bool]):
    sets: Mapping[str, object] = field(default_factory=dict)  # Other options' defaults while this one is on.

    def check(self, value: object) -> bool:
        word = str(value).strip().lower()
        if word not in _YES + _NO:
            raise self.refuse(value, "on or off")
        return word in _YES


@dataclass(frozen=True, kw_only=True)
class Word(Option[str]):
    words: Sequence[str]
    titles: Mapping[str, str] = field(default_factory=dict)  # What the form calls a word.

    def check(self, value: object) -> str:
        word = _among(self.words, str(value) if type(value) is int else value)
        if word is None:
            raise self.refuse(value, "one of " + ", ".join(self.words))
        return word


@dataclass(frozen=True, kw_only=True)
class Words(Option[tuple[str, ...]]):
    """Up to `most` of `words` in order; as text, separated by commas."""

    words: Sequence[str]
    most: int
    titles: Mapping[str, str] = field(default_factory=dict)
    notes: Mapping[str, str] = field(default_factory=dict)  # With these, the form shows a card for each word,
    icons: Mapping[str, str] = field(default_factory=dict)  # which may have a picture.

    def check(self, value: object) -> tuple[str, ...]:
        parts = [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value
        if not isinstance(parts, (list, tuple)) or len(parts) > self.most:
            raise self.refuse(value, f"a list of at most {self.most} names")
        chosen = []
        for part in parts:
            word = _among(self.words, part)
            if word is None:
                if not isinstance(part, str):
                    raise BadOption(f"Option '{self.name}' lists names, and one of them is {described(part)}.")
                raise BadOption(f"Option '{self.name}' has no {quoted(part)}. {suggestion(part, self.words)}")
            chosen.append(word)
        return tuple(chosen)


@dataclass(frozen=True, kw_only=True)
class Text(Option[str]):
    most: int

    def check(self, value: object) -> str:
        if not isinstance(value, str) or len(value) > self.most or has_control_characters(value):
            raise self.refuse(value, f"at most {self.most} ordinary characters")
        return value.strip()


@dataclass(frozen=True)
class Verdict:
    facts: Sequence[str]  # Its totals so far.
    faults: Sequence[str]  # Why it cannot be played.


@dataclass(frozen=True)
class Builder:
    """Lets the form edit an `Upload` whose value is a list of dicts, as many at most as there are `starters`."""

    noun: str
    fields: Sequence[Option[Any]]
    starters: Sequence[Mapping[str, object]]
    judge: Callable[[object, int, "Options"], Verdict]  # Is given an unchecked row, its place, and the other options.


@dataclass(frozen=True)
class Upgrade:
    """A change that a carried value can pay for between games."""

    id: str
    group: str  # A heading that alternatives share, with their price.
    label: str
    value: Any  # The whole value, once this is bought.


@dataclass(frozen=True, kw_only=True)
class Roster:
    """How a server's roster shows the values that an `Upload` carries over. Each function is given one."""

    name: Callable[[Any], str] | None = None  # Its first name; by default, the option's title.
    lines: Callable[[Any], Sequence[str]] | None = None
    upgrades: Callable[[Any, "Options"], Sequence[Upgrade]] | None = None  # Under the finished game's options.
    spend: str = "Upgrade"  # The button that offers them.


@dataclass(frozen=True, kw_only=True)
class Upload(Option[Any]):
    """Content from a user's file. The option's value is that content, ready for JSON, and never a path.

    `read` turns the file's bytes into the value; `verify` checks a value from anywhere. Both raise `BadOption`,
    with an argument for each fault that they find.
    """

    suffix: str
    read: Callable[[bytes], Any]
    verify: Callable[[object], Any]
    write: Callable[[Any], bytes] | None = None  # The reverse of `read`.
    builder: Builder | None = None
    carried: Callable[[Any], Any] | None = None  # From a finished game's public view, a value for the next, or None.
    roster: Roster = Roster()
    sample: bytes = b""
    most_bytes: int = 256 * 1024

    def check(self, value: object) -> Any:
        return None if value is None else self.verify(value)

    def from_file(self, content: bytes) -> Any:
        if len(content) > self.most_bytes:
            raise BadOption(f"The file for “{self.title}” is over the limit of {self.most_bytes // 1024} KB.")
        try:
            return self.check(self.read(content))
        except BadOption as error:
            if (more := len(error.args) - _MOST_FAULTS) > 0:
                raise BadOption(*error.args[:_MOST_FAULTS], f"And {more} more.") from None
            raise
        except ValueError as error:  # As from decoding text, JSON or a number.
            raise BadOption(f"This cannot be read as a {self.suffix} file for “{self.title}”.") from error


@dataclass(frozen=True)
class Preset:
    """Settings that the new-game form offers in one click."""

    title: str
    note: str
    options: Mapping[str, object]
    minutes: int | None = None


@dataclass(frozen=True)
class Options:
    """Every option's checked value: `options[MEN]`."""

    values: dict[str, Any]

    def __getitem__(self, option: Option[T]) -> T:
        value: T = self.values[option.name]
        return value


def value_in_words(option: Option[Any], value: Any) -> str:
    """As the new-game form shows it."""
    if isinstance(option, Upload):
        return "none" if value is None else "used"
    if isinstance(option, (Word, Words)):
        chosen = [value] if isinstance(option, Word) else value
        return ", ".join(option.titles.get(word) or word.replace("-", " ") for word in chosen) or "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def find_option(game: str, declared: Sequence[Option[Any]], name: str) -> Option[Any]:
    for option in declared:
        if slug(option.name) == slug(name):
            return option
    hint = suggestion(name, [option.name for option in declared])
    raise BadOption(f"Unknown option {quoted(name)} for {game}. {hint}")


def resolve_options(game: str, declared: Sequence[Option[Any]], given: Mapping[str, object]) -> Options:
    chosen: dict[str, Any] = {}
    for name, value in given.items():
        option = find_option(game, declared, str(name))
        chosen[option.name] = option.check(value)
    values = {option.name: option.default for option in declared}
    for option in declared:
        if isinstance(option, Flag) and chosen.get(option.name, option.default):
            values.update(option.sets)
    return Options(values | chosen)


def _among(words: Sequence[str], value: object) -> str | None:
    """The word that a user means, whatever its case and spacing."""
    return next((str(word) for word in words if slug(word) == slug(str(value))), None)
