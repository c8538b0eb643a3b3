"""Ratio: from a ratio to cents and back, with the table of common intervals."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableWidget, QTableWidgetItem

from pitchcalc_gui.core import display, entries
from pitchcalc_gui.core.interval import Interval, invert, ratio_to_interval, reduce_to_octave
from pitchcalc_gui.core.interval_names import COMMON, nearest_common
from pitchcalc_gui.core.note import C4
from pitchcalc_gui.core.report import fractions_words
from pitchcalc_gui.core.state import State, Tab
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import button, row
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.tables import tidy_table

from .calculator import Calculator

_SCROLL_AFTER_MS = 150
_RATIO_PIXELS, _ROOMY_PIXELS = 62, 560  # on a narrower tab, the commas' long ratios are tooltips
_HEADINGS = (
    tr_later("Interval"),
    tr_later("Ratio"),
    tr_later("Cents"),
    tr_later("From equal"),
    tr_later("Example"),
)


class RatioTab(Calculator):
    def __init__(self, context: Context) -> None:
        super().__init__(Tab.RATIO, context)
        inputs = (entries.RATIO, entries.RATIO_CENTS, entries.RATIO_BASE)
        self._fractions = FitLabel(14, name="ratioFractions")
        self.add_working(self._fractions)
        self._filled_for: object = None
        self._ratio_pixels = (_RATIO_PIXELS, _RATIO_PIXELS)
        self._table = QTableWidget(len(COMMON), len(_HEADINGS))
        self._table.setObjectName("intervals")
        tidy_table(self._table, tr("Common intervals"))
        self._table.setHorizontalHeaderLabels(list(map(tr, _HEADINGS)))
        self._table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self._table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self._table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._table.setMinimumHeight(96)
        self._table.clicked.connect(self._load_row)
        self._table.activated.connect(self._load_row)
        # Scrolling repaints the whole table, so it waits for a pause in the typing.
        self._scroller = one_shot(self, _SCROLL_AFTER_MS, self._scroll)
        self.spare += [self.breakdown, self._table]
        self.assemble(
            row(*((self.field(entry).stack(), 1) for entry in inputs)),
            self.result,
            self.breakdown,
            row(
                self.working_fold,
                None,
                button(
                    tr("Invert"),
                    lambda: self._change(invert),
                    tr("The same interval, downward or up"),
                    "chip",
                ),
                button(
                    tr("Into one octave"),
                    lambda: self._change(reduce_to_octave),
                    tr("Take away whole octaves"),
                    "chip",
                ),
            ),
            self.working,
            (self._table, 1000),
            None,
        )

    def show_state(self, state: State) -> None:
        decimals = self.context.decimals
        self._fractions.setText(fractions_words(state, decimals))
        if self._filled_for != (decimals, state.notation):
            self._filled_for = (decimals, state.notation)
            self._fill(state, decimals)
        nearest = COMMON.index(nearest_common(state.cents))
        if nearest != self._table.currentRow():
            self._table.setAutoScroll(False)
            self._table.setCurrentCell(nearest, 0)
            self._table.setAutoScroll(True)
            self._scroller.start()

    def _scroll(self) -> None:
        self._table.scrollTo(self._table.currentIndex(), QTableWidget.ScrollHint.EnsureVisible)

    def _fill(self, state: State, decimals: int) -> None:
        for index, named in enumerate(COMMON):
            notes = [*map(state.notation.letter_name, (C4, named.above_c))] if named.above_c else []
            cells = (
                tr(named.name),
                f"{display.fraction(named.ratio)}",
                display.fixed(named.cents, decimals),
                display.cents(named.from_equal_cents, decimals),
                tr("{low} to {high}", low=notes[0], high=notes[1]) if notes else tr("a comma"),
            )
            for place, text in enumerate(cells):
                item = QTableWidgetItem(f"{text}   ")
                item.setToolTip(text)
                if place in (2, 3):
                    item.setTextAlignment(
                        Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                    )
                self._table.setItem(index, place, item)
        header = self._table.horizontalHeader()
        for place in range(1, len(_HEADINGS)):  # once; a self-sizing header does so for each cell
            self._table.resizeColumnToContents(place)
        self._ratio_pixels = (
            max(_RATIO_PIXELS, header.sectionSizeHint(1)),
            self._table.columnWidth(1),
        )
        self._size_ratios()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_ratios()

    def _size_ratios(self) -> None:
        self._table.setColumnWidth(1, self._ratio_pixels[self.width() >= _ROOMY_PIXELS])

    def _load_row(self, index: QModelIndex) -> None:
        self._change(lambda _: ratio_to_interval(COMMON[index.row()].ratio))

    def _change(self, change: Callable[[Interval], Interval]) -> None:
        state = self.model.state
        self.context.load(lambda: replace(state, second=change(state.interval), typed_on=None))
