"""Takes the tune out of what Verovio read: the top note of the first voice on the top staff."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import count
from xml.etree.ElementTree import Element, fromstring

from ..core.note import LETTERS, Note
from .abc import MARK
from .keys import sharps_in_key
from .piece import VALUES, Bar, Piece, Sign

_ID = "{http://www.w3.org/XML/1998/namespace}id"
_SHARPS = {"n": 0, "s": 1, "ns": 1, "x": 2, "ss": 2, "f": -1, "nf": -1, "ff": -2}


def piece_from_mei(mei: str, title: str, *, is_abc: bool) -> Piece:
    root = fromstring(mei)
    for each in root.iter():
        each.tag = each.tag.rpartition("}")[2]
    reader = _Reader(root, is_abc)
    for score in root.iter("score"):
        reader.read(score)
    bars = reader.bars
    if is_abc and bars and _is_upbeat(bars[0]):  # ABC numbers no bars, and Verovio counts that one
        bars = [replace(bar, number=str(int(bar.number) - 1)) for bar in bars]
    return Piece(title, tuple(bars), reader.transposition)


def _is_upbeat(bar: Bar) -> bool:
    timed = (sign for sign in bar.signs if sign.value.isdigit() and not sign.grace)
    length = sum((2 - 0.5**sign.dots) / int(sign.value) for sign in timed)
    return bool(bar.metre and length) and length < Fraction(bar.metre)


class _Reader:
    def __init__(self, root: Element, is_abc: bool) -> None:
        self.bars: list[Bar] = []
        self.transposition = 0
        self._is_abc = is_abc
        self._tied = {tie.get("endid", "").lstrip("#") for tie in root.iter("tie")}
        self._now = Bar(())  # the clef, key, metre and ending in force
        self._abc_fifths = 0
        self._groups = count(1)
        self._last: Note | None = None
        self._altered: dict[int, int] = {}  # the sharps of each staff step, in this bar

    def read(self, parent: Element) -> None:
        for each in parent:
            if each.tag == "measure":
                self._bar(each)
            elif each.tag == "scoreDef":
                self._settings(each)
            elif each.tag == "ending":
                self._now = replace(self._now, ending=1 if each.get("n", "1")[:1] == "1" else 2)
                self.read(each)
                self._now = replace(self._now, ending=0)
            elif each.tag == "section":
                self.read(each)

    def _settings(self, element: Element) -> None:
        """From an element and all within it, but for those of lower staves."""
        values = element.attrib
        if element.tag == "staffDef" and values.get("n") != "1":
            return
        if element.tag == "staffDef" and not self.bars:
            self.transposition = -round(float(values.get("trans.semi", 0)))
        if (
            element.tag == "clef"
            and not self._is_abc
            and values.get("shape", "") in ("G", "F", "C")
        ):
            below = "8" if values.get("dis.place") == "below" else ""
            self._now = replace(self._now, clef=values["shape"] + values.get("line", "2") + below)
        key = values.get("sig" if element.tag == "keySig" else "keysig")
        if key and not self._is_abc:
            fifths = int(key[:-1]) * (1 if key[-1] == "s" else -1) if key[:-1].isdigit() else 0
            self._now = replace(self._now, fifths=max(min(fifths, 7), -7))
        prefix = "" if element.tag == "meterSig" else "meter."
        top, bottom = (values.get(prefix + name, "") for name in ("count", "unit"))
        if top.isdigit() and bottom.isdigit():
            self._now = replace(self._now, metre=f"{top}/{bottom}" if int(top) else "")
        for child in element:
            self._settings(child)

    def _abc_marks(self, measure: Element) -> None:
        chords = " ".join("".join(each.itertext()) for each in measure.iter("harm"))
        for kind, value in MARK.findall(chords):
            if kind == "ending":
                self._now = replace(self._now, ending=min(int(value), 2))
            elif kind == "key":
                self._abc_fifths = int(value)
                self._now = replace(self._now, fifths=max(min(int(value), 7), -7))
            else:
                self._now = replace(self._now, clef=value)

    def _bar(self, measure: Element) -> None:
        if self._is_abc:
            self._abc_marks(measure)
        layers = measure.findall("staff[1]/layer")
        layer = next((each for each in layers if each.find(".//note") is not None), None)
        self._altered, before = {}, self._now
        signs = tuple(self._signs(layer, Sign(None))) if layer is not None else ()
        left, right = measure.get("left", ""), measure.get("right", "")
        bar = replace(
            self._now,
            signs=signs,
            number=measure.get("n", "")[:6] or str(len(self.bars) + 1),
            opens_repeat=left in ("rptstart", "rptboth") or before.opens_repeat,
            closes_repeat=right in ("rptend", "rptboth"),
        )
        if left in ("rptend", "rptboth") and self.bars:
            self.bars[-1] = replace(self.bars[-1], closes_repeat=True)
        if not signs:
            for staff in measure.findall("staff[1]"):
                self._settings(staff)
            several = measure.find("staff[1]//multiRest")
            bar = replace(bar, rests=1 if several is None else int(several.get("num", 1)))
            last = self.bars[-1] if self.bars else None
            if last and last.rests and not last.closes_repeat and not bar.opens_repeat:
                bar = replace(
                    last, rests=self.bars.pop().rests + bar.rests, closes_repeat=bar.closes_repeat
                )
        self.bars.append(bar)
        ended = self._is_abc and (bar.closes_repeat or bar.ending == 2 or right in ("dbl", "end"))
        self._now = replace(
            self._now,
            opens_repeat=right in ("rptstart", "rptboth"),
            ending=0 if ended else self._now.ending,
        )

    def _signs(self, parent: Element, within: Sign) -> Iterator[Sign]:
        for each in parent:
            if each.tag in ("note", "chord", "rest"):
                yield self._sign(each, within)
            elif each.tag == "beam":
                yield from self._signs(each, replace(within, beam=next(self._groups)))
            elif each.tag == "tuplet":
                group = replace(
                    within, tuplet=next(self._groups), tuplet_count=int(each.get("num", 3))
                )
                yield from self._signs(each, group)
            elif each.tag in ("clef", "keySig", "meterSig"):
                self._settings(each)
            else:
                yield from self._signs(each, replace(within, grace=each.tag == "graceGrp"))

    def _sign(self, element: Element, within: Sign) -> Sign:
        heads = [(self._note(each), each) for each in element.iter("note") if each.get("pname")]
        value = element.get("dur", "4")
        sign = replace(
            within,
            value=value if value in VALUES else "4",
            dots=min(int(element.get("dots", 0)), 3),
            grace=within.grace or "grace" in element.attrib,
        )
        if not heads:
            self._last = None
            return sign
        note, head = max(heads, key=lambda pair: pair[0].midi)
        joined = not self._tied.isdisjoint((head.get(_ID), element.get(_ID)))
        if joined and self._last and self._last.step == note.step:
            return replace(sign, note=self._last, tied=True)
        self._last = note
        return replace(sign, note=note)

    def _note(self, head: Element) -> Note:
        octave = int(head.get("oct.ges", head.get("oct", "4")))
        plain = Note.spelled(LETTERS.index(head.attrib["pname"].upper()), 0, octave)
        shown, sounded = (
            next((_SHARPS.get(e.attrib[name], 0) for e in head.iter() if name in e.attrib), None)
            for name in ("accid", "accid.ges")
        )
        if not self._is_abc:
            return plain.moved(0, (shown if sounded is None else sounded) or 0)
        if shown is not None:  # Verovio does not carry an accidental through its bar
            self._altered[plain.step] = shown
        return plain.moved(0, self._altered.get(plain.step, sharps_in_key(plain, self._abc_fifths)))
