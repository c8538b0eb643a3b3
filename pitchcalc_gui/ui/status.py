"""The status strip: it shows, and changes, the settings that alter a result."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QStatusBar, QWidget

from ..core import display, entries
from ..core.entries import Entry
from .context import Context
from .widgets.basic import button, column, row
from .widgets.field import Field
from .widgets.fit_label import FitLabel

_NEWS_MS = 4000


class Popup(QFrame):
    """Opens above a button of the strip."""

    def __init__(self, anchor: QPushButton, layout: QLayout, first: QWidget) -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
        self.setProperty("role", "popup")
        layout.setContentsMargins(14, 12, 14, 12)
        self.setLayout(layout)
        self._anchor, self._first = anchor, first
        anchor.clicked.connect(self.open)
        for field in self.findChildren(Field):
            field.accepted.connect(self.hide)

    def open(self) -> None:
        self.adjustSize()
        self.move(self._anchor.mapToGlobal(QPoint(0, -self.height() - 4)))
        self.show()
        self._first.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def hideEvent(self, event: QHideEvent) -> None:
        for field in self.findChildren(Field):
            field.finish()
            field.revert()


class StatusStrip(QStatusBar):
    def __init__(self, context: Context) -> None:
        super().__init__(sizeGripEnabled=False)
        self._context = context
        self.a4 = self._number_setting(entries.A4_HERTZ, ("415", "432", "440", "442", "443"))
        self.zone = self._number_setting(entries.ZONE, ("1", "2", "5", "10", "20"))
        self._news = FitLabel(13, name="news", tone="accent")
        self._news.label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setContentsMargins(6, 0, 14, 0)
        # Permanent, since hovering over a menu clears the others.
        for widget in (self.a4, self.zone):
            self.addPermanentWidget(widget)
        self.addPermanentWidget(self._news, 1)
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._timer.timeout.connect(self._news.label.clear)
        context.said.connect(self._say)
        context.redraw.connect(self._redraw)
        self._redraw()

    def _number_setting(self, entry: Entry, presets: Sequence[str]) -> QPushButton:
        anchor = button("", lambda: None, f"Change: {entry.label}", "flat")
        anchor.setObjectName(f"{entry.name}Button")
        field = Field(entry, self._context)
        field.hint.setMinimumHeight(32)

        def choose(text: str) -> None:
            self._context.load(lambda: entry.enter(self._context.model.state, text))
            popup.hide()

        choices = row(*(button(text, partial(choose, text)) for text in presets), spacing=6)
        popup = Popup(anchor, column(field.stack(), choices), field)
        popup.setFixedWidth(310)
        return anchor

    def _say(self, text: str) -> None:
        self._news.setText(text)
        self._timer.start()

    def _redraw(self) -> None:
        state = self._context.model.state
        self.a4.setText(f"A4 = {display.hertz(state.tuning.a4_hertz, 2)} ▾")
        self.zone.setText(f"In tune ±{display.entered(state.zone_cents)} ¢ ▾")
