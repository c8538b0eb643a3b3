"""A bend as MIDI, in words."""

from pitchcalc_gui.language import tr

from . import display, midi
from .state import State


def bend_value(state: State) -> int | None:
    return midi.cents_to_value(state.cents, state.bend_range_semitones)


def rounding(state: State, decimals: int) -> str:
    """What the value really sounds, or why there is no value."""
    value = bend_value(state)
    if value is None:
        needed = midi.range_reaching(state.cents)
        now = display.entered(state.bend_range_semitones)
        if needed > midi.WIDEST_RANGE_SEMITONES:
            widest = midi.WIDEST_RANGE_SEMITONES
            return tr(
                "Out of range at ±{now}: not even ±{widest} reaches it.", now=now, widest=widest
            )
        return tr("Out of range at ±{now}: ±{needed} reaches it.", now=now, needed=needed)
    sounds = midi.value_to_cents(value, state.bend_range_semitones)
    left = display.cents(sounds - state.cents, decimals)
    return tr(
        "Sounds {sounds} (rounding leaves {left})",
        sounds=display.cents(sounds, decimals),
        left=left,
    )


def key_choices(state: State) -> str:
    """The bent pitch from the original's key and from its own nearest key."""
    choices = []
    for key in dict.fromkeys(map(midi.nearest_key, (state.first_hertz, state.second_hertz))):
        value = midi.bend_from_key(key, state.second_hertz, state.bend_range_semitones)
        if value is not None:
            message = midi.bend_bytes(value, state.midi_channel)
            choices.append(
                tr("note {key} bent to {value} ({message})", key=key, value=value, message=message)
            )
    if len(choices) > 1:
        return tr("{one}, or {other}", one=choices[0], other=choices[1])
    return choices[0] if choices else tr("no key is within the range")
