"""Hear it: plays the written line, with a cursor."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from pitchcalc_gui.features.review.tune import Tune, tune_of
from pitchcalc_gui.workbench.context import Context

from .session import ReviewSession

SPEEDS = (1.0, 0.75, 0.5)  # of the written tempo


class TunePlayer(QObject):
    changed = Signal()
    reached = Signal(object)  # a written note; None when it stops

    def __init__(self, context: Context, session: ReviewSession) -> None:
        super().__init__(context)
        self.speed, self.loops = SPEEDS[0], False
        self._session, self._playback = session, context.playback
        self._tune: Tune | None = None
        self._place: int | None = None
        context.playback.played.connect(self._follow)
        context.playback.changed.connect(self._follow_playback)
        session.opened.connect(self.stop)
        session.changed.connect(self._play_anew)

    @property
    def playing(self) -> bool:
        return bool(self._tune and self._playback.phrase is self._tune.phrase)

    def toggle(self) -> None:
        if self.playing:
            self.stop()
        else:
            self._play(self._wanted())

    def stop(self) -> None:
        if self.playing:
            self._playback.stop()

    def choose(self, speed: float, loops: bool) -> None:
        self.speed, self.loops = speed, loops
        self._play_anew()
        self.changed.emit()

    def _wanted(self) -> Tune | None:
        session = self._session
        if not (performance := session.performance) or session.recording:
            return None
        hertz_of = partial(performance.target_hertz, tuning=session.playing_state.tuning)
        return tune_of(
            performance.piece, session.passage_notes, hertz_of, self.speed, loops=self.loops
        )

    def _play(self, tune: Tune | None) -> None:
        if tune:
            self._tune = tune
            self._playback.play_phrase(tune.phrase)
        else:
            self.stop()
            self.changed.emit()

    def _play_anew(self) -> None:
        """If a setting has changed what is being played."""
        if self.playing and (tune := self._wanted()) != self._tune:
            self._play(tune)

    def _follow(self, seconds: float) -> None:
        if self._tune and self.playing and (place := self._tune.place_at(seconds)) != self._place:
            self._place = place
            self.reached.emit(place)

    def _follow_playback(self) -> None:
        if self._tune and not self.playing:
            self._tune = self._place = None
            self.reached.emit(None)
        self.changed.emit()
