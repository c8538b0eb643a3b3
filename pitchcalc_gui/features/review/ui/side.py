"""Under the gauge on Review: the selected note and ways to hear it; or the one practised."""

from PySide6.QtWidgets import QProgressBar, QWidget

from pitchcalc_gui.core.interval import cents_to_ratio
from pitchcalc_gui.core.pitch_list import note_finder
from pitchcalc_gui.features.review.advice_text import bar_label
from pitchcalc_gui.features.review.performance_text import written_name
from pitchcalc_gui.features.review.practice_text import last_take_words
from pitchcalc_gui.features.review.take_text import basis_words, note_details
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.basic import action_button, column, frame, retitle, row
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel

from .review import Review

_SHORT_PIXELS = 560
_ANOTHER_NOTE_CENTS = 75


class ReviewSide(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._session, self._practice = review, review.session, review.practice
        actions = review.context.actions
        self._details = FitLabel(13, name="noteDetails", centred=True, tone="muted")
        self._basis = FitLabel(13, name="takeBasis", centred=True, tone="muted")
        self._hold = QProgressBar(maximum=100, textVisible=False)
        self._hold.setObjectName("practiceHold")
        self._hold.setAccessibleName(tr("Hold it in the green to go on"))
        names = (
            "playNote",
            "playTarget",
            "playFromHere",
            "playTarget",
            "droneNoteAimed",
            "skipNote",
        )
        buttons = [action_button(actions[name].text(), actions[name], "chip") for name in names]
        self._note, self._target, self._from, self._hear = buttons[:4]
        self._reviewing = frame(
            "", column(row((self._note, 1), (self._target, 1), spacing=4), self._from, spacing=4)
        )
        self._practising = frame(
            "", column(self._hold, row(*((each, 1) for each in buttons[3:]), spacing=4))
        )
        self.setLayout(
            column(self._details, self._basis, self._reviewing, self._practising, spacing=4)
        )
        for signal in (
            self._session.selection_changed,
            review.playback.changed,
            self._practice.changed,
        ):
            signal.connect(self._redraw)
        review.context.listener.sampled.connect(self._show_hold)
        self._redraw()

    def _show_hold(self) -> None:
        aim, performance = self._practice.aim, self._session.performance
        if not (aim and performance and self._practice.running):
            return
        self._hold.setValue(round(100 * aim.share))
        words = tr("Hold it in the green to go on")
        if aim.heard_hertz and aim.deviation and abs(aim.deviation.cents) > _ANOTHER_NOTE_CENTS:
            moved = float(cents_to_ratio(performance.shift_cents))  # as the written notes are
            heard = note_finder(self._session.playing_state)(aim.heard_hertz / moved)
            words = tr("You played {note}", note=heard.name)
        self._basis.setText(words)

    def _redraw(self) -> None:
        session, performance, queue = self._session, self._session.performance, self._practice.queue
        self._practising.setVisible(bool(queue))
        self._reviewing.setVisible(not queue and bool(session.take) and not session.recording)
        if performance and queue:
            self._details.setText(last_take_words(performance, queue[0]))
            self._basis.show()
            retitle(self._hear, tr("▶ Hear the {note}", note=written_name(performance, queue[0])))
            self._show_hold()
            return
        note, note_index = session.note, session.note_index
        details = [note_details(note)] if note else []
        if note and performance and note_index is not None:
            details.insert(0, bar_label(performance.piece, note_index))
        self._details.setText(" · ".join(details))
        self._basis.setText(basis := basis_words(session.setup, session.judged))
        # In a short window the status strip's level must do, so that the dial has room.
        self._basis.setVisible("·" in basis or self.window().height() > _SHORT_PIXELS)
        for each in (self._note, self._target):
            each.setVisible(bool(note) or note_index is not None)
        start = tr("▶ From here") if note or note_index is not None else tr("▶ Your take")
        retitle(self._from, tr("■ Stop") if self._review.playback.clip else start)
