"""Which notes may be sounding, seen through whichever length of window shows them best."""

from dataclasses import dataclass

import numpy as np

from pitchcalc_gui.core.readings import Expected

from .harmonics import weigh
from .peaks import SpectrumWindow
from .spectrum import Samples

LOWEST_HERTZ, HIGHEST_HERTZ = 26.0, 8800.0  # A0 and C9, and most of a semitone beyond
WINDOW_SECONDS = 0.085
_SHORT_SECONDS = 0.042
_LONG_SECONDS = 0.17
_SHORT_LAG_SECONDS = 0.016  # centres the short window where the fit's is centred
_CLEAR = 0.8  # no other window is tried
_LOW_HERTZ = 110  # an unclear note below this may need the long window,
_DEEP_HERTZ = 45  # and any note below this does
_HIGHER_POWER = 0.02  # of two equally clear candidates, the higher is the simpler account
_BACKGROUND_MARGIN = 2  # a partial must outgrow the background by this to be new
_BACKGROUND_WEIGHT = 0.12  # what the background still counts for
_OUT_OF_RANGE = 0.6  # of its clarity, for a note that the instrument lacks
_NEAR = 0.04  # of a frequency: two thirds of a semitone


@dataclass(frozen=True)
class Frame:
    level: Samples  # the spectrum
    hertz: Samples  # the candidates
    clarity: Samples  # of each: 1 if it explains the whole sound and lacks no harmonic
    share: Samples | None = None  # as in `harmonics.Candidates`
    newness: Samples | None = None
    short: bool = False  # the sound is changing too fast for the usual window
    root_newness: Samples | None = None

    def best(self) -> tuple[float, float]:
        """The clearest candidate's hertz and clarity."""
        index = (self.clarity * self.hertz**_HIGHER_POWER).argmax()
        return float(self.hertz[index]), float(self.clarity[index])

    def near(self, hertz: float) -> tuple[float, float]:
        """The clearest candidate near `hertz`; or `hertz` itself, with no clarity."""
        clarity = self.clarity * (np.abs(self.hertz - hertz) < _NEAR * hertz)
        index = clarity.argmax()
        if not clarity[index]:
            return hertz, 0.0
        return float(self.hertz[index]), float(clarity[index])

    def standing(self, hertz: float) -> tuple[float, float]:
        """The share and the newness of the candidate at `hertz`."""
        if self.share is None or self.newness is None:
            return 1.0, 1.0
        index = np.abs(self.hertz - hertz).argmin()
        return float(self.share[index]), float(self.newness[index])

    def root_standing(self, hertz: float) -> float:
        """The newness of that candidate's fundamental."""
        if self.root_newness is None:
            return 1.0
        return float(self.root_newness[np.abs(self.hertz - hertz).argmin()])


class Detector:
    def __init__(self, sample_rate: float) -> None:
        self._usual = SpectrumWindow(WINDOW_SECONDS, sample_rate)
        self._short = SpectrumWindow(_SHORT_SECONDS, sample_rate)
        self._long = SpectrumWindow(_LONG_SECONDS, sample_rate)
        self._lag = round(_SHORT_LAG_SECONDS * sample_rate)
        self.length = self._long.length
        self.expected = Expected()

    def analyse(
        self, samples: Samples, held_hertz: float | None = None, background: Samples | None = None
    ) -> Frame | None:
        """Of the last `length` samples; None if they hold no partial.

        `held_hertz` is a candidate whatever else is. `background` is an earlier frame's `level`,
        and what it holds counts for less.
        """
        level = self._usual.spectrum(samples)

        def look(window: SpectrumWindow, spectrum: Samples) -> Frame | None:
            if not (peaks := window.peaks(spectrum)):
                return None
            new = self._newness(peaks.hertz, level, background)
            if not (found := weigh(peaks, new, held_hertz)):
                return None
            short = window is self._short
            return Frame(
                level,
                found.hertz,
                found.clarity * likelihood(found.hertz, self.expected),
                found.share,
                found.newness,
                short,
                found.root_newness,
            )

        frames = [look(self._usual, level)]
        hertz, clarity = frames[0].best() if frames[0] else (0, 0)
        if clarity < _CLEAR:
            frames.append(look(self._short, self._short.spectrum(samples[: -self._lag])))
        if hertz < (_LOW_HERTZ if clarity < _CLEAR else _DEEP_HERTZ):
            frames.append(look(self._long, self._long.spectrum(samples)))
        return max(filter(None, frames), key=_merit, default=None)

    def _newness(self, hertz: Samples, level: Samples, background: Samples | None) -> Samples:
        if background is None:
            return np.ones_like(hertz)
        bins = np.minimum((hertz / self._usual.bin_hertz + 0.5).astype(int), len(level) - 1)
        return newness(level[bins], background[bins])


def likelihood(hertz: Samples, expected: Expected) -> Samples:
    inside = (hertz > expected.lowest_hertz) & (hertz < expected.highest_hertz)
    return np.where(inside, np.float32(1), np.float32(_OUT_OF_RANGE))


def newness(level: Samples, background: Samples) -> Samples:
    """How much each partial counts, from its height now and before the latest onset."""
    old = _BACKGROUND_MARGIN * background / (level + 1e-12)
    counts: Samples = np.sqrt(np.maximum(1 - old * old, _BACKGROUND_WEIGHT**2))
    return counts


def _merit(frame: Frame) -> float:
    """The short window merges neighbours, so it must be very clear to be believed."""
    clarity = float(frame.clarity.max())
    return clarity**2 if frame.short else clarity
