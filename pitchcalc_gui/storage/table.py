"""Tables for spreadsheets: CSV files and tab-separated clipboard text."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal

from ..core import display
from ..core.interval import Number

Cell = str | Decimal | datetime


def figure(value: Number, decimals: int = 6) -> Decimal:
    return Decimal(display.for_programs(value, decimals))


def table_text(rows: Iterable[Sequence[Cell]], delimiter: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def csv_bytes(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With a byte-order mark, without which Excel garbles ♯ and ¢."""
    return table_text(rows, ",").encode("utf-8-sig")


def _cell(value: Cell) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    # A leading apostrophe keeps text from being taken for a formula, or 3:2 for a time of day.
    start = value.lstrip()
    looks_numeric = start[:1].isdigit() and not any(map(str.isalpha, start))
    return f"'{value}" if start.startswith(("=", "+", "-", "@")) or looks_numeric else value
