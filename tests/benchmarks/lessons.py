"""Takes with known notes: players alone, with others, with wrong notes, and absent.

Each case is a name, the sound, what --against is given, and the player's notes in the order of the
music, as start, end and hertz.
"""

from pathlib import Path
from typing import NamedTuple

import mido
import music21
import numpy as np
import soundfile

from pitchcalc_gui.core.note import Note
from pitchcalc_gui.scores.reading import read_line
from tests.benchmarks.instruments import played, render
from tests.benchmarks.peers import praat
from tests.rooms import reverberant
from tests.signals import RATE, key_hertz, scaled

CORPUS = Path(music21.__file__).parent / "corpus"
CHORALES = ("bwv255", "bwv256", "bwv273", "bwv275")
BANDS = ((40, 71, 66, 70), (73, 68, 41, 42), (56, 60, 57, 58), (68, 40, 65, 42))


class Case(NamedTuple):
    name: str
    sound: np.ndarray
    against: tuple[str, ...]
    notes: np.ndarray
    alone: np.ndarray | None = None  # the same player, with nobody else
    wrong: tuple[int, ...] = ()


def mixed(player, others, decibels=0):
    others = np.r_[others, np.zeros(len(player))][: len(player)]
    return scaled(player, 0.05) + scaled(others, 0.05) * 10 ** (-decibels / 20)


def names(keys):
    return " ".join(Note.from_midi(int(key)).name for key in keys)


def part_sound(notes, program, soundfont, seed):
    """Each note is out of tune by its own amount, and has a channel to itself while it rings."""
    events = [(0, mido.Message("program_change", program=program, channel=n)) for n in range(8)]
    for index, (start, end, key) in enumerate(notes):
        bend = mido.Message("pitchwheel", pitch=int(4096 * (key - round(key))), channel=index % 8)
        events += [(start - 0.01, bend), *played(start, end - 0.03, round(key), index % 8)]
    return reverberant(render(events, soundfont), 0.8, 1.5, seed)


def quartets(soundfont, seconds=40):
    """Chorales on four instruments."""
    for seed, (title, band) in enumerate(zip(CHORALES, BANDS, strict=True)):
        path, random = CORPUS / "bach" / f"{title}.mxl", np.random.default_rng(seed)
        parts = []
        for number in range(1, 5):
            piece = read_line(path, number)[1]
            bars = np.r_[0, np.cumsum([bar.length for bar in piece.bars])]
            beats = np.array([(0, n.length) + bars[n.bar] + n.start for n in piece.notes])
            times = 1 + 0.7 * beats + 0.5 * np.sin(beats / 3) + random.normal(0, 0.015, beats.shape)
            keys = [n.note.midi + random.normal(0, 0.12) for n in piece.notes]
            parts.append(np.c_[times, keys][times[:, 1] < seconds])
        sounds = [part_sound(*each, soundfont, seed) for each in zip(parts, band, strict=True)]
        sounds = [
            scaled(np.r_[each, np.zeros(seconds * RATE)][: seconds * RATE]) for each in sounds
        ]
        for place, kind in ((0, "top"), (1 + seed % 2, "inner")):
            own, others = sounds[place], sum(sounds) - sounds[place]
            notes = np.c_[parts[place][:, :2], key_hertz(parts[place][:, 2])]
            score = (str(path), "--part", str(place + 1))
            against = score if seed < 2 else (names(parts[place][:, 2].round()),)
            yield Case(f"{kind} {title}", mixed(own, others), against, notes, own)
            if not place:
                times, hertz = praat(own)
                middles = (hertz[(times > a + 0.1) & (times < b - 0.05)] for a, b in notes[:, :2])
                yield Case(
                    f"slow {title}",
                    own,
                    against,
                    np.c_[notes[:, :2], list(map(np.nanmedian, middles))],
                )
            yield Case(f"silent {title} {kind}", scaled(others), against, notes)
            wrong = tuple(range(3, len(notes) - 2, 6))
            slipped = parts[place].copy()
            slipped[wrong, 2] += random.choice([-2, -1, 1, 2], len(wrong))
            sound = mixed(part_sound(slipped, band[place], soundfont, seed), others)
            yield Case(f"wrong {title} {kind}", sound, against, notes, wrong=wrong)


def read(path):
    sound, rate = soundfile.read(path, dtype="float32")
    return np.fft.irfft(np.fft.rfft(sound), len(sound) * RATE // rate) * RATE / rate


def chords_under(notes, keys, soundfont):
    """A piano, with a chord every second that holds the tune's note."""
    events = []
    for start in np.arange(0.3, notes[-1, 1], 1.0):
        key = keys[min(np.searchsorted(notes[:, 1], start), len(keys) - 1)]
        near = np.bincount(keys[np.abs(notes[:, 0] - start) < 2] % 12, minlength=12)
        triads = [(root + np.array([0, third, 7])) % 12 for root in range(12) for third in (3, 4)]
        triad = max((each for each in triads if key % 12 in each), key=lambda t: near[t].sum())
        for low in (36 + triad[0], *(52 + (triad - 52) % 12)):
            events += played(start, start + 0.95, low)
    return render(events, soundfont, reverb=True)


def violins(folder):
    """NAME.flac, with NAME.written.txt and NAME.notes.csv."""
    for seed, path in enumerate(sorted(folder.glob("*.written.txt"))):
        name, text = path.name.removesuffix(".written.txt"), path.read_text().strip()
        notes = np.genfromtxt(folder / f"{name}.notes.csv", delimiter=",", skip_header=1)
        keys = np.array([music21.pitch.Pitch(n.replace("b", "-")).midi for n in text.split()])
        sound, piano = read(folder / f"{name}.flac"), chords_under(notes, keys, "FluidR3")
        fast = np.median(notes[:, 1] - notes[:, 0]) < 0.18
        yield Case(f"{'fast' if fast else 'stops'} {name}", sound, (text,), notes)
        yield Case(f"top {name}", mixed(sound, piano), (text,), notes, sound)
        yield Case(f"silent {name}", scaled(piano), (text,), notes)
        other = np.random.default_rng(seed).permutation(keys)
        yield Case(f"silent {name}, other music", sound, (names(other),), notes)
        wrong = tuple(range(5, len(keys) - 2, 9))
        keys[list(wrong)] += np.random.default_rng(seed).choice([-2, -1, 1, 2], len(wrong))
        yield Case(f"wrong {name}", mixed(sound, piano), (names(keys),), notes, wrong=wrong)


def sections(folder):
    """NAME_section_X.flac, whose notes are taken from Praat's pitch beside it."""
    paths = sorted(folder.glob("*_section_?.flac"))
    sounds = [scaled(read(path)) for path in paths]
    for path, sound in zip(paths, sounds, strict=True):
        times, hertz = np.genfromtxt(path.with_suffix(".praat.csv"), delimiter=",").T
        keys = np.nan_to_num(np.rint(69 + 12 * np.log2(np.where(hertz > 0, hertz, np.nan) / 440)))
        runs = np.split(np.arange(len(keys)), np.flatnonzero(np.diff(keys)) + 1)
        held = [n for n in runs if keys[n[0]] and times[n[-1]] - times[n[0]] > 0.2]
        notes = np.array([(*times[n[[0, -1]]], np.median(hertz[n])) for n in held])
        against, others = (names(keys[[n[0] for n in held]]),), sum(sounds) - sound
        kind = "top" if path.stem.endswith("S") else "inner"
        yield Case(f"{kind} {path.stem}", mixed(sound, others), against, notes, sound)
        yield Case(f"silent {path.stem}", scaled(others), against, notes)
