"""MusicXML for the engraver: only what a player reads, without its first program's layout."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape, quoteattr

from pitchcalc_gui.core.note import LETTERS, Note

from .heads import head_of
from .keys import sharps_in_key
from .musicxml import TICKS, Event, number_in, words_in

OTHER_COLOUR = "#010203"  # stands for the colour of notes that are not the player's
VALUES = {
    "long": 16,
    "breve": 8,
    "whole": 4,
    "half": 2,
    "quarter": 1,
    "eighth": 1 / 2,
    **{name: 1 / 2**n for n, name in enumerate(("16th", "32nd", "64th", "128th"), 2)},
}
_ACCIDENTALS = {
    -2: "flat-flat",
    -1.5: "three-quarters-flat",
    -1: "flat",
    -0.5: "quarter-flat",
    0: "natural",
    0.5: "quarter-sharp",
    1: "sharp",
    1.5: "three-quarters-sharp",
    2: "double-sharp",
}
_KEPT_ATTRIBUTES = (
    "type number placement size slash parentheses filled symbol measure text bracket show-number"
)
_LEFT_OUT = "key-octave string fret offset staff voice sound frame other-dynamics other-technical"
_NOTATIONS = "slur tuplet articulations ornaments technical fermata dynamics"
_DIRECTIONS = "words dynamics wedge octave-shift segno coda metronome rehearsal"
_MOST_VERSES, _MOST_LETTERS, _DEEPEST = 6, 80, 4


def _copy(element: Element, depth: int = 0) -> str:
    if (
        element.tag in _LEFT_OUT.split()
        or depth > _DEEPEST
        or not element.tag.replace("-", "").isalpha()
    ):
        return ""
    kept = [
        (name, element.attrib[name]) for name in _KEPT_ATTRIBUTES.split() if name in element.attrib
    ]
    attributes = "".join(f" {name}={quoteattr(value[:_MOST_LETTERS])}" for name, value in kept)
    inside = "".join(_copy(each, depth + 1) for each in element)
    text = inside or escape(words_in(element.text)[:_MOST_LETTERS])
    return f"<{element.tag}{attributes}>{text}</{element.tag}>"


def _copies(element: Element, tags: str, within: str = "") -> str:
    return "".join(_copy(each) for tag in tags.split() for each in element.iterfind(within + tag))


def clef_markup(clef: str) -> str:
    """A shape and its line; an 8 after them sounds an octave lower."""
    below = "<clef-octave-change>-1</clef-octave-change>" * (len(clef) > 2)
    return f"<clef><sign>{clef[0]}</sign><line>{clef[1]}</line>{below}</clef>"


def setting_markup(element: Element) -> str:
    """Of a key, a metre or a clef. A tablature is shown as notes."""
    if element.tag == "clef" and words_in(element.findtext("sign")) not in ("G", "F", "C"):
        return clef_markup("G28" if words_in(element.findtext("sign")) == "TAB" else "G2")
    symbol = f" symbol={quoteattr(element.attrib['symbol'])}" if element.get("symbol") else ""
    inside = "".join(_copy(each) for each in element if each.tag not in ("mode", "cancel"))
    return f"<{element.tag}{symbol}>{inside}</{element.tag}>"


def shift_markup(attributes: Mapping[str, str]) -> str:
    shift = _copy(Element("octave-shift", dict(attributes)))
    return f"<direction><direction-type>{shift}</direction-type></direction>"


def sign_markup(sign: Element) -> str:
    """Of a direction or a chord's name."""
    if sign.tag == "harmony":
        return _copy(sign)
    kinds = (_copies(each, _DIRECTIONS) for each in sign.iterfind("direction-type"))
    inside = "".join(f"<direction-type>{each}</direction-type>" for each in kinds if each)
    place = f" placement={quoteattr(sign.attrib['placement'])}" if sign.get("placement") else ""
    return inside and f"<direction{place}>{inside}</direction>"


