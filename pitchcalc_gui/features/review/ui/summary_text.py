"""What the open take's views and exports say, from its session."""

from ....core.parse.number import quoted
from ....language import tr
from ....storage.takes import Take
from ....workbench.widgets.table_model import Shown
from ..judged_note import JudgedNote
from ..performance_text import improvement, music_title
from ..room.text import results, room_grid
from ..take_text import player_grid
from ..tries import try_number
from .session import ReviewSession


def take_title(take: Take, tries: list[Take]) -> str:
    title, number = quoted(take.title, 60), try_number(take, tries)
    if take.music and len(tries) > 1:
        return tr("{title}, try {number}", title=title, number=number)
    return title


def playing_words(session: ReviewSession) -> str:
    performance = session.performance
    if not (session.music and performance):
        return tr("Not said, so PitchCalc guesses")
    return music_title(session.music, performance.following.notation, performance.following.shape)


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


def last_time(session: ReviewSession) -> dict[tuple[str, int], JudgedNote]:
    earlier = session.earlier
    return results(earlier.take, earlier.notes) if earlier and earlier.take.room else {}


def players_table(session: ReviewSession) -> list[list[Shown]]:
    """Under a row of headings."""
    take = session.setup
    if take.room:
        rows = room_grid(take, session.notes, last_time(session), session.state.notation)
        return list(map(list, rows))
    return list(map(list, player_grid(session.notes, take.players)))
