"""Intervals: ratio expressions, and cents.

product = power {("*" | "/") power}
power   = pair ["^" power]
pair    = atom [(":" | "\\") atom] | atom "\\" atom ("edo" | "edt" | "ed" atom [("/" | ":") atom])
atom    = ["+" | "-"] (number [unit] | "(" product ")")
"""

import re
from fractions import Fraction

from pitchcalc_gui.core.errors import InputError, UnfinishedError
from pitchcalc_gui.core.interval import (
    OCTAVE_CENTS,
    SEMITONE_CENTS,
    Cents,
    Interval,
    Number,
    Ratio,
    bounded,
    cents_to_ratio,
    ratio_to_cents,
)
from pitchcalc_gui.core.parse.named import begins_a_name, has_a_name, named_ratio
from pitchcalc_gui.language import tr

from .number import CENTS_UNIT, NUMBER, SEMITONES_UNIT, clean, read_number, refusal

_UNIT = f"{CENTS_UNIT}|{SEMITONES_UNIT}"
_TOKEN = re.compile(rf"{NUMBER}|ed[ot]?|{_UNIT}|\*\*|\S")
_OFFSET = re.compile(rf"(.*[^-+*/^(:\\ ])(?<![0-9.]e)(?<![0-9) ]x) ?([+-] ?{NUMBER} ?(?:{_UNIT}))")
_WIDEST_OCTAVES = 1000  # for the parts of an expression; a float holds 1023
_EXACT_POWER_BITS = 4096
_DEEPEST_BRACKETS = 20


def _example() -> str:
    # Not 1.5, which a cents field would take for cents.
    return tr("{one} or {other}", one="3:2", other="5/4")


def parse_ratio(text: str) -> Ratio:
    cleaned = clean(text, _example())
    if re.fullmatch(rf"[+-]? ?{NUMBER} ?/ ?{NUMBER} ?(?:{_UNIT})", cleaned):
        raise InputError(tr("A fraction with a unit reads two ways. Try 0.5 st, or 2:1 / 50c."))
    if cleaned.count("(") > _DEEPEST_BRACKETS:
        raise InputError(
            tr(
                "That has over {deepest_brackets} brackets. Try 3:2 or 5/4.",
                deepest_brackets=_DEEPEST_BRACKETS,
            )
        )
    if mixed := re.fullmatch(r"([0-9]+) ([0-9]{1,2})/([0-9]+)", cleaned):
        whole, top, bottom = map(int, mixed.groups())
        cleaned = f"{whole * bottom + top}/{bottom}"
    return Ratio(bounded(_with_offsets(cleaned, text)), " ".join(text.split()))


def _with_offsets(cleaned: str, typed: str) -> Number:
    """A name or an expression, which may be followed by + or − some cents."""
    if moved := _OFFSET.fullmatch(cleaned):
        return _multiply(_with_offsets(moved[1], typed), _from_cents(parse_cents(moved[2]).cents))
    if name := re.fullmatch(r"([^*]+?)(?: ?\* ?(.+))?", cleaned):
        if (ratio := named_ratio(name[1])) and re.fullmatch(r"[^-+:/^\\]*(-[a-z].*)?", name[1]):
            return _multiply(ratio, _Expression(name[2], typed).read()) if name[2] else ratio
        if begins_a_name(cleaned) or has_a_name(cleaned):
            raise UnfinishedError(tr("That is not finished. Try {example}.", example=_example()))
    return _Expression(cleaned, typed).read()


def parse_cents(text: str) -> Interval:
    example = tr("{one} or {other}", one=50, other="2 st")
    cleaned = clean(text, example)
    if match := re.fullmatch(
        rf"([+-])? ?({NUMBER}) ?(?:{CENTS_UNIT}|({SEMITONES_UNIT}))?", cleaned
    ):
        sign, number, semitones = match.groups()
        size = read_number(number, may_be_thousands=not semitones)
        return Cents(
            bounded(size * (SEMITONE_CENTS if semitones else 1)) * (-1 if sign == "-" else 1)
        )
    if re.search(r"[:/\\]", cleaned):
        return parse_ratio(text)
    raise refusal(cleaned, tr("a number of cents"), example, text)


