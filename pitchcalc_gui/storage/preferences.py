"""Preferences and the last calculation, kept in settings.ini."""

import json
from collections.abc import Container
from dataclasses import asdict, dataclass, fields, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from pitchcalc_gui import language
from pitchcalc_gui.core.levels import LEVELS, NEW_LEVEL
from pitchcalc_gui.core.state import NEW_USER, Step, Tab
from pitchcalc_gui.language import tr

from . import settings_file
from .codec import decode_step, encode_step
from .home import set_aside
from .tuner_codec import decode_sets
from .values import Json, correction

THEMES = ("system", "light", "dark")
DECIMALS = range(7)
TONES = ("rich", "sine")
SCALES_CENTS = (50, 10, 3)
RESPONSES = ("quick", "steady")
SENSITIVITIES = range(20, 86)  # decibels below full scale at which sound is ignored
_ALLOWED: dict[str, Container[object]] = {
    "theme": THEMES,
    "decimals": DECIMALS,
    "tone": TONES,
    "level": LEVELS,
    "response": RESPONSES,
    "language": ("system", *language.NAMES),
    "octaves": language.OCTAVES,
    "scale_cents": SCALES_CENTS,
    "volume": range(101),
    "sensitivity": SENSITIVITIES,
    "input_channel": range(257),
}


@dataclass(frozen=True)
class Choices:
    """What the user chose that is no part of a calculation."""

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
    working_shown: bool = False
    language: str = "system"
    strobe: bool = False
    chime: bool = False  # a beep when in tune; `verdict_sounds` is for every verdict
    scale_cents: int = 50  # how far the Tuner's gauge reaches
    string_sets: str = "[]"  # the user's own, as `tuner_codec.encode_sets` gives them
    corrections: str = "{}"  # in cents, by each microphone's id
    octaves: str = "scientific"
    reviewing: bool = False  # Review was the tab in view; any other is in the last calculation
    drone_shown: bool = False
    synth_keys_shown: bool = False
    verdict_sounds: bool = False
    strobe_alone: bool = False
    level: str = NEW_LEVEL  # for a new take, and for ear training
    scale_draft: str = ""  # a tuning's form, title and lines, while one of those is refused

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
    solved = Signal(str)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.now = Choices()
        self.last = Step("", Tab.FREQUENCIES, NEW_USER)
        self._path = path
        self.is_new = True  # nothing was stored
        self._usable = True
        self._failure = ""
        self._saved = self._parts(self.last)  # as this copy last read or wrote them

    def load(self) -> None:
        try:
            if stored := settings_file.read_settings(self._path):
                self.now, self.last = _decode(stored)
                self._saved, self.is_new = self._parts(self.last), False
        except settings_file.NewerError:
            self._give_up(
                tr("The settings file is from a newer PitchCalc, so defaults are in use.")
            )
        except (ValueError, TypeError, OSError, RecursionError):
            self._give_up(tr("The settings file is damaged, so defaults are in use."))

    def set(self, **changes: Any) -> None:
        if (choices := replace(self.now, **changes)) != self.now:
            self.now = choices
            self.changed.emit()

    def save(self, last: Step) -> None:
        """Writes only what this copy changed, so that another copy's changes are kept."""
        if not self._usable:
            return
        parts = self._parts(last)
        try:
            settings_file.write_settings(self._path, self._over_stored(parts))
        except settings_file.NewerError:
            return
        except OSError:
            if not self._failure:
                self._failure = tr(
                    "Settings cannot be saved in {folder}: the folder is read-only "
                    "or the disk is full. They last until you close PitchCalc.",
                    folder=self._path.parent,
                )
                self.problem.emit(self._failure)
            return
        self._saved = parts
        if self._failure:
            self.solved.emit(self._failure)
            self._failure = ""

    def _parts(self, last: Step) -> dict[str, Json]:
        return {"choices": asdict(self.now), "last": encode_step(last)}

    def _over_stored(self, parts: dict[str, Json]) -> dict[str, Json]:
        try:
            stored = settings_file.read_settings(self._path) or parts
            both = {k: settings_file.merged(stored[k], self._saved[k], parts[k]) for k in parts}
            _decode(both)
        except (ValueError, TypeError, RecursionError):  # together they would pass a limit
            return parts
        return both

    def _give_up(self, flaw: str) -> None:
        try:
            outcome = tr("It was kept as {path}.", path=set_aside(self._path))
        except OSError:
            self._usable = False
            outcome = tr("It was left as it is, and changes will not be saved.")
        self.problem.emit(f"{flaw} {outcome}")


@lru_cache(maxsize=1)
def decode_corrections(text: str) -> dict[str, float]:
    """Raises ValueError or TypeError."""
    return {device: correction(cents) for device, cents in dict(json.loads(text)).items()}


def _decode(parts: dict[str, Json]) -> tuple[Choices, Step]:
    stored = parts["choices"]
    known = {each.name: stored[each.name] for each in fields(Choices) if each.name in stored}
    decode_sets(known.get("string_sets", "[]"))
    decode_corrections(known.get("corrections", "{}"))
    return Choices(**known), decode_step(parts["last"])
