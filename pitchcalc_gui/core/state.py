"""Everything the user entered that changes a result. All else is derived from it."""

import math
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import ClassVar

from pitchcalc_gui import language
from pitchcalc_gui.language import tr, tr_later

from .drone import CHORDS, USUAL_NOTE
from .errors import InputError, UnfinishedError
from .interval import (
    OCTAVE_CENTS,
    WIDEST_CENTS,
    Cents,
    Interval,
    Number,
    bounded,
    cents_to_ratio,
    nearest_step,
    ratio_to_cents,
    ratio_to_interval,
    snap,
)
from .interval_names import nearest_pure
from .notation import Notation
from .note import A4, HIGHEST_HERTZ, LOWEST_HERTZ, Note, Pitch
from .strings import TunerSetup
from .tuning import Degree, Tuning

_LOWEST_HERTZ = float(LOWEST_HERTZ)
_TWELFTH_FRET_CENTS = 50  # a pitch this near the locked string's octave is that octave
_EXAMPLE_PITCH = Pitch(Fraction(442), example=True)


class Tab(StrEnum):
    FREQUENCIES = "frequencies"
    RATIO = "ratio"
    BEND = "bend"
    TUNER = "tuner"

    @property
    def is_calculator(self) -> bool:
        return self is not Tab.TUNER


class Target(StrEnum):
    """What the gauge measures against."""

    FIRST = "first"
    NOTE = "note"
    PURE = "pure"
    EQUAL = "equal"
    GOAL = "goal"
    AUTO = "auto"
    TUNING = "tuning"  # only for two notes that are heard, so it is never stored


class Hidden(StrEnum):
    """What a presentation keeps from the class."""

    NOTHING = "nothing"
    ANSWER = "answer"
    EVERYTHING = "everything"


class Asks(StrEnum):
    """What a lesson's step asks."""

    NOTHING = "nothing"
    CENTS = "cents"
    BEATS = "beats"
    RATIO = "ratio"
    DIRECTION = "direction"
    NOTE = "note"


TAB_TITLES = {
    Tab.FREQUENCIES: tr_later("Two frequencies"),
    Tab.RATIO: tr_later("Ratio"),
    Tab.BEND: tr_later("Bend"),
    Tab.TUNER: tr_later("Tuner"),
}
TAB_TARGETS = {
    Tab.FREQUENCIES: (Target.FIRST, Target.NOTE, Target.PURE, Target.AUTO),
    Tab.RATIO: (Target.EQUAL, Target.PURE),
    Tab.BEND: (Target.GOAL, Target.NOTE, Target.AUTO),
}


@dataclass(frozen=True)
class Nearest:
    """The note of the current tuning that lies closest to a pitch."""

    note: Note
    note_name: str  # as written
    sounds: str  # “sounds B♭4”, on a transposing instrument
    hertz: Number
    cents: float  # how far above the note the pitch is
    degree: int | None = None  # the number of a scale's degree that only lies near `note`

    @property
    def named(self) -> bool:
        return self.degree is None

    @property
    def name(self) -> str:
        return (
            self.note_name
            if self.named
            else tr("Degree {number} ≈ {note}", number=self.degree, note=self.note_name)
        )

    @property
    def letter(self) -> str:
        """Without its octave."""
        return self.note_name.rstrip("-0123456789′,").capitalize()

    @property
    def full_name(self) -> str:
        return f"{self.name} ({self.sounds})" if self.sounds else self.name


