"""Bend: a pitch pushed by some cents, on a string or over MIDI."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QSlider

from ...core import bend_report, entries, midi
from ...core.errors import InputError
from ...core.state import State, Tab
from ...language import tr, tr_later
from ..context import Context
from ..widgets.basic import Part, button, column, frame, label, row
from ..widgets.bend_picture import BendPicture
from .calculator import Calculator

_PRESETS = {
    tr_later("Quarter tone"): 50,
    tr_later("Half step"): 100,
    tr_later("Full step"): 200,
    tr_later("Blues"): 300,
}


class BendTab(Calculator):
    def __init__(self, context: Context, calculate: QAction, copy: QAction) -> None:
        super().__init__(Tab.BEND, context, calculate, copy)
        inputs = (entries.BEND_ORIGINAL, entries.BEND_BENT, entries.BEND_CENTS)
        pitches = row(*((self.field(entry).stack(), 1) for entry in inputs))
        self._presets = {
            cents: button(
                tr(name),
                partial(self._bend, cents),
                tr("Bend by {cents} ¢, and aim for that", cents=cents),
            )
            for name, cents in _PRESETS.items()
        }
        for preset in self._presets.values():
            preset.setCheckable(True)
        goal = self.field(entries.BEND_GOAL, "small")
        goal.caption.setText(tr("Goal, ¢"))
        goal.setFixedWidth(72)
        goal.hint.hide()  # the gauge already says how the goal was read
        goal.refusal_changed.connect(lambda: goal.hint.setVisible(bool(goal.refusal)))
        self._picture = BendPicture()
        self._fold = button("", self._toggle_details, tr("Bytes, channel and key"), "flat")
        self._fold.setObjectName("midiDetails")
        self._fold.setAccessibleName(tr("MIDI details"))
        self._drag: object = None
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setMaximum(midi.HIGHEST)
        self._slider.setObjectName("bendSlider")
        self._slider.setAccessibleName(tr("MIDI bend slider"))
        self._slider.setSingleStep(32)
        self._slider.setPageStep(1024)
        self._slider.valueChanged.connect(self._slide)
        self._slider.sliderPressed.connect(self._begin_drag)
        self._keys = label(role="body", name="bendKeys", wrap=True)
        self._range_bytes = label(role="body", name="bendRangeBytes", wrap=True)
        self.dimmed += [self._picture, self._keys, self._range_bytes]
        wheel = self._wheel()
        self._details = frame("", column(*self._detail_parts(), (None, 6), spacing=3))
        self.assemble(
            pitches,
            column(row(*self._presets.values(), None, goal.caption, goal), goal.hint, spacing=3),
            self.result,
            self.breakdown,
            self.working,
            (self._picture, 1),
            wheel,
            (self._details, 1),
        )

    def _wheel(self) -> QGridLayout:
        """The range, the value and the slider."""
        bend_range = self.field(entries.BEND_RANGE, "small")
        value = self.field(entries.BEND_MIDI, "small")
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(8)
        for place, field in enumerate((bend_range, value)):
            field.setFixedWidth(112)
            grid.addWidget(field.caption, 0, place)
            grid.addWidget(field, 1, place)
        grid.addWidget(self._slider, 1, 2)
        grid.addWidget(self._fold, 1, 3)
        grid.addWidget(bend_range.hint, 2, 0)
        grid.addWidget(value.hint, 2, 1, 1, 3)
        grid.setColumnStretch(2, 1)
        return grid

    def _detail_parts(self) -> list[Part]:
        shares = ((entries.BEND_SIGNED, 2), (entries.BEND_BYTES, 4), (entries.BEND_CHANNEL, 2))
        for text in (self._keys, self._range_bytes):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return [
            row(*((self.field(entry, "small").stack(), share) for entry, share in shares)),
            None,
            label(tr("As a key and a bend, on a synth at A4 = 440 Hz"), "caption"),
            self._keys,
            None,
            label(tr("To set this range (RPN 0)"), "caption"),
            self._range_bytes,
        ]

    def show_state(self, state: State) -> None:
        self._picture.show_bend(state)
        for cents, preset in self._presets.items():
            preset.setChecked(cents == state.goal_cents)
        entered = self.model.state
        value = bend_report.bend_value(entered)
        with QSignalBlocker(self._slider):
            self._slider.setValue(midi.HIGHEST * (entered.cents > 0) if value is None else value)
        self._keys.setText(bend_report.key_choices(entered))
        self._range_bytes.setText(midi.range_bytes(state.bend_range_semitones, state.midi_channel))
        unfolded = self.context.preferences.now.midi_details_shown
        self._fold.setText(tr("▾ Bytes") if unfolded else tr("▸ Bytes"))
        self._details.setHidden(not unfolded)
        for widget in (self.working, self._picture):  # they give up their room
            widget.setHidden(unfolded)

    def _bend(self, cents: int) -> None:
        self.context.load(lambda: self.model.state.with_bend(Fraction(cents)))

    def _toggle_details(self) -> None:
        preferences = self.context.preferences
        if preferences.now.midi_details_shown:
            for field in self.fields:
                if field.refusal and self._details.isAncestorOf(field):
                    field.revert()  # hidden, it would dim the results for no visible reason
        preferences.set(midi_details_shown=not preferences.now.midi_details_shown)

    def _begin_drag(self) -> None:
        self._drag = object()

    def _slide(self, value: int) -> None:
        try:
            state = entries.with_bend_value(self.model.state, value)
        except InputError as limit:
            self.context.said.emit(str(limit))
        else:
            self.model.set(state, self._drag if self._slider.isSliderDown() else self)
