"""Scala .kbm keyboard maps."""

import re
from pathlib import Path

from pitchcalc_gui.core.errors import InputError, on_line
from pitchcalc_gui.core.keyboard import KeyboardMap
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.scale import MOST_DEGREES
from pitchcalc_gui.language import grouped, tr

from .files import read_start, read_text
from .values import whole_text

_WHOLE = re.compile(r"[-+]?[0-9]{1,9}(?![0-9/]|[.,][0-9]*[1-9])")
_HERTZ = re.compile(r"\+?([0-9]{1,12}([.,][0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,2})?(?![0-9./,])")
MAP_SUFFIX = ".kbm"
_HEADINGS = (
    "Size of map",
    "First MIDI note to retune",
    "Last MIDI note to retune",
    "Middle note, where the first entry of the mapping lies",
    "Reference note",
    "Frequency of the reference note",
    "Scale degree to consider as formal octave",
)


def read_kbm(path: Path) -> KeyboardMap:
    return parse_kbm(read_text(path, 1), whole_text(path.stem))


def parse_kbm(text: str, name: str = "") -> KeyboardMap:
    every = [line.strip() for line in re.split(r"\r\n?|\n", text.rstrip("\x1a").replace("−", "-"))]
    lines = [(n, line) for n, line in enumerate(every, 1) if line and not line.startswith("!")]
    if len(lines) < len(_HEADINGS):
        raise on_line(len(every), tr("The file ends before its seven opening values."))
    size, first, last, middle, reference = (_whole(*line) for line in lines[:5])
    if not 0 <= size <= MOST_DEGREES:
        raise on_line(
            lines[0][0], tr("The size must be from 0 to {count}.", count=grouped(MOST_DEGREES))
        )
    if first > last:
        raise on_line(lines[2][0], tr("The last key lies below the first."))
    found = _HERTZ.match(lines[5][1])
    if not found or not 0.001 <= (hertz := float(found[0].replace(",", "."))) <= 1e9:
        raise on_line(
            lines[5][0], tr("“{text}” is not a frequency, like 440.0.", text=quoted(lines[5][1]))
        )
    period = _whole(*lines[6])
    # Unmapped keys at the end may be left out.
    degrees = [None if line[0] in "xX" else _whole(n, line) for n, line in lines[7 : 7 + size]]
    pattern = (*degrees, *[None] * (size - len(degrees)))
    try:
        return KeyboardMap(hertz, reference, middle, pattern, period, first, last, name)
    except InputError as error:
        raise on_line(lines[4][0], str(error)) from error


def _whole(number: int, line: str) -> int:
    if not (found := _WHOLE.match(line)):
        raise on_line(number, tr("“{text}” is not a whole number.", text=quoted(line)))
    if abs(int(found[0])) > MOST_DEGREES:
        raise on_line(number, tr("A key or a degree is over {count}.", count=grouped(MOST_DEGREES)))
    return int(found[0])


def kbm_text(keys: KeyboardMap, *, comments: bool = True) -> str:
    values = (
        *(len(keys.degrees), keys.first_key, keys.last_key, keys.middle_key, keys.reference_key),
        repr(float(keys.reference_hertz)),
        keys.period_degree,
    )
    lines = []
    for heading, value in zip(_HEADINGS, values, strict=True):
        lines += [f"! {heading}", str(value)]
    lines += ["! Mapping", *("x" if degree is None else str(degree) for degree in keys.degrees)]
    return "".join(f"{line}\n" for line in lines if comments or not line.startswith("!"))


def is_others_map(path: Path) -> bool:
    """Whether a file is there that `kbm_text` did not write."""
    return path.exists() and read_start(path).splitlines()[:1] != [f"! {_HEADINGS[0]}".encode()]
