"""How notes are written for the reader."""

from dataclasses import dataclass

from .note import LETTERS, Note


@dataclass(frozen=True)
class Notation:
    def letter_name(self, note: Note) -> str:
        return f"{LETTERS[note.letter]}{'♯' * note.sharps}{'♭' * -note.sharps}"

    def name(self, note: Note) -> str:
        return f"{self.letter_name(note)}{note.octave}"
