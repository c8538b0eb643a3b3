"""Who plays what: reading a pasted list of names and instruments."""

import re
import unicodedata
from dataclasses import dataclass

from ..language import tr
from .errors import InputError, on_line
from .notation import WIDEST_TRANSPOSITION, Notation
from .parse.number import quoted

MOST_PLAYERS = 200
# How many semitones each is written above its sound. The first that matches counts.
_TRANSPOSITIONS = (
    (r"piccolo trumpet", -10),
    (r"piccolo|pikkolo|flautin|xylo|xilo|(soprano|descant) recorder", -12),
    (r"glockenspiel", -24),
    (r"alto flute|altflote|flute alto|flauta alto", 5),
    (r"(?=.*clarinet|.*klarinet)(?=.*\b(bass|basse|bajo)|.*bassk)", 14),
    (r"(?=.*clarinet)(?=.*\balto)", 9),
    (r"(?=.*clarinet|.*klarinet|.*cornet)(?=.*\b(eb|es|mib|soprano)\b)|requinto", -3),
    (r"\ba[ -](clarinet|klarinet)|clarinette? (in a|en la)\b", 3),
    (r"\bc[ -](trumpet|trompet)|trumpet in c\b", 0),
    (r"(?=.*sax)(?=.*bari)", 21),
    (r"(?=.*sax)(?=.*tenor)", 14),
    (r"(?=.*sax)(?=.*sopran)", 2),
    (r"sax|tenor horn|alto horn|althorn", 9),
    (r"\beb (bass|tuba)\b(?!.*\b(bc|bass clef))", 21),
    (r"\bb?bb (bass|tuba)\b(?!.*\b(bc|bass clef))|tuba.*(treble|\btc\b)", 26),
    (r"treble(?! rec)|\bt\.?c\b|tenorhorn|baritone horn", 14),
    (r"clarinet|klarinet|trumpet|trompet|cornet|kornett|flugel|bugle|fliscorno", 2),
    (r"horn|\bcor\b|corno|trompa|anglais", 7),
    (r"guitar|gitarre|(double|string|electric) bass|kontrabass|contrebasse|contrabajo|^bass$", 12),
    (
        r"flut|flot|flaut|oboe|hautbois|bassoon|fagot|basson|trombon|posaune|tuba|euph|bariton"
        r"|bombardino|viol|geige|bratsche|cello|chelo|piano|klavier|recorder|harp|arpa|ukulele"
        r"|voice|vocal|sing|stimme|gesang|voix|chant|voz|sopran|alto?\b|tenor|concert|marimba",
        0,
    ),
)


@dataclass(frozen=True)
class Musician:
    name: str
    transposition: int = 0

    def __post_init__(self) -> None:
        Notation(transposition=self.transposition)  # checks the limit


def parse_players(text: str) -> tuple[Musician, ...]:
    """One to a line: a name, then perhaps an instrument or its semitones, after a comma or tab."""
    lines = [
        (number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip("\t ,;")
    ]
    if lines and re.search(r"[\t,;] ?instrumento?s?\s*$", lines[0][1], re.IGNORECASE):
        del lines[0]
    if len(lines) > MOST_PLAYERS:
        raise InputError(tr("It has over {count} rows.", count=MOST_PLAYERS))
    return tuple(_player(number, line) for number, line in lines)


def _player(number: int, line: str) -> Musician:
    marks = "\t" if "\t" in line.strip() else r"[,;:]| [-–] "
    *names, last = [cell.strip() for cell in re.split(marks, line) if cell.strip()] or [
        line.strip()
    ]
    if not names:
        return Musician(last)
    if re.fullmatch(r"[-+]?[0-9]{1,2}", last) and abs(int(last)) <= WIDEST_TRANSPOSITION:
        return Musician(" ".join(names), int(last))
    plain = re.sub(r"♭|[ -]flat", "b", last.casefold())
    plain = unicodedata.normalize("NFKD", plain).encode("ascii", "ignore").decode()
    for pattern, semitones in _TRANSPOSITIONS:
        if re.search(pattern, plain):
            return Musician(" ".join(names), semitones)
    problem = tr(
        "“{text}” is no instrument that PitchCalc knows. Give its semitones, like 2, or 0.",
        text=quoted(last),
    )
    raise on_line(number, problem)
