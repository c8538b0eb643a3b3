"""Synthetic sounds with known pitch, for the tracker's tests and its benchmark."""

import wave

import numpy as np

from pitchcalc_gui.audio.recording.tracker import RecordingPitchTracker
from pitchcalc_gui.audio.tracker import PitchTracker

RATE = 44100
LOUDNESS = 0.1


def key_hertz(key):
    return 440 * 2 ** ((key - 69) / 12)


def scaled(sound, loudness=LOUDNESS):
    return sound * loudness / np.sqrt(np.mean(sound**2))


def tone(hertz, seconds=0.6, partials=range(1, 21), stiffness=0.0, rate=RATE, loudness=LOUDNESS):
    """Partial k has amplitude 1/k. `hertz` is a number, or one number for each sample."""
    random = np.random.default_rng(int(np.max(hertz) * 100))
    turns = np.cumsum(np.broadcast_to(hertz, int(seconds * rate)) / rate)
    sound = np.zeros(len(turns))
    for k in partials:
        multiple = k * np.sqrt((1 + stiffness * k * k) / (1 + stiffness))
        if multiple * np.max(hertz) < rate / 2:
            phase = multiple * turns + random.random()
            phase = (phase - np.floor(phase)).astype("f4")  # whose sine is many times as quick
            sound += np.sin(2 * np.pi * phase) / k
    return scaled(sound, loudness)


def noise(seconds=0.6, slope=0.0, loudness=LOUDNESS / 10, seed=0, rate=RATE):
    """White; pink with a slope of 1; brown with 2."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=int(seconds * rate)))
    hertz = np.maximum(np.arange(len(spectrum)) / seconds, 10)
    return scaled(np.fft.irfft(spectrum / hertz ** (slope / 2), int(seconds * rate)), loudness)


def hum(hertz=50, seconds=0.6, partials=(1,)):
    return tone(hertz, seconds, partials, loudness=LOUDNESS / 10)


def vowel(hertz, formants, seconds=1.0, rate=RATE):
    """A sung vowel: a buzz through resonances, with vibrato, unsteadiness and breath."""
    time = np.arange(int(seconds * rate)) / rate
    wander = np.interp(
        time,
        np.arange(0, seconds + 0.05, 0.02),
        np.random.default_rng(int(hertz)).normal(0, 4, len(np.arange(0, seconds + 0.05, 0.02))),
    )
    buzz = tone(
        hertz * 2 ** ((30 * np.sin(2 * np.pi * 5.5 * time) + wander) / 1200),
        seconds,
        range(1, 41),
        rate=rate,
    )
    spectrum = np.fft.rfft(buzz + noise(seconds, 1, rate=rate))
    at = np.arange(len(spectrum)) / seconds
    for centre in formants:
        spectrum /= 1 - (at / centre) ** 2 + 1j * at * 90 / centre**2
    return scaled(np.fft.irfft(spectrum, len(time)))


def track(sound, rate=RATE, block=1024):
    """The seconds at the end of each block, and the tracker's hertz then; NaN is no reading."""
    tracker = PitchTracker(rate)
    ends = np.arange(block, len(sound) + 1, block)
    return ends / rate, np.array([tracker.feed(sound[end - block : end]) or np.nan for end in ends])


def cents_off(hertz, right_hertz):
    return np.abs(1200 * np.log2(hertz / right_hertz))


def settling_seconds(before, hertz):
    """How long after the sound `before` a new note is shown, and stays, within 1 ¢."""
    times, shown = track(np.r_[before, tone(hertz)])
    return (
        times[np.flatnonzero(~(cents_off(shown, hertz) <= 1))[-1]] + times[0] - len(before) / RATE
    )


def readings(sound, rate=RATE):
    return PitchTracker(rate).read(sound)


def surveyed(sound, rate=RATE):
    """The table of readings that a file of this sound gets."""
    survey = RecordingPitchTracker(rate)
    return np.concatenate((survey.feed(sound), survey.finish()))


def sung(cents, hertz=440.0, rate=RATE):
    """A tone that follows a line of cents, one value for each sample."""
    return tone(hertz * 2 ** (cents / 1200), (len(cents) + 0.5) / rate, range(1, 11), rate=rate)


def swing(width_cents, per_second=5.5, seconds=2.0, turn=0.0, rate=RATE):
    time = np.arange(int(seconds * rate)) / rate
    return width_cents * np.sin(2 * np.pi * (per_second * time + turn))


def write_wav(path, sound, rate=RATE):
    """Two or more columns are channels."""
    with wave.open(str(path), "wb") as file:
        file.setparams((sound.shape[1] if sound.ndim > 1 else 1, 2, rate, 0, "NONE", ""))
        file.writeframes((sound.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return path
