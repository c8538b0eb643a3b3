"""The open take: how it is judged under the current settings, and which note is selected."""

from contextlib import suppress
from dataclasses import replace
from time import monotonic, time
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.readings import HOP_SECONDS
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.review.analysis import TakeAnalysis
from pitchcalc_gui.features.review.appraisal import Appraisal, left_out_seconds
from pitchcalc_gui.features.review.comparison import Comparison, compare, tries_before
from pitchcalc_gui.features.review.judged_note import JudgedNote
from pitchcalc_gui.features.review.measured_take import MeasuredTake
from pitchcalc_gui.features.review.passage import passage_notes
from pitchcalc_gui.features.review.performance import Performance
from pitchcalc_gui.features.review.players.roster import Player
from pitchcalc_gui.features.review.players.ui.register import Register
from pitchcalc_gui.features.review.result import result_of
from pitchcalc_gui.features.review.shelf import Shelf
from pitchcalc_gui.features.review.tries import series
from pitchcalc_gui.language import tr
from pitchcalc_gui.scores.music_file import music_id, read_music, save_music
from pitchcalc_gui.scores.piece import Music, ScaleChoice
from pitchcalc_gui.storage import takes
from pitchcalc_gui.storage.files import cause
from pitchcalc_gui.storage.takes import Passage, Take
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.saving import refuse_file

from .trash import is_in_use

_AT_ONCE_SECONDS, _SLICE_SECONDS = 60, 3  # of sound; the rest of a long take is heard in slices
_REST = 6  # while recording, judging rests this many times as long as it took


