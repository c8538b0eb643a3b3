"""Numbers as text. Nothing written here is ever read back as a value."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from pitchcalc_gui import language

from .interval import Number
from .notation import Notation
from .note import Note, Pitch

MINUS = "−"
_LONGEST_TERM = 10**9
_PLAIN_BELOW = 1e13  # a float holds this many digits with room to spare
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)  # room for any float
_MOST_DECIMALS = 30


def rounded(value: Number, decimals: int) -> float:
    """The value that `fixed` shows."""
    return float(_digits(value, decimals))


def for_programs(value: Number, decimals: int) -> str:
    """For files and for the reader: always with a point and a hyphen, and no trailing zeros."""
    text = _digits(value, decimals)
    return text.rstrip("0").rstrip(".") if decimals else text


def fixed(value: Number, decimals: int, *, plus: bool = False) -> str:
    """A figure with a true minus sign, and no sign on zero."""
    return _written(_digits(value, decimals), plus)


def short(value: Number, decimals: int, *, plus: bool = False) -> str:
    """Like `fixed`, without trailing zeros."""
    return _written(for_programs(value, decimals), plus)


def _digits(value: Number, decimals: int) -> str:
    """Halves round away from zero."""
    number = float(value)
    scaled = abs(number) * 10**decimals
    if scaled < _PLAIN_BELOW and abs(scaled % 1 - 0.5) > 0.01:  # far from a half, and so quick
        return f"{number:z.{decimals}f}"
    exact = Decimal(repr(round(number, decimals + 7)))  # without float noise
    return f"{exact.quantize(Decimal(1).scaleb(-decimals), context=_ROUNDING):zf}"


def _written(digits: str, plus: bool) -> str:
    text = digits.replace("-", MINUS).replace(".", language.current().decimal_mark)
    return f"+{text}" if plus and float(digits) > 0 else text


def entered(value: Number, decimals: int = 2, *, plus: bool = False) -> str:
    """All the digits of a typed number; only `decimals` of a computed one."""
    typed = isinstance(value, Fraction) and 10**8 % value.denominator == 0
    return short(value, 8 if typed else decimals, plus=plus)


def _room(value: Number, decimals: int, digits: int) -> int:
    """More decimals for a value below 1, so that it keeps some significant digits."""
    wanted = digits - 1 - math.floor(math.log10(value)) if value < 1 else 0
    return max(decimals, min(wanted, _MOST_DECIMALS))


def hertz_figure(value: Number, decimals: int) -> str:
    """The far keys of a very wide scale can lie beyond any figure worth reading."""
    return entered(value, _room(value, decimals, 3)) if value < _PLAIN_BELOW else "∞"


def hertz(value: Number, decimals: int) -> str:
    return f"{hertz_figure(value, decimals)} Hz"


def cents(value: Number, decimals: int) -> str:
    return f"{fixed(value, decimals, plus=True)} ¢"


def ratio_figure(value: Number, decimals: int) -> str:
    return short(value, _room(value, decimals + 4, decimals + 4))


def fraction(value: Number) -> str | None:
    """3:2, or None if the ratio is not exact or is too long to read."""
    if isinstance(value, Fraction) and max(value.as_integer_ratio()) < _LONGEST_TERM:
        return f"{value.numerator}:{value.denominator}"
    return None


def pitch(value: Pitch, notation: Notation, decimals: int) -> str:
    """A pitch as one would type it."""
    base = value.base
    text = notation.name(base) if isinstance(base, Note) else hertz_figure(base, decimals)
    if value.offset_cents:
        text += f" {entered(value.offset_cents, decimals, plus=True)} ¢"
    return text


def count(number: int, noun: str) -> str:
    """In English only; `language.tr_count` serves the window."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def plain(text: str) -> str:
    """Swap the minus sign for the hyphen that other programs read."""
    return text.replace(MINUS, "-")
