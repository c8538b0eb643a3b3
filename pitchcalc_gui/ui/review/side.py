"""Under the gauge on Review: the selected note, and what to work on."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ...core.parse.number import quoted
from ...language import tr
from ...text.review import note_details, work_lines
from ..widgets.basic import action_button, column, label, menu_button, row
from ..widgets.fit_label import FitLabel
from .review import Review

_LINES = 3


class ReviewSide(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._session = review, review.session
        self._details = FitLabel(13, name="noteDetails", centred=True, tone="muted")
        names = ("playNote", "playTarget", "playTake", "leaveOut", "sendPair")
        actions = (review.context.actions[name] for name in names)
        note, target, self._all, *more = (action_button(a.text(), a, "chip") for a in actions)
        self._compare = menu_button(tr("Compare"), "compareTakes", self._fill_takes, "flat")
        drone = action_button(tr("Drone"), review.context.actions["drone"], "chip")
        self._advice = [FitLabel(15, name=f"advice{n}", bold=True) for n in range(_LINES)]
        self._often = [FitLabel(12, tone="muted") for _ in range(_LINES)]
        self._caption = label(role="caption")
        lines = (row((a, 3), (b, 2)) for a, b in zip(self._advice, self._often, strict=True))
        self.setLayout(
            column(
                self._details,
                row(note, target, self._all, drone, spacing=4),
                row(*more, spacing=4),
                row(self._caption, None, self._compare),
                *lines,
                spacing=3,
            )
        )
        for signal in (
            self._session.changed,
            self._session.selection_changed,
            review.player.changed,
        ):
            signal.connect(self._redraw)
        self._redraw()

    def _fill_takes(self, menu: QMenu) -> None:
        session = self._session
        menu.addAction(tr("With no other take"), partial(session.compare, None))
        for take in session.takes():
            if session.take and take.folder != session.take.folder:
                menu.addAction(
                    quoted(take.title, 60).replace("&", "&&"), partial(session.compare, take)
                )

    def _redraw(self) -> None:
        session, state, note = self._session, self._review.context.model.state, self._session.note
        self._details.setText(note_details(note) if note else "")
        self._compare.setEnabled(bool(session.take) and not session.recording)
        self._all.setText(tr("■ Stop") if self._review.player.clip else tr("▶ All"))
        other = session.compared
        title = tr("Outlines: {take}", take=quoted(other.title)) if other else tr("Compare")
        self._compare.setText(f"{title.replace('&', '&&')} ▾")
        lines = work_lines(session.means, state) if session.one_voice else []
        self._caption.setText(tr("To work on") if lines else "")
        for place, labels in enumerate(zip(self._advice, self._often, strict=True)):
            for shown, text in zip(
                labels, lines[place] if place < len(lines) else ("", ""), strict=True
            ):
                shown.setText(text)
