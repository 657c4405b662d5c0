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

_SHORT = 9  # A menu no longer than this is never folded or packed.


@dataclass(frozen=True)
class MenuItem:
    """A choice or, without an id, a group of them."""

    id: str | None
    label: Label


class Menu:
    def __init__(self, choices: Sequence[MenuItem], own_numbers: bool, group: str = "") -> None:
        """With `own_numbers`, choices that are numbers keep them: nobody should have to type 2 for "Village 4"."""
        self.choices = choices
        self.own_numbers = own_numbers
        self.group = group
        entries = [entry for entry in choices if entry.label.group == group] if group else _folded(choices)
        self.entries = {str(number): entry for number, entry in enumerate(entries, 1)}
        numbers = [entry for entry in entries if entry.id != PASS]
        if own_numbers and numbers and all(map(_is_number, numbers)):
            self.entries = {str(entry.id): entry for entry in entries}

    def opened(self, group: str) -> "Menu":
        return Menu(self.choices, self.own_numbers, group)

    def marks(self) -> Marks:
        legal = {entry.id: "" for entry in self.choices if entry.id and not self.group}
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
        words = typed.casefold()
        found = [entry for entry in self.entries.values() if entry.label.text.casefold() == words]
        if not found and not words[-1].isdecimal():
            found = [entry for entry in self.entries.values() if entry.label.text.casefold().startswith(words)]
        if not found and re.fullmatch(r"[a-z]+\d\w*", words):
            found = [entry for entry in self.choices if words in re.findall(r"\w+", entry.label.text.casefold())]
        if len(found) == 1:
            return found[0]
        cause = "could mean several choices" if found else "is not one of the choices"
        raise IllegalChoice(f"{quoted(typed)} {cause}. {self.hint()}")

    def hint(self) -> str:
        keys = list(self.entries)
        counted = len(keys) > 1 and keys == [str(number + 1) for number in range(len(keys))]
        return f"Type a number from {f'1 to {keys[-1]}' if counted else 'the list'}, or help."

    def lines(self, terminal: Terminal) -> list[Text]:
        """One entry a line. In a long menu, neighbours without details share lines."""
        digits = max(map(len, self.entries))
        rows = [
            (Text(f" {key:>{digits}}  ", "bold cyan"), self._words(entry), entry.label.detail)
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

    def _words(self, entry: MenuItem) -> Text:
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


def _is_number(entry: MenuItem) -> bool:
    return entry.id in re.findall(r"\d+", entry.label.text)
