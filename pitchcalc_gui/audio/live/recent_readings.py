"""The latest readings, the note that they make, and the bends that were played."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ...core.interval import ratio_to_cents
from ...core.live import steady
from ...core.readings import HOP_SECONDS, Reading, SoundingNotes, Vibrato
from ...features.calculators.bends import Bends
from ...features.tuner.second_note import SecondNoteDetector
from ...features.tuner.traced_notes import TracedNotes
from .centre import Centre
from .release import is_echo
from .talk import TalkGuard

KEPT_READINGS = 300  # six seconds
_GAP_SECONDS = 0.15  # a note that is lost for less than this goes on
_NEW_NOTE_CENTS = 60  # from a captured pitch


class NoteUpdate(NamedTuple):
    hertz: float | None  # None: the note has ended
    steady_hertz: float | None  # the pitch that it is then left at
    vibrato: Vibrato | None
    start_hertz: float | None  # of a bend


class RecentReadings:
    def __init__(self) -> None:
        self.readings: deque[Reading] = deque(maxlen=KEPT_READINGS)
        self.bends, self.played = Bends(), TracedNotes()
        self.captured_hertz: float | None = None  # its result stays until another note begins
        self.notes = 0  # counts the notes that have begun
        self.silent_seconds = 0.0  # since the latest ended
        self.together, self.company = SoundingNotes(), SecondNoteDetector()
        self.talk = TalkGuard()
        self.spoke = False  # the latest sound has turned out to be talk, and is taken back
        self._centre = Centre()
        self._sounding = False

    @property
    def recent(self) -> deque[float]:
        """The latest note's centres."""
        return self._centre.recent

    @property
    def seconds(self) -> float:
        return self.readings[-1].seconds if self.readings else 0

    @property
    def steady_hertz(self) -> float | None:
        """Of the latest note, without its release, which is often off pitch."""
        return steady(self.recent)[0] if self.recent else None

    def add_together(self, together: SoundingNotes) -> None:
        self.together = together
        self.company.add(together, self.seconds)

    def add(
        self,
        values: Sequence[tuple[Any, ...]],
        *,
        bending: bool,
        calm: bool,
        wordless: bool = False,
    ) -> NoteUpdate | None:
        """Each of `values` is a Reading without its time. Gives what to show, if there is news.

        `wordless` says that an instrument is expected, so that talk can be left out.
        """
        hertz, self.spoke = None, False
        if not self.talk.sounding:
            self._before = (self.bends.attempts.copy(), self.played.notes.copy())
        for each in values:
            self.readings.append(reading := Reading(self.seconds + HOP_SECONDS, *each))
            back = reading.hertz if self.silent_seconds > 2 * HOP_SECONDS else None
            if back and self.recent and is_echo(self.readings, back, self.recent[-1]):
                self.readings[-1] = reading = replace(reading, hertz=None)
            hertz = self._centre.add(reading)
            self.notes += bool(hertz and (reading.onset or self.silent_seconds > _GAP_SECONDS))
            self.silent_seconds = 0 if hertz else self.silent_seconds + HOP_SECONDS
            self.talk.add(hertz, vibrato=bool(self._centre.vibrato))
            self.spoke |= wordless and self.talk.spoke
            hertz = None if wordless and self.talk.doubts else hertz
            if bending:
                self.bends.add(reading, hertz)
        if self.spoke:
            self.bends.attempts = self._before[0].copy()
            self.played.go_back_to(self._before[1])
            self.bends.current, self._sounding = None, False
            return None
        if hertz and calm:
            hertz = self.steady_hertz
        captured = self.captured_hertz
        if not values or (
            hertz and captured and abs(ratio_to_cents(hertz / captured)) < _NEW_NOTE_CENTS
        ):
            return None
        last = self.steady_hertz if self._sounding and not hertz else None
        self.captured_hertz, self._sounding = None, bool(hertz)
        start_hertz = hertz if bending else None
        if bending and (attempt := self.bends.current):
            start_hertz = attempt.start_hertz
            last = attempt.result_hertz or last
            if hertz and attempt.released:
                hertz = last  # the bend's result stays on the gauge
        return NoteUpdate(hertz, last, self._centre.vibrato, start_hertz)
