"""Opens one long recording in the window, and scrolls it. tests.benchmarks.review runs this."""

import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.process import cpu_seconds, family, resident_mb
from tests.user import User


def main(user, path):
    user.window.open_file(path)
    most_mb = 0
    while user.review.importer.path:
        with suppress(OSError):
            most_mb = max(most_mb, resident_mb(os.getpid()))
            used = cpu_seconds(family(os.getpid())[-1])
        QTest.qWait(100)
    view, seconds = user["takeNotes"], user.review.session.seconds
    most_mb, frames = max(most_mb, resident_mb(os.getpid())), []
    for span in (16, 100, seconds):
        for start in np.linspace(0, seconds, 60):
            began = time.perf_counter()
            view.look_at(start, span)
            view.repaint()
            frames.append(time.perf_counter() - began)
    print(
        f"{seconds / 60:.0f} minutes: {seconds / used:.0f}× real time, {most_mb:.0f} MB, "
        f"scrolling {1000 * np.percentile(frames, 95):.1f} ms at p95"
    )
    user.quit()


if __name__ == "__main__":
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        main(User(Path(folder)), Path(sys.argv[1]))
