"""A calculated list, with its own columns first."""

from collections.abc import Iterable, Iterator, Sequence

from ..language import tr
from ..storage.lists import ListRow, PitchList
from ..storage.table import Cell, as_cell, figure


def own_headings(pitches: PitchList) -> list[str]:
    names = [tr("First"), tr("Second")] if len(pitches.columns) == 2 else [tr("Pitch")]
    usual = dict(zip(pitches.columns, names, strict=True))
    return [heading or usual.get(column, "") for column, heading in enumerate(pitches.headings)]


def result_headings(pitches: PitchList) -> list[str]:
    cents = tr("Cents") if len(pitches.columns) == 2 else tr("Cents from A4")
    return [tr("Note"), tr("Error (cents)"), cents, tr("Ratio")]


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
