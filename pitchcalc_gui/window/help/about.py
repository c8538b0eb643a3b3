"""Help → About."""

import platform

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QWidget

from pitchcalc_gui import RESOURCES, __version__
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.widgets.basic import column, label, row
from pitchcalc_gui.workbench.widgets.dialog import Dialog

NOTICES = RESOURCES / "notices.txt"  # the installers' build writes it
_NOTHING_BUNDLED = tr_later(
    "This copy runs from source and bundles nothing. It uses Qt, PySide6, FFmpeg, Verovio and "
    "abc2xml under the GNU LGPL, NumPy under the BSD licence, and pyqtgraph, pyparsing, "
    "charset-normalizer and python-calamine under the MIT licence."
)


class AboutWindow(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "about", tr("About PitchCalc"))
        icon = QLabel()
        icon.setPixmap(QApplication.windowIcon().pixmap(80, 80))
        words = column(
            label(" ".join(("PitchCalc", __version__)), "fact"),
            label(tr("How far apart are two pitches, and is that in tune?"), "body"),
            label(tr("It works offline, and never uses the network."), "summary"),
            label(
                tr(
                    "Built with Python {python} and Qt {qt}.",
                    python=platform.python_version(),
                    qt=qVersion(),
                ),
                "caption",
            ),
            spacing=4,
        )
        notices = QPlainTextEdit(
            NOTICES.read_text("utf-8") if NOTICES.exists() else tr(_NOTHING_BUNDLED)
        )
        notices.setReadOnly(True)
        notices.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        notices.setAccessibleName(tr("Licence notices"))
        notices.setMinimumSize(660, 180)
        heading = row(icon, (words, 1), spacing=18)
        self.assemble(heading, label(tr("Licences"), "caption"), (notices, 1))
