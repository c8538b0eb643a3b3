"""What a note or a chord of MusicXML sounds like."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from pitchcalc_gui.core.note import LETTERS, Note

from .musicxml import Event, number_in, words_in

# A string that is touched so many semitones above its stop sounds so many steps and semitones up.
_HARMONICS = {3: (18, 31), 4: (16, 28), 5: (14, 24), 7: (11, 19), 9: (16, 28), 12: (7, 12)}


class Head(NamedTuple):
    note: Note
    cents: float
    element: Element

    @property
    def key(self) -> float:
        return self.note.midi + self.cents / 100


def head_of(element: Element) -> Head | None:
    step = words_in(element.findtext("pitch/step")).upper()
    octave = int(number_in(element.findtext("pitch/octave"), -1))
    alter = number_in(element.findtext("pitch/alter"))
    if len(step) != 1 or step not in LETTERS or not 0 <= octave <= 9 or abs(alter) > 3:
        return None
    sharps = round(alter) if abs(alter % 1 - 0.5) > 0.01 else int(alter)
    note = Note.spelled(LETTERS.index(step), sharps, octave)
    return Head(note, round(100 * (alter - sharps), 1), element)


def sounding_heads(event: Event) -> list[Head] | str:
    """Rising, and before any transposition. Or else which of `piece.DOUBTS` it is."""
    seen = [each for each in event.heads if each.get("print-object") != "no"]
    if any(each.find("unpitched") is not None or _shape(each) == "slash" for each in seen):
        return "unpitched"
    heads = sorted(filter(None, map(head_of, seen)), key=lambda head: head.key)
    if len(heads) < len(seen):
        return "unreadable"
    if given := [each for each in heads if _is_harmonic(each, "sounding-pitch")]:
        return given
    touched = [each for each in heads if _is_touched(each, event)]
    if not touched:
        return heads
    stop = heads[0]
    if len(heads) > 2 and not _is_touched(heads[-1], event):
        return heads[-1:]  # the sound is printed above
    if rise := _HARMONICS.get(touched[0].note.midi - stop.note.midi):
        return [stop._replace(note=stop.note.moved(*rise))]
    return "harmonic"


def _shape(element: Element) -> str:
    return words_in(element.findtext("notehead"))


def _is_harmonic(head: Head, kind: str) -> bool:
    return head.element.find(f"notations/technical/harmonic/{kind}") is not None


def _is_touched(head: Head, event: Event) -> bool:
    """In shape notes a diamond is only sol, and is filled where any other head would be."""
    if _is_harmonic(head, "touching-pitch"):
        return True
    marked = head.element.find("notations/technical/harmonic") is not None
    hollow = head.element.find("notehead[@filled='no']") is not None
    return _shape(head.element) == "diamond" and (marked or hollow or len(event.heads) > 1)
