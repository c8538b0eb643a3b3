"""Reads one part of a MusicXML or ABC file, with Verovio.

This runs in a process of its own (opening.py), since Verovio can crash or hang on a bad file.
"""

import io
import zipfile
import zlib
from pathlib import Path
from xml.etree import ElementTree

from ..core.errors import InputError
from ..core.parse.number import quoted
from ..language import grouped, tr
from ..storage.files import MEGABYTE, decoded, read_limited
from .abc import abc_voices
from .engraver import to_mei
from .from_mei import piece_from_mei
from .kinds import refuse_other_scores
from .piece import MOST_NOTES, Piece

LARGEST_MEGABYTES = 30
_TITLE_LETTERS = 80


def read_part(path: Path, number: int) -> tuple[list[str], Piece]:
    """The names of all its parts, and that one, counted from 1. Raises InputError."""
    data = read_limited(path, LARGEST_MEGABYTES)
    refuse_other_scores(path, data)
    try:
        data = _unzipped(data) if data.startswith(b"PK") else data
        if is_abc := not data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
            voices = abc_voices(decoded(data))
            names = [voice.name for voice in voices]
            voice = voices[_index(number, names)]
            title, text = voice.name, voice.plain_text()
        else:
            names, title, text = _musicxml_part(ElementTree.fromstring(data.lstrip()), number)
    except (ElementTree.ParseError, zipfile.BadZipFile, zlib.error, LookupError, EOFError) as error:
        raise InputError(tr("It is damaged.")) from error
    title = quoted(" ".join(title.split()) or path.stem, _TITLE_LETTERS)
    if len(names) > 1 and not is_abc:
        title = f"{title}, {names[number - 1]}"
    piece = piece_from_mei(to_mei(text, "abc" if is_abc else "musicxml"), title, is_abc=is_abc)
    if len(piece.notes) > MOST_NOTES:
        raise InputError(tr("It has over {count} notes.", count=grouped(MOST_NOTES)))
    return names, piece


def _index(number: int, names: list[str]) -> int:
    if not names:
        raise InputError(tr("It is not MusicXML or ABC."))
    if not 1 <= number <= len(names):
        listed = ", ".join(f"{n} {name}" for n, name in enumerate(names, 1))
        raise InputError(tr("It has no such part. It has: {parts}.", parts=quoted(listed, 400)))
    return number - 1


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


def _musicxml_part(score: ElementTree.Element, number: int) -> tuple[list[str], str, str]:
    """The names, the title, and the score with only that part left in it."""
    parts = score.findall("part") if score.tag == "score-partwise" else []
    entries = {each.get("id"): each for each in score.iterfind("part-list/score-part")}
    names = [
        quoted(" ".join(entries[part.get("id")].findtext("part-name", "").split()), 40)
        or tr("Part {number}", number=count)
        for count, part in enumerate(parts, 1)
    ]
    chosen = parts[_index(number, names)]
    alone = ElementTree.Element("score-partwise")
    ElementTree.SubElement(alone, "part-list").append(entries[chosen.get("id")])
    alone.append(chosen)
    # Some programs write the first- and second-time bars only in the top part.
    if chosen.find("measure/barline/ending") is None:
        for top, own in zip(parts[0].iterfind("measure"), chosen.iterfind("measure"), strict=False):
            own.extend(line for line in top.findall("barline") if line.find("ending") is not None)
    title = score.findtext("work/work-title") or score.findtext("movement-title") or ""
    return names, title, ElementTree.tostring(alone, "unicode")
