"""A calculated list, with its own columns first."""

from collections.abc import Iterable, Iterator, Sequence

from pitchcalc_gui.core import display
from pitchcalc_gui.core.interval import cents_to_ratio, ratio_to_cents
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.pitch_list import Pair
from pitchcalc_gui.core.state import State
from pitchcalc_gui.language import grouped, tr, tr_later
from pitchcalc_gui.storage.table import Cell, as_cell, figure

from .columns import Unit
from .reading import ListRow, PitchList

_FURTHER = 0.45  # times its error, which reaches the midpoint from 35 ¢ on
UNIT_TITLES = {
    Unit.HERTZ: "Hz",
    Unit.KILOHERTZ: "kHz",
    Unit.NOTE: tr_later("Note"),
    Unit.MIDI: "MIDI",
}


def own_headings(pitches: PitchList) -> list[str]:
    names = [tr("First"), tr("Second")] if len(pitches.columns) == 2 else [tr("Pitch")]
    usual = dict(zip(pitches.columns, names, strict=False))
    return [heading or usual.get(column, "") for column, heading in enumerate(pitches.headings)]


def column_name(pitches: PitchList, column: int) -> str:
    heading = quoted(pitches.headings[column], 30)
    return f"{column + 1}: {heading}" if heading else tr("Column {number}", number=column + 1)


def passed_over(pitches: PitchList) -> list[str]:
    said = []
    if pitches.titles:
        said.append(tr("taken as a title: “{text}”", text=quoted(" / ".join(pitches.titles), 60)))
    if pitches.columns and (count := pitches.undefined_rows):
        said.append(tr("{count} with no pitch left out", count=grouped(count)))
    return said


def result_headings(pitches: PitchList) -> list[str]:
    if len(pitches.columns) == 2:
        return [tr("Note"), tr("Cents from the note"), tr("Cents from the reference"), tr("Ratio")]
    return [tr("Note"), tr("Error (cents)"), tr("Cents from A4"), tr("Ratio")]


def nearest_note_words(pair: Pair, state: State) -> str:
    """Near the midpoint, the note on the other side may be the one that was meant."""
    beyond = pair.second_hertz * cents_to_ratio(_FURTHER * pair.note_cents)
    other = state.nearest(Pitch(float(beyond)))
    if other.name == pair.note:
        return pair.note
    error = display.cents(ratio_to_cents(pair.second_hertz / other.hertz), 0)
    return tr("{note}, or {other} {error}", note=pair.note, other=other.name, error=error)


def own_cells(pitches: PitchList, row: ListRow) -> list[str]:
    """One for each heading. The cells of a longer row are kept in the last."""
    last = len(pitches.headings) - 1
    cells = [*row.cells[:last], " ".join(row.cells[last:]).strip()]
    return cells if len(cells) > last else [*row.cells, *[""] * (last + 1 - len(row.cells))]


def list_sheet(pitches: PitchList, rows: Iterable[ListRow]) -> Iterator[Sequence[Cell]]:
    yield [*own_headings(pitches), *result_headings(pitches), tr("Problem")]
    for row in rows:
        cells = [as_cell(text) for text in own_cells(pitches, row)]
        if pair := row.pair:
            figures = (figure(pair.note_cents), figure(pair.cents), figure(pair.ratio, 9))
            yield [*cells, pair.note, *figures, ""]
        else:
            yield [*cells, "", "", "", "", row.error]
