"""Which string, or key, is being played.

Each is expected near where it was last heard, or else near its note. The one being tuned may have
moved far, and is seldom left while it is still out of tune. A fresh sound goes to the string that
explains it at the least cost, which is minus the logarithm of its likelihood. A sound then keeps
its string however its pitch moves, since that is a peg being turned.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pitchcalc_gui.core.interval import OCTAVE_CENTS, ratio_to_cents

# How far from where it is expected a string usually is, in cents.
_WOUND, _LEFT_ALONE, _LIKE_THE_LAST, _HARMONIC = 70, 15, 25, 15
_LEAVING, _LEAVING_WHEN_DONE = 2.0, 0.3  # the cost of going to another string
_CHANGED, _PLAYING_A_HARMONIC = 1.0, 3.5  # the costs of those
_NEAR_TIE = 0.8  # costs that differ by less settle nothing
_DONE_CENTS = 15
_PLAIN_CENTS = 40  # a sound this near a string's note is that string, even in a near tie
_ARRIVED_CENTS = 10  # this near, below it, a doubted sound is no longer one to tighten
_FAR_BELOW, _FAR_ABOVE = 200, 250  # no string explains a sound that is further than this
_FAR_WHEN_DONE = 150  # and one that was left in tune does not explain this
_FAR_ABOVE_AT_FIRST, _SLACK = 150, 450  # nor one not heard yet, if the next may be this slack
_FAR_UNHEARD = 150  # a peg is seldom turned further than this between two plucks
_LEAP_CENTS = 120  # from one block to the next; no peg turns this fast
_YOUNG_SECONDS = 0.2  # an attack may mislead for this long

Targets = Mapping[int, float]  # each key's hertz


class Guess(NamedTuple):
    key: int
    doubtful: bool = False


@dataclass
class _Sound:
    start_seconds: float
    first_hertz: float
    hertz: float
    guess: Guess
    seconds: float = 0


def _cost(cents: float, usual_cents: float) -> float:
    return abs(cents) / usual_cents + math.log(usual_cents)


class StringFollower:
    def __init__(self, untuned_cents: float, *, harmonics: bool) -> None:
        """`untuned_cents` is how far a string that has not been heard usually is from its note."""
        self.heard_hertz: dict[int, float] = {}
        self.expected: int | None = None  # the one that the player was asked for
        self._untuned_cents, self._harmonics = untuned_cents, harmonics
        self._current: Guess | None = None
        self._found_cents = 0.0  # how far off the latest string was when it was first heard
        self._lowest_cents: dict[int, float] = {}  # at which each has been heard
        self._sound: _Sound | None = None

    def follow(self, targets: Targets, hertz: float, seconds: float, *, struck: bool) -> Guess:
        sound = self._sound
        leapt = not sound or abs(ratio_to_cents(hertz / sound.hertz)) > _LEAP_CENTS
        if not sound or leapt or (struck and sound.seconds >= _YOUNG_SECONDS):
            self.end(targets)
            sound = self._sound = _Sound(seconds, hertz, hertz, self.identify(targets, hertz))
        sound.hertz, sound.seconds = hertz, seconds - sound.start_seconds
        if sound.seconds < _YOUNG_SECONDS or sound.guess.key not in targets:
            sound.first_hertz, sound.guess = hertz, self.identify(targets, hertz)
        elif sound.guess.doubtful:
            sound.guess = _arrived(targets, hertz) or sound.guess
        else:
            sound.guess = self._wind(targets, sound.guess.key, hertz)
        return sound.guess

    def _wind(self, targets: Targets, key: int, hertz: float) -> Guess:
        """A string that was only ever heard too high, and is tightened, may be the next one."""
        off = ratio_to_cents(hertz / targets[key])
        lowest = self._lowest_cents[key] = min(off, self._lowest_cents.get(key, off))
        wound_away = lowest > _PLAIN_CENTS and off - lowest > _WOUND
        return Guess(key, doubtful=wound_away and _may_be_slack(targets, hertz))

    def end(self, targets: Targets) -> None:
        """The sound has stopped. Unless it was only a blip, its string is remembered."""
        sound, self._sound = self._sound, None
        if sound and sound.seconds >= _YOUNG_SECONDS and (key := sound.guess.key) in targets:
            if key not in self.heard_hertz and not sound.guess.doubtful:
                self._found_cents = ratio_to_cents(sound.first_hertz / targets[key])
            self.heard_hertz[key], self._current = sound.hertz, sound.guess

    def forget_sound(self) -> None:
        """It was no string."""
        self._sound = None

    def tell(self, targets: Targets, key: int, hertz: float, seconds: float) -> None:
        """The player has said which string this is."""
        if self._current and self._current.doubtful:
            del self.heard_hertz[self._current.key]
            self._current = None
        self.follow(targets, hertz, seconds, struck=False)
        if self._sound:
            self._sound.guess = Guess(key)

    def identify(self, targets: Targets, hertz: float) -> Guess:
        """Of a fresh sound."""
        off = {key: ratio_to_cents(hertz / target) for key, target in targets.items()}
        moved = {key: ratio_to_cents(hertz / was) for key, was in self.heard_hertz.items()}
        current = self._current if self._current and self._current.key in targets else None
        was_off = off[current.key] - moved[current.key] if current else 0
        winding = current and (abs(was_off) > _DONE_CENTS or self.expected in (None, current.key))
        costs = {key: self._other_cost(key, off[key], moved.get(key), was_off) for key in targets}
        if current and winding:
            costs[current.key] = _cost(moved[current.key], _WOUND)
        best = min(costs, key=costs.__getitem__)
        rivals = [key for key in costs if key != best and costs[key] < costs[best] + _NEAR_TIE]
        if current and was_off > _DONE_CENTS and current.key in (best, *rivals):
            best, rivals = current.key, []  # it was too tight, so it is safest to stay with it
        if current and current.doubtful and best == current.key:
            return _arrived(targets, hertz) or current
        if abs(off[best]) <= _PLAIN_CENTS:
            return Guess(best)
        limit = _FAR_ABOVE if off[best] > 0 else _FAR_BELOW
        was_done = best in moved and abs(off[best] - moved[best]) <= _DONE_CENTS
        may_be_slack = off[best] > 0 and _may_be_slack(targets, hertz)
        if was_done:
            limit = _PLAIN_CENTS if may_be_slack else _FAR_WHEN_DONE
        elif may_be_slack and best not in moved:
            limit = _FAR_ABOVE_AT_FIRST
        far = min(abs(off[best]), abs(moved.get(best, math.inf))) > limit
        if min(off, key=lambda key: abs(off[key])) != best:
            far |= abs(moved.get(best, 0)) > _FAR_UNHEARD
        harmonic = min(_cost(each - OCTAVE_CENTS, _HARMONIC) for each in off.values())
        may_be_harmonic = (
            self._harmonics and harmonic + _PLAYING_A_HARMONIC < costs[best] + _NEAR_TIE
        )
        return Guess(best, bool(rivals) or far or (may_be_harmonic and best not in moved))

    def _other_cost(self, key: int, off: float, moved: float | None, current_off: float) -> float:
        if key == self.expected:
            wound = _cost(off if moved is None else moved, _WOUND)
            return min(wound, _cost(off - self._found_cents, _LIKE_THE_LAST))
        cost = _cost(off, self._untuned_cents)
        if moved is not None:
            cost = min(_cost(moved, _LEFT_ALONE), cost + _CHANGED)
        if self.expected is not None or abs(current_off) > _DONE_CENTS:
            return cost + _LEAVING
        return cost + (_LEAVING_WHEN_DONE if self._current else 0)


def _may_be_slack(targets: Targets, hertz: float) -> bool:
    """Whether some string's note lies within reach above the sound."""
    return any(0 < ratio_to_cents(target / hertz) < _SLACK for target in targets.values())


def _arrived(targets: Targets, hertz: float) -> Guess | None:
    for key, target in targets.items():
        if -_ARRIVED_CENTS < ratio_to_cents(hertz / target) < _PLAIN_CENTS:
            return Guess(key)
    return None
