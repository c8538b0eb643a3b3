"""The Tuner in words."""

from pitchcalc_gui.core import display
from pitchcalc_gui.core.beats import find_beats
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.live import Live
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.readings import SoundingNotes
from pitchcalc_gui.core.state import State
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.verdict_text import plain_words

_OTHER_NOTE_CENTS = 50


def waiting_note(state: State) -> str:
    """The locked note, before anything is heard."""
    lock = state.tuner.lock
    if not lock:
        return "–"
    is_string = lock.midi in state.tuner.strings.keys
    return state.notation.sounding_name(lock) if is_string else state.notation.name(lock)


def other_notes_words(together: SoundingNotes, state: State) -> str:
    if together.is_cluster:
        return tr("It beats: several notes are nearly in unison")
    if not together.pair:
        return tr("More than two notes")
    low, high = (state.nearest(Pitch(each)).name for each in together.pair)
    beats = find_beats(*together.pair)
    if beats and beats.second_partial == 1 and together.swell:
        rate = display.fixed(beats.per_second, 1)
        return tr("Two notes, beating {rate} a second", rate=rate)
    return tr("Two notes: {low} and {high}", low=low, high=high)


def string_words(deviation: Deviation) -> str:
    """What to do about an error; nothing if there is none."""
    if deviation.other_notes:
        return ""
    if deviation.doubtful:
        return tr("Is this the {note} string?", note=deviation.string)
    if deviation.in_tune or not deviation.string:
        return plain_words(deviation)
    words = tr("Too low: tighten") if deviation.cents < 0 else tr("Too high: loosen")
    return f"{deviation.shape} {words}"


def pair_words(deviation: Deviation, keys: tuple[int, ...]) -> str:
    """Names the one of two strings that should move."""
    if deviation.in_tune or not (note := deviation.nearest):
        return ""
    flat = deviation.cents < 0
    if keys[0] == keys[1]:
        one = tr_later("One {note} string is too low"), tr_later("One {note} string is too high")
        words = tr(one[0] if flat else one[1], note=note.letter)
    else:
        name = note.letter if (keys[0] - keys[1]) % 12 else note.name
        the = tr_later("The {note} is too low"), tr_later("The {note} is too high")
        words = tr(the[0] if flat else the[1], note=name)
    return f"{deviation.shape} {words}"


def doubt_words(deviation: Deviation) -> str:
    if deviation.other_notes:
        return tr("Play one note alone, or measure both with Two notes.")
    return tr("It may be another. Click the one that you are tuning.")


def heard_words(state: State, live: Live, deviation: Deviation) -> tuple[str, str]:
    """The pitch that is heard, and its vibrato. The gauge has the cents."""
    aimed, figures = deviation.nearest, f"{display.fixed(live.hertz, 2)} Hz"
    if deviation.other_notes or not aimed:
        return "", ""
    if live.start_hertz:
        return f"{display.fixed(live.start_hertz, 2)} Hz + {figures}", ""
    heard = state.nearest(Pitch(live.hertz))
    as_sounding = heard.named and state.tuner.strings.keys and not aimed.sounds
    name = state.notation.sounding_name(heard.note) if as_sounding else heard.name
    if abs(deviation.cents) > _OTHER_NOTE_CENTS and name != aimed.name:
        figures = tr(
            "You are at {hertz}, nearer {note}", hertz=display.hertz(live.hertz, 1), note=name
        )
    elif aimed.sounds:
        figures = f"{aimed.sounds}   {figures}"
    if not (vibrato := live.vibrato):
        return figures, ""
    width, rate = display.fixed(vibrato.width_cents, 0), display.fixed(vibrato.per_second, 1)
    return figures, tr("vibrato ±{width} ¢, {rate} a second", width=width, rate=rate)
