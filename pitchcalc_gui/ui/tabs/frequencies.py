"""Two frequencies: how far apart they are, and how they beat."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout

from ...core import entries
from ...core.beats import beat_source, find_beats
from ...core.state import State, Tab
from ...language import tr
from ..context import Context
from ..widgets.basic import button, row
from ..widgets.beat_picture import BeatPicture
from ..widgets.fit_label import FitLabel
from .calculator import Calculator


class FrequenciesTab(Calculator):
    def __init__(self, context: Context, calculate: QAction, copy: QAction) -> None:
        super().__init__(Tab.FREQUENCIES, context, calculate, copy)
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
        self.dimmed += [self._caption, self._picture]
        self.spare += [self._picture, self._caption, self.breakdown]
        self.replaced.append(self.fields[1])
        self.assemble(
            inputs,
            self.result,
            self.breakdown,
            self._caption,
            (self._picture, 1000),
            None,
            row(self.working_fold, None),
            self.working,
        )

    def show_state(self, state: State) -> None:
        beats = find_beats(state.first_hertz, state.second_hertz)
        self._picture.show_beats(beats, float(state.interval.ratio))
        shown = tr("both tones together, {span}", span=self._picture.span)
        if not beats or not beats.per_second:
            shown = tr("each tone's partials")
        self._caption.setText(f"{beat_source(beats)} · {shown}")
