"""Breaks a piece into lines, and writes each as MEI for the engraver.

Only the lines in view are engraved, so a long piece opens as quickly as a short one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil

from ..core.note import LETTERS, Note
from .keys import sharps_in_key
from .piece import Bar, Piece, Sign

_ACCIDENTALS = {-2: "ff", -1: "f", 0: "n", 1: "s", 2: "x"}
_CLEF_NOTES = {"G": Note.from_midi(67), "C": Note.from_midi(60), "F": Note.from_midi(53)}
_REST_PLACES = 3  # the room that silent bars take, in notes


@dataclass(frozen=True)
class StaffLine:
    bars: tuple[Bar, ...]
    first_note_index: int  # the number of written notes before it
    before: Bar | None  # the bar that ends the line above
    last: bool = False

    @property
    def room(self) -> int:
        return sum(map(_room, self.bars))

    def heads(self) -> Iterator[tuple[str, int, bool]]:
        """Each note head's id, its written note, and whether it only goes on from a tie."""
        note_index = self.first_note_index - 1
        for number, sign in enumerate(sign for bar in self.bars for sign in bar.signs):
            if sign.note:
                note_index += not sign.tied
                yield f"n{number}", note_index, sign.tied


def _room(bar: Bar) -> int:
    return len(bar.signs) or _REST_PLACES


def break_lines(piece: Piece, most_signs: int) -> list[StaffLine]:
    """Of nearly even length. A bar too long for a line is cut."""
    bars = [part for bar in piece.bars for part in _cut(bar, most_signs)]
    total = sum(map(_room, bars))
    even = total / ceil(total / most_signs)
    lines, note_index = [StaffLine((), 0, None)], 0
    for bar in bars:
        line = lines[-1]
        if line.bars and (line.room + _room(bar) > most_signs or line.room >= even):
            lines.append(line := StaffLine((), note_index, line.bars[-1]))
        lines[-1] = replace(line, bars=(*line.bars, bar))
        note_index += sum(bool(sign.note and not sign.tied) for sign in bar.signs)
    return [*lines[:-1], replace(lines[-1], last=True)]


def _cut(bar: Bar, most_signs: int) -> Iterator[Bar]:
    count = len(bar.signs)
    size = ceil(count / ceil(count / most_signs)) if count else 1
    for start in range(0, count or 1, size):
        yield replace(
            bar,
            signs=bar.signs[start : start + size],
            opens_repeat=bar.opens_repeat and not start,
            closes_repeat=bar.closes_repeat and start + size >= count,
        )


def line_mei(line: StaffLine) -> str:
    first, number, measures = line.bars[0], 0, []
    metre = "" if line.before and line.before.metre == first.metre else _metre(first)
    for index, bar in enumerate(line.bars):
        before = line.bars[max(index - 1, 0)]
        changes = _key(bar) * (bar.fifths != before.fifths) + _metre(bar) * (
            bar.metre != before.metre
        )
        signs = _clef(bar) * (bar.clef != before.clef) + _bar_signs(bar, number)
        ties = "".join(
            f'<tie startid="#n{n - 1}" endid="#n{n}"/>'
            for n, sign in enumerate(bar.signs, number)
            if sign.tied and n
        )
        final = line.last and index == len(line.bars) - 1
        right = "rptend" if bar.closes_repeat else "end" if final else "single"
        left = ' left="rptstart"' * bar.opens_repeat
        measures.append(
            (f"<scoreDef>{changes}</scoreDef>" if changes else "")
            + f'<measure xml:id="bar{index}" right="{right}"{left}>'
            + f'<staff n="1" xml:id="staff{index}"><layer n="1">{signs}</layer></staff>'
            + f"{ties}</measure>"
        )
        number += len(bar.signs)
    return (
        '<mei xmlns="http://www.music-encoding.org/ns/mei" meiversion="5.1"><music><body><mdiv>'
        f'<score><scoreDef><staffGrp><staffDef n="1" lines="5">{_clef(first)}{_key(first)}{metre}'
        f"</staffDef></staffGrp></scoreDef><section><pb/>{''.join(measures)}</section></score>"
        "</mdiv></body></music></mei>"
    )


def _clef(bar: Bar) -> str:
    below = ' dis="8" dis.place="below"' * (len(bar.clef) > 2)
    return f'<clef shape="{bar.clef[0]}" line="{bar.clef[1]}"{below}/>'


def _key(bar: Bar) -> str:
    return f'<keySig sig="{abs(bar.fifths)}{"s" * (bar.fifths > 0)}{"f" * (bar.fifths < 0)}"/>'


def _metre(bar: Bar) -> str:
    top, _, bottom = bar.metre.partition("/")
    return f'<meterSig count="{top}" unit="{bottom}"/>' if top else ""


def _bar_signs(bar: Bar, first_number: int) -> str:
    if not bar.signs:
        return f'<multiRest num="{bar.rests}"/>' if bar.rests > 1 else "<mRest/>"
    altered: dict[int, int] = {}
    written = [
        (sign, _sign(sign, number, _accidental(sign, bar.fifths, altered)))
        for number, sign in enumerate(bar.signs, first_number)
    ]
    parts = []
    for (tuplet, count), group in groupby(written, lambda e: (e[0].tuplet, e[0].tuplet_count)):
        text = _beamed(list(group))
        parts.append(
            f'<tuplet num="{count}" numbase="{max(count - 1, 1)}">{text}</tuplet>'
            if tuplet
            else text
        )
    return "".join(parts)


def _beamed(written: Sequence[tuple[Sign, str]]) -> str:
    parts = []
    for beam, group in groupby(written, lambda each: each[0].beam):
        signs, texts = zip(*group, strict=True)
        joined = beam and sum(bool(sign.note) for sign in signs) > 1
        parts.append(f"<beam>{''.join(texts)}</beam>" if joined else "".join(texts))
    return "".join(parts)


def _accidental(sign: Sign, fifths: int, altered: dict[int, int]) -> str:
    """The one that a note needs, after the key signature and its bar so far."""
    if not (note := sign.note) or sign.tied:
        return ""
    in_force = altered.get(note.step, sharps_in_key(note, fifths))
    altered[note.step] = note.sharps
    return _ACCIDENTALS.get(note.sharps, "") if note.sharps != in_force else ""


def _sign(sign: Sign, number: int, accidental: str) -> str:
    length = f'xml:id="n{number}" dur="{sign.value}"' + f' dots="{sign.dots}"' * bool(sign.dots)
    if not sign.note:
        return f"<rest {length}/>"
    pitch = f'pname="{LETTERS[sign.note.letter].lower()}" oct="{min(max(sign.note.octave, 0), 9)}"'
    more = f' accid="{accidental}"' * bool(accidental) + ' grace="unacc"' * sign.grace
    return f"<note {length} {pitch}{more}/>"


def reach(piece: Piece) -> tuple[float, float]:
    """How many spaces its notes stand above the top line, and below the bottom one."""
    heights = []
    for each in piece.notes:
        clef = piece.bars[each.bar].clef
        on_line = _CLEF_NOTES[clef[0]].step - 7 * (len(clef) > 2)
        heights.append((each.note.step - on_line) / 2 + int(clef[1]) - 1)
    return max(heights, default=0) - 4, -min(heights, default=0)
