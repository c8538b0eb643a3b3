"""A take's notes, judged under the current settings."""

import cmath
import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from statistics import fmean, median

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.interval import OCTAVE_CENTS, SEMITONE_CENTS, Number
from pitchcalc_gui.core.pitch_list import note_finder
from pitchcalc_gui.core.readings import HeardNote
from pitchcalc_gui.core.state import Nearest, State
from pitchcalc_gui.storage.takes import Musician

_RECURRING = 3
_BEYOND_CHANCE = 3  # scattered notes pass this once in twenty takes
_CLOSE_AGREEMENT = 0.8  # a few notes within about 10 ¢ of their mean


class Aside(Enum):
    TALK = auto()
    EXTRA = auto()  # no part of the music
    AGAIN = auto()  # another sound stands for its note
    ANOTHERS = auto()  # it cannot be told from the accompaniment
    TWO_PLAYERS = auto()  # play it, at pitches that differ


@dataclass(frozen=True, slots=True)
class JudgedNote:
    heard: HeardNote
    nearest: Nearest  # named as its player reads it
    cents: float
    counted: bool = True  # not left out
    player: int = 0
    zone_cents: Number = State.zone_cents
    written: int | None = None  # its place in the music; `nearest` is then the note that was meant
    instead: str = ""  # a wrong note's name, without its octave
    between: tuple[str, ...] = ()  # the two notes that it lies between, where none is known
    aside: Aside | None = None  # why it is not counted, if it was not left out

    @property
    def deviation(self) -> Deviation:
        deviation = performed(self.cents, self.zone_cents)
        return replace(deviation, doubtful=True) if self.between else deviation

    @property
    def seconds(self) -> float:
        return self.heard.end_seconds - self.heard.start_seconds

    @property
    def target_hertz(self) -> float:
        return self.heard.hertz / math.exp2(self.cents / OCTAVE_CENTS)


@dataclass(frozen=True)
class NoteMean:
    name: str
    place: float  # orders the notes by their written pitch
    errors: tuple[float, ...]
    zone_cents: Number = State.zone_cents

    @property
    def deviation(self) -> Deviation:
        """Errors that only cancel out are not in tune."""
        mean = performed(self.cents, self.zone_cents)
        good = sum(performed(cents, self.zone_cents).in_tune for cents in self.errors)
        return replace(mean, doubtful=mean.in_tune and 2 * good < len(self.errors))

    @property
    def cents(self) -> float:
        return fmean(self.errors)


def performed(cents: float, zone_cents: Number) -> Deviation:
    """A performance is judged in whole cents, unless the zone is finer."""
    return Deviation.of(cents, zone_cents, 0 if float(zone_cents).is_integer() else 1)


def overall_cents(notes: Iterable[JudgedNote]) -> float:
    """The take's own pitch: a median, so that a few bad notes do not put the rest out of tune.

    It is taken round the semitone, where +48 and −48 agree.
    """
    turn = math.tau / SEMITONE_CENTS
    errors = [note.cents for note in notes if note.counted] or [0]
    mean = cmath.phase(sum(cmath.rect(1, cents * turn) for cents in errors)) / turn
    from_mean = median(math.remainder(cents - mean, SEMITONE_CENTS) for cents in errors)
    return math.remainder(mean + from_mean, SEMITONE_CENTS)


def has_overall_pitch(notes: Iterable[JudgedNote]) -> bool:
    """Whether the errors gather round one value, beyond chance (Rayleigh's test)."""
    turns = [
        cmath.rect(1, note.cents * math.tau / SEMITONE_CENTS) for note in notes if note.counted
    ]
    length = abs(sum(turns))
    return length > _CLOSE_AGREEMENT * len(turns) or length**2 > _BEYOND_CHANCE * len(turns)


def judge(
    notes: Sequence[HeardNote],
    state: State,
    shift_cents: float = 0,
    left_out: Container[int] = (),
    players: Sequence[Musician] = (),
    turns: Sequence[float] = (),
) -> list[JudgedNote]:
    """Against the tuning moved by `shift_cents`."""
    notations = [state.notation.for_instrument(p.transposition) for p in players] or [
        state.notation
    ]
    by_notation = {each: note_finder(replace(state, notation=each)) for each in notations}
    finders = [by_notation[each] for each in notations]
    judged = []
    for index, note in enumerate(notes):
        middle = (note.start_seconds + note.end_seconds) / 2
        player = min(bisect(turns, middle), len(finders) - 1)
        hertz = note.hertz / math.exp2(shift_cents / OCTAVE_CENTS)
        nearest = finders[player](hertz)
        cents = OCTAVE_CENTS * math.log2(hertz / float(nearest.hertz))
        judged.append(
            JudgedNote(note, nearest, cents, index not in left_out, player, state.zone_cents)
        )
    return judged


def by_note(notes: Iterable[JudgedNote], players: Sequence[Musician] = ()) -> list[NoteMean]:
    """Nothing, where so many lie between two notes that the rest would flatter the player."""
    named: dict[str, list[JudgedNote]] = defaultdict(list)
    notes = [note for note in notes if note.counted]
    if sum(bool(note.between) for note in notes) > max(_RECURRING, len(notes) / 4):
        return []
    for note in notes:
        if not note.between and not note.instead:
            named[note.nearest.name].append(note)
    means = []
    for name, own in named.items():
        written = players[own[-1].player].transposition if players else 0
        place = 12 * math.log2(own[-1].nearest.hertz) + written
        errors = tuple(n.cents for n in own)
        means.append(NoteMean(name, place, errors, own[-1].zone_cents))
    return sorted(means, key=lambda mean: mean.place)
