"""Music that was meant, and a performance of it, in plain words."""

from functools import partial

from pitchcalc_gui.core.interval import SEMITONE_CENTS
from pitchcalc_gui.core.interval_names import octaves_name
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.language import grouped, tr, tr_count
from pitchcalc_gui.scores.piece import SCALE_TITLES, SHAPES, Music, Piece, ScaleChoice

from .advice import Played
from .advice_text import bars_words
from .judged_note import Aside, JudgedNote
from .performance import Performance

_MICROTONE_CENTS = 20


def music_title(music: Music, notation: Notation) -> str:
    if isinstance(music, Piece):
        return music.title
    if isinstance(music, ScaleChoice):
        title = tr(SCALE_TITLES[music.kind], key=notation.letter_name(music.tonic))
        return f"{title}, {tr(SHAPES[music.shape])}" if music.shape else title
    name = notation.letter_name if music.any_octave else notation.sounding_name
    return quoted(" ".join(map(name, music.notes[:20])), 40)


def written_name(performance: Performance, note_index: int) -> str:
    written = performance.piece.notes[note_index]
    arrow = "" if abs(written.cents) < _MICROTONE_CENTS else "↑" if written.cents > 0 else "↓"
    return performance.following.notation.letter_name(written.note) + arrow


def wrong_words(note: JudgedNote, notation: Notation) -> str:
    meant = notation.letter_name(notation.written(note.nearest.note))
    return tr("{played}, not {meant}", played=note.instead, meant=meant)


def mark(performance: Performance, unfinished: bool, note_index: int) -> tuple[str, str]:
    """What stands under a written note, and the name of the note's colour."""
    if not (note := performance.at(note_index)):
        if note_index in performance.unheard:
            return tr("not heard"), "faded"
        return "", "faded" if performance.shown and not unfinished else "text"
    if note.aside:  # it cannot be told from someone else's
        return "?", "faded"
    if not note.counted:
        return tr("left out"), "faded"
    if note.instead:
        notation = performance.piece.notation_at(note_index, performance.following.notation)
        return wrong_words(note, notation), "off"
    sign = note.deviation.mark
    return f"{sign[0]} {sign[1:]}".strip(), "good" if note.deviation.in_tune else "off"


def headline(performance: Performance) -> str:
    if not performance.total:
        return ""
    words = tr_count(
        "{good} of {count} note in tune",
        "{good} of {count} notes in tune",
        performance.total,
        good=grouped(performance.good),
    )
    return words if performance.own_cents is None else tr("{share}, in your own key", share=words)


def played_notes(performance: Performance) -> list[Played]:
    own = sorted(performance.counted.items(), key=lambda each: each[1].heard.start_seconds)
    return [Played(place, written_name(performance, place), note) for place, note in own]


def moved_words(performance: Performance) -> list[str]:
    """Of another key or octave."""
    said, octaves = [], performance.following.octaves
    if performance.own_cents is not None:
        semitones = round(performance.shift_cents / SEMITONE_CENTS)
        size = f"{abs(round(performance.shift_cents))} ¢"
        if abs(semitones) > 1:
            size = tr_count("{count} semitone", "{count} semitones", abs(semitones))
        said.append(
            tr("Judged in your own key, {size} above the written one.", size=size)
            if performance.shift_cents > 0
            else tr("Judged in your own key, {size} below the written one.", size=size)
        )
    if octaves > 0:
        said.append(tr("Played {octaves} higher than written.", octaves=octaves_name(octaves)))
    elif octaves:
        said.append(tr("Played {octaves} lower than written.", octaves=octaves_name(-octaves)))
    return said


def remarks(performance: Performance) -> list[str]:
    """What is said once, and not marked on each note."""
    piece, reached = performance.piece, performance.reached
    said, bars = moved_words(performance), partial(bars_words, piece)
    if places := performance.doubted(Aside.TWO_PLAYERS):
        said.append(
            tr("Two players differ in {bars}, so those notes are not judged.", bars=bars(places))
        )
    if performance.doubted(Aside.ANOTHERS):
        said.append(tr("A note marked ? could not be told from the accompaniment."))
    if performance.began_late:
        first = written_name(performance, reached.start)
        said.append(
            tr("The first note heard was {note}, in {bar}.", note=first, bar=bars(reached[:1]))
        )
    if (stray := performance.strayed_from) is not None:
        said.append(tr("From {bar} on, some notes were not from your line.", bar=bars([stray])))
    elif performance.stopped_early:
        said.append(tr("Stopped in {bar}.", bar=bars(reached[-1:])))
    for skip in performance.skips[:2]:
        said.append(
            tr(
                "Nothing was heard from {first} to {last}.",
                first=bars(skip[:1]),
                last=bars(skip[-1:]),
            )
        )
    if places := performance.octave_off:
        said.append(
            tr_count(
                "{count} note was in another octave, in {bars}.",
                "{count} notes were in another octave, in {bars}.",
                len(places),
                bars=bars(places),
            )
        )
    return said + piece.doubt_words


def praise(performance: Performance) -> str:
    if not performance.total or performance.good < performance.total:
        return ""
    if performance.strayed_from is not None:
        return ""
    if performance.own_cents is not None:
        return tr("The notes were in tune with each other.")
    unjudged = len(performance.counted) < len(performance.shown) + len(performance.unheard)
    if unjudged or performance.skips or performance.began_late or performance.stopped_early:
        return tr("Every note that was judged was in tune.")
    return tr("Well done: every note was in tune.")


def improvement(performance: Performance, before: Performance, number: int) -> str:
    """Against try `number`, on the notes that both reached."""
    both = sorted(_tried(performance) & _tried(before))
    alike = (performance.own_cents is None) == (before.own_cents is None)
    if not (both and alike) or any(
        written_name(performance, n) != written_name(before, n) for n in both
    ):
        return ""
    gain = sum(_is_good(performance, place) - _is_good(before, place) for place in both)
    if gain > 0:
        words = tr("{count} more than in try {number}", count=gain, number=number)
    elif gain < 0:
        words = tr("{count} fewer than in try {number}", count=-gain, number=number)
    else:
        words = tr("As many as in try {number}", number=number)
    if _tried(performance) != _tried(before):
        words = tr("{change}, on the same notes", change=words)
    return words


def _tried(performance: Performance) -> set[int]:
    return {*performance.counted, *performance.missed}


def _is_good(performance: Performance, note_index: int) -> bool:
    return note_index in performance.counted and performance.counted[note_index].deviation.in_tune
