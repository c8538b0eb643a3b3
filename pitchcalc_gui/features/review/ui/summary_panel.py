"""Beneath the music: how it went, and the few things to fix, each with its button."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from pitchcalc_gui.core.instrument_choice import instrument_key
from pitchcalc_gui.features.review.advice import MOST_FINDINGS, Finding, Kind
from pitchcalc_gui.features.review.advice_text import TRANSPOSING_CENTS
from pitchcalc_gui.features.review.summary import Advice
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.basic import button, check_box, column, frame, retitle, row
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.wrap_label import WrapLabel

from .review import Review
from .session import ReviewSession
from .summary_text import better_words, progress_words, take_title

_MOST_COMPARED = 20


def fill_comparisons(session: ReviewSession, menu: QMenu) -> None:
    """Only with the same player's tries of the same music, or the same class's rounds."""
    own = session.setup
    guesses = (
        t for t in session.takes()[::-1] if not (t.music or t.players) and t.player == own.player
    )
    others = [take for take in session.tries or guesses if take.folder != own.folder]
    usual = tr("With the one before") if len(session.tries) > 1 else tr("With no other take")
    for take in (None, *others[::-1][:_MOST_COMPARED]):
        title = take_title(take, session.tries).replace("&", "&&") if take else usual
        item = menu.addAction(title, partial(session.compare, take))
        item.setCheckable(True)
        item.setChecked(take == session.compared)


class SummaryPanel(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._session = review, review.session
        self._findings: list[Finding | None] = []
        self._headline = FitLabel(19, name="takeSummary", bold=True)
        self._headline.take_focus()
        self._progress = FitLabel(13, name="takeProgress", tone="accent")
        self._progress.label.setAlignment(
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        )
        self._gains = FitLabel(15, name="takeGains", tone="accent")
        self._title = FitLabel(13, name="takeTitle", tone="muted")
        self._title.label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._remarks = WrapLabel("", "reviewNotice", 17)
        self._remarks.set_tone("muted")
        self._own_key = check_box(
            tr("Judge in my own key"), "ownKeyBox", lambda _: self._session.toggle_own_key()
        )
        self._with_talk = check_box(
            tr("It was not talk"), "withTalk", lambda on: self._session.change(with_talk=on)
        )
        self._advice = [FitLabel(16, name=f"advice{n}") for n in range(MOST_FINDINGS)]
        self._buttons = [
            button("", partial(self._follow, n), role="slim") for n in range(MOST_FINDINGS)
        ]
        for number, each in enumerate(self._buttons):
            each.setObjectName(f"adviceButton{number}")
        lines = (
            row((words, 1), own) for words, own in zip(self._advice, self._buttons, strict=True)
        )
        heading = row((self._headline, 3), (self._title, 2), (self._progress, 3))
        remarks = row((self._remarks, 1), self._own_key, self._with_talk)
        self.setLayout(column(frame("rule"), heading, self._gains, *lines, remarks, spacing=2))
        self._session.changed.connect(self._redraw)
        review.practice.changed.connect(self._redraw)
        self._redraw()

    def _follow(self, number: int) -> None:
        if finding := self._findings[number]:
            self._review.follow_advice(finding)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click on a line of advice chooses its bars, and plays its first note."""
        for line, finding in zip(self._advice, self._findings, strict=False):
            if finding and line.geometry().contains(event.position().toPoint()):
                if self._session.performance:
                    self._session.choose_passage(min(finding.places), max(finding.places))
                    self._review.choose_written(finding.places[0])
                else:
                    self._review.choose_note(finding.places[0])

    def _button_words(self, finding: Finding | None) -> str:
        if not (finding and self._session.performance):
            return ""
        if finding.kind is not Kind.EVERYTHING:
            return tr("Practise these")
        if instrument_key(self._session.state) == "voice":
            return tr("▶ Hear it first")
        return (
            tr("Choose it…") if abs(finding.cents) >= TRANSPOSING_CENTS else tr("Go to the Tuner")
        )

    def _redraw(self) -> None:
        session, performance = self._session, self._session.performance
        said, other = session.analysis.summary, session.compared
        outlined = other and session.view == "notes" and tr("Outlines: {take}", take=other.title)
        self._findings = [each.finding for each in said.advice]
        advice = [*said.advice, *[Advice("")] * MOST_FINDINGS]
        practised = self._review.practice.is_shown and session.take
        earlier = tr("Your last take: {summary}", summary=said.headline)
        self._headline.setText(earlier if practised else said.headline)
        self._remarks.setText(said.remarks)
        self._headline.say_as(
            " ".join((f"{said.headline}.", *(each.words for each in said.advice), said.remarks))
        )
        texts = [
            (self._progress, progress_words(session) or outlined or ""),
            (self._gains, better_words(session)),
        ]
        texts.append((self._title, "" if texts[0][1] else take_title(session.setup, session.tries)))
        for shown, text in (
            *texts,
            *zip(self._advice, (each.words for each in advice), strict=False),
        ):
            shown.setText(text)
            shown.setVisible(bool(text))
        for own, each in zip(self._buttons, advice, strict=False):
            retitle(own, self._button_words(each.finding))
            own.setAccessibleDescription(each.words)
            own.setVisible(bool(own.text()))
        is_own = session.judged.own_cents is not None
        is_moved = any(each and each.kind is Kind.EVERYTHING for each in self._findings)
        self._own_key.setVisible(
            (is_own or is_moved or bool(performance and performance.following.other_key))
            and not session.recording
        )
        self._own_key.setChecked(is_own)
        self._with_talk.setVisible(session.judged.has_talk and not session.recording)
        self._with_talk.setChecked(session.setup.with_talk)
