"""The folder for settings, History and logs."""

import os
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def home_folder() -> Path:
    if chosen := os.environ.get("PITCHCALC_HOME"):
        return Path(chosen).expanduser()
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(data) / "PitchCalc"


def set_aside(path: Path) -> Path:
    """Rename a file that cannot be used, so that a fresh one never overwrites it."""
    return path.rename(path.with_stem(f"{path.stem}-kept-{datetime.now():%Y%m%d-%H%M%S-%f}"))
