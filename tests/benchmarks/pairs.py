"""Two notes at once: python -m tests.benchmarks.pairs [FOLDER ...]

Each folder is as for tests.benchmarks.tracker. The two soundfonts are always played too.
"""

import sys
import time
from pathlib import Path

import numpy as np

from tests.benchmarks.instruments import SOUNDFONTS, recordings, single_notes
from tests.pairs import beating, mixed, pair_readings
from tests.rooms import reverberant
from tests.signals import RATE, cents_off, key_hertz, sung, swing, tone, track

CHORDS = ((4, 7), (3, 7), (3, 8), (5, 9), (4, 9), (7, 16))
RATIOS = ((1, 1), (2, 1), (3, 2), (4, 3), (5, 4))


def chosen(clips, steps, count=200):
    """Sets of clips, each so many semitones above the first."""
    random, found = np.random.default_rng(0), []
    keys = np.array([round(69 + 12 * np.log2(clip[2] / 440)) for clip in clips])
    while len(found) < count:
        first, above = random.integers(len(clips)), steps[random.integers(len(steps))]
        others = [np.flatnonzero(keys == keys[first] + n) for n in np.atleast_1d(above)]
        if all(map(len, others)):
            group = [clips[n] for n in (first, *map(random.choice, others))]
            found.append((group, mixed(*(c[0] for c in group), decibels=random.uniform(-6, 6))))
    return found


def pairs(clips, steps, count=200):
    off = np.concatenate(
        [
            cents_off(pair_readings(sound, group[0][1]), [c[2] for c in group]).max(axis=1)
            for group, sound in chosen(clips, steps, count)
        ]
    )
    return f"{np.mean(off <= 50):.1%} / {np.mean(off > 50):.1%}"


def called_two(sounds):
    found = np.concatenate([pair_readings(*each)[:, 0] for each in sounds])
    return f"{np.isfinite(found).mean():.1%}"


def real_notes(name, clips):
    clips = [clip for clip in clips if key_hertz(42.5) < clip[2] < key_hertz(84.5)]
    triads = [(sound, group[0][1]) for group, sound in chosen(clips, CHORDS, 100)]
    print(
        f"{name}: right / wrong {pairs(clips, range(2, 12))};",
        f"tenths {pairs(clips, (15, 16), 60)}; twelfths {pairs(clips, (19,), 60)};",
        f"called two: one note {called_two(clip[:2] for clip in clips)},",
        f"three {called_two(triads)}",
        flush=True,
    )


def vibratos():
    sounds = [
        sung(swing(width, rate), key_hertz(key))
        for width in (10, 25, 50, 100, 150)
        for rate in (4.5, 5.5, 7)
        for key in (45, 57, 69, 81)
    ]
    rooms = [(reverberant(each),) for each in sounds]
    print(f"Vibrato called two: {called_two((s,) for s in sounds)}; in a room {called_two(rooms)}")


def intervals():
    random, errors = np.random.default_rng(0), []
    for _ in range(100):
        low = key_hertz(random.uniform(43, 73))
        high = low * 2 ** ((random.integers(2, 12) + random.uniform(-0.3, 0.3)) / 12)
        found = pair_readings(mixed(tone(low, 1.5), tone(high, 1.5)))
        errors += cents_off(found[:, 1] / found[:, 0], high / low).tolist()
    print(f"Rich tones: interval {np.percentile(np.nan_to_num(errors, nan=99), 95):.2f} ¢ at p95")


def beats(hard):
    random = np.random.default_rng(1)
    for ratio in RATIOS:
        errors = []
        for seed in range(30):
            low, rate = key_hertz(random.uniform(48, 72)), 0.5 * 30 ** random.random()
            rate *= 1 if ratio == (1, 1) else random.choice((-1, 1))
            found = pair_readings(beating(low, ratio, rate, hard=hard, seed=seed)[1], RATE, 3)
            errors += np.abs(found @ (-ratio[0], ratio[1]) - rate).tolist()
        print(f"Beats of {ratio}, hard={hard}: {np.mean(np.array(errors) <= 0.1):.0%} within 0.1")


def processor():
    one, two = sung(swing(12, seconds=20)), beating(220, (3, 2), 1, 20)[1]
    seconds = []
    for method, sound in ((track, one), (pair_readings, two), (pair_readings, one)):
        began = time.process_time()
        method(sound)
        seconds.append(time.process_time() - began)
    print(f"CPU over the one-note tracker's: {seconds[1] / seconds[0]:.2f}× on two notes,", end=" ")
    print(f"{seconds[2] / seconds[0]:.2f}× on one")


def main():
    for name in sys.argv[1:]:
        real_notes(Path(name).name, recordings(Path(name)))
    for name in SOUNDFONTS:
        real_notes(name, single_notes(name))
    vibratos()
    intervals()
    beats(hard=False)
    beats(hard=True)
    processor()


if __name__ == "__main__":
    main()
