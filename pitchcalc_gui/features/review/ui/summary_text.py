"""What the open take's views and exports say, from its session."""

from ....core.parse.number import quoted
from ....language import tr, tr_count
from ....scores.piece import Piece
from ....storage.takes import Take
from ....workbench.widgets.table_model import Shown
from ..advice import gains
from ..advice_text import gain_words
from ..performance_text import improvement, music_title, played_notes
from ..room.text import room_grid
from ..take_text import player_grid
from ..tries import try_number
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
    if not session.earlier or session.recording:
        return ""
    other, judged = session.earlier.take, session.earlier.judged
    performance, before, number = (
        session.performance,
        judged.performance,
        try_number(other, session.tries),
    )
    return improvement(performance, before, number) if performance and before and number else ""


def better_words(session: ReviewSession) -> str:
    now, before = session.performance, session.earlier and session.earlier.judged.performance
    if not (now and before and progress_words(session)):
        return ""
    return gain_words(gains(played_notes(now), played_notes(before)))


def players_table(session: ReviewSession) -> list[list[Shown]]:
    """Under a row of headings."""
    take = session.setup
    if take.room:
        rows = room_grid(take, session.notes, session.last_time, session.state.notation)
        return list(map(list, rows))
    return list(map(list, player_grid(session.notes, take.players)))
