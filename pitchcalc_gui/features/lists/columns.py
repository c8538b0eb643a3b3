"""Which of a list's columns hold its pitches. It is a guess, so whoever uses it must show it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import median

from pitchcalc_gui.core.note import Note, Pitch
from pitchcalc_gui.core.words import lookup_words

_LOWEST_LIKELY_HERTZ = 16  # a column of smaller numbers holds counts or marks
_WIDEST_LIKELY_RATIO = 8  # of two columns that no heading calls a pair
_REFERENCE = "reference ref target expected nominal ideal first before f1 soll ziel referenz"
_REFERENCE += " erste objetivo referencia primera cible attendu premiere"
_MEASURED = "measured actual heard played sung observed result second after f2 ist gemessen"
_MEASURED += " gemessene zweite medido medida segunda mesure mesuree deuxieme"
_UNITS = "hz hertz khz f0 midi freq frequency frequencies frequenz frecuencia frequence"
_NOTES = "pitch note notes nota ton tonhohe hauteur altura"
_OTHER_MEASURES = "cent cents error db confidence time date duration velocity"
_COUNTS = "number no nr fret age year"


class Unit(StrEnum):
    HERTZ = "hz"  # a note's name is read too
    KILOHERTZ = "khz"
    NOTE = "note"
    MIDI = "midi"


@dataclass(frozen=True)
class Column:
    heading: str
    cells: Sequence[str]  # some of the first
    pitches: Sequence[Pitch]  # those of them that read as one

    def says(self, *words: str) -> bool:
        return bool(set(lookup_words(self.heading)) & set(" ".join(words).split()))

    @property
    def unit(self) -> Unit:
        if self.says("khz", "midi"):
            return Unit.MIDI if self.says("midi") else Unit.KILOHERTZ
        notes = self.pitches and all(isinstance(each.base, Note) for each in self.pitches)
        return Unit.NOTE if notes else Unit.HERTZ

    @property
    def is_readable(self) -> bool:
        return 0 < sum(map(bool, self.cells)) <= 2 * len(self.pitches)

    @property
    def is_named(self) -> bool:
        """Whether its heading says that it holds pitches."""
        if self.says(_OTHER_MEASURES) and not self.says("midi"):
            return False
        if self.says(_COUNTS):  # but “12th fret Hz” is a pitch
            return self.says(_UNITS)
        if self.says(_NOTES) and self.is_label:  # a mark in German or French, or a bare letter
            return self.says(_UNITS)
        named = self.says(_REFERENCE, _MEASURED, _NOTES)
        return self.says(_UNITS) or (named and bool(self.pitches))

    @property
    def is_label(self) -> bool:
        """Row numbers, small counts, or letters with no octave, such as a string's name."""
        numbers = [each.base for each in self.pitches if not isinstance(each.base, Note)]
        if len(numbers) < len(self.pitches) or not numbers:
            return not any(re.search("[0-9',]", cell) for cell in self.cells)
        if all(re.fullmatch(r"[0-9]+\.[0-9]{3}", cell) for cell in self.cells):
            return False  # 1.050 may be a thousand and fifty
        return max(numbers) < _LOWEST_LIKELY_HERTZ or numbers[:3] == [1, 2, 3]

    @property
    def usual_hertz(self) -> float:
        bases = (each.base for each in self.pitches)
        return median(
            440 * 2 ** ((n.midi - 69) / 12) if isinstance(n, Note) else float(n) for n in bases
        )


def names_pitches(heading: str) -> bool:
    return Column(heading, (), ()).says(_REFERENCE, _MEASURED, _UNITS, _NOTES)


def guess_columns(columns: Sequence[Column]) -> tuple[tuple[int, ...], bool]:
    """The reference's place, if there is one, then the measured pitch's; and whether that is clear.

    Headings outrank values.
    """
    if named := [n for n, each in enumerate(columns) if each.is_named]:
        return _by_headings(columns, named)
    readable = [n for n, each in enumerate(columns) if each.is_readable]
    readable = readable or [n for n, each in enumerate(columns) if each.pitches] or [0]
    likely = [
        n
        for n in readable
        if not columns[n].is_label and not columns[n].says(_OTHER_MEASURES, _COUNTS)
    ]
    if not likely:
        return tuple(readable[:2]), len(columns) == 1
    if len(likely) != 2:
        return tuple(likely[:2]), len(likely) == 1
    low, high = sorted(columns[n].usual_hertz for n in likely)
    return tuple(likely), high <= _WIDEST_LIKELY_RATIO * low


def _by_headings(columns: Sequence[Column], named: list[int]) -> tuple[tuple[int, ...], bool]:
    measured = [n for n in named if columns[n].says(_MEASURED)]
    reference = [n for n in named if columns[n].says(_REFERENCE) and n not in measured]
    if len(measured) == 1 and len(reference) <= 1 and (reference or len(named) != 2):
        return (*reference, *measured), True

    def rank(n: int) -> tuple[int, bool]:
        """A note that is named beside a frequency is what it was meant to be."""
        return (n in measured) - (n in reference), columns[n].unit not in (Unit.NOTE, Unit.MIDI)

    alone = len(named) == 1 and reference and sum(not c.is_label for c in columns if c.pitches) > 1
    clear = len(named) <= 2 and len(measured) < 2 and len(reference) < 2 and not alone
    return tuple(sorted(named[:2], key=rank)), clear
