"""The Tuner in words."""

from typing import NamedTuple

from ...core import display
from ...core.beats import find_beats
from ...core.deviation import Deviation
from ...core.live import Live
from ...core.note import Pitch
from ...core.readings import SoundingNotes
from ...core.state import State
from ...language import tr

_OTHER_NOTE_CENTS = 50
_NEAR_CENTS = 62  # past a quarter tone, and past the stickiness of the target


class NoteWords(NamedTuple):
    note: str  # the one aimed at
    figures: str
    remark: str


def note_words(state: State, live: Live, deviation: Deviation) -> NoteWords:
    aimed, figures, remark = deviation.nearest, tuner_figures(live, deviation), ""
    if deviation.company:
        return NoteWords("?", "", "")
    if aimed and abs(deviation.cents) > _OTHER_NOTE_CENTS:
        heard = state.nearest(Pitch(live.hertz))
        as_sounding = heard.named and state.tuner.strings.keys and not aimed.sounds
        name = state.notation.sounding_name(heard.note) if as_sounding else heard.name
        if name != aimed.name:
            hertz = display.hertz(live.hertz, 1)
            figures = tr("You are at {hertz}, nearer {note}", hertz=hertz, note=name)
    if vibrato := live.vibrato:
        width, rate = display.fixed(vibrato.width_cents, 0), display.fixed(vibrato.per_second, 1)
        remark = tr("vibrato ±{width} ¢, {rate} a second", width=width, rate=rate)
    return NoteWords(aimed.name if aimed else "", figures, remark)


def waiting_note(state: State) -> str:
    """The locked note, before anything is heard."""
    lock = state.tuner.lock
    if not lock:
        return "–"
    is_string = lock.midi in state.tuner.strings.keys
    return state.notation.sounding_name(lock) if is_string else state.notation.name(lock)


def tuner_figures(live: Live, deviation: Deviation) -> str:
    near = abs(deviation.cents) < _NEAR_CENTS
    sounds = deviation.nearest.sounds if deviation.nearest and near else ""
    parts = (
        sounds,
        f"{display.fixed(live.hertz, 2)} Hz",
        display.cents(deviation.cents, 1) if near else "",
    )
    return "   ".join(filter(None, parts))


def other_notes_words(together: SoundingNotes, state: State) -> str:
    if not together.pair:
        return tr("More than two notes")
    low, high = (state.nearest(Pitch(each)).name for each in together.pair)
    beats = find_beats(*together.pair)
    if beats and beats.second_partial == 1 and together.swell:
        rate = display.fixed(beats.per_second, 1)
        return tr("Two notes, beating {rate} a second", rate=rate)
    return tr("Two notes: {low} and {high}", low=low, high=high)
