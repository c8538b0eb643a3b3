"""A tuning in the forms that synthesizers read."""

import math
import operator
import re
import struct
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from pitchcalc_gui.core.keyboard import KEYS
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.storage.kbm import kbm_text
from pitchcalc_gui.storage.scala import scl_text

SUFFIXES = (".scl", ".kbm", ".tun", ".syx", ".mid")
_KEY_0_HERTZ = 440 * 2 ** (-69 / 12)
_STEPS = 1 << 14  # of a semitone, in the MIDI Tuning Standard
_NO_CHANGE = (1 << 21) - 1
_PROGRAM = 16  # General MIDI's drawbar organ, which holds its pitch
_TICKS = 480  # in a beat, which is half a second


def tuning_file(tuning: Tuning, name: str, suffix: str) -> bytes:
    if suffix in (".syx", ".mid"):
        return _bulk_dump(tuning, name) if suffix == ".syx" else _midi_file(tuning)
    scale = tuning.scala or replace(tuning.scale, name=name, description=name)
    keys, size = tuning.key_map, len(scale.tones)
    if not keys.degrees:  # Vital misreads a map of size 0
        keys = replace(keys, degrees=tuple(range(size)), period_degree=size)
    keys = replace(keys, period_degree=keys.period_degree or size)
    text = {".scl": scl_text(scale), ".kbm": kbm_text(keys), ".tun": _anamark(tuning, name)}[suffix]
    return text.replace("\n", "\r\n").encode("utf-8", "replace")


def unreached_keys(tuning: Tuning, suffix: str) -> list[int]:
    """Those that the format leaves at their usual pitch: unmapped, or beyond its range."""
    if suffix == ".tun":
        return [key for key in KEYS if tuning.key_hertz(key) is None]
    return [key for key in KEYS if _steps(tuning, key) == _NO_CHANGE and suffix in (".syx", ".mid")]


def _semitones(tuning: Tuning, key: int) -> float | None:
    """Above key 0."""
    hertz = tuning.key_hertz(key)
    return 12 * math.log2(hertz / _KEY_0_HERTZ) if hertz else None


def _ascii(name: str) -> str:
    return re.sub(r'[^ -~]|["\\;]', "_", name)


def _anamark(tuning: Tuning, name: str) -> str:
    semitones = (_semitones(tuning, key) for key in KEYS)
    cents = [100 * (key if each is None else each) for key, each in enumerate(semitones)]
    lines = (
        "[Scale Begin]",
        'Format = "AnaMark-TUN"',
        "FormatVersion = 200",
        'FormatSpecs = "http://www.mark-henning.de/eternity/tuningspecs.html"',
        "[Info]",
        f'Name = "{_ascii(name)}"',
        f'ID = "ID_{re.sub("[^A-Za-z0-9]", "", name)}"',
        "[Tuning]",
        *(f"note {key}={round(each)}" for key, each in enumerate(cents)),
        "[Exact Tuning]",
        f"BaseFreq={_KEY_0_HERTZ:.15f}",
        *(f"note {key}={each:z.9f}" for key, each in enumerate(cents)),
        "[Scale End]",
    )
    return "".join(f"{line}\n" for line in lines)


def _steps(tuning: Tuning, key: int) -> int:
    semitones = _semitones(tuning, key)
    steps = -1 if semitones is None else round(semitones * _STEPS)
    return steps if 0 <= steps < _NO_CHANGE else _NO_CHANGE


def _pitch_bytes(tuning: Tuning, key: int) -> bytes:
    """MTS-ESP plays “no change” as the highest pitch, so such a key is sent its usual one."""
    if (steps := _steps(tuning, key)) == _NO_CHANGE:
        steps = key * _STEPS
    return bytes((steps >> 14, steps >> 7 & 127, steps & 127))


def _bulk_dump(tuning: Tuning, name: str) -> bytes:
    """To every device, as tuning program 0."""
    body = b"\x7e\x7f\x08\x01\x00" + _ascii(name)[:16].ljust(16).encode()
    body += b"".join(_pitch_bytes(tuning, key) for key in KEYS)
    return b"\xf0" + body + bytes((reduce(operator.xor, body), 0xF7))


def _midi_file(tuning: Tuning) -> bytes:
    """Retunes each key of program 0, selects that with RPN 3, and plays one period."""
    events = [(0, _note_changes(tuning, KEYS[start : start + 64])) for start in (0, 64)]
    # FluidSynth drops any fraction of a cent. Half a cent of fine tuning makes that a rounding.
    # Its low byte goes first, as FluidSynth needs; a synth that then clears it stays exact.
    half_cent = ((0x65, 0), (0x64, 1), (0x26, 41), (0x06, 64))
    select = (*half_cent, (0x65, 0), (0x64, 3), (0x06, 0), (0x65, 127), (0x64, 127))
    events += [(0, bytes((0xB0, *change))) for change in select]
    events.append((0, bytes((0xC0, _PROGRAM))))
    keys = tuning.key_map
    for key in range(
        keys.middle_key, keys.middle_key + (len(keys.degrees) or len(tuning.scale.tones)) + 1
    ):
        if key in KEYS and _steps(tuning, key) != _NO_CHANGE:
            events += [
                (_TICKS // 2, bytes((0x90, key, 90))),
                (3 * _TICKS // 2, bytes((0x80, key, 0))),
            ]
    track = b"".join(_varying(wait) + data for wait, data in (*events, (_TICKS, b"\xff\x2f\x00")))
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, _TICKS, b"MTrk", len(track)) + track


def _note_changes(tuning: Tuning, keys: Sequence[int]) -> bytes:
    changes = b"".join(bytes((key,)) + _pitch_bytes(tuning, key) for key in keys)
    body = bytes((0x7F, 0x7F, 0x08, 0x02, 0, len(keys))) + changes + b"\xf7"
    return b"\xf0" + _varying(len(body)) + body


def _varying(number: int) -> bytes:
    """MIDI's number of varying length, up to 16383."""
    return bytes((0x80 | number >> 7, number & 127) if number > 127 else (number,))
