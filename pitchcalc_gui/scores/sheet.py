"""One staff of a score, as bars of MusicXML that can be engraved a line at a time."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pitchcalc_gui.core.note import Note

from .markup import Accidentals, clef_markup, head_markup, setting_markup, shift_markup, sign_markup
from .musicxml import Event, Measure, number_in, words_in
from .order import Route, jumps_in
from .piece import Segment
from .voices import voice_order

_USUAL_STARTS, _MOST_STARTS = 10, 20  # a longer bar may break, between beams or else anywhere
_REST_ROOM = 3
_LETTERS_A_NOTE = 4
_LOWEST_TREBLE_KEY = 58
_BARLINES = ("light-light", "light-heavy", "dashed", "none")


class OwnNote(NamedTuple):
    head: Element
    place: int  # among the written notes
    tied: bool
    lyrics: list[Element]


def sheet_of(
    measures: Sequence[Measure],
    routes: Sequence[Route],
    staff: int,
    own: Mapping[tuple[int, int], OwnNote],
    notes: Sequence[Note],
) -> tuple[Segment, ...]:
    low = notes and median(each.midi for each in notes) < _LOWEST_TREBLE_KEY
    writer, sheet = _Writer(staff, own, "F4" if low else "G2"), list[Segment]()
    for place, (measure, route) in enumerate(
        zip(_dynamics_on_notes(measures), routes, strict=True)
    ):
        for each in writer.segments(place, measure, route):
            last = sheet[-1] if sheet else None
            plain = each.rests and not (each.music or each.change or each.opens_repeat)
            if last and last.rests and plain and not last.barline and last.ending == each.ending:
                sheet[-1] = last._replace(rests=last.rests + 1, barline=each.barline)
            else:
                sheet.append(each)
    return tuple(sheet)


def _dynamics_on_notes(measures: Sequence[Measure]) -> Iterator[Measure]:
    """One that stands after a bar's last note is for the next bar."""
    late: list[tuple[int, Element]] = []
    for measure in measures:
        signs = [(0, sign) for _, sign in late] + measure.signs
        late = [
            (at, sign)
            for at, sign in measure.signs
            if at >= measure.length and sign.find("*/dynamics") is not None
        ]
        yield replace(measure, signs=[each for each in signs if each not in late])


def _cuts(events: Sequence[Event], length: int) -> list[int]:
    starts = sorted({each.start for each in events})
    beamed = {
        each.start
        for each in events
        if words_in(each.heads[0].findtext("beam")) in ("continue", "end")
    }
    cuts, since = [0], 0
    for place, start in enumerate(starts):
        enough = since >= _USUAL_STARTS / 2 and len(starts) - place >= _USUAL_STARTS / 2
        if start < length and (
            since >= _MOST_STARTS
            or (enough and len(starts) > _USUAL_STARTS and start not in beamed)
        ):
            cuts.append(start)
            since = 0
        since += 1
    return [*cuts, length + 1]


