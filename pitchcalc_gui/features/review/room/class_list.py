"""Who plays what: reading a pasted list of names and instruments."""

import re
from dataclasses import dataclass

from ....core.errors import InputError
from ....core.instrument_names import instrument_named
from ....core.notation import WIDEST_TRANSPOSITION, Notation
from ....core.words import lookup_words
from ....language import tr
from ....storage.takes import Musician

MOST_PLAYERS = 200
_NAME_HEADINGS = (
    "name names pupil student player vorname nachname schuler nombre alumno nom prenom eleve"
)
_OTHER_HEADINGS = "instrument instruments instrumento"
_MOST_CELLS = 12


@dataclass(frozen=True)
class ClassLine:
    """One line of a class, as it was understood."""

    line: int
    name: str
    instrument: str | int | None  # a key of the table, or semitones; None waits for a choice
    unknown: str = ""  # what stands where an instrument might

    @property
    def musician(self) -> Musician:
        return Musician(self.name, Notation().for_instrument(self.instrument or 0).transposition)


def read_class(text: str) -> list[ClassLine]:
    """Raises InputError if it is too long."""
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip("\t ,;")]
    if lines and _is_heading(lines[0][1]):
        del lines[0]
    if len(lines) > MOST_PLAYERS:
        raise InputError(tr("It has over {count} rows.", count=MOST_PLAYERS))
    return [_class_line(*each) for each in lines]


def _is_heading(line: str) -> bool:
    cells = [set(lookup_words(cell)) for cell in _cells(line)]
    names = {*_NAME_HEADINGS.split(), "first", "last", "full"}
    return any(cell and (cell <= names or cell <= set(_OTHER_HEADINGS.split())) for cell in cells)


def _cells(line: str) -> list[str]:
    marks = "\t" if "\t" in line.strip() else r"[,;:]| [-–] "
    return [
        cell.strip(' "') for cell in re.split(marks, line, maxsplit=_MOST_CELLS) if cell.strip(' "')
    ]


def _class_line(number: int, line: str) -> ClassLine:
    cells = _cells(line) or [line.strip()]
    signed = len(cells) > 1 and re.fullmatch(r"0|[-+][0-9]{1,2}", cells[-1])
    if signed and abs(int(cells[-1])) <= WIDEST_TRANSPOSITION:
        return ClassLine(number, " ".join(cells[:-1]), int(cells[-1]))
    cells = [
        cell for cell in cells if not re.fullmatch(r"[0-9]+\.?", cell)
    ] or cells  # such as a year
    parts = cells if len(cells) > 1 else cells[0].split(maxsplit=_MOST_CELLS)
    # The instrument may span parts, as in “euphonium, treble clef”. The last and longest counts.
    ends = range(len(parts), 1, -1) if len(cells) > 1 else [len(parts)]
    for end in ends:
        for start in range(1, end):
            if (key := instrument_named(" ".join(parts[start:end]))) is not None:
                return ClassLine(number, " ".join(parts[:start]), key)
    return ClassLine(number, " ".join(cells[:-1] or cells), None, cells[-1] if cells[1:] else "")
