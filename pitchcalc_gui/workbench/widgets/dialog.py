"""The base of the small windows."""

from PySide6.QtWidgets import QDialog, QWidget

from pitchcalc_gui.language import tr

from .basic import Part, button, column, row


class Dialog(QDialog):
    def __init__(self, parent: QWidget, name: str, title: str = "") -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setWindowTitle(title)

    def show_over_page(self) -> None:
        """At the main window's left, where it leaves the gauge in view."""
        if parent := self.parentWidget():
            self.move(parent.window().geometry().topLeft())
        self.show()

    def assemble(self, *parts: Part | tuple[Part, int], foot: tuple[Part, ...] = (None,)) -> None:
        """`parts` from the top down; then a row of `foot` and Close."""
        layout = column(*parts, row(*foot, button(tr("Close"), self.close)))
        layout.setContentsMargins(14, 14, 14, 12)
        self.setLayout(layout)
