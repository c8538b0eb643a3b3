"""A MusicXML score as parts, bars and timed notes. The elements themselves are kept."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

TICKS = 20160  # in a crotchet; it divides by each number up to 10
_LONGEST_TICKS = 1000 * TICKS
_SIGNS = ("attributes", "direction", "harmony", "barline", "sound")


@dataclass
class Event:
    """A note, a chord or a rest."""

    heads: list[Element]
    start: int
    length: int
    staff: int
    voice: str
    transposition: int

    @property
    def end(self) -> int:
        return self.start + self.length

    @property
    def is_seen(self) -> bool:
        return any(head.get("print-object") != "no" for head in self.heads)

    @property
    def is_own(self) -> bool:
        """A cue is another player's."""
        return self.is_seen and self.heads[0].find("cue") is None

    @property
    def is_note(self) -> bool:
        return self.is_own and self.heads[0].find("rest") is None


@dataclass
class Measure:
    number: str
    events: list[Event] = field(default_factory=list)
    signs: list[tuple[int, Element]] = field(default_factory=list)  # each with its start
    length: int = 0


@dataclass
class Part:
    name: str
    measures: list[Measure]


def number_in(text: str | None, usual: float = 0) -> float:
    try:
        value = float(text or usual)
    except ValueError:
        return usual
    return value if math.isfinite(value) and abs(value) < 1e9 else usual


def words_in(text: str | None) -> str:
    return " ".join((text or "").split())


def read_parts(score: Element) -> list[Part]:
    names = {
        each.get("id"): words_in(each.findtext("part-name"))
        or words_in(each.findtext("score-instrument/instrument-name"))
        for each in score.iterfind("part-list/score-part")
    }
    return [
        Part(names.get(part.get("id"), ""), _PartReader().read(part)) for part in _partwise(score)
    ]


def _partwise(score: Element) -> list[Element]:
    if score.tag != "score-timewise":
        return score.findall("part") if score.tag == "score-partwise" else []
    parts: dict[str, Element] = {}
    for measure in score.iterfind("measure"):
        for each in measure.iterfind("part"):
            part = parts.setdefault(each.get("id", ""), Element("part", each.attrib))
            SubElement(part, "measure", measure.attrib).extend(each)
    return list(parts.values())


class _PartReader:
    def __init__(self) -> None:
        self._divisions = 1.0
        self._transpositions: dict[int, int] = {}  # by staff; 0 is for all
        self._repeated_bars = 0  # while a % sign is in force
        self._metre = 4 * TICKS

    def read(self, part: Element) -> list[Measure]:
        measures: list[Measure] = []
        for element in part.iterfind("measure"):
            measure = self._measure(element, str(len(measures) + 1))
            silent = not any(event.is_note for event in measure.events)
            if silent and 0 < self._repeated_bars <= len(measures):
                model = measures[-self._repeated_bars]
                measure.events, measure.length = model.events, model.length
            measures.append(measure)
        _settle_voices(measures)
        return measures

    def _ticks(self, element: Element) -> int:
        ticks = number_in(element.findtext("duration")) * TICKS / self._divisions
        return min(max(round(ticks), 0), _LONGEST_TICKS)

    def _measure(self, element: Element, place: str) -> Measure:
        measure, now = Measure(element.get("number", place)[:6]), 0
        for each in element:
            if each.tag == "note" and each.find("chord") is not None and measure.events:
                measure.events[-1].heads.append(each)
            elif each.tag == "note":
                length = 0 if each.find("grace") is not None else self._ticks(each)
                staff, voice = int(number_in(each.findtext("staff"), 1)), each.findtext("voice")
                moved = self._transpositions.get(staff, self._transpositions.get(0, 0))
                measure.events.append(Event([each], now, length, staff, words_in(voice), moved))
                now += length
            elif each.tag in ("backup", "forward"):
                now = max(now + self._ticks(each) * (1 if each.tag == "forward" else -1), 0)
            elif each.tag in _SIGNS:
                measure.signs.append((now, each))
                if each.tag == "attributes":
                    self._attributes(each)
            measure.length = max(measure.length, now)
        measure.length = measure.length or self._metre
        return measure

    def _attributes(self, element: Element) -> None:
        self._divisions = max(number_in(element.findtext("divisions"), self._divisions), 1e-3)
        for each in element.iterfind("transpose"):
            semitones = number_in(each.findtext("chromatic"))
            semitones += 12 * number_in(each.findtext("octave-change"))
            staff = int(number_in(each.get("number")))
            self._transpositions = self._transpositions if staff else {}
            self._transpositions[staff] = max(min(-round(semitones), 48), -48)
        for each in element.iterfind("measure-style/measure-repeat"):
            self._repeated_bars = int(number_in(each.text, 1)) * (each.get("type") == "start")
        beats, unit = (number_in(element.findtext(f"time/{n}")) for n in ("beats", "beat-type"))
        if 0 < beats < 100 and unit >= 1:
            self._metre = round(4 * TICKS * beats / unit)


def _settle_voices(measures: list[Measure]) -> None:
    """Each voice gets one staff, and no two of its notes overlap."""
    staves: dict[str, Counter[int]] = defaultdict(Counter)
    on_each_staff = set()  # some programs number the voices of each staff from 1
    for measure in measures:
        measure.events.sort(key=lambda event: event.start)
        latest: dict[str, Event] = {}
        for event in measure.events:
            event.voice = event.voice or "1"
            staves[event.voice][event.staff] += 1
            before = latest.get(event.voice)
            if before and before.end > event.start and before.staff != event.staff:
                on_each_staff.add(event.voice)
            latest[event.voice] = event
    homes = {v: own.most_common(1)[0][0] for v, own in staves.items() if v not in on_each_staff}
    for measure in measures:
        ends: dict[tuple[int, str], int] = {}
        for event in measure.events:
            event.staff = homes.get(event.voice, event.staff)
            while ends.get((event.staff, event.voice), 0) > event.end - event.length // 2 > 0:
                event.voice += "+"
            ends[event.staff, event.voice] = event.end
