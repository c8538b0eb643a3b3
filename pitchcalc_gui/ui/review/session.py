"""The open take: its notes under the current settings, and which of them is selected."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from ...audio.drift import drift_curve
from ...audio.hindsight import Hindsight, drift_frames
from ...audio.line import is_one_voice, pitch_line
from ...audio.notes import notes_in
from ...audio.spectrum import Samples
from ...audio.voice_drift import voice_drift
from ...core.errors import InputError
from ...core.readings import DELAY_SECONDS, HOP_SECONDS, HeardNote
from ...core.review import Judged, NoteMean, by_note, judge, overall_cents
from ...language import tr
from ...storage import takes
from ...storage.files import cause
from ...storage.takes import Take
from ..context import Context
from ..saving import refuse_file

_OPEN_NOTES = 2  # while recording, the last notes may still change
_LONGEST_OPEN_READINGS = 1500


class Session(QObject):
    opened = Signal()  # another take, or none
    wanted = Signal()  # a take is on its way, so Review should be in view
    changed = Signal()
    selection_changed = Signal()
    cursor_moved = Signal(object)  # the second that is being played, or None

    def __init__(self, context: Context, shelf: Path) -> None:
        super().__init__(context)
        self.shelf = shelf
        self.take: Take | None = None
        self.recording = False
        self.view = "notes"  # or "drift" or "players"
        self.line: Samples = np.zeros(0)  # cents above 1 Hz, one for each reading
        self.notes: list[Judged] = []
        self.means: list[NoteMean] = []
        self.shift_cents = 0.0  # of the take's own pitch, when it is judged against that
        self.one_voice = True
        self.selected: list[int] = []  # the latest last; at most two
        self.hindsight: Hindsight | None = None  # while recording
        self.compared: Take | None = None
        self.compared_means: list[NoteMean] = []
        self._context, self._model = context, context.model
        self._heard: list[HeardNote] = []
        self._settled = (0, 0)  # while recording: the notes that are final, and their readings
        self._judged_with: object = None
        self._drift: tuple[Samples, Samples] | None = None
        context.model.changed.connect(self._follow_settings)

    @property
    def seconds(self) -> float:
        return len(self.line) * HOP_SECONDS

    @property
    def note(self) -> Judged | None:
        return self.notes[self.selected[-1]] if self.selected else None

    def takes(self) -> list[Take]:
        found, problems = takes.list_takes(self.shelf)
        if problems:
            self._context.warn(problems[0], "takes")
        return found

    def drift(self) -> tuple[Samples, Samples]:
        if self._drift is None:
            frames, a4_hertz = self._drift_frames(), float(self._model.state.tuning.a4_hertz)
            counted = [note.heard for note in self.notes if note.counted]
            self._drift = (
                voice_drift(counted, len(frames), a4_hertz)
                if self.one_voice
                else drift_curve(frames, a4_hertz)
            )
        return self._drift

    def _drift_frames(self) -> Samples:
        if not (take := self.take):
            return np.zeros((0, 3))
        if take.drift_method < takes.DRIFT_METHOD and not self.one_voice:
            with suppress(OSError):  # its old frames still give a curve
                takes.write_table(take.folder, takes.DRIFT, drift_frames(take.folder))
                self.take = replace(take, drift_method=takes.DRIFT_METHOD)
                takes.save_take(self.take)
        return takes.read_table(take.folder, takes.DRIFT)

    def open(self, take: Take | None, *, recording: bool = False) -> None:
        try:
            table = takes.read_table(take.folder, takes.READINGS) if take else np.zeros((0, 6))
            self._heard = _notes_of(take) if take and not recording else []
        except InputError as error:
            refuse_file(self._context, take.folder if take else self.shelf, error)
            return
        self.take, self.recording, self.selected, self._settled = take, recording, [], (0, 0)
        self.hindsight = Hindsight(take.folder) if take and recording else None
        self.line, self.one_voice = pitch_line(table), is_one_voice(table)
        if take and self.compared and self.compared.folder == take.folder:
            self.compared = None
        self._judge()
        self.opened.emit()

    def catch_up(self) -> None:
        """Take in what has been recorded since."""
        if not self.take:
            return
        if self.hindsight:
            with suppress(OSError):  # it has not begun
                self.hindsight.catch_up()
        kept, first = self._settled
        table = takes.read_table(self.take.folder, takes.READINGS, first)
        fresh = notes_in(table, first * HOP_SECONDS)
        self.line = np.concatenate((self.line[:first], pitch_line(table)))
        self._heard[kept:] = fresh
        if len(fresh) > _OPEN_NOTES:
            start = fresh[-_OPEN_NOTES].start_seconds + DELAY_SECONDS
            self._settled = (len(self._heard) - _OPEN_NOTES, int(start / HOP_SECONDS))
        elif len(table) > _LONGEST_OPEN_READINGS:
            self._settled = (len(self._heard), len(self.line))
        self.notes[kept:] = self._judged(fresh, self.take, ())
        self.means = by_note(self.notes, self.take.players)
        self.changed.emit()

    def finish_recording(self) -> None:
        self.catch_up()
        if self.take:
            with suppress(OSError):  # the live readings then stay
                if self.hindsight and (table := self.hindsight.finish()) is not None:
                    self._heard = notes_in(table)
                    takes.write_table(self.take.folder, takes.READINGS, table)
            with suppress(OSError):  # they are found again when it is opened
                takes.write_notes(self.take.folder, self._heard)
        self.open(self.take)

    def change(self, **changes: Any) -> None:
        if self.take:
            self.take = replace(self.take, **changes)
            try:
                takes.save_take(self.take)
                self._context.solve("take")
            except OSError as error:
                self._context.warn(
                    tr("The take could not be saved: {cause}", cause=cause(error)), "take"
                )
            self._judge()

    def toggle_own_pitch(self) -> None:
        self.change(own_pitch=not (self.take and self.take.own_pitch))

    def toggle_left_out(self) -> None:
        if self.take and self.selected:
            self.change(left_out=self.take.left_out ^ {self.selected[-1]})

    def select(self, index: int, *, adding: bool = False) -> None:
        if 0 <= index < len(self.notes) and not self.recording:
            others = [each for each in self.selected[-1:] if adding and each != index]
            self.selected = [*others, index]
            self._show_selected()

    def show_view(self, view: str) -> None:
        self.view = view
        self.changed.emit()
        self._show_selected()

    def compare(self, other: Take | None) -> None:
        self.compared = other
        self._judge()

    def _settings(self) -> object:
        state = self._model.state
        return (state.tuning, state.notation, state.zone_cents)

    def _follow_settings(self) -> None:
        if self.take and self._settings() != self._judged_with:
            self._judge()

    def _judged(self, heard: list[HeardNote], take: Take, left_out: Container[int]) -> list[Judged]:
        shift = self._shift(heard, take)
        return judge(heard, self._model.state, shift, left_out, take.players, take.turns)

    def _shift(self, heard: list[HeardNote], take: Take) -> float:
        if not take.own_pitch or self.recording:
            return 0
        return overall_cents(judge(heard, self._model.state, 0, take.left_out))

    def _judge(self) -> None:
        self._judged_with, self._drift = self._settings(), None
        take, other = self.take, self.compared
        self.shift_cents = self._shift(self._heard, take) if take else 0
        self.notes = self._judged(self._heard, take, take.left_out) if take else []
        self.means = by_note(self.notes, take.players if take else ())
        self.compared_means = []
        if other:
            with suppress(InputError):
                notes = self._judged(_notes_of(other), other, other.left_out)
                self.compared_means = by_note(notes, other.players)
        self.changed.emit()
        self._show_selected()

    def _show_selected(self) -> None:
        self._model.heard.emit()
        self.selection_changed.emit()


def _notes_of(take: Take) -> list[HeardNote]:
    notes = takes.read_notes(take.folder)
    return notes_in(takes.read_table(take.folder, takes.READINGS)) if notes is None else notes
