"""What the three calculators share: fields, the large result, its breakdown and the working."""

from PySide6.QtCore import QMargins, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from ...core import display
from ...core.entries import Entry
from ...core.live import measure_live
from ...core.report import report, result_words
from ...core.state import State, Tab
from ...language import tr
from ..context import Context
from ..widgets.basic import Part, action_button, column, frame, label, row
from ..widgets.field import Field
from ..widgets.fit_label import FitLabel

# The room that a fact keeps, so that the columns stay still while the figures change.
_USUAL_LETTERS = {"Semitones": 8, "Ratio": 18, "Beats": 14, "Frequencies": 22}


class Calculator(QScrollArea):
    """It scrolls only in a window smaller than a small laptop's screen."""

    stale_changed = Signal()

    def __init__(self, tab: Tab, context: Context, calculate: QAction, copy: QAction) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tab = tab
        self.context = context
        self.model = context.model
        self.fields: list[Field] = []
        self._calculate = calculate

        self._result = FitLabel(52, name=f"{tab}Result", bold=True)
        self._summary = FitLabel(14, name=f"{tab}Summary", tone="muted")
        self._facts = QGridLayout()
        self._facts.setVerticalSpacing(2)
        self._fact_labels: list[FitLabel] = []
        self._working = [FitLabel(14, name=f"{tab}Working") for _ in range(3)]
        self._audibility = FitLabel(13, name=f"{tab}Audibility", tone="muted")
        buttons = (
            action_button(tr("Calculate"), calculate, "primary"),
            action_button(tr("Copy"), copy),
        )
        self.result = frame("", column(row((self._result, 1), *buttons), self._summary, spacing=0))
        self.breakdown = frame("", column(frame("rule"), self._facts))
        lines = column(label(tr("Working"), "caption"), *self._working, self._audibility, spacing=3)
        self.working = frame("inset", lines, QMargins(12, 7, 12, 7))
        self.dimmed: list[QWidget] = [self.result, self.breakdown, self.working]

    @property
    def stale(self) -> bool:
        """Whether some text is refused, so that the results answer an older question."""
        return any(field.refusal for field in self.fields)

    def field(self, entry: Entry, role: str = "large") -> Field:
        field = Field(entry, self.context, role)
        field.refusal_changed.connect(self._dim)
        field.refusal_changed.connect(self.stale_changed)
        field.accepted.connect(self._calculate.trigger)
        self.fields.append(field)
        return field

    def assemble(self, *parts: Part | tuple[Part, int]) -> None:
        self.setWidget(frame("page", column(*parts), QMargins(18, 12, 18, 14)))
        self.context.redraw.connect(self._redraw)
        self.model.heard.connect(self._hear)
        self._redraw()

    def show_state(self, state: State) -> None:
        """Draw what only this calculator has."""

    def _dim(self) -> None:
        faded = self.model.live is not None and self.model.live.faded
        for widget in self.dimmed:
            widget.setEnabled(not self.stale and not faded)

    def _hear(self) -> None:
        if self.model.tab is self.tab:
            self._redraw()

    def _redraw(self) -> None:
        state, live = self.model.shown, self.model.live
        if self.model.tab is not self.tab:  # the rest can wait: coming to the tab redraws it
            self._result.setText(result_words(state, self.tab, self.context.decimals))
            return
        gauge = measure_live(self.model.state, self.tab, live) if live else None
        shown = report(state, self.tab, self.context.decimals, gauge)
        self._dim()
        self._result.setText(shown.result)
        self._summary.setText(
            tr("Heard {hertz}", hertz=display.hertz(live.hertz, 2)) + f" · {shown.summary}"
            if live
            else shown.summary
        )
        self._audibility.setText(shown.audibility)
        for line, text in zip(self._working, shown.working, strict=True):
            line.setText(text)
        for index, (caption, value) in enumerate(shown.facts):
            fact = shown.fact_ids[index]
            if index == len(self._fact_labels):
                self._fact_labels.append(FitLabel(16, name=f"{self.tab}{fact}", bold=True))
                self._facts.addWidget(label(caption, "caption"), 0, index)
                self._facts.addWidget(self._fact_labels[index], 1, index)
            self._fact_labels[index].setText(value)
            share = 3 + max(len(value), _USUAL_LETTERS.get(fact, 9))
            if share != self._facts.columnStretch(index):  # setting it lays the tab out again
                self._facts.setColumnStretch(index, share)
        self.show_state(state)
