"""What loudness alone says of a note: that it was struck, has faded, or was let go."""

from collections import deque

_FADING = 0.9  # of the note's loudest
_FADED = 0.5  # the same
_FALLING = 0.85  # of its loudness when it was last measured
_RELEASE_DECAY = 0.8  # from frame to frame; no note that is still being played dies this fast
_RELEASED = 0.35  # of what that decay would have left
_STRIKE_FRAMES = 4
_STRUCK = 2.0  # the gain within those frames


class Envelope:
    def __init__(self) -> None:
        self.struck = False  # in this frame, and not already in the one before
        self._rising = False
        self._latest = deque([0.0], maxlen=_STRIKE_FRAMES + 1)
        self._loudest = self._measured = self._decayed = 0.0

    def add(self, loudness: float) -> None:
        self._latest.append(loudness)
        self._decayed = max(loudness, _RELEASE_DECAY * self._decayed)
        was_rising, self._rising = self._rising, loudness > _STRUCK * min(self._latest)
        self.struck = self._rising and not was_rising

    def follow(self, same_note: bool) -> None:
        """The latest loudness is that of a note being shown."""
        self._measured = self._latest[-1]
        self._loudest = max(self._measured, self._loudest) if same_note else self._measured

    @property
    def loudness(self) -> float:
        return self._latest[-1]

    @property
    def fading(self) -> bool:
        return self.loudness < _FADING * self._loudest

    @property
    def faded(self) -> bool:
        return self.loudness < _FADED * self._loudest

    @property
    def falling(self) -> bool:
        return self.loudness < _FALLING * self._measured

    @property
    def released(self) -> bool:
        return self.loudness < _RELEASED * self._decayed
