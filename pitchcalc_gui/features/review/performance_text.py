"""Music that was meant, and a performance of it, in plain words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import correlation, linear_regression, median

from ...core.deviation import Verdict, error_words
from ...core.interval_names import octaves_name
from ...core.notation import Notation
from ...core.parse.number import quoted
from ...language import grouped, tr, tr_count, tr_later
from ...scores.piece import SCALE_TITLES, SHAPES, Music, Piece, ScaleChoice
from .judged_note import JudgedNote
from .performance import Performance

_MOST_FIXES = 3
_MOST_LISTED = 4
_MICROTONE_CENTS = 20
_USUAL_TRANSPOSITIONS = (2, 7, 9, 14, 21)  # of instruments in B♭, F and E♭
_BLIP_SECONDS = 0.15  # one note shorter than this is no ground for advice
_FEWEST_OVERALL, _OVERALL_SHARE = 5, 0.75  # notes, and the share of them that are off one way
_FEWEST_DRIFTING, _STEADY_SLOPE = 10, 0.8  # notes, and their correlation with time
_LITTLE = 1.5  # times the zone
_UNHEARD_CENTS = 40  # a note that was not heard ranks with an error this large
_ALWAYS = {
    Verdict.FLAT: tr_later("{note} is too low, {often}."),
    Verdict.SHARP: tr_later("{note} is too high, {often}."),
}
_ONCE = {
    (Verdict.FLAT, False): tr_later("Note {number}, {note}, is too low."),
    (Verdict.SHARP, False): tr_later("Note {number}, {note}, is too high."),
    (Verdict.FLAT, True): tr_later("Note {number}, {note}, is a little low."),
    (Verdict.SHARP, True): tr_later("Note {number}, {note}, is a little high."),
}
Fix = tuple[float, str, int]  # how much it matters, its sentence, and its first note


def music_title(music: Music, notation: Notation, shape: str = "") -> str:
    """A scale that was given no shape is called by the `shape` that was played."""
    if isinstance(music, Piece):
        return music.title
    if isinstance(music, ScaleChoice):
        title = tr(SCALE_TITLES[music.kind], key=notation.letter_name(music.tonic))
        shape = music.shape or shape
        return f"{title}, {tr(SHAPES[shape])}" if shape else title
    name = notation.letter_name if music.any_octave else notation.sounding_name
    return quoted(" ".join(map(name, music.notes[:20])), 40)


def written_name(performance: Performance, note_index: int) -> str:
    written = performance.piece.notes[note_index]
    arrow = "" if abs(written.cents) < _MICROTONE_CENTS else "↑" if written.cents > 0 else "↓"
    return performance.following.notation.letter_name(written.note) + arrow


def note_number(performance: Performance, note_index: int) -> str:
    bar = performance.piece.bars[performance.piece.notes[note_index].bar].number
    return (
        tr("{number} (bar {bar})", number=note_index + 1, bar=bar) if bar else str(note_index + 1)
    )


def wrong_words(note: JudgedNote, notation: Notation) -> str:
    meant = notation.letter_name(notation.written(note.nearest.note))
    return tr("{played}, not {meant}", played=note.instead, meant=meant)


def mark(performance: Performance, unfinished: bool, note_index: int) -> tuple[str, str]:
    """What stands under a written note, and the name of the note's colour."""
    if not (note := performance.at(note_index)):
        if note_index in performance.unheard:
            return tr("not heard"), "faded"
        return "", "faded" if performance.shown and not unfinished else "text"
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
    if performance.is_out_of_tune:
        return tr(
            "{share}, but all {error}", share=words, error=error_words(performance.shift_cents, 0)
        )
    return tr("{share}, in another key", share=words) if performance.key_semitones else words


def moved_words(performance: Performance) -> list[str]:
    """Of another key or octave."""
    said, semitones = [], 12 * performance.following.octaves + performance.key_semitones
    if performance.is_out_of_tune:
        said.append(tr("They are judged against each other. If it was an instrument, tune it."))
    elif performance.key_semitones:
        sizes = tr_count("{count} semitone", "{count} semitones", abs(semitones))
        said.append(
            tr("Played in another key, {interval} higher, and judged there.", interval=sizes)
            if semitones > 0
            else tr("Played in another key, {interval} lower, and judged there.", interval=sizes)
        )
        if -semitones in _USUAL_TRANSPOSITIONS and not performance.following.notation.transposition:
            said.append(tr("For a transposing instrument, choose it under Playing."))
    elif semitones:
        octaves = octaves_name(abs(performance.following.octaves))
        said.append(
            tr("Played {octaves} higher than written.", octaves=octaves)
            if semitones > 0
            else tr("Played {octaves} lower than written.", octaves=octaves)
        )
    return said


