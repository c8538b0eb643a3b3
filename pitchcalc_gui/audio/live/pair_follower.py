"""Keeps two notes in view as they are held, let go and played again."""

from collections import deque

from pitchcalc_gui.core.live import Live, ended
from pitchcalc_gui.core.readings import Reading, SoundingNotes

from .recent_readings import ReadingBlock
from .release import is_released

_KEPT = 10  # blocks, about 0.6 s. A pair is left at their middle one, and not at its release
_LASTING_SECONDS = 0.7  # of one note or three, before they take a pair's place
_SAME_SHARE = 0.03  # of their pitch: these are the same two notes
_RELEASE_READINGS = 25


def pair_live(sounding: SoundingNotes) -> Live | None:
    pair = sounding.pair
    return Live(pair[1], pair[1], start_hertz=pair[0], together=sounding) if pair else None


class PairFollower:
    def __init__(self) -> None:
        self.sounding = SoundingNotes()
        self.lasting = False  # the number of notes has stayed the same for a while
        self.other: SoundingNotes | None = None  # the latest that lasted, and were not wanted
        self._recent: deque[Live] = deque(maxlen=_KEPT)
        self._readings: deque[Reading] = deque(maxlen=_RELEASE_READINGS)
        self._since = 0.0

    @property
    def is_new(self) -> bool:
        return len(self._recent) <= 1

    @property
    def has_settled(self) -> bool:
        return len(self._recent) == _KEPT

    def count(self, block: ReadingBlock) -> None:
        """Take in a block, before `follow`."""
        if len(block.sounding.hertz) != len(self.sounding.hertz):
            self._since = block.end_seconds
        self.sounding = block.sounding
        self.lasting = block.end_seconds - self._since >= _LASTING_SECONDS
        self._readings.extend(moment.reading for moment in block.moments)

    def follow(self, found: Live | None, live: Live | None) -> Live | None:
        """`found` is what the block held, if that was wanted. Gives what follows `live`."""
        if found and self._recent and is_released(self._readings):
            return live
        if found:
            if self._recent and not _is_same(self._recent[-1], found):
                self._recent.clear()
            self._recent.append(found)
            return found
        if self.sounding.hertz and self.lasting:
            self._recent.clear()
            self.other = self.sounding
            return None
        if not self._recent:
            return live
        by_size = sorted(self._recent, key=lambda each: each.hertz / (each.start_hertz or 1))
        self._recent.clear()
        return ended(by_size[len(by_size) // 2])


def _is_same(one: Live, other: Live) -> bool:
    ratios = (one.hertz / other.hertz, (one.start_hertz or 1) / (other.start_hertz or 1))
    return all(abs(ratio - 1) <= _SAME_SHARE for ratio in ratios)