class _Expression:
    def __init__(self, cleaned: str, typed: str) -> None:
        self._cleaned, self._typed = cleaned, typed
        self._tokens: list[str] = _TOKEN.findall(cleaned)[::-1]
        self._alone = len(self._tokens) == 1

    def read(self) -> Number:
        value = self._product()
        if self._tokens:
            raise self._unexpected()
        return _positive(value)

    def _take(self, *choices: str) -> str | None:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in choices else None

    def _unexpected(self) -> InputError:
        if not self._tokens:
            return UnfinishedError(
                tr(
                    "That is not finished. Try 3:2 or 5/4.",
                )
            )
        if self._tokens[-1] in "+-":
            return InputError(tr("Intervals stack by multiplying, not adding. Try 3:2 * 5:4."))
        if self._tokens[-1] == ":":
            return InputError(
                tr(
                    "A ratio has one number on each side of “:”. Try 3:2 or 5/4.",
                )
            )
        if self._tokens in (["."], [","], ["e"]):
            return UnfinishedError(
                tr(
                    "That is not finished. Try 3:2 or 5/4.",
                )
            )
        return refusal(self._cleaned, tr("a ratio"), _example(), self._typed)

    def _product(self) -> Number:
        value = self._power()
        while operator := self._take("*", "x", "/"):
            other = self._power()
            value = _multiply(value, 1 / _divisor(other) if operator == "/" else other)
        return value

    def _power(self) -> Number:
        base = self._pair()
        if not self._take("^", "**"):
            return base
        exponent = self._power()
        octaves = ratio_to_cents(_positive(base)) / OCTAVE_CENTS * exponent
        _check_size(octaves)
        if isinstance(base, Fraction) and isinstance(exponent, Fraction):
            bits = max(base.as_integer_ratio()).bit_length() * abs(exponent)
            if exponent.denominator == 1 and bits <= _EXACT_POWER_BITS:
                return base**exponent.numerator
        return float(cents_to_ratio(octaves * OCTAVE_CENTS))

    def _pair(self) -> Number:
        value = self._atom()
        if operator := self._take(":", "\\"):
            value = _multiply(value, 1 / _divisor(self._atom()))
            if operator == "\\":
                return _from_cents(value * self._period_cents())
        return value

    def _period_cents(self) -> Number:
        """Of what the steps divide: the octave, the twelfth of edt, or the ratio after ed."""
        kind = self._take("edo", "edt", "ed")
        if kind != "ed":
            return ratio_to_cents(Fraction(3)) if kind == "edt" else OCTAVE_CENTS
        period = self._atom()
        if self._take("/", ":"):
            period = _multiply(period, 1 / _divisor(self._atom()))
        return ratio_to_cents(_positive(period))

    def _atom(self) -> Number:
        sign = -1 if self._take("+", "-") == "-" else 1
        if self._take("("):
            value = self._product()
            if not self._take(")"):
                raise self._unexpected()
            return sign * value
        if not self._tokens or not re.fullmatch(NUMBER, self._tokens[-1]):
            raise self._unexpected()
        token = self._tokens.pop()
        following = self._tokens[-1] if self._tokens else ""
        in_semitones = bool(re.fullmatch(SEMITONES_UNIT, following))
        number = sign * read_number(token, may_be_thousands=not (self._alone or in_semitones))
        if re.fullmatch(_UNIT, following):
            self._tokens.pop()
            return _from_cents(number * (SEMITONE_CENTS if in_semitones else 1))
        return number


def _check_size(octaves: Number) -> None:
    if max(octaves, -octaves) > _WIDEST_OCTAVES:
        raise InputError(
            tr("That ratio is far too large. Try 3:2.")
            if octaves > 0
            else tr("That ratio is far too small. Try 3:2.")
        )


def _from_cents(cents: Number) -> Number:
    _check_size(cents / OCTAVE_CENTS)
    return cents_to_ratio(cents)


def _multiply(a: Number, b: Number) -> Number:
    if a and b:
        _check_size((ratio_to_cents(max(a, -a)) + ratio_to_cents(max(b, -b))) / OCTAVE_CENTS)
    return a * b


def _divisor(value: Number) -> Number:
    if value == 0:
        raise InputError(
            tr(
                "A ratio cannot divide by zero. Try 3:2 or 5/4.",
            )
        )
    return value


def _positive(value: Number) -> Number:
    if value == 0:
        raise InputError(
            tr(
                "A ratio cannot be zero. Try 3:2 or 5/4.",
            )
        )
    if value < 0:
        raise InputError(tr("A ratio cannot be negative. To go down, try 2:3."))
    return value