def remarks(performance: Performance) -> list[str]:
    """What is said once, and not marked on each note."""
    said, reached, written = moved_words(performance), performance.reached, performance.piece.notes
    if reached and not all(each.optional for each in written[: reached.start]):
        said.append(tr("Began at note {number}.", number=note_number(performance, reached.start)))
    if reached and not all(each.optional for each in written[reached.stop :]):
        said.append(
            tr("Stopped after note {number}.", number=note_number(performance, reached[-1]))
        )
    for skip in performance.skips[:2]:
        first, last = (note_number(performance, note_index) for note_index in (skip[0], skip[-1]))
        said.append(tr("Skipped notes {first} to {last}.", first=first, last=last))
    if places := performance.octave_off:
        said.append(
            tr_count(
                "Note {numbers} was in another octave.",
                "Notes {numbers} were in another octave.",
                len(places),
                numbers=_numbers(performance, places),
            )
        )
    if performance.repeated and performance.good < performance.total:
        said.append(tr("In a repeat, the worse time counts."))
    said += performance.piece.doubt_words
    if performance.slips:
        said.append(
            tr_count(
                "{count} slip on the way does not count.",
                "{count} slips on the way do not count.",
                performance.slips,
            )
        )
    if performance.went_back:
        said.append(tr("Where you went back, the last try counts."))
    return said


def praise(performance: Performance) -> str:
    if performance.is_out_of_tune:
        return ""
    if performance.total and performance.good == performance.total:
        if performance.slips:
            return tr("Apart from that, every note was in tune.")
        if performance.skips:
            return tr("Every note that you played was in tune.")
        return tr("Well done: every note was in tune.")
    counts = Counter(written_name(performance, note_index) for note_index in performance.counted)
    off = _off_names(performance)
    good = [name for name, _ in counts.most_common() if name not in off]
    return tr("Always in tune: {notes}.", notes=", ".join(good[:7])) if good else ""


def _off_names(performance: Performance) -> set[str]:
    """Of the notes that were out of tune or not heard."""
    return {
        written_name(performance, note_index)
        for note_index in _tried(performance)
        if not _is_good(performance, note_index)
    }


def improvement(performance: Performance, before: Performance, number: int) -> str:
    """Against try `number`, on the notes that both reached."""
    both = sorted(_tried(performance) & _tried(before))
    if 2 * len(both) <= min(len(_tried(performance)), len(_tried(before))):
        return ""
    if any(written_name(performance, n) != written_name(before, n) for n in both):
        return ""
    if performance.is_out_of_tune or before.is_out_of_tune or not performance.good + before.good:
        return ""
    gain = sum(
        _is_good(performance, note_index) - _is_good(before, note_index) for note_index in both
    )
    if gain > 0:
        words = tr("{count} more than in try {number}", count=gain, number=number)
    elif gain < 0:
        words = tr("{count} fewer than in try {number}", count=-gain, number=number)
    else:
        words = tr("As many as in try {number}", number=number)
    if _tried(performance) != _tried(before):
        words = tr("{change}, on the same notes", change=words)
    was_off = dict.fromkeys(written_name(performance, n) for n in both if not _is_good(before, n))
    still_off = _off_names(performance)
    mended = [name for name in was_off if name not in still_off]
    return (
        f"{words} · " + tr("better now: {notes}", notes=", ".join(mended[:3])) if mended else words
    )


def _tried(performance: Performance) -> set[int]:
    return {*performance.counted, *performance.unheard}


def _is_good(performance: Performance, note_index: int) -> bool:
    return note_index in performance.counted and performance.counted[note_index].deviation.in_tune


