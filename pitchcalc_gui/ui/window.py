"""The main window: a thin assembly of parts."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMargins, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QMainWindow

from .. import RESOURCES
from ..model import Model
from ..storage.history import History
from ..storage.preferences import Preferences
from .context import Context
from .gauge import Gauge, TargetChooser
from .history import HistoryPanel
from .listener import Listener
from .menus import build_menus
from .player import Player
from .sound import SoundPanel
from .status import StatusStrip
from .tabs.strip import Tabs
from .theme import Theme, use_font
from .widgets.banner import Banner
from .widgets.basic import action, action_button, column, frame, row

_SAVE_AFTER_MS = 1000
_THREE_COLUMNS_PIXELS = 1300


class Window(QMainWindow):
    def __init__(self, home: Path) -> None:
        super().__init__()
        self.setWindowTitle("PitchCalc")
        QApplication.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.banner = Banner()
        preferences = Preferences(home / "settings.ini")
        preferences.problem.connect(self.banner.add)
        preferences.load()
        use_font()
        self.context = context = Context(Model(preferences.last), preferences, self)
        context.warned.connect(self.banner.add)
        context.solved.connect(self.banner.remove)

        self._rows = History(home / "history.sqlite3", context.warned.emit)
        self.player = Player(context)
        self.listener = Listener(context, self.player)
        self.sound = SoundPanel(context, self.player, self.listener)
        self.tabs = Tabs(context, self.listener, self.sound.hold)
        self.gauge = Gauge(context, self.listener)
        self.targets = TargetChooser(context)
        self.history = HistoryPanel(self._rows, context)
        self.status = StatusStrip(context)
        self.show_history = action(
            self,
            "&History",
            self._toggle_history,
            "Ctrl+Shift+H",
            name="showHistory",
            checkable=True,
        )
        self.show_history.setChecked(preferences.now.history_shown)
        self.tabs.fresh.connect(self.gauge.setEnabled)
        self.tabs.calculated.connect(self.history.add_current)
        self._lay_out()
        build_menus(self)
        Theme(preferences, self)  # last: under a style sheet, each new parent restyles a widget

        self._saver = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._saver.timeout.connect(self._save)
        context.redraw.connect(self._saver.start)
        self.history.reload()
        self.tabs.focus_first_field()

    def _lay_out(self) -> None:
        buttons = row(
            (self.sound.listen_button, 1),
            (action_button("History", self.show_history), 1),
            spacing=6,
        )
        controls = column((self.gauge, 1), self.targets, self.sound, buttons, spacing=8)
        self._side = column(
            (frame("card", controls, QMargins(18, 10, 18, 14)), 3), (self.history, 2), spacing=12
        )
        self._columns = row((frame("card", column(self.tabs), 1), 11), (self._side, 9), spacing=12)
        self.setCentralWidget(frame("", column(self.banner, (self._columns, 1)), 12))
        self.setStatusBar(self.status)
        self.setMinimumSize(960, 560)
        geometry = QByteArray.fromHex(self.context.preferences.now.geometry.encode())
        if not self.restoreGeometry(geometry):
            room = self.screen().availableGeometry()
            self.resize(min(1120, room.width()), min(700, room.height() - 32))
        self._arrange()

    def _arrange(self) -> None:
        """History is a third column where there is room, and under the gauge where there is not."""
        shown = self.show_history.isChecked()
        beside = shown and self.width() >= _THREE_COLUMNS_PIXELS
        self.history.setVisible(shown)
        direction = QBoxLayout.Direction
        self._side.setDirection(direction.LeftToRight if beside else direction.TopToBottom)
        self._side.setStretch(1, 3 if beside else 2)
        self._columns.setStretch(1, 15 if beside else 9)

    def _toggle_history(self) -> None:
        self.context.preferences.set(history_shown=self.show_history.isChecked())
        self._arrange()
        if self.history.isVisible():
            self.history.view.setFocus()

    def _save(self) -> None:
        self.context.preferences.save(self.context.model.step)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.history.reload()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.listener.stop()
        self.player.close()
        self.context.preferences.set(geometry=bytes(self.saveGeometry().data()).hex())
        self._saver.stop()
        self._save()
        self._rows.flush()
