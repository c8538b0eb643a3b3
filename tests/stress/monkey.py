"""Random actions on the real window: python -m tests.stress.monkey [COUNT] [SEED]"""

import json
import os
import random
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
import openpyxl
from PySide6.QtCore import QEvent, QPoint, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QSlider,
    QWidget,
)

from pitchcalc_gui import RESOURCES
from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.audio.recording.recorder import Recorder
from pitchcalc_gui.audio.tracker import PitchTracker
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.readings import SoundingNotes
from pitchcalc_gui.core.state import Tab
from pitchcalc_gui.features.lessons.ui.lesson_files import BUILT_IN
from pitchcalc_gui.scores.piece import ScaleChoice
from pitchcalc_gui.storage import takes
from pitchcalc_gui.storage.codec import decode_step, encode_step
from pitchcalc_gui.storage.takes import Musician
from pitchcalc_gui.workbench.widgets.field import Field
from tests.microphone import report
from tests.signals import RATE, sung
from tests.singers import typed
from tests.user import User, figure

TEXTS = (
    *("440", "415,3", "0.001", "1e9", "1,046", "0", "", "abc", "-", "1", "19", "48", "-12", "900"),
    *("C4", "bb3", "G#2+49c", "Fb-1", "H", "Sol#", "C-9", "B##24", "A4 -40000c", "E0 00 50"),
    *("3:2", "3:", "7\\12", "(3/2)^12/2^7", "2^39", "1:999999999", "-200c", "0.01", "16383"),
    *("+30c", "+30", "-2 st", "pure fifth", "5:4+30c", "octave down"),
    *("D2 A2 D3 G3 A3 D4", "Ana, Ben", "4:5:6:7:8"),
)
LINES = ("Ana, oboe\nBen, sax", "Ana\t+2", "5:4\n3/2\n2:1", "-1/4 S\n" * 11, "1\nabc\n2", "")
KEYS = (
    "Up",
    "Shift+Down",
    "Return",
    "Tab",
    "Esc",
    "Ctrl+Z",
    "Ctrl+Y",
    "Right",
    "PgUp",
    "H",
    "Space",
    "Del",
    "N",
)
SCALES = (
    "a\n3\n5/4\n3/2\n2/1",
    "b\n1\n0.01",
    "c\n3\n-700.\n40000.\n3/1",
    "d\n1\n47999.",
    "e\n2\n3/0",
)
OTHER_FILES = {
    "pairs.csv": "Ben,a,b\nx,440,432\ny,C4,E4\nz,oops,1\n",
    "column.txt": "440\n261,6\n1e9\n",
    "tune.abc": "X:1\nT:Ben\nK:D\n|:A B c A:|\n",
    "white.kbm": "3\n0\n127\n60\n62\n293.3\n2\n0\nx\n1\n",
}
MUSIC = (None, typed([69, 71, 72, 73, 69]), ScaleChoice("major", Note.from_midi(69)))
SLOWEST_SECONDS = 20  # anything longer is a hang


