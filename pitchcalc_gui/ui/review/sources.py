"""Where takes come from: the microphone, and files."""

import shutil
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...audio.link import Link, Message
from ...core.errors import InputError
from ...core.instruments import Musician
from ...language import tr
from ...storage import takes
from ...storage.files import cause
from ...storage.takes import Take
from ...timers import repeating
from ..context import Context
from ..listener import Listener
from ..player import Player
from ..saving import refuse_file
from .session import Session

_CATCH_UP_MS = 200


def _begin_take(context: Context, session: Session, title: str) -> Take | None:
    session.wanted.emit()
    try:
        return takes.new_take(session.shelf, title)
    except OSError as error:
        context.warn(tr("The take could not be saved: {cause}", cause=cause(error)), "take")
        return None


class Recording(QObject):
    def __init__(
        self, context: Context, session: Session, listener: Listener, player: Player
    ) -> None:
        super().__init__(context)
        self._player = player
        self._context, self._session, self._listener = context, session, listener
        self._was_listening = False
        self._timer = repeating(self, _CATCH_UP_MS, self._catch_up)
        listener.recorded.connect(self._ended)

    @property
    def running(self) -> bool:
        return self._session.recording

    @property
    def player(self) -> Musician | None:
        take = self._session.take
        playing = take and take.players and self._session.recording
        return take.players[len(take.turns)] if take and playing else None

    def toggle(self, players: tuple[Musician, ...] = ()) -> None:
        if self._session.recording:
            self._listener.record(None)
        elif take := _begin_take(self._context, self._session, f"{datetime.now():%Y-%m-%d %H:%M}"):
            self._was_listening = self._listener.on
            self._session.open(take, recording=True)
            self._session.change(players=players)
            self._timer.start()
            self._listener.record(take.folder)
        self._session.changed.emit()

    def _catch_up(self) -> None:
        if self._player.sounding:
            self._session.hindsight = None  # only the live readings are free of our own sound
        self._session.catch_up()
        if self._session.seconds >= takes.LONGEST_SECONDS:
            self._ended(tr("It is over three hours long."))

    def next_player(self) -> None:
        self._session.catch_up()
        if take := self._session.take:
            self._session.change(turns=(*take.turns, self._session.seconds))

    def _ended(self, problem: str) -> None:
        self._timer.stop()
        session = self._session
        if not session.recording:
            return
        session.finish_recording()
        self._listener.record(None)
        if session.take and not session.seconds:
            shutil.rmtree(session.take.folder, ignore_errors=True)
            session.open(next(iter(session.takes()), None))
        if problem:
            words = tr("Recording stopped, and what came before is kept. {cause}", cause=problem)
            self._context.warn(words, "take")
        if not self._was_listening and self._listener.running:
            self._listener.stop()


class Importer(QObject):
    """Reads a file in a sound process."""

    progressed = Signal()

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.path: Path | None = None
        self.part = 0.0
        self._context, self._session = context, session
        self._take: Take | None = None
        self._waiting: list[Path] = []
        self._link = Link("decode", self)
        self._link.received.connect(self._hear)
        self._link.failed.connect(self._fail)

    def open(self, path: Path) -> None:
        if self._session.recording:
            refuse_file(self._context, path, InputError(tr("Stop recording first.")))
        elif self._take:
            self._waiting.append(path)
        elif take := _begin_take(self._context, self._session, path.stem):
            self._take, self.path, self.part = take, path, 0
            self._link.send(path=str(path), folder=str(take.folder))
            self.progressed.emit()

    def cancel(self) -> None:
        self._waiting.clear()
        self._end(keep=False)

    def _hear(self, message: Message) -> None:
        if "part" in message:
            self.part = message["part"]
            self.progressed.emit()
        elif (take := self._take) and self.path:
            try:
                takes.save_take(take)
            except OSError as error:
                self._fail(f"{cause(error)}.")
                return
            self._context.solve("open")
            if message["warning"]:
                self._context.warn(tr(message["warning"], file=self.path.name), "open")
            if not self._session.recording:
                self._session.open(take)
            self._end(keep=True)

    def _fail(self, problem: str) -> None:
        if self.path:
            refuse_file(self._context, self.path, InputError(problem))
        self._end(keep=False)

    def _end(self, *, keep: bool) -> None:
        self._link.stop()
        if self._take and not keep:
            shutil.rmtree(self._take.folder, ignore_errors=True)
        self._take = self.path = None
        self.progressed.emit()
        if self._waiting:
            self.open(self._waiting.pop(0))
