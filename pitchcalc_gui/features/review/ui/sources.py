"""Where takes come from: the microphone, and files."""

import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from pitchcalc_gui.audio.devices.messages import Decode, Decoded, DecodeProgress
from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import instrument_key
from pitchcalc_gui.features.review.performance_text import music_title
from pitchcalc_gui.language import tr
from pitchcalc_gui.scores.music_file import music_id, save_music
from pitchcalc_gui.scores.piece import Music
from pitchcalc_gui.storage import takes
from pitchcalc_gui.storage.files import cause, numbered
from pitchcalc_gui.storage.takes import VOID, Musician, Room, Take
from pitchcalc_gui.timers import repeating
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.saving import refuse_file

from .session import ReviewSession
from .trash import lock_of

_CATCH_UP_MS = 200


def _begin_take(context: Context, session: ReviewSession, title: str) -> Take | None:
    """It has the music that is on show, and its player."""
    session.wanted.emit()
    taken = {each.title for each in session.takes() if not (each.music and session.music)}
    title = next(name for name in numbered(title) if name not in taken)
    try:
        take = takes.new_take(session.shelf.folder, title)
    except OSError as error:
        context.warn(tr("The take could not be saved: {cause}", cause=cause(error)), "take")
        return None
    state, player = context.model.state, session.player
    take = replace(take, instrument=instrument_key(state), tuning=state.tuning)
    if player:
        instrument = player.instrument or take.instrument
        take = replace(take, player=player.id, level=player.level, instrument=instrument)
    elif session.music or not session.take:
        take = replace(take, level=session.setup.level)
    if not session.music:
        return take
    return replace(
        take,
        music=music_id(session.music),
        passage=session.passage,
        semitones=session.setup.semitones,
    )


class Recording(QObject):
    def __init__(self, context: Context, session: ReviewSession) -> None:
        super().__init__(context)
        listener, self._playback = context.listener, context.playback
        self._context, self._session, self._listener = context, session, listener
        self._was_listening = False
        self._lock: QLockFile | None = None
        self._timer = repeating(self, _CATCH_UP_MS, self._catch_up)
        listener.recorded.connect(self._ended)

    @property
    def running(self) -> bool:
        return self._session.recording

    @property
    def player(self) -> Musician | None:
        take = self._session.setup
        return take.players[take.room.order[-1]] if take.room and self.running else None

    def toggle(self, players: tuple[Musician, ...] = (), room: Room | None = None) -> None:
        session, now = self._session, f"{datetime.now():%Y-%m-%d %H:%M}"
        music = None if room else session.music
        title = music_title(music, session.state.notation) if music else now
        if session.recording:
            self._listener.record(None)
        elif take := _begin_take(self._context, session, f"{room.name}, {now}" if room else title):
            if room:
                alike = [
                    each
                    for each in session.takes()
                    if each.room and each.room.class_id == room.class_id
                ]
                level = (alike[0] if alike else take).level
                take = replace(
                    take, player="", players=players, room=room, music="", passage=None, level=level
                )
            self._was_listening, self._lock = self._listener.on, lock_of(take.folder)
            self._lock.tryLock(0)
            session.keep(take, music)
            session.open(take, recording=True)
            self._timer.start()
            self._listener.record(take.folder)
        session.show_view(session.view)

    def _catch_up(self) -> None:
        if not self._session.setup.folder.exists():
            self._ended("")
            self._context.warn(
                tr("Recording stopped: something removed the take's folder."), "take"
            )
            return
        if self._playback.sounding:
            self._session.measured.hindsight = (
                None  # only the live readings are free of our own sound
            )
        if (cents := self._listener.correction_cents) != self._session.setup.correction_cents:
            self._session.change(correction_cents=cents)
        self._session.catch_up()
        if self._session.seconds >= takes.LONGEST_SECONDS:
            self._ended(tr("It is over three hours long."))

    def next_player(self) -> None:
        self.turn(1)

    def turn(self, step: int, *, void: bool = False) -> None:
        """To another player, or after the last to the end. `void` takes back the turn so far."""
        session = self._session
        if not (self.running and (room := session.setup.room)):
            return
        session.catch_up()
        *earlier, now = room.order
        last = len(session.setup.players) - 1
        order = (*earlier, VOID if void else now, min(now + step, last))
        session.change(
            turns=(*session.setup.turns, session.seconds), room=replace(room, order=order)
        )
        if now + step > last:
            self._listener.record(None)

    def _ended(self, problem: str) -> None:
        self._timer.stop()
        session = self._session
        if not session.recording:
            return
        session.finish_recording()
        self._lock = None  # which unlocks it
        self._listener.record(None)
        if session.take and not session.seconds:
            shutil.rmtree(session.take.folder, ignore_errors=True)
            session.open_latest()
        if problem:
            words = tr("Recording stopped, and what came before is kept. {cause}", cause=problem)
            self._context.warn(words, "take")
        if not self._was_listening and self._listener.running:
            self._listener.stop()


