"""The files that the lab writes. Each is checked before any game is played, and replaced whole or not at all."""

import os
from collections.abc import Mapping
from pathlib import Path

from tablewright.engine.core.text import listed
from tablewright.engine.errors import TablewrightError, quoted
from tablewright.engine.files import draft_for, replacing

ROW_SUFFIXES = (".csv", ".parquet")
PAGE_SUFFIXES = (".html", ".htm")

_FORMULA = r"^(\s*[=+\-@＝＋－＠]|[\t\r\n])"


def checked_output(given: str | os.PathLike[str], suffixes: tuple[str, ...]) -> Path:
    path = Path(os.path.expanduser(given))  # noqa: PTH111 - pathlib's raises on an unknown user.
    if path.suffix.lower() not in suffixes:
        raise TablewrightError(f"The name {quoted(str(given))} must end in {listed(suffixes, 'or')}.")
    with draft_for(path) as (draft, _):
        draft.touch()
    return path


def export(lines: Path, columns: Mapping[str, type], path: Path) -> None:
    """Streams lines of JSON to Parquet or CSV. In a CSV, text that a spreadsheet would run starts with a ' mark.

    A spreadsheet keeps only 15 digits of a number, so there a seed is written 1_234_567. It takes that for text, while
    `--seed` and Python's `int` read the number.
    """
    import polars

    types = {int: polars.Int64, float: polars.Float64, bool: polars.Boolean, str: polars.String}
    with lines.open("rb") as source, replacing(path) as draft:
        rows = polars.scan_ndjson(source, schema={name: types[kind] for name, kind in columns.items()})
        if path.suffix.lower() == ".parquet":
            rows.sink_parquet(draft)
        else:
            rows = rows.with_columns(polars.col(polars.String).str.replace(_FORMULA, "'$1"))
            if "seed" in columns:
                backwards = polars.col("seed").cast(polars.String).str.reverse()
                rows = rows.with_columns(backwards.str.replace_all(r"(\d{3})\B", "${1}_").str.reverse())
            rows.sink_csv(draft, include_bom=True)