@dataclass(frozen=True)
class State:
    """Building one checks every limit, so a State that exists can be calculated."""

    first: Pitch = field(default=Pitch(A4))
    second: Pitch | Interval = field(default=_EXAMPLE_PITCH)
    tuning: Tuning = field(default=Tuning())
    notation: Notation = field(default=Notation())
    zone_cents: Number = Fraction(5)
    targets: tuple[Target, ...] = tuple(offered[0] for offered in TAB_TARGETS.values())
    goal_cents: Number = Fraction(0)
    bend_range_semitones: Number = Fraction(2)
    midi_channel: int = 1
    tuner: TunerSetup = field(default=TunerSetup())
    typed_on: Tab | None = None  # where `second` was entered as a distance, and not as a pitch
    widest_zone_cents: ClassVar[int] = 25

    def __post_init__(self) -> None:
        refusal = tr("“In tune within” must be from 0.5 to 25 ¢, like 5.")
        _check(float(self.zone_cents), 0.5, self.widest_zone_cents, refusal)
        numbers = (self.tuning.a4_hertz, self.bend_range_semitones, self.goal_cents)
        _check_settings(*map(float, numbers), self.midi_channel)
        if isinstance(self.second, Cents) and math.fabs(self.second.cents) > WIDEST_CENTS:
            raise InputError(
                tr(
                    "That is over 40 octaves; both pitches must be from 0.001 Hz to 1 GHz.",
                )
            )
        if not _is_pitch(self.first_hertz):
            if self.first_hertz > 1:
                raise InputError(tr("The first pitch would be too high: keep it up to 1 GHz."))
            raise InputError(tr("The first pitch would be too low: keep it from 0.001 Hz."))
        if not _is_pitch(self.second_hertz):
            if self.second_hertz > 1:
                raise InputError(tr("The second pitch would be too high: keep it up to 1 GHz."))
            raise InputError(tr("The second pitch would be too low: keep it from 0.001 Hz."))

    def in_tuning(self, tuning: Tuning) -> "State":
        """For judging by it. The typed pitches stay as they sound, so they cannot pass a limit."""
        second = Pitch(self.second_hertz) if isinstance(self.second, Pitch) else self.second
        return replace(self, first=Pitch(self.first_hertz), second=second, tuning=tuning)

    def hertz(self, pitch: Pitch) -> Number:
        base = self.tuning.hertz(pitch.base) if isinstance(pitch.base, Note) else pitch.base
        return base * cents_to_ratio(pitch.offset_cents) if pitch.offset_cents else base

    @cached_property
    def first_hertz(self) -> Number:
        return self.hertz(self.first)

    @cached_property
    def second_hertz(self) -> Number:
        if isinstance(self.second, Pitch):
            return self.hertz(self.second)
        return self.first_hertz * self.second.ratio

    @cached_property
    def second_pitch(self) -> Pitch:
        """The second pitch, whichever way it was entered."""
        return self.second if isinstance(self.second, Pitch) else Pitch(bounded(self.second_hertz))

    @cached_property
    def interval(self) -> Interval:
        """The interval, whichever way it was entered."""
        if not isinstance(self.second, Pitch):
            return self.second
        ratio = self.second_hertz / self.first_hertz
        cents = snap(ratio_to_cents(ratio))
        if isinstance(ratio, float) and cents % OCTAVE_CENTS == 0:
            ratio = cents_to_ratio(cents)  # C4 to C5 is exactly 2:1, though neither is exact
        return ratio_to_interval(ratio)

    @cached_property
    def cents(self) -> float:
        return snap(self.interval.cents)

    @property
    def first_nearest(self) -> Nearest:
        return self._named(self.first)

    @property
    def second_nearest(self) -> Nearest:
        return self._named(self.second_pitch)

    def _named(self, pitch: Pitch) -> Nearest:
        """Kept for each language, since it holds words."""
        if (key := (pitch is self.first, language.current())) not in self._names:
            self._names[key] = self.nearest(pitch)
        return self._names[key]

    @cached_property
    def _names(self) -> dict[object, Nearest]:
        return {}

    def nearest(self, pitch: Pitch) -> Nearest:
        hertz = self.hertz(pitch)
        found = self.describe(self.tuning.nearest(hertz), hertz)
        if (
            isinstance(pitch.base, Note)
            and (self.tuning.is_spelled or pitch.base.midi == found.note.midi)
            and found.named
        ):
            own = self._near(pitch.base, self.tuning.hertz(pitch.base), hertz)
            return own if abs(own.cents) <= abs(found.cents) else found  # the user's spelling
        return found

    def describe(self, degree: Degree, hertz: Number) -> Nearest:
        note = degree.note if degree.spelled else self.notation.spelled(degree.note.midi)
        near = self._near(note, degree.hertz, hertz)
        return near if degree.named else replace(near, degree=degree.number)

    def aim(self, hertz: Number) -> Nearest:
        """What the Tuner measures a pitch against: the locked note, a string, or any note."""
        if self.tuner.drone.judges:
            return self.above_drone(hertz)[1]
        lock, strings = self.tuner.lock, self.tuner.strings
        choices = [
            self._near(n, strings.hertz(n, self.tuning), hertz)
            for n in ([lock] if lock else strings.notes)
        ]
        if not choices:
            return self.nearest(Pitch(hertz))
        best = min(choices, key=lambda choice: abs(choice.cents))
        if lock and self.tuner.any_octave:
            return self._octaves_from(best, nearest_step(best.cents, OCTAVE_CENTS), hertz)
        if lock in strings.notes and abs(best.cents - OCTAVE_CENTS) < _TWELFTH_FRET_CENTS:
            return self._octaves_from(best, 1, hertz)
        return best

    def _octaves_from(self, start: Nearest, octaves: int, hertz: Number) -> Nearest:
        note = start.note.octaves_up(octaves)
        return self._near(note, start.hertz * Fraction(2) ** octaves, hertz)

    @property
    def drone_note(self) -> Note:
        return self.tuner.drone.note or self.tuner.lock or USUAL_NOTE

    @property
    def drone_hertz(self) -> tuple[float, ...]:
        """The root, then its chord."""
        note, drone = self.drone_note, self.tuner.drone
        root = (
            self.tuning.hertz(note) if drone.note else self.tuner.strings.hertz(note, self.tuning)
        )
        above = (
            ratio
            if drone.pure
            else self.tuning.hertz(note.moved(steps, keys)) / self.tuning.hertz(note)
            for steps, keys, ratio in CHORDS[drone.chord][1]
        )
        return tuple(float(root * ratio) for ratio in (1, *above))

    def above_drone(self, hertz: Number) -> tuple[Fraction, Nearest]:
        """The nearest pure interval above the drone, octaves aside, and its pitch."""
        root = self.drone_hertz[0]
        octaves, rest = divmod(ratio_to_cents(hertz / root), OCTAVE_CENTS)
        ratio = nearest_pure(rest)
        target = root * ratio * 2**octaves
        key = self.drone_note.midi + round(ratio_to_cents(target / root) / 100)
        return ratio if ratio < 2 else Fraction(1), self._near(
            self.notation.spelled(key), target, hertz
        )

    def as_pitch(self, nearest: Nearest) -> Pitch:
        """By name, unless the name would miss it, as with a string tuned in pure fifths."""
        named = nearest.named and not snap(
            ratio_to_cents(self.tuning.hertz(nearest.note) / nearest.hertz)
        )
        return Pitch(nearest.note if named else bounded(nearest.hertz))

    def _near(self, note: Note, note_hertz: Number, hertz: Number) -> Nearest:
        cents = snap(ratio_to_cents(hertz / note_hertz))
        return Nearest(
            note, self.notation.name(note), self.notation.sounds(note), note_hertz, cents
        )

    def target(self, tab: Tab) -> Target:
        return self.targets[list(TAB_TARGETS).index(tab)] if tab in TAB_TARGETS else Target.NOTE

    def with_target(self, tab: Tab, target: Target) -> "State":
        return replace(
            self, targets=tuple(target if t is tab else self.target(t) for t in TAB_TARGETS)
        )

    def with_first(self, first: Pitch, tab: Tab) -> "State":
        """Change the first pitch, keeping what that tab's user expects to stay."""
        kept = {Tab.FREQUENCIES: self.second_pitch, Tab.RATIO: self.interval}
        second = self.second if self.typed_on is tab else kept.get(tab, self.second)
        return replace(self, first=first, second=second)

    def has_given_cents(self, tab: Tab) -> bool:
        """Whether the distance was entered on that tab, so that the cents are not its answer."""
        second = self.second
        if self.typed_on is not tab:
            return False
        if not isinstance(second, Pitch):
            return isinstance(second, Cents) or tab is Tab.FREQUENCIES
        return bool(second.offset_cents) and self.hertz(Pitch(second.base)) == self.first_hertz

    def with_a4(self, hertz: Number) -> "State":
        return replace(self, tuning=replace(self.tuning, a4_hertz=hertz))

    def with_bend(self, cents: Number) -> "State":
        """A bend that is also the gauge's goal."""
        aimed = self.with_target(Tab.BEND, Target.GOAL)
        return replace(aimed, second=Cents(cents), goal_cents=cents, typed_on=Tab.BEND)

    def with_goal(self, cents: Number) -> "State":
        return replace(self.with_target(Tab.BEND, Target.GOAL), goal_cents=cents)

    def aimed_at(self, cents: Number) -> "State":
        """Like `with_bend`, but a bent pitch that was typed or captured stays."""
        entered = isinstance(self.second, Pitch) and not self.second.example
        return self.with_goal(cents) if entered else self.with_bend(cents)

    def swapped(self) -> "State":
        return replace(self, first=self.second_pitch, second=self.first)


