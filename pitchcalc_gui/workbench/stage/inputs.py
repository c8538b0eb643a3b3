"""The presentation's inputs: a line of large fields that can be typed in where they stand."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from pitchcalc_gui.core import entries
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.questions import posed
from pitchcalc_gui.core.state import Asks
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.page import PITCH_INPUTS, Inputs
from pitchcalc_gui.workbench.widgets.basic import label
from pitchcalc_gui.workbench.widgets.field import Field

_WORD_SIZE = 0.6  # beside the fields' type


class StageInputs(QWidget):
    changed = Signal()  # a refusal came or went
    accepted = Signal()

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._model = context, context.model
        self._parts: dict[entries.Entry | str, Field | QLabel] = {}
        self._line: Inputs = ()
        self._tab, self._asks = self._model.tab, Asks.NOTHING
        context.redraw.connect(self._choose)
        self._choose()

    def _make(self, part: entries.Entry | str) -> Field | QLabel:
        if isinstance(part, str):
            words = label(tr(part))
            words.setProperty("tone", "muted")
            return words
        field = Field(part, self._context, "stage", "stage_")
        field.show_through(lambda state: posed(state, self._asks))
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.textChanged.connect(self._place)
        field.textEdited.connect(self.changed)
        field.refusal_changed.connect(self.changed)
        field.accepted.connect(self.accepted)
        return field

    @property
    def fields(self) -> list[Field]:
        return [each for part in self._line if isinstance(each := self._parts[part], Field)]

    @property
    def typing(self) -> bool:
        return any(field is self.window().focusWidget() for field in self.fields)

    @property
    def refusal(self) -> str:
        return next((str(field.refusal) for field in self.fields if field.refusal), "")

    def pose(self, asks: Asks) -> None:
        """Keep the answer to that question out of the fields."""
        if asks is not self._asks:
            self._asks = asks
            for each in self.findChildren(Field):
                each.show_through(lambda state: posed(state, asks))
            self._choose()

    def drop_refused_text(self) -> None:
        for field in self.fields:
            field.abandon()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _choose(self) -> None:
        if self.typing and self._tab is self._model.tab:
            return  # the field in use must stay
        self._tab = self._model.tab
        state = posed(self._model.state, self._asks)
        as_pitches = self._asks is not Asks.NOTHING and isinstance(state.second, Pitch)
        line = PITCH_INPUTS if as_pitches else self._model.page.inputs(state)
        if line != self._line:
            if self.typing:
                self.window().setFocus()
            for part in line:
                if part not in self._parts:
                    self._parts[part] = self._make(part)
                    self._parts[part].setParent(self)
            self._line = line
            for part, widget in self._parts.items():
                widget.setVisible(part in line)
            self.setTabOrder(*self.fields)
            self._place()

    def _place(self) -> None:
        widgets = [self._parts[part] for part in self._line]
        pixels = max(round(self.height() * 0.72), 8)
        while True:
            widths = [self._set_type(widget, pixels) for widget in widgets]
            if sum(widths) <= self.width() or pixels <= self.height() * 0.3 or pixels <= 8:
                break
            pixels = int(pixels * 0.9)
        squeeze, x = min(1, self.width() / max(sum(widths), 1)), 0
        for widget, width in zip(widgets, widths, strict=True):
            widget.setGeometry(x, 0, int(width * squeeze), self.height())
            x += int(width * squeeze)

    def _set_type(self, widget: Field | QLabel, pixels: int) -> int:
        """Returns the width that the widget then needs."""
        font, is_field = self.font(), isinstance(widget, Field)
        least = round(self.height() * 0.28)
        font.setPixelSize(max(pixels if is_field else round(pixels * _WORD_SIZE), least, 1))
        font.setWeight(QFont.Weight.DemiBold if is_field else QFont.Weight.Normal)
        widget.setFont(font)
        text_width = QFontMetrics(font).horizontalAdvance(widget.text() or "0")
        return text_width + (pixels // 4 + 10 if is_field else pixels // 8)
