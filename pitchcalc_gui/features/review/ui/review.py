"""Review's parts, and what its commands do."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QInputDialog

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import instrument_key
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.state import Tab
from pitchcalc_gui.core.synth_phrase import chord
from pitchcalc_gui.features.review import TAB_NAME
from pitchcalc_gui.features.review.advice import Finding, Kind
from pitchcalc_gui.features.review.advice_text import TRANSPOSING_CENTS
from pitchcalc_gui.features.review.players.ui.register import Register
from pitchcalc_gui.features.review.shelf import Shelf
from pitchcalc_gui.features.review.ui.deleting import Deleting
from pitchcalc_gui.features.review.ui.results_due import ResultsDue
from pitchcalc_gui.language import tr
from pitchcalc_gui.scores.kinds import SCORE_SUFFIXES
from pitchcalc_gui.storage import takes
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.saving import ask_open_path, refuse_file

from .page import ReviewPage
from .practice import Practice
from .session import ReviewSession
from .sources import Importer, Recording
from .tune_player import TunePlayer

if TYPE_CHECKING:
    from .music_window import MusicWindow

_TARGET_SECONDS = 1.2


class Review(QObject):
    def __init__(self, context: Context, shelf: Shelf, register: Register) -> None:
        super().__init__(context)
        self.context, self.playback, self.window = context, context.playback, context.window
        self.session = ReviewSession(context, shelf, register)
        self.recording = Recording(context, self.session)
        self.importer = Importer(context, self.session)
        self.practice = Practice(context, self.session)
        self.tune_player = TunePlayer(context, self.session)
        self.page = ReviewPage(self.session, self.practice)
        self.deleting = Deleting(context, self.session)
        self.results_due = ResultsDue(context, self.session)
        context.closing.connect(self.importer.cancel)
        self.session.wanted.connect(lambda: context.model.show_tab(TAB_NAME))
        self.session.opened.connect(self._stop_clip)
        self.playback.played.connect(self._move_cursor)
        self.practice.changed.connect(context.model.heard)
        self.playback.changed.connect(self._hide_cursor)

    @property
    def is_busy(self) -> bool:
        return bool(self.recording.running or self.importer.path)

    def _stop_clip(self) -> None:
        if self.playback.clip:
            self.playback.stop()

    def _move_cursor(self, seconds: float) -> None:
        if self.playback.clip:
            self.session.cursor_moved.emit(seconds)

    def _hide_cursor(self) -> None:
        if not self.playback.clip and not self.tune_player.playing:
            self.session.cursor_moved.emit(None)

    def ask_music(self) -> None:
        self._music_window().ask()

    def _music_window(self) -> "MusicWindow":
        from .music_window import MusicWindow  # late, to keep the start quick

        self.session.wanted.emit()
        parts = (self.context, self.session, self.choose_score)
        return self.window.findChild(MusicWindow) or MusicWindow(*parts)

    def open_score(self, path: Path) -> None:
        if self.session.recording:
            refuse_file(self.context, path, InputError(tr("Stop recording first.")))
        else:
            self._music_window().open_score(path)

    def choose_score(self) -> None:
        title, kind = tr("Open Music"), tr("MusicXML or ABC")
        if path := ask_open_path(self.context, self.window, title, SCORE_SUFFIXES, kind):
            self.context.file_wanted.emit(path)

    def rename(self) -> None:
        if take := self.session.take:
            title, agreed = QInputDialog.getText(
                self.window, tr("Rename"), tr("Title"), text=take.title
            )
            if agreed and title.strip():
                self.session.change(title=title.strip())
                self.session.opened.emit()

    def choose_note(self, index: int, adding: bool = False) -> None:
        self.session.select(index, adding=adding)
        if self.session.selected[-1:] == [index]:
            self.play_note()

    def choose_written(self, note_index: int) -> None:
        if self.practice.running:
            self.practice.begin([n for n in self.session.passage_notes if n >= note_index])
            return
        self.session.select_written(note_index)
        if self.session.note_index == note_index:
            self.play_note()

    def record(self) -> None:
        self.practice.stop()
        self.tune_player.stop()
        if self.session.setup.room and not self.session.recording:
            self.session.wanted.emit()
            self.session.show_view(self.session.view)  # which lets go of the button
            self.context.actions.trigger("roundTheRoom")
        else:
            self.recording.toggle()

    def practise(self) -> None:
        if not self.session.music and not self.session.recording:
            self.ask_music()
        self.practice.toggle()

    def follow_advice(self, finding: Finding) -> None:
        """What the button beside a line of advice does."""
        if finding.kind is not Kind.EVERYTHING:
            self.practice.begin_with(finding.places)
        elif instrument_key(self.session.state) == "voice":
            self.tune_player.toggle()
        elif abs(finding.cents) >= TRANSPOSING_CENTS:
            self.context.actions.trigger("editInstrument")
        else:
            self.context.model.show_tab(Tab.TUNER)

    @property
    def target_hertz(self) -> float | None:
        """Of the selected note, if it has a target."""
        session = self.session
        note, note_index = session.note, session.note_index
        if note and not self.practice.running:
            return (
                None if note.between or (note.aside and note_index is None) else note.target_hertz
            )
        return self.practice.target_hertz

    def play_note(self) -> None:
        if note := self.session.note:
            self._play(note.heard.start_seconds, note.heard.end_seconds)
        elif not self.session.take:
            self.play_target()

    def play_target(self) -> None:
        if hertz := self.target_hertz:
            self.playback.play_phrase(chord(hertz, seconds=_TARGET_SECONDS))

    def toggle_from_here(self) -> None:
        session, note_index = self.session, self.session.note_index or 0
        later = (note for note in session.notes if (note.written or 0) > note_index > 0)
        note = session.note or next(later, None)
        if self.playback.clip:
            self.playback.stop()
        else:
            self.play_from(note.heard.start_seconds if note else 0)

    def play_from(self, seconds: float) -> None:
        self._play(seconds, self.session.seconds)

    def toggle_all(self) -> None:
        if self.playback.clip:
            self.playback.stop()
        else:
            self.play_from(0)

    def send_pair(self) -> None:
        """Two selected notes; or one, and its target."""
        session, model = self.session, self.context.model
        self.context.set_masked(False)  # these pitches are no lesson's question
        if len(session.selected) == 2:
            first, second = (Pitch(session.notes[n].heard.hertz) for n in session.selected)
            model.load(replace(model.state, first=first, second=second), Tab.FREQUENCIES)
        elif model.deviation:
            pair = self.page.result(model.state, None).state
            model.load(replace(model.state, first=pair.first, second=pair.second), Tab.FREQUENCIES)

    def _play(self, start_seconds: float, end_seconds: float) -> None:
        if self.session.take and not self.session.recording:
            self.playback.play_clip(
                self.session.take.folder / takes.SOUND, start_seconds, end_seconds
            )
