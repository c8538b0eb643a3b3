"""A scale as text that can be edited: by degrees, by offsets from equal, or by its fifths."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from statistics import fmean
from typing import TypeVar

from pitchcalc_gui.core import display
from pitchcalc_gui.core.errors import InputError, on_line
from pitchcalc_gui.core.interval import (
    OCTAVE_CENTS,
    Cents,
    Interval,
    Number,
    Ratio,
    cents_to_ratio,
    ratio_to_cents,
    ratio_to_interval,
    snap,
)
from pitchcalc_gui.core.parse import parse_number, parse_ratio, parse_whole
from pitchcalc_gui.core.parse.number import CENTS_UNIT, clean, quoted
from pitchcalc_gui.core.scale import MOST_DEGREES, Scale
from pitchcalc_gui.core.temperaments import PYTHAGOREAN, SYNTONIC, circle_of_fifths
from pitchcalc_gui.language import grouped, tr

Tones = tuple[Interval, ...]
Value = TypeVar("Value")
FIFTH_CENTS = ratio_to_cents(Fraction(3, 2))
_COMMAS = {"P": PYTHAGOREAN, "S": SYNTONIC}
_LIKELY_CENTS = 16  # a bare number above this is no ratio that a scale would have
_TEMPERING = re.compile(r"([-+]?) ?([0-9]+) ?(?:/ ?([1-9][0-9]*))? ?(p|s|)[a-z ]*")
_SAME_DEGREE_CENTS = 35
_LONGEST_LINE = 2000


def _values(text: str, read: Callable[[str], Value]) -> list[Value]:
    """One to a line or a cell. A label before “=”, and a remark after “!”, are passed over."""
    values = []
    for number, line in enumerate(text.splitlines(), 1):
        if len(line) > _LONGEST_LINE:
            raise on_line(
                number,
                tr("A line may have up to {count} characters.", count=grouped(_LONGEST_LINE)),
            )
        for cell in filter(str.strip, re.split("[\t;]", line.partition("!")[0].rpartition("=")[2])):
            try:
                values.append(read(cell))
            except InputError as error:
                raise on_line(number, str(error)) from error
            if len(values) > MOST_DEGREES:
                raise InputError(tr("It has over {count} rows.", count=grouped(MOST_DEGREES)))
    return values


def _cents_text(cents: Number) -> str:
    return f"{display.for_programs(cents, 6)}c"


def degrees_text(scale: Scale) -> str:
    return "\n".join(t.text if isinstance(t, Ratio) else _cents_text(t.cents) for t in scale.tones)


def _degree(text: str) -> Interval:
    if re.fullmatch(rf"\s*-?[0-9]*[.,]?[0-9]*\s*({CENTS_UNIT}|¢)?\s*", text):
        cents = parse_number(text, "3:2", CENTS_UNIT)
        if not 0 < cents <= _LIKELY_CENTS or not text.strip(" .")[-1:].isdigit():
            return Cents(cents)
    return parse_ratio(text)


def parse_degrees(text: str) -> Tones:
    tones = _values(text, _degree)
    return tuple(tones[1:] if len(tones) > 1 and not tones[0].cents else tones)


def offsets_text(scale: Scale, names: Sequence[str]) -> str:
    step = scale.cents[-1] / len(scale.tones)
    offsets = (scale.degree_cents(number) - number * step for number in range(len(scale.tones)))
    return "\n".join(
        f"{name} = {display.for_programs(c, 6)}" for name, c in zip(names, offsets, strict=True)
    )


def parse_offsets(text: str, period: Interval) -> Tones:
    """From the root up, in cents from as many equal steps of the period."""
    if "\n" not in text.strip() and len(text) <= _LONGEST_LINE:  # one row, as tables print them
        text = re.sub(r"(?<=[0-9c¢]),? +(?=[-+−.0-9])", ";", text)
    offsets = _values(text, lambda cell: parse_number(cell, "-5.9", CENTS_UNIT))
    step = period.cents / max(len(offsets), 1)
    tones = (Cents(snap(n * step + cents - offsets[0])) for n, cents in enumerate(offsets[1:], 1))
    return (*tones, period) if offsets else ()


def fifth_errors(scale: Scale) -> list[float]:
    """Round the circle from the root: how much wider than pure each fifth is, in cents."""
    lows = (7 * place % 12 for place in range(12))
    return [
        snap(scale.degree_cents(low + 7) - scale.degree_cents(low) - FIFTH_CENTS) for low in lows
    ]


def tempering_text(cents: float) -> str:
    """As a fraction of a comma where it is one."""
    for letter, comma in _COMMAS.items():
        part = Fraction(cents / ratio_to_cents(comma)).limit_denominator(24)
        if abs(part * ratio_to_cents(comma) - cents) < 1e-4:
            return f"{'+' if part > 0 else ''}{part} {letter}" if part else "0"
    return f"{'+' if cents > 0 else ''}{_cents_text(cents)}"


def fifths_text(scale: Scale, names: Sequence[str]) -> str:
    """Eleven of them; the twelfth takes what remains."""
    return "\n".join(
        f"{names[7 * place % 12]}–{names[7 * (place + 1) % 12]} = {tempering_text(cents)}"
        for place, cents in enumerate(fifth_errors(scale)[:11])
    )


def _narrowing(text: str) -> Number:
    cleaned = clean(text, "-1/4 S")
    if re.search(rf"[0-9] ?{CENTS_UNIT}$", cleaned):
        cents = parse_number(text, "-2c", CENTS_UNIT) * (1 if cleaned[0] in "+-" else -1)
    elif found := _TEMPERING.fullmatch(cleaned):
        sign, top, bottom, letter = found.groups()
        part = Fraction(int(top), int(bottom or 1)) * (1 if sign == "+" else -1)
        comma = _COMMAS[letter.upper() or "P"]
        if part.denominator == 1 and abs(part) < 3:
            return comma ** -int(part)
        cents = part * Fraction(ratio_to_cents(comma))
    else:
        raise InputError(
            tr(
                "“{text}” is not a part of a comma. Try -1/4 S, -1/6 P or 0.",
                text=quoted(text.strip()),
            )
        )
    if abs(cents) > 50:
        raise InputError(tr("A fifth can be tempered by at most 50 ¢."))
    return cents_to_ratio(-cents)


def parse_fifths(text: str) -> Tones:
    narrowings = _values(text, _narrowing)
    if len(narrowings) not in (11, 12):
        raise InputError(tr("Give eleven fifths; the twelfth takes what remains."))
    ratios = circle_of_fifths(dict(enumerate(narrowings)))
    return tuple(map(ratio_to_interval, (*ratios[1:], Fraction(2))))


def equal_division(steps_text: str, period_text: str) -> Tones:
    steps, period = parse_whole(steps_text, 1, MOST_DEGREES), _degree(period_text)
    return (*(Cents(snap(period.cents * n / steps)) for n in range(1, steps)), period)


def measured_scale(notes_hertz: Iterable[float]) -> tuple[float, Tones]:
    """The root's hertz and the degrees, from an instrument's notes. Its own octave is kept."""
    groups: list[list[float]] = []
    for cents in sorted(map(ratio_to_cents, notes_hertz)):
        if not groups or cents - fmean(groups[-1]) > _SAME_DEGREE_CENTS:
            groups.append([])
        groups[-1].append(cents)
    if len(groups) < 2:
        raise InputError(tr("Open a take with at least two different notes in Review first."))
    root, *others = map(fmean, groups)
    above = [cents - root for cents in others]
    octave = min(above, key=lambda cents: abs(cents - OCTAVE_CENTS))
    period = Cents(round(octave, 2)) if abs(octave - OCTAVE_CENTS) < 50 else parse_ratio("2:1")
    kept = [0.0, float(period.cents)]
    for cents in above:
        if all(abs(cents % period.cents - each) > _SAME_DEGREE_CENTS for each in kept):
            kept.append(cents % period.cents)
    return float(cents_to_ratio(root)), (*(Cents(round(c, 2)) for c in sorted(kept)[1:-1]), period)