class Monkey:
    def __init__(self, user, folder, seed):
        self.user, self.window, self.folder = user, user.window, folder
        self.random = random.Random(seed)
        self.files = sorted(BUILT_IN.iterdir())
        for number, text in enumerate(SCALES):
            self.files.append(folder / f"{number}.scl")
            self.files[-1].write_text(text)
        for name, text in OTHER_FILES.items():
            self.files.append(folder / name)
            self.files[-1].write_text(text)
        book = openpyxl.load_workbook(RESOURCES / "self-test.xlsx")
        book.active.title = "Ana"
        self.files.append(folder / "Ana.xlsx")
        book.save(self.files[-1])
        self.sound = sung(np.repeat([0, 180, 420, 0], RATE // 2)).astype("f4")
        self.readings = PitchTracker(RATE).read(self.sound)

    def dialogs(self):
        """Answers the dialogs that would wait for a person. Sound has its own soak test."""
        stack, choice = ExitStack(), QMessageBox.StandardButton
        for owner, name, answer in (
            (QFileDialog, "getSaveFileName", lambda *a: (str(self.folder / Path(a[2]).name), "")),
            (QFileDialog, "getOpenFileName", lambda *_: (str(self.random.choice(self.files)), "")),
            (
                QMessageBox,
                "question",
                lambda *_: self.random.choice(
                    [choice.Save, choice.Discard, choice.Cancel, choice.Yes]
                ),
            ),
            (QInputDialog, "getText", lambda *_, **__: (self.random.choice(TEXTS), True)),
            (SoundProcess, "send", lambda *_, **__: None),
        ):
            stack.enter_context(patch.object(owner, name, answer))
        return stack

    def any(self, kind):
        found = [w for w in self.window.findChildren(kind) if w.isVisible() and w.isEnabled()]
        return self.random.choice(found) if found else None

    def type(self):
        if field := self.any(Field):
            self.user.type(field.objectName(), self.random.choice(TEXTS))

    def name(self):
        """Types into any plain field, such as a player's name or a search."""
        if (field := self.any(QLineEdit)) and not isinstance(field, Field):
            field.selectAll()
            field.insert(self.random.choice(TEXTS))

    def activate(self):
        if (view := self.any(QAbstractItemView)) and view.currentIndex().isValid():
            view.activated.emit(view.currentIndex())

    def write(self):
        if box := self.any(QPlainTextEdit):
            box.setPlainText(self.random.choice(LINES))

    def press(self):
        if QApplication.activeWindow():
            self.user.press(self.random.choice(KEYS))
            QApplication.processEvents()  # Qt finishes some keys later, before a person could act

    def click(self):
        if button := self.any(QAbstractButton):
            button.click()

    def menu(self):
        action = self.any(QAction)
        if (
            action
            and action.associatedObjects()
            and not action.menu()
            and action is not self.user["quit"]
        ):
            action.trigger()

    def choose(self):
        if (box := self.any(QComboBox)) and box.count():
            row = self.random.randrange(box.count())
            if box.model().index(row, 0).flags() & Qt.ItemFlag.ItemIsEnabled:  # not a separator
                self.user.choose(box.objectName(), box.itemData(row))

    def slide(self):
        if slider := self.any(QSlider):
            slider.setValue(self.random.randint(slider.minimum(), slider.maximum()))

    def select(self):
        if (view := self.any(QAbstractItemView)) and view.model().rowCount():
            view.setCurrentIndex(
                view.model().index(self.random.randrange(view.model().rowCount()), 0)
            )

    def hear(self):
        if self.user.listener.on:
            hertz = self.random.choice([None, 27 * 2 ** self.random.uniform(0, 7.3)])
            pair = (hertz, hertz * self.random.uniform(1, 3)) if hertz else ()
            swell = (0.2, 1) * self.random.randrange(99)
            report(
                self.user, *[hertz] * 3, sounding=SoundingNotes(pair, self.random.random(), swell)
            )

    def open(self):
        self.window.open_file(self.random.choice(self.files))

    def review(self):
        """Opens a take, measured here since the sound processes are silenced."""
        review = self.user.review
        if review and not review.session.recording:
            take = takes.new_take(self.folder / "takes", "Ana")
            take = replace(take, player=review.session.setup.player)
            recorder = Recorder(take.folder, RATE)
            recorder.add(self.sound, self.sound, self.readings)
            recorder.close()
            if self.random.random() < 0.25:
                players = (Musician("Ana", 0), Musician("Ben", 2))
                room = takes.Room("Ana", Note.from_midi(69), (0, 1))
                take = replace(take, players=players, turns=(1.0,), room=room)
            takes.save_take(take)
            review.session.open(review.session.shelf.read(take.folder))
            review.session.set_music(self.random.choice(MUSIC), self.random.choice((0, 2)))

    def point(self):
        """Clicks anywhere on something that draws itself."""
        widget = self.any(QWidget)
        if (
            widget
            and any(
                name.startswith("mouse") for kind in type(widget).__mro__[:2] for name in vars(kind)
            )
            and "pitchcalc" in type(widget).__module__
        ):
            place = QPoint(*(self.random.randint(0, n) for n in widget.size().toTuple()))
            QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=place)

    def check(self):
        user, model = self.user, self.user.model
        assert decode_step(json.loads(json.dumps(encode_step(model.step)))) == model.step
        names = [
            f"{tab}Result"
            for tab in ("frequencies", "ratio", "bend")
            if (not model.live and model.page.shares_live)
            or (model.live and model.page.tab_name == tab)
        ]
        for name in names:
            if model.shown.has_given_cents(Tab(name.removesuffix("Result"))):
                continue  # its answer is then no cents
            off = abs(figure(user.read(name)) - model.shown.cents)
            assert off <= 0.51 / 10**self.window.context.decimals, (
                name,
                off,
                model.page,
                model.live,
            )
        assert (
            user["tabs"].tabText(user["tabs"].currentIndex())
            == model.tabs[model.page.tab_name].title
        )
        if model.deviation and not self.window.context.masked:
            assert user.read("verdict") == model.deviation.headline

    def run(self, count):
        actions = [
            self.type,
            self.press,
            self.click,
            self.menu,
            self.choose,
            self.slide,
            self.select,
            self.hear,
            self.open,
            self.point,
            self.review,
            self.write,
            self.name,
            self.activate,
        ]
        with self.dialogs():
            for number, act in enumerate(
                self.random.choices(
                    actions, [30, 15, 15, 15, 8, 3, 4, 9, 1, 8, 0.5, 2, 3, 2], k=count
                )
            ):
                act()
                if number % 8 == 0:
                    QApplication.processEvents()
                    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                self.check()
                yield number


def main(count=100_000, seed=0):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    faults = []

    def warned(kind, _, message):
        if kind is not QtMsgType.QtDebugMsg and "This plugin does not support" not in message:
            faults.append(message)

    def failed(*error):
        sys.__excepthook__(*error)
        faults.append(repr(error[1]))

    QApplication([]).setStyle("Fusion")
    qInstallMessageHandler(warned)
    sys.excepthook = failed
    with tempfile.TemporaryDirectory() as folder:
        user = User(Path(folder))
        began = time.monotonic()
        for number in Monkey(user, Path(folder), seed).run(count):
            assert not faults, (number, faults)
            assert time.monotonic() - began < SLOWEST_SECONDS, number
            began = time.monotonic()
            if number % 10_000 == 0:
                print(f"{number:,} actions", flush=True)
        user.quit()
    print(f"{count:,} actions, no fault")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
