"""Any scene as text. Results are Rich `Text`, which is never read as markup; `.plain` is the bare string."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rich.text import Text

from tablewright.engine.core.choices import choice_id
from tablewright.engine.scene import Card, Cards, Chip, Panel, Piece, Scene, Space, Stat
from tablewright.render import felt

Marks = Mapping[str, str]
"""The id of each legal choice, and what to type for it ("" if it is not on the menu just now)."""

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LIT = "bold reverse"
_BETWEEN = "  "
_NUDGE = 3  # How far pieces on a track may push the next space along.


def plain(words: object, style: str = "") -> Text:
    """Words from anywhere, with nothing left in them that a terminal would obey."""
    return Text(_CONTROL.sub(lambda found: " " if found[0].isspace() else "?", str(words)), style=style)


def board(scene: Scene, marks: Marks, width: int, height: int | None = None) -> list[Text]:
    """The board and its key. A track (not a tiling) is flattened towards `height` rows, while its spaces stay apart."""
    if not scene.spaces and not scene.pieces:
        return []
    columns, rows = min(scene.grid[0], width), scene.grid[1]
    layout = _Layout(scene, marks, columns, rows)
    lines = layout.lines(width)
    if height is not None and layout.track:
        for fewer in range(rows - 1, 2, -1):
            if len(lines) <= height:
                break
            flatter = _Layout(scene, marks, columns, fewer)
            if flatter.crowding() <= layout.crowding():
                lines = flatter.lines(width)
    return lines


def panel(shown: Panel, marks: Marks) -> Text:
    """A panel on one line, and under it any paragraphs."""
    title = plain(("* " if shown.active else "") + shown.title, "bold" + " underline" * shown.active)
    facts = [plain(f"{stat.name} {_amount(stat)}") for stat in shown.stats]
    facts += [_named(chip, marks) for chip in shown.chips if chip.held or _keys(chip.choices, marks)]
    about = Text()
    if shown.subtitle and (shown.urgent or not facts):
        facts.insert(0, plain(shown.subtitle))
    elif shown.subtitle:
        about = plain(f" ({shown.subtitle})")
    head = Text.assemble(title, about, ": " if facts else "", Text(", ").join(facts))
    return Text("\n").join([head, *map(plain, shown.text)])


def cards(row: Cards, marks: Marks) -> Text:
    """A row of cards by name, a stack in its order. What a card does is found by inspecting it."""
    names = Text(" > " if row.kind == "stack" else ", ").join(_named(card, marks) for card in _read_out(row))
    if row.kind == "pile" and felt.size(row) > 1 and not row.cards[-1].face_down:
        names.append(f" on top of {felt.size(row) - 1}")
    return Text.assemble(plain(row.title, "bold"), ": ", names if row.cards else "none")


def card_rows(scene: Scene, marks: Marks) -> list[Text]:
    """Every row. Those that lie together on the table share a line, so that a full table fits a small window."""
    names = {each.seat: each.title for each in scene.panels}
    lying: dict[int | None, list[Text]] = defaultdict(list)
    lines: list[Text] = []
    for row in scene.cards:
        (lying[row.seat] if row.kind in ("pile", "spread", "rival") else lines).append(cards(row, marks))
    owners = {seat: "" if seat is None else f"{names.get(seat, f'Seat {seat + 1}')} - " for seat in lying}
    return [plain(owners[seat]) + Text(" | ").join(rows) for seat, rows in lying.items()] + lines


def _read_out(row: Cards) -> list[Card]:
    shown = felt.on_show(row)
    return [replace(card, copies=1) if row.kind == "pile" and not card.face_down else card for card in shown]


def inspect(scene: Scene, wanted: str) -> list[Text]:
    """All that the scene says of the things with this name, glyph or id; failing that, with it in their name."""
    things = list(_things(scene))
    folded = wanted.casefold()
    found = (
        [note for names, note in things if wanted in names]
        or [note for names, note in things if folded in map(str.casefold, names)]
        or [note for names, note in things if folded in names[0].casefold()]
    )
    return list({note.plain: note for note in found}.values())


def _things(scene: Scene) -> Iterable[tuple[tuple[str, ...], Text]]:
    places = {space.id: space.name for space in scene.spaces}
    for piece in scene.pieces:
        where = f"At {places[piece.at]}." if places.get(piece.at) else ""
        yield (piece.name, piece.glyph, piece.id), _note(_piece_name(piece), where, _facing(piece), piece.note)
    for space in scene.spaces:
        here = ", ".join(piece.name for piece in scene.pieces if piece.at == space.id)
        yield (space.name, space.glyph, space.id), _note(space.name, space.note, f"Here: {here}." if here else "")
    for shown in scene.panels:
        yield (shown.title,), _note(shown.title, shown.subtitle, *shown.text)
        for stat in shown.stats:
            yield (stat.name, shown.title), _note(f"{stat.name} {_amount(stat)}", stat.note)
        for chip in shown.chips:
            yield (chip.name, shown.title), _note(chip.name + " (not held)" * (not chip.held), chip.note)
    for row in scene.cards:
        for card in row.cards:
            if not card.face_down:
                yield (card.name, row.title, row.kind), _note(_card_name(card), card.text)


def _note(name: str, *sentences: str) -> Text:
    words = " ".join(filter(None, sentences))
    return Text.assemble(plain(name, "bold"), plain(f": {words}" if words else ""))


def _amount(stat: Stat) -> str:
    return f"{stat.value}" if stat.out_of is None else f"{stat.value}/{stat.out_of}"


def _card_name(card: Card) -> str:
    if card.face_down:
        return f"{card.copies} face down"
    name = f"{card.name} ({card.corner})" if card.corner else card.name
    return f"{name} x{card.copies}" if card.copies > 1 else name


def _piece_name(piece: Piece) -> str:
    return f"{piece.name} ({piece.badge})" if piece.badge not in ("", piece.glyph) else piece.name


def _facing(piece: Piece) -> str:
    ways = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
    return "" if piece.facing is None else f"Faces {ways[round(piece.facing / 45) % 8]}."


def _keys(choices: Sequence[object], marks: Marks) -> list[str]:
    return [marks[each] for each in map(choice_id, choices) if each in marks]


def _named(thing: Chip | Card, marks: Marks) -> Text:
    name = _card_name(thing) if isinstance(thing, Card) else thing.name
    keys = _keys(thing.choices, marks)
    if not keys:
        return plain(name)
    return plain(f"{name} [{keys[0] if len(keys) == 1 and keys[0] else '*'}]", _LIT)


def _says_something(glyph: str) -> bool:
    return any(letter.isalnum() for letter in glyph)


@dataclass
class _Cell:
    """One place on the character grid: a space with the pieces on it, or pieces that stand clear of their space."""

    spaces: list[Space] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)


class _Layout:
    def __init__(self, scene: Scene, marks: Marks, columns: int, rows: int) -> None:
        self.scene, self.marks, self.columns, self.rows = scene, marks, columns, rows
        self.spaces = {space.id: space for space in scene.spaces}
        self.track = all(space.shape == "circle" for space in scene.spaces)  # Then nothing has to line up.
        self.cells: dict[tuple[int, int], _Cell] = defaultdict(_Cell)
        for space in scene.spaces:
            if space.glyph:
                self.cells[self._project(space)].spaces.append(space)
        for piece in scene.pieces:
            if piece.glyph:
                home = self.spaces.get(piece.at)
                inside = home is not None and math.dist((piece.x, piece.y), (home.x, home.y)) <= home.size * 3
                self.cells[self._project(home if home and inside else piece)].pieces.append(piece)

    def crowding(self) -> int:
        """How many spaces would run into another."""
        drawn = sorted((*self._project(space), len(space.glyph)) for space in self.scene.spaces if space.glyph)
        return sum(a[0] == b[0] and b[1] - a[1] <= max(a[2], b[2]) for a, b in pairwise(drawn))

    def lines(self, width: int) -> list[Text]:
        paths, lines = self._paths(), []
        unclear: list[Piece] = []
        for row in range(self.rows):
            columns = sorted(column for at, column in self.cells if at == row)
            line = Text()
            for column, following in zip(columns, [*columns[1:], width + 2], strict=False):
                cell = self.cells[row, column]
                lead = len(cell.spaces[-1].glyph) // 2 if cell.spaces else 0
                start = max(column - lead, len(line) + (self.track and len(line) > 0))
                room = max(following - 2 - start, min(3, following - column))
                label, whole = self._label(cell, min(room + _NUDGE * self.track, width - start))
                unclear += [] if whole else cell.pieces
                line = Text.assemble(line, _path_between(paths, row, len(line), start, before_label=True), label)
            line += _path_between(paths, row, len(line), self.columns, before_label=False)
            line.rstrip()
            lines.append(line)
        drawn = [at for at, line in enumerate(lines) if line]
        return (lines[drawn[0] : drawn[-1] + 1] if drawn else []) + self._key(unclear, width)

    def _project(self, thing: Space | Piece) -> tuple[int, int]:
        row, column = int(thing.y / self.scene.height * self.rows), int(thing.x / self.scene.width * self.columns)
        return min(max(row, 0), self.rows - 1), min(max(column, 0), self.columns - 1)

    def _label(self, cell: _Cell, room: int) -> tuple[Text, bool]:
        """What to print in this much room, and whether it shows every piece and where that is."""
        ground = self._ground(cell.spaces[-1]) if cell.spaces else Text()
        if not cell.pieces:
            return ground, True
        standing = sorted(cell.pieces, key=lambda piece: (piece.faded, not piece.active))
        glyphs = [plain(piece.glyph, self._style(piece)) for piece in standing]
        crowd = Text("," if any(len(glyph) > 1 for glyph in glyphs) else "").join(glyphs)
        named = _says_something(ground.plain)
        if named and len(ground) + 1 + len(crowd) <= room:
            return Text.assemble(ground, ":", crowd), True
        if len(crowd) <= room or len(glyphs) == 1:
            return crowd, not named
        return Text.assemble(glyphs[0], "+"), False

    def _ground(self, space: Space) -> Text:
        keys = _keys(space.choices, self.marks)
        if not keys:
            return plain(space.glyph, "" if _says_something(space.glyph) else "dim")
        numbered = len(keys) == 1 and keys[0] and not _says_something(space.glyph)
        return plain(keys[0] if numbered else space.glyph, _LIT)

    def _style(self, piece: Piece) -> str:
        if _keys(piece.choices, self.marks):
            return _LIT
        return "dim" if piece.faded else "bold green" if piece.active else "bold magenta"

    def _paths(self) -> dict[tuple[int, int], str]:
        """Strokes from each space of a track to the next. Tiles touch, so they need none."""
        strokes = {}
        for space in self.scene.spaces:
            for other in (self.spaces[name] for name in space.next if name in self.spaces):
                if space.shape.endswith("hex") or not (space.glyph and other.glyph):
                    continue
                (top, left), (bottom, right) = sorted((self._project(space), self._project(other)))
                down, across = bottom - top, right - left
                steps = down or across
                stroke = "-" if not down else "|" if abs(across) < down else "\\" if across > 0 else "/"
                for step in range(1, steps):
                    strokes[top + step * down // steps, left + round(step * across / steps)] = stroke
        return strokes

    def _key(self, unclear: list[Piece], width: int) -> list[Text]:
        entries: dict[str, Text] = {}
        for piece in self.scene.pieces:
            where = f" at {self.spaces[piece.at].name}" if piece in unclear and piece.at in self.spaces else ""
            entry = Text.assemble(plain(piece.glyph, self._style(piece)), " ", plain(_piece_name(piece) + where))
            if piece.glyph:
                entries.setdefault(entry.plain, entry)
        return flow([*entries.values(), *(plain(part, "dim") for part in _sentences(self.scene.legend))], width)


def _sentences(legend: str) -> list[str]:
    """A legend in the pieces between which a line may break."""
    return [part for part in re.split(r"(?<=[,;.]) +| {2,}", legend) if part]


def _path_between(paths: Mapping[tuple[int, int], str], row: int, start: int, end: int, before_label: bool) -> Text:
    """The strokes in part of a row, keeping clear of the labels at its ends."""
    clear = {start if start else -1, end - 1 if before_label else -1}
    return Text("".join(" " if at in clear else paths.get((row, at), " ") for at in range(start, end)), style="dim")


def flow(items: Iterable[Text], width: int) -> list[Text]:
    """Items side by side, on as many lines as they need."""
    lines: list[Text] = []
    for item in items:
        gap = " " if lines and lines[-1].plain.endswith((",", ";")) else _BETWEEN
        if lines and lines[-1].cell_len + len(gap) + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], gap, item)
        else:
            lines.append(item)
    return lines
