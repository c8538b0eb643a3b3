"""Tells mains hum from a quiet note at the same pitch: hum stands still, and a player does not."""

from collections import deque

from pitchcalc_gui.audio.partials import Fit
from pitchcalc_gui.audio.spectrum import cents_between

_MAINS_HERTZ = (50, 60, 100, 120)
_LOUDEST = 0.03  # of full scale; anything louder is an instrument
_MAINS_CENTS = 12  # grids keep well within this
_STILL_CENTS = 8  # from the lowest of hum's readings to the highest,
_NOISE_REACH = 6  # plus this many standard deviations
_SETTLING_FRAMES = 5  # until the window is full of a new sound, which meanwhile reads off pitch:
_SETTLING_CENTS = (250, 100, 60, 40, 25)  # by up to this much in each
_STILL_FRAMES = 75  # a note that stands on the mains for this long has faded into hum
_NOTICE_FRAMES = 15
_PHRASE_FRAMES = 100  # this soon after a played note, a tone is played too
_RISEN = 2  # if it is this much louder than the pause between them, as hum never is


class HumGuard:
    def __init__(self) -> None:
        self._frames = 0  # of this tone
        self._offsets: deque[float] = deque(maxlen=_STILL_FRAMES)  # from the mains, in cents
        self._played = False
        self._pause: deque[float] = deque(maxlen=_PHRASE_FRAMES)  # loudnesses since a played note
        self._in_phrase = False

    @property
    def certain(self) -> bool:
        """Whether the tone has been held back for long enough to say so."""
        return not self._played and self._frames > _NOTICE_FRAMES

    def hear(self, loudness: float) -> None:
        """Take each frame's loudness, whether or not it holds a tone."""
        self._pause.append(loudness)
        if len(self._pause) == _PHRASE_FRAMES:
            self._in_phrase = False

    def begin(self) -> None:
        """Another tone has started."""
        self._frames, self._played = 0, False
        self._offsets.clear()

    def drops(self, fit: Fit, loudness: float) -> bool:
        self._frames += 1
        hertz = fit.mean_hertz
        offset = cents_between(min(_MAINS_HERTZ, key=lambda mains: abs(mains - hertz)), hertz)
        noise = _NOISE_REACH * fit.error_cents
        settling = self._frames <= _SETTLING_FRAMES
        reach = _SETTLING_CENTS[self._frames - 1] if settling else _MAINS_CENTS + noise
        resumed = self._in_phrase and loudness > _RISEN * min(self._pause)
        if loudness > _LOUDEST or abs(offset) > reach or (settling and resumed):
            self._played = True
            self._offsets.clear()
        elif not settling:
            self._offsets.append(offset)
            if max(self._offsets) - min(self._offsets) > _STILL_CENTS + noise:
                self._played = True
            elif len(self._offsets) == _STILL_FRAMES:
                self._played = False
        if self._played:
            self._in_phrase = True
            self._pause.clear()
            self._pause.append(loudness)
        return not self._played
