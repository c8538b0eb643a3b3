"""Rows as text, CSV or JSON."""

import json
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence

from pitchcalc_gui.storage.table import Cell, as_cell, figure, table_text

OutputRow = Mapping[str, str | int | float | None]
_DECIMALS = 9


def write_rows(
    rows: Iterable[OutputRow],
    keys: Sequence[str],
    form: str | None,
    as_text: Callable[[OutputRow], str],
) -> int:
    """Returns the exit code, which is 1 if any row has an error."""
    listed = list(rows)
    if form == "json":
        lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in listed)
        text = f"[{lines}]\n"
    elif form == "csv":
        text = table_text([keys, *([_cell(row.get(key)) for key in keys] for row in listed)], ",")
    else:
        text = "".join(f"{as_text(row)}\n" for row in listed)
    if sys.stdout:  # a windowed .exe has none
        sys.stdout.buffer.write(text.encode("utf-8", "replace"))
        sys.stdout.flush()
    return int(any("error" in row for row in listed))


def _cell(value: str | float | None) -> Cell:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    return as_cell(value) if isinstance(value, str) else figure(value, _DECIMALS)
