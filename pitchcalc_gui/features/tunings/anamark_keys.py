"""The pitch of each key in a .tun file, by version 2 of Mark Henning's specification."""

import math
import re

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.keyboard import KEYS
from pitchcalc_gui.language import grouped, tr

_KEY_0_HERTZ = 440 * 2 ** (-69 / 12)
_NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?"
_TERM = re.compile(rf"([#*/%+~!])([=>]?)({_NUMBER})")
_MOST_LINES = 5000  # in a section; each formula may run over every key
Section = list[tuple[str, str]]


def key_hertz(text: str) -> list[float]:
    """The functional section counts first, and then the exact. Raises InputError."""
    sections = _sections(text)
    try:
        if "functional tuning" in sections:
            hertz = _mapped(_functional(sections["functional tuning"]), sections.get("mapping", []))
        elif "exact tuning" in sections:
            hertz = _exact(sections["exact tuning"])
        else:
            given = _numbered(sections["tuning"], "note")
            hertz = [_KEY_0_HERTZ * 2 ** (given.get(key, 100 * key) / 1200) for key in KEYS]
    except (LookupError, ValueError, ArithmeticError) as error:
        raise InputError(tr("It has no tuning that can be read.")) from error
    if not all(0 < each < math.inf for each in hertz):
        raise InputError(tr("It has no tuning that can be read."))
    return hertz


def _sections(text: str) -> dict[str, Section]:
    """Of the first scale: those that set anything, with their keys and values."""
    sections: dict[str, Section] = {}
    title = ""
    for whole in text.lower().splitlines():
        line = whole.partition(";")[0].strip()
        if line.startswith("["):
            if (title := line.strip("[] ")) == "scale end":
                break
        elif "=" in line:
            key, value = re.sub(r'[\s"]', "", line).split("=", 1)
            sections.setdefault(title, []).append((key, value))
    if any(len(each) > _MOST_LINES for each in sections.values()):
        raise InputError(tr("It has over {count} rows.", count=grouped(_MOST_LINES)))
    return sections


def _numbered(section: Section, word: str) -> dict[int, float]:
    found = {
        int(key.removeprefix(word)): float(value) for key, value in section if key.startswith(word)
    }
    return {key: value for key, value in found.items() if key in KEYS}


def _exact(section: Section) -> list[float]:
    """The last note that is given is the period of those that are not."""
    given = _numbered(section, "note")
    cents, last = [given.get(key, 100.0 * key) for key in KEYS], max(given, default=0)
    for key in KEYS[last + 1 :] if last else ():
        cents[key] = cents[key - last] + cents[last]
    base = float(dict(section).get("basefreq", _KEY_0_HERTZ))
    return [base * 2 ** (each / 1200) for each in cents]


def _functional(section: Section) -> list[float]:
    hertz = _equal(69, 440)
    for key, value in section:
        if key == "initequal":
            hertz = _equal(*map(float, value.strip("()").partition(",")[::2]))
        elif key.startswith("note"):
            _apply(value, int(key.removeprefix("note")), hertz)
    return hertz


def _equal(base_key: float, base_hertz: float) -> list[float]:
    return [base_hertz * 2 ** ((key - base_key) / 12) for key in KEYS]


def _apply(formula: str, first: int, hertz: list[float]) -> None:
    """# is a frequency, * and / a ratio, % cents, + hertz, ~ a count of keys, and ! retunes all."""

    def value(sign: str, usual: float, key: int) -> float:
        """= refers to a key, and > to one so many away."""
        refers, number = terms.get(sign, ("", usual))
        return hertz[KEYS.index(int(number) + key * (refers == ">"))] if refers else number

    if _TERM.sub("", formula):
        raise ValueError(formula)
    terms = {sign: (refers, float(number)) for sign, refers, number in _TERM.findall(formula)}
    if "!" in terms:
        factor = terms["!"][1] / hertz[KEYS.index(first)]
        hertz[:] = [factor * each for each in hertz]
        return
    count = int(value("~", 1, first)) or 1
    onward = KEYS[KEYS.index(first) :: 1 if count > 0 else -1]
    for key in onward[: abs(count)]:
        ratio = value("*", 1, key) / value("/", 1, key) * 2 ** (value("%", 0, key) / 1200)
        hertz[key] = value("#", hertz[key], key) * ratio + value("+", 0, key)


def _mapped(hertz: list[float], section: Section) -> list[float]:
    given, size = _numbered(section, "keyboard"), int(dict(section).get("loopsize", 0))
    size = size if size > 0 else len(KEYS)
    notes = (int(given.get(key % size, key % size)) + key - key % size for key in KEYS)
    return [hertz[min(max(note, 0), KEYS[-1])] for note in notes]
