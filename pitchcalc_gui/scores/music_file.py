"""The music that a take is judged against, kept beside it as music.json."""

import json
import re
import zlib
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, TypeVar

from ..core.errors import InputError
from ..language import tr
from ..storage.files import read_limited, write_whole
from ..storage.values import Json, choose, get, stored_note, whole_text
from ..storage.versioned import read_versioned
from .piece import (
    CLEFS,
    MOST_OCTAVES,
    SCALE_TITLES,
    SHAPES,
    VALUES,
    Bar,
    Music,
    Piece,
    ScaleChoice,
    Sign,
    TypedNotes,
)

FORMAT = 1
_FILE, _KEY = "music.json", "pitchcalc_music"
_Plain = TypeVar("_Plain", Bar, Sign)


def save_music(folder: Path, music: Music) -> None:
    write_whole(folder / _FILE, json.dumps({_KEY: FORMAT, **encode_music(music)}).encode())


def read_music(folder: Path) -> Music:
    return parse_music_file(read_limited(folder / _FILE, 20))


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
    bars = [_unusual(bar) | {"signs": list(map(_encode_sign, bar.signs))} for bar in music.bars]
    return {"title": whole_text(music.title), "transposition": music.transposition, "bars": bars}


def _encode_sign(sign: Sign) -> Json:
    return _unusual(sign) | ({"note": sign.note.name} if sign.note else {})


def _unusual(plain: Bar | Sign) -> Json:
    """Its fields after the first, where they differ from their defaults."""
    values = ((each, getattr(plain, each.name)) for each in fields(plain)[1:])
    return {each.name: value for each, value in values if value != each.default}


def _filled(plain: _Plain, data: Json) -> _Plain:
    usual: dict[str, Any] = {each.name: each.default for each in fields(plain)[1:]}
    return replace(plain, **{key: get(data, key, type(v), v) for key, v in usual.items()})


def _decode(data: Json) -> Music:
    clef = choose(data, "clef", ("", *CLEFS))
    if "scale" in data:
        kind, shape = choose(data, "scale", SCALE_TITLES), choose(data, "shape", ("", *SHAPES))
        octaves = min(max(get(data, "octaves", int, 0), 0), MOST_OCTAVES)
        return ScaleChoice(kind, stored_note(get(data, "tonic", str)), shape, octaves, clef)
    if notes := tuple(map(stored_note, get(data, "notes", list, []))):
        return TypedNotes(notes, get(data, "any_octave", bool, False), clef)
    if not (piece := decode_piece(data)).notes:
        raise InputError(tr("It has no notes."))
    return piece


def decode_piece(data: Json) -> Piece:
    bars = tuple(_bar(dict(each)) for each in get(data, "bars", list))
    transposition = max(min(get(data, "transposition", int, 0), 48), -48)
    return Piece(get(data, "title", str), bars, transposition)


def _bar(data: Json) -> Bar:
    signs = tuple(
        _filled(Sign(stored_note(each["note"]) if "note" in each else None), dict(each))
        for each in get(data, "signs", list)
    )
    bar = _filled(Bar(signs), data)
    drawable = re.fullmatch(r"[GFC][1-5]8? ([0-9]{1,3}/[0-9]{1,3})?", f"{bar.clef} {bar.metre}")
    if not drawable or abs(bar.fifths) > 7 or any(sign.value not in VALUES for sign in signs):
        raise InputError(tr("It is damaged."))
    return bar
