"""The language that the user reads: gettext's catalogue, and the marks within a number.

Every text is a whole sentence with named parts, so that a translator can reorder it. Babel finds
the texts by the names of the three functions here.
"""

import gettext
from dataclasses import dataclass
from functools import cache

from . import RESOURCES


@dataclass(frozen=True)
class Language:
    code: str = "en"
    catalogue: gettext.NullTranslations = gettext.NullTranslations()  # noqa: RUF009
    decimal_mark: str = "."
    group_mark: str = ","
    octaves: str = "scientific"  # in OCTAVES: how a note's octave is shown and typed


# Each by its own name; and the mark between thousands. All but English have a decimal comma.
NAMES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
_GROUP_MARKS = {"de": ".", "es": ".", "fr": "\N{NARROW NO-BREAK SPACE}"}
OCTAVES = ("scientific", "helmholtz", "french")  # 440 Hz is A4, a′ or La3
FOLDER = RESOURCES / "locale"
_current = Language()


def load(code: str) -> Language:
    if code == "en":
        return Language()
    return Language(code, gettext.translation("pitchcalc", FOLDER, [code]), ",", _GROUP_MARKS[code])


def current() -> Language:
    return _current


def use(language: Language) -> None:
    global _current
    _current = language


def tr(message: str, /, **parts: object) -> str:
    text = _current.catalogue.gettext(message) if message else ""
    return text.format(**parts) if parts else text


def tr_count(one: str, many: str, number: int, /, **parts: object) -> str:
    """The form that suits `number`, which is the part called count."""
    return _current.catalogue.ngettext(one, many, number).format(count=grouped(number), **parts)


@cache
def in_every_language(message: str) -> frozenset[str]:
    """For recognising a text that was stored while another language was spoken."""
    return frozenset(catalogue.gettext(message) for catalogue in _catalogues())


@cache
def _catalogues() -> list[gettext.NullTranslations]:
    return [load(code).catalogue for code in NAMES]


def tr_later(message: str) -> str:
    """Marks a text in a table. Whoever shows it calls `tr`."""
    return message


def grouped(number: int) -> str:
    return f"{number:,}".replace(",", _current.group_mark)
