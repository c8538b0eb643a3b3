"""--print"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pitchcalc_gui.core import display
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.parse import parse_pitch, parse_ratio
from pitchcalc_gui.core.pitch_list import Pair, PairCalculator
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.lists.reading import (
    LARGEST_MEGABYTES,
    PitchList,
    list_from_bytes,
    read_list,
)
from pitchcalc_gui.features.lists.text import own_cells
from pitchcalc_gui.storage.files import MEGABYTE

from .columns import with_columns
from .options import is_file
from .output import OutputRow, write_rows

_KEYS = ("first_hertz", "second_hertz", "cents", "ratio", "note", "note_cents")
_ERROR_KEYS = ("line", "error")


def print_pitches(options: argparse.Namespace, state: State) -> int:
    values, ratio = options.values, options.ratio
    if (
        len(values) == 1
        and ratio is None
        and (pitches := _list_named(values[0], options.sheet or "", state))
    ):
        pitches = with_columns(pitches, options.columns)
        others = _other_columns(pitches)
        keys = (*_KEYS, *_ERROR_KEYS, *others)
        return write_rows(_list_rows(pitches, state, others), keys, options.format, _as_text)
    if options.columns is not None or options.sheet is not None:
        raise InputError("--columns and --sheet are for a list.")
    if not values and ratio is None:
        raise InputError("--print needs a pitch, two pitches, a --ratio, a file, or -.")
    if len(values) > (2 if ratio is None else 1):
        raise InputError("Give at most two pitches, or one pitch and a ratio.")
    try:
        row = _row(_pair(values, ratio, state))
    except InputError as error:
        row = {"line": 1, "error": str(error)}
    return write_rows([row], (*_KEYS, *_ERROR_KEYS), options.format, _as_text)


def _list_named(name: str, sheet: str, state: State) -> PitchList | None:
    try:
        if name == "-":
            data = sys.stdin.buffer.read(LARGEST_MEGABYTES * MEGABYTE + 1)
            if len(data) > LARGEST_MEGABYTES * MEGABYTE:
                raise InputError(f"It is over {LARGEST_MEGABYTES} MB.")
            return list_from_bytes(data, state.notation, sheet)
        return read_list(Path(name), state.notation, sheet) if is_file(name) else None
    except InputError as error:
        raise InputError(f"{name} was not read. {error}") from error


def _pair(values: list[str], ratio: str | None, state: State) -> Pair:
    if ratio is None:
        return PairCalculator(state).pair(values[0] if values[1:] else None, values[-1])
    first = parse_pitch(values[0], state.notation) if values else state.first
    state = replace(state, first=first, second=parse_ratio(ratio))
    note = state.second_nearest
    return Pair(float(state.first_hertz), float(state.second_hertz), note.name, note.cents)


def _other_columns(pitches: PitchList) -> dict[str, int]:
    """Each by its heading, unless that is missing or taken."""
    others: dict[str, int] = {}
    for column, heading in enumerate(pitches.headings):
        if column not in pitches.columns:
            free = heading and heading not in (*_KEYS, *_ERROR_KEYS, *others)
            others[heading if free else f"column_{column + 1}"] = column
    return others


def _list_rows(pitches: PitchList, state: State, others: dict[str, int]) -> Iterator[OutputRow]:
    for row in pitches.rows(state):
        cells = own_cells(pitches, row) if others else ()
        result: OutputRow = _row(row.pair) if row.pair else {"line": row.line, "error": row.error}
        yield {**result, **{key: cells[column] for key, column in others.items()}}


def _row(pair: Pair) -> OutputRow:
    return {key: getattr(pair, key) for key in _KEYS}


def _as_text(row: Any) -> str:
    others = "".join(f"{text}  " for key, text in row.items() if key not in _KEYS + _ERROR_KEYS)
    if "error" in row:
        return f"{others}Line {row['line']}: {row['error']}"
    first, second = (display.hertz(row[key], 2) for key in _KEYS[:2])
    cents, error = (display.cents(row[key], 2) for key in ("cents", "note_cents"))
    ratio = display.ratio_figure(row["ratio"], 2)
    return display.plain(
        f"{others}{first} → {second} = {cents}, ratio {ratio}; {row['note']} {error}"
    )
