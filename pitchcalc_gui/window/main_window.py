"""The main window: it installs the features, and lays out what they add."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMargins, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QPushButton, QWidget

from pitchcalc_gui import RESOURCES, language
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.state import NEW_USER
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.home import keep_private
from pitchcalc_gui.storage.preferences import Preferences
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.file_kinds import kind_of
from pitchcalc_gui.workbench.page import Page
from pitchcalc_gui.workbench.saving import refuse_file
from pitchcalc_gui.workbench.stage.presenter import Presenter
from pitchcalc_gui.workbench.theme import Theme, use_font
from pitchcalc_gui.workbench.widgets.basic import action_button, column, frame, row
from pitchcalc_gui.workbench.widgets.field import Field
from pitchcalc_gui.workbench.widgets.screen import fit_screen, keep_on_screen, screen_room

from .announcer import Announcer
from .columns import Columns
from .commands import add_commands
from .features import FEATURES
from .gauge import Gauge, TargetChooser
from .languages import NOTE_NAMES, USUAL_OCTAVES, speak
from .menus import build_menus
from .note_names import NamesOffer
from .status import StatusStrip
from .tabs import Tabs

_SAVE_AFTER_MS = 1000
_ARROWS = {Qt.Key.Key_Left: "previousStep", Qt.Key.Key_Right: "nextStep"}


class MainWindow(QMainWindow):
    def __init__(self, home: Path) -> None:
        super().__init__()
        self.setWindowTitle("PitchCalc")
        self.setAcceptDrops(True)
        QApplication.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        use_font()
        keep_private(home)
        preferences, problems = _load_preferences(home)
        self.context = context = Context(preferences, home, self)
        self.names_offer = NamesOffer(context)
        self._banners = column(context.banner(), self.names_offer, spacing=4)
        context.banner_added.connect(lambda banner: self._banners.insertWidget(1, banner))
        context.file_wanted.connect(self.open_file)
        preferences.problem.connect(context.warn)
        preferences.solved.connect(context.solve)
        for problem in problems:
            context.warn(problem)

        add_commands(context)
        self.presenter = Presenter(context)
        for install in FEATURES:
            install(context)
        self.tabs = Tabs(context)
        self.gauge, self._targets = Gauge(context), TargetChooser(context)
        self._status = StatusStrip(context)
        Announcer(context, self.gauge, lambda: self.gauge.spoken)
        context.fresh.connect(self.gauge.setEnabled)
        self._lay_out()
        build_menus(context, self.menuBar())
        context.model.show_tab(preferences.last.tab)
        context.started.emit()
        Theme(preferences, self)  # last: under a style sheet, each new parent restyles a widget
        self._saver = one_shot(self, _SAVE_AFTER_MS, self._save)
        context.redraw.connect(self._saver.start)
        self.tabs.focus_page()

    def open_file(self, path: Path) -> None:
        self.context.solve("open")
        try:
            kind = kind_of(path, self.context.file_kinds)
        except InputError as error:
            refuse_file(self.context, path, error)
        else:
            kind.open(path.absolute())

    def _lay_out(self) -> None:
        context = self.context
        present = action_button(tr("Present"), self.presenter.present)
        buttons = row(None, _listen_button(context), *context.panels.buttons, present, spacing=6)
        self._side = column((self.gauge, 1), self._targets, spacing=6)
        self._controls: list[QWidget] = []
        side = frame("card", self._side, QMargins(14, 6, 14, 10))
        self._columns = Columns(self.tabs, side, frame("tabRow", buttons))
        self._banners.addWidget(self._columns, 1)
        self.setCentralWidget(frame("", self._banners, QMargins(10, 4, 10, 8)))
        self.setStatusBar(self._status)
        self.setMinimumSize(900, min(470, screen_room(self).height()))
        geometry = QByteArray.fromHex(context.preferences.now.geometry.encode())
        if not self.restoreGeometry(geometry):
            fit_screen(self, 1120, 700)
        elif not self.screen().availableGeometry().contains(self.geometry()):
            keep_on_screen(self)  # only then, since it lowers the window by its title bar
        for entry in context.model.tabs.values():
            if not entry.lazy:
                self._add_controls(entry.page)
        context.panels.chosen.connect(self._columns.show_panel)
        for signal in (context.redraw, context.layout_changed):
            signal.connect(self._follow_page)

    def _add_controls(self, page: Page) -> None:
        if page.controls and page.controls not in self._controls:
            self._controls.append(page.controls)
            self._side.addWidget(page.controls)

    def _follow_page(self) -> None:
        """Only the current page's controls stand under the gauge."""
        page = self.context.model.page
        self._columns.set_side_share(page.side_share)
        self._targets.setVisible(bool(page.targets) and not self.context.masked)
        self._add_controls(page)
        for controls in self._controls:
            controls.setVisible(controls is page.controls)
        self._status.follow_page()

    def _save(self) -> None:
        self.context.preferences.save(self.context.model.own_step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that no control took."""
        if event.key() == Qt.Key.Key_Escape:
            field = self.focusWidget()
            if isinstance(field, Field) and field.refusal:
                field.abandon()
            else:
                self.presenter.leave()
        elif command := _ARROWS.get(Qt.Key(event.key())):
            self.context.actions.trigger(command)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            self.open_file(Path(url.toLocalFile()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.context.activated.emit()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        context = self.context
        self.presenter.leave()
        if not all(may_close() for may_close in context.close_guards):
            event.ignore()
            return
        context.listener.stop()
        context.playback.close()
        context.closing.emit()
        context.preferences.set(geometry=bytes(self.saveGeometry().data()).hex())
        self._saver.stop()
        self._save()


def _load_preferences(home: Path) -> tuple[Preferences, list[str]]:
    """And speak their language. Also gives any problems in reading them."""
    speak("system")
    preferences, problems = Preferences(home / "settings.ini"), list[str]()
    preferences.problem.connect(problems.append)
    preferences.load()
    speak(preferences.now.language, preferences.now.octaves)
    if preferences.is_new:
        preferences.set(octaves=USUAL_OCTAVES[language.current().code])
        speak(preferences.now.language, preferences.now.octaves)
        notation = Notation(NOTE_NAMES[language.current().code])
        preferences.last = replace(preferences.last, state=replace(NEW_USER, notation=notation))
    return preferences, problems


def _listen_button(context: Context) -> QPushButton:
    def redraw() -> None:
        on = tr("● Recording") if listener.recording else tr("● Listening")
        made.setText(on if listener.on else tr("● Listen"))

    listener = context.listener
    made = action_button(tr("● Listen"), context.actions["listen"], "alert")
    listener.changed.connect(redraw)
    return made
