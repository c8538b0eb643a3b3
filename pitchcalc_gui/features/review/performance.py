"""A take's sounds, judged against the notes of its music."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from statistics import median

from ...core.interval import SEMITONE_CENTS
from ...core.note import Note
from ...core.state import State
from ...scores.piece import Piece
from .following import Following
from .judged_note import Aside, JudgedNote
from .meant import against, cents_from, in_its_octave

_LONG_ENOUGH = 0.6  # of the longest sound for a note; the last that is this long stands for it
_SKIP_NOTES = 4
_UNTUNED_CENTS = 100
_NEIGHBOURS, _DRIFT_CENTS, _FURTHEST_DRIFT_CENTS = 3, 45, 150
_A_TRY = 0.3  # of a note's length; a shorter sound does not replace it


@dataclass(frozen=True)
class Performance:
    following: Following
    notes: list[JudgedNote]  # every sound
    shown: dict[int, int]  # for each written note that was heard, the sound that stands for it
    key_semitones: int  # by which the music was moved, to meet the player
    own_cents: float | None  # and then further, to the take's own pitch
    went_back: bool

    @property
    def piece(self) -> Piece:
        return self.following.piece

    @property
    def shift_cents(self) -> float:
        return SEMITONE_CENTS * self.key_semitones + (self.own_cents or 0)

    @property
    def is_out_of_tune(self) -> bool:
        """Whether its other key may only be an instrument that needs tuning."""
        return (
            bool(self.key_semitones and self.own_cents) and abs(self.shift_cents) < _UNTUNED_CENTS
        )

    def at(self, note_index: int) -> JudgedNote | None:
        return self.notes[self.shown[note_index]] if note_index in self.shown else None

    def sounding(self, note_index: int) -> Note:
        """In the octave that was performed."""
        notation = self.piece.notation_at(note_index, self.following.notation)
        return notation.sounding(self.piece.notes[note_index].note).octaves_up(
            self.following.octaves
        )

    @cached_property
    def octave_off(self) -> list[int]:
        """The written notes that were played in another octave than the rest."""
        return [
            note_index
            for note_index, note in self.counted.items()
            if not note.instead
            and abs(note.nearest.note.midi - self.sounding(note_index).midi) >= 12
        ]

    @cached_property
    def slips(self) -> int:
        """Other notes that were held on the way, and then mended or passed over."""
        own = [index for index, note in enumerate(self.notes) if note.counted]
        if not own:
            return 0
        held = _LONG_ENOUGH * median(self.notes[index].seconds for index in own)
        return sum(
            note.seconds >= held
            and (note.aside is Aside.EXTRA or (note.aside is Aside.AGAIN and bool(note.instead)))
            for note in self.notes[own[0] : own[-1]]
        )

    @property
    def repeated(self) -> bool:
        return sum(note.counted for note in self.notes) > len(self.counted)

    @cached_property
    def reached(self) -> range:
        """From the first written note that was heard to the last."""
        return range(min(self.shown), max(self.shown) + 1) if self.shown else range(0)

    @cached_property
    def _passed(self) -> list[list[int]]:
        gaps = (range(a + 1, b) for a, b in pairwise(sorted(self.shown)))
        return [[n for n in gap if not self.piece.notes[n].optional] for gap in gaps]

    @cached_property
    def unheard(self) -> list[int]:
        """The odd notes that were passed over on the way."""
        return [n for gap in self._passed if len(gap) < _SKIP_NOTES for n in gap]

    @property
    def skips(self) -> list[list[int]]:
        """Whole passages that were passed over. They do not count against the player."""
        return [gap for gap in self._passed if len(gap) >= _SKIP_NOTES]

    @cached_property
    def counted(self) -> dict[int, JudgedNote]:
        notes = {note_index: self.notes[index] for note_index, index in sorted(self.shown.items())}
        return {note_index: note for note_index, note in notes.items() if note.counted}

    @property
    def good(self) -> int:
        return sum(note.deviation.in_tune for note in self.counted.values())

    @property
    def total(self) -> int:
        return len(self.counted) + len(self.unheard)


def perform(
    following: Following,
    guessed: Sequence[JudgedNote],
    talk: Sequence[bool],
    state: State,
    *,
    own_pitch: bool,
    as_written: bool,
) -> Performance:
    """`guessed` are the same sounds, against their nearest notes."""
    state = replace(state, notation=following.notation)
    key = 0 if as_written else following.other_key
    found = Performance(following, [], {}, key, None, False)
    meant = {
        index: in_its_octave(
            guessed[index].heard.hertz / 2 ** (key / 12), found.sounding(note_index), state
        )
        for index, note_index in enumerate(following.places)
        if note_index is not None
    }
    chosen, went_back = _chosen(following, guessed, talk)
    errors = [
        cents_from(guessed[index].heard.hertz, meant[index], state)
        - found.shift_cents
        - following.piece.notes[note_index].cents
        for index, note_index in chosen.items()
        if guessed[index].counted
    ]
    overall = median(errors or [0])
    # Whoever sings in another key has no reference, so then the key is theirs to the cent.
    if own_pitch or (key and abs(overall) > state.zone_cents):
        found = replace(found, own_cents=overall)
    piece, notes = following.piece, []
    for index, (note, note_index) in enumerate(zip(guessed, following.places, strict=True)):
        aside = None if index in chosen else Aside.AGAIN
        if note_index is None:
            aside = Aside.TALK if talk[index] else Aside.EXTRA
        else:
            written, notation = (
                piece.notes[note_index],
                piece.notation_at(note_index, state.notation),
            )
            own = state if notation is state.notation else replace(state, notation=notation)
            shift, fifths = found.shift_cents + written.cents, piece.bars[written.bar].fifths
            note = against(note, meant[index], own, shift, fifths)
            if key:  # its name in the written key is not the one that was played
                note = replace(note, instead="")
        notes.append(
            replace(note, written=note_index, aside=aside, counted=note.counted and not aside)
        )
    _clear_drifted(notes, sorted(chosen))
    # A note that a repeat brings round twice shows its worse time.
    by_error = sorted(chosen, key=lambda index: (notes[index].counted, abs(notes[index].cents)))
    shown = {chosen[index]: index for index in by_error}
    return replace(found, notes=notes, shown=shown, went_back=went_back)


def _clear_drifted(notes: list[JudgedNote], order: list[int]) -> None:
    """A note that has only sunk or risen along with those before it is not a wrong one."""
    for note_index, index in enumerate(order):
        before = [notes[n].cents for n in order[max(note_index - _NEIGHBOURS, 0) : note_index]]
        drifted = (
            len(before) == _NEIGHBOURS
            and max(abs(notes[index].cents - n) for n in before) < _DRIFT_CENTS
        )
        if drifted and abs(notes[index].cents) < _FURTHEST_DRIFT_CENTS:
            notes[index] = replace(notes[index], instead="")


def _chosen(
    following: Following, notes: Sequence[JudgedNote], talk: Sequence[bool]
) -> tuple[dict[int, int], bool]:
    """The sounds that count, with their written notes; and whether a later try replaced any."""
    runs: dict[tuple[int, int], list[int]] = defaultdict(list)
    repeats = Counter({(end, to): n for (end, to), n in following.piece.jumps.items() if to <= end})
    turn = 0  # how many repeats have been taken
    last, went_back = None, False
    for index, note_index in enumerate(following.places):
        if note_index is None:
            continue
        if last is not None and note_index < last:
            near = ((end, to) for end in (last, last + 1) for to in (note_index, note_index - 1))
            if jump := next((each for each in near if repeats[each] > 0), None):
                repeats[jump] -= 1
                turn += 1
        if note_index != last and (earlier := runs.get((turn, note_index))):
            longest = max(notes[n].seconds for n in earlier)
            if talk[index] > talk[earlier[-1]] or notes[index].seconds < _A_TRY * longest:
                continue
            went_back = True
            del runs[turn, note_index]
        runs[turn, note_index].append(index)
        last = note_index
    chosen = {}
    for (_, note_index), run in runs.items():
        kept = [index for index in run if notes[index].counted] or run
        longest = max(notes[index].seconds for index in kept)
        chosen[[n for n in kept if notes[n].seconds >= _LONG_ENOUGH * longest][-1]] = note_index
    return chosen, went_back
