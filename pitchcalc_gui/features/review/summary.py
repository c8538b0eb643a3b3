"""All that is said beneath a take: on the page, on the stage, on paper and by the command."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pitchcalc_gui.core.instrument_choice import instrument_key
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.language import tr

from .advice import Finding, Played, findings
from .advice_text import finding_words
from .appraisal import Appraisal
from .judged_note import Aside, by_note
from .performance import Performance
from .performance_text import headline, moved_words, played_notes, praise, remarks
from .take_text import summary

_RELATIVE_MINOR = 3  # fifths above the major


class Advice(NamedTuple):
    words: str
    finding: Finding | None = None  # with none, it only says why there is no advice


@dataclass(frozen=True)
class Summary:
    headline: str = ""
    remarks: str = ""
    advice: Sequence[Advice] = ()


def summarise(judged: Appraisal, *, one_voice: bool, unfinished: bool) -> Summary:
    if judged.performance:
        return _performed(judged, judged.performance, unfinished)
    if not one_voice:
        words = tr(
            "Choose the music that was played, and PitchCalc listens for its notes. "
            "For a choir's overall pitch, see Drift under More."
        )
        return Summary(tr("More than one instrument is heard"), words)
    if not judged.notes:
        return Summary(remarks="" if unfinished else tr("No notes were found in this take."))
    advice = [] if unfinished else _guessed_advice(judged)
    return Summary(summary(judged.notes, judged.shift_cents), _guess(judged), advice)


def _worded(found: Sequence[Finding], judged: Appraisal) -> list[Advice]:
    piece = judged.performance.piece if judged.performance else None
    singer, zone = instrument_key(judged.state) == "voice", float(judged.state.zone_cents)
    return [
        Advice(finding_words(each, piece, singer=singer, zone_cents=zone), each) for each in found
    ]


def _performed(judged: Appraisal, performance: Performance, unfinished: bool) -> Summary:
    if unfinished:
        return Summary(headline(performance), " ".join(moved_words(performance)))
    if not performance.total and performance.following.accompanied:
        words = tr(
            "Nothing is judged. Play nearer to the microphone. "
            "If you pluck your instrument, choose it in the status strip."
        )
        if instrument_key(judged.state) == "voice":
            words = tr("Nothing is judged. Sing nearer to the microphone.")
        return Summary(tr("Your part was not heard, only other music"), words)
    if performance.following.lost:
        words = tr("Nothing is judged. Choose the music that was played, or record again.")
        return Summary(tr("This sounds like other music"), words)
    if not performance.shown:
        return Summary(tr("No note of this music was heard"))
    found = findings(played_notes(performance), performance.missed)
    said = " ".join(filter(None, (praise(performance), *remarks(performance))))
    return Summary(headline(performance), said, _worded(found, judged))


def _guessed_advice(judged: Appraisal) -> list[Advice]:
    counted = [(index, note) for index, note in enumerate(judged.notes) if note.counted]
    played = [Played(n, note.nearest.name, note) for n, note in counted if not note.between]
    if by_note(judged.notes) and (found := findings(played)):
        return _worded(found, judged)
    if len(played) < len(counted):
        return [Advice(tr("Some notes lie between two: say what you played"))]
    if all(each.note.deviation.in_tune for each in played):
        return [Advice(tr("Well done: every note was in tune."))] if played else []
    return [Advice(tr("No note was off for long, or the same way twice"))]


def _guess(judged: Appraisal) -> str:
    words = tr("This is a guess: each sound is taken for its nearest note.")
    if any(note.aside is Aside.TALK for note in judged.notes):
        words += " " + tr("Talk is left out.")
    if judged.key is None:
        return words
    major, minor = (
        judged.state.notation.letter_name(Note.from_midi(7 * fifths % 12, fifths))
        for fifths in (judged.key, judged.key + _RELATIVE_MINOR)
    )
    key = tr("The key seems to be {major} major or {minor} minor.", major=major, minor=minor)
    return f"{words} {key}"
