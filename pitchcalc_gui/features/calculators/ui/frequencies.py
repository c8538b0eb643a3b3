"""Two frequencies: how far apart they are, and how they beat."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from pitchcalc_gui.core import entries
from pitchcalc_gui.core.beats import beat_source, find_beats
from pitchcalc_gui.core.interval_names import interval_name
from pitchcalc_gui.core.report import Report, ratio_words
from pitchcalc_gui.core.state import State, Tab
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import button, column, frame, row
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.lazy import LazyWidget

from .beat_picture import BeatPicture
from .calculator import Calculator


class FrequenciesTab(Calculator):
    def __init__(self, context: Context) -> None:
        super().__init__(Tab.FREQUENCIES, context)
        inputs = QGridLayout()
        inputs.setVerticalSpacing(3)
        inputs.setHorizontalSpacing(8)
        for place, entry in ((0, entries.FREQUENCY_1), (2, entries.FREQUENCY_2)):
            field = self.field(entry)
            for line, widget in enumerate((field.caption, field, field.hint)):
                inputs.addWidget(widget, line, place)
            inputs.setColumnStretch(place, 1)
        swap = button("⇄", lambda: self.model.load(self.model.state.swapped()), tr("Swap"))
        swap.setObjectName("swap")
        inputs.addWidget(swap, 1, 1, Qt.AlignmentFlag.AlignVCenter)
        self._caption = FitLabel(12, name="beatsCaption", tone="muted")
        self._picture = BeatPicture()
        self._pasting = pasting = FitLabel(12, name="listHint", tone="muted")
        pasting.label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        pasting.setText(tr("Paste a list to calculate many at once"))
        self._swap, self._paired = swap, False
        self._heard = LazyWidget(self._heard_beats)
        self._typed = frame("", column(self._caption, (self._picture, 1), spacing=6))
        self.dimmed += [self._typed, self._heard]
        self.replaced.append(self.fields[1])
        self.assemble(
            inputs,
            self.result,
            self.breakdown,
            (self._typed, 1000),
            (self._heard, 1000),
            None,
            row(self.working_fold, (pasting, 1)),
            self.working,
        )

    def _heard_beats(self) -> QWidget:
        offer = self.context.offers.two_notes
        return offer.make_beats() if offer else QWidget()

    def show_result(self, shown: Report) -> None:
        offer, live, state = self.context.offers.two_notes, self.model.live, self.model.shown
        paired = bool(offer and self.model.page is offer.page)
        if self._paired != paired or not self.spare:
            self._turn_to(paired=paired)
        if not paired:
            super().show_result(shown)
            return
        captions = (tr("Lower note, heard"), tr("Upper note, heard"))
        for field, caption in zip(self.fields, captions, strict=True):
            field.show_through(lambda _: self.model.shown)
            field.mark_heard(caption if live else "")
            field.stand_aside("" if live else tr("● Listening"))
        notes = f"{state.first_nearest.name} → {state.second_nearest.name}"
        parts = (interval_name(state.interval.ratio), notes, ratio_words(state, 0))
        self._result.setText(shown.result if live else "–")
        self._summary.setText(" · ".join(parts) if live and live.together else "")

    def _turn_to(self, *, paired: bool) -> None:
        self._paired = paired
        for field in self.fields:
            field.stand_aside("")
            field.mark_heard("")
            field.show_through(lambda state: state)
        for each in (self._swap, self.breakdown, self._typed, self._pasting):
            each.setVisible(not paired)
        self._heard.setVisible(paired)
        self.spare = [self._heard] if paired else [self._picture, self._caption, self.breakdown]
        self._fitted = None

    def show_state(self, state: State) -> None:
        beats = find_beats(state.first_hertz, state.second_hertz)
        self._picture.show_beats(beats, float(state.interval.ratio))
        shown = tr("both tones together, {span}", span=self._picture.span)
        if not beats or not beats.per_second:
            shown = tr("each tone's partials")
        self._caption.setText(f"{beat_source(beats)} · {shown}")
