"""Sung phrases and choirs with known notes."""

import numpy as np

from tests.rooms import reverberant
from tests.signals import RATE, key_hertz, noise, scaled, sung, tone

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


def sight_singer(seed, count=30, rate=RATE, keys=()):
    """Like `amateur`, on sol-fa into a phone: long scoops, falls, sagging and stray sounds."""
    random = np.random.default_rng(1000 + seed)
    home, pace, now = random.uniform(48, 66), random.uniform(0.4, 0.8), 0.4
    degrees, degree, notes = np.array([0, 2, 4, 5, 7, 9, 11, 12]), 2, []
    for place in range(count):
        degree = np.clip(degree + random.choice([0, 1, -1, 1, -1, 2, -2, 3]), 0, 7)
        length = pace * random.choice([0.5, 0.5, 1, 1, 1, 2]) * random.uniform(0.9, 1.1)
        meant = keys[place] - 60 if keys else degrees[degree]
        notes.append((now, now + length, home + meant + random.normal(0, 0.35)))
        now += length + random.choice([0, 0.45], p=[0.8, 0.2])
    time = np.arange(int((now + 0.4) * rate)) / rate
    keys, gain, hiss = np.full(len(time), notes[0][2]), np.zeros(len(time)), np.zeros(len(time))
    for index, (start, end, key) in enumerate(notes):
        since = time[int(start * rate) : int(end * rate)] - start
        own, left = slice(int(start * rate), int(start * rate) + len(since)), since[-1] - since
        keys[own.start - rate // 8 * (start > notes[index - 1][1] or not index) :] = key
        keys[own] += random.normal(0, 0.3) * (since / since[-1] - 0.5)
        gain[own] = random.uniform(0.6, 1) * (1 - 0.25 * since / since[-1])
        if random.random() < 0.55:  # a scoop, which may linger at its foot
            seconds, depth = (
                min(random.uniform(0.08, 0.3), 0.45 * since[-1]),
                random.uniform(0.8, 3),
            )
            foot = random.choice([0, 0.45]) * seconds
            keys[own] -= (
                random.choice([1, 1, 1, 1, -0.5])
                * depth
                * np.interp(since, [foot, seconds], [1, 0]) ** 1.5
            )
            gain[own] *= np.interp(since, [foot, seconds], [random.uniform(0.4, 0.9), 1])
        voiced = random.choice([0, 0, 0.15, 0.35, 0.5])
        before = slice(own.start - int(random.uniform(0.05, 0.11) * rate), own.start)
        gain[before] *= voiced
        hiss[before] = 0.12 * (voiced == 0)
        last = index == count - 1 or notes[index + 1][0] > end
        if random.random() < (0.6 if last else 0.25):  # a fall as it dies
            seconds = min(random.uniform(0.08, 0.25), 0.35 * since[-1])
            drop = np.interp(left, [random.choice([0, 0.4]) * seconds, seconds], [1, 0])
            keys[own] -= random.uniform(0.8, 3) * drop
            gain[own] *= 1 - random.uniform(0.3, 0.75) * drop
        if last and random.random() < 0.4:  # a murmur in the pause
            stray = slice(own.stop + rate // 8, own.stop + int(random.uniform(0.2, 0.26) * rate))
            keys[stray] = home + random.uniform(-4, 0) + np.linspace(0.7, -0.7, len(keys[stray]))
            gain[stray] = random.uniform(0.08, 0.25)
    wander = smoothed(random.normal(0, 1, len(time)), 0.22, rate)
    hertz = key_hertz(smoothed(keys, 0.06, rate) + 0.17 * wander / wander.std())
    spectrum = np.fft.rfft(tone(hertz, (len(time) + 0.5) / rate, range(1, 17), rate=rate))
    at = np.arange(len(spectrum)) * rate / len(time)
    for centre in VOWELS[seed % 4]:
        spectrum /= 1 - (at / centre) ** 2 + 1j * at * 250 / centre**2
    voice = scaled(np.fft.irfft(spectrum, len(time))) * smoothed(gain, 0.035, rate)
    breath = noise((len(time) + 0.5) / rate, 0, 0.1, seed, rate) * (hiss + 0.015)
    sound = reverberant(voice + breath, 0.35, 3, seed, rate) / 3
    return sound, np.array([(start, end, key_hertz(key)) for start, end, key in notes])


def reed(keys, seconds, dips=3.0, rate=RATE, seed=0):
    """Sound and notes of a wind player in a room, who slurs, and softly tongues each repeated note.

    `dips` is by how many decibels the tongue damps the sound; the upper partials fall further.
    """
    random = np.random.default_rng(seed)
    edges = 0.2 + np.r_[0, np.cumsum(np.broadcast_to(seconds, len(keys)))]
    time = np.arange(int((edges[-1] + 0.3) * rate)) / rate
    own = (np.searchsorted(edges, time) - 1).clip(0, len(keys) - 1)
    tuned = np.array(keys) + random.normal(0, 0.07, len(keys))
    breath = smoothed(random.normal(0, 1, len(time)), 0.3, rate)
    hertz = key_hertz(smoothed(tuned[own], 0.012, rate) + 0.03 * breath / breath.std())
    nearest = np.abs(time[:, None] - edges[1:-1]).min(axis=1, initial=9)
    damped = dips * np.exp(-((nearest / 0.018) ** 2))
    level = (
        smoothed(random.normal(0, 0.5, len(keys))[own], 0.05, rate) + 0.4 * breath / breath.std()
    )
    sound = sum(
        tone(hertz, (len(time) + 0.5) / rate, [k], rate=rate)
        / k
        * 10 ** ((level - damped * k**0.5) / 20)
        for k in range(1, 11)
    )
    sound *= smoothed((time > edges[0]) * (time < edges[-1]) * 1.0, 0.03, rate)
    sound = reverberant(sound, 0.4, 4, seed, rate) / 4 + noise(
        (len(time) + 0.5) / rate, 1, 0.001, seed, rate
    )
    return sound, np.c_[edges[:-1], edges[1:], key_hertz(tuned)]


def section(key, seconds=4.0, seed=0, rate=RATE):
    """Four singers on one note, whose partials beat."""
    random, time = np.random.default_rng(seed), np.arange(int(seconds * rate)) / rate
    voices = []
    for _ in range(4):
        wander = smoothed(random.normal(0, 1, len(time)), 0.5, rate)
        hertz = key_hertz(key + random.normal(0, 0.08) + 0.1 * wander / wander.std())
        voices += [
            height * tone(hertz, seconds, [k], rate=rate)
            for k, height in enumerate((0.7, 1, 0.08, 0.15), 1)
        ]
    return scaled(sum(voices))


def played(keys, seconds=0.5, rate=RATE):
    """Each key in turn, with a short gap after it. None is a rest."""
    parts = []
    for key, length in zip(keys, np.broadcast_to(seconds, len(keys)), strict=True):
        note = tone(key_hertz(key), length, range(1, 9), rate=rate) if key else None
        parts += [np.zeros(int(length * rate)) if note is None else note, np.zeros(rate // 10)]
    return np.concatenate(parts)


def talk(seconds=2.0, seed=0, rate=RATE):
    """Syllables that glide about a speaking pitch."""
    random, parts = np.random.default_rng(seed), []
    while sum(map(len, parts)) < seconds * rate:
        length, start = int(random.uniform(0.14, 0.3) * rate), random.uniform(-250, 250)
        glide = np.linspace(start, start + random.choice((-1, 1)) * random.uniform(90, 250), length)
        parts += [sung(glide, 190, rate), np.zeros(rate // 14)]
    return np.concatenate((*parts, np.zeros(rate * 7 // 10)))
