"""Review, through the command: python -m tests.benchmarks.following [FOLDER …]

A folder may hold violins or a choir's sections (lessons.py), talk as .ogg, or solo singers.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from tests.benchmarks.instruments import SOUNDFONTS
from tests.benchmarks.lessons import quartets, read, sections, violins
from tests.benchmarks.peers import praat
from tests.signals import RATE, cents_off, write_wav
from tests.singers import amateur_notes, judged, melody, places, typed
from tests.voices import played, sight_singer


def rows_of(sound, against=()):
    """And the command's CPU seconds."""
    with tempfile.TemporaryDirectory() as folder:
        path = write_wav(Path(folder, "take.wav"), sound / max(np.abs(sound).max(), 1))
        more = ("--against", *against) if against else ()
        command = (
            sys.executable,
            "-m",
            "pitchcalc_gui",
            "--analyse",
            path,
            "--format",
            "json",
            *more,
        )
        began = os.times().children_user
        done = subprocess.run(command, capture_output=True, check=True)
    return json.loads(done.stdout), os.times().children_user - began


def by_note(rows, count, key):
    found = np.full(count, np.nan)
    for row in rows:
        if row["counted"] and row["written"] <= count:
            found[row["written"] - 1] = row[key]
    return found


def shares(case):
    """For each figure, whether it holds of each note."""
    rows, count = rows_of(case.sound, case.against)[0], len(case.notes)
    cents = by_note(rows, count, "cents")
    if case.name.startswith("silent"):
        return {"ticked": np.abs(cents) <= 15}
    if case.wrong:
        return {"passed": np.abs(cents[list(case.wrong)]) < 50}
    right = case.notes[:, 2]
    if case.alone is not None:
        right = by_note(rows_of(case.alone, case.against)[0], count, "hertz")
    errors = cents_off(by_note(rows, count, "hertz"), right)[np.isfinite(right)]
    heard = {row["written"] for row in rows if row["start"] is not None}
    unheard = [n + 1 not in heard for n in range(count)]
    return {"within 10 ¢": errors < 10, "over 50 ¢": errors > 50, "not heard": unheard}


def report(source, cases):
    figures = defaultdict(lambda: defaultdict(list))
    for case in cases:
        for name, holds in shares(case).items():
            figures[case.name.split()[0]][name] += list(holds)
    for kind, own in figures.items():
        print(
            f"{source}, {kind}:",
            "; ".join(f"{np.mean(v):.1%} of {len(v)} {k}" for k, v in own.items()),
            flush=True,
        )


def talk_and_song(folder):
    for name, paths in (("talk", folder.glob("*.ogg")), ("singing", folder.glob("vocadito*.flac"))):
        if sounds := [read(path) for path in paths]:
            counted = [row["counted"] for sound in sounds for row in rows_of(sound)[0]]
            minutes = sum(map(len, sounds)) / RATE / 60
            print(
                f"Real {name}: {np.mean(counted):.1%} count, {sum(counted) / minutes:.1f} a minute"
            )


def amateurs():
    right, ticked = [], []
    for seed in range(100, 200):
        notes, own = amateur_notes(keys := melody(seed), seed)
        found = places(judged(typed(keys), notes).performance, notes)
        long = (note.end_seconds - note.start_seconds > 0.2 for note in notes)
        right += [
            a == b for a, b, kept in zip(found, own, long, strict=True) if kept and b is not None
        ]
        ticked.append(judged(typed(melody(seed + 1000)), notes).performance.good / len(keys))
    print(
        f"Amateurs' notes: {np.mean(right):.1%} right; of other music, {np.mean(ticked):.1%} ticked"
    )
    right = []
    for seed in range(100, 108):
        sound, sung = sight_singer(seed, keys=(keys := melody(seed, 30)))
        rows = rows_of(sound, (" ".join(note.name for note in typed(keys).notes),))[0]
        right += list(
            (by_note(rows, 30, "start") < sung[:, 1]) & (by_note(rows, 30, "end") > sung[:, 0])
        )
    print(f"Sight-singers, from their sound: {np.mean(right):.1%} right")


def cost():
    seconds = []
    for count in (500, 5000):
        keys = melody(0, count)
        sound = np.concatenate(
            [played(keys[n : n + 50], 0.62).astype("f4") for n in range(0, count, 50)]
        )
        seconds.append(rows_of(sound, (" ".join(note.name for note in typed(keys).notes),))[1])
        if count == 500:
            began = time.process_time()
            praat(sound)
            print(f"Six minutes: {seconds[0] / (time.process_time() - began):.2f}× Praat's CPU")
    print(f"An hour and 5,000 notes: {seconds[1] / seconds[0]:.1f}× that")


if __name__ == "__main__":
    for folder in map(Path, sys.argv[1:]):
        report("Violin", violins(folder))
        report("Choir", sections(folder))
        talk_and_song(folder)
    for soundfont in SOUNDFONTS:
        report(soundfont, quartets(soundfont))
    amateurs()
    cost()
