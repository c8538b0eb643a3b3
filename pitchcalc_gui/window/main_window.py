"""The main window: a thin assembly of parts."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMargins, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication

from .. import RESOURCES, language
from ..core.errors import InputError
from ..core.notation import Notation
from ..core.state import NEW_USER, Tab
from ..features.calculators.ui.sound_panel import SoundPanel
from ..features.history.database import History
from ..features.lessons.ui.drafts import Drafts
from ..features.lessons.ui.lesson_files import LessonFiles
from ..features.lessons.ui.open_lesson import OpenLesson
from ..features.lists.ui.opening import Lists
from ..features.review.ui.commands import add_review_commands
from ..features.review.ui.level import level_button
from ..features.review.ui.review import Review
from ..features.tuner.ui.slide import tuner_slide
from ..features.tuner.ui.sounds import TunerSounds
from ..features.tunings.ui.scale_files import ScaleFiles
from ..features.two_notes.ui.switch import TwoNotes
from ..language import tr
from ..storage.preferences import Preferences
from ..timers import one_shot
from ..workbench.context import Context
from ..workbench.listener import Listener
from ..workbench.model import Model
from ..workbench.page import PAGES
from ..workbench.panels import Panels
from ..workbench.playback import Playback
from ..workbench.saving import refuse_file
from ..workbench.stage.presenter import Presenter
from ..workbench.theme import Theme, use_font
from ..workbench.widgets.basic import (
    action_button,
    column,
    fit_screen,
    frame,
    keep_on_screen,
    row,
    screen_room,
)
from ..workbench.widgets.field import Field
from ..workbench.widgets.lazy import LazyWidget
from . import extras
from .announcer import Announcer
from .calibration import correction_button
from .columns import Columns
from .gauge import Gauge, TargetChooser
from .kinds import Kind, kind_of
from .languages import NOTE_NAMES, OCTAVES, speak
from .menus import build_menus
from .note_names import NamesOffer
from .shell import Shell
from .status import StatusStrip
from .tabs import Tabs

_SAVE_AFTER_MS = 1000
_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class MainWindow(Shell):
    def __init__(self, home: Path) -> None:
        super().__init__()
        self.setWindowTitle("PitchCalc")
        self.setAcceptDrops(True)
        QApplication.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        use_font()
        speak("system")
        preferences = Preferences(home / "settings.ini")
        early: list[str] = []
        preferences.problem.connect(early.append)
        preferences.load()
        speak(preferences.now.language, preferences.now.octaves)
        if preferences.is_new:
            preferences.set(octaves=OCTAVES[language.current().code])
            speak(preferences.now.language, preferences.now.octaves)
            notation = Notation(NOTE_NAMES[language.current().code])
            preferences.last = replace(preferences.last, state=replace(NEW_USER, notation=notation))
        self.context = context = Context(Model(preferences.last), preferences, self)
        self.banner = context.banner()
        preferences.problem.connect(context.warn)
        preferences.solved.connect(context.solve)
        for problem in early:
            context.warn(problem)

        self._rows = History(home / "history.sqlite3", context.warn, context.solve)
        self.playback = Playback(context)
        self.listener = Listener(context, self.playback)
        self.two_notes = TwoNotes(context, self.listener)
        self.open_lesson = OpenLesson(context)
        self.lessons = LessonFiles(self.open_lesson, context, self)
        self._drafts = Drafts(context, self.open_lesson, self.lessons, home / "drafts")
        self.review = Review(context, self.playback, self.listener, home / "takes", self)
        add_review_commands(self.review)
        self.presenter = Presenter(context, self.open_lesson, self.playback, self.listener, self)
        self.sound = SoundPanel(context, self.playback, self.listener)
        self.tabs = Tabs(context, self.listener, self.sound.hold, self.playback)
        self.tabs.add_page(self.review.page, LazyWidget(partial(extras.review_tab, self)))
        tuner, review = PAGES[Tab.TUNER], self.review.page
        self.presenter.slides = {
            tuner: tuner_slide,
            review: partial(extras.review_slide, self),
            self.two_notes.page: partial(extras.pair_slide, self),
        }
        self._controls = {  # each page's own, under the gauge
            tuner: TunerSounds(context, self.playback),
            review: LazyWidget(partial(extras.review_side, self)),
        }
        self.gauge = Gauge(context, self.listener)
        self.targets = TargetChooser(context)
        self.panels = Panels(context, self._rows, self.open_lesson, self.lessons)
        self.scales = ScaleFiles(context, home / "scales", self)
        self.lists = Lists(context, self)
        self.names_offer = NamesOffer(context)
        self.announcer = Announcer(context, self.playback, self.gauge)
        self._level = level_button(context, self.review.session)
        self.status = StatusStrip(
            context, self.scales, self._level, correction_button(context, self.listener)
        )
        context.fresh.connect(self.gauge.setEnabled)
        self.tabs.calculated.connect(self.panels.history.add_current)
        self.open_lesson.stepped.connect(self.playback.unflip)  # a step must sound as it says
        self._lay_out()
        build_menus(self)
        Theme(preferences, self)  # last: under a style sheet, each new parent restyles a widget

        self._saver = one_shot(self, _SAVE_AFTER_MS, self._save)
        context.file_wanted.connect(self.open_file)
        context.redraw.connect(self._saver.start)
        self.panels.history.reload()
        if preferences.now.reviewing:
            context.model.show_page(self.review.page)
        self.tabs.focus_first_field()

    def open_file(self, path: Path) -> None:
        openers = {
            Kind.LESSON: self.lessons.open,
            Kind.SCALE: self.scales.open,
            Kind.KEYBOARD_MAP: self.scales.open_map,
            Kind.LIST: self.lists.open,
            Kind.RECORDING: self.review.importer.open,
            Kind.SCORE: self.review.open_score,
        }
        try:
            kind = kind_of(path)
        except InputError as error:
            refuse_file(self.context, path, error)
        else:
            openers[kind](path.absolute())

    def _lay_out(self) -> None:
        present = action_button(tr("Present"), self.presenter.present)
        buttons = row(None, self.sound.listen_button, *self.panels.buttons, present, spacing=6)
        own = self._controls.values()
        controls = column((self.gauge, 1), self.targets, self.sound, *own, spacing=6)
        side = frame("card", controls, QMargins(14, 6, 14, 10))
        self._columns = columns = Columns(self.tabs, side, frame("tabRow", buttons))
        messages = (self.banner, self._drafts.offer, self.review.deleted, self.names_offer)
        margins = QMargins(10, 4, 10, 8)
        self.setCentralWidget(frame("", column(*messages, (columns, 1), spacing=4), margins))
        self.setStatusBar(self.status)
        self.setMinimumSize(900, min(470, screen_room(self).height()))
        geometry = QByteArray.fromHex(self.context.preferences.now.geometry.encode())
        if not self.restoreGeometry(geometry):
            fit_screen(self, 1120, 700)
        elif not self.screen().availableGeometry().contains(self.geometry()):
            keep_on_screen(self)  # only then, since it lowers the window by its title bar
        columns.add_panel(self.panels.history)
        self.panels.chosen.connect(columns.show_panel)
        self.panels.show_chosen()
        self._card = LazyWidget(partial(extras.question_card, self))
        self._card.setParent(self)
        self.context.redraw.connect(self._follow_page)
        self.review.session.changed.connect(self._follow_page)
        self._follow_page()

    def _follow_page(self) -> None:
        """Only the current tab's controls stand under the gauge."""
        model = self.context.model
        self._columns.set_side_share(model.page.side_share)
        self.tabs.cover(self._card, self.context.masked)
        self.targets.setVisible(bool(model.page.targets) and not self.context.masked)
        self.sound.setVisible(bool(model.page.modes))
        for page, controls in self._controls.items():
            controls.setVisible(page is model.page)
        self._level.setVisible(model.page is self.review.page)
        self.status.zone.setVisible(model.page.uses_zone)

    def _save(self) -> None:
        self.context.preferences.set(reviewing=self.context.model.page is self.review.page)
        self.context.preferences.save(self.context.model.own_step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that no control took."""
        if event.key() == Qt.Key.Key_Escape:
            field = self.focusWidget()
            if isinstance(field, Field) and field.refusal:
                field.abandon()
            else:
                self.presenter.leave()
        elif count := _ARROWS.get(Qt.Key(event.key())):
            self.open_lesson.advance(count)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            self.open_file(Path(url.toLocalFile()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.panels.history.reload()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.presenter.leave()
        if not self.lessons.may_close():
            event.ignore()
            return
        self._drafts.close()
        self.review.importer.cancel()
        self.listener.stop()
        self.playback.close()
        self.context.preferences.set(geometry=bytes(self.saveGeometry().data()).hex())
        self._saver.stop()
        self._save()
        self._rows.flush()
