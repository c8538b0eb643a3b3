"""The drone's controls, under the gauge on the Tuner."""

from typing import Any

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core.drone import CHORDS
from pitchcalc_gui.core.setting_entries import DRONE_NOTE, with_drone
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import action_button, check_box, column, combo, row
from pitchcalc_gui.workbench.widgets.field import Field
from pitchcalc_gui.workbench.widgets.volume import volume_slider


class DronePanel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        playback = context.playback
        self._context, self._model, self._playback = context, context.model, playback
        self._button = action_button(tr("▶ Play"), context.actions["drone"], "chip")
        self._button.setAccessibleName(tr("Drone"))
        self._note = Field(DRONE_NOTE, context, "small")
        self._note.setFixedWidth(62)
        self._note.setToolTip(tr("Leave it empty to follow the locked note"))
        self._note.refusal_changed.connect(self._redraw)
        chords = {key: tr(title) for key, (title, _) in CHORDS.items()}
        self._chord = combo(tr("Chord"), "droneChord", chords, lambda key: self._set(chord=key))
        kinds = {True: tr("Pure"), False: tr("Tempered")}
        self._pure = combo(tr("Tuning"), "dronePure", kinds, lambda pure: self._set(pure=pure))
        self._judges = check_box(
            tr("Judge by pure intervals above it"), "droneJudges", lambda on: self._set(judges=on)
        )
        controls = row((self._button, 1), self._note, (self._chord, 2), self._pure, spacing=4)
        more = row(self._judges, None, volume_slider(context, "droneVolume"))
        self.setLayout(column(controls, self._note.hint, more, spacing=4))
        context.redraw.connect(self._redraw)
        playback.changed.connect(self._redraw)
        self._redraw()

    def _set(self, **changes: Any) -> None:
        self._model.set(with_drone(self._model.state, **changes))

    def _redraw(self) -> None:
        state, droning = self._model.state, self._playback.droning
        drone = state.tuner.drone
        self._button.setText(tr("■ Stop") if droning else tr("▶ Play"))
        self._note.setPlaceholderText(state.notation.name(state.drone_note))
        self._note.hint.setVisible(bool(self._note.refusal))
        self._chord.setCurrentIndex(self._chord.findData(drone.chord))
        self._pure.setCurrentIndex(self._pure.findData(drone.pure))
        self._pure.setVisible(drone.chord != "alone")
        self._judges.setChecked(drone.judges)
        self._judges.setVisible(droning)
