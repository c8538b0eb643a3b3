"""Who plays what: reading a pasted list of names and instruments."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import InstrumentKey
from pitchcalc_gui.core.instrument_names import instrument_named, names_an_instrument
from pitchcalc_gui.core.notation import WIDEST_TRANSPOSITION
from pitchcalc_gui.core.words import lookup_words
from pitchcalc_gui.features.review.players.roster import Player, Roster
from pitchcalc_gui.language import tr

MOST_PLAYERS = 200
_NAME_WORDS = (
    "name names pupil pupils student students player child surname forename first last full family"
    " given vorname nachname familienname schuler schulerin nombre nombres apellido apellidos"
    " alumno alumna nom prenom eleve de famille s"
)
_INSTRUMENT_WORDS = {"instrument", "instruments", "instrumento"}
_NUMBERING = r"^\s*([0-9]{1,3}[.)º°]+-?|[-–•*])\s*(?=[^\W\d])"
_MOST_CELLS = 12
_LONGEST_LINE = 2000


def read_class(text: str, most: int = MOST_PLAYERS) -> list[Player]:
    """Raises InputError if it is too long."""
    lines = [line[:_LONGEST_LINE] for line in text.splitlines() if line.strip("\t ,;")]
    heading = lines.pop(0) if lines and _is_heading(lines[0]) else ""
    if len(lines) > most:
        raise InputError(tr("It has over {count} rows.", count=most))
    if mark := next((each for each in "\t;," if each in heading), ""):
        headings, *rows = (
            next(csv.reader([line], delimiter=mark, skipinitialspace=True))
            for line in (heading, *lines)
        )
        return [_under_headings(headings, row) if row[1:] else _as_typed(row[0]) for row in rows]
    return list(map(_as_typed, lines))


def newcomers(typed: Sequence[Player], members: Sequence[Player]) -> list[Player]:
    """A whole list may be pasted again, with those who are in the class. One line is always new."""
    known = Counter(_identity(each) for each in members if typed[1:])
    new = []
    for each in typed:
        known[key := _identity(each)] -= 1
        if known[key] < 0:
            new.append(each)
    return new


def _is_heading(line: str) -> bool:
    return any(_is_name_heading(cell) or _is_instrument_heading(cell) for cell in _cells(line))


def _is_name_heading(cell: str) -> bool:
    words = set(lookup_words(cell))
    return words <= set(_NAME_WORDS.split()) and any(len(word) > 2 for word in words)


def _is_instrument_heading(cell: str) -> bool:
    return not _INSTRUMENT_WORDS.isdisjoint(lookup_words(cell))


def _under_headings(headings: list[str], row: list[str]) -> Player:
    """Any other column, such as a group or absences, is no part of it."""
    last = len(headings) - 1
    cells = list(zip(headings, [*row[:last], " ".join(row[last:])], strict=False))
    instrument = next((cell for title, cell in cells if _is_instrument_heading(title)), "").strip()
    names = [cell for title, cell in cells if _is_name_heading(title)]
    names = names or [cell for _, cell in cells if any(map(str.isalpha, cell))][:1]
    name, key = " ".join(" ".join(names).split()) or "?", _instrument(instrument)
    return Player(name, key, unclear=instrument if key is None else "")


def _instrument(cell: str) -> InstrumentKey | None:
    """By its name, or as a transposition."""
    if re.fullmatch(r"0|[-+][0-9]{1,2}", cell) and abs(int(cell)) <= WIDEST_TRANSPOSITION:
        return int(cell)
    return instrument_named(cell)


def _cells(line: str) -> list[str]:
    marks = "\t" if "\t" in line.strip() else r"[,;:]| [-–] "
    return [
        cell.strip(' "') for cell in re.split(marks, line, maxsplit=_MOST_CELLS) if cell.strip(' "')
    ]


def _as_typed(line: str) -> Player:
    cells = _cells(re.sub(_NUMBERING, "", line)) or [line.strip() or "?"]
    if len(cells) > 1 and isinstance(key := _instrument(cells[-1]), int):
        named = _as_typed(
            ", ".join(cells[:-1])
        )  # with its instrument, that number is something else
        return named if named.instrument is not None else Player(" ".join(cells[:-1]), key)
    cells = [
        cell for cell in cells if not re.fullmatch(r"[0-9]+\.?", cell)
    ] or cells  # such as a year
    parts = cells if len(cells) > 1 else cells[0].split(maxsplit=_MOST_CELLS)
    # The instrument may span parts, as in “euphonium, treble clef”. The last and longest counts.
    ends = range(len(parts), 1, -1) if len(cells) > 1 else [len(parts)]
    for end in ends:
        for start in range(1, end):
            is_initial = re.fullmatch(r"[B-RU-Z]\.", parts[start])  # but “A. Sax”, “S.” and “T.”
            if not is_initial and (key := _instrument(" ".join(parts[start:end]))) is not None:
                return Player(" ".join(parts[:start]), key)
    if len(cells) > 1 and names_an_instrument(cells[-1]):
        return Player(" ".join(cells[:-1]), None, unclear=cells[-1])
    return Player(" ".join(cells), None)  # the last may be a surname


def returning(typed: Sequence[Player], roster: Roster) -> list[Player]:
    """Those who are known, and in no class, come back with their history."""
    enrolled = {each for own in roster.classes.values() for each in own.members}
    free = [each for each in roster.players.values() if each.id not in enrolled]
    found = []
    for each in typed:
        name, instrument = _identity(each)
        known = [own for own in free if _identity(own) == (name, instrument)]
        if instrument is None:  # a name alone will do, unless it has a namesake
            known = [own for own in free if _identity(own)[0] == name]
        found.append(free.pop(free.index(known[0])) if len(known) == 1 else each)
    return found


def _identity(player: Player) -> tuple[str, InstrumentKey | None]:
    return " ".join(lookup_words(player.name)) or player.name, player.instrument