def placed_fixes(performance: Performance) -> list[tuple[str, int | None]]:
    """The few things to mend, the most pressing first, each with a written note that shows it."""
    overall = _drifted(performance) or _overall(performance)
    found = [
        *_wrong_notes(performance),
        *_unheard(performance),
        *([] if overall else _mistuned(performance)),
    ]
    ranked = [fix[1:] for fix in sorted(found, key=lambda fix: -fix[0])]
    return [*((sentence, None) for sentence in overall), *ranked][:_MOST_FIXES]


def _drifted(performance: Performance) -> list[str]:
    """If one steady slope accounts for most of the errors."""
    notes = [note for note in performance.notes if note.counted and not note.instead]
    times, cents = [n.heard.start_seconds for n in notes], [n.cents for n in notes]
    if len(notes) < _FEWEST_DRIFTING or max(cents) - min(cents) < 2 * notes[0].zone_cents:
        return []
    change = linear_regression(times, cents).slope * (times[-1] - times[0])
    if abs(correlation(times, cents)) < _STEADY_SLOPE or abs(change) < 2 * notes[0].zone_cents:
        return []
    if change < 0:
        return [tr("The pitch sank as you went on, by about {cents} ¢.", cents=round(-change))]
    return [tr("The pitch rose as you went on, by about {cents} ¢.", cents=round(change))]


def _overall(performance: Performance) -> list[str]:
    notes = list(performance.counted.values())
    verdicts = Counter(note.deviation.verdict for note in notes if not note.instead)
    most = max(verdicts[Verdict.FLAT], verdicts[Verdict.SHARP])
    if most < max(_FEWEST_OVERALL, _OVERALL_SHARE * len(notes)):
        return []
    error = error_words(median(note.cents for note in notes), 0)
    return [tr("Nearly every note is about {error}. Tune first, or tick Own pitch.", error=error)]


def _numbers(performance: Performance, places: Sequence[int]) -> str:
    if len(places) == 1:
        return note_number(performance, places[0])
    numbers = [str(note_index + 1) for note_index in places]
    if len(numbers) > _MOST_LISTED:
        return f"{', '.join(numbers[:_MOST_LISTED])}…"
    return tr("{others} and {last}", others=", ".join(numbers[:-1]), last=numbers[-1])


def _wrong_notes(performance: Performance) -> Iterator[Fix]:
    wrong: dict[tuple[str, str], list[int]] = defaultdict(list)
    for note_index, note in performance.counted.items():
        if note.instead:
            wrong[note.instead, written_name(performance, note_index)].append(note_index)
    for (played, meant), places in wrong.items():
        sentence = tr_count(
            "Note {numbers} was {played}. It should be {meant}.",
            "Notes {numbers} were {played}. They should be {meant}.",
            len(places),
            numbers=_numbers(performance, places),
            played=played,
            meant=meant,
        )
        yield 100 * len(places), sentence, places[0]


def _unheard(performance: Performance) -> Iterator[Fix]:
    if places := performance.unheard:
        sentence = tr_count(
            "Note {numbers} was not heard.",
            "Notes {numbers} were not heard.",
            len(places),
            numbers=_numbers(performance, places),
        )
        yield _UNHEARD_CENTS * len(places), sentence, places[0]


def _mistuned(performance: Performance) -> Iterator[Fix]:
    played = Counter(written_name(performance, note_index) for note_index in performance.counted)
    off: dict[tuple[str, Verdict], list[int]] = defaultdict(list)
    for note_index, note in performance.counted.items():
        if not note.instead and not note.deviation.in_tune:
            off[written_name(performance, note_index), note.deviation.verdict].append(note_index)
    for (name, verdict), places in off.items():
        notes = [performance.counted[note_index] for note_index in places]
        size = sum(abs(note.cents) for note in notes)
        if len(places) > 1:
            often = how_often(len(places), played[name])
            yield size, tr(_ALWAYS[verdict], note=name, often=often), places[0]
        elif notes[0].seconds >= _BLIP_SECONDS:
            sentence = _ONCE[verdict, size <= _LITTLE * notes[0].zone_cents]
            yield (
                size,
                tr(sentence, number=note_number(performance, places[0]), note=name),
                places[0],
            )


def how_often(off: int, played: int) -> str:
    if off < played:
        return tr("{off} of {count} times", off=off, count=played)
    often = {1: tr("once"), 2: tr("both times")}
    return often.get(played) or tr("all {count} times", count=played)
