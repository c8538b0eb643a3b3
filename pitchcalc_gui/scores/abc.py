"""Cuts an ABC file into tunes and voices, each in the plain form that Verovio reads.

Verovio 6.4 knows no voices, drops endings and changes of key, and misreads some keys. So those are
read here, and passed through it as the names of chords, which from_mei.py looks for.
"""

import re
from collections import defaultdict
from dataclasses import dataclass

from ..core.errors import InputError
from ..core.parse.number import quoted
from ..language import tr

MARK = re.compile(r"(ending|key|clef)(\S+)")
_FIELD = re.compile(r"([A-Za-z+]):(?![|:])\s*(.*)")
_VOICE = re.compile(r"\[V:\s*([^\]]*)\]")
_KEY_CHANGE = re.compile(r"\[K:([^\]]*)\]")
_KEY = re.compile(r"\s*([A-G])([#b]?) *([A-Za-z]*)")
_MODES = {"lyd": 1, "mix": -1, "dor": -2, "m": -3, "min": -3, "aeo": -3, "phr": -4, "loc": -5}
_CLEFS = {"treble-8": "G28", "treble": "G2", "bass": "F4", "alto": "C3", "tenor": "C4"}
_CLEF = re.compile(rf"\b({'|'.join(_CLEFS)})\b")
_ASIDE = re.compile(r'"[^"]*"|![^!\s|]*!|\+[a-z.]+\+|\[[A-JN-Za-z]:[^\]]*\]|[!`$\\]')
_ENDING = re.compile(r"(?:(?<=\|)\s*\[?|\[)([1-9])(?:[,-][0-9])*")


@dataclass(frozen=True)
class AbcVoice:
    name: str
    header: dict[str, str]  # of its tune
    details: str  # what its V: fields say
    music: str

    def plain_text(self) -> str:
        """Raises InputError."""
        music = _ENDING.sub(r' "ending\1"', _ASIDE.sub("", self.music)).rstrip()
        music = _KEY_CHANGE.sub(lambda change: _key_marks(change[1]), music)
        start = _key_marks(self.header["K"] + re.sub('"[^"]*"', "", self.details))
        end = "" if music.endswith(("|", "|]", "::")) else " |"
        fields = [f"{key}:{self.header[key]}" for key in "ML" if key in self.header]
        return "\n".join(("X:1", "T:-", *fields, "K:C", f"{start}{music}{end}", ""))


def abc_voices(text: str) -> list[AbcVoice]:
    lines = [re.sub(r"(?<!\\)%.*", "", line).strip() for line in text.splitlines()]
    tunes = re.split(r"^(?=X:)", "\n".join(lines), flags=re.MULTILINE)
    return [voice for tune in tunes for voice in _voices(tune)]


def _voices(tune: str) -> list[AbcVoice]:
    header: dict[str, str] = {}
    bodies: dict[str, list[str]] = defaultdict(list)
    details: dict[str, str] = defaultdict(str)
    voice, begun = "", False
    for line in tune.splitlines():
        if begun and not line:  # an empty line ends a tune, and what follows is free text
            break
        for part in _VOICE.sub(r"\nV:\1\n", line).splitlines():
            field = _FIELD.fullmatch(part.strip())
            if not field:
                if "K" in header and part.strip():
                    bodies[voice].append(part)
                    begun = True
            elif field[1] == "V":
                voice, _, more = field[2].partition(" ")
                details[voice] += f" {more}"
            elif "K" not in header:
                header.setdefault(field[1], field[2])
            elif field[1] in "KLM":
                bodies[voice].append(f"[{field[1]}:{field[2]}]")
    sounding = {
        voice: " ".join(body)
        for voice, body in bodies.items()
        if re.search("[A-Ga-g]", _KEY_CHANGE.sub("", _ASIDE.sub("", " ".join(body))))
    }
    found = []
    for voice, music in sounding.items():
        named = re.search(r'\b(?:name|nm)="([^"]*)"', details[voice])
        names = (header.get("T", ""), (named[1] if named else voice) * (len(sounding) > 1))
        found.append(
            AbcVoice(quoted(", ".join(filter(None, names)), 60), header, details[voice], music)
        )
    return found


def _key_marks(field: str) -> str:
    if re.search(r"(^|\s)[_^=]+[A-Ga-g]", field):
        raise InputError(tr("Its key, “{text}”, is not a usual one.", text=quoted(field.strip())))
    marks = [f"clef{_CLEFS[clef]}" for clef in _CLEF.findall(field)[-1:]]
    if key := _KEY.match(field):
        fifths = "FCGDAEB".index(key[1]) - 1 + 7 * (key[2] == "#") - 7 * (key[2] == "b")
        marks.append(f"key{fifths + _MODES.get(key[3].lower()[:3], 0)}")
    elif field.strip().lower().startswith(("hp", "none")):
        marks.append(f"key{2 * field.strip().lower().startswith('hp')}")  # the Highland pipes
    return "".join(f' "{mark}"' for mark in marks)
