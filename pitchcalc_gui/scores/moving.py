"""Moves music by semitones, into the key that is easiest to read."""

from dataclasses import replace

from pitchcalc_gui.core.note import Note

from .keys import key_of
from .piece import Music, ScaleChoice, TypedNotes

_PERFECT_STEPS = (0, 3, 4)


def moved_music(music: Music, semitones: int) -> Music:
    if not semitones:
        return music
    if isinstance(music, ScaleChoice):
        fifths = music.tonic.fifths - 3 * ("minor" in music.kind)
        return replace(music, tonic=music.tonic.moved(_steps(fifths, semitones), semitones))
    if isinstance(music, TypedNotes):
        steps = _steps(key_of(music.notes), semitones)
        return replace(music, notes=tuple(each.moved(steps, semitones) for each in music.notes))
    steps = _steps(music.bars[music.notes[0].bar].fifths, semitones)
    fifths = Note(steps, semitones).fifths
    return replace(
        music,
        notes=tuple(each._replace(note=each.note.moved(steps, semitones)) for each in music.notes),
        bars=tuple(each._replace(fifths=each.fifths + fifths) for each in music.bars),
        others=tuple(each._replace(key=each.key + semitones) for each in music.others),
        sheet_interval=_interval_name(steps, semitones),
    )


def _steps(fifths: int, semitones: int) -> int:
    """Up the staff, from a key with that signature."""
    if not semitones % 12:
        return 7 * semitones // 12
    tonic = Note.from_midi(60 + 7 * fifths % 12, fifths)
    return Note.from_midi(tonic.midi + semitones, -5).step - tonic.step


def _interval_name(steps: int, semitones: int) -> str:
    """As Verovio takes it: +M2 is up a major second."""
    sign = -1 if (steps, semitones) < (0, 0) else 1
    above_c = Note(sign * steps, sign * semitones)
    sharps = above_c.sharps
    if above_c.letter in _PERFECT_STEPS:
        quality = "A" * sharps + "d" * -sharps or "P"
    else:
        quality = {0: "M", -1: "m"}.get(sharps) or "A" * sharps + "d" * (-sharps - 1)
    return f"{'+' if sign > 0 else '-'}{quality}{sign * steps + 1}"
