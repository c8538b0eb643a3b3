"""When something new begins to sound, and what was already there."""

from collections import deque

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples

_FRAMES_BACK = 5  # more than a window, so that the earlier spectrum holds none of the attack
_PEAK_DECAY = 0.9  # from frame to frame; beats and vibrato return before it has forgotten them
_LONG_DECAY = 0.98  # the same, for the slow swells of voices in unison
_GAIN = 1.2  # a partial must grow by this to count
_ONSET_SHARE = 0.08  # of the energy, newly gained
_TAKEOVER_SHARE = 0.3  # this much makes all that was there before a background
_FRESH_FRAMES = 9


class Onsets:
    def __init__(self) -> None:
        self.background: Samples | None = None  # the spectrum from before the latest strong onset
        self.began = False  # in this frame
        self._peaks: deque[Samples] = deque(maxlen=_FRAMES_BACK)
        self.novel = False  # the background gave way to a sound that had not been heard lately
        self._long_peaks: deque[Samples] = deque(maxlen=_FRAMES_BACK)
        self._gained = 1.0
        self._before: Samples | None = None
        self._since = _FRESH_FRAMES + 1

    @property
    def fresh(self) -> bool:
        return self._since <= _FRESH_FRAMES

    @property
    def strong(self) -> bool:
        """Whether the onset is fresh, and took over from what was there."""
        return self.fresh and self._before is None

    def add(self, level: Samples | None) -> None:
        """Take the next frame's spectrum, or None for silence."""
        if level is None or not self._peaks:
            self._peaks.clear()
            self._long_peaks.clear()
            self.novel = True
            self.background = self._before = None
            self.began, self._gained = level is not None, 1.0
            if level is not None:
                self._since = 0
                self._peaks.append(level)
                self._long_peaks.append(level)
            return
        earlier = self._peaks[0]
        was_gained, self._gained = self._gained, _gained_share(level, earlier)
        self.began = self._gained > _ONSET_SHARE
        if (
            was_gained <= _ONSET_SHARE < self._gained
            or was_gained <= _TAKEOVER_SHARE < self._gained
        ):
            self._before = earlier
        self._since = 0 if self.began else self._since + 1
        before = self._before if self.fresh else None
        if before is not None and _gained_share(level, before) > _TAKEOVER_SHARE:
            self.background, self._before, self.novel = before, None, False
        if self.began and not self.novel:
            self.novel = _gained_share(level, self._long_peaks[0]) > _TAKEOVER_SHARE
        self._long_peaks.append(np.maximum(level, _LONG_DECAY * self._long_peaks[-1]))
        self._peaks.append(np.maximum(level, _PEAK_DECAY * self._peaks[-1]))
        if self.background is not None:  # what has died away is forgotten
            self.background = np.minimum(self.background, self._peaks[-1])

    def repeat(self) -> None:
        """A frame went by in which nothing changed."""
        self.began, self._gained = False, 0.0
        self._since += 1
        self._peaks.append(self._peaks[-1])
        self._long_peaks.append(self._long_peaks[-1])


def _gained_share(level: Samples, earlier: Samples) -> float:
    gained = np.maximum(level - _GAIN * earlier, 0)
    return float(gained @ gained) / (float(level @ level) + 1e-30)
