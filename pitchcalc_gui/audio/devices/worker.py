"""The sound process's end of the pipe. process.py says why there is one."""

import os
import sys
import threading

from PySide6.QtCore import QCoreApplication, QObject, Signal

from pitchcalc_gui.language import tr_later

from .messages import from_line
from .replies import fail


class _Inbox(QObject):
    received = Signal(object)

    def read(self) -> None:
        # By number, as a windowed .exe may have no sys.stdin. It stays open even if reading fails,
        # or a recording would get that number, and Python on Windows cannot map such a file.
        with open(0, "rb", closefd=False) as lines:
            for line in lines:
                self.received.emit(from_line(line))
        os._exit(0)  # the window has gone


def serve(job: str) -> int:
    sys.excepthook = lambda kind, error, _: fail(
        tr_later("Sound failed ({cause})."), cause=f"{kind.__name__}: {error}"
    )
    app = QCoreApplication([])
    app.setApplicationName("PitchCalc")
    try:
        from pitchcalc_gui.audio.recording.decoder import Decoder

        from .finding import DeviceLister
        from .microphone import Microphone
        from .speaker import Speaker
    except ImportError as error:
        fail(
            tr_later(
                "Sound needs a library that is missing ({cause}). The calculators still work."
            ),
            cause=str(error),
        )
    workers: dict[str, type[DeviceLister | Decoder | Microphone | Speaker]] = {
        "list": DeviceLister,
        "decode": Decoder,
        "listen": Microphone,
        "play": Speaker,
    }
    worker, inbox = workers[job](), _Inbox()
    inbox.received.connect(worker.handle)
    threading.Thread(target=inbox.read, daemon=True).start()
    return app.exec()
