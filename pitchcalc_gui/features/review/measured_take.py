"""What was heard in a take, read from its folder, and kept up to date while it is recorded."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...audio.recording.drift import drift_curve
from ...audio.recording.hindsight import Hindsight, drift_frames
from ...audio.recording.line import is_one_voice, pitch_line
from ...audio.recording.notes import notes_in
from ...audio.recording.voice_drift import voice_drift
from ...audio.spectrum import Samples
from ...core.interval import cents_to_ratio
from ...core.readings import DELAY_SECONDS, HOP_SECONDS, HeardNote
from ...storage import takes
from ...storage.takes import Take

_OPEN_NOTES = 2  # while recording, the last notes may still change
_SURE_SECONDS = 0.15  # a shorter note may be one that an older release passed over
_LONGEST_OPEN_READINGS = 1500


def _completed(kept: list[HeardNote], table: Samples) -> list[HeardNote]:
    """The notes that were kept, and those that a cut file has lost from its end."""
    first = round((kept[-1].end_seconds + DELAY_SECONDS) / HOP_SECONDS)
    later = notes_in(table[first:], first * HOP_SECONDS)
    is_cut = any(each.end_seconds - each.start_seconds > _SURE_SECONDS for each in later)
    return kept + later if is_cut else kept


class MeasuredTake:
    def __init__(self, folder: Path | None = None, *, recording: bool = False) -> None:
        """Raises InputError."""
        table = takes.read_table(folder, takes.READINGS) if folder else np.zeros((0, 6))
        kept = takes.read_notes(folder) if folder and not recording else []
        self.notes: list[HeardNote] = _completed(kept, table) if kept else notes_in(table)
        self.line = pitch_line(table)  # cents above 1 Hz, one for each reading
        self.one_voice = is_one_voice(table)
        self.growing = recording or not folder
        self.hindsight = Hindsight(folder) if folder and recording else None
        self._folder = folder or Path()
        self._settled = (0, 0)  # the notes that are final, and their readings

    def catch_up(self) -> None:
        if self.hindsight:
            with suppress(OSError):  # it has not begun
                self.hindsight.catch_up()
        kept, first = self._settled
        table = takes.read_table(self._folder, takes.READINGS, first)
        fresh = notes_in(table, first * HOP_SECONDS)
        self.line = np.concatenate((self.line[:first], pitch_line(table)))
        self.notes[kept:] = fresh
        if len(fresh) > _OPEN_NOTES:
            start = fresh[-_OPEN_NOTES].start_seconds + DELAY_SECONDS
            self._settled = (len(self.notes) - _OPEN_NOTES, int(start / HOP_SECONDS))
        elif len(table) > _LONGEST_OPEN_READINGS:
            self._settled = (len(self.notes), len(self.line))

    def finish(self) -> None:
        """Writes what hindsight makes of the whole recording."""
        self.catch_up()
        with suppress(OSError):  # the live readings then stay
            if self.hindsight and (table := self.hindsight.finish()) is not None:
                self.notes = notes_in(table)
                takes.write_table(self._folder, takes.READINGS, table)
        with suppress(OSError):  # they are found again when it is opened
            takes.write_notes(self._folder, self.notes)

    def with_fresh_drift(self, take: Take) -> Take:
        """Measures a choir's drift again from its sound, if an older method did it."""
        if take.drift_method < takes.DRIFT_METHOD and not self.one_voice:
            with suppress(OSError):  # its old frames still give a curve
                takes.write_table(take.folder, takes.DRIFT, drift_frames(take.folder))
                takes.save_take(take := replace(take, drift_method=takes.DRIFT_METHOD))
        return take

    def drift(
        self, sung: Sequence[HeardNote], a4_hertz: float, correction_cents: float
    ) -> tuple[Samples, Samples]:
        """The `sung` notes already have the correction."""
        frames = takes.read_table(self._folder, takes.DRIFT)
        if self.one_voice:
            return voice_drift(sung, len(frames), a4_hertz)
        return drift_curve(frames, a4_hertz / float(cents_to_ratio(correction_cents)))
