"""What the open take's views and exports say, from its session."""

from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.features.review.advice import gains
from pitchcalc_gui.features.review.advice_text import gain_words
from pitchcalc_gui.features.review.performance_text import improvement, music_title, played_notes
from pitchcalc_gui.features.review.room.text import room_grid
from pitchcalc_gui.features.review.take_text import player_grid
from pitchcalc_gui.features.review.tries import try_number
from pitchcalc_gui.language import tr, tr_count
from pitchcalc_gui.scores.piece import Piece
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.workbench.widgets.table_model import Shown

from .session import ReviewSession


def take_title(take: Take, tries: list[Take]) -> str:
    title, number = quoted(take.title, 60), try_number(take, tries)
    if take.music and len(tries) > 1:
        return tr("{title}, try {number}", title=title, number=number)
    return title


def moved_title(semitones: int) -> str:
    if semitones > 0:
        return tr_count("{count} semitone higher", "{count} semitones higher", semitones)
    return (
        tr_count("{count} semitone lower", "{count} semitones lower", -semitones)
        if semitones
        else tr("As written")
    )


def playing_words(session: ReviewSession) -> str:
    performance = session.performance
    if not (session.music and performance):
        return tr("Choose the music")
    title = music_title(performance.following.music, performance.following.notation)
    is_moved = session.setup.semitones and isinstance(session.music, Piece)
    return f"{title}, {moved_title(session.setup.semitones)}" if is_moved else title


def progress_words(session: ReviewSession) -> str:
    if not session.comparison.earlier or session.recording:
        return ""
    other, judged = session.comparison.earlier.take, session.comparison.earlier.judged
    performance, before, number = (
        session.performance,
        judged.performance,
        try_number(other, session.tries),
    )
    return improvement(performance, before, number) if performance and before and number else ""


def better_words(session: ReviewSession) -> str:
    now, before = (
        session.performance,
        session.comparison.earlier and session.comparison.earlier.judged.performance,
    )
    if not (now and before and progress_words(session)):
        return ""
    return gain_words(gains(played_notes(now), played_notes(before)))


def players_table(session: ReviewSession) -> list[list[Shown]]:
    """Under a row of headings."""
    take = session.setup
    if take.room:
        rows = room_grid(take, session.notes, session.comparison.last_time, session.state.notation)
        return list(map(list, rows))
    return list(map(list, player_grid(session.notes, take.players)))
