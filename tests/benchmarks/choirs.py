"""Drift and notes of real choirs: python -m tests.benchmarks.choirs FOLDER

The folder holds NAME.flac. Beside it, NAME.drift.csv (seconds and cents) is a choir's pitch,
and NAME.praat.csv (seconds and hertz) is the pitch of a section in unison.
"""

import sys
from pathlib import Path

import numpy as np
import soundfile

from pitchcalc_gui.audio.recording.drift import DriftMeter, drift_curve
from pitchcalc_gui.audio.recording.line import pitch_line, reading_table
from pitchcalc_gui.audio.recording.notes import notes_in
from pitchcalc_gui.audio.recording.voice_drift import voice_drift
from tests.signals import readings, surveyed

WINDOW_SECONDS = 30
SLOPES = (0, -80, -40, 40)  # cents a minute


def resampled(sound, rate, cents_a_minute):
    """The sound with that drift, and the second of the original at each of its samples."""
    speed = 2 ** (cents_a_minute * np.arange(2 * len(sound)) / rate / 60 / 1200)
    places = np.cumsum(speed) - 1
    places = places[places < len(sound) - 1]
    return np.interp(places, np.arange(len(sound)), sound).astype("f4"), places / rate


def has_slipped(errors):
    known = errors[np.isfinite(errors)]
    return bool(len(known)) and np.ptp(known) > 65


def choir(name, sound, rate, reference):
    for slope in SLOPES:
        moved, original = resampled(sound, rate, slope)
        frames = DriftMeter(rate).feed(moved)
        seconds, cents = drift_curve(frames, 440)
        right = (
            np.interp(original[(seconds * rate).astype(int)], *reference.T) + slope * seconds / 60
        )
        size = 4 * WINDOW_SECONDS
        windows = [slice(n, n + size) for n in range(0, len(frames) - size, 4)]
        slips = sum(
            has_slipped(drift_curve(frames[each], 440)[1] - right[each]) for each in windows
        )
        print(
            f"{name}, {slope:+} ¢/min: within {np.nanpercentile(abs(cents - right), 95):.1f} ¢ "
            f"at p95, {np.isnan(cents).mean():.0%} gaps, {slips} of {len(windows)} windows slip"
        )


def section(name, sound, rate, reference):
    table = surveyed(sound, rate)
    times = 0.02 * np.arange(len(table)) - 0.02
    nearest = np.searchsorted(reference[:, 0], times).clip(0, len(reference) - 1)
    right = 1200 * np.log2(np.where(reference[:, 1] > 0, reference[:, 1], np.nan))[nearest]
    live = 1200 * np.log2(reading_table(readings(sound, rate))[:, 0])
    live = np.r_[live, np.full(len(table) - len(live), np.nan)]
    hops = [
        np.sum(abs(abs(line - right) - 1200) < 100) / np.isfinite(line - right).sum()
        for line in (live, pitch_line(table))
    ]
    notes, unsung = notes_in(table), 0
    for note in notes:
        sung = right[(times > note.start_seconds) & (times < note.end_seconds)]
        unsung += np.isfinite(sung).any() and not np.any(
            abs(sung - 1200 * np.log2(note.hertz)) < 70
        )
    cents = voice_drift(notes, int(4 * len(sound) / rate), 440)[1]
    print(
        f"{name}: {hops[0]:.2%} of live readings and {hops[1]:.2%} of the line an octave off; "
        f"{unsung} of {len(notes)} notes were not sung; "
        f"drift slips: {has_slipped(cents)}, {np.isnan(cents).mean():.0%} gaps"
    )


def main():
    for folder in map(Path, sys.argv[1:]):
        for suffix, score in ((".drift.csv", choir), (".praat.csv", section)):
            for path in sorted(folder.glob(f"*{suffix}")):
                name = path.name.removesuffix(suffix)
                sound, rate = soundfile.read(folder / f"{name}.flac", dtype="float32")
                reference = np.genfromtxt(path, delimiter=",")
                score(
                    name, sound, rate, reference[np.isfinite(reference[:, 1]) | (score is section)]
                )


if __name__ == "__main__":
    main()
