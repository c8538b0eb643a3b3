"""Takes: a folder for each, whose sound and readings are written as they come."""

import json
import os
import time
import wave
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import asdict, astuple, dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.levels import LEVELS, NEW_LEVEL
from pitchcalc_gui.core.notation import BAND_INSTRUMENTS, Notation
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.readings import HeardNote, Vibrato
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.codec import decode_pitch_standard, encode_pitch_standard

from .files import cause, read_limited, write_whole
from .values import Json, choose, correction, get, get_number, stored_note, whole_text
from .versioned import read_versioned

FORMAT = 2
DRIFT_METHOD = 2
VOID = -1
LONGEST_SECONDS = 3 * 3600
SOUND, READINGS, DRIFT, NOTES = "sound.wav", "readings.f32", "drift.f32", "notes.f32"
FOLLOWED = "followed.f32"  # what was found of its music; it can always be found again
_COLUMNS = {READINGS: 6, DRIFT: 3, NOTES: 5, FOLLOWED: 13}
DETAILS = "take.json"
_KEY = "pitchcalc_take"
Table = NDArray[np.float32]


@dataclass(frozen=True)
class Musician:
    name: str
    transposition: int = 0
    player: str = ""  # their id

    def __post_init__(self) -> None:
        Notation(transposition=self.transposition)  # checks the limit


@dataclass(frozen=True)
class Room:
    """A class that plays one note in turn."""

    name: str
    note: Note  # at concert pitch, in any octave
    order: tuple[int, ...] = (0,)  # whose each turn was; VOID if it was taken back
    class_id: str = ""


class Passage(NamedTuple):
    """Whole bars of some music."""

    first_bar: int  # counted from 0
    last_bar: int
    shape: str = ""  # of the scale that they are bars of, if its own music leaves that open
    octaves: int = 0


@dataclass(frozen=True)
class Take:
    folder: Path
    title: str
    created: float  # seconds since 1970
    left_out: frozenset[int] = frozenset()  # of the notes that are kept with it, counted from 0
    left_out_seconds: frozenset[float] = frozenset()  # and whatever sounds at these times
    own_key: bool | None = None  # judged at its own overall pitch; None if the user has not said
    players: tuple[Musician, ...] = ()
    turns: tuple[float, ...] = ()  # the seconds at which each player after the first began
    drift_method: int = DRIFT_METHOD  # by which its drift frames were measured
    level: str = "zone"  # in LEVELS
    instrument: str | int | None = None  # a Notation's instrument key
    music: str = ""  # the id of what was meant, which is kept beside it
    passage: Passage | None = None  # of that music, if only that was meant
    semitones: int = 0  # by which that music was moved
    room: Room | None = None
    with_talk: bool = False  # with no music, what seems to be talk is judged too
    correction_cents: float = 0  # for its microphone's clock; the stored pitches lack it
    player: str = ""  # their id; with none it is the user's own, or a class's
    tuning: Tuning | None = None  # that it was played in; releases up to 1.2 kept none


def new_take(shelf: Path, title: str) -> Take:
    """Only its folder is made. It is listed once it is saved."""
    folder = shelf / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"
    shelf.mkdir(0o700, parents=True, exist_ok=True)
    folder.mkdir(0o700)
    return Take(folder, whole_text(title), time.time(), level=NEW_LEVEL)


def save_take(take: Take) -> None:
    data = {
        _KEY: FORMAT,
        "title": whole_text(take.title),
        "created": float(take.created),
        "left_out": sorted(take.left_out),
        "left_out_seconds": sorted(take.left_out_seconds),
        "own_key": take.own_key,
        "players": [asdict(replace(each, name=whole_text(each.name))) for each in take.players],
        "turns": [float(seconds) for seconds in take.turns],
        "drift_method": take.drift_method,
        "level": take.level,
        "instrument": take.instrument,
        "music": take.music,
        "passage": take.passage,
        "semitones": take.semitones,
        "with_talk": take.with_talk,
        "correction": take.correction_cents,
        "player": take.player,
    }
    if take.tuning:
        data |= encode_pitch_standard(take.tuning)
    if room := take.room:
        data["room"] = {
            "name": whole_text(room.name),
            "note": room.note.name,
            "order": room.order,
            "class": room.class_id,
        }
    write_whole(take.folder / DETAILS, json.dumps(data, indent=1).encode())


def read_take(folder: Path) -> Take:
    return parse_take(read_limited(folder / DETAILS, 5), folder)


def parse_take(text: bytes | str, folder: Path) -> Take:
    return read_versioned(text, _KEY, FORMAT, partial(_decode, folder))


