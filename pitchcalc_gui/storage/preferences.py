"""Preferences and the last calculation, kept in settings.ini."""

import json
from collections.abc import Container
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSettings, Signal

from ..core.state import State, Step, Tab
from .codec import decode_step, encode_step
from .home import set_aside

FORMAT = 1
THEMES = ("system", "light", "dark")
DECIMALS = range(7)
TONES = ("rich", "sine")
RESPONSES = ("quick", "steady")
SENSITIVITIES = range(20, 86)  # decibels below full scale at which sound is ignored
_ALLOWED: dict[str, Container[object]] = {
    "theme": THEMES,
    "decimals": DECIMALS,
    "tone": TONES,
    "response": RESPONSES,
    "volume": range(101),
    "sensitivity": SENSITIVITIES,
    "input_channel": range(257),
}


@dataclass(frozen=True)
class Choices:
    """What the user chose that changes no result."""

    theme: str = "system"
    decimals: int = 2
    history_shown: bool = False
    midi_details_shown: bool = False
    geometry: str = ""
    recent_files: str = ""  # one to a line
    folder: str = ""
    volume: int = 50
    tone: str = "rich"
    headphones: bool = False
    sensitivity: int = 70
    input_device: str = ""  # empty: the system's choice
    input_channel: int = 0  # 0: all of them
    output_device: str = ""
    response: str = "quick"

    def __post_init__(self) -> None:
        for each in fields(self):
            value = getattr(self, each.name)
            if type(value) is not type(each.default) or value not in _ALLOWED.get(
                each.name, [value]
            ):
                raise ValueError(f"{each.name} cannot be {value!r}")


class Preferences(QObject):
    changed = Signal()
    problem = Signal(str)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.now = Choices()
        self.last = Step("", Tab.FREQUENCIES, State())
        self._path = path
        self._usable = True
        self._warned = False

    def load(self) -> None:
        settings = self._open()
        try:
            if not self._path.is_file() or not self._path.stat().st_size:
                return
            if settings.status() is not QSettings.Status.NoError:
                raise ValueError("unreadable")
            if int(str(settings.value("format"))) > FORMAT:
                self._give_up("is from a newer PitchCalc")
                return
            stored = json.loads(str(settings.value("choices")))
            self.now = Choices(
                **{f.name: stored[f.name] for f in fields(Choices) if f.name in stored}
            )
            self.last = decode_step(json.loads(str(settings.value("last"))))
        except (ValueError, TypeError, OSError):
            self._give_up("is damaged")

    def set(self, **changes: Any) -> None:
        if (choices := replace(self.now, **changes)) != self.now:
            self.now = choices
            self.changed.emit()

    def save(self, last: Step) -> None:
        if not self._usable:
            return
        settings = self._open()
        settings.setValue("format", FORMAT)
        settings.setValue("choices", json.dumps(asdict(self.now)))
        settings.setValue("last", json.dumps(encode_step(last)))
        settings.sync()
        failed = settings.status() is not QSettings.Status.NoError
        if failed and not self._warned:
            self.problem.emit(
                f"Settings cannot be saved in {self._path.parent}: the folder is read-only "
                "or the disk is full. They last until you close PitchCalc."
            )
        self._warned = failed

    def _open(self) -> QSettings:
        return QSettings(str(self._path), QSettings.Format.IniFormat)

    def _give_up(self, cause: str) -> None:
        try:
            outcome = f"It was kept as {set_aside(self._path)}"
        except OSError:
            self._usable = False
            outcome = "It was left as it is, and changes will not be saved"
        self.problem.emit(f"The settings file {cause}, so defaults are in use. {outcome}.")
