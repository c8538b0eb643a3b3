"""The tracker in real rooms, beside its peers: python -m tests.benchmarks.rooms [FOLDER ...]

Each folder is as for tests.benchmarks.tracker. The two soundfonts are always played too.
"""

import sys
from pathlib import Path

import numpy as np

from tests.benchmarks.instruments import SOUNDFONTS, recordings, single_notes
from tests.benchmarks.peers import TRACKERS
from tests.rooms import ROOMS, scene, scored_cents
from tests.signals import key_hertz


def scenes(room, clips, decibels=None):
    """Each clip from C2 to G6. Its neighbour is another clip, chosen at random."""
    clips = [clip for clip in clips if key_hertz(35.5) < clip[2] < key_hertz(91.5)]
    neighbours = np.random.default_rng(0).permutation(len(clips))
    for turn, (note, rate, hertz) in enumerate(clips):
        neighbour = clips[neighbours[turn]][0]
        yield scene(room, note, hertz, turn, neighbour, decibels, rate), rate, hertz


def score(method, made):
    cents = np.concatenate([scored_cents(*method(sound, rate), hz) for sound, rate, hz in made])
    return f"{100 * np.mean(cents <= 50):5.1f} / {100 * np.mean(cents > 50):4.1f}"


def main():
    sets = {Path(name).name: recordings(Path(name)) for name in sys.argv[1:]}
    sets |= {name: single_notes(name) for name in SOUNDFONTS}
    print("Rooms: readings right / wrong, %")
    for name, clips in sets.items():
        for room in ROOMS:
            made = list(scenes(room, clips))
            scores = (f"{peer} {score(method, made)}" for peer, method in TRACKERS.items())
            print(f"{name}, {room}".ljust(24), *scores, sep="   ", flush=True)


if __name__ == "__main__":
    main()
