"""Help → About."""

import platform

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QWidget

from .. import __version__
from .context import Context
from .widgets.basic import button, column, label, row


class AboutWindow(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("About PitchCalc")
        self.setObjectName("about")
        icon = QLabel()
        icon.setPixmap(QApplication.windowIcon().pixmap(80, 80))
        parts = f"Python {platform.python_version()} and Qt {qVersion()}"
        words = column(
            label(f"PitchCalc {__version__}", "fact"),
            label("How far apart are two pitches, and is that in tune?", "body"),
            label("It works offline, and never uses the network.", "summary"),
            label(f"Built with {parts}.", "caption"),
            spacing=4,
        )
        layout = column(
            row(icon, words, spacing=18), row(None, button("Close", self.close)), spacing=14
        )
        layout.setContentsMargins(20, 20, 20, 16)
        self.setLayout(layout)
