"""What the three calculators share: fields, the large result, its breakdown and the working."""

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.core.entries import Entry
from pitchcalc_gui.core.live import measure_live
from pitchcalc_gui.core.report import Report, report, result_words
from pitchcalc_gui.core.state import State, Tab
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import Part, action_button, column, frame, label, row
from pitchcalc_gui.workbench.widgets.field import Field
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.fold import fold_button

# The room that a fact keeps, so that the columns stay still while the figures change.
_USUAL_LETTERS = {"Semitones": 8, "Ratio": 18, "Beats": 14, "Frequencies": 22}
_SHORT_PIXELS = 440


class Calculator(QScrollArea):
    """It scrolls only when every fold is open on a short screen."""

    def __init__(self, tab: Tab, context: Context) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._cover = column()
        self.viewport().setLayout(self._cover)
        self.tab = tab
        self.context = context
        self.model = context.model
        self.fields: list[Field] = []
        self._calculate = calculate = context.actions["calculate"]
        self._card: QWidget | None = None

        self._result = FitLabel(52, name=f"{tab}Result", bold=True)
        self._result.take_focus()
        self._summary = FitLabel(14, name=f"{tab}Summary", tone="muted")
        self._facts = QGridLayout()
        self._facts.setVerticalSpacing(2)
        self._fact_labels: list[FitLabel] = []
        self._working = [FitLabel(14, name=f"{tab}Working") for _ in range(3)]
        self._audibility = FitLabel(13, name=f"{tab}Audibility", tone="muted")
        buttons = (
            action_button(tr("Calculate"), calculate, "primary"),
            action_button(tr("Copy"), context.actions["copyResult"]),
        )
        self.result = frame("", column(row((self._result, 1), *buttons), self._summary, spacing=0))
        self.breakdown = frame("", column(frame("rule"), self._facts, spacing=6))
        self._lines = lines = column(*self._working, self._audibility, spacing=2)
        self.working_fold = fold_button(context, "working_shown", tr("Working"), f"{tab}Fold")
        self.working = frame("inset", lines, QMargins(12, 7, 12, 7))
        self.dimmed: list[QWidget] = [self._result, self._summary, self.breakdown, self.working]
        self.spare: list[QWidget] = []  # these give up their room in turn, on a short screen
        self.replaced: list[Field] = []  # by the live pitch
        self._fitted: object = None

    @property
    def stale(self) -> bool:
        """Whether some text is refused, so that the results answer an older question."""
        return any(field.refusal for field in self.fields)

    @property
    def _in_view(self) -> bool:
        return self.model.page.tab_name == self.tab

    def _tell_freshness(self) -> None:
        if self._in_view or not self.model.page.is_calculator:
            self.context.set_fresh(not (self._in_view and self.stale))

    def _cover_answer(self) -> None:
        """While a lesson hides the answer, its question stands in for everything."""
        make_card = self.context.offers.make_question_card
        if self.context.masked and make_card and not self._card:
            self._card = make_card()
            self._cover.addWidget(self._card)
        if self._card and (page := self.widget()):
            page.setVisible(not self.context.masked)
            self._card.setVisible(self.context.masked)

    def field(self, entry: Entry, role: str = "large") -> Field:
        field = Field(entry, self.context, role)
        field.refusal_changed.connect(self._dim)
        field.refusal_changed.connect(self._tell_freshness)
        field.accepted.connect(self._calculate.trigger)
        self.fields.append(field)
        return field

    def add_working(self, line: QWidget) -> None:
        self._lines.insertWidget(len(self._working), line)

    def assemble(self, *parts: Part | tuple[Part, int]) -> None:
        self.setWidget(frame("page", column(*parts, spacing=6), QMargins(18, 8, 18, 6)))
        self.verticalScrollBar().rangeChanged.connect(
            self._make_room, Qt.ConnectionType.QueuedConnection
        )
        self.setFocusProxy(self.fields[0])
        self.context.redraw.connect(self._redraw)
        self.model.heard.connect(self._hear)

    def show_state(self, state: State) -> None:
        """Draw what only this calculator has."""

    def unfold(self) -> None:
        """Show or hide what folds, as the user chose."""
        self.working.setVisible(self.context.preferences.now.working_shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._make_room()

    def _fit(self) -> None:
        now = self.context.preferences.now
        fitted = (self.size(), now.working_shown, now.midi_details_shown, self.stale)
        if fitted != self._fitted:
            self._fitted = fitted
            self.unfold()
            self._result.set_pixels(40 if self.height() < _SHORT_PIXELS else 52)
            for each in (*self.spare, self._summary):
                each.show()
            self._make_room()

    def _make_room(self) -> None:
        page = self.widget()
        if not page or not page.isVisible() or not (layout := page.layout()):
            return
        for each in (*self.spare, self._summary):
            layout.activate()
            needed = max(layout.minimumSize().height(), layout.minimumHeightForWidth(self.width()))
            if needed <= self.height():
                return
            each.hide()

    def show_result(self, shown: Report) -> None:
        live = self.model.live
        hertz = display.hertz(live.hertz, 2) if live else ""
        for field in self.replaced:
            field.stand_aside(hertz and tr("● Live: {hertz} is used instead", hertz=hertz))
        heard = hertz and tr("Heard {hertz}", hertz=hertz) + " · "
        self._result.setText(shown.result)
        self._summary.setText(heard + shown.summary)
        self._result.say_as(f"{shown.result}. {shown.summary}")

    def _dim(self) -> None:
        for widget in self.dimmed:
            widget.setEnabled(not self.stale and not self.model.faded)

    def _hear(self) -> None:
        if self._in_view:
            self._redraw()

    def _redraw(self) -> None:
        state, live = self.model.shown, self.model.live
        self._tell_freshness()
        if not self._in_view:  # coming to the tab redraws the rest
            self._result.setText(result_words(self.model.state, self.tab, self.context.decimals))
            return
        self._cover_answer()
        gauge = measure_live(self.model.state, self.tab, live) if live else None
        shown = report(state, self.tab, self.context.decimals, gauge)
        self._dim()
        self.show_result(shown)
        self._audibility.setText(shown.audibility)
        self._audibility.setVisible(bool(shown.audibility))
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
        self._fit()
