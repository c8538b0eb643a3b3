"""Lists of pitches, as spreadsheets save and copy them. docs/formats.md has the rules."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.keyboard import KEYS
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.pitch_list import Pair, PairCalculator
from pitchcalc_gui.core.state import State
from pitchcalc_gui.language import grouped, tr
from pitchcalc_gui.storage.files import decoded, read_limited

from .columns import Column, Unit, guess_columns, names_pitches
from .layout import BARE_COMMA, UNDEFINED, filled_rows, find_delimiter, find_top, pitch_in
from .workbook import is_workbook, open_sheets

MOST_ROWS = 1_000_000
LARGEST_MEGABYTES = 100
_ROOM_ABOVE = 20  # lines, for a title and headings
_SAMPLE_ROWS = 200
_MOST_COLUMNS = 1000
_PLAIN = Notation()
_BARE_NUMBER = re.compile(r"-?[0-9]{0,12}[.,]?[0-9]{1,20}")
_POINT_AND_THREE = re.compile(r"(?:[1-9]|1[0-5])\.[0-9]{3}")  # 1.050 is 1050 in German


@dataclass(frozen=True, slots=True)
class ListRow:
    line: int
    cells: Sequence[str]
    pair: Pair | None
    error: str = ""


@dataclass(frozen=True)
class PitchList:
    text: str
    delimiter: str
    headings: Sequence[str]  # one for each column; empty where the list gives none
    columns: tuple[int, ...]  # the one or two that hold pitches
    first_line: int
    commas_unclear: bool = False
    units: tuple[Unit, ...] = ()  # one for each column
    unclear: bool = False  # `columns` is only one of several readings
    titles: Sequence[str] = ()  # the lines at the top that were passed over
    sheets: Sequence[str] = ()  # of a workbook: their names,
    sheet: str = ""  # and this one's

    def pitches(self, cells: Sequence[str], notation: Notation = _PLAIN) -> tuple[str | None, str]:
        """As they would be typed. Raises InputError."""
        texts = [
            _typed(cells[n] if n < len(cells) else "", self.unit(n), notation) for n in self.columns
        ]
        return texts[0] if len(texts) == 2 else None, texts[-1]

    def unit(self, column: int) -> Unit:
        return self.units[column] if self.units else Unit.HERTZ

    def with_unit(self, column: int, unit: Unit) -> "PitchList":
        every = range(len(self.headings))
        return replace(self, units=tuple(unit if n == column else self.unit(n) for n in every))

    @property
    def undefined_rows(self) -> int:
        """Those in which Praat says that it heard no pitch. They are passed over."""
        if UNDEFINED not in self.text:
            return 0
        return sum(map(self._is_undefined, (cells for _, cells in self.cell_rows())))

    def _is_undefined(self, cells: Sequence[str]) -> bool:
        return UNDEFINED in cells[self.columns[-1] :][:1]

    def cell_rows(self) -> Iterator[tuple[int, list[str]]]:
        return (row for row in filled_rows(self.text, self.delimiter) if row[0] >= self.first_line)

    def rows(self, state: State) -> Iterator[ListRow]:
        calculator = PairCalculator(state)
        for line, cells in self.cell_rows():
            if self._is_undefined(cells):
                continue
            try:
                if self.commas_unclear and BARE_COMMA.fullmatch(cells[0]):
                    raise _unclear(cells[0])
                first, second = self.pitches(cells, state.notation)
                for text in (first or "", second):
                    if _POINT_AND_THREE.fullmatch(text):
                        raise _thousands_or_not(text)
                yield ListRow(line, cells, calculator.pair(first, second))
            except InputError as error:
                yield ListRow(line, cells, None, str(error))


def _typed(text: str, unit: Unit, notation: Notation) -> str:
    if unit is Unit.HERTZ or not _BARE_NUMBER.fullmatch(text):
        return text
    if unit is Unit.KILOHERTZ:
        return f"{text} kHz"
    if unit is Unit.NOTE:
        raise InputError(tr("“{text}” is not a note.", text=quoted(text)))
    if not 0 <= (key := float(text.replace(",", "."))) < len(KEYS):
        raise InputError(tr("A MIDI key is from 0 to 127."))
    offset = f" {100 * (key - round(key)):+.6f}c" if key % 1 else ""
    return notation.name(notation.spelled(round(key))) + offset


def read_list(path: Path, notation: Notation, sheet: str = "") -> PitchList:
    return list_from_bytes(read_limited(path, LARGEST_MEGABYTES), notation, sheet)


def list_from_bytes(data: bytes, notation: Notation, sheet: str = "") -> PitchList:
    """Of a workbook, the sheet of that name; or else the first that says it holds pitches."""
    if is_workbook(data):
        texts = open_sheets(data, MOST_ROWS + _ROOM_ABOVE + 1)
        if sheet and sheet not in texts:
            raise InputError(tr("It has no such sheet. It has: {names}.", names=", ".join(texts)))
        lists = [
            replace(_parse(texts[name], "\t", False, notation), sheets=list(texts), sheet=name)
            for name in ([sheet] if sheet else texts)
        ]
        state = State(notation=notation)

        def promise(each: PitchList) -> tuple[bool, bool]:
            read = any(row.pair for row in islice(each.rows(state), _SAMPLE_ROWS))
            return read, names_pitches(each.headings[each.columns[-1]])

        return max(lists, key=promise)
    _check_length(max(data.count(b"\n"), data.count(b"\r")))
    return parse_list(decoded(data), notation)


def parse_list(text: str, notation: Notation) -> PitchList:
    _check_length(max(text.count("\n"), text.count("\r")))
    lines = list(islice(filter(str.strip, io.StringIO(text, newline=None)), _SAMPLE_ROWS))
    _check_width(max((line.count(mark) + 1 for line in lines for mark in "\t;, "), default=0))
    return _parse(text, *find_delimiter([line.rstrip("\n") for line in lines], notation), notation)


def _parse(text: str, delimiter: str, commas_unclear: bool, notation: Notation) -> PitchList:
    sample = list(islice(filled_rows(text, delimiter), _SAMPLE_ROWS))
    if not sample:
        raise InputError(tr("It is empty."))
    width = max(n for _, cells in sample for n, cell in enumerate(cells, 1) if cell)
    _check_width(width)
    table = [[*cells, *[""] * width][:width] for _, cells in sample]
    headings, start = find_top(table, notation)
    columns = []
    for place, heading in enumerate(headings):
        cells = [row[place] for row in table[start:]]
        found = (pitch_in(cell, notation) for cell in cells if cell)
        columns.append(Column(heading, cells, [pitch for pitch in found if pitch]))
    chosen, clear = guess_columns(columns)
    if text.count("\n") - sample[start][0] >= MOST_ROWS:
        _check_length(len(text))
    titles = [" ".join(filter(None, row)) for row in table[:start] if row is not headings]
    units = tuple(each.unit for each in columns)
    return PitchList(
        text,
        delimiter,
        headings,
        chosen,
        sample[start][0],
        commas_unclear,
        units,
        not clear,
        titles,
    )


def _check_length(lines: int) -> None:
    if lines > MOST_ROWS + _ROOM_ABOVE:
        raise InputError(tr("It has over {count} rows.", count=grouped(MOST_ROWS)))


def _check_width(cells: int) -> None:
    if cells > _MOST_COLUMNS:
        raise InputError(
            tr(
                "A row has over {count} cells. Put one pitch or pair in each row.",
                count=grouped(_MOST_COLUMNS),
            )
        )


def _thousands_or_not(text: str) -> InputError:
    whole, decimal = text.replace(".", ""), f"{text}0"
    return InputError(
        tr("Do you mean {one} or {other}? Type one of those.", one=whole, other=decimal)
    )


def _unclear(text: str) -> InputError:
    return InputError(
        tr(
            "“{text}” could be one number or two. Write {number}, or {pair}.",
            text=text,
            number=text.replace(",", "."),
            pair=text.replace(",", ";"),
        )
    )
