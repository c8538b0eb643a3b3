"""The lines of a score that one person can play or sing, and what to call them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.language import tr, tr_later

from .heads import sounding_heads
from .musicxml import Event, Measure, Part, number_in

_SHARED_STEMS = 0.25  # of a voice's notes are chords: it then holds two lines
_CHOIR = (tr_later("Soprano"), tr_later("Alto"), tr_later("Tenor"), tr_later("Bass"))
# What a part's name says of who sings it.
_SINGERS = {
    r"s|sop\w*|dessus": (0,),
    r"a|alt|alto|altos|contralto": (1,),
    r"t|t[eé]n\w*": (2,),
    r"b|bass|basses?|basso|bajos?": (3,),
    r"sa|women|ladies|frauen|femmes|mujeres": (0, 1),
    r"tb|men|männer|hommes|hombres": (2, 3),
    r"satb|choir|chorus|chor|coro|ch(oe|œ)ur": (0, 1, 2, 3),
}
_NO_NAME = re.compile(r"(musicxml )?(part|voices?|staff|track|[pv])?[ _]*\d*", re.IGNORECASE)


@dataclass(frozen=True)
class Line:
    part: int
    staff: int
    voices: tuple[str, ...]  # its own; then those that it joins in a bar where that is absent
    lowest: bool = False  # of each chord

    def in_bar(self, measure: Measure) -> tuple[list[Event], bool]:
        """Its notes and rests there, and whether it has the lowest note of a chord."""
        for voice in self.voices:
            own = [e for e in measure.events if (e.staff, e.voice) == (self.staff, voice)]
            if any(each.is_own for each in own):
                return own, self.lowest or voice_order(voice) < voice_order(self.voices[0])
        return [], False


def voice_order(voice: str) -> tuple[float, str]:
    return number_in(voice.rstrip("+")), voice


def lines_of(parts: Sequence[Part]) -> list[tuple[Line, str]]:
    """With their names. The top line of each part comes first, and then all the others."""
    own = [_part_lines(part, place) for place, part in enumerate(parts)]
    unnamed = all(_NO_NAME.fullmatch(part.name) for part in parts)
    sung = any(_has_words(part) for part in parts)
    choir = iter(_CHOIR) if unnamed and sung and sum(map(len, own)) == len(_CHOIR) else None
    named = [
        list(
            zip(
                lines,
                [tr(next(choir)) for _ in lines] if choir else _names(part, lines),
                strict=True,
            )
        )
        for part, lines in zip(parts, own, strict=True)
    ]
    return [each[0] for each in named] + [line for each in named for line in each[1:]]


def _has_words(part: Part) -> bool:
    events = (event for measure in part.measures for event in measure.events)
    return any(event.heads[0].find("lyric") is not None for event in events)


def is_for_singers(part: Part) -> bool:
    return bool(_singers(part.name) or _NO_NAME.fullmatch(part.name) or _has_words(part))


def _part_lines(part: Part, place: int) -> list[Line]:
    notes = [(bar, e) for bar, m in enumerate(part.measures) for e in m.events if e.is_note]
    lines = []
    for staff in sorted({event.staff for _, event in notes}):
        voices = sorted(
            {event.voice for _, event in notes if event.staff == staff}, key=voice_order
        )
        for rank, voice in enumerate(voices):
            joins = voices[1:] if rank == 0 else voices[:1] if rank == 1 else []
            lines.append(Line(place, staff, (voice, *joins)))
            # Where the second voice is absent, it already has the lower notes of the first.
            second = {bar for bar, e in notes if (e.staff, [e.voice]) == (staff, voices[1:2])}
            own = [(bar, e) for bar, e in notes if (e.staff, e.voice) == (staff, voice)]
            chords = sum(
                _is_chord(e) and (rank or not second or bar in second) > 0 for bar, e in own
            )
            if chords >= _SHARED_STEMS * len(own):
                lines.append(Line(place, staff, (voice, *joins), lowest=True))
    distinct = {
        _tune(part, line): line for line in reversed(lines)
    }  # a tablature doubles its staff
    return [line for line in lines if line in distinct.values()] or [Line(place, 1, ("1",))]


def _is_chord(event: Event) -> bool:
    return (
        len(event.heads) > 1
        and len(heads := sounding_heads(event)) > 1
        and not isinstance(heads, str)
    )


def _tune(part: Part, line: Line) -> tuple[object, ...]:
    tune: list[object] = []
    for bar, measure in enumerate(part.measures):
        events, lowest = line.in_bar(measure)
        for event in events:
            if event.is_note and not isinstance(heads := sounding_heads(event), str):
                tune.append(
                    (bar, event.start, heads[0 if lowest else -1].key - event.transposition)
                )
    return tuple(tune)


def _singers(name: str) -> list[int]:
    found: list[int] = []
    for word in re.findall(r"[^\W\d]+", re.sub(r"\b(and|und|et|y|I+)\b", "", name).lower()):
        own = next((own for names, own in _SINGERS.items() if re.fullmatch(names, word)), None)
        if own is None:
            return []
        found += own
    return found


def _names(part: Part, lines: list[Line]) -> list[str]:
    name = quoted(part.name, 40) or tr("Part {number}", number=lines[0].part + 1)
    singers = _singers(part.name)
    if len(lines) == 1:
        return [tr(_CHOIR[singers[0]]) if len(singers) == len(name) == 1 else name]
    if len(singers) == len(lines):
        return [tr(_CHOIR[each]) for each in singers]
    if len(singers) == 1:
        return [f"{name} {count}" for count in range(1, len(lines) + 1)]
    staves = list(dict.fromkeys(line.staff for line in lines))
    names = []
    for line in lines:
        beside = [each for each in lines if each.staff == line.staff]
        staff = _place_words(staves.index(line.staff), len(staves), _STAVES)
        voice = _place_words(beside.index(line), len(beside), _NOTES)
        names.append(", ".join(filter(None, (name, staff, voice))))
    return names


_STAVES = (tr_later("upper staff"), tr_later("lower staff"), tr_later("staff {number}"))
_NOTES = (tr_later("upper notes"), tr_later("lower notes"), tr_later("line {number}"))


def _place_words(place: int, count: int, words: tuple[str, str, str]) -> str:
    return "" if count == 1 else tr(words[place] if count == 2 else words[2], number=place + 1)
