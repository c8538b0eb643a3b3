"""Reads AnaMark .tun files, which give each MIDI key a pitch."""

import re
from dataclasses import replace
from pathlib import Path

from ...core.errors import InputError
from ...core.interval import Cents, cents_to_ratio
from ...core.keyboard import KEYS, ROOT_KEY, KeyboardMap
from ...core.scale import Scale
from ...core.temperaments import SCALA
from ...core.tuning import Tuning
from ...language import tr
from ...storage.files import read_text
from ...storage.scala import with_scl
from ...storage.values import whole_text

ANAMARK_SUFFIX = ".tun"

_KEY_0_HERTZ = 440 * 2 ** (-69 / 12)
_NUMBER = r"([-+]?[0-9]{1,6}(?:\.[0-9]*)?(?:e-[0-9]{1,2})?)[ \t]*(?:;.*)?$"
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
    base_hertz, cents = _key_cents("\n".join(text.lower().splitlines()))
    periods = (size for size in range(1, _LONGEST_PERIOD + 1) if _repeats(cents, size))
    size = next(periods, len(KEYS) - 1)
    root = ROOT_KEY if size <= _LONGEST_PERIOD else 0
    octave = (n for n in range(size, _LONGEST_PERIOD + 1, size) if _is_octave(cents[n] - cents[0]))
    size = next(octave, size)  # equal steps repeat at every key
    tones = tuple(Cents(round(cents[root + n] - cents[root], 9)) for n in range(1, size + 1))
    hertz = float(base_hertz * cents_to_ratio(cents[root]))
    return Scale("", tones, name), KeyboardMap(hertz, root, root, name=name)


def _is_octave(cents: float) -> bool:
    return abs(cents - 1200) < _SAME_CENTS


def _repeats(cents: list[float], size: int) -> bool:
    steps = [high - low for low, high in zip(cents, cents[size:], strict=False)]
    return max(steps) - min(steps) < _SAME_CENTS


def _key_cents(text: str) -> tuple[float, list[float]]:
    parts = re.split(r"^[ \t]*\[(.*?)\].*", text, flags=re.MULTILINE)
    sections = dict(zip(parts[1::2], parts[2::2], strict=True))
    for title in ("exact tuning", "tuning"):
        section = sections.get(title, "")
        given = re.findall(
            rf"^[ \t]*note ?([0-9]{{1,3}})[ \t]*=[ \t]*{_NUMBER}", section, re.MULTILINE
        )
        cents = {int(key): float(value) for key, value in given}
        if cents.keys() >= set(KEYS):
            base = re.search(rf"^[ \t]*basefreq[ \t]*=[ \t]*{_NUMBER}", section, re.MULTILINE)
            return float(base[1]) if base else _KEY_0_HERTZ, [cents[key] for key in KEYS]
    raise InputError(tr("It does not give the pitch of all 128 keys."))
