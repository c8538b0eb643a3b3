"""Many frames at once: the notes that each may hold, and how loud it is."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pitchcalc_gui.audio.detect import newness
from pitchcalc_gui.audio.harmonics import weigh_rows
from pitchcalc_gui.audio.live.onsets import Onsets
from pitchcalc_gui.audio.peaks import ROW_PEAKS, Peaks, SpectrumWindow
from pitchcalc_gui.audio.spectrum import Samples

_USUAL_SECONDS, _SHORT_SECONDS, _LONG_SECONDS = 0.085, 0.042, 0.17
_CLEAR = 0.85  # no other window is tried
_LOW_HERTZ = 110  # an unclear note below this may need the long window
_DEEP_HERTZ = 55  # and any note below this does
_KEPT = 5  # candidates of a frame
_SAME = 0.03  # of its frequency; candidates this near are one
_HIGHER_POWER = 0.02  # of two equally clear candidates, the higher is the simpler account
_OLD_ROOT = 0.15  # of its clarity is lost by a candidate whose fundamental was there before
_SILENT_DECIBELS = -70
_NO_PEAK = 1e-9
_BLOCK_FRAMES = 100  # few enough to stay in the processor's cache
_LOUDNESS_SECONDS = 0.05
_MOST_PARTIALS = 10
_PARTIAL_REACH = 0.02  # of its frequency
_STIFF_FRAMES = 15  # over which a string's stiffness is taken
_STIFFEST = 1e-3


@dataclass(frozen=True)
class Frames:
    hertz: Samples  # a row of candidates for each frame
    clarity: Samples
    peak_hertz: Samples  # a row of partials for each frame
    peak_height: Samples
    span_seconds: Samples
    decibels: Samples
    fresh: NDArray[np.bool_]  # a new sound is beginning

    def exact_hertz(self, choices: NDArray[np.intp]) -> Samples:
        """The first partial of each chosen candidate, by the stiff string's line of partials.py."""
        rows = np.arange(len(choices))
        rough = self.hertz[rows, choices][:, None].astype(float)
        number = np.maximum(np.rint(self.peak_hertz / rough), 1)
        ratio = self.peak_hertz / (number * rough)
        own = (np.abs(ratio - 1) < np.minimum(_PARTIAL_REACH, 0.2 / number)) & (
            number <= _MOST_PARTIALS
        )
        weight = own * (self.peak_height.astype(float) * number) ** 2
        total = weight.sum(axis=1, keepdims=True)
        weight /= total + 1e-40
        x, y = number**2 - 1, ratio**2
        mean_x, mean_y = ((weight * each).sum(axis=1) for each in (x, y))
        moment = weight * (x - mean_x[:, None])
        slopes = (moment * y).sum(axis=1) / ((moment * x).sum(axis=1) + 1e-9)
        # A voice's slopes scatter round nothing; a string's agree.
        around = sliding_window_view(np.pad(slopes, _STIFF_FRAMES // 2, "reflect"), _STIFF_FRAMES)
        low, middle = np.sort(around)[:, [_STIFF_FRAMES // 5, _STIFF_FRAMES // 2]].T
        stiffness = np.where(low > middle / 3, middle.clip(0, _STIFFEST), 0)
        exact = rough[:, 0] * np.sqrt(np.where(total[:, 0] > 0, mean_y - stiffness * mean_x, 1))
        return np.where(self.clarity[rows, choices] > 0, exact, np.nan)


class FrameMeter:
    def __init__(self, sample_rate: float) -> None:
        self._rate = sample_rate
        self._windows = {
            seconds: SpectrumWindow(seconds, sample_rate)
            for seconds in (_USUAL_SECONDS, _SHORT_SECONDS, _LONG_SECONDS)
        }

    def measure(self, sound: Samples, middles: NDArray[np.intp]) -> Frames:
        """A frame round each of the samples `middles`."""
        sound = sound[: middles[-1] + round(_LONG_SECONDS * self._rate)]
        sound = sound - sound.mean()
        decibels = self._decibels(sound, middles)
        count = len(middles)
        frames = Frames(
            np.ones((count, _KEPT), np.float32),
            np.zeros((count, _KEPT), np.float32),
            np.ones((count, ROW_PEAKS), np.float32),
            np.ones((count, ROW_PEAKS), np.float32),
            np.zeros(count),
            decibels,
            np.zeros(count, bool),
        )
        heard = decibels > _SILENT_DECIBELS
        levels = self._levels(sound, middles, _USUAL_SECONDS)
        backgrounds, frames.fresh[:] = _onsets(levels, heard)

        def look(seconds: float, wanted: NDArray[np.bool_]) -> None:
            chosen = np.flatnonzero(wanted & heard)
            for start in range(0, len(chosen), _BLOCK_FRAMES):
                rows = chosen[start : start + _BLOCK_FRAMES]
                own = (
                    levels[rows]
                    if seconds == _USUAL_SECONDS
                    else self._levels(sound, middles[rows], seconds)
                )
                peaks = self._windows[seconds].peak_rows(own)
                bins = np.minimum(
                    peaks.hertz / self._windows[_USUAL_SECONDS].bin_hertz + 0.5, levels.shape[1] - 1
                ).astype(int)
                _keep_clearer(
                    frames,
                    rows,
                    peaks,
                    newness(levels[rows[:, None], bins], backgrounds[rows[:, None], bins]),
                    seconds,
                )

        look(_USUAL_SECONDS, heard)
        unclear, best = frames.clarity[:, 0] < _CLEAR, frames.hertz[:, 0].copy()
        look(_SHORT_SECONDS, unclear)
        look(_LONG_SECONDS, best < np.where(unclear, _LOW_HERTZ, _DEEP_HERTZ))
        return frames

    def _levels(self, sound: Samples, middles: NDArray[np.intp], seconds: float) -> Samples:
        window = self._windows[seconds]
        return window.spectrum(
            sliding_window_view(sound, window.length)[middles - window.length // 2]
        )

    def _decibels(self, sound: Samples, middles: NDArray[np.intp]) -> Samples:
        shape = np.hanning(round(_LOUDNESS_SECONDS * self._rate)).astype(np.float32)
        spans = sliding_window_view(sound, len(shape))[middles - len(shape) // 2]
        decibels: Samples = 10 * np.log10(np.square(spans) @ (shape / shape.sum()) + 1e-18)
        return decibels


def _onsets(levels: Samples, heard: NDArray[np.bool_]) -> tuple[Samples, list[bool]]:
    """For each frame: what was already ringing when its note began, and whether that was now."""
    onsets, found, fresh = Onsets(), np.zeros_like(levels), []
    for index, is_heard in enumerate(heard.tolist()):
        onsets.add(levels[index] if is_heard else None)
        fresh.append(onsets.began)
        if onsets.novel and onsets.background is not None:
            found[index] = onsets.background
    return found, fresh


def _keep_clearer(
    frames: Frames, rows: NDArray[np.intp], peaks: Peaks, new: Samples, seconds: float
) -> None:
    found = weigh_rows(peaks, new)
    hertz, clarity = _distinct(
        found.hertz, found.clarity * (1 - _OLD_ROOT * (1 - found.root_newness.clip(0, 1)))
    )
    clarity[peaks.height.max(axis=1) < _NO_PEAK] = 0  # such as a steady offset, in silence
    if seconds == _SHORT_SECONDS:  # it merges neighbours, so it must be very clear
        clarity *= clarity[:, :1]
    better = clarity[:, 0] > frames.clarity[rows, 0]
    rows = rows[better]
    frames.hertz[rows], frames.clarity[rows] = hertz[better], clarity[better]
    frames.peak_hertz[rows], frames.peak_height[rows] = peaks.hertz[better], peaks.height[better]
    frames.span_seconds[rows] = seconds


def _distinct(hertz: Samples, clarity: Samples) -> tuple[Samples, Samples]:
    """The clearest few of each row, each at another pitch."""
    rows, places = np.arange(len(hertz)), []
    hertz = np.maximum(hertz, 1)
    merit = clarity * hertz**_HIGHER_POWER
    for _ in range(_KEPT):
        places.append(merit.argmax(axis=1))
        merit[np.abs(hertz / hertz[rows, places[-1], None] - 1) < _SAME] = -1
    order = np.transpose(places)
    return np.take_along_axis(hertz, order, 1), np.take_along_axis(clarity, order, 1)
