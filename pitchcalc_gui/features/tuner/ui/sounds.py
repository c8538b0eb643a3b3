"""Under the gauge on the Tuner: hear the note that is aimed at, or unfold the drone."""

from PySide6.QtWidgets import QWidget

from ....core.state import Nearest, Tab
from ....core.synth_phrase import chord
from ....language import tr
from ....workbench.context import Context
from ....workbench.widgets.basic import button, column, frame, retitle, row
from ....workbench.widgets.fold import fold_button
from .drone import DronePanel

_SECONDS = 2


class TunerSounds(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        playback = context.playback
        self._context, self._model, self._playback = context, context.model, playback
        self._hear = button("", self._play, tr("Hear the note"))
        self._hear.setObjectName("hearNote")
        self._drone = DronePanel(context)
        fold = fold_button(context, "drone_shown", tr("Drone"), "droneFold")
        fold.setAccessibleName(tr("Drone controls"))
        self.setLayout(column(frame("rule"), row(self._hear, None, fold), self._drone, spacing=4))
        for signal in (context.redraw, self._model.heard, playback.changed):
            signal.connect(self._redraw)
        self._redraw()

    def _aimed(self) -> Nearest:
        """The note on the gauge; before any, the locked one, or the one nearest the A."""
        deviation, state = self._model.deviation, self._model.state
        shown = deviation.nearest if deviation and self._model.tab is Tab.TUNER else None
        return shown or state.aim(state.tuning.a4_hertz)

    def _play(self) -> None:
        self._playback.play_phrase(chord(float(self._aimed().hertz), seconds=_SECONDS))

    def _redraw(self) -> None:
        if self._model.tab is Tab.TUNER:
            if (words := tr("▶ Hear the {note}", note=self._aimed().letter)) != self._hear.text():
                retitle(self._hear, words)
            self._drone.setVisible(
                self._context.preferences.now.drone_shown or self._playback.droning
            )
