"""The tracker's memory: when a note begins, when it is still the same one, and when it is hum."""

import math
from collections import deque

import numpy as np

from .detect import Frame
from .partials import Fit
from .spectrum import Samples, cents_between

# Clarity: enough to keep a note, to count toward a new one, and to need no other sign.
_FAINT, _CLEAR, _CERTAIN = 0.35, 0.5, 0.9
_PLAIN = 0.95  # so clear that a change of note is taken at once
_EVIDENCE = 0.7  # clarity above _CLEAR, summed over frames, that begins a note
_PROMINENT = 10  # a new note's loudest partial, over the noise beside it
_SAME_CENTS, _LEAP_CENTS = 80, 400
_ONSET_GAIN, _ONSET_SHARE = 1.2, 0.08
_PEAK_DECAY = 0.9  # from frame to frame
_FRESH_FRAMES = 9  # after an onset, any leap may be a new note
_YOUNG_FRAMES = 20  # early in a note, its octave may still be corrected
_MARGIN, _ENOUGH = 0.03, 0.15  # how much clearer a lower note must be: in a frame, and in all
_FADED = 0.3  # of the note's loudest
_COAST_FRAMES = 3  # a reading outlasts this many frames without one
_MAINS_HERTZ = (50, 60, 100, 120)
_HUM_CENTS = 12
_HUM_LOUDNESS = 0.03  # anything louder is an instrument


class Follower:
    def __init__(self) -> None:
        self._note: float | None = None  # remembered through gaps, until something new sounds
        self._age = 0
        self._loudest = 0.0
        self._faded = False
        self._missed = _COAST_FRAMES + 1
        self._spectra: deque[Samples] = deque(maxlen=5)
        self._since_onset = 0
        self._clarity = 0.0  # of this frame's choice
        self._rival = 0.0  # how much clearer another candidate is
        self._doubt = 0.0  # the evidence for a lower note
        self._candidate: float | None = None  # the last frame's pitch, believed or not
        self._evidence = 0.0  # for the candidate

    @property
    def sounding(self) -> bool:
        return self._missed <= min(_COAST_FRAMES, self._age // 3)

    def choose(self, frame: Frame | None) -> float | None:
        """The frame's best note, unless that is only the old one fading unevenly."""
        if frame is None:
            self._spectra.clear()
            return None
        self._since_onset = 0 if self._is_onset(frame.level) else self._since_onset + 1
        if self._since_onset == 0 and not self.sounding:
            self._note = None
        hertz, self._clarity = frame.best()
        if self._note and abs(cents_between(self._note, hertz)) > _LEAP_CENTS:
            held, held_clarity = frame.near(self._note)
            if not self._leaps(hertz > held, held_clarity):
                hertz, self._clarity = held, held_clarity
        else:
            self._doubt *= 0.8
        self._rival = float(frame.clarity.max()) - self._clarity
        return hertz if self._clarity > _FAINT else None

    def accept(self, fit: Fit | None, loudness: float) -> bool:
        """Whether to show the fit of the chosen note."""
        hertz = fit.mean_hertz if fit else None
        moved = (
            abs(cents_between(self._candidate, hertz)) if self._candidate and hertz else math.inf
        )
        self._candidate = hertz
        sounding = self.sounding
        self._missed += 1
        self._faded = loudness < _FADED * self._loudest
        if not fit or not hertz:
            return False
        same = self._note is not None and abs(cents_between(self._note, hertz)) < _SAME_CENTS
        continues = same and sounding
        gain = max(self._clarity - _CLEAR - 2 * self._rival, 0.05) * (fit.prominence > _PROMINENT)
        if self._clarity > _PLAIN and self._note and not same and self._doubt < _ENOUGH:
            gain *= 2  # a clean change of note need not wait for a second frame
        self._evidence = gain + self._evidence * (moved < _SAME_CENTS)
        if loudness < _HUM_LOUDNESS and _is_hum(hertz, moved, continues):
            return False
        if not continues and self._evidence < _EVIDENCE:
            return False
        self._age = self._age + 1 if same else 0
        self._doubt *= same
        self._loudest = max(loudness, self._loudest * same)
        self._note, self._missed = hertz, 0
        return True

    def _leaps(self, upward: bool, held_clarity: float) -> bool:
        fresh = self._since_onset <= _FRESH_FRAMES
        if held_clarity < _FAINT and (fresh or (self._clarity > _CERTAIN and not self._faded)):
            return True
        if not fresh and self._age > _YOUNG_FRAMES:
            return False  # nothing new has sounded: a partial or a resonance outlasts the note
        # A resonance makes a lower note look a little clearer for a moment; a real one, for longer.
        if not upward:  # only very clear frames count for much
            self._doubt += (self._clarity - held_clarity - _MARGIN) * self._clarity**8
        return upward or self._doubt > _ENOUGH

    def _is_onset(self, level: Samples) -> bool:
        """Whether much of the sound is louder than it had lately been, a tenth of a second ago."""
        if not self._spectra:
            self._spectra.append(level)
            return True
        gained = np.maximum(level - _ONSET_GAIN * self._spectra[0], 0)
        self._spectra.append(np.maximum(level, _PEAK_DECAY * self._spectra[-1]))
        return float(gained @ gained) > _ONSET_SHARE * float(level @ level)


def _is_hum(hertz: float, moved_cents: float, continues: bool) -> bool:
    from_mains = min(abs(cents_between(mains, hertz)) for mains in _MAINS_HERTZ)
    if continues:  # a voice may pass through, but does not stand still there
        return from_mains < _HUM_CENTS and moved_cents < 2
    # Hum that has only just begun reads off pitch, so near it a note must first settle.
    return from_mains < _HUM_CENTS or (from_mains < 200 and moved_cents > 4)