def _decode(folder: Path, data: Json) -> Take:
    players = map(dict, get(data, "players", list, []))
    take = Take(
        folder,
        get(data, "title", str),
        float(get_number(data, "created")),
        left_out=frozenset(map(int, get(data, "left_out", list, []))),
        left_out_seconds=frozenset(map(float, get(data, "left_out_seconds", list, []))),
        own_key=_own_key(data),
        players=tuple(map(_musician, players)),
        turns=tuple(map(float, get(data, "turns", list, []))),
        drift_method=get(data, "drift_method", int, 1),
        level=choose(data, "level", ("zone", *LEVELS)),
        instrument=stored_instrument(data.get("instrument")),
        music=get(data, "music", str, ""),
        passage=_passage(get(data, "passage", list)) if data.get("passage") else None,
        semitones=min(max(get(data, "semitones", int, 0), -24), 24),
        with_talk=get(data, "with_talk", bool, False),
        correction_cents=correction(data.get("correction", 0)),
        player=get(data, "player", str, ""),
        tuning=decode_pitch_standard(data) if "a4" in data else None,
    )
    datetime.fromtimestamp(take.created)  # refuses what is out of range
    return replace(take, room=_room(get(data, "room", dict), take)) if "room" in data else take


def _musician(data: Json) -> Musician:
    return Musician(
        get(data, "name", str), get(data, "transposition", int), get(data, "player", str, "")
    )


def _passage(values: list[Any]) -> Passage:
    first, last, shape, octaves = values
    return Passage(int(first), int(last), str(shape), int(octaves))


def _own_key(data: Json) -> bool | None:
    if data.get("own_key") is not None:
        return get(data, "own_key", bool)
    if get(data, "own_pitch", bool, False):  # format 1 had two choices
        return True
    return False if get(data, "as_written", bool, False) else None


def stored_instrument(key: object) -> str | int | None:
    if isinstance(key, int) or (isinstance(key, str) and key in BAND_INSTRUMENTS):
        return Notation().for_instrument(key).instrument_key  # which checks its limit
    return None


def _room(data: Json, take: Take) -> Room:
    order = tuple(map(int, get(data, "order", list)))
    if len(order) != len(take.turns) + 1 or not all(VOID <= n < len(take.players) for n in order):
        raise InputError(tr("It is damaged."))
    note = stored_note(get(data, "note", str))
    return Room(get(data, "name", str), note, order, get(data, "class", str, ""))


def read_table(folder: Path, name: str, first_row: int = 0) -> Table:
    """The whole rows that have been written so far."""
    columns = _COLUMNS[name]
    try:
        values = np.fromfile(folder / name, "<f4", offset=4 * columns * first_row)
    except FileNotFoundError:
        values = np.zeros(0, np.float32)
    except OSError as error:
        raise InputError(f"{cause(error)}.") from error
    return values[: len(values) - len(values) % columns].reshape(-1, columns)


def write_table(folder: Path, name: str, table: NDArray[np.floating]) -> None:
    write_whole(folder / name, table.astype("<f4").tobytes())


def note_row(note: HeardNote) -> tuple[float, ...]:
    return note.start_seconds, note.end_seconds, note.hertz, *astuple(note.vibrato or Vibrato(0, 0))


def row_note(row: Sequence[float]) -> HeardNote:
    start, end, hertz, width, rate = row
    return HeardNote(start, end, hertz, Vibrato(width, rate) if rate else None)


def write_notes(folder: Path, notes: Sequence[HeardNote]) -> None:
    write_table(folder, NOTES, np.array(list(map(note_row, notes))))


def read_notes(folder: Path) -> list[HeardNote] | None:
    """None if the recording was cut off before they were written."""
    if not (folder / NOTES).exists():
        return None
    table = read_table(folder, NOTES)
    if not (np.isfinite(table).all() and (table[:, 2] > 1).all() and (np.abs(table) < 1e5).all()):
        return None
    return list(map(row_note, table.tolist()))


class TakeWriter:
    """After each `add`, the files are whole."""

    def __init__(self, folder: Path, sample_rate: int) -> None:
        self._open = ExitStack()
        self._files = {
            name: self._open.enter_context((folder / name).open("wb"))
            for name in (SOUND, READINGS, DRIFT)
        }
        self._sound = self._open.enter_context(wave.open(self._files[SOUND], "wb"))  # noqa: SIM115
        self._sound.setparams((1, 2, sample_rate, 0, "NONE", ""))

    def add(
        self,
        sound: NDArray[np.floating],
        readings: NDArray[np.floating],
        drift: NDArray[np.floating],
    ) -> None:
        self._sound.writeframes((sound.clip(-1, 1) * 32767).round().astype("<i2").tobytes())
        self._files[READINGS].write(readings.astype("<f4").tobytes())
        self._files[DRIFT].write(drift.astype("<f4").tobytes())
        for file in self._files.values():
            file.flush()

    def close(self) -> None:
        with suppress(OSError):  # `add` has already told of a full disk
            self._open.close()
