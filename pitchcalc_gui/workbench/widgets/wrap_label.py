"""Text that wraps, and moves its neighbours only when it needs another line."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from .basic import label
from .loose_label import LooseLabel


class WrapLabel(LooseLabel):
    def __init__(self, role: str, name: str, least_height: int) -> None:
        super().__init__(label(role=role, name=name, wrap=True))
        self._least_height = least_height
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def _fit(self) -> None:
        if self.isVisible():
            self.setMinimumHeight(max(self.label.heightForWidth(self.width()), self._least_height))
