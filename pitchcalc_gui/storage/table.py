"""Tables for spreadsheets: CSV files and tab-separated clipboard text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal

from pitchcalc_gui.core import display
from pitchcalc_gui.core.interval import Number

Cell = str | Decimal | datetime
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,11})([.,][0-9]{1,15})?")
_GROUPED_NUMBER = re.compile(r"-?[1-9][0-9]?,[0-9]{3}")  # or it may be


def figure(value: Number, decimals: int = 6) -> Decimal:
    return Decimal(display.for_programs(value, decimals))


def as_cell(text: str) -> Cell:
    """A plain number becomes one again; anything else, such as 007, stays text."""
    plain = _PLAIN_NUMBER.fullmatch(text) and not _GROUPED_NUMBER.fullmatch(text)
    return Decimal(text.replace(",", ".")) if plain else text


def table_text(rows: Iterable[Sequence[Cell]], delimiter: str, decimal_mark: str = ".") -> str:
    text = io.StringIO()
    written = ([_cell(value, decimal_mark) for value in row] for row in rows)
    csv.writer(text, delimiter=delimiter).writerows(written)
    return text.getvalue()


def csv_bytes(rows: Iterable[Sequence[Cell]], decimal_mark: str) -> bytes:
    """With a byte-order mark, without which Excel garbles ♯ and ¢."""
    delimiter = ";" if decimal_mark == "," else ","
    return table_text(rows, delimiter, decimal_mark).encode("utf-8-sig", "replace")


def _cell(value: Cell, decimal_mark: str) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}".replace(".", decimal_mark)
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    # A leading apostrophe keeps text from being taken for a formula, or 3:2 for a time of day.
    start = value.lstrip()
    looks_numeric = start[:1].isdigit() and not any(map(str.isalpha, start))
    return f"'{value}" if start.startswith(("=", "+", "-", "@")) or looks_numeric else value
