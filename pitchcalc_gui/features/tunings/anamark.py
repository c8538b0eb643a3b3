"""Makes a scale of an AnaMark .tun file, which gives each MIDI key a pitch."""

from dataclasses import replace
from pathlib import Path

from pitchcalc_gui.core.interval import Cents, ratio_to_cents
from pitchcalc_gui.core.keyboard import KEYS, ROOT_KEY, KeyboardMap
from pitchcalc_gui.core.scale import Scale
from pitchcalc_gui.core.temperaments import SCALA
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.storage.files import read_text
from pitchcalc_gui.storage.scala import with_scl
from pitchcalc_gui.storage.values import whole_text

from .anamark_keys import key_hertz

ANAMARK_SUFFIX = ".tun"

_SAME_CENTS = 0.002
_LONGEST_PERIOD = len(KEYS) - ROOT_KEY - 1


def with_tuning_file(tuning: Tuning, path: Path) -> Tuning:
    """A .tun, or else a Scala scale. Raises InputError."""
    if path.suffix.lower() != ANAMARK_SUFFIX:
        return with_scl(tuning, path)
    scale, keys = parse_tun(read_text(path, 1), whole_text(path.stem))
    return replace(tuning, temperament=SCALA, keeps_root=False, scala=scale, keyboard=keys)


def parse_tun(text: str, name: str) -> tuple[Scale, KeyboardMap]:
    """One period from key 60, if the keys repeat; otherwise every key is a degree."""
    pitches = key_hertz(text)
    cents = [ratio_to_cents(each / pitches[0]) for each in pitches]
    periods = (size for size in range(1, _LONGEST_PERIOD + 1) if _repeats(cents, size))
    size = next(periods, len(KEYS) - 1)
    root = ROOT_KEY if size <= _LONGEST_PERIOD else 0
    octave = (n for n in range(size, _LONGEST_PERIOD + 1, size) if _is_octave(cents[n] - cents[0]))
    size = next(octave, size)  # equal steps repeat at every key
    tones = tuple(Cents(round(cents[root + n] - cents[root], 9)) for n in range(1, size + 1))
    return Scale("", tones, name), KeyboardMap(pitches[root], root, root, name=name)


def _is_octave(cents: float) -> bool:
    return abs(cents - 1200) < _SAME_CENTS


def _repeats(cents: list[float], size: int) -> bool:
    steps = [high - low for low, high in zip(cents, cents[size:], strict=False)]
    return max(steps) - min(steps) < _SAME_CENTS
