"""Note by note, in words."""

from pitchcalc_gui.core.deviation import error_words
from pitchcalc_gui.language import tr

from .advice_text import bar_label
from .performance import Performance
from .performance_text import written_name


def place_words(performance: Performance, place: int) -> str:
    """Its bar, and the word that is sung to it."""
    bar, word = bar_label(performance.piece, place), performance.piece.notes[place].word
    return f"{bar} · " + tr("“{word}”", word=word) if word else bar


def aimed_name(performance: Performance, place: int, *, any_octave: bool) -> str:
    notation = performance.piece.notation_at(place, performance.following.notation)
    return (
        written_name(performance, place)
        if any_octave
        else notation.name(performance.sounding(place))
    )


def aim_words(performance: Performance | None, place: int) -> str:
    if not performance:
        return ""
    return (
        tr("Play {note}", note=written_name(performance, place))
        + f", {bar_label(performance.piece, place)}"
    )


def last_take_words(performance: Performance, place: int) -> str:
    note = performance.counted.get(place)
    if not note or note.deviation.in_tune:
        return ""
    return tr("In your last take it was {error}", error=note.instead or error_words(note.cents, 0))


def finished_words(ticked: int, skipped: int) -> str:
    if skipped:
        return tr(
            "{good} of {count} held in tune. Now record it.", good=ticked, count=ticked + skipped
        )
    return tr("All held in tune. Now record it.")
