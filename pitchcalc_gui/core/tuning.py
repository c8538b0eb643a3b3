"""Which frequency each note has, and which degree lies nearest a frequency."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from pitchcalc_gui.language import grouped, tr

from .errors import InputError
from .interval import (
    OCTAVE_CENTS,
    SEMITONE_CENTS,
    Cents,
    Number,
    cents_to_ratio,
    nearest_step,
    ratio_to_cents,
    ratio_to_interval,
    snap,
)
from .keyboard import KEYS, ROOT_KEY, KeyboardMap
from .note import A4, C4, HIGHEST_HERTZ, LOWEST_HERTZ, Note, Pitch
from .scale import MOST_DEGREES, Scale
from .temperaments import DIVISION, EQUAL, JUST, SCALA, TEMPERAMENTS

_FURTHEST_CENTS = 1_000_000  # a float holds little more
_NAMED_CENTS = 20  # a free scale's degree takes the name of a note this near
_NEAR_USUAL_CENTS = 75


@dataclass(frozen=True)
class Degree:
    number: int  # 0 is the root
    hertz: Number
    note: Note  # its own if `named`, else the nearest in equal temperament
    named: bool
    spelled: bool = False  # the tuning itself says whether it is G♯ or A♭


@dataclass(frozen=True)
class Tuning:
    a4_hertz: Number = Fraction(440)
    temperament: str = EQUAL
    root: Note = C4  # in octave 4
    keeps_root: bool = False  # the root stays at its equal pitch; otherwise A4 stays
    divisions: int = 19  # only for DIVISION
    scala: Scale | None = None  # these two only for SCALA
    scala_root: Pitch = field(default=Pitch(C4))
    keyboard: KeyboardMap | None = None  # only for SCALA; its reference then sets the root

    def __post_init__(self) -> None:
        if not 1 <= self.divisions <= MOST_DEGREES:
            raise InputError(
                tr(
                    "The octave must have from 1 to {most_degrees} steps.",
                    most_degrees=grouped(MOST_DEGREES),
                )
            )
        if self.temperament == SCALA:
            if flaw := (self.scala or Scale("", ())).flaw:
                raise InputError(flaw)
            if not LOWEST_HERTZ <= self.root_hertz <= HIGHEST_HERTZ:
                raise InputError(
                    tr(
                        "The scale's root must be from 0.001 Hz to 1 GHz.",
                    )
                )

    def with_temperament(self, key: str, scala: Scale | None = None) -> "Tuning":
        """A choir takes its first note from the piano; a keyboard tuner starts from A4."""
        return replace(
            self,
            temperament=key,
            keeps_root=key == JUST,
            scala=scala,
            keyboard=self.keyboard if scala else None,
        )

    def with_scale(self, scale: Scale) -> "Tuning":
        """Other degrees, keeping in place what this tuning keeps: A4, or else the root."""
        on_a4 = abs(ratio_to_cents(self.hertz(A4) / self.a4_hertz)) < 1e-4 and not self.keeps_root
        root = self.scala_root if self.temperament == SCALA else Pitch(self.root)
        moved = replace(self, temperament=SCALA, scala=scale, scala_root=root)
        if not on_a4 or self.keyboard or not isinstance(root.base, Note):
            return moved
        offset = root.offset_cents + ratio_to_cents(self.a4_hertz / moved.hertz(A4))
        return replace(moved, scala_root=Pitch(root.base, Fraction(round(offset * 10**9), 10**9)))

    def with_keyboard(self, keyboard: KeyboardMap | None, name: str = "") -> "Tuning":
        """`name` is for a temperament, which becomes a plain scale to be mapped."""
        scale = self.scala or replace(self.scale, name=name)
        return replace(self if self.scala else self.with_scale(scale), keyboard=keyboard)

    @cached_property
    def key_map(self) -> KeyboardMap:
        """With none given, consecutive keys: each of twelve notes on its own, or else from 60."""
        twelve = len(self.scale.tones) == 12 and (self._has_keys or self.is_spelled)
        key = self._root_key if twelve and self._root_key in KEYS else ROOT_KEY
        return self.keyboard or KeyboardMap(float(self.root_hertz), key, key)

    def key_hertz(self, key: int) -> float | None:
        """None for a key that is unmapped, or would lie beyond any pitch."""
        keys = self.key_map
        cents = keys.cents(self.scale, key) if keys.first_key <= key <= keys.last_key else None
        if cents is None or abs(cents) > _FURTHEST_CENTS:
            return None
        return float(self.root_hertz * cents_to_ratio(cents))

    @property
    def has_every_note(self) -> bool:
        """Whether each of the twelve notes has a pitch of its own, near its usual one."""
        if self.temperament == DIVISION:
            return self.divisions >= 12
        if not self.scala:
            return True
        notes = [Note.from_midi(key) for key in range(60, 72)]
        apart = [ratio_to_cents(self.hertz(note) / self.equal_hertz(note.midi)) for note in notes]
        return len(self.scale.tones) >= 12 and max(apart) - min(apart) < _NEAR_USUAL_CENTS

    def equal_hertz(self, midi: int) -> Number:
        if midi not in self._equal:
            self._equal[midi] = self.a4_hertz * cents_to_ratio((midi - A4.midi) * SEMITONE_CENTS)
        return self._equal[midi]

    @cached_property
    def _equal(self) -> dict[int, Number]:
        return {}

    def equal_key(self, hertz: Number) -> int:
        """The nearest MIDI key in equal temperament."""
        return A4.midi + nearest_step(ratio_to_cents(hertz / self.a4_hertz), SEMITONE_CENTS)

    def hertz(self, note: Note) -> Number:
        if self.temperament == EQUAL or (self._is_anchored_on_a4 and note.fifths == A4.fifths):
            return self.equal_hertz(note.midi)
        return self.root_hertz * self._ratio(note)

    def nearest(self, hertz: Number) -> Degree:
        if self.temperament == EQUAL:
            note = Note.from_midi(self.equal_key(hertz))
            return Degree((note.midi - self.root.midi) % 12, self.hertz(note), note, True)
        return self.degree(*self.scale.nearest(ratio_to_cents(hertz / self.root_hertz)))

    def degree(self, number: int, periods: int) -> Degree:
        hertz = self.root_hertz * self._degree_ratio(number, periods)
        if self._has_keys:
            note = Note.from_midi(self._root_key + number + 12 * periods)
        elif number in self._spellings:
            note = self._spellings[number].octaves_up(periods)
        else:
            note = Note.from_midi(self.equal_key(hertz))
            near = abs(ratio_to_cents(hertz / self.equal_hertz(note.midi))) <= _NAMED_CENTS
            return Degree(
                number, hertz, note, near and not snap(ratio_to_cents(self.hertz(note) / hertz))
            )
        return Degree(number, self.hertz(note), note, True, not self._has_keys)

    @cached_property
    def scale(self) -> Scale:
        """Every tuning's degrees, in one form."""
        if self.temperament == SCALA and self.scala:
            return self.scala
        if self.temperament == DIVISION:
            steps = range(1, self.divisions + 1)
            return Scale(
                "", tuple(Cents(Fraction(n * OCTAVE_CENTS, self.divisions)) for n in steps)
            )
        ratios = TEMPERAMENTS[self.temperament].ratios or [
            self._chain_ratio(self._spellings[number]) for number in range(12)
        ]
        return Scale("", tuple(map(ratio_to_interval, (*ratios[1:], Fraction(2)))))

    @cached_property
    def root_hertz(self) -> Number:
        if self.keyboard:
            cents = self.keyboard.cents(self.scale, self.keyboard.reference_key) or 0
            return self.keyboard.reference_hertz / cents_to_ratio(
                min(max(cents, -_FURTHEST_CENTS), _FURTHEST_CENTS)
            )
        if self.temperament == SCALA:
            base = self.scala_root.base
            hertz = self.equal_hertz(base.midi) if isinstance(base, Note) else base
            return hertz * cents_to_ratio(self.scala_root.offset_cents)
        if self._is_anchored_on_a4:
            return self.a4_hertz / self._ratio(A4)
        return self.equal_hertz(self.root.midi)

    @property
    def is_spelled(self) -> bool:
        """Whether G♯ and A♭ can differ."""
        return self._fifth is not None

    @property
    def _is_anchored_on_a4(self) -> bool:
        return not self.keeps_root and self.temperament != SCALA

    @cached_property
    def _root_key(self) -> int:
        return self.equal_key(self.root_hertz) if self.temperament == SCALA else self.root.midi

    @cached_property
    def _fifth(self) -> Number | None:
        """The fifth whose chain places every spelling, if there is one."""
        if self.temperament != DIVISION:
            return None if self.temperament == SCALA else TEMPERAMENTS[self.temperament].fifth
        step = Fraction(OCTAVE_CENTS, self.divisions)
        cents = step * nearest_step(ratio_to_cents(Fraction(3, 2)), step)
        # Outside these bounds sharps would not rise; with twelve among the steps, use those.
        usable = Fraction(4 * OCTAVE_CENTS, 7) < cents < Fraction(3 * OCTAVE_CENTS, 5)
        return cents_to_ratio(cents) if usable and self.divisions % 12 else None

    @cached_property
    def _has_keys(self) -> bool:
        """Whether it has one degree for each key of a keyboard."""
        if self._fifth or len(cents := self.scale.cents) != 12:
            return False
        near = all(abs(c - SEMITONE_CENTS * key) < 60 for key, c in enumerate(cents, 1))
        return near and abs(cents[-1] - OCTAVE_CENTS) < 5

    @cached_property
    def _retunes_each_key(self) -> bool:
        """Whether it lists every MIDI key, each within a whole tone of its usual pitch."""
        if not self.keyboard or len(self.scale.tones) != len(KEYS) - 1 or self._root_key > 1:
            return False
        return all(abs(c - SEMITONE_CENTS * key) < 200 for key, c in enumerate(self.scale.cents, 1))

    @cached_property
    def _spellings(self) -> dict[int, Note]:
        """Along the chain of fifths, the simplest note for each degree."""
        found: dict[int, Note] = {}
        divided = self.temperament == DIVISION
        reach = range(-8, 13) if divided else range(-3, 9)  # on C, E♭ to G♯ is a keyboard's
        for place in sorted(reach if self._fifth else (), key=lambda p: abs(p - 2.4)):
            note = Note.from_midi(self.root.midi + 7 * place % 12, self.root.fifths + place)
            number, octaves = 7 * place % 12, 0
            if divided:
                steps = ratio_to_cents(self._chain_ratio(note)) * self.divisions / OCTAVE_CENTS
                octaves, number = divmod(round(steps), self.divisions)
            found.setdefault(number, note.octaves_up(-octaves))
        return found

    def _chain_ratio(self, note: Note) -> Number:
        fifths = note.fifths - self.root.fifths
        octaves = (note.midi - self.root.midi - 7 * fifths) // 12
        return (self._fifth or 1) ** fifths * Fraction(2) ** octaves

    def _degree_ratio(self, number: int, periods: int) -> Number:
        tones = self.scale.tones
        if abs(periods) > 40:  # too many to keep exact
            return cents_to_ratio([0, *self.scale.cents][number] + periods * self.scale.cents[-1])
        return (tones[number - 1].ratio if number else 1) * tones[-1].ratio ** periods

    def _ratio(self, note: Note) -> Number:
        """From the root. In a free scale, a note takes the degree nearest its equal pitch."""
        if self._fifth:
            return self._chain_ratio(note)
        if self._has_keys:
            periods, number = divmod(note.midi - self._root_key, 12)
            return self._degree_ratio(number, periods)
        if self._retunes_each_key and note.midi in KEYS:
            return self._degree_ratio(*reversed(divmod(note.midi, len(self.scale.tones))))
        root = self.root_hertz if self.temperament == SCALA else self.equal_hertz(self.root.midi)
        cents = ratio_to_cents(self.equal_hertz(note.midi) / root)
        return self._degree_ratio(*self.scale.nearest(cents))
