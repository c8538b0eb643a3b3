"""A bend as MIDI, in words."""

from . import display, midi
from .state import State


def bend_value(state: State) -> int | None:
    return midi.cents_to_value(state.cents, state.bend_range_semitones)


def rounding(state: State, decimals: int) -> str:
    """What the value really sounds, or why there is no value."""
    value = bend_value(state)
    if value is None:
        needed = midi.range_reaching(state.cents)
        reach = f"±{needed} reaches it"
        if needed > midi.WIDEST_RANGE_SEMITONES:
            reach = f"not even ±{midi.WIDEST_RANGE_SEMITONES} reaches it"
        return f"Out of range at ±{display.entered(state.bend_range_semitones)}: {reach}."
    sounds = midi.value_to_cents(value, state.bend_range_semitones)
    left = display.cents(sounds - state.cents, decimals)
    return f"Sounds {display.cents(sounds, decimals)} (rounding leaves {left})"


def key_choices(state: State) -> str:
    """The bent pitch from the original's key and from its own nearest key."""
    choices = []
    for key in dict.fromkeys(map(midi.nearest_key, (state.first_hertz, state.second_hertz))):
        value = midi.bend_from_key(key, state.second_hertz, state.bend_range_semitones)
        if value is not None:
            choices.append(
                f"note {key} bent to {value} ({midi.bend_bytes(value, state.midi_channel)})"
            )
    return ", or ".join(choices) or "no key is within the range"
