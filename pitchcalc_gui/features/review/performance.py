"""A take's sounds, judged against the notes of its music."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from statistics import median

from pitchcalc_gui.core.interval import OCTAVE_CENTS, SEMITONE_CENTS, cents_to_ratio
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.state import State
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.scores.piece import Piece

from .following import Following
from .judged_note import Aside, JudgedNote
from .meant import against, cents_from, in_its_octave

_LONG_ENOUGH = 0.6  # of the longest sound for a note; the last that is this long stands for it
_SKIP_NOTES = 4
_STRAYS, _HELD_SECONDS = 3, 0.3
_A_TRY = 0.3  # of a note's length; a shorter sound does not replace it


@dataclass(frozen=True)
class Performance:
    following: Following
    notes: list[JudgedNote]  # every sound
    shown: dict[int, int]  # for each written note that was heard, the sound that stands for it
    key_semitones: int  # by which the music was moved, to meet the player
    own_cents: float | None  # and then further, to the take's own pitch

    @property
    def piece(self) -> Piece:
        return self.following.piece

    @property
    def shift_cents(self) -> float:
        return SEMITONE_CENTS * self.key_semitones + (self.own_cents or 0)

    def at(self, note_index: int) -> JudgedNote | None:
        return self.notes[self.shown[note_index]] if note_index in self.shown else None

    def sounding(self, note_index: int) -> Note:
        """In the octave that was performed."""
        notation = self.piece.notation_at(note_index, self.following.notation)
        return notation.sounding(self.piece.notes[note_index].note).octaves_up(
            self.following.octaves
        )

    def target_hertz(self, note_index: int, tuning: Tuning) -> float:
        cents = self.shift_cents + self.piece.notes[note_index].cents
        return float(tuning.hertz(self.sounding(note_index)) * cents_to_ratio(cents))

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
    def reached(self) -> range:
        """From the first written note that was heard to the last."""
        return range(min(self.shown), max(self.shown) + 1) if self.shown else range(0)

    @property
    def began_late(self) -> bool:
        return self._must_play(self.following.meant.start, self.reached.start)

    @property
    def stopped_early(self) -> bool:
        return self._must_play(self.reached.stop, self.following.meant.stop)

    def _must_play(self, start: int, stop: int) -> bool:
        return bool(self.reached) and not all(n.optional for n in self.piece.notes[start:stop])

    @cached_property
    def strayed_from(self) -> int | None:
        """The written note after which several held notes were no part of the music, if any."""
        if not self.shown or (self.following.accompanied and not self.stopped_early):
            return None  # they are the accompaniment's
        end = len(self.notes) if self.stopped_early else max(self.shown.values())
        last, strays = 0, []
        for note in self.notes[min(self.shown.values()) : end]:
            if note.written is not None:
                last = note.written
            elif note.aside is Aside.EXTRA and note.seconds >= _HELD_SECONDS:
                strays.append(last)
        return strays[0] if len(strays) >= _STRAYS else None

    @cached_property
    def _passed(self) -> list[list[int]]:
        gaps = (range(a + 1, b) for a, b in pairwise(sorted(self.shown)))
        return [[n for n in gap if not self.piece.notes[n].optional] for gap in gaps]

    @cached_property
    def unheard(self) -> list[int]:
        """The odd notes that were passed over on the way."""
        return [n for gap in self._passed if len(gap) < _SKIP_NOTES for n in gap]

    @property
    def missed(self) -> list[int]:
        """Those of them that count against the player. An accompaniment may have hidden one."""
        return [] if self.following.accompanied else self.unheard

    def doubted(self, why: Aside) -> list[int]:
        return sorted(n for n, index in self.shown.items() if self.notes[index].aside is why)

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
        return len(self.counted) + len(self.missed)


def perform(
    following: Following, guessed: Sequence[JudgedNote], state: State, *, own_key: bool
) -> Performance:
    """`guessed` are the same sounds, against their nearest notes."""
    state, piece = replace(state, notation=following.notation), following.piece
    found = Performance(following, [], {}, following.other_key * own_key, None)
    meant = {
        index: in_its_octave(
            guessed[index].heard.hertz / 2 ** (following.other_key / 12),
            found.sounding(sound.written),
            state,
        )
        for index, sound in enumerate(following.sounds)
        if sound.written is not None
    }
    chosen = _chosen(following, guessed)
    if own_key:
        errors = [
            cents_from(guessed[index].heard.hertz, meant[index], state)
            - piece.notes[note_index].cents
            for index, note_index in chosen.items()
            if guessed[index].counted
        ]
        found = replace(found, own_cents=median(errors) - found.shift_cents if errors else 0)
    notes = []
    for index, (note, sound) in enumerate(zip(guessed, following.sounds, strict=True)):
        aside = sound.doubt if index in chosen else Aside.AGAIN
        if sound.written is None:
            aside = Aside.TALK if sound.talk else Aside.EXTRA
        else:
            written, notation = (
                piece.notes[sound.written],
                piece.notation_at(sound.written, state.notation),
            )
            own = state if notation is state.notation else replace(state, notation=notation)
            shift, fifths = found.shift_cents + written.cents, piece.bars[written.bar].fifths
            level = math.remainder(
                SEMITONE_CENTS * sound.above_semitones - found.shift_cents, OCTAVE_CENTS
            )
            note = against(note, meant[index], own, shift, fifths, level)
        notes.append(
            replace(note, written=sound.written, aside=aside, counted=note.counted and not aside)
        )
    # A note that a repeat brings round twice shows its worse time.
    by_error = sorted(chosen, key=lambda index: (notes[index].counted, abs(notes[index].cents)))
    shown = {chosen[index]: index for index in by_error}
    return replace(found, notes=notes, shown=shown)


def _chosen(following: Following, notes: Sequence[JudgedNote]) -> dict[int, int]:
    """The sounds that count, with their written notes. A later try replaces an earlier."""
    runs: dict[tuple[int, int], list[int]] = defaultdict(list)
    repeats = Counter({(end, to): n for (end, to), n in following.piece.jumps.items() if to <= end})
    turn = 0  # how many repeats have been taken
    last = None
    for index, sound in enumerate(following.sounds):
        if (note_index := sound.written) is None:
            continue
        if last is not None and note_index < last:
            near = ((end, to) for end in (last, last + 1) for to in (note_index, note_index - 1))
            if jump := next((each for each in near if repeats[each] > 0), None):
                repeats[jump] -= 1
                turn += 1
        if note_index != last and (earlier := runs.get((turn, note_index))):
            longest = max(notes[n].seconds for n in earlier)
            is_surer = following.sounds[earlier[-1]].doubt is None and sound.doubt
            if is_surer or notes[index].seconds < _A_TRY * longest:
                continue
            del runs[turn, note_index]
        runs[turn, note_index].append(index)
        last = note_index
    chosen = {}
    for (_, note_index), run in runs.items():
        kept = [index for index in run if notes[index].counted] or run
        longest = max(notes[index].seconds for index in kept)
        chosen[[n for n in kept if notes[n].seconds >= _LONG_ENOUGH * longest][-1]] = note_index
    return chosen
