"""The folder for settings, History and logs."""

import os
import sys
from datetime import datetime
from pathlib import Path


def home_folder() -> Path:
    if chosen := os.environ.get("PITCHCALC_HOME"):
        return Path(chosen).expanduser()
    own = {"win32": "AppData/Local", "darwin": "Library/Application Support"}
    variable = {"win32": "LOCALAPPDATA", "darwin": ""}.get(sys.platform, "XDG_DATA_HOME")
    data = Path(os.environ.get(variable, ""))
    if not data.is_absolute():
        data = Path.home() / own.get(sys.platform, ".local/share")
    return data / "PitchCalc"


def set_aside(path: Path) -> Path:
    """Rename a file that cannot be used, so that a fresh one never overwrites it."""
    return path.rename(path.with_stem(f"{path.stem}-kept-{datetime.now():%Y%m%d-%H%M%S-%f}"))
