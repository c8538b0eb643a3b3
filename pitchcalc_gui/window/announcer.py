"""Tells a settled verdict to a screen reader, and if the user wants, as a short sound."""

import sys
from collections.abc import Callable

import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from pitchcalc_gui.core.deviation import Deviation, Verdict
from pitchcalc_gui.core.report import result_words
from pitchcalc_gui.core.synth_phrase import SynthNote, SynthPhrase
from pitchcalc_gui.language import tr
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.spoken import without_signs

_SETTLING_MS = 1000  # so also the least time from one to the next
_NEWS_CENTS = 8  # an error that has changed by less is not told again
_LOUDNESS = 0.3
_SOUNDS = {
    Verdict.FLAT: SynthPhrase((SynthNote(196, 0, 0.2, loudness=_LOUDNESS),)),
    Verdict.SHARP: SynthPhrase((SynthNote(2637, 0, 0.2, loudness=_LOUDNESS),)),
    Verdict.IN_TUNE: SynthPhrase(
        (
            SynthNote(784, 0, 0.09, loudness=_LOUDNESS),
            SynthNote(1047, 0.1, 0.12, loudness=_LOUDNESS),
        )
    ),
}


def spoken_verdict(context: Context) -> str:
    model = context.model
    if not (deviation := model.deviation) or context.masked:
        return ""
    note = deviation.nearest.name if deviation.nearest and not deviation.other_notes else ""
    figure = "" if deviation.doubtful and not deviation.other_notes else deviation.headline
    answer = (
        result_words(model.state, model.tab, context.decimals)
        if model.page.is_calculator and not model.live
        else ""
    )
    parts = (answer or note, model.page.plain_words(deviation), figure)
    return ". ".join(filter(None, (each.lstrip("✓▲▼✕ ") for each in parts)))


class Announcer(QObject):
    def __init__(self, context: Context, gauge: QWidget, verdict: Callable[[], str]) -> None:
        super().__init__(gauge)
        self._context, self._model = context, context.model
        self._playback, self._gauge = context.playback, gauge
        self._seen: object = None
        self._told: Deviation | None = self._model.deviation
        self._timer = one_shot(self, _SETTLING_MS, self._tell)
        for signal in (self._model.changed, self._model.heard):
            signal.connect(self._follow)
        self._described: tuple[QWidget, str] | None = None  # with its own description
        self._listening = False
        context.spoken.connect(self._speak)
        context.listener.changed.connect(self._follow_listener)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._give_back_description)
        context.actions.add(
            "sayVerdict",
            tr("Sa&y the Verdict"),
            lambda: self._speak(verdict()),
            "F4",
            presented=True,
        )

    def _speak(self, words: str) -> None:
        words = without_signs(words)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._gauge, words))
        # Orca before 45 ignores that, but speaks a new description of whatever has the focus.
        focused = QApplication.focusWidget()
        if focused and sys.platform == "linux" and QAccessible.isActive():
            own = self._described[1] if self._described else focused.accessibleDescription()
            self._described = focused, own
            is_repeat = focused.accessibleDescription() == words
            focused.setAccessibleDescription(f"{words} " if is_repeat else words)

    def _give_back_description(self) -> None:
        if self._described and shiboken6.isValid(self._described[0]):
            self._described[0].setAccessibleDescription(self._described[1])
        self._described = None

    def _follow_listener(self) -> None:
        if self._listening != (on := self._context.listener.on):
            self._listening = on
            self._speak(tr("Listening") if on else tr("The microphone is off"))

    def _follow(self) -> None:
        deviation, live = self._model.deviation, self._model.live
        if not deviation or (live and live.faded and not self._timer.isActive()):
            self._seen = self._told = None  # so the next note is told, even if it is the same
            return
        seen = _gist(deviation) if live else deviation
        if seen != self._seen or not (self._timer.isActive() or self._is_told(deviation)):
            self._seen = seen
            self._timer.start()

    def _is_told(self, deviation: Deviation) -> bool:
        told = self._told
        if not told or not self._model.live:
            return told == deviation
        near = deviation.in_tune or abs(told.cents - deviation.cents) < _NEWS_CENTS
        return near and _gist(told) == _gist(deviation)

    def _tell(self) -> None:
        deviation, words = self._model.deviation, spoken_verdict(self._context)
        if not deviation or not words or self._is_told(deviation):
            return
        self._told = deviation
        self._speak(words)
        now = self._context.preferences.now
        wanted = (now.verdict_sounds or (now.chime and deviation.in_tune)) and self._model.live
        if wanted and not deviation.doubtful and not self._playback.playing:
            self._playback.play_phrase(_SOUNDS[deviation.verdict])  # listening pauses meanwhile


def _gist(deviation: Deviation) -> object:
    note = deviation.nearest.note if deviation.nearest else deviation.target
    return note, deviation.verdict, deviation.doubtful
