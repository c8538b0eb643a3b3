"""Help → About."""

import platform

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QPlainTextEdit, QWidget

from .. import RESOURCES, __version__
from .widgets.basic import button, column, label, row

NOTICES = RESOURCES / "notices.txt"  # the installers' build writes it
_NOTHING_BUNDLED = (
    "This copy runs from source and bundles nothing. It uses Qt and PySide6 under the GNU LGPL, "
    "version 3, NumPy under the BSD licence, "
    "and pyqtgraph and charset-normalizer under the MIT licence."
)


class AboutWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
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
        self._notices = QPlainTextEdit(readOnly=True)
        self._notices.setAccessibleName("Licence notices")
        self._notices.setMinimumSize(640, 320)
        self._notices.hide()
        buttons = row(button("Licences", self._show_notices), None, button("Close", self.close))
        layout = column(row(icon, (words, 1), spacing=18), (self._notices, 1), buttons, spacing=14)
        layout.setContentsMargins(20, 20, 20, 16)
        self.setLayout(layout)

    def _show_notices(self) -> None:
        self._notices.setPlainText(
            NOTICES.read_text("utf-8") if NOTICES.exists() else _NOTHING_BUNDLED
        )
        self._notices.show()
