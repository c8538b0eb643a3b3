"""A bend as MIDI: its value in each form, the slider, and the messages."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QSlider, QWidget

from pitchcalc_gui.core import bend_report, entries, midi
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import column, frame, label
from pitchcalc_gui.workbench.widgets.field import Field

_SHARES = (
    (entries.BEND_MIDI, 5),
    (entries.BEND_SIGNED, 4),
    (entries.BEND_BYTES, 5),
    (entries.BEND_RANGE, 3),
    (entries.BEND_CHANNEL, 2),
)


class BendMidi(QWidget):
    def __init__(self, context: Context, make_field: Callable[[entries.Entry, str], Field]) -> None:
        super().__init__()
        self._context, self._model = context, context.model
        self.fields = [make_field(entry, "small") for entry, _ in _SHARES]
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(8)
        for place, field in enumerate(self.fields):
            grid.addWidget(field.caption, 0, place)
            grid.addWidget(field, 1, place)
            grid.setColumnStretch(place, _SHARES[place][1])
            field.refusal_changed.connect(self._choose_hints)
        self._drag: object = None
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setMaximum(midi.HIGHEST)
        self._slider.setObjectName("bendSlider")
        self._slider.setAccessibleName(tr("MIDI bend slider"))
        self._slider.setSingleStep(32)
        self._slider.setPageStep(1024)
        self._slider.valueChanged.connect(self._slide)
        self._slider.sliderPressed.connect(self._begin_drag)
        self._keys = label(role="small", name="bendKeys", wrap=True)
        self._range_bytes = label(role="small", name="bendRangeBytes", wrap=True)
        self.results = [self._keys, self._range_bytes]
        form = QFormLayout()
        form.setVerticalSpacing(2)
        form.setHorizontalSpacing(8)
        for text, caption in zip(
            self.results, (tr("Key and bend"), tr("Set the range")), strict=True
        ):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            form.addRow(label(caption, "caption"), text)
        self._keys.setToolTip(tr("On a synth at A4 = 440 Hz"))
        hints = (field.hint for field in self.fields)
        self.messages = frame("", form)
        self.setLayout(column(grid, *hints, self._slider, self.messages, spacing=2))
        self._choose_hints()

    def redraw(self) -> None:
        state = self._model.shown
        for field in self.fields[:3]:  # the bend's three forms
            field.show_through(lambda _: self._model.shown)
        value = bend_report.bend_value(state)
        if value is None:
            value = midi.HIGHEST if state.cents > 0 else 0
        with QSignalBlocker(self._slider):
            self._slider.setValue(value)
        self._keys.setText(bend_report.key_choices(state))
        self._range_bytes.setText(midi.range_bytes(state.bend_range_semitones, state.midi_channel))

    def _choose_hints(self) -> None:
        """There is room for one: a refusal, or else what the value sounds."""
        shown = next((field for field in self.fields if field.refusal), self.fields[0])
        for field in self.fields:
            field.hint.setVisible(field is shown)

    def _begin_drag(self) -> None:
        self._drag = object()

    def _slide(self, value: int) -> None:
        try:
            state = entries.with_bend_value(self._model.state, value)
        except InputError as limit:
            self._context.said.emit(str(limit))
        else:
            self._model.set(state, self._drag if self._slider.isSliderDown() else self)
