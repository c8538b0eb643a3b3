"""Under the Tuner's gauge: hear the note that is aimed at, go to the next key, or drone."""

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core.state import Nearest, Tab
from pitchcalc_gui.core.synth_phrase import chord
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import button, column, frame, retitle, row
from pitchcalc_gui.workbench.widgets.fold import fold_button

from .drone import DronePanel
from .page import TunerPage

_SECONDS = 2


class TunerSounds(QWidget):
    def __init__(self, context: Context, page: TunerPage) -> None:
        super().__init__()
        playback = context.playback
        self._context, self._model, self._playback = context, context.model, playback
        self._hear = button("", self._play, tr("Hear the note"))
        self._hear.setObjectName("hearNote")
        self._page = page
        self._next = button(tr("Next"), self._go_on)
        self._next.setObjectName("nextKey")
        self._drone = DronePanel(context)
        fold = fold_button(context, "drone_shown", tr("Drone"), "droneFold")
        fold.setAccessibleName(tr("Drone controls"))
        self.setLayout(
            column(frame("rule"), row(self._hear, self._next, None, fold), self._drone, spacing=4)
        )
        for signal in (context.redraw, self._model.heard, playback.changed):
            signal.connect(self._redraw)
        self._redraw()

    def _aimed(self) -> Nearest:
        deviation, state = self._model.deviation, self._page.judging(self._model.state)
        return (deviation.nearest if deviation else None) or self._page.task.aimed(state)

    def _go_on(self) -> None:
        self._page.jobs.go_on()

    def _play(self) -> None:
        self._playback.play_phrase(chord(float(self._aimed().hertz), seconds=_SECONDS))

    def _redraw(self) -> None:
        if self._model.tab is Tab.TUNER:
            if (words := tr("▶ Hear the {note}", note=self._aimed().letter)) != self._hear.text():
                retitle(self._hear, words)
            following = self._page.jobs.next_words if self._page.has_keyboard else ""
            if following != self._next.text():
                retitle(self._next, following)
            self._next.setVisible(bool(following))
            self._drone.setVisible(
                self._context.preferences.now.drone_shown or self._playback.droning
            )
