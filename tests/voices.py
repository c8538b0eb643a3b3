"""Sung phrases and choirs with known notes."""

import numpy as np

from tests.signals import RATE, key_hertz, noise, scaled, tone

VOWELS = ((730, 1090, 2440), (270, 2290, 3010), (300, 870, 2240), (530, 1840, 2480))


def smoothed(values, seconds, rate=RATE):
    window = np.hanning(int(seconds * rate) | 1)
    size = len(values) + 2 * len(window)
    padded = np.pad(values, len(window) // 2, "edge")
    spectrum = np.fft.rfft(padded, size) * np.fft.rfft(window / window.sum(), size)
    return np.fft.irfft(spectrum, size)[len(window) - 1 :][: len(values)]


def amateur(seed, count=24, rate=RATE):
    """Sound, and each note's start, end and hertz: with scoops, wander, vibrato and consonants."""
    random = np.random.default_rng(seed)
    key, now, notes = random.integers(46, 70), 0.3, []
    home, pace = key, random.uniform(0.25, 0.55)
    for _ in range(count):
        key = np.clip(
            key + random.choice([0, 0, 1, -1, 2, -2, 2, -2, 3, -4, 5]), home - 6, home + 7
        )
        length = pace * random.choice([0.6, 1, 1, 1, 2]) * random.uniform(0.9, 1.1)
        notes.append((now, now + length, key + random.normal(0, 0.15)))
        now += length + random.choice([0, 0.25], p=[0.85, 0.15])
    time = np.arange(int((now + 0.3) * rate)) / rate
    keys, gain, hiss = np.full(len(time), notes[0][2]), np.zeros(len(time)), np.zeros(len(time))
    width, speed = random.choice([0, 0.15, 0.4]), random.uniform(4.8, 6.5)
    for index, (start, end, key) in enumerate(notes):
        since = time[int(start * rate) : int(end * rate)] - start
        own = slice(int(start * rate), int(start * rate) + len(since))
        keys[own.start :] = key
        keys[own] += width * np.sin(2 * np.pi * speed * since) * (since / 0.3).clip(0, 1)
        gain[own] = random.uniform(0.6, 1) * (1 - 0.2 * since / since[-1])
        if abs(key - notes[index - 1][2]) < 0.8 or random.random() < 0.6:  # a consonant
            keys[own] -= random.uniform(0, 1.5) * np.exp(-since / 0.04)
            before = slice(own.start - int(random.uniform(0.05, 0.09) * rate), own.start)
            gain[before] *= (voiced := random.choice([0, 0.2, 0.35]))
            hiss[before] = 0.15 * (voiced == 0)
    wander = smoothed(random.normal(0, 1, len(time)), 0.25, rate)
    hertz = key_hertz(
        smoothed(keys, random.uniform(0.05, 0.14), rate) + 0.12 * wander / wander.std()
    )
    spectrum = np.fft.rfft(tone(hertz, (len(time) + 0.5) / rate, range(1, 25), rate=rate))
    at = np.arange(len(spectrum)) * rate / len(time)
    for centre in VOWELS[seed % 4]:
        spectrum /= 1 - (at / centre) ** 2 + 1j * at * 160 / centre**2
    voice = scaled(np.fft.irfft(spectrum, len(time))) * smoothed(gain, 0.04, rate)
    breath = noise((len(time) + 0.5) / rate, 0, 0.1, seed, rate) * (hiss + 0.01)
    return voice + breath, np.array([(start, end, key_hertz(key)) for start, end, key in notes])


def chords(seconds, seed=0):
    """Each chord's start, and its four keys, every voice scattered by 8 ¢."""
    random = np.random.default_rng(seed)
    for start in range(seconds):
        root, third = random.choice([(48, 4), (53, 4), (55, 4), (57, 3), (50, 3)])
        yield (
            start,
            root + np.array([0, 7, 12 + third, 24 - 5 * (root > 52)]) + random.normal(0, 0.08, 4),
        )


def choir(drift_cents, seconds, rate=16000):
    """`drift_cents` gives the overall pitch at a time."""
    swing = 0.15 * np.sin(2 * np.pi * np.arange(rate)[None] / rate * [[5], [5.6], [6.1], [4.7]])
    return np.concatenate(
        [
            sum(
                tone(
                    key_hertz(key + own + drift_cents(start + 0.5) / 100), 1, range(1, 9), rate=rate
                )
                for key, own in zip(keys, swing, strict=True)
            )
            for start, keys in chords(seconds)
        ]
    )
