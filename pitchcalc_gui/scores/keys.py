"""The key that some notes seem to be in, and each note's name in a key."""

from collections import Counter
from collections.abc import Sequence

from pitchcalc_gui.core.note import Note

_KEYS = sorted(range(-6, 7), key=abs)  # as fifths; of two that fit alike, the plainer
_FEWEST_NAMES = 5  # fewer different notes than this show no key
_IN_KEY_SHARE = 0.85


def key_of(notes: Sequence[Note]) -> int:
    """The plainest key signature that holds all of these spelled notes; or none."""
    fifths = {note.fifths for note in notes}
    fitting = (key for key in _KEYS if all(key - 1 <= each <= key + 5 for each in fifths))
    return next(fitting, 0) if len(fifths) >= _FEWEST_NAMES else 0


def likely_key(midis: Sequence[int]) -> int | None:
    """The key signature that holds most of these keys, if any holds nearly all."""
    counts = Counter(midi % 12 for midi in midis)
    held = {key: sum(counts[7 * n % 12] for n in range(key - 1, key + 6)) for key in _KEYS}
    # Of keys that hold as many, the one whose major or minor keynote ends the tune, or begins it.
    ends = [midi % 12 for midi in (*midis[-1:], *midis[:1])]
    best = max(held, key=lambda k: (held[k], [n in (7 * k % 12, (7 * k + 9) % 12) for n in ends]))
    clear = len(counts) >= _FEWEST_NAMES and held[best] >= _IN_KEY_SHARE * counts.total()
    return best if clear else None


def sharps_in_key(note: Note, key: int) -> int:
    """What a key signature does to this note's letter."""
    return (key + 5 - Note.spelled(note.letter, 0, note.octave).fifths) // 7


def spelled_in(midi: int, key: int) -> Note:
    return Note.from_midi(midi, key - 3)


def played_instead(midi: int, meant: Note, key: int) -> Note:
    """A wrong note's name. A missed sharp or flat keeps its letter: C, for C♯."""
    plain = Note.spelled(meant.letter, 0, meant.octave)
    if plain.midi == midi:
        return plain
    note = spelled_in(midi, key)
    return note if -6 <= note.fifths <= 10 else Note.from_midi(midi)  # E, not F♭
