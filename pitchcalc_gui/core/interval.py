"""Intervals, and the conversions between ratios and cents."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

# A Fraction is exact, because it came from text; a float was computed. Python's own arithmetic
# keeps the difference, since anything touched by a float is a float.
Number = Fraction | float

OCTAVE_CENTS = 1200
SEMITONE_CENTS = 100
WIDEST_CENTS = 48_000  # forty octaves: just more than lies between the lowest and highest pitch
_EXACT_BITS = 128
_SIMPLE_TERM = 1000
_SHORT_TERM, _SEPTIMAL_TERM = 33, 256
_LONGEST_TERM = 10**9
_FLOAT_NOISE = 1e-13


def snap(cents: Number) -> float:
    """Round off float noise, so that an edge such as 200 ¢ is met exactly."""
    return round(float(cents), 9)


def nearest_step(cents: Number, step_cents: Number) -> int:
    """Count the steps nearest to `cents`. A tie goes to the lower one."""
    count = math.floor(cents / step_cents)
    return count + (snap(cents - count * step_cents) > snap(step_cents / 2))


def ratio_to_cents(ratio: Number) -> float:
    """3:2 is 701.955 ¢."""
    top, bottom = ratio.as_integer_ratio()
    if bottom < 2 * top < 4 * bottom:  # log1p keeps the digits that float(ratio) would lose near 1
        return OCTAVE_CENTS * math.log1p((top - bottom) / bottom) / math.log(2)
    return OCTAVE_CENTS * (math.log2(top) - math.log2(bottom))


def cents_to_ratio(cents: Number) -> Number:
    """700 ¢ is 1.498307. Whole octaves are exact."""
    octaves, rest = divmod(cents, OCTAVE_CENTS)
    if rest == 0:
        return Fraction(2**count) if (count := int(octaves)) >= 0 else Fraction(1, 2**-count)
    return math.exp2(cents / OCTAVE_CENTS)


def bounded(value: Number) -> Number:
    """Give up exactness once a fraction is far too long to read, so it cannot grow for ever."""
    if isinstance(value, Fraction) and max(value.as_integer_ratio()).bit_length() > _EXACT_BITS:
        return float(value)
    return value


@dataclass(frozen=True)
class Ratio:
    """An interval written as a ratio. `text` is what was typed, and reads back as `ratio`."""

    ratio: Number
    text: str

    @cached_property
    def cents(self) -> float:
        return ratio_to_cents(self.ratio)


@dataclass(frozen=True)
class Cents:
    """An interval written in cents."""

    cents: Number

    @property
    def ratio(self) -> Number:
        return cents_to_ratio(self.cents)


Interval = Ratio | Cents


def ratio_to_interval(ratio: Number) -> Interval:
    """Write a computed ratio as a fraction if it is exact, and in cents if not."""
    if isinstance(ratio := bounded(ratio), Fraction):
        return Ratio(ratio, f"{ratio.numerator}:{ratio.denominator}")
    return Cents(ratio_to_cents(ratio))


def invert(interval: Interval) -> Interval:
    """The same distance in the other direction: 3:2 becomes 2:3."""
    if isinstance(interval, Cents):
        return Cents(-interval.cents)
    return ratio_to_interval(1 / interval.ratio)


def reduce_to_octave(interval: Interval) -> Interval:
    """Move by whole octaves to between 1:1 and 2:1. An octave stays an octave."""
    cents = snap(interval.cents)
    octaves = math.ceil(cents / OCTAVE_CENTS) - 1
    if 0 <= cents <= OCTAVE_CENTS:
        return interval
    if isinstance(interval, Cents):
        return Cents(interval.cents - octaves * OCTAVE_CENTS)
    return ratio_to_interval(interval.ratio / Fraction(2) ** octaves)


@lru_cache(maxsize=4)  # every tab asks about the same ratio
def simple_fractions(ratio: Number) -> tuple[Fraction, ...]:
    """Up to three fractions within a quarter tone of `ratio`, each closer than the last."""
    upward = Fraction(max(ratio, 1 / ratio))
    found: list[Fraction] = []
    error_cents = SEMITONE_CENTS / 2
    for longest in (5, 16, 64, 256, _SIMPLE_TERM):
        guess = upward.limit_denominator(longest)
        guess_cents = snap(abs(ratio_to_cents(guess / upward)))
        if guess_cents < error_cents and guess.numerator < 10 * _SIMPLE_TERM:
            found.append(guess if ratio >= 1 else 1 / guess)
            error_cents = guess_cents
    return tuple(found[:3])


def exact_fraction(ratio: Number) -> Fraction | None:
    """The ratio as a fraction, even if it was computed from two pitches that are not exact."""
    if isinstance(ratio, Fraction):
        return ratio
    upward = Fraction(max(ratio, 1 / ratio)).limit_denominator(_SIMPLE_TERM)
    guess = upward if ratio >= 1 else 1 / upward
    return guess if abs(guess / ratio - 1) < _FLOAT_NOISE else None


def telling_fraction(ratio: Number) -> Fraction | None:
    """The exact fraction, if a musician learns something from it: 81:64, but not 47:44."""
    exact = exact_fraction(ratio)
    if exact is None or (term := max(exact.as_integer_ratio())) >= _LONGEST_TERM:
        return None
    primes = (2, 3, 5, 7) if term <= _SEPTIMAL_TERM else (2, 3, 5)
    return exact if term <= _SHORT_TERM or has_small_primes(exact, primes) else None


def has_small_primes(ratio: Fraction, primes: Iterable[int] = (2, 3, 5, 7, 11, 13)) -> bool:
    rest = ratio.numerator * ratio.denominator
    for prime in primes:
        while rest % prime == 0:
            rest //= prime
    return rest == 1
