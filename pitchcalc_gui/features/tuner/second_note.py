"""Whether a note on the Tuner has company: a second note nearly as loud, or a beating unison."""

from ...core.readings import SWELL_PER_SECOND, SoundingNotes

_NEARLY_AS_LOUD = 10 ** (-8 / 10)
_LASTING_SECONDS = 0.3  # the last note rings on for less, after a slur
_BEATING_SECONDS = 1.2  # one string's own wobble can pass for a unison for less
_NEAR_SHARE = 0.04  # of a harmonic


class SecondNoteDetector:
    def __init__(self) -> None:
        self.heard: SoundingNotes | None = None
        self._alone_seconds = 0.0  # the last time at which only one note sounded

    def add(self, together: SoundingNotes, seconds: float) -> None:
        if len(together.hertz) < 2 or together.balance < _NEARLY_AS_LOUD or _is_early(together):
            self._alone_seconds = seconds
        self.heard = together if seconds - self._alone_seconds >= _LASTING_SECONDS else None


def _is_early(together: SoundingNotes) -> bool:
    multiple = together.hertz[1] / together.hertz[0]
    hidden = abs(multiple / round(multiple) - 1) < _NEAR_SHARE
    return hidden and 0 < len(together.swell) < _BEATING_SECONDS * SWELL_PER_SECOND
