"""Reads one line of a MusicXML or ABC file. This runs in a process of its own (opening.py)."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile, islice
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.files import MEGABYTE, decoded, read_limited

from .abc import Tune, abc_tunes
from .engraver import load
from .kinds import refuse_other_scores
from .line_piece import line_piece
from .lines import break_lines
from .musicxml import Part, read_parts, words_in
from .piece import LineChoice, Piece
from .voices import Line, lines_of

LARGEST_MEGABYTES = 30
_TITLE_LETTERS = 80
_MOST_OPENINGS, _OPENING_BARS, _OPENING_ROOM = 24, 4, 10
_TRIAL_ROOM, _TRIAL_WIDTH = 300, 600_000


class _Found(NamedTuple):
    name: str
    title: str
    source: Callable[[], tuple[Sequence[Part], Line]]
    place: tuple[int, int]
    at_hand: bool = True  # else its tune has yet to be converted


def read_line(path: Path, number: int) -> tuple[list[LineChoice], Piece]:
    """All that can be chosen, and that one, counted from 1. Raises InputError."""
    data = read_limited(path, LARGEST_MEGABYTES)
    refuse_other_scores(path, data)
    try:
        data = _unzipped(data) if data.startswith(b"PK") else data
        is_xml = data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
        found = _xml_lines(data, path.stem) if is_xml else _abc_lines(decoded(data), path.stem)
    except (
        ElementTree.ParseError,
        zipfile.BadZipFile,
        zlib.error,
        LookupError,
        EOFError,
        UnicodeError,
    ) as error:
        raise InputError(tr("It is damaged.")) from error
    if not found:
        raise InputError(tr("It is not MusicXML or ABC."))
    if not 1 <= number <= len(found):
        listed = ", ".join(f"{n} {each.name}" for n, each in enumerate(found, 1))
        raise InputError(tr("It has no such part. It has: {parts}.", parts=quoted(listed, 400)))
    chosen = found[number - 1]
    piece = line_piece(chosen.title, *chosen.source())
    shown = [chosen, *islice((each for each in found if each.at_hand), _MOST_OPENINGS)]
    choices = [
        LineChoice(
            each.name,
            _opening(*each.source()) if len(found) > 1 and each in shown else "",
            each.place,
        )
        for each in found
    ]
    return choices, piece


def try_engraving(choices: Sequence[LineChoice], piece: Piece) -> None:
    """Whatever would crash Verovio does so here, and not in the window. Raises InputError."""
    lines = [each.document for each in break_lines(piece, _TRIAL_ROOM) if piece.notes]
    for document in (*lines, *(each.opening for each in choices if each.opening)):
        if not load(document, _TRIAL_WIDTH):
            raise InputError(tr("It is damaged."))


def _opening(parts: Sequence[Part], line: Line) -> str:
    measures = parts[line.part].measures
    heard = (n for n, each in enumerate(measures) if any(e.is_note for e in line.in_bar(each)[0]))
    if (first := next(heard, None)) is None:
        return ""
    start = replace(parts[line.part], measures=measures[: first + _OPENING_BARS])
    piece = line_piece("", [start], replace(line, part=0), alone=True)
    sheet = [
        each._replace(
            music=re.sub("<(lyric|direction|harmony)[ >].*?</\\1>", "", each.music), shift=""
        )
        for each in piece.sheet
    ]
    sheet = list(dropwhile(lambda each: not each.note_count, sheet))
    return break_lines(replace(piece, sheet=tuple(sheet)), _OPENING_ROOM)[0].document


def _unzipped(data: bytes) -> bytes:
    def member(name: str) -> bytes:
        if archive.getinfo(name).file_size > LARGEST_MEGABYTES * MEGABYTE:
            raise InputError(
                tr("It is over {largest_megabytes} MB.", largest_megabytes=LARGEST_MEGABYTES)
            )
        return archive.read(name)

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        listing = ElementTree.fromstring(member("META-INF/container.xml"))
        return member(listing.findall(".//{*}rootfile")[0].attrib["full-path"])


def _title(title: str, name: str, *, several: bool) -> str:
    return quoted(title, _TITLE_LETTERS) + f", {name}" * several


def _xml_lines(data: bytes, file_name: str) -> list[_Found]:
    # Expat knows no encoding of several bytes, such as Shift-JIS, even where the file names it.
    named = re.match(rb"\s*<\?xml[^>]*encoding=.((?!utf)[-\w]+)", data, re.IGNORECASE)
    score = ElementTree.fromstring(
        data.lstrip().decode(named[1].decode()) if named else data.lstrip()
    )
    title = words_in(score.findtext("work/work-title") or score.findtext("movement-title"))
    lines = lines_of(parts := read_parts(score))
    return [
        _Found(
            name,
            _title(title or file_name, name, several=len(lines) > 1),
            partial(lambda own: (parts, own), line),
            (0, line.part),
        )
        for line, name in lines
    ]


def _abc_lines(text: str, file_name: str) -> list[_Found]:
    """Each voice of each tune; and after them all, any further lines within those voices."""
    tunes, voices, further = abc_tunes(text), list[_Found](), list[_Found]()
    for number, tune in enumerate(tunes):
        title = tune.title or file_name
        at_hand = len(tunes) == 1 or tune.may_have_more_lines
        names = [(n, tr("Part {number}", number=n + 1)) for n in range(tune.voice_count)]
        if at_hand:
            names = [(line.part, name) for line, name in lines_of(tune.parts)]
        for place, (part, name) in enumerate(names):
            whole = _title(title, name, several=len(names) > 1)
            own = _Found(
                whole if len(tunes) > 1 else name,
                whole,
                partial(_abc_line, tune, place),
                (number, part),
                at_hand,
            )
            (further if at_hand and place >= len(tune.parts) else voices).append(own)
    return voices + further


def _abc_line(tune: Tune, place: int) -> tuple[Sequence[Part], Line]:
    lines = lines_of(tune.parts)
    if place >= len(lines):
        raise InputError(tr("This part has no notes. Choose another."))
    return tune.parts, lines[place][0]
