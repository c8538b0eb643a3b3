"""Says when a take keeps another tuning than today's, and offers to change it."""

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core.settings_report import a4_words, tuning_words
from pitchcalc_gui.features.review.ui.review import Review
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.basic import button, row
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel


class OwnTuning(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._session = session = review.session
        self._words = FitLabel(13, name="takeTuning", tone="accent")
        change = button(
            tr("Judge it by the current settings"),
            lambda: session.change(tuning=session.playing_state.tuning),
            role="slim",
        )
        self.setLayout(row((self._words, 1), change))
        session.changed.connect(self.redraw)

    def redraw(self) -> None:
        session, own = self._session, self._session.state
        settings = f"{a4_words(own)} · {tuning_words(own)}"
        self._words.setText(
            tr("This take is judged as it was played: {settings}", settings=settings)
        )
        self.setVisible(bool(session.take) and own.tuning != session.playing_state.tuning)
