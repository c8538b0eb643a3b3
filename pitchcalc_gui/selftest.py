"""`pitchcalc --self-test`: use the real window, and answer by exit code."""

import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QLineEdit, QTableView

from pitchcalc_gui.window.help.window import HelpWindow

from . import RESOURCES
from .audio.devices.messages import DeviceList, ListDevices
from .audio.devices.process import SoundProcess
from .audio.devices.synth import Synth
from .audio.tracker import PitchTracker
from .core.interval_sound import IntervalSound, Mode
from .core.state import Tab
from .features.history.database import History
from .features.lessons.ui.lesson_files import BUILT_IN
from .features.lessons.ui.open_lesson import OpenLesson
from .features.lessons.ui.worksheet import worksheet
from .features.review.ui.review import Review
from .language import tr
from .scores.engraver import engrave
from .scores.lines import break_lines
from .scores.opening import open_line
from .window.help.about import NOTICES
from .window.languages import speak
from .window.main_window import MainWindow
from .workbench.gauge_picture import gauge_picture, png_bytes
from .workbench.widgets.dial import GLIDE_MS

Found = TypeVar("Found", bound=QObject)
_CALCULATIONS = (
    (Tab.FREQUENCIES, {"frequency1": "440", "frequency2": "880"}, "+1200.00 ¢", "In tune", 0),
    (Tab.RATIO, {"ratio": "5:4"}, "386.31 ¢", "13.69 ¢ narrower", -13.69),
    (Tab.BEND, {"bendCents": "200"}, "493.88 Hz", "Full step in tune", 0),
)


def self_test() -> int:
    os.environ["LANGUAGE"] = "en"  # of the texts expected here
    failures: list[str] = []
    sys.excepthook = lambda *error: failures.append("".join(traceback.format_exception(*error)))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            window = MainWindow(Path(folder))
            window.context.warned.connect(failures.append)
            window.show()
            for check in _CHECKS:
                check(window, Path(folder))
            window.close()
        except Exception:  # uncaught, it would open a dialog on Windows and wait for ever
            failures.append(traceback.format_exc())
    if sys.stderr:  # a windowed .exe has none
        print("\n".join(failures) or "The self-test passed.", file=sys.stderr)
    return 1 if failures else 0


def _expect(what: str, found: object, wanted: object = True) -> None:
    if found != wanted:
        raise AssertionError(f"{what}: expected {wanted!r}, found {found!r}")


def _find(parent: QObject, kind: type[Found], name: str = "") -> Found:
    if found := parent.findChild(kind, name):
        return found
    raise AssertionError(f"{name or kind.__name__} is missing")


def _wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _wait_until(condition: Callable[[], object]) -> None:
    for _ in range(600):
        if not condition():
            _wait(100)


def _calculators(window: MainWindow, home: Path) -> None:
    for tab, texts, result, verdict, needle_cents in _CALCULATIONS:
        window.tabs.open(tab)
        for name, text in texts.items():
            field = _find(window, QLineEdit, name)
            field.selectAll()
            for character in text:
                key = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
                QApplication.sendEvent(field, key)
        window.context.actions.trigger("calculate")
        for _ in range(20):  # a busy machine may draw the glide late
            _wait(GLIDE_MS)
            if round(window.gauge.dial.needle_cents, 2) == needle_cents:
                break
        _expect(f"{tab} result", _find(window, QLabel, f"{tab}Result").text(), result)
        _expect(f"{tab} verdict is {verdict}", verdict in window.gauge.verdict.text())
        _expect(f"{tab} needle", round(window.gauge.dial.needle_cents, 2), needle_cents)
    history = History(home / "history.sqlite3", window.context.warn)
    history.load()
    _expect("saved History rows", len(history.rows), len(_CALCULATIONS))


def _resources(window: MainWindow, _home: Path) -> None:
    _expect("the icon is drawn", not QApplication.windowIcon().pixmap(32, 32).isNull())
    _expect("Learn pages", len(list(RESOURCES.glob("learn/*.md"))), 11)
    HelpWindow(window.context).close()
    if getattr(sys, "frozen", False):
        _expect("Qt's licence is bundled", "LESSER GENERAL PUBLIC" in NOTICES.read_text("utf-8"))


