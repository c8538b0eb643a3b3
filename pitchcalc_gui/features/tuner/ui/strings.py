"""A button for each string, ticked once it is in tune; and the same for the presentation."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.state import Tab
from pitchcalc_gui.core.strings import MOST_STRINGS
from pitchcalc_gui.features.tuner.strings import StringsTask
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.model import Model
from pitchcalc_gui.workbench.widgets.basic import button, restyle, row
from pitchcalc_gui.workbench.widgets.picture import Picture

_WIDEST_PIXELS, _LARGE_STRINGS = 100, 7


class StringMark(NamedTuple):
    name: str
    ticked: bool
    tone: str


def string_marks(model: Model, task: StringsTask) -> list[StringMark]:
    """A tick gives way at once while its string is heard out of tune."""
    state, deviation, live = model.state, model.deviation, model.live
    aimed = deviation.nearest.note.midi if deviation and deviation.nearest else None
    off = aimed if deviation and not deviation.in_tune and not model.faded else None
    marks, ticks = [], task.ticked(state)
    for key in state.tuner.strings.keys:
        ticked, played = key in ticks and key != off, key == aimed or (live and key in live.keys)
        tone = "good" if ticked else "accent" if played else ""
        marks.append(StringMark(state.notation.sounding_name(Note.from_midi(key)), ticked, tone))
    return marks


class StringButtons(QWidget):
    def __init__(self, context: Context, task: StringsTask) -> None:
        super().__init__()
        self.setObjectName("strings")
        self._model, self._task = context.model, task
        self._buttons = [
            button("", partial(self._lock, n), tr("Lock to this string"), "string")
            for n in range(MOST_STRINGS)
        ]
        for each in self._buttons:
            each.setCheckable(True)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            each.setMaximumWidth(_WIDEST_PIXELS)
        self.setLayout(row(None, *((each, 1000) for each in self._buttons), None, spacing=5))
        self._shown: object = None
        for signal in (context.redraw, context.model.heard):
            signal.connect(self._redraw)
        self._redraw()

    def set_height(self, pixels: int) -> None:
        font, many = self.font(), len(self._model.state.tuner.strings.keys) > _LARGE_STRINGS
        font.setPixelSize(12 if many else round(0.42 * pixels))
        for each in self._buttons:
            each.setFixedHeight(pixels)
            each.setFont(font)

    def _lock(self, index: int) -> None:
        state = self._model.state
        note = state.tuner.strings.notes[index]
        lock = None if note == state.tuner.lock else note
        self._shown = None
        self._model.load(replace(state, tuner=replace(state.tuner, lock=lock)))

    def _redraw(self) -> None:
        if self._model.tab is not Tab.TUNER:
            return
        marks, tuner = string_marks(self._model, self._task), self._model.state.tuner
        if (marks, tuner.lock) == self._shown:
            return
        self._shown = (marks, tuner.lock)
        for index, each in enumerate(self._buttons):
            each.setVisible(index < len(marks))
        for each, mark, note in zip(self._buttons, marks, tuner.strings.notes, strict=False):
            each.setText(f"✓{mark.name}" if mark.ticked else mark.name)
            each.setAccessibleName(mark.name)
            each.setChecked(note == tuner.lock)
            restyle(each, "tone", mark.tone)
        self.set_height(self._buttons[0].height())


class StringsPicture(Picture):
    def __init__(self, context: Context, task: StringsTask) -> None:
        super().__init__(tr("Strings"))
        self._model, self._task = context.model, task
        for signal in (context.redraw, context.model.heard):
            signal.connect(self.update)

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        marks = string_marks(self._model, self._task)
        if not marks:
            return
        width = self.width() / len(marks)
        height = min(self.height() - 4, 1.3 * width)
        font = self.font()
        font.setBold(True)
        font.setPixelSize(max(round(min(0.36 * width, 0.4 * height)), 1))
        painter.setFont(font)
        for index, mark in enumerate(marks):
            box = QRectF(index * width + 3, (self.height() - height) / 2, width - 6, height)
            ink = getattr(colours, mark.tone or "text")
            painter.setPen(QPen(QColor(ink if mark.tone else colours.line), 2))
            painter.setBrush(QColor(getattr(colours, f"{mark.tone}_wash", colours.card)))
            painter.drawRoundedRect(box, 8, 8)
            painter.setPen(QColor(ink))
            text = f"{mark.name}\n✓" if mark.ticked else mark.name
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
