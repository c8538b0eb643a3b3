"""settings.ini, in the form that QSettings gives it: each value is JSON, written as a string."""

import configparser
import json
from pathlib import Path

from .files import write_whole
from .values import Json

FORMAT = 1
_PARTS = ("choices", "last")


class NewerError(Exception):
    """A later PitchCalc wrote the file."""


def read_settings(path: Path) -> dict[str, Json]:
    """Each part by its name; none if there is no file. Raises ValueError if it is damaged."""
    if not path.is_file() or not (data := path.read_bytes()):
        return {}
    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(data.decode("utf-8-sig"))
        if parser.getint("General", "format") > FORMAT:
            raise NewerError
        texts = {part: parser.get("General", part) for part in _PARTS}
    except configparser.Error as error:
        raise ValueError(error) from error
    quoted = {part: text if text.startswith('"') else f'"{text}"' for part, text in texts.items()}
    return {part: dict(json.loads(json.loads(text))) for part, text in quoted.items()}


def write_settings(path: Path, parts: dict[str, Json]) -> None:
    lines = [f"{part}={json.dumps(json.dumps(parts[part]))}" for part in _PARTS]
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, "\n".join(("[General]", f"format={FORMAT}", *lines, "")).encode())


def merged(stored: Json, before: Json, now: Json) -> Json:
    """What is stored, with only the keys that changed from `before` to `now` changed."""
    changed = {key for key in before.keys() | now.keys() if before.get(key) != now.get(key)}
    kept = {key: value for key, value in stored.items() if key not in changed}
    return kept | {key: value for key, value in now.items() if key in changed}