def head_markup(
    head: Element,
    event: Event,
    name: str,
    voice: int,
    accidental: str,
    lyrics: list[Element],
    *,
    in_chord: bool,
) -> str:
    """Only the player's own notes have a `name`."""
    pitch = _copies(head, "pitch" if head_of(head) else "rest unpitched")
    muted = not name and (head.find("rest") is None or not event.is_own)
    start = (
        f'<note id="{name}">' if name else f'<note color="{OTHER_COLOUR}">' if muted else "<note>"
    )
    ties = {each.get("type") for tag in ("tie", "tied") for each in head.iter(tag)}
    notations = "".join(f'<tied type="{end}"/>' for end in ("stop", "start") if end in ties)
    notations += _copies(head, _NOTATIONS, "notations/")
    verses = (
        f'<lyric number="{count}">{_copies(each, "syllabic text")}</lyric>'
        for count, each in _verses(lyrics)
    )
    return "".join(
        (
            start if pitch else '<note print-object="no">',
            _copies(head, "grace cue"),
            "<chord/>" * in_chord,
            pitch or "<rest/>",
            f"<duration>{event.length}</duration>" * bool(event.length),
            f"<voice>{voice}</voice>",
            _value(head, event),
            accidental,
            _copies(head, "time-modification stem notehead"),
            "" if in_chord else _copies(head, "beam"),
            notations and f"<notations>{notations}</notations>",
            *verses,
            "</note>",
        )
    )


def _verses(lyrics: list[Element]) -> list[tuple[int, Element]]:
    """Some programs number them as “part1verse2”."""
    numbers = (re.findall(r"\d{1,3}", each.get("number", "")) for each in lyrics)
    found = {
        int(own[-1]) if own else place: each
        for place, (own, each) in enumerate(zip(numbers, lyrics, strict=True), 1)
    }
    return [
        (max(n, 1), each)
        for n, each in found.items()
        if n <= _MOST_VERSES and words_in(each.findtext("text"))
    ]


def _value(head: Element, event: Event) -> str:
    if (given := words_in(head.findtext("type"))) in VALUES:
        return f"<type>{given}</type>" + "<dot/>" * min(len(head.findall("dot")), 3)
    crotchets = event.length / TICKS or VALUES["eighth"]
    value = next((name for name, length in VALUES.items() if length <= crotchets), "128th")
    dot = "<dot/>" if crotchets >= 1.5 * VALUES[value] else ""
    return f"<type>{value}</type>{dot}"


class Accidentals:
    """The one that a note needs, after the key signature and its bar so far."""

    def __init__(self) -> None:
        self._key: dict[int, float] = {}  # by letter
        self._bar: dict[int, float] = {}  # by staff step

    def begin_bar(self) -> None:
        self._bar = {}

    def set_key(self, key: Element) -> None:
        fifths, naturals = (
            int(number_in(key.findtext("fifths"))),
            (Note.spelled(n, 0, 4) for n in range(7)),
        )
        self._key = {each.letter: sharps_in_key(each, fifths) for each in naturals}
        for step, alter in zip(key.iterfind("key-step"), key.iterfind("key-alter"), strict=False):
            self._key[LETTERS.find(words_in(step.text))] = number_in(alter.text)

    def of(self, element: Element) -> str:
        if not (head := head_of(element)):
            return ""
        note, alter = head.note, head.note.sharps + head.cents / 100
        if (
            element.find("tie[@type='stop']") is not None
            or element.find("*/tied[@type='stop']") is not None
        ):
            return ""
        in_force, self._bar[note.step] = (
            self._bar.get(note.step, self._key.get(note.letter, 0)),
            alter,
        )
        needed = alter != in_force and _ACCIDENTALS.get(alter)
        return _copies(element, "accidental") or (
            f"<accidental>{needed}</accidental>" if needed else ""
        )