class ReviewSession(QObject):
    opened = Signal()  # another take, or none
    wanted = Signal()  # a take is on its way, so Review should be in view
    changed = Signal()
    progressed = Signal()  # more of a long take has been listened to
    passage_chosen = Signal()
    selection_changed = Signal()
    cursor_moved = Signal(object)  # the second that is being played, or None

    def __init__(self, context: Context, shelf: Shelf, register: Register) -> None:
        super().__init__(context)
        self.shelf, self.register = shelf, register
        self.began = time()  # this sitting
        self.own_instrument: str | int | None = None  # the user's, while another player is chosen
        self.take: Take | None = None
        self.music: Music | None = None  # the take's; with no take, the next one's
        self.measured = MeasuredTake()
        self.recording = False
        self.view = "notes"  # or "music", "drift" or "players"
        self.selected: list[int] = []  # sounds, the latest last; at most two
        self.passage: Passage | None = None  # as the user chose it, for what comes next
        self.tries: list[Take] = []  # of the same music or class, this take among them
        self.compared: Take | None = None  # as the user chose it
        self.comparison = Comparison()  # with that one, or else with the try before
        self._context, self._model = context, context.model
        self._blank = Take(shelf.folder, "", 0, level=context.preferences.now.level)
        self._note_index: int | None = None
        self._judged_with: object = None
        self._rests_until = 0.0
        self._slices = one_shot(self, 0, self._listen_on)
        self.analysis = self._analyse(self._blank, None, self.measured)
        context.model.changed.connect(self._follow_settings)
        register.changed.connect(self._follow_names)

    @property
    def setup(self) -> Take:
        """The take; or with none, the settings for the next."""
        return self.take or self._blank

    @property
    def judged(self) -> Appraisal:
        return self.analysis.judged

    @property
    def state(self) -> State:
        """With the take's own tuning, level and instrument."""
        return self.judged.state

    @property
    def playing_state(self) -> State:
        """The same, but with today's tuning: for whatever is played now."""
        return self.state.in_tuning(self._model.state.tuning)

    @property
    def player(self) -> Player | None:
        return self.register.roster.players.get(self.setup.player)

    @property
    def notes(self) -> list[JudgedNote]:
        return self.judged.notes

    @property
    def performance(self) -> Performance | None:
        return self.judged.performance

    @property
    def passage_notes(self) -> range:
        return passage_notes(self.performance.piece, self.passage) if self.performance else range(0)

    @property
    def line(self) -> Samples:
        cents = self.setup.correction_cents
        return self.measured.line + cents if cents else self.measured.line

    @property
    def seconds(self) -> float:
        return len(self.measured.line) * HOP_SECONDS

    @property
    def note(self) -> JudgedNote | None:
        """The selected one; while recording, the latest whose target is known."""
        if not self.recording:
            return self.notes[self.selected[-1]] if self.selected else None
        room = self.setup.room
        known = (note for note in reversed(self.notes) if note.written is not None)
        return next((note for note in known if not room or note.player == room.order[-1]), None)

    @property
    def note_index(self) -> int | None:
        """The selected written note, which may not have been heard."""
        note = self.note
        return (note.written if note else self._note_index) if self.performance else None

    def takes(self) -> list[Take]:
        found, problems = self.shelf.takes()
        if problems:
            self._context.warn(problems[0], "takes")
        else:
            self._context.solve("takes")
        return found

    def drift(self) -> tuple[Samples, Samples]:
        if not self.take:
            return np.zeros(0), np.zeros(0)
        self.take = self.measured.with_fresh_drift(self.take)
        return self.analysis.drift

    def open(self, take: Take | None, *, recording: bool = False) -> None:
        try:
            measured = MeasuredTake(take.folder, recording=recording) if take else MeasuredTake()
        except InputError as error:
            refuse_file(self._context, take.folder if take else self.shelf.folder, error)
            return
        self._blank = replace(
            self._blank, level=self.setup.level, player=self.setup.player, semitones=0, passage=None
        )
        take = take and self.register.with_names(take)
        self.take, self.measured, self.recording = take, measured, recording
        self.music = self._music_of(take) if take else None
        self.compared = None
        self._begin()

    def open_latest(self) -> None:
        """Of the same player, or else none."""
        own = self.setup.player
        self.open(next((take for take in self.takes() if take.player == own), None))

    def _music_of(self, take: Take) -> Music | None:
        try:
            return read_music(take.folder) if take.music else None
        except InputError as error:
            words = tr(
                "The music of “{take}” was not opened. {cause}", take=take.title, cause=error
            )
            self._context.warn(words, "take")
            return None

    def _begin(self) -> None:
        self.selected, self._note_index, self.passage = [], None, self.setup.passage
        if self.setup.players:
            self.view = "players"
        else:
            self.view = "music" if self.music else "notes"
        self._judge()
        self.opened.emit()

    def catch_up(self) -> None:
        """Take in what has been recorded since."""
        self.measured.catch_up()
        if (began := monotonic()) >= self._rests_until:
            self._judge_own()
            self._rests_until = began + _REST * (monotonic() - began)
        self._announce()

    def finish_recording(self) -> None:
        self.measured.finish()
        self.open(self.take)

    def change(self, **changes: Any) -> None:
        if not self.take:
            self._blank = replace(self._blank, **changes)
        elif not self.refuses_change():
            self.take = replace(self.take, **changes)
            self.keep(self.take)
        self._judge()

    def refuses_change(self) -> bool:
        """While another copy records it. Otherwise this takes in what that copy has saved."""
        if not self.take or self.recording:
            return False
        if is_in_use(self.take.folder):
            words = tr("Another copy of PitchCalc is recording this take. Stop it there first.")
            self._context.warn(words, "take")
            return True
        with suppress(InputError):
            self.take = self.register.with_names(self.shelf.read(self.take.folder))
        return False

    def keep(self, take: Take, music: Music | None = None) -> None:
        try:
            if music:
                save_music(take.folder, music)
            takes.save_take(take)
            self._context.solve("take")
        except OSError as error:
            words = tr("The take could not be saved: {cause}", cause=cause(error))
            self._context.warn(words, "take")

    def set_music(self, music: Music | None, instrument: str | int) -> None:
        if self.refuses_change():
            return
        self.music, self.view = music, "notes"
        self._blank = replace(self._blank, semitones=0, passage=None)
        if self.take:
            name = music_id(music) if music else ""
            self.take = replace(
                self.take, music=name, instrument=instrument, passage=None, semitones=0
            )
            self.keep(self.take, music)
        self._begin()

    def sounds_like(self, music: Music) -> bool:
        if not self.take or self.take.players:
            return False
        performance = self._analyse(self.take, music, self.measured).judged.performance
        return bool(performance and performance.shown)

    def begin_for(self, player_id: str, level: str) -> None:
        """With no take, but with the music that is on show."""
        music = self.music
        self.open(None)
        self.music, self._blank = music, replace(self._blank, player=player_id, level=level)
        self._begin()

    def toggle_own_key(self) -> None:
        self.change(own_key=self.judged.own_cents is None)

    def toggle_left_out(self) -> None:
        if not (self.take and self.selected) or self.refuses_change():
            return
        heard = self.notes[self.selected[-1]].heard
        times = left_out_seconds(self.take, self.measured)  # with what another copy has saved
        within = {each for each in times if heard.start_seconds < each <= heard.end_seconds}
        if self.selected[-1] not in self.judged.left_out:
            times, within = times | {(heard.start_seconds + heard.end_seconds) / 2}, set()
        self.change(left_out=frozenset(), left_out_seconds=frozenset(times - within))

    def select(self, index: int, *, adding: bool = False) -> None:
        if 0 <= index < len(self.notes) and not self.recording:
            others = [each for each in self.selected[-1:] if adding and each != index]
            self.selected, self._note_index = [*others, index], None
            self._show_selected()

    def select_written(self, note_index: int) -> None:
        performance = self.performance
        if performance and 0 <= note_index < len(performance.piece.notes) and not self.recording:
            self.selected, self._note_index = (
                [performance.shown[note_index]] if note_index in performance.shown else [],
                note_index,
            )
            self._show_selected()

    def choose_passage(self, first: int, last: int) -> None:
        """The bars from one written note to another. All of them are no passage."""
        if not self.performance or self.recording:
            return
        music, notes = self.performance.following.music, self.performance.piece.notes
        bars = sorted(notes[min(max(each, 0), len(notes) - 1)].bar for each in (first, last))
        size = (music.shape, music.octaves) if isinstance(music, ScaleChoice) else ("", 0)
        self.set_passage(
            None if bars == [notes[0].bar, notes[-1].bar] else Passage(bars[0], bars[1], *size)
        )

    def set_passage(self, passage: Passage | None) -> None:
        if passage != self.passage:
            self.passage = passage
            self._announce()
            self.passage_chosen.emit()

    def move_music(self, semitones: int) -> None:
        """From its written key. A take stays in the key that it was sung in, so this leaves it."""
        music, passage = self.music, self.passage
        if music and not self.recording and semitones != self.setup.semitones:
            self.open(None)
            self.music, self.view, self.passage = music, "music", passage
            self._blank = replace(self._blank, semitones=semitones)
            self._judge()

    def show_view(self, view: str) -> None:
        self.view = view
        self._announce()

    def compare(self, other: Take | None) -> None:
        self.compared = other
        self._judge()

    def _settings(self) -> object:
        state = self._model.state
        return (state.tuning, state.notation, state.zone_cents, state.tuner)

    def _follow_settings(self) -> None:
        tuning = self._model.state.tuning
        if self.recording and tuning != self.setup.tuning:
            self.change(tuning=tuning)
        elif self._judged_with and self._settings() != self._judged_with:
            self._judge()

    def _follow_names(self) -> None:
        self.take = self.take and self.register.with_names(self.take)
        self._announce()

    def _analyse(self, take: Take, music: Music | None, measured: MeasuredTake) -> TakeAnalysis:
        return TakeAnalysis(take, music, measured, self._model.state, _AT_ONCE_SECONDS)

    def _judge_own(self) -> None:
        self._judged_with = self._settings()
        self.analysis = self._analyse(self.setup, self.music, self.measured)
        if self.measured.is_listening and self.music and not self.recording:
            self._slices.start()
        if self._note_index is not None and not self.selected:
            performance = self.performance
            self._note_index = (
                self._note_index
                if performance and self._note_index < len(performance.piece.notes)
                else None
            )

    def _listen_on(self) -> None:
        if self.measured.listen_on(_SLICE_SECONDS) and self.music:
            self._slices.start()
            self.progressed.emit()
        else:
            self._judge()

    def _judge(self) -> None:
        self._judge_own()
        take = self.setup
        self.tries = series(self.takes()).get(take.folder, []) if take.music or take.room else []
        if self.take and not self.recording and not self.measured.is_listening:
            self.shelf.keep_result(take, result_of(take, self.judged))
        before = [self.compared] if self.compared and self.take else tries_before(take, self.tries)
        self.comparison = compare(take, before, self.shelf, self._model.state, _AT_ONCE_SECONDS)
        self._announce()

    def _announce(self) -> None:
        self.changed.emit()
        self._context.layout_changed.emit()
        self._context.undoables_changed.emit()
        self._show_selected()

    def _show_selected(self) -> None:
        self._model.heard.emit()
        self.selection_changed.emit()
