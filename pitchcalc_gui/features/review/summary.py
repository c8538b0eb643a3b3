"""All that is said beneath a take: on the page, on the stage and on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.note import Note
from ...language import tr
from .appraisal import Appraisal
from .judged_note import Aside, by_note
from .performance import Performance
from .performance_text import headline, moved_words, placed_fixes, praise, remarks
from .take_text import summary, work_lines

_RELATIVE_MINOR = 3  # fifths above the major


@dataclass(frozen=True)
class Summary:
    headline: str = ""
    remarks: str = ""
    advice: Sequence[tuple[str, str]] = ()  # what is wrong, and how often
    is_fix: bool = True  # else the advice only says why there is none
    places: Sequence[int | None] = ()  # the written note that each piece of advice is about


def summarise(judged: Appraisal, *, one_voice: bool, unfinished: bool) -> Summary:
    if not one_voice:
        words = tr(
            "This is not one voice, so its notes are unreliable. Drift shows its overall pitch."
        )
        return Summary(remarks=words)
    if judged.performance:
        return _performed(judged.performance, unfinished)
    if not judged.notes:
        return Summary(remarks="" if unfinished else tr("No notes were found in this take."))
    lines = [] if unfinished else work_lines(judged.notes, by_note(judged.notes), judged.state)
    is_fix = all(often for _, often in lines)
    return Summary(summary(judged.notes, judged.shift_cents), _guess(judged), lines, is_fix)


def _performed(performance: Performance, unfinished: bool) -> Summary:
    if unfinished:
        return Summary(headline(performance), " ".join(moved_words(performance)))
    if performance.following.lost:
        words = tr("Nothing is judged. Choose other music under Playing, or record again.")
        return Summary(tr("This sounds like other music"), words)
    if not performance.shown:
        return Summary(tr("No note of this music was heard"))
    said = " ".join(filter(None, (*remarks(performance), praise(performance))))
    found = placed_fixes(performance)
    return Summary(
        headline(performance), said, [(fix, "") for fix, _ in found], True, [n for _, n in found]
    )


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
