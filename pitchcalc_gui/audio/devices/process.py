"""The window's end of a sound process.

Sound runs in processes of its own, because Qt aborts when it is used after PulseAudio has died,
never finds a server that starts late, and keeps stale lists of devices. A new process has none of
these troubles, and a busy window cannot interrupt it.
"""

import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

from pitchcalc_gui.audio import SOUND_FLAG
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.timers import one_shot

from .messages import Failed, Request, from_line, to_line

_STOPPED = {
    "listen": tr_later("The microphone stopped: the sound system failed."),
    "play": tr_later("The speaker stopped: the sound system failed."),
    "decode": tr_later("Reading it failed: it may be damaged."),
    "list": tr_later("The search for devices stopped: the sound system failed."),
}
_STALLED = tr_later("The sound system does not answer. PitchCalc carries on as soon as it does.")
_PATIENCE_MS = 4000


class SoundProcess(QObject):
    received = Signal(object)
    failed = Signal(str)  # the process has ended; this says why
    stalled = Signal(str)  # it is still there, but owes an answer

    def __init__(self, job: str, parent: QObject) -> None:
        super().__init__(parent)
        self._job = job
        self._process: QProcess | None = None
        self._watchdog = one_shot(self, _PATIENCE_MS, lambda: self.stalled.emit(tr(_STALLED)))

    @property
    def running(self) -> bool:
        return self._process is not None

    def send(self, request: Request) -> None:
        """Starts the process if need be."""
        process = self._process or self._start()
        if not self._watchdog.isActive():
            self._watchdog.start()
        process.write(to_line(request))

    def stop(self) -> None:
        process, self._process = self._process, None
        self._watchdog.stop()
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _start(self) -> QProcess:
        process = self._process = QProcess(self)
        module = [] if getattr(sys, "frozen", False) else ["-m", "pitchcalc_gui"]
        process.setWorkingDirectory(str(Path(__file__).parents[3]))  # where -m finds this very copy
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._ended)
        process.errorOccurred.connect(self._ended)
        process.start(sys.executable, [*module, SOUND_FLAG, self._job])
        return process

    def _read(self) -> None:
        process = self._process
        while process and process is self._process and process.canReadLine():
            message = from_line(bytes(process.readLine().data()))
            if isinstance(message, Failed):
                self.stop()
                self.failed.emit(tr(message.problem, **message.parts))
            elif message:
                if self._job == "listen":  # it never falls silent
                    self._watchdog.start()
                else:
                    self._watchdog.stop()
                self.received.emit(message)

    def _ended(self) -> None:
        self._read()
        if self._process:
            self.stop()
            self.failed.emit(tr(_STOPPED[self._job]))
