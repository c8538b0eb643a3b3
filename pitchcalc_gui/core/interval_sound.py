"""What the app can be asked to play."""

from dataclasses import dataclass
from enum import StrEnum

from pitchcalc_gui.language import tr_later

from .interval import Ratio
from .state import State
from .synth_phrase import SynthNote, SynthPhrase, chord, in_turn

AUDIBLE_HERTZ = (20, 20_000)
_GLIDE_SECONDS = (0.6, 1.3)
_GLIDE_END_SECONDS = 2.4


class Mode(StrEnum):
    FIRST = "First"
    SECOND = "Second"
    IN_TURN = "In turn"
    TOGETHER = "Together"
    GLIDE = "Glide"


MODE_TITLES = {
    Mode.FIRST: tr_later("First"),
    Mode.SECOND: tr_later("Second"),
    Mode.IN_TURN: tr_later("In turn"),
    Mode.TOGETHER: tr_later("Together"),
    Mode.GLIDE: tr_later("Glide"),
}


@dataclass(frozen=True)
class IntervalSound:
    mode: str
    first_hertz: float
    second_hertz: float

    @property
    def sounded_hertz(self) -> tuple[float, ...]:
        alone = {Mode.FIRST: (self.first_hertz,), Mode.SECOND: (self.second_hertz,)}
        return alone.get(Mode(self.mode), (self.first_hertz, self.second_hertz))

    @property
    def phrase(self) -> SynthPhrase:
        if self.mode == Mode.GLIDE:
            glide = (self.second_hertz, *_GLIDE_SECONDS)
            return SynthPhrase((SynthNote(self.first_hertz, 0, _GLIDE_END_SECONDS, glide),))
        return (in_turn if self.mode == Mode.IN_TURN else chord)(*self.sounded_hertz)

    @property
    def unplayable_hertz(self) -> float | None:
        return unplayable_hertz(self.phrase)


def unplayable_hertz(phrase: SynthPhrase) -> float | None:
    lowest, highest = AUDIBLE_HERTZ
    return next((each for each in phrase.sounded_hertz if not lowest <= each <= highest), None)


def is_half_typed(
    text: str, state: State, playing: IntervalSound, next_sound: IntervalSound
) -> bool:
    """Whether digits look like the start of a longer number, as 44 is on the way to 441."""
    if next_sound.unplayable_hertz:
        return True
    if not text.strip(" .,").isdigit():
        return False
    for old, new in zip(playing.sounded_hertz, next_sound.sounded_hertz, strict=True):
        leap = max(old / new, new / old)
        two_digits = new < 100 and leap > 2.1
        if old > 6 * new or two_digits or (leap > 1.9 and isinstance(state.second, Ratio)):
            return True
    return False