class _Writer:
    def __init__(self, staff: int, own: Mapping[tuple[int, int], OwnNote], clef: str) -> None:
        self._staff, self._own = staff, own
        self._settings = {"key": "", "time": "", "clef": clef_markup(clef)}
        self._accidentals = Accidentals()
        self._shift = ""
        self._spanning: set[tuple[str, str]] = set()  # slurs and hairpins that have begun

    def segments(self, place: int, measure: Measure, route: Route) -> Iterator[Segment]:
        events = [each for each in measure.events if each.staff == self._staff and each.is_seen]
        signs = sorted(measure.signs, key=lambda each: each[0])
        is_upbeat = bool(events) and measure.number == "0"
        silent = not is_upbeat and all(each.heads[0].find("rest") is not None for each in events)
        styles = [
            words_in(s.findtext("bar-style")) for _, s in signs if s.get("location") != "left"
        ]
        barline = "repeat" if route.times else next((s for s in styles if s in _BARLINES), "")
        self._accidentals.begin_bar()
        cuts = _cuts([] if silent else events, measure.length)
        starts = [each.start for each in events]
        for start, end in pairwise(cuts):
            within = [] if silent else events[bisect_left(starts, start) : bisect_left(starts, end)]
            change = "".join(self._changes(sign) for at, sign in signs if at == start)
            opening, shift = "".join(self._settings.values()), self._shift
            own_signs = [each for each in signs if start <= each[0] < end]
            music = self._music(place, start, within, own_signs)
            own = [self._own[key] for each in within if (key := (place, id(each))) in self._own]
            yield Segment(
                music,
                "" if start else measure.number,
                opening,
                change,
                _room(within, own) or _REST_ROOM,
                sum(not each.tied for each in own),
                route.opens and not start,
                barline if end == cuts[-1] else "none",
                ", ".join(map(str, route.endings)),
                int(silent),
                shift,
                bool(self._spanning),
            )

    def _changes(self, sign: Element) -> str:
        changed = ""
        for tag in self._settings if sign.tag == "attributes" else ():
            for each in sign.iterfind(tag):
                if (
                    number_in(each.get("number"), 1 if tag == "clef" else self._staff)
                    != self._staff
                ):
                    continue
                if (text := setting_markup(each)) != self._settings[tag]:
                    self._settings[tag] = text
                    changed += text
                if tag == "key":
                    self._accidentals.set_key(each)
        return changed

    def _music(
        self, bar: int, start: int, events: list[Event], signs: list[tuple[int, Element]]
    ) -> str:
        """Voice by voice, with the signs among the notes of the first."""
        voices = sorted({each.voice for each in events}, key=voice_order)
        timed: list[tuple[int, int, int, str]] = []  # the voice, start, length and markup
        everything: list[tuple[int, Element | Event]] = [*signs, *((e.start, e) for e in events)]
        for at, each in sorted(everything, key=lambda e: e[0]):
            if isinstance(each, Event):
                rank = voices.index(each.voice)
                timed.append((rank, at, each.length, self._event(bar, each, rank)))
            elif text := self._sign(each):
                timed.append((0, at if events else start, 0, text))
        music, now = "", start
        for _, at, length, text in sorted(timed, key=lambda each: each[0]):
            if at != now:
                move = "forward" if at > now else "backup"
                music += f"<{move}><duration>{abs(at - now)}</duration></{move}>"
            music, now = music + text, at + length
        return music

    def _event(self, bar: int, event: Event, rank: int) -> str:
        own, written = self._own.get((bar, id(event))), list[str]()
        for head in event.heads:
            if head.get("print-object") == "no":
                continue
            name = ""
            if own and own.head is head:
                name = f"t{own.place}-{bar}-{event.start}" if own.tied else f"n{own.place}"
            lyrics = own.lyrics if own and not written else []
            accidental = self._accidentals.of(head)
            written.append(
                head_markup(head, event, name, rank + 1, accidental, lyrics, in_chord=bool(written))
            )
            self._follow_spans(head, "slur")
        return "".join(written)

    def _sign(self, sign: Element) -> str:
        if sign.tag == "attributes":
            changed = self._changes(sign)
            return changed and f"<attributes>{changed}</attributes>"
        own = number_in(sign.findtext("staff"), 1) == self._staff
        if sign.tag not in ("direction", "harmony") or not (own or jumps_in(sign)):
            return ""
        self._follow_spans(sign, "wedge")
        text = sign_markup(sign)
        for each in sign.iter("octave-shift"):
            if each.get("type") != "continue":
                self._shift = "" if each.get("type") == "stop" else shift_markup(each.attrib)
        return text

    def _follow_spans(self, element: Element, tag: str) -> None:
        for each in element.iter(tag):
            if each.get("type") == "stop":
                self._spanning.discard((tag, each.get("number", "1")))
            else:
                self._spanning.add((tag, each.get("number", "1")))


def _room(events: Sequence[Event], own: Sequence[OwnNote]) -> float:
    places = len({each.start for each in events if each.length})
    letters = (max((len(w.findtext("text", "")) for w in e.lyrics), default=0) for e in own)
    wider = sum(max((min(count, 20) + 1) / _LETTERS_A_NOTE - 1, 0) for count in letters)
    return places + sum(not each.length for each in events) + wider