def _sound(window: MainWindow, _home: Path) -> None:
    """Silently, and with the microphone off: a machine may have no devices at all."""
    synth, tracker = Synth(48_000), PitchTracker(48_000)
    synth.play(IntervalSound(Mode.FIRST, 441, 441))
    _expect("the tracker hears the synth", round(tracker.feed(synth.render(24_000)) or 0, 1), 441)
    answers: list[object] = []
    process = SoundProcess("list", window)
    process.received.connect(lambda message: answers.append(type(message)))
    process.failed.connect(answers.append)
    process.send(ListDevices())
    _wait_until(lambda: answers)
    process.stop()
    _expect("the sound process's answer", answers, [DeviceList])


def _classroom(window: MainWindow, _home: Path) -> None:
    lesson = _find(window, OpenLesson)
    paths = sorted(BUILT_IN.iterdir())
    _expect("lessons", len(paths), 4)
    window.open_file(paths[0])
    window.presenter.start()
    _wait(100)
    _expect("the presented result", _find(window, QLabel, "stageResult").text(), "+1200.00 ¢")
    window.presenter.leave()
    _expect("the worksheet", worksheet(lesson.lesson, True, 2)[:4], b"%PDF")
    picture = gauge_picture(window.context.model.step, window.context.model.deviation, 2)
    _expect("the picture", png_bytes(picture)[1:4], b"PNG")
    lesson.close()


def _tuning(window: MainWindow, home: Path) -> None:
    (home / "third.scl").write_bytes("Première\r\n2\r\n5/4\r\n2/1\r\n".encode("cp1252"))
    window.open_file(home / "third.scl")
    tuning = window.context.model.state.tuning
    _expect("the scale's description", tuning.scale.description, "Première")
    _expect("the scale's copy", len(window.context.offers.kept_tunings()), 1)
    _find(window, QAction, "openTuning").trigger()
    _wait(100)
    table = _find(window, QTableView, "degrees").model()
    _expect("the scale's third", table.index(1, 3).data(), "386.31")
    _find(window, QDialog, "tuningWindow").close()


def _recording(window: MainWindow, _home: Path) -> None:
    window.open_file(RESOURCES / "self-test.m4a")
    _wait_until(lambda: not _find(window, Review).importer.path)
    heard = [round(note.heard.hertz) for note in _find(window, Review).session.notes]
    _expect("the notes in an M4A", heard, [441])


def _staff(window: MainWindow, home: Path) -> None:
    (home / "tune.abc").write_text("X:1\nT:Tune\nM:2/4\nK:D\nA2 F2|]\n")
    piece = open_line(home / "tune.abc")[1]
    _expect("the notes of a score", [each.note.name for each in piece.notes], ["A4", "F#4"])
    _find(window, Review).session.set_music(piece, 0)
    _expect("the take against it", _find(window, QLabel, "takeSummary").text()[:6], "1 of 1")
    drawn = engrave(break_lines(piece, 8)[0].document, 1, 9000)
    _expect("the signs engraved", drawn.svg.count("<use "), 7)
    _expect("the staff is drawn", QSvgRenderer(drawn.svg.encode()).isValid())


def _workbook(window: MainWindow, _home: Path) -> None:
    window.open_file(RESOURCES / "self-test.xlsx")
    _wait_until(lambda: window.findChild(QDialog, "listWindow"))
    _expect("a workbook's note", _find(window, QTableView, "list").model().index(0, 1).data(), "A4")
    _find(window, QDialog, "listWindow").close()


def _translations(_window: MainWindow, _home: Path) -> None:
    for code, cancel in {"de": "Abbrechen", "es": "Cancelar", "fr": "Annuler"}.items():
        speak(code)
        _expect(f"our words in {code}", tr("Rename") != "Rename")
        _expect(f"Qt's words in {code}", QApplication.translate("QPlatformTheme", "Cancel"), cancel)
    speak("en")


_CHECKS: tuple[Callable[[MainWindow, Path], None], ...] = (
    _calculators,
    _resources,
    _sound,
    _classroom,
    _recording,
    _staff,
    _workbook,
    _tuning,
    _translations,
)
