"""Review's parts and its commands. Its widgets are built when the tab is first shown."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QInputDialog, QMessageBox, QWidget

from ...core.note import Pitch
from ...core.score import chord
from ...core.state import Tab
from ...language import tr
from ...storage import takes
from ...storage.files import cause
from ...storage.kinds import RECORDING_SUFFIXES
from ..context import Context
from ..listener import Listener
from ..player import Player
from ..saving import ask_open_path
from .page import ReviewPage
from .session import Session
from .sources import Importer, Recording

_TARGET_SECONDS = 1.2


class Review:
    def __init__(
        self, context: Context, player: Player, listener: Listener, shelf: Path, window: QWidget
    ) -> None:
        self.context, self.player, self.window = context, player, window
        self.session = Session(context, shelf)
        self.recording = Recording(context, self.session, listener, player)
        self.importer = Importer(context, self.session)
        self.page = ReviewPage(self.session)
        self.session.wanted.connect(lambda: context.model.show_page(self.page))
        player.played.connect(self.session.cursor_moved.emit)
        player.changed.connect(self._hide_cursor)

    def _hide_cursor(self) -> None:
        if not self.player.clip:
            self.session.cursor_moved.emit(None)

    def ask_players(self) -> None:
        from .players import PlayersWindow  # late, to keep the start quick

        (self.window.findChild(PlayersWindow) or PlayersWindow(self.recording, self.window)).show()

    def rename(self) -> None:
        if take := self.session.take:
            title, agreed = QInputDialog.getText(
                self.window, tr("Rename"), tr("Title"), text=take.title
            )
            if agreed and title.strip():
                self.session.change(title=title.strip())
                self.session.opened.emit()

    def choose_file(self) -> None:
        title, kind = tr("Open Recording"), tr("Sound or video")
        if path := ask_open_path(self.context, self.window, title, RECORDING_SUFFIXES, kind):
            self.context.file_wanted.emit(path)

    def choose_note(self, index: int, adding: bool = False) -> None:
        self.session.select(index, adding=adding)
        if self.session.selected[-1:] == [index]:
            self.play_note()

    def play_note(self) -> None:
        if note := self.session.note:
            self._play(note.heard.start_seconds, note.heard.end_seconds)

    def play_target(self) -> None:
        if note := self.session.note:
            self.player.play_score(chord(note.target_hertz, seconds=_TARGET_SECONDS))

    def play_from(self, seconds: float) -> None:
        self._play(seconds, self.session.seconds)

    def toggle_all(self) -> None:
        if self.player.clip:
            self.player.stop()
        else:
            self.play_from(0)

    def send_pair(self) -> None:
        """Two selected notes; or one, and its target."""
        session, model = self.session, self.context.model
        self.context.set_masked(False)  # these pitches are no lesson's question
        if len(session.selected) == 2:
            first, second = (Pitch(session.notes[n].heard.hertz) for n in session.selected)
            model.load(replace(model.state, first=first, second=second), Tab.FREQUENCIES)
        elif session.note:
            pair = self.page.result(model.state, None).state
            model.load(replace(model.state, first=pair.first, second=pair.second), Tab.FREQUENCIES)

    def delete(self) -> None:
        choice, take = QMessageBox.StandardButton, self.session.take
        question = tr("Delete this take, with its sound? That cannot be undone.")
        if (
            not take
            or QMessageBox.question(
                self.window, tr("Delete Take"), question, choice.Yes | choice.No
            )
            != choice.Yes
        ):
            return
        self.player.close()
        try:
            takes.delete_take(take)
        except OSError as error:
            self.context.warn(
                tr("The take could not be deleted: {cause}", cause=cause(error)), "take"
            )
        self.session.open(next(iter(self.session.takes()), None))

    def _play(self, start_seconds: float, end_seconds: float) -> None:
        if self.session.take and not self.session.recording:
            self.player.play_clip(
                self.session.take.folder / takes.SOUND, start_seconds, end_seconds
            )
