"""Long exports and lists: python -m tests.benchmarks.bulk"""

import json
import time
from fractions import Fraction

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
    ):
        tenth, whole = seconds(prepare(count // 10)), seconds(prepare(count))
        print(f"{prepare.__name__}, {count:,}: {whole:.1f} s, {whole / tenth:.1f}× a tenth's")
