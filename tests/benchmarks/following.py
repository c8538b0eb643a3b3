"""Following a player through their music: python -m tests.benchmarks.following"""

import time

import numpy as np

from pitchcalc_gui.audio.recording.line import pitch_line
from pitchcalc_gui.audio.recording.notes import notes_in
from pitchcalc_gui.audio.recording.talk import spoken
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.review.following import follow
from tests.signals import surveyed
from tests.singers import amateur_notes, melody, typed
from tests.voices import sight_singer


def followed(keys, notes, talk=None):
    return follow(typed(keys), notes, talk or [False] * len(notes), State())


def from_notes():
    right, nearest, lost, fooled = [], [], [], []
    for seed in range(200):
        keys = melody(seed)
        notes, places = amateur_notes(keys, seed)
        found = followed(keys, notes)
        for note, own, place in zip(notes, found.places, places, strict=True):
            if place is not None and note.end_seconds - note.start_seconds > 0.2:
                right.append(own == place)
                nearest.append(round(69 + 12 * np.log2(note.hertz / 440) - keys[place]) % 12 == 0)
        lost.append(found.lost)
        fooled.append(not followed(melody(seed + 1000), notes).lost)
    print(f"Amateurs' notes: {np.mean(right):.1%} right; nearest semitone {np.mean(nearest):.1%}")
    print(
        f"Called something else: {np.mean(lost):.1%} of them, {1 - np.mean(fooled):.1%} of others"
    )


def from_sound():
    right = []
    for seed in range(16):
        keys = melody(seed, 30)
        sound, sung = sight_singer(seed, keys=keys)
        notes = notes_in(table := surveyed(sound))
        places = followed(keys, notes, spoken(notes, pitch_line(table))).places
        for place, (start, end, _) in enumerate(sung):
            shared = [min(end, n.end_seconds) - max(start, n.start_seconds) for n in notes]
            right.append(places[np.argmax(shared)] == place)
    print(f"Sight-singers, from their sound: {np.mean(right):.1%} right")


def speed():
    seconds = []
    for count in (500, 5000):
        keys = melody(0, count)
        notes, began = amateur_notes(keys, 0)[0], time.process_time()
        followed(keys, notes)
        seconds.append(time.process_time() - began)
    print(f"500 notes in {seconds[0]:.2f} s, and 5,000 in {seconds[1] / seconds[0]:.1f}× that")


if __name__ == "__main__":
    from_notes()
    from_sound()
    speed()
