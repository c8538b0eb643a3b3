"""Runs the app, or an empty window with one plot, and prints a line at its first paint."""

import os
import sys

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the app does, so that the baseline gains too
if sys.argv[1] == "app":  # the watcher below must not load Qt any earlier than the app would
    from pitchcalc_gui.app import main
    from pitchcalc_gui.quick_start import load_libraries

    load_libraries()

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QGraphicsView, QMainWindow


class Watcher(QObject):
    def eventFilter(self, plot, event):
        if event.type() is QEvent.Type.Paint:
            plot.removeEventFilter(self)
            QTimer.singleShot(0, lambda: print("painted", flush=True))  # once the frame is done
        return False


def show_watched(window):
    window.findChild(QGraphicsView).viewport().installEventFilter(Watcher(window))
    window.setVisible(True)


QMainWindow.show = show_watched

if sys.argv[1] == "app":
    main([])
else:
    import pyqtgraph

    app = QApplication([])
    window = QMainWindow()
    window.setCentralWidget(pyqtgraph.PlotWidget())
    window.resize(1120, 700)
    window.show()
    app.exec()
