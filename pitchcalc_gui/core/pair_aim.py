"""What two heard notes were meant to be, and which of them should move."""

from dataclasses import dataclass
from enum import StrEnum

from .beats import Beats, find_beats
from .interval import SEMITONE_CENTS, cents_to_ratio, nearest_step, ratio_to_cents, snap
from .interval_names import nearest_pure
from .note import Pitch
from .state import Nearest, State, Target

PAIR_TARGETS = (Target.TUNING, Target.EQUAL, Target.PURE)
_PURE_PER_SECOND = 0.05
_SLOW_PER_SECOND, _STILL_CENTS = 0.3, 1.0  # beats that are slower, or closer, hardly count
_PLAINLY_OFF = 3  # times as far from its place as the upper note, and the lower is to blame


class Mover(StrEnum):
    EITHER = "either"  # whichever is further from its place in the tuning
    LOWER = "lower"
    UPPER = "upper"


@dataclass(frozen=True)
class PairAim:
    hertz: tuple[float, float]  # as heard
    notes: tuple[Nearest, Nearest]
    ratio: float  # that is wanted
    target: Target
    moves_lower: bool

    @property
    def wide_cents(self) -> float:
        return snap(ratio_to_cents(self.hertz[1] / self.hertz[0] / self.ratio))

    @property
    def wanted_hertz(self) -> tuple[float, float]:
        low, high = self.hertz
        return (high / self.ratio, high) if self.moves_lower else (low, low * self.ratio)

    @property
    def is_beatless(self) -> bool:
        """Whether the wanted interval is pure, and so should not beat."""
        wanted = find_beats(*self.wanted_hertz)
        return bool(wanted and wanted.per_second < _PURE_PER_SECOND)

    @property
    def still_cents(self) -> float:
        """A beatless interval that is off by less than this does not beat enough to matter."""
        meeting_hertz = self.hertz[0] * (self.beats.first_partial if self.beats else 1)
        return round(max(ratio_to_cents(1 + _SLOW_PER_SECOND / meeting_hertz), _STILL_CENTS), 1)

    @property
    def beats(self) -> Beats | None:
        """Says which partials meet."""
        return find_beats(*self.hertz) or find_beats(*self.wanted_hertz)


def wide_per_second(beats: Beats, hertz: tuple[float, float]) -> float:
    """The beats of those partials; negative where the interval is narrower than pure."""
    return beats.second_partial * hertz[1] - beats.first_partial * hertz[0]


def aim_at(state: State, hertz: tuple[float, float], target: Target, mover: Mover) -> PairAim:
    low, high = (state.nearest(Pitch(each)) for each in hertz)
    heard = hertz[1] / hertz[0]
    # The better-tuned note names both, so that two notes near a midpoint keep their interval.
    if abs(low.cents) <= abs(high.cents):
        high = state.nearest(Pitch(float(low.hertz * heard)))
    else:
        low = state.nearest(Pitch(float(high.hertz / heard)))
    cents = ratio_to_cents(heard)
    ratio = {
        Target.TUNING: high.hertz / low.hertz,
        Target.EQUAL: cents_to_ratio(SEMITONE_CENTS * nearest_step(cents, SEMITONE_CENTS)),
        Target.PURE: nearest_pure(cents),
    }[target]
    return aimed(hertz, (low, high), float(ratio), target, mover)


def aimed(
    hertz: tuple[float, float],
    notes: tuple[Nearest, Nearest],
    ratio: float,
    target: Target,
    mover: Mover,
) -> PairAim:
    low, high = (ratio_to_cents(own / note.hertz) for own, note in zip(hertz, notes, strict=True))
    wide = hertz[1] / hertz[0] > ratio
    to_blame = abs(low) > _PLAINLY_OFF * abs(high) + 1 and (low < 0) == wide
    moves_lower = to_blame if mover is Mover.EITHER else mover is Mover.LOWER
    return PairAim(hertz, notes, ratio, target, moves_lower)
