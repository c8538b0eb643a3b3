"""Tells when something has been heard for long enough to count."""

from typing import Generic, TypeVar

Subject = TypeVar("Subject")


class Held(Generic[Subject]):
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._what: Subject | None = None
        self._since = self._now = 0.0

    @property
    def share(self) -> float:
        """How much of the time has passed, from 0 to 1."""
        return min((self._now - self._since) / self._seconds, 1) if self._what is not None else 0

    def hear(self, what: Subject | None, seconds: float) -> Subject | None:
        """Gives `what` once it has stood for long enough. None is nothing."""
        if what != self._what or seconds < self._now:
            self._what, self._since = what, seconds
        self._now = seconds
        return what if self.share >= 1 else None
