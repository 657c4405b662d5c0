"""The players' own pages, from a CSV file as spreadsheets save it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from tablewright.engine import BadOption, Upload, decode_text, described, has_control_characters, listed, quoted
from tablewright.games.tropes.components.pages import PAGES, SPECIALS, Page, surf_of
from tablewright.games.tropes.options import PAGES_OPTION

SAMPLE = Path(__file__).with_name("sample.csv").read_bytes()

LONGEST_NAME = 40
LIMITS = {"paragraphs": 30, "examples": 300, "cost": 20}

_REQUIRED = ("name", *LIMITS)
_HEADINGS = {
    "name": ("name", "page", "pagename", "trope", "tropename", "title"),
    "paragraphs": ("paragraphs", "paragraph"),
    "examples": ("examples", "example"),
    "cost": ("cost", "buildcost"),
    "special": ("special", "specials"),
    "time_travel": ("timetravel", "timetravelmark", "t"),
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_NOTHING = ("", "-", "–", "—", "none", "n/a", "na", "null")
_YES = ("yes", "y", "true", "t", "x", "1", "1.0", "✓", "✔", "time travel")
_NO = (*_NOTHING, "no", "n", "false", "f", "0", "0.0")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff\u2066\u2067\u2068\u2069"))  # Pasted from web pages.
_SURPLUS = "surplus"  # In place of a column, for whatever lies beyond the last.

Row = tuple[str, Mapping[str, object]]  # Where it came from, and its cells by column.


def read(content: bytes) -> list[dict[str, object]]:
    """A file's pages, as the option's value."""
    return _checked(_rows(_decoded(content)))


def verify(value: object) -> list[dict[str, object]]:
    """The option's value, from a record, the API or Python."""
    if not isinstance(value, (list, tuple)) or not all(isinstance(page, Mapping) for page in value):
        raise BadOption(f"The pages must be a list, and each must have {listed(_REQUIRED)}.")
    for number, page in enumerate(value, 1):
        if unknown := [key for key in page if key not in _HEADINGS]:
            raise BadOption(f"Page {number}: a page has no {quoted(unknown[0])}. It has {listed(_HEADINGS)}.")
    return _checked((f"Page {number}", page) for number, page in enumerate(value, 1))


def _decoded(content: bytes) -> str:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadOption("The pages file is a workbook, not CSV. Use Save As, and choose CSV.")
    text = decode_text(content)
    if text is None:
        raise BadOption("The pages file is not text in an encoding that can be read. Save it as CSV UTF-8.")
    return text


def _rows(text: str) -> Iterator[Row]:
    """The rows below the header, under whichever separator makes a header of some line."""
    nearest: list[str] = []
    for separator in ",;\t|":
        records = _records(text, separator)
        for line, cells in records:
            columns = [_COLUMNS.get(re.sub(r"\(.*\)|[\W_]", "", cell.casefold()), "") for cell in cells]
            found = [column for column in _REQUIRED if column in columns]
            if len(found) == len(_REQUIRED):
                if twice := [column for column in _HEADINGS if columns.count(column) > 1]:
                    raise BadOption(f"Line {line}: two columns are headed '{twice[0]}'. Rename or remove one.")
                return _below(records, cells, columns)
            nearest = max(nearest, found, key=len)
    if len(nearest) >= 2:
        missing = [f"'{column}'" for column in _REQUIRED if column not in nearest]
        raise BadOption(f"The header of the pages file has no {listed(missing, 'or')} column.")
    raise BadOption("The pages file needs a header row: name, paragraphs, examples, cost, special, time travel.")


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise BadOption(f"Line {line}: this cannot be read as CSV. Look for a quote that is never closed.") from None


def _below(records: Iterator[tuple[int, list[str]]], header: list[str], columns: list[str]) -> Iterator[Row]:
    for line, cells in records:
        if cells != header and any(cell.strip() for cell in cells):
            surplus = "".join(cells[len(columns) :]).strip()
            yield f"Line {line}", dict(zip(columns, cells, strict=False)) | {_SURPLUS: surplus}


def _checked(rows: Iterable[Row]) -> list[dict[str, object]]:
    """Refuses with every bad row at once."""
    pages: list[Page] = []
    faults: list[str] = []
    first_seen: dict[str, str] = {}
    for number, (where, cells) in enumerate(rows):
        try:
            pages.append(_page(cells))
        except BadOption as error:
            faults.append(f"{where}: {error}")
        name = unicodedata.normalize("NFC", _text(cells.get("name")))
        if name and (first := first_seen.setdefault(name.casefold(), where)) != where:
            faults.append(f"{where}: {quoted(name)} is already the name in {first.lower()}.")
        if number == len(PAGES):
            faults.append(f"{where}: the board has room for {len(PAGES)} pages, and this is one more.")
    if faults:
        raise BadOption(*faults)
    if not pages:
        raise BadOption("There are no pages. Give at least one, in a row below the header.")
    return [page._asdict() for page in pages]


def _page(cells: Mapping[str, object]) -> Page:
    if cells.get(_SURPLUS):
        raise BadOption("there are more cells than columns. Put a name with a comma in quotes.")
    name = _name(cells.get("name"))
    paragraphs, examples, cost = (_number(column, cells.get(column)) for column in LIMITS)
    special, mark = _text(cells.get("special")).casefold(), _text(cells.get("time_travel")).casefold()
    if special not in (*SPECIALS, *_NOTHING):
        known = listed([each.upper() for each in SPECIALS], "or")
        raise BadOption(f"the special must be {known}, or empty, not {described(cells['special'])}.")
    if mark not in _YES + _NO:
        raise BadOption(f"time travel must be yes, no or empty, not {described(cells['time_travel'])}.")
    page = Page(name, paragraphs, examples, cost, special if special in SPECIALS else "", mark in _YES)
    if surf_of(page) < 1:
        raise BadOption("a page needs a paragraph or three examples, so that its Surf is at least 1.")
    return page


def _name(cell: object) -> str:
    name = unicodedata.normalize("NFC", _text(cell)) if isinstance(cell, str) else ""
    if not name:
        raise BadOption("the page has no name.")
    if name.casefold() in ("total", "totals"):
        raise BadOption("this is a row of totals, not a page. Remove it.")
    if len(name) > LONGEST_NAME:
        raise BadOption(f"the name {quoted(name)} is longer than {LONGEST_NAME} characters.")
    for letter in name:
        if has_control_characters(letter) or letter in "⟦⟧\ufffe\uffff":
            raise BadOption(f"the name {quoted(name)} cannot contain {letter!r}.")
    return name


def _number(column: str, cell: object) -> int:
    """Three decimals are refused: "1.000" is a thousand in much of the world."""
    text = _text(cell).replace(",", ".")
    number = float(text) if re.fullmatch(r"\+?\d{1,9}(\.\d{1,2})?([eE]\+?\d{1,2})?", text) else -1.0
    if not number.is_integer() or not 0 <= number <= LIMITS[column]:
        given = described(cell) if _text(cell) else "empty"
        raise BadOption(f"{column} must be a whole number from 0 to {LIMITS[column]}, not {given}.")
    return int(number)


def _text(cell: object) -> str:
    return "" if cell is None else " ".join(str(cell).translate(_INVISIBLE).split())


OWN_PAGES = Upload(
    PAGES_OPTION,
    None,
    suffix=".csv",
    read=read,
    verify=verify,
    sample=SAMPLE,
    title="Your own tropes",
    help="Put up to 36 pages of your own on the board, from a spreadsheet saved as CSV. Ours fill the rest.",
)
