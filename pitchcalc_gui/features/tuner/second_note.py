"""Whether a second note sounds nearly as loud as the first, or a unison beats."""

import math

from pitchcalc_gui.audio.live.beating import SPLIT_CENTS
from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.audio.spectrum import cents_between
from pitchcalc_gui.core.readings import SWELL_PER_SECOND, Expected, SoundingNotes

from .task import was_struck

_NEARLY_AS_LOUD = 10 ** (-8 / 10)
_LASTING_SECONDS = 0.3  # the last note rings on for less, after a slur
_BEATING_SECONDS = 1.2  # one string's own wobble can pass for a unison for less
_OWN_CENTS = 130  # a pair that hides in one note lies this near it
_BODY_DECIBELS = 18  # what shows only this far below the attack is the instrument's body, ringing


class SecondNoteDetector:
    def __init__(self) -> None:
        self._alone_seconds = 0.0  # the last time at which only one note sounded
        self._attack_decibels = -math.inf
        self._several = False
        self._note_hertz: float | None = None  # the latest that was heard

    def hear(self, block: ReadingBlock, expected: Expected) -> SoundingNotes | None:
        """Gives all the notes, once there have been several for long enough."""
        sounding, seconds = block.sounding, block.end_seconds
        decibels = max((each.reading.decibels for each in block.moments), default=-math.inf)
        earlier = -math.inf if was_struck(block) else self._attack_decibels
        self._attack_decibels = max(decibels, earlier)
        self._note_hertz = block.hertz or self._note_hertz
        if sounding.is_hidden_pair and not self._is_of_the_note(sounding.hertz):
            sounding = SoundingNotes()  # faint hum, in noise, has such partials too
        if expected.courses and sounding.is_hidden_pair and _is_wide(sounding.hertz):
            return sounding
        early = (
            sounding.is_hidden_pair and len(sounding.swell) < _BEATING_SECONDS * SWELL_PER_SECOND
        )
        played = self._several or sounding.is_hidden_pair or decibels > earlier - _BODY_DECIBELS
        self._several = len(sounding.hertz) > 1 and played
        if not self._several or sounding.balance < _NEARLY_AS_LOUD or early:
            self._alone_seconds = seconds
        return sounding if seconds - self._alone_seconds >= _LASTING_SECONDS else None

    def _is_of_the_note(self, pair: tuple[float, ...]) -> bool:
        note = self._note_hertz
        return note is not None and any(
            abs(cents_between(note, each)) < _OWN_CENTS for each in pair
        )


def _is_wide(pair: tuple[float, ...]) -> bool:
    return cents_between(pair[0], pair[1]) > SPLIT_CENTS
