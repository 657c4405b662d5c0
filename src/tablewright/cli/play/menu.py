"""A question's choices as a numbered menu, and what a player may type to pick one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from tablewright.cli.terminal import Terminal
from tablewright.engine.core.choices import PASS
from tablewright.engine.core.text import count
from tablewright.engine.errors import IllegalChoice, quoted
from tablewright.engine.scene import Label
from tablewright.render.text import Marks, flow, plain

_SHORT = 9  # A menu no longer than this is never folded, packed or narrowed.


@dataclass(frozen=True)
class MenuItem:
    """A choice or, without an id, a group of them."""

    id: str | None
    label: Label


class Menu:
    def __init__(self, choices: Sequence[MenuItem], own_numbers: bool, only: Sequence[MenuItem] = ()) -> None:
        """With `own_numbers`, choices that are numbers keep them: nobody should have to type 2 for "Village 4".

        `only` is the part of the choices that a group, or typed words, have narrowed it to.
        """
        self.choices = choices
        self.own_numbers = own_numbers
        self.is_partial = bool(only)
        self._within = only or choices
        entries = only or _folded(choices)
        self.is_long = len(entries) > 2 * _SHORT
        self.entries = {str(number): entry for number, entry in enumerate(entries, 1)}
        numbers = [entry for entry in entries if entry.id != PASS]
        if own_numbers and numbers and all(map(_is_number, numbers)):
            self.entries = {str(entry.id): entry for entry in entries}

    def opened(self, group: str) -> "Menu":
        """With no group, the whole menu again."""
        return Menu(self.choices, self.own_numbers, [each for each in self.choices if group == each.label.group != ""])

    def narrowed(self, typed: str) -> "Menu | None":
        """A long menu cut down to the labels that start with this or, failing that, have words that start as its do.

        None if there are no such labels, or if it names just one entry, which `loosely` then gives.
        """
        words = _words(typed)
        if len(self.choices) <= _SHORT or all(map(str.isdecimal, words)) or len(self._meant(typed)) == 1:
            return None
        found = [each for each in self._within if each.label.text.casefold().startswith(typed.casefold())]
        found = found or [each for each in self._within if _has_words_starting(each.label.text, words)]
        return Menu(self.choices, self.own_numbers, found) if found else None

    def marks(self) -> Marks:
        legal = {entry.id: "" for entry in self.choices if entry.id and not self.is_partial}
        return legal | {entry.id: key for key, entry in self.entries.items() if entry.id}

    def exactly(self, typed: str) -> MenuItem | None:
        """The entry with this number or id."""
        word = typed.casefold().removesuffix(".")
        if word in self.entries:
            return self.entries[word]
        named = [entry for entry in self.choices if entry.id == typed]
        named += [entry for entry in self.choices if str(entry.id).casefold() == word]
        return named[0] if named and (not word.isdecimal() or _is_number(named[0])) else None

    def loosely(self, typed: str) -> MenuItem:
        """The one entry whose label is or starts with these words, or the one choice that names this place ("F9")."""
        if not typed:
            raise IllegalChoice(self.hint())
        found = self._meant(typed)
        if len(found) == 1:
            return found[0]
        cause = "could mean several choices" if found else "is not one of the choices"
        raise IllegalChoice(f"{quoted(typed)} {cause}. {self.hint()}")

    def _meant(self, typed: str) -> list[MenuItem]:
        words = typed.casefold()
        found = [entry for entry in self.entries.values() if entry.label.text.casefold() == words]
        if not found and not words[-1].isdecimal():
            found = [entry for entry in self.entries.values() if entry.label.text.casefold().startswith(words)]
        if not found and re.fullmatch(r"[a-z]+\d\w*", words):
            found = [entry for entry in self.choices if words in _words(entry.label.text)]
        return found

    def hint(self) -> str:
        keys = list(self.entries)
        counted = len(keys) > 1 and keys == [str(number + 1) for number in range(len(keys))]
        return f"Type a number from {f'1 to {keys[-1]}' if counted else 'the list'}, or help."

    def lines(self, terminal: Terminal) -> list[Text]:
        """One entry a line. In a long menu, neighbours without details share lines."""
        digits = max(map(len, self.entries))
        rows = [
            (Text(f" {key:>{digits}}  ", "bold cyan"), self._name(entry), entry.label.detail)
            for key, entry in self.entries.items()
        ]
        column = max((words.cell_len for _, words, detail in rows if not detail), default=0)
        lines: list[Text] = []
        packed: list[Text] = []
        for key, words, detail in rows:
            if not detail and len(rows) > 4 and column < terminal.width // 2:
                packed.append(Text.assemble(key, words, " " * (column - words.cell_len)))
                continue
            lines += flow(packed, terminal.width)
            lines += terminal.hanging(key, Text.assemble(words, plain(f" - {detail}" if detail else "", "dim")))
            packed = []
        return lines + flow(packed, terminal.width)

    def _name(self, entry: MenuItem) -> Text:
        return plain(entry.label.text + " (suggested)" * entry.label.suggested)


def _folded(choices: Sequence[MenuItem]) -> list[MenuItem]:
    groups = [entry.label.group for entry in choices]
    if len(choices) <= _SHORT or len(set(groups)) == 1:
        return list(choices)
    entries = []
    for at, (entry, group) in enumerate(zip(choices, groups, strict=True)):
        if not group or groups.count(group) == 1:
            entries.append(entry)
        elif groups.index(group) == at:
            suggested = any(each.label.suggested for each in choices if each.label.group == group)
            entries.append(MenuItem(None, Label(f"{group}...", count(groups.count(group), "choice"), group, suggested)))
    return entries


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _has_words_starting(label: str, starts: Sequence[str]) -> bool:
    words = _words(label)
    return all(any(word.startswith(start) for word in words) for start in starts)


def _is_number(entry: MenuItem) -> bool:
    return entry.id in re.findall(r"\d+", entry.label.text)
