"""Types, clicks and reads the real window, as a person would."""

import re
from unittest.mock import patch

import shiboken6
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMessageBox, QPushButton

from pitchcalc_gui.audio.live.recent_readings import Moment, ReadingBlock
from pitchcalc_gui.core.readings import Reading
from pitchcalc_gui.features.lessons.ui.open_lesson import OpenLesson
from pitchcalc_gui.features.review.ui.review import Review
from pitchcalc_gui.window.main_window import MainWindow
from pitchcalc_gui.workbench.widgets.tables import select_rows


def figure(text):
    """The first number in some text."""
    return float(re.search(r"-?\d+(\.\d+)?", text.replace("−", "-"))[0])


class User:
    def __init__(self, home):
        self.home = home
        self.window = MainWindow(home)
        self.window.resize(1120, 700)
        self.window.show()
        self.activate()

    @property
    def context(self):
        return self.window.context

    @property
    def model(self):
        return self.context.model

    @property
    def listener(self):
        return self.context.listener

    @property
    def playback(self):
        return self.context.playback

    @property
    def review(self):
        """It is built if it has not been asked for yet."""
        entry = self.model.tabs.get("review")
        return entry and entry.page and self.window.findChild(Review)

    @property
    def lesson(self):
        return self.window.findChild(OpenLesson)

    @property
    def take_title(self):
        return self.review.session.take.title

    def open_take(self, wanted):
        """By its title or its folder's name, from the list of takes."""
        self["showTakes"].trigger()
        rows = self["takes"].model().rows
        names = [(each.take.title, each.take.folder.name) for each in rows]
        select_rows(self["takes"], [next(n for n, own in enumerate(names) if wanted in own)])
        self.click("Open", self["takesWindow"])
        self.activate()

    def table(self, name):
        grid = self[name].model()
        columns = range(grid.columnCount())
        return [[grid.index(row, n).data() for n in columns] for row in range(grid.rowCount())]

    def hear(self, hertz):
        """One reading, straight to the page in view. None ends the note."""
        self.model.hear(ReadingBlock([Moment(Reading(0, hertz), hertz, None)]))

    def activate(self, widget=None):
        widget = widget or self.window
        widget.activateWindow()
        assert QTest.qWaitForWindowActive(widget)
        QApplication.processEvents()  # a child window counts as active while its parent is

    def quit(self):
        if shiboken6.isValid(self.window):
            with patch.object(
                QMessageBox, "question", return_value=QMessageBox.StandardButton.Discard
            ):
                self.window.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def __getitem__(self, name):
        found = self.window.findChild(QObject, name)
        if found is None and self.review:  # whose commands come with it
            found = self.window.findChild(QObject, name)
        assert found is not None, name
        return found

    def read(self, name):
        return self[name].text()

    def reveal(self, widget):
        tabs = self["tabs"]
        for index in range(tabs.count()):
            if (
                widget in tabs.widget(index).findChildren(type(widget))
                and tabs.currentIndex() != index
            ):
                self.tab(index)

    def tab(self, index):
        bar = self["tabs"].tabBar()
        QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(index).center())

    def type(self, name, text, *, over=True):
        field = self[name]
        self.reveal(field)
        field.setFocus()
        if over:
            field.selectAll()
        if not text:
            QTest.keyClick(field, Qt.Key.Key_Delete)
        for character in text:  # QTest.keyClicks takes only ASCII
            event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
            QApplication.sendEvent(field, event)

    def fill(self, **texts):
        for name, text in texts.items():
            self.type(name, text)

    def press(self, *keys):
        for each in keys:
            target = QApplication.focusWidget() or QApplication.activeWindow()
            QTest.keySequence(target, QKeySequence(each))

    def click(self, text, within=None):
        QApplication.processEvents()
        buttons = (within or self.window).findChildren(QPushButton)
        found = [
            b for b in buttons if b.isVisible() and text in (b.accessibleName(), b.objectName())
        ]
        assert len(found) == 1, (text, len(found))
        QTest.mouseClick(found[0], Qt.MouseButton.LeftButton)

    def tick(self, text):
        [box] = [b for b in self.window.findChildren(QAbstractButton) if b.accessibleName() == text]
        QTest.keyClick(box, Qt.Key.Key_Space)

    def choose(self, name, value):
        box = self[name]
        assert box.findData(value) >= 0, value
        box.setCurrentIndex(box.findData(value))
        box.activated.emit(box.currentIndex())

    def setting(self, name, text):
        """Type a value into one of the status strip's pop-ups."""
        self.click(f"{name}Button")
        self.type(name, text)
        QTest.keyClick(self[name], Qt.Key.Key_Return)
        self.activate()

    @property
    def message(self):
        return self.read("message")


def choose_item(*texts):
    """From the menu that is open, and then from its submenus."""
    menu = opened = QApplication.activePopupWidget()
    for text in texts:
        [item] = [each for each in menu.actions() if each.text() == text]
        menu = item.menu()
    opened.close()
    item.trigger()
