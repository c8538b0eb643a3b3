"""Melodies, and the notes that amateurs make of them, with no sound."""

import tempfile
from pathlib import Path

import numpy as np

from pitchcalc_gui.audio.recording.line import DECIBELS, GUESS, HERTZ
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.readings import HeardNote
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.review.appraisal import appraise
from pitchcalc_gui.features.review.measured_take import MeasuredTake
from pitchcalc_gui.scores.piece import TypedNotes
from pitchcalc_gui.scores.scales import parse_music
from pitchcalc_gui.storage import takes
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


def measured(notes, talk=None):
    """A take with those notes in its readings, and no sound."""
    table = np.zeros((round(max((n.end_seconds for n in notes), default=0) / 0.02) + 20, 6))
    table[:, [HERTZ, GUESS, DECIBELS]] = np.nan, np.nan, -90
    for note in notes:
        rows = slice(round(note.start_seconds / 0.02) + 2, round(note.end_seconds / 0.02) + 2)
        table[rows] = note.hertz, note.hertz, 1, -20, 0, 0.085
    with tempfile.TemporaryDirectory() as folder:
        takes.write_table(Path(folder), takes.READINGS, table)
        takes.write_notes(Path(folder), notes)
        take = MeasuredTake(Path(folder))
    take.talk = talk or take.talk
    return take


def judged(music, keys, state=None, talk=None, **take):
    """`keys` may be heard notes."""
    state = state or State()
    music = parse_music(music, state.notation) if isinstance(music, str) else music
    notes = keys if len(keys) and isinstance(keys[0], HeardNote) else heard(keys)
    take = takes.Take(None, "", 0, **{"level": "student", **take})
    return appraise(take, music, measured(notes, talk), state)


def places(performance, notes):
    """For each of those heard notes, the written note that its middle was taken for."""
    found = []
    for note in notes:
        middle = (note.start_seconds + note.end_seconds) / 2
        own = (
            n for n in performance.notes if n.heard.start_seconds <= middle < n.heard.end_seconds
        )
        found.append(next((each.written for each in own), None))
    return found
