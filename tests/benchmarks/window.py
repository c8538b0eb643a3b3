"""First paint, keystroke, memory and rest. Needs a display: `make bench`."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import pitchcalc_gui
from pitchcalc_gui.core.state import State, Step, Tab
from pitchcalc_gui.features.history.database import History
from tests.benchmarks.process import resident_mb, share_of_core
from tests.user import User

FROZEN = Path("build/linux/frozen/pitchcalc/pitchcalc")  # if packaging/build.py has run
FRAME_MS = 16
TYPED = {"frequency2": "441.2758", "ratio": "1.498307", "bendCents": "13.68629"}


@contextmanager
def painted(which):
    """A process that has just painted, and the seconds that took."""
    began = time.perf_counter()
    command = [sys.executable, str(Path(__file__).with_name("first_paint.py")), which]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"painted"
        yield process, time.perf_counter() - began
        process.kill()


def first_paint():
    compileall.compile_dir(pitchcalc_gui.__path__[0], quiet=1)  # as an installation is
    seconds = {"empty": [], "app": []}
    for _ in range(31):
        for which, times in seconds.items():
            with painted(which) as (_, taken):
                times.append(taken)
    # Pair by pair, since the machine's speed drifts during a run.
    ratio = statistics.median(app / empty for empty, app in zip(*seconds.values(), strict=True))
    taken = statistics.median(seconds["app"])
    print(f"first paint  {taken:.3f} s, {ratio:.2f}× an empty plot's (target 1.3×)")
    command = [sys.executable, "-m", "pitchcalc_gui", "--print", "440", "442"]
    printing = statistics.median(timeit.repeat(lambda: subprocess.check_output(command), number=1))
    print(f"--print      {printing:.3f} s, {printing / taken:.2f}× the window's (target 0.33×)")


def shown_seconds(*command):
    """Until X shows the window. A frozen app cannot be asked when it paints."""
    watch = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE) as events:
        time.sleep(0.2)
        began = time.perf_counter()
        with subprocess.Popen(command) as process:
            next(line for line in events.stdout if line.startswith(b"MapNotify"))
            seconds = time.perf_counter() - began
            process.kill()
        events.kill()
    return seconds


def frozen_start():
    commands = ([FROZEN], [sys.executable, "-m", "pitchcalc_gui"])
    runs = [[shown_seconds(*command) for command in commands] for _ in range(9)]
    frozen, source = map(statistics.median, zip(*runs, strict=True))
    print(f"frozen start {frozen:.3f} s, {frozen / source:.2f}× that from source (target 1.25×)")


def rest():
    with painted("app") as (process, _):
        time.sleep(2)
        print(f"at rest      {share_of_core(process.pid, 10):.2%} of a core (target 0.5 %)")
        print(f"resident     {resident_mb(process.pid):.0f} MB (target 150)")


def keystroke(home):
    user = User(home)
    user["showHistory"].isChecked() or user.click("History")
    rows = user["history"].model().rowCount()
    for name, text in TYPED.items():
        times = []
        for _ in range(30):
            user.type(name, "")
            for character in text:
                began = time.perf_counter()
                QTest.keyClick(user[name], character)
                for _ in range(2):  # layout, then paint
                    QApplication.processEvents()
                user["gauge"].viewport().repaint()  # whether or not the glide's first frame is due
                times.append(1000 * (time.perf_counter() - began))
        p95 = statistics.quantiles(times, n=20)[-1]
        print(
            f"keystroke    p95 {p95:.1f} ms, {p95 / FRAME_MS:.2f} of a frame: {name}, {rows} rows"
        )
    user.quit()


def fill_history(home, count):
    history = History(home / "history.sqlite3", print)
    history.add(Step("", Tab.FREQUENCIES, State()))
    history.put(replace(history.rows[0], id=str(n), created=n) for n in range(count - 1))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PITCHCALC_HOME"] = folder
        first_paint()
        if FROZEN.exists():
            frozen_start()
        rest()
        app = QApplication([])
        app.setStyle("Fusion")
        keystroke(Path(folder))
        fill_history(Path(folder), 10_000)
        keystroke(Path(folder))
