"""The Tuner in words."""

from typing import NamedTuple

from ..core import display
from ..core.deviation import Deviation
from ..core.live import Live, tuner_figures
from ..core.note import Pitch
from ..core.state import State
from ..language import tr

_OTHER_NOTE_CENTS = 50


class NoteWords(NamedTuple):
    note: str  # the one aimed at
    figures: str
    remark: str


def plain_words(deviation: Deviation) -> str:
    """What to do about an error; nothing if there is none."""
    if deviation.company:
        return ""
    if deviation.doubtful:
        return tr("Is this the {note} string?", note=deviation.string)
    if deviation.in_tune:
        return ""
    if deviation.string:
        words = tr("Too low: tighten") if deviation.cents < 0 else tr("Too high: loosen")
    else:
        words = tr("Too low") if deviation.cents < 0 else tr("Too high")
    return f"{deviation.shape} {words}"


def doubt_words(deviation: Deviation) -> str:
    if deviation.company:
        return tr("Play one note alone, or measure both with Two notes.")
    if deviation.cents < 0:
        return tr(
            "It may be another string: click the one you mean. If it is {note}, tighten it.",
            note=deviation.string,
        )
    return tr(
        "It may be another string: click the one you mean. If it is {note}, loosen it.",
        note=deviation.string,
    )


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
