"""History for a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from pitchcalc_gui.core.deviation import Verdict, measure
from pitchcalc_gui.core.interval_names import interval_name
from pitchcalc_gui.core.report import question
from pitchcalc_gui.core.settings_report import tuning_words
from pitchcalc_gui.core.state import TAB_TITLES, Step
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.storage.table import Cell, figure

from .database import HistoryRow

DAMAGED = tr_later("This row is damaged")
VERDICTS = {
    Verdict.IN_TUNE: tr_later("in tune"),
    Verdict.SHARP: tr_later("sharp"),
    Verdict.FLAT: tr_later("flat"),
}
_HEADINGS = (
    *(tr_later("Title"), tr_later("Time"), tr_later("Calculator"), tr_later("Calculation")),
    *(tr_later("First (Hz)"), tr_later("Second (Hz)"), tr_later("Cents"), tr_later("Ratio")),
    *(tr_later("Interval"), tr_later("Verdict"), tr_later("Error (cents)"), tr_later("Against")),
    *(tr_later("A4 (Hz)"), tr_later("Tuning"), tr_later("Instrument")),
)


def history_sheet(rows: Iterable[HistoryRow]) -> Iterator[Sequence[Cell]]:
    yield [tr(heading) for heading in _HEADINGS]
    for row in rows:
        if step := row.decoded():
            yield (row.title, datetime.fromtimestamp(row.created), *_cells(step))
        else:
            yield (row.title, "", "", tr(DAMAGED))


def _cells(step: Step) -> Sequence[Cell]:
    state, tab = step.state, step.tab
    deviation = measure(state, tab)
    return (
        tr(TAB_TITLES[tab]),
        question(state, tab, 2),
        *map(figure, (state.first_hertz, state.second_hertz, state.cents)),
        figure(state.interval.ratio, 12),
        interval_name(state.interval.ratio),
        tr(VERDICTS[deviation.verdict]),
        figure(deviation.cents),
        deviation.against,
        figure(state.tuning.a4_hertz),
        tuning_words(state),
        state.notation.instrument,
    )
