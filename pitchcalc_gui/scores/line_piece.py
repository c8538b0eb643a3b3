"""Makes a Piece of one line of a score."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from xml.etree.ElementTree import Element

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import grouped, tr

from .heads import sounding_heads
from .musicxml import TICKS, Event, Measure, Part, number_in, words_in
from .order import jumps_in, playing_order, routes_of
from .piece import MOST_NOTES, Accompanying, Bar, Piece, Written
from .sheet import OwnNote, sheet_of
from .voices import Line, is_for_singers

_MOST_ACCOMPANYING = 100_000
_SAME_RHYTHM = 0.8  # of another line's syllables fall on this one's notes: it sings them too
_BEAT_UNITS = {"whole": 4, "half": 2, "quarter": 1, "eighth": 0.5, "16th": 0.25}


def line_piece(title: str, parts: Sequence[Part], line: Line, *, alone: bool = False) -> Piece:
    """`alone` leaves out the other lines' notes. Raises InputError."""
    measures = _with_shared_signs(parts[line.part].measures, parts[0].measures)
    routes, words = routes_of(measures), _words(parts, line)
    tune = _Tune(any(event.transposition for each in measures for event in each.events))
    for place, (measure, route) in enumerate(zip(measures, routes, strict=True)):
        events, lowest = line.in_bar(measure)
        tune.begin_bar(place, measure, optional=not route.last_ending)
        for event in events:
            tune.add(event, words.get((place, event.start), []), lowest=lowest)
        if len(tune.notes) > MOST_NOTES:
            raise InputError(tr("It has over {count} notes.", count=grouped(MOST_NOTES)))
    others = () if alone else _accompanying(parts, tune)
    return Piece(
        title,
        tuple(tune.notes),
        tuple(_bars(measures, line.staff)),
        playing_order(routes),
        sheet_of(measures, routes, line.staff, tune.own, [each.note for each in tune.notes]),
        tuple(islice(others, _MOST_ACCOMPANYING)),
        tuple(dict.fromkeys(tune.doubts)),
    )


def _with_shared_signs(own: list[Measure], top: list[Measure]) -> list[Measure]:
    """Many programs write endings, jumps and the tempo only in the top part."""
    kinds: tuple[Callable[[Element], object], ...] = (
        lambda sign: sign.find("ending") is not None,
        jumps_in,
        _tempo,
    )
    lacking = [kind for kind in kinds if not any(kind(s) for m in own for _, s in m.signs)]
    shared = ([e for e in m.signs if any(kind(e[1]) for kind in lacking)] for m in top)
    return [replace(each, signs=each.signs + next(shared, [])) for each in own]


def _words(parts: Sequence[Part], line: Line) -> dict[tuple[int, int], list[Element]]:
    """By bar and start. In a hymn they stand under one line, and all four sing them."""

    def lyrics(events: Iterator[tuple[int, Event]]) -> dict[tuple[int, int], list[Element]]:
        found = ((bar, e, [w for h in e.heads for w in h.iterfind("lyric")]) for bar, e in events)
        return {(bar, event.start): words for bar, event, words in found if words}

    part = parts[line.part]
    notes = [(n, e) for n, m in enumerate(part.measures) for e in line.in_bar(m)[0] if e.is_note]
    own, starts = lyrics(iter(notes)), {(bar, event.start) for bar, event in notes}
    for other in (part, *parts) if is_for_singers(part) else ():
        theirs = lyrics((n, e) for n, each in enumerate(other.measures) for e in each.events)
        if 2 * len(own) < len(theirs) and len(starts & set(theirs)) >= _SAME_RHYTHM * len(theirs):
            return theirs | own
    return own


class _Tune:
    def __init__(self, transposes: bool) -> None:
        self.notes: list[Written] = []
        self.doubts: list[tuple[str, str]] = []
        self.own: dict[tuple[int, int], OwnNote] = {}  # by bar, and the event's identity
        self._transposes = transposes
        self._tie_is_open = False
        self._ended = self._bar_start = self._bar_end = 0  # in ticks from the beginning

    def begin_bar(self, place: int, measure: Measure, *, optional: bool) -> None:
        self._bar, self._number, self._optional = place, measure.number, optional
        self._bar_start, self._bar_end = self._bar_end, self._bar_end + measure.length

    def add(self, event: Event, lyrics: list[Element], *, lowest: bool) -> None:
        if not event.is_note:
            return
        if isinstance(heads := sounding_heads(event), str):
            self.doubts.append((heads, self._number))
            return
        head, start = heads[0 if lowest else -1], self._bar_start + event.start
        ties = {each.get("type") for tag in ("tie", "tied") for each in head.element.iter(tag)}
        last = self.notes[-1] if self.notes and start - self._ended < TICKS // 8 else None
        tied = False
        if last and (self._tie_is_open or "stop" in ties) and last.length:
            # Some programs leave out the accidental of a note that is tied over a bar line.
            tied = last.note.midi == head.note.midi or (
                "stop" in ties and last.note.step == head.note.step
            )
        if last and tied:
            self.notes[-1] = last._replace(length=last.length + event.length / TICKS)
        else:
            self.notes.append(
                Written(
                    head.note,
                    self._bar,
                    event.start / TICKS,
                    event.length / TICKS,
                    self._optional or not event.length,
                    head.cents,
                    event.transposition if self._transposes else None,
                    words_in(lyrics[0].findtext("text"))[:40] if lyrics else "",
                )
            )
        sung = lyrics if event.length else []
        self.own[self._bar, id(event)] = OwnNote(head.element, len(self.notes) - 1, tied, sung)
        self._tie_is_open, self._ended = "start" in ties, start + event.length


def _accompanying(parts: Sequence[Part], tune: _Tune) -> Iterator[Accompanying]:
    for part in parts:
        for bar, measure in enumerate(part.measures):
            for event in measure.events:
                if not event.is_note or isinstance(heads := sounding_heads(event), str):
                    continue
                own, times = tune.own.get((bar, id(event))), (event.start, event.length)
                for head in heads:
                    if event.length and not (own and own.head is head.element):
                        key = head.key - event.transposition
                        yield Accompanying(key, bar, *(round(each / TICKS, 4) for each in times))


def _bars(measures: Sequence[Measure], staff: int) -> Iterator[Bar]:
    fifths, tempo = 0, 0.0
    for measure in measures:
        for _, sign in measure.signs:
            tempo = _tempo(sign) or tempo
            for key in sign.iterfind("key"):
                if number_in(key.get("number"), staff) == staff:
                    fifths = max(min(int(number_in(key.findtext("fifths"))), 7), -7)
        yield Bar(measure.number, measure.length / TICKS, fifths, tempo)


def _tempo(sign: Element) -> float:
    given = [number_in(each.get("tempo")) for each in sign.iter("sound")]
    for each in sign.iter("metronome"):
        beat = _BEAT_UNITS.get(words_in(each.findtext("beat-unit")), 0)
        dotted = 1 if each.find("beat-unit-dot") is None else 1.5
        given.append(beat * dotted * number_in(each.findtext("per-minute")))
    return next((each for each in given if 10 <= each <= 600), 0)
