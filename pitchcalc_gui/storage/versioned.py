"""The one reader of PitchCalc's own JSON files, each of which states its format's version."""

import json
from collections.abc import Callable
from typing import TypeVar

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import tr

from .values import Json, get

Contents = TypeVar("Contents")


def read_versioned(
    text: bytes | str, key: str, newest: int, decode: Callable[[Json], Contents], foreign: str = ""
) -> Contents:
    """`key` holds the version, and `foreign` says that it is missing. Raises InputError."""
    data = _parsed(text)
    if not isinstance(data, dict) or key not in data:
        raise InputError(foreign or tr("It is damaged."))
    if (version := get(data, key, int)) > newest:
        raise InputError(
            tr(
                "It is from a newer PitchCalc: format {version}, where this one reads {format}.",
                version=version,
                format=newest,
            )
        )
    try:
        return decode(data)
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, OverflowError, OSError, RecursionError) as error:
        raise InputError(tr("It is damaged.")) from error


def _parsed(text: bytes | str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            tr("Line {lineno} is not valid JSON: {msg}.", lineno=error.lineno, msg=error.msg)
        ) from error
    except UnicodeDecodeError as error:
        raise InputError(
            tr("It is not UTF-8 text. If you edited it, save it again as UTF-8.")
        ) from error
    except (RecursionError, ValueError) as error:
        raise InputError(
            tr("It holds a number or a nest of brackets that is far too long.")
        ) from error
