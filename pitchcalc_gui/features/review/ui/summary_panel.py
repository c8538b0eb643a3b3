"""Beneath the music: what went well, and the few things to fix."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from ....language import tr
from ....workbench.widgets.basic import check_box, column, frame, label, menu_button, row
from ....workbench.widgets.fit_label import FitLabel
from ....workbench.widgets.wrap_label import WrapLabel
from ..tries import series
from .session import ReviewSession
from .summary_text import progress_words, take_title

_LINES = 3


def compare_button(session: ReviewSession, name: str) -> QPushButton:
    def fill(menu: QMenu) -> None:
        own, kept = session.setup, session.takes()
        tries = series(kept)
        usual = tr("With the one before") if len(session.tries) > 1 else tr("With no other take")
        for take in (
            None,
            *(t for t in kept if t.folder != own.folder and bool(t.room) == bool(own.room)),
        ):
            title = take_title(take, tries[take.folder]).replace("&", "&&") if take else usual
            item = menu.addAction(title, partial(session.compare, take))
            item.setCheckable(True)
            item.setChecked(take == session.compared)

    return menu_button(tr("Compare"), name, fill, "flat")


class SummaryPanel(QWidget):
    chosen = Signal(int)  # the written note of some advice

    def __init__(self, session: ReviewSession) -> None:
        super().__init__()
        self._session = session
        self._places: Sequence[int | None] = ()
        self._headline = FitLabel(19, name="takeSummary", bold=True)
        self._progress = FitLabel(13, name="takeProgress", tone="accent")
        self._progress.label.setAlignment(
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        )
        self._compare = compare_button(session, "compareTakes")
        self._remarks = WrapLabel("", "reviewNotice", 17)
        self._remarks.set_tone("muted")
        self._as_written = check_box(
            tr("Judge in the written key"), "asWritten", lambda on: session.change(as_written=on)
        )
        self._with_talk = check_box(
            tr("It was not talk"), "withTalk", lambda on: session.change(with_talk=on)
        )
        self._numbers = [label(str(n + 1), "summary") for n in range(_LINES)]
        self._advice = [FitLabel(16, name=f"advice{n}") for n in range(_LINES)]
        self._often = [FitLabel(13, tone="muted") for _ in range(_LINES)]
        parts = zip(self._numbers, self._advice, self._often, strict=True)
        heading = row((self._headline, 1), (self._progress, 1), self._compare)
        remarks = row((self._remarks, 1), self._as_written, self._with_talk)
        lines = (row(number, (advice, 1), (often, 1)) for number, advice, often in parts)
        self.setLayout(column(frame("rule"), heading, remarks, *lines, spacing=3))
        session.changed.connect(self._redraw)
        self._redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for line, place in zip(self._advice, self._places, strict=False):
            if place is not None and line.geometry().contains(event.position().toPoint()):
                self.chosen.emit(place)

    def _redraw(self) -> None:
        session, performance = self._session, self._session.performance
        said, other = session.analysis.summary, session.compared
        outlined = other and session.view == "notes" and tr("Outlines: {take}", take=other.title)
        self._headline.setText(said.headline)
        self._progress.setText(progress_words(session) or outlined or "")
        self._progress.setVisible(bool(self._progress.text()))
        self._compare.setVisible(bool(session.take) and not session.recording)
        self._remarks.setText(said.remarks)
        self._as_written.setVisible(
            bool(performance and performance.following.other_key and not session.recording)
        )
        self._as_written.setChecked(session.setup.as_written)
        self._with_talk.setVisible(session.judged.has_talk and not session.recording)
        self._with_talk.setChecked(session.setup.with_talk)
        self._places = said.places
        for place, number in enumerate(self._numbers):
            advice, often = said.advice[place] if place < len(said.advice) else ("", "")
            number.setVisible(bool(advice) and said.is_fix)
            for shown, text in ((self._advice[place], advice), (self._often[place], often)):
                shown.setText(text)
                shown.setVisible(bool(text))
