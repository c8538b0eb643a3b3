"""Sounds with known notes: folders of recordings, and General MIDI played by FluidSynth."""

import csv
import subprocess
import tempfile
from pathlib import Path

import mido
import numpy as np
import soundfile

from tests.signals import RATE, key_hertz

SOUNDFONTS = {"FluidR3": "FluidR3_GM.sf2", "TimGM6mb": "TimGM6mb.sf2"}
# Each General MIDI program, counted from 0, with its lowest and highest key.
RANGES = {
    **dict.fromkeys((0, 1, 6, 46), (33, 93)),  # pianos, harpsichord, harp
    **dict.fromkeys((4, 5, 7, 21, 22), (48, 84)),  # electric pianos, clavinet, free reeds
    **dict.fromkeys((24, 25, 26, 27, 105), (40, 79)),  # guitars, banjo
    **dict.fromkeys((32, 33, 34, 35, 43, 58), (28, 55)),  # basses, tuba
    **dict.fromkeys((40, 56, 64, 68, 110), (58, 84)),  # violin, trumpet, soprano sax, oboe
    **dict.fromkeys((41, 65, 69, 71), (52, 79)),  # viola, alto sax, cor anglais, clarinet
    **dict.fromkeys((42, 57, 60, 66, 67, 70), (40, 69)),  # cello, trombone, horn, saxes, bassoon
    **dict.fromkeys((72, 73, 74, 75, 79), (67, 93)),  # flutes
    **dict.fromkeys((53, 54), (48, 76)),  # voices
}


def recordings(folder):
    """Each clip, its rate and its note's hertz, from a labels.csv with `file` and `midi`."""
    with (folder / "labels.csv").open(encoding="utf-8") as labels:
        rows = list(csv.DictReader(labels))
    return [
        (*soundfile.read(folder / r["file"], dtype="float32"), key_hertz(int(r["midi"])))
        for r in rows
    ]


def render(events, soundfont="FluidR3", reverb=False):
    """`events` pairs seconds with MIDI messages."""
    track, now = mido.MidiTrack(), 0
    for seconds, message in sorted(events, key=lambda event: event[0]):
        ticks = round(seconds * 960)
        track.append(message.copy(time=ticks - now))
        now = ticks
    with tempfile.TemporaryDirectory() as folder:
        score, sound = Path(folder, "in.mid"), Path(folder, "out.wav")
        mido.MidiFile(tracks=[track]).save(score)
        options = ("-ni", "-q", f"-R{int(reverb)}", "-C0", f"-r{RATE}", "-g1", "-Ofloat", "-F")
        font = Path("/usr/share/sounds/sf2", SOUNDFONTS[soundfont])
        subprocess.run(["fluidsynth", *options, sound, font, score], check=True)
        return soundfile.read(sound, dtype="float32")[0].mean(axis=1)


def played(start, end, key, channel=0):
    return [
        (start, mido.Message("note_on", note=int(key), velocity=90, channel=channel)),
        (end, mido.Message("note_off", note=int(key), channel=channel)),
    ]


def single_notes(soundfont):
    """Five across the range of each instrument, in the form of `recordings`."""
    events, keys = [], []
    for program, (lowest, highest) in RANGES.items():
        for key in np.linspace(lowest, highest, 5).round():
            start = 2 * len(keys)
            events += [(start, mido.Message("program_change", program=program))]
            events += played(start, start + 1.3, key)
            events += [(start + 1.5, mido.Message("control_change", control=120))]  # silence
            keys.append(key)
    sound = render(events, soundfont)
    return [
        (sound[2 * n * RATE : round((2 * n + 1.2) * RATE)], RATE, key_hertz(key))
        for n, key in enumerate(keys)
    ]
