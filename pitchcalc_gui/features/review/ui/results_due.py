"""Finds the results that older takes lack, a little at a time, while a list is waiting for them."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.features.review.analysis import TakeAnalysis, analyse_stored
from pitchcalc_gui.features.review.result import Result, result_of
from pitchcalc_gui.features.review.ui.session import ReviewSession
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.context import Context

_SLICE_SECONDS = 3  # of sound


class ResultsDue(QObject):
    found = Signal()

    def __init__(self, context: Context, session: ReviewSession) -> None:
        super().__init__(context)
        self._model, self._session = context.model, session
        self._due: list[Take] = []
        self._analysis: TakeAnalysis | None = None
        self._failed: set[Path] = set()
        self._timer = one_shot(self, 10, self._go_on)

    def results(self, takes: Sequence[Take]) -> list[Result | None]:
        """Those that are missing follow, with `found`."""
        results = [self._session.shelf.result(take) for take in takes]
        missing = (take for take, result in zip(takes, results, strict=True) if not result)
        self._due = [take for take in missing if take.folder not in self._failed]
        self._timer.start()
        return results

    def _go_on(self) -> None:
        """`results` starts it again, so it rests once nobody asks."""
        if not self._due or self._session.recording:
            return
        take, state, analysis = self._due[0], self._model.state, self._analysis
        try:
            if not analysis or analysis.take != take:
                analysis = self._analysis = analyse_stored(take, state, _SLICE_SECONDS)
            if analysis.measured.listen_on(_SLICE_SECONDS):
                self._timer.start()
                return
            whole = TakeAnalysis(take, analysis.music, analysis.measured, state)
            self._session.shelf.keep_result(take, result_of(take, whole.judged))
        except InputError:  # it is told of when it is opened
            pass
        if not self._session.shelf.result(take):
            self._failed.add(take.folder)
        self._analysis = None
        self.found.emit()
