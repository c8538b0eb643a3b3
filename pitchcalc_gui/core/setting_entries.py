"""The fields that hold a setting rather than a calculator's input."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from pitchcalc_gui.language import tr, tr_later

from . import display
from .entries import Entry, number_entry
from .errors import InputError
from .notation import WIDEST_TRANSPOSITION, Notation
from .note import C4, Note, Pitch
from .parse import parse_number, parse_pitch, parse_whole
from .parse.number import CENTS_UNIT
from .scale import MOST_DEGREES
from .state import State
from .strings import WIDEST_CAPO


def _transposition_hint(notation: Notation) -> str:
    written, sounding = map(notation.sounding_name, (C4, notation.sounding(C4)))
    return tr("A written {written} sounds {sounding}.", written=written, sounding=sounding)


def _enter_scala_root(state: State, text: str) -> State:
    return replace(
        state, tuning=replace(state.tuning, scala_root=parse_pitch(text, state.notation.concert))
    )


def _note_or_nothing(state: State, text: str) -> Note | None:
    note = None
    if text.strip():
        pitch = parse_pitch(text, state.notation)
        if (
            not isinstance(pitch.base, Note)
            or pitch.offset_cents
            or not 0 <= pitch.base.midi <= 127
        ):
            raise InputError(tr("Type a note from C-1 to G9, like E2, or nothing."))
        note = pitch.base
    return note


def _enter_lock(state: State, text: str) -> State:
    return replace(state, tuner=replace(state.tuner, lock=_note_or_nothing(state, text)))


def with_drone(state: State, **changes: Any) -> State:
    return replace(state, tuner=replace(state.tuner, drone=replace(state.tuner.drone, **changes)))


def _nudge_drone(state: State, amount: Fraction) -> State:
    key = min(max(state.drone_note.midi + (1 if amount > 0 else -1), 0), 127)
    return with_drone(state, note=state.notation.spelled(key))


def _lock_hint(state: State, decimals: int) -> str:
    if not state.tuner.lock:
        if state.notation.transposition:
            return tr("Type a written note, or press Lock, to measure against that note alone.")
        return tr("Type a note, or press Lock, to measure against that note alone.")
    hertz = state.tuner.strings.hertz(state.tuner.lock, state.tuning)
    name = state.nearest(Pitch(state.tuner.lock)).full_name
    return tr(
        "Locked to {name}, {hertz}.",
        name=name,
        hertz=display.hertz(hertz, decimals),
    )


TUNER_LOCK = Entry(
    "tunerLock",
    tr_later("Locked note"),
    lambda state, _: state.notation.name(state.tuner.lock) if state.tuner.lock else "",
    _lock_hint,
    _enter_lock,
    lambda state, _: state,
    optional=True,
)
DRONE_NOTE = Entry(
    "droneNote",
    tr_later("Drone note"),
    lambda state, _: state.notation.name(state.tuner.drone.note) if state.tuner.drone.note else "",
    lambda *_: "",
    lambda state, text: with_drone(state, note=_note_or_nothing(state, text)),
    _nudge_drone,
    optional=True,
)
CAPO = number_entry(
    "capo",
    tr_later("Capo"),
    lambda state: state.tuner.capo,
    lambda state, frets: replace(state, tuner=replace(state.tuner, capo=round(frets), lock=None)),
    lambda text: parse_whole(text, -WIDEST_CAPO, WIDEST_CAPO),
    lambda *_: tr("The fret; or below 0, how far every string is dropped."),
)
A4_HERTZ = number_entry(
    "a4",
    tr_later("A4 in hertz"),
    lambda state: state.tuning.a4_hertz,
    State.with_a4,
    lambda text: parse_number(text, "440", "hz|hertz"),
    lambda *_: tr("Typed notes follow A4; typed frequencies stay."),
)
ZONE = number_entry(
    "zone",
    tr_later("In tune within, ± cents"),
    lambda state: state.zone_cents,
    lambda state, cents: replace(state, zone_cents=cents),
    lambda text: parse_number(text, "5", CENTS_UNIT),
    lambda *_: tr("This close to the target counts as in tune."),
)
DIVISIONS = number_entry(
    "divisions",
    tr_later("Steps"),
    lambda state: state.tuning.divisions,
    lambda state, steps: replace(state, tuning=replace(state.tuning, divisions=round(steps))),
    lambda text: parse_whole(text, 1, MOST_DEGREES),
    lambda state, decimals: tr(
        "Each step is {cents} ¢.", cents=display.short(1200 / state.tuning.divisions, decimals)
    ),
)
TRANSPOSITION = number_entry(
    "transposition",
    tr_later("Semitones"),
    lambda state: state.notation.transposition,
    lambda state, semitones: replace(
        state, notation=replace(state.notation, transposition=round(semitones))
    ),
    lambda text: parse_whole(text, -WIDEST_TRANSPOSITION, WIDEST_TRANSPOSITION),
    lambda state, _: _transposition_hint(state.notation),
)
SCALA_ROOT = Entry(
    "scalaRoot",
    tr_later("Root pitch"),
    lambda state, decimals: display.pitch(
        state.tuning.scala_root, state.notation.concert, decimals
    ),
    lambda state, decimals: tr(
        "A sounding note or hertz: {root_hertz}.",
        root_hertz=display.hertz(state.tuning.root_hertz, decimals),
    ),
    _enter_scala_root,
    lambda state, _: state,
)
