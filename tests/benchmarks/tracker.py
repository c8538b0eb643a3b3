"""The tracker beside Praat: python -m tests.benchmarks.tracker [FOLDER ...]

Each folder holds recordings of single notes, and a labels.csv with `file` and `midi` columns.
"""

import sys
import time
from pathlib import Path

import numpy as np

from tests.benchmarks.instruments import SOUNDFONTS, recordings, single_notes
from tests.benchmarks.peers import praat
from tests.signals import (
    RATE,
    cents_off,
    hum,
    key_hertz,
    noise,
    settling_seconds,
    tone,
    track,
    vowel,
)
from tests.voices import VOWELS

KEYS = range(21, 109)
DETUNED = dict(
    zip(
        KEYS,
        key_hertz(np.array(KEYS) + np.random.default_rng(1).uniform(-0.4, 0.4, 88)),
        strict=True,
    )
)


def errors(method, clips):
    """For each clip, the cents off of every reading that is scored."""
    for sound, rate, hertz in clips:
        times, shown = method(sound, rate)
        yield cents_off(shown[(times >= 0.15) & (times <= 1.05)], hertz)


def notes(method, clips):
    found = list(errors(method, clips))
    clips_right = np.mean([np.any(e >= 0) and np.nanmedian(e) <= 50 for e in found])
    every = np.concatenate(found)
    return f"{clips_right:.1%} / {np.mean(every <= 50):.1%} / {np.mean(every > 50):.2%}"


def precision(method, clips):
    every = np.concatenate(list(errors(method, clips)))
    return f"{np.nanpercentile(every, 95):.3f} ¢ ({np.mean(every >= 0):.0%} read)"


def false_readings(method, clips):
    return f"{np.mean([np.mean(method(sound, rate)[1] > 0) for sound, rate, _ in clips]):.1%}"


def cpu_seconds(method, clips):
    began = time.process_time()
    for sound, rate, _ in clips:
        method(sound, rate)
    return (time.process_time() - began) / sum(len(sound) / rate for sound, rate, _ in clips)


def compare(title, score, clips):
    print(f"{title:42} {score(track, clips):28} Praat {score(praat, clips)}", flush=True)


def synthetic(make, keys=KEYS, rate=RATE):
    return [(make(DETUNED[key], key), rate, DETUNED[key]) for key in keys]


def main():
    print("Notes: clips right / readings right / readings on a wrong note")
    timed = rich = synthetic(lambda hertz, key: tone(hertz) + noise(seed=key))
    for folder in map(Path, sys.argv[:0:-1]):
        compare(folder.name, notes, timed := recordings(folder))
    for name in SOUNDFONTS:
        compare(name, notes, single_notes(name))
    compare(
        "missing fundamental", notes, synthetic(lambda hertz, _: tone(hertz, partials=range(2, 21)))
    )
    for rate in (8000, 22050, 48000, 192000):
        sung = synthetic(
            lambda hertz, key, rate=rate: vowel(hertz, VOWELS[key % 3], rate=rate),
            range(40, 85, 2),
            rate,
        )
        compare(f"sung vowels at {rate} Hz", notes, sung)

    print("Error at p95")
    compare("rich tone in noise", precision, rich)
    compare(
        "sine in noise",
        precision,
        synthetic(lambda hertz, key: tone(hertz, partials=[1]) + noise(seed=key)),
    )
    compare("rich tone with hum", precision, synthetic(lambda hertz, _: tone(hertz) + hum()))
    for stiffness in (1e-5, 5e-5, 2e-4, 4e-4):
        strings = synthetic(
            lambda hertz, key, b=stiffness: tone(hertz, stiffness=b) + noise(seed=key),
            range(28, 82),
        )
        compare(f"stiff strings in noise, B = {stiffness:.5f}", precision, strings)

    print("Readings where there is no note")
    for slope, name in enumerate(("white", "pink", "brown")):
        compare(
            f"{name} noise", false_readings, [(noise(20, slope, 0.1, s), RATE, 0) for s in range(3)]
        )
    compare(
        "hum",
        false_readings,
        [(hum(f, 5, (1, 2, 3)) + noise(5, 1, 0.001), RATE, 0) for f in (50, 60)],
    )

    for name, keys in (("from E2 up", range(40, 109)), ("below E2", range(21, 40))):
        waits = [
            settling_seconds(before, DETUNED[key])
            for key in keys
            for before in (
                np.zeros(9000 + 37 * key),
                *(
                    tone(key_hertz(key + leap), 0.5 + key / 1000)
                    for leap in (-12, -2, 1, 7, 12)
                    if key + leap in KEYS
                ),
            )
        ]
        print(
            f"New note within 1 ¢, {name}: median {1000 * np.median(waits):.0f} ms, "
            f"worst {1000 * max(waits):.0f} ms"
        )

    ours, theirs = (min(cpu_seconds(method, timed) for _ in range(2)) for method in (track, praat))
    print(
        f"CPU per second of sound: {1000 * ours:.1f} ms, "
        f"{ours / theirs:.2f}× Praat's {1000 * theirs:.1f} ms"
    )


if __name__ == "__main__":
    main()
