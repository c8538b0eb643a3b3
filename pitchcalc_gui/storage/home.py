"""The folder for settings, History and logs."""

import os
import stat
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

_PERSONAL = ("takes", "deleted", "players.sqlite3", "classes.json")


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


def keep_private(home: Path) -> None:
    """From the computer's other accounts. On Windows, the folder that it lies in already is."""
    with suppress(OSError):  # whatever then cannot be saved says so
        home.mkdir(0o700, parents=True, exist_ok=True)
        for name in _PERSONAL:
            make_private(home / name)
        if not home.stat().st_mode & stat.S_ISVTX:  # such a folder is everyone's, like /tmp
            make_private(home)


def make_private(path: Path) -> None:
    with suppress(OSError):  # it is not there, or its disk has no such thing
        path.chmod(stat.S_IMODE(path.stat().st_mode) & ~(stat.S_IRWXG | stat.S_IRWXO))
