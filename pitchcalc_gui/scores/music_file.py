"""The music that a take is judged against, kept beside it as music.json."""

import json
import re
import zlib
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.notation import WIDEST_TRANSPOSITION
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.files import read_limited, write_whole
from pitchcalc_gui.storage.values import Json, choose, get, stored_note, whole_text
from pitchcalc_gui.storage.versioned import read_versioned

from .format_1 import piece_of_format_1
from .piece import (
    CLEFS,
    MOST_OCTAVES,
    SCALE_TITLES,
    SHAPES,
    Accompanying,
    Bar,
    Music,
    Piece,
    ScaleChoice,
    Segment,
    TypedNotes,
    Written,
)

FORMAT = 2
_LARGEST = 1e7  # of any number in a piece
_FILE, _KEY = "music.json", "pitchcalc_music"
_Row = TypeVar("_Row", Written, Bar, Segment, Accompanying)


def save_music(folder: Path, music: Music) -> None:
    write_whole(folder / _FILE, json.dumps({_KEY: FORMAT, **encode_music(music)}).encode())


def read_music(folder: Path) -> Music:
    return parse_music_file(read_limited(folder / _FILE, 60))


def parse_music_file(text: bytes | str) -> Music:
    return read_versioned(text, _KEY, FORMAT, _decode)


def music_id(music: Music) -> str:
    """The same for every try of the same music."""
    if isinstance(music, Piece):
        told: object = [each.note.name for each in music.notes]
    elif isinstance(music, ScaleChoice):
        told = [music.kind, music.tonic.fifths]
    else:
        told = [each.name for each in music.notes]
    return f"{zlib.crc32(json.dumps(told).encode()):08x}"


def encode_music(music: Music) -> Json:
    if isinstance(music, ScaleChoice):
        scale = {"scale": music.kind, "tonic": music.tonic.name, "shape": music.shape}
        return scale | {"octaves": music.octaves, "clef": music.clef}
    if isinstance(music, TypedNotes):
        names = [note.name for note in music.notes]
        return {"notes": names, "any_octave": music.any_octave, "clef": music.clef}
    return {
        "title": whole_text(music.title),
        "written": [(each.note.name, *each[1:]) for each in music.notes],
        "bars": music.bars,
        "order": music.order,
        "sheet": music.sheet,
        "others": music.others,
        "doubts": music.doubts,
    }


def _decode(data: Json) -> Music:
    clef = choose(data, "clef", ("", *CLEFS))
    if "scale" in data:
        kind, shape = choose(data, "scale", SCALE_TITLES), choose(data, "shape", ("", *SHAPES))
        octaves = min(max(get(data, "octaves", int, 0), 0), MOST_OCTAVES)
        return ScaleChoice(kind, stored_note(get(data, "tonic", str)), shape, octaves, clef)
    if notes := tuple(map(stored_note, get(data, "notes", list, []))):
        return TypedNotes(notes, get(data, "any_octave", bool, False), clef)
    piece = decode_piece(data) if data[_KEY] > 1 else piece_of_format_1(data)
    if not piece.notes:
        raise InputError(tr("It has no notes."))
    return piece


def decode_piece(data: Json) -> Piece:
    written = [(stored_note(name), *rest) for name, *rest in get(data, "written", list)]
    piece = Piece(
        get(data, "title", str),
        _rows(Written, written),
        _rows(Bar, get(data, "bars", list)),
        tuple(map(int, get(data, "order", list))),
        _rows(Segment, get(data, "sheet", list)),
        _rows(Accompanying, get(data, "others", list)),
        tuple((str(kind), str(bar)) for kind, bar in get(data, "doubts", list)),
    )
    if not _holds_together(piece):
        raise InputError(tr("It is damaged."))
    return piece


def _rows(kind: type[_Row], rows: list[Any]) -> tuple[_Row, ...]:
    found = tuple(kind(*row) for row in rows)
    for place, wanted in enumerate(get_type_hints(kind).values()):
        allowed = (int, float) if wanted is float else wanted
        column = [row[place] for row in found]
        if not all(isinstance(each, allowed) for each in column):
            raise TypeError(kind)
        if not all(abs(each) < _LARGEST for each in column if isinstance(each, int | float)):
            raise ValueError(kind)
    return found


def _holds_together(piece: Piece) -> bool:
    bars = {*piece.order, *(each.bar for each in piece.notes)}
    heads = re.findall(r'<note id="[nt](\d{1,9})', "".join(each.music for each in piece.sheet))
    return (
        bars <= set(range(len(piece.bars)))
        and set(map(int, heads)) == set(range(len(piece.notes)))
        and all(
            abs(n.transposition or 0) <= WIDEST_TRANSPOSITION
            and abs(n.cents) < 100
            and n.length >= 0
            for n in piece.notes
        )
        and all(each.room > 0 for each in piece.sheet)
    )
