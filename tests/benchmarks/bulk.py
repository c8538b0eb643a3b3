"""Long exports and lists, and a term of takes: python -m tests.benchmarks.bulk"""

import atexit
import json
import os
import shutil
import tempfile
import time
from fractions import Fraction
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.state import State, Step, Tab
from pitchcalc_gui.features.history.database import HistoryRow
from pitchcalc_gui.features.history.text import history_sheet
from pitchcalc_gui.features.lessons.lesson_file import Lesson
from pitchcalc_gui.features.lessons.ui.worksheet import worksheet
from pitchcalc_gui.features.lists.reading import list_from_bytes
from pitchcalc_gui.storage.codec import encode_step
from pitchcalc_gui.storage.table import csv_bytes
from tests.signals import write_wav
from tests.singers import typed
from tests.user import User
from tests.voices import played

SCALE = [62, 64, 66, 67, 69, 71, 73, 74]


def steps(count):
    """All different, so that no cache can answer."""
    return [
        Step(f"Step {n}", list(Tab)[n % 3], State(second=Pitch(Fraction(400_000 + n, 1000))))
        for n in range(count)
    ]


def export_history(count):
    rows = [
        HistoryRow(str(n), n, "", json.dumps(encode_step(s))) for n, s in enumerate(steps(count))
    ]
    return lambda: csv_bytes(history_sheet(rows), ".")


def print_lesson(count):
    lesson = Lesson("", tuple(steps(count)))
    return lambda: worksheet(lesson, True, 2)


def calculate_list(count):
    text = "".join(f"Name {n};{100 + n / 997:.3f};{150 + n / 91:.3f}\n" for n in range(count))
    return lambda: list(list_from_bytes(text.encode(), Notation()).rows(State()))


def list_takes(count):
    """Showing the list for the first time, in a window that has just started."""
    home = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, home)
    user = User(home)
    user.tab(4)
    user.review.session.set_music(typed(SCALE), 0)
    user.window.open_file(write_wav(home / "scale.wav", played(SCALE, 0.4)))
    while user.review.importer.path:
        QTest.qWait(100)
    user.quit()
    [take] = home.glob("takes/2*")
    for number in range(count - 1):
        shutil.copytree(take, take.with_name(f"copy-{number}"), copy_function=os.link)
    user = User(home)

    def show():
        user["showTakes"].trigger()
        user["takesWindow"].repaint()
        assert len(user["takes"].model().rows) == count

    return show


def seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


if __name__ == "__main__":
    app = QApplication([])
    for prepare, count in (
        (export_history, 100_000),
        (print_lesson, 10_000),
        (calculate_list, 100_000),
        (list_takes, 1000),
    ):
        tenth, whole = seconds(prepare(count // 10)), seconds(prepare(count))
        print(f"{prepare.__name__}, {count:,}: {whole:.2f} s, {whole / tenth:.1f}× a tenth's")
