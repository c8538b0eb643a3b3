"""The notes of the last seconds, each with the verdict that the gauge gave it."""

from collections import deque
from dataclasses import dataclass, field, replace
from statistics import median

from pitchcalc_gui.core.deviation import Deviation

_KEPT_NOTES = 100
_SETTLING_VERDICTS = 13  # about the last 0.8 s of a note, which outvotes a slur out of it


@dataclass
class TracedNote:
    deviation: Deviation
    start_seconds: float
    end_seconds: float
    errors: deque[float] = field(default_factory=lambda: deque(maxlen=_KEPT_NOTES))  # in cents


class TracedNotes:
    def __init__(self) -> None:
        self.notes: deque[TracedNote] = deque(maxlen=_KEPT_NOTES)  # the latest last
        self._sounding = False

    def add(self, deviation: Deviation, start_seconds: float, end_seconds: float) -> None:
        """A note lasts for as long as the gauge keeps its target."""
        last = self.notes[-1] if self._sounding else None
        if not last or last.deviation.target_hertz != deviation.target_hertz:
            if last:
                cents = median(list(last.errors)[-_SETTLING_VERDICTS:])
                last.deviation = replace(last.deviation, cents=cents)
            self.notes.append(last := TracedNote(deviation, start_seconds, end_seconds))
        last.deviation, last.end_seconds, self._sounding = deviation, end_seconds, True
        last.errors.append(deviation.cents)

    def end(self, deviation: Deviation | None) -> None:
        """With the verdict that the note is left at, if that is still on the gauge."""
        if not deviation:
            self._sounding = False
        elif self._sounding:
            own = [
                n
                for n in list(self.notes)[-3:]
                if n.deviation.target_hertz == deviation.target_hertz
            ]
            while own and self.notes[-1] is not own[-1]:  # its release, gone to another target
                self.notes.pop()
            self.notes[-1].deviation, self._sounding = deviation, False

    def go_back_to(self, notes: deque[TracedNote]) -> None:
        self.notes, self._sounding = notes.copy(), False

    def judge_again(self, deviation: Deviation | None) -> None:
        """After a setting has changed, only the note on the gauge still has a verdict."""
        self.notes = deque(list(self.notes)[-1:] if deviation else [], _KEPT_NOTES)
        self._sounding = self._sounding and bool(self.notes)
        if deviation and self.notes:
            last = self.notes[-1]
            self.notes[-1] = TracedNote(deviation, last.start_seconds, last.end_seconds)
            self.notes[-1].errors.append(deviation.cents)
