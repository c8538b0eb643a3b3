"""Review's notes, drift, speed and memory: python -m tests.benchmarks.review [FOLDER ...]

Each folder is as for tests.benchmarks.performances, with NAME.notes.csv: start, end and hertz.
"""

import json
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import mido
import mir_eval
import numpy as np
import soundfile
from PySide6.QtCore import QCoreApplication

from pitchcalc_gui.audio.recording.decoder import decode
from pitchcalc_gui.audio.recording.drift import DriftMeter, drift_curve
from pitchcalc_gui.audio.recording.line import pitch_line
from pitchcalc_gui.audio.recording.notes import notes_in
from tests.benchmarks.instruments import SOUNDFONTS, played, render
from tests.benchmarks.peers import praat, swift, swift_model
from tests.benchmarks.performances import annotated, frame_scores
from tests.rooms import reverberant
from tests.signals import RATE, key_hertz, sung, surveyed, swing
from tests.voices import amateur, chords, reed, sight_singer

MELODY_PROGRAMS = {0: 60, 24: 55, 40: 67, 42: 48, 56: 64, 65: 60, 68: 69, 71: 62, 73: 74, 57: 52}


def note_score(found, reference):
    """The F-measure, with onsets within 100 ms and pitches within 50 ¢."""
    found = np.array(found).reshape(-1, 3)
    return mir_eval.transcription.precision_recall_f1_overlap(
        reference[:, :2], reference[:, 2], found[:, :2], found[:, 2], 0.1, offset_ratio=None
    )[2]


def as_rows(notes):
    return [(note.start_seconds, note.end_seconds, note.hertz) for note in notes]


def our_notes(sound, rate):
    return as_rows(notes_in(surveyed(sound, rate)))


def swift_notes(sound, rate):
    from swift_f0 import segment_notes

    found = segment_notes(swift_model().detect(np.asarray(sound, np.float32), rate))
    return [(note.start, note.end, note.pitch_hz) for note in found]


def praat_notes(sound, rate):
    """Praat finds no notes, so its pitch goes through our own note finder."""
    table = surveyed(sound, rate)
    times, hertz = praat(sound, rate)
    table[:, 0] = table[:, 1] = np.interp(0.02 * np.arange(len(table)) - 0.02, times, hertz)
    return as_rows(notes_in(table))


def our_line(sound, rate):
    hertz = 2 ** (pitch_line(surveyed(sound, rate)) / 1200)
    return 0.02 * (1 + np.arange(len(hertz))), hertz


def melodies(soundfont):
    """Slurred and detached, with repeated notes."""
    for program, home in MELODY_PROGRAMS.items():
        random, now, key, notes = np.random.default_rng(program), 0.2, home, []
        events = [(0, mido.Message("program_change", program=program))]
        steps = random.choice([0, 1, -1, 2, -2, 2, -2, 4, -3, 5, -5], 31)
        for step, following in pairwise(steps):
            key += step if abs(key + step - home) < 8 else -step
            length = random.choice([0.25, 0.4, 0.4, 0.8])
            slurred = following and random.random() < 0.6
            events += played(now, now + length - (0 if slurred else 0.07), key)
            notes.append((now, now + length, key_hertz(key)))
            now += length
        yield render(events, soundfont), RATE, np.array(notes)


def command(*arguments):
    line = [sys.executable, "-m", "pitchcalc_gui", *map(str, arguments), "--format", "json"]
    return json.loads(subprocess.check_output(line))


