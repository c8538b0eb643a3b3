"""Melodies, and the notes that amateurs make of them, with no sound."""

import numpy as np

from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.readings import HeardNote
from pitchcalc_gui.scores.piece import TypedNotes
from tests.signals import key_hertz

MAJOR = np.array([0, 2, 4, 5, 7, 9, 11])


def melody(seed, count=40):
    random, degree, keys = np.random.default_rng(seed), 2, []
    for _ in range(count):
        degree = np.clip(degree + random.choice([0, 1, -1, 1, -1, 1, -1, 2, -2, 3, -3]), -3, 9)
        keys.append(int(60 + 12 * (degree // 7) + MAJOR[degree % 7]))
    return keys


def typed(keys):
    return TypedNotes(tuple(map(Note.from_midi, keys)))


def heard(keys, seconds=0.5):
    """One after another."""
    ends = np.cumsum(np.broadcast_to(seconds, len(keys)))
    starts = np.r_[0, ends][:-1]
    return [HeardNote(a, b, key_hertz(k)) for a, b, k in zip(starts, ends, keys, strict=True)]


def amateur_notes(keys, seed):
    """The sounds, and each one's place in the melody or None.

    As in sight-singing, a third of the notes lie over 50 ¢ from the singer's own pitch, which
    wanders, and may be two semitones or an octave off. Notes are split, skipped and sung again.
    """
    random = np.random.default_rng(seed)
    offset = np.clip(random.normal(-0.1, 0.75), -2, 2) - 12 * (random.random() < 1 / 7)
    spread, rows, place, wander = random.uniform(0.15, 0.75), [], 0, 0.0
    while place < len(keys):
        wander = 0.95 * wander + random.normal(0, spread / 4)
        key = keys[place] + offset + wander + random.laplace(0, spread * 0.75)
        seconds, chance = random.choice([0.3, 0.3, 0.6, 0.6, 0.6, 1.2]), random.random()
        if chance < 0.08:
            rows.append((key - random.uniform(0.7, 2.5), 0.13, place))
        if chance < 0.96:
            rows.append((key, seconds, place))
        if 0.93 < chance < 0.96:
            rows.append((key + random.uniform(-5, 2), 0.15, None))
        place = max(place + 1 - random.integers(2, 7) * (random.random() < 0.01), 0)
    sung, lengths, places = zip(*rows, strict=True)
    return heard(sung, lengths), places
