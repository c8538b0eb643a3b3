"""How a list is laid out: what parts its cells, and where its headings and rows begin."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from pitchcalc_gui.core.errors import InputError, on_line
from pitchcalc_gui.core.interval_sound import AUDIBLE_HERTZ
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Note, Pitch
from pitchcalc_gui.core.parse import parse_pitch
from pitchcalc_gui.language import tr

from .columns import names_pitches

UNDEFINED = "--undefined--"
_HEADING_NOTES = ("f0", "f1", "f2", "a", "b")  # headings, though they read as notes
_NUMBER = re.compile(
    rf"[-+]?[0-9]\S*( ?k?hz)?|n/?a|nan|\?|{UNDEFINED}", re.IGNORECASE
)  # or its lack
BARE_COMMA = re.compile(r"\s*([0-9]+),([0-9]+)\s*")


def filled_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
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


def pitch_in(text: str, notation: Notation) -> Pitch | None:
    try:
        return parse_pitch(text, notation)
    except InputError:
        return None


def find_delimiter(lines: Sequence[str], notation: Notation) -> tuple[str, bool]:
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
        pairs = sum(
            all(pitch_in(word, notation) or word == UNDEFINED for word in words[-2:])
            for words in spaced
        )
        return " " if 2 * pairs >= len(filled) and pairs else "\t", False
    several = [line.split(",") for line in with_comma if not _is_one_pitch(line, notation)]
    if any(pitch_in(cell, notation) or cell == "x" for cells in several for cell in cells):
        return ",", False
    bare = [found for line in with_comma if (found := BARE_COMMA.fullmatch(line))]
    if bare and all(map(_may_be_a_pair, bare)):
        headed = any(line.count(",") == 1 and not pitch_in(line, notation) for line in lines)
        return (",", False) if headed else ("\t", True)
    return "\t", False


def _is_one_pitch(line: str, notation: Notation) -> bool:
    """Not so 220,330.5, which reads as a number far above hearing."""
    pitch = pitch_in(line, notation)
    return bool(pitch and (isinstance(pitch.base, Note) or pitch.base <= AUDIBLE_HERTZ[1]))


def _may_be_a_pair(found: re.Match[str]) -> bool:
    """Not so 82,41 or 440,05."""
    whole, rest = found.groups()
    return rest[0] != "0" and (len(rest) in (3, 4) or whole == rest)


def find_top(table: Sequence[Sequence[str]], notation: Notation) -> tuple[Sequence[str], int]:
    """The headings, and how many rows lie above the first of the list."""

    def is_data(index: int) -> bool:
        cells = table[index]
        numbers = [bool(_NUMBER.fullmatch(cell)) for cell in cells]
        if any(numbers) and not any(pitch_in(cell, notation) for cell in cells):
            return any(numbers[1:] or numbers)
        if any(numbers):
            return True
        below = table[index + 1] if index + 1 < len(table) else cells
        return any(
            pitch_in(cell, notation)
            and not (cell.lower() in _HEADING_NOTES and under[:1].isdigit())
            for cell, under in zip(cells, below, strict=True)
        ) and not any(names_pitches(cell) for cell in cells if not pitch_in(cell, notation))

    above = table[: next(filter(is_data, range(len(table))), 0)]
    ranks = [(sum(map(bool, row)), any(map(names_pitches, row))) for row in above]
    width = len(table[0])
    if not above or (width > 1 and max(ranks)[0] == 1 and not max(ranks)[1]):
        return [""] * width, len(above)  # only titles
    place = ranks.index(max(ranks))
    if width == 1 and max(ranks)[1]:  # a title may speak of pitches too
        place = max(n for n, rank in enumerate(ranks) if rank[1])
    return above[place], place + 1
