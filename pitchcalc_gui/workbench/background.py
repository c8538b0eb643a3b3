"""Waits for slow reading in a thread, while the window stays alive."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.timers import repeating

Answer = TypeVar("Answer")
_POLL_MS = 30


class Background(QObject, Generic[Answer]):
    """Only the latest work is answered."""

    def __init__(self, parent: QObject, on_done: Callable[[Answer | InputError], object]) -> None:
        super().__init__(parent)
        self._on_done = on_done
        self._answers: list[Answer | InputError] = []
        self._timer = repeating(self, _POLL_MS, self._take_answer)

    @property
    def is_waiting(self) -> bool:
        return self._timer.isActive()

    def run(self, work: Callable[[], Answer]) -> None:
        def answer() -> None:
            try:
                answers.append(work())
            except InputError as error:
                answers.append(error)

        answers: list[Answer | InputError] = []
        self._answers = answers
        Thread(target=answer, daemon=True).start()
        self._timer.start()

    def _take_answer(self) -> None:
        if self._answers:
            self._timer.stop()
            self._on_done(self._answers[0])