class Importer(QObject):
    """Reads a file in a sound process."""

    progressed = Signal()

    def __init__(self, context: Context, session: ReviewSession) -> None:
        super().__init__(context)
        self.path: Path | None = None
        self.part = 0.0
        self._context, self._session = context, session
        self._take: Take | None = None
        self._lock: QLockFile | None = None
        self._music: Music | None = None
        self._chosen = False  # the music was chosen for this file, and not for an earlier take
        self._waiting: list[Path] = []
        self._process = SoundProcess("decode", self)
        self._process.received.connect(self._hear)
        self._process.failed.connect(self._fail)

    def open(self, path: Path) -> None:
        if self._session.recording:
            refuse_file(self._context, path, InputError(tr("Stop recording first.")))
        elif self._take:
            self._waiting.append(path)
        elif take := _begin_take(self._context, self._session, path.stem):
            self._take, self.path, self.part = take, path, 0
            self._lock = lock_of(take.folder)
            self._lock.tryLock(0)
            self._music, self._chosen = self._session.music, not self._session.take
            self._process.send(Decode(path, take.folder))
            self.progressed.emit()

    def cancel(self) -> None:
        self._waiting.clear()
        self._end(keep=False)

    def _hear(self, message: DecodeProgress | Decoded) -> None:
        if isinstance(message, DecodeProgress):
            self.part = message.share
            self.progressed.emit()
        elif (take := self._take) and self.path:
            try:
                if self._music:
                    save_music(take.folder, self._music)
                takes.save_take(take)
            except OSError as error:
                self._fail(f"{cause(error)}.")
                return
            self._context.solve("open")
            if message.warning:
                self._context.warn(tr(message.warning, file=self.path.name), "open")
            if not self._session.recording:
                self._lock = None
                self._show(take)
            self._end(keep=True)

    def _show(self, take: Take) -> None:
        session = self._session
        session.open(take)
        performance = session.performance
        if (
            performance
            and not self._chosen
            and not (
                performance.shown
                or session.measured.is_listening
                or performance.following.accompanied
            )
        ):
            title = music_title(session.music, session.state.notation) if session.music else ""
            session.set_music(None, instrument_key(self._context.model.state))
            words = tr("That does not sound like “{music}”, so PitchCalc guesses.", music=title)
            self._context.warn(words, "open")

    def _fail(self, problem: str) -> None:
        if self.path:
            refuse_file(self._context, self.path, InputError(problem))
        self._end(keep=False)

    def _end(self, *, keep: bool) -> None:
        self._process.stop()
        self._lock = None  # which unlocks it
        if self._take and not keep:
            shutil.rmtree(self._take.folder, ignore_errors=True)
        self._take = self.path = None
        self.progressed.emit()
        if self._waiting:
            self.open(self._waiting.pop(0))