def detuning(folder):
    random = np.random.default_rng(0)
    cents, rest = random.uniform(-40, 40, 60), np.zeros(RATE // 4)
    keys = random.integers(48, 80, 60)
    notes = [
        np.r_[sung(off + swing(30, random.uniform(5, 6.5), 1), key_hertz(key)), rest]
        for key, off in zip(keys, cents, strict=True)
    ]
    soundfile.write(folder / "dry.wav", reverberant(np.concatenate(notes), direct=2) / 3, RATE)
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", folder / "dry.wav", folder / "a.m4a"])
    rows = command("--analyse", folder / "a.m4a")
    found = [next(r for r in rows if r["end"] > 1.25 * n + 0.5)["cents"] for n in range(60)]
    error = np.percentile(np.abs(found - cents), 95)
    print(f"Detuning through vibrato, reverb and AAC: {error:.2f} ¢ at p95")


def sung_chords(program, sunk_cents):
    events = [(0, mido.Message("program_change", program=program, channel=n)) for n in range(4)]
    for start, keys in chords(60):
        for channel, key in enumerate(keys):
            bend = round(4096 * (key - round(key) + sunk_cents * (start + 0.5) / 6000))
            events += [(start, mido.Message("pitchwheel", pitch=bend, channel=channel))]
            events += played(start, start + 0.98, round(key), channel)
    return render(events, reverb=True)


def drift():
    """The soundfont's own overall pitch, measured with no drift, is taken off."""
    for program, sunk in ((52, -160), (53, -70), (48, 40)):
        (_, still), (seconds, cents) = (
            drift_curve(DriftMeter(RATE).feed(sung_chords(program, each))[:240], 440)
            for each in (0, sunk)
        )
        off = np.abs(cents - np.nanmean(still) - sunk * seconds / 60)[8:-8]
        worst, gaps = np.nanpercentile(off, 95), np.isnan(off).mean()
        print(f"Drift of {sunk} ¢: within {worst:.1f} ¢ at p95, {gaps:.0%} gaps")


def reed_lines(repeats):
    """Fast runs, or softly tongued repeats."""
    for seed in range(8):
        random = np.random.default_rng(seed)
        steps = random.choice([0, 0, 0, 2, -2] if repeats else [1, 2, -1, -2, 3, -3], 30)
        lengths = random.uniform(*((0.2, 0.4) if repeats else (0.06, 0.14)), 30)
        sound, notes = reed(64 + steps.cumsum(), lengths, random.uniform(1.2, 3.4), seed=seed)
        yield sound, RATE, notes


def opening(folder):
    """The CPU of opening a file, decoding included, over Praat's on the same sound."""
    app = QCoreApplication([])
    sound = np.concatenate([amateur(seed)[0] for seed in range(8)])
    soundfile.write(folder / "a.wav", sound, RATE)
    ratios = []
    for _ in range(5):
        began = time.process_time()
        decode(folder / "a.wav", folder)
        opened = time.process_time()
        praat(sound, RATE)
        ratios.append((opened - began) / (time.process_time() - opened))
    print(f"Opening: {np.median(ratios):.2f}× Praat's CPU")
    app.shutdown()


def long_take(folder, minutes):
    minute = np.concatenate([amateur(seed)[0] for seed in range(8)])[: 60 * RATE]
    with soundfile.SoundFile(folder / "long.flac", "w", RATE, 1) as file:
        for _ in range(minutes):
            file.write(minute)
    subprocess.run([sys.executable, "-m", "tests.benchmarks.long_take", folder / "long.flac"])


def main():
    sets = {name: list(melodies(name)) for name in SOUNDFONTS}
    sets["synthetic amateurs"] = [(voice, RATE, notes) for voice, notes in map(amateur, range(16))]
    sets["sight-singers"] = [(voice, RATE, notes) for voice, notes in map(sight_singer, range(16))]
    sets["fast reed"], sets["repeating reed"] = list(reed_lines(False)), list(reed_lines(True))
    for folder in sys.argv[1:]:
        for name, sound, rate, reference in annotated([folder]):
            lines = {"PitchCalc": our_line, "Praat": praat, "SwiftF0": swift}
            right = {k: frame_scores(*f(sound, rate), reference)[0] for k, f in lines.items()}
            scores = [f"{peer} {share:.1%}" for peer, share in right.items()]
            print(f"Frames, {name}", *scores, sep="   ")
            sets[name] = [
                (sound, rate, np.loadtxt(Path(folder, f"{name}.notes.csv"), delimiter=","))
            ]
    for name, clips in sets.items():
        scores = (
            f"{peer} {np.mean([note_score(method(s, r), notes) for s, r, notes in clips]):.3f}"
            for peer, method in {
                "PitchCalc": our_notes,
                "Praat": praat_notes,
                "SwiftF0": swift_notes,
            }.items()
        )
        count = sum(len(our_notes(s, r)) for s, r, _ in clips) / sum(len(n) for *_, n in clips)
        print(f"Notes, {name}", *scores, f"our count {count - 1:+.0%}", sep="   ", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        detuning(Path(folder))
        drift()
        opening(Path(folder))
        for minutes in (6, 60):
            long_take(Path(folder), minutes)


if __name__ == "__main__":
    main()
