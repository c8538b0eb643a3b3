"""Taking A4 from a note that was heard."""

from fractions import Fraction

from pitchcalc_gui.core.interval import OCTAVE_CENTS, nearest_step, ratio_to_cents
from pitchcalc_gui.core.note import A4, Note, Pitch
from pitchcalc_gui.core.state import State


def a4_choices(state: State, hertz: float) -> dict[str, Fraction]:
    """The A4 that would put a heard pitch in tune: as the Tuner's note, and as an A."""
    aim = state.aim(hertz)
    octaves = nearest_step(ratio_to_cents(hertz / state.tuning.a4_hertz), OCTAVE_CENTS)
    an_a = Note.spelled(A4.letter, 0, A4.octave + octaves)
    notes = {
        aim.full_name: aim.hertz,
        state.nearest(Pitch(an_a)).full_name: state.tuning.hertz(an_a),
    }
    return {
        name: Fraction(round(100 * state.tuning.a4_hertz * hertz / note_hertz), 100)
        for name, note_hertz in notes.items()
    }
