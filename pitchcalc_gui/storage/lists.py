"""Lists of pitches, as spreadsheets save and copy them. docs/formats.md has the rules."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..core.errors import InputError, on_line
from ..core.notation import Notation
from ..core.note import Note, Pitch
from ..core.parse import parse_pitch
from ..core.pitch_list import Pair, PairCalculator
from ..core.playback import AUDIBLE_HERTZ
from ..core.state import State
from ..language import grouped, tr
from .files import decoded, read_limited

MOST_ROWS = 1_000_000
LARGEST_MEGABYTES = 100
_ROOM_ABOVE = 20  # lines, for a title and headings
_SAMPLE_ROWS = 200
_LOWEST_LIKELY_HERTZ = 16  # a column of smaller numbers holds counts or marks
_BARE_COMMA = re.compile(r"\s*([0-9]+),([0-9]+)\s*")
_POINT_AND_THREE = re.compile(r"(?:[1-9]|1[0-5])\.[0-9]{3}")  # 1.050 is 1050 in German
_PITCH_HEADING = re.compile(
    r"hz|hertz|fr[eé][qc]|pitch|first|second|measured|target", re.IGNORECASE
)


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

    def pitches(self, cells: Sequence[str]) -> tuple[str | None, str]:
        texts = [cells[column] if column < len(cells) else "" for column in self.columns]
        return texts[0] if len(texts) == 2 else None, texts[-1]

    def rows(self, state: State) -> Iterator[ListRow]:
        calculator = PairCalculator(state)
        for line, cells in _filled_rows(self.text, self.delimiter):
            if line < self.first_line:
                continue
            try:
                if self.commas_unclear and _BARE_COMMA.fullmatch(cells[0]):
                    raise _unclear(cells[0])
                first, second = self.pitches(cells)
                for text in (first or "", second):
                    if _POINT_AND_THREE.fullmatch(text):
                        raise _thousands_or_not(text)
                yield ListRow(line, cells, calculator.pair(first, second))
            except InputError as error:
                yield ListRow(line, cells, None, str(error))


def read_list(path: Path, notation: Notation) -> PitchList:
    return list_from_bytes(read_limited(path, LARGEST_MEGABYTES), notation)


def list_from_bytes(data: bytes, notation: Notation) -> PitchList:
    _check_length(max(data.count(b"\n"), data.count(b"\r")))
    return parse_list(decoded(data), notation)


def parse_list(text: str, notation: Notation) -> PitchList:
    _check_length(max(text.count("\n"), text.count("\r")))
    lines = list(islice(filter(str.strip, io.StringIO(text, newline=None)), _SAMPLE_ROWS))
    delimiter, unclear = _delimiter([line.rstrip("\n") for line in lines], notation)
    sample = list(islice(_filled_rows(text, delimiter), _SAMPLE_ROWS))
    if not sample:
        raise InputError(tr("It is empty."))
    width = max(n for _, cells in sample for n, cell in enumerate(cells, 1) if cell)
    table = [[*cells, *[""] * width][:width] for _, cells in sample]
    pitches = [[_pitch(cell, notation) for cell in cells] for cells in table]
    start = _first_row(table, pitches)
    headings = table[start - 1] if start else [""] * width
    if named := [n for n in range(start) if any(map(_PITCH_HEADING.search, table[n]))]:
        headings = max(
            reversed(table[named[0] : named[-1] + 1]), key=lambda row: sum(map(bool, row))
        )
        if width == 1:
            start = named[-1] + 1  # what follows is a bad row, not another heading
    if start and width > 1 and sum(map(bool, headings)) == 1 and headings[0]:
        headings = [""] * width  # a title
    columns = _pitch_columns(headings, table[start:], pitches[start:])
    if text.count("\n") - sample[start][0] >= MOST_ROWS:
        _check_length(len(text))
    return PitchList(text, delimiter, headings, columns, sample[start][0], unclear)


def _check_length(lines: int) -> None:
    if lines > MOST_ROWS + _ROOM_ABOVE:
        raise InputError(tr("It has over {count} rows.", count=grouped(MOST_ROWS)))


def _filled_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline=None)
    reader, line = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise on_line(
            line, tr("A quotation mark is out of place, or a cell is too long.")
        ) from error


def _pitch(text: str, notation: Notation) -> Pitch | None:
    try:
        return parse_pitch(text, notation)
    except InputError:
        return None


def _delimiter(lines: Sequence[str], notation: Notation) -> tuple[str, bool]:
    """What parts the cells, and whether a lone comma might do so too."""
    unquoted = [re.sub('"[^"]*"', "x", line) for line in lines]
    filled = [bare for line, bare in zip(lines, unquoted, strict=True) if re.search("[0-9]", line)]
    filled = filled or unquoted
    for mark in "\t;":
        if 2 * sum(mark in line for line in filled) >= max(len(filled), 1):
            return mark, False
    with_comma = [line for line in filled if "," in line]
    if not with_comma:
        spaced = [line.split() for line in lines if not _is_one_pitch(line, notation)]
        pairs = sum(all(_pitch(word, notation) for word in words[-2:]) for words in spaced)
        return " " if 2 * pairs >= len(filled) and pairs else "\t", False
    several = [line.split(",") for line in with_comma if not _is_one_pitch(line, notation)]
    if any(_pitch(cell, notation) or cell == "x" for cells in several for cell in cells):
        return ",", False
    bare = [found for line in with_comma if (found := _BARE_COMMA.fullmatch(line))]
    if bare and all(map(_may_be_a_pair, bare)):
        headed = any(line.count(",") == 1 and not _pitch(line, notation) for line in lines)
        return (",", False) if headed else ("\t", True)
    return "\t", False


def _is_one_pitch(line: str, notation: Notation) -> bool:
    """Not so 220,330.5, which reads as a number far above hearing."""
    pitch = _pitch(line, notation)
    return bool(pitch and (isinstance(pitch.base, Note) or pitch.base <= AUDIBLE_HERTZ[1]))


def _may_be_a_pair(found: re.Match[str]) -> bool:
    """Not so 82,41 or 440,05."""
    whole, rest = found.groups()
    return rest[0] != "0" and (len(rest) in (3, 4) or whole == rest)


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


def _first_row(table: Sequence[Sequence[str]], pitches: Sequence[Sequence[Pitch | None]]) -> int:
    """Past any title and headings."""
    width = max((sum(map(bool, row)) for row in pitches[len(pitches) // 2 :]), default=0)
    for index, (cells, found) in enumerate(zip(table, pitches, strict=True)):
        filled = [cell.lower() for cell in cells if cell]
        more = index + 1 < len(table)
        if more and filled in (["f1", "f2"], ["a", "b"]) and table[index + 1][0][:1].isdigit():
            continue  # headings, though they read as notes
        if more and len(filled) == 1 < width and not found[0]:
            continue
        if any(found) or any(re.fullmatch(r"[-+]?[0-9]\S*", cell) for cell in cells[1:] or cells):
            return index
    return 0


def _pitch_columns(
    headings: Sequence[str],
    table: Sequence[Sequence[str]],
    pitches: Sequence[Sequence[Pitch | None]],
) -> tuple[int, ...]:
    def values(column: int) -> list[Pitch]:
        return [pitch for row in pitches if (pitch := row[column])]

    def is_label(column: int) -> bool:
        """Row numbers, small counts, or letters with no octave, such as a string's name."""
        bases = [pitch.base for pitch in values(column)]
        numbers = [base for base in bases if not isinstance(base, Note)]
        if len(numbers) < len(bases):
            return not any(re.search("[0-9',]", row[column]) for row in table)
        if all(_POINT_AND_THREE.fullmatch(row[column]) for row in table):
            return False
        return max(numbers) < _LOWEST_LIKELY_HERTZ or numbers[:3] == [1, 2, 3]

    every = range(len(headings))
    readable = [n for n in every if 0 < sum(bool(row[n]) for row in table) <= 2 * len(values(n))]
    if not (readable := readable or [n for n in every if values(n)]):
        return (0,)
    likely = [column for column in readable if not is_label(column)] or readable
    if len(likely) > 2:
        likely = [n for n in likely if _PITCH_HEADING.search(headings[n])] or likely
    return tuple(likely[:2])
