"""--columns, and saying which columns were used."""

import sys
from dataclasses import replace

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.features.lists.columns import Unit
from pitchcalc_gui.features.lists.reading import PitchList
from pitchcalc_gui.features.lists.text import UNIT_TITLES, passed_over


def with_columns(pitches: PitchList, wanted: str | None) -> PitchList:
    """Raises InputError, with the choices, if they are unclear."""
    if wanted is not None:
        names = [wanted] if wanted in pitches.headings else wanted.split(",")
        columns = []
        for name in names:
            column, unit = _named(pitches, name)
            pitches = pitches.with_unit(column, unit or pitches.unit(column))
            columns.append(column)
        if len(columns) > 2 or len(set(columns)) < len(columns):
            raise InputError("--columns takes one column, or two different ones.")
        pitches = replace(pitches, columns=tuple(columns))
    elif pitches.unclear:
        raise InputError(f"It is unclear which columns hold the pitches. {_choices(pitches)}")
    *reference, measured = (
        f"{_name(pitches, n)} ({UNIT_TITLES[pitches.unit(n)]})" for n in pitches.columns
    )
    said = [
        f"Measured: column {measured}",
        f"reference: {'column ' + reference[0] if reference else 'A4'}",
    ]
    if len(pitches.sheets) > 1:
        said.append(f"sheet “{pitches.sheet}”, of {', '.join(pitches.sheets)}")
    if sys.stderr:  # a windowed .exe has none
        print("; ".join((*said, *passed_over(pitches))), file=sys.stderr)
    return pitches


def _name(pitches: PitchList, column: int) -> str:
    heading = pitches.headings[column]
    return f"{column + 1} “{heading}”" if heading else str(column + 1)


def _choices(pitches: PitchList) -> str:
    names = ", ".join(_name(pitches, n) for n in range(len(pitches.headings)))
    return f"Give --columns MEASURED or --columns REFERENCE,MEASURED, from: {names}."


def _named(pitches: PitchList, text: str) -> tuple[int, Unit | None]:
    name, _, suffix = text.strip().rpartition(":")
    unit = next((each for each in Unit if name and each == suffix.lower()), None)
    name = (name if unit else text).strip().casefold()
    headings = [each.casefold() for each in pitches.headings]
    if name and headings.count(name) == 1:
        return headings.index(name), unit
    if name in map(str, range(1, len(headings) + 1)):
        return int(name) - 1, unit
    raise InputError(f"“{text}” does not name one column. {_choices(pitches)}")
