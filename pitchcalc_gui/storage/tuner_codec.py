"""The Tuner's settings as JSON. The user's own strings are stored by value."""

import json
from collections.abc import Iterable
from fractions import Fraction

from pitchcalc_gui.core.drone import CHORDS, Drone
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.note import Note, Pitch
from pitchcalc_gui.core.setting_entries import TUNER_LOCK
from pitchcalc_gui.core.state import State
from pitchcalc_gui.core.strings import PRESETS, Strings, TunerSetup, own_strings
from pitchcalc_gui.language import tr

from .values import Json, choose, decode_pitch, encode_value, get, whole_text


def encode_tuner(tuner: TunerSetup) -> Json:
    data: Json = {"preset": tuner.preset, "lock": _name(tuner.lock), "any_octave": tuner.any_octave}
    if tuner.own:
        data["own"] = _encode_strings(tuner.own)
    if tuner.capo:
        data["capo"] = tuner.capo
    if (drone := tuner.drone) != Drone():
        data["drone"] = {
            "note": _name(drone.note),
            "chord": drone.chord,
            "pure": drone.pure,
            "judges": drone.judges,
        }
    return data


def decode_tuner(data: Json) -> TunerSetup:
    drone = get(data, "drone", dict, {})
    return TunerSetup(
        choose(data, "preset", PRESETS),
        _note(get(data, "lock", str, "")),
        get(data, "any_octave", bool, False),
        _decode_strings(get(data, "own", dict)) if "own" in data else None,
        get(data, "capo", int, 0),
        Drone(
            _note(get(drone, "note", str, "")),
            choose(drone, "chord", CHORDS),
            get(drone, "pure", bool, True),
            get(drone, "judges", bool, False),
        ),
    )


def encode_sets(sets: Iterable[Strings]) -> str:
    return json.dumps([_encode_strings(each) for each in sets])


def decode_sets(text: str) -> list[Strings]:
    return [_decode_strings(dict(each)) for each in json.loads(text)]


def strings_of(title: str, pitches: Iterable[Pitch]) -> Strings:
    listed = list(pitches)
    keys = tuple(pitch.base.midi for pitch in listed if isinstance(pitch.base, Note))
    if len(keys) < len(listed):
        raise InputError(tr("Give each string as a note, like E2 or B3-4c."))
    return own_strings(title, keys, tuple(pitch.offset_cents for pitch in listed))


def pitches_of(strings: Strings) -> list[Pitch]:
    offsets = strings.offsets or (0,) * len(strings.keys)
    return [
        Pitch(note, Fraction(cents)) for note, cents in zip(strings.notes, offsets, strict=True)
    ]


def _encode_strings(strings: Strings) -> Json:
    return {
        "title": whole_text(strings.title),
        "strings": list(map(encode_value, pitches_of(strings))),
    }


def _decode_strings(data: Json) -> Strings:
    listed = (get({"string": each}, "string", dict) for each in get(data, "strings", list))
    return strings_of(get(data, "title", str), map(decode_pitch, listed))


def _name(note: Note | None) -> str:
    return note.name if note else ""


def _note(name: str) -> Note | None:
    return TUNER_LOCK.enter(State(), name).tuner.lock if name else None