@dataclass(frozen=True)
class Step:
    """A calculation to come back to: a History row or a lesson step."""

    title: str
    tab: Tab
    state: State
    hidden: Hidden = Hidden.NOTHING
    asks: Asks = Asks.NOTHING
    plays: str = ""  # a Mode; empty for the one that shows it best
    explanation: str = ""  # for the class, with the answer
    teacher_notes: str = ""


@lru_cache(maxsize=4)
def _check_settings(
    a4_hertz: float,
    bend_range_semitones: float,
    goal_cents: float,
    midi_channel: int,
) -> None:
    _check(a4_hertz, 200, 900, tr("A4 must be from 200 to 900 Hz, like 440."))
    _check(midi_channel, 1, 16, tr("The channel must be from 1 to 16."))
    range_cents = snap(100 * bend_range_semitones)
    _check(range_cents, 1, 9600, tr("The range must be from 0.01 to 96 semitones, like 2."))
    if range_cents % 1:
        raise InputError(tr("MIDI sets the range in whole cents: use two decimals, like 2.25."))
    if math.fabs(goal_cents) > WIDEST_CENTS:
        raise InputError(tr("The goal must be within 40 octaves, like 200."))


def _is_pitch(hertz: Number) -> bool:
    return _LOWEST_HERTZ <= float(hertz) <= HIGHEST_HERTZ


def _check(value: Number, lowest: float, highest: float, message: str) -> None:
    if not lowest <= value <= highest:
        # The 44 on the way to 442 is too low, but no mistake.
        raise (UnfinishedError if 0 <= value < lowest else InputError)(message)


# State's own defaults are part of the stored formats, so a new user's start is apart from them.
NEW_USER = State(targets=(Target.AUTO, Target.EQUAL, Target.AUTO))
