"""A take as CSV, as a report, and as sound."""

import shutil
from datetime import datetime
from functools import partial
from typing import BinaryIO

from PySide6.QtCore import QRectF

from pitchcalc_gui.features.review.performance import Performance
from pitchcalc_gui.features.review.performance_text import mark
from pitchcalc_gui.features.review.room.text import room_sheet, room_summary
from pitchcalc_gui.features.review.take_text import (
    drift_sentence,
    drift_sheet,
    notes_sheet,
    players_sheet,
)
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage import takes
from pitchcalc_gui.workbench.paper import PAGE_WIDTH, Paper, draw_picture, write, write_lines
from pitchcalc_gui.workbench.saving import ask_path, export_table, file_name, save_pdf, save_with
from pitchcalc_gui.workbench.theme import LIGHT
from pitchcalc_gui.workbench.widgets.error_bars import ErrorBars
from pitchcalc_gui.workbench.widgets.staff import Staff

from .drift_view import DriftView
from .line_page import show_means
from .notes_view import NotesView
from .review import Review
from .session import ReviewSession
from .summary_text import (
    better_words,
    players_table,
    playing_words,
    progress_words,
    take_title,
)

_UNDER_HEADING = 76


def _name(session: ReviewSession) -> str:
    return file_name(session.take.title if session.take else "") or tr("Take")


def save_table(review: Review) -> None:
    session, view = review.session, review.session.view
    players = session.take.players if session.take else ()
    rows = drift_sheet(*session.drift()) if view == "drift" else notes_sheet(session.notes, players)
    if view == "players" and session.setup.room:
        rows = room_sheet(
            session.setup, session.notes, session.comparison.last_time, session.state.notation
        )
    elif view == "players":
        rows = players_sheet(session.notes, players)
    export_table(review.context, review.window, _name(session), rows)


def save_sound(review: Review) -> None:
    def copy(file: BinaryIO) -> None:
        if take := review.session.take:
            with (take.folder / takes.SOUND).open("rb") as sound:
                shutil.copyfileobj(sound, file)

    name = tr("{take} sound", take=_name(review.session))
    path = ask_path(review.context, review.window, tr("Export"), f"{name}.wav", tr("WAV sound"))
    if path and path.exists():  # it may be the original, which is better than the take's copy
        words = tr(
            "{file} was left as it is: a recording is never replaced. Choose a new name.",
            file=path.name,
        )
        review.context.warn(words, "save")
    else:
        save_with(review.context, path, copy)


def save_report(review: Review) -> None:
    save_pdf(review.context, review.window, _name(review.session), lambda: report_pdf(review))


def report_pdf(review: Review) -> bytes:
    session = review.session
    if not (take := session.take):
        return b""
    with Paper(take.title) as paper:
        when = f"{datetime.fromtimestamp(take.created):%Y-%m-%d %H:%M}"
        settings = review.page.settings_words(session.state)
        whose = f"{session.player.name}: " if session.player else ""
        paper.heading(whose + take_title(take, session.tries), f"{when} · {settings}")
        if take.players:
            _headline(paper, room_summary(take, session.notes, session.state.notation))
            paper.grid(players_table(session), _UNDER_HEADING + 36)
        elif session.view == "drift":
            _drift(paper, session)
        elif session.performance:
            _staff(paper, session.performance, _summary(paper, session))
        else:
            _line(paper, session, _summary(paper, session))
    return paper.data


def _headline(paper: Paper, words: str) -> None:
    write(paper.painter, words, QRectF(0, _UNDER_HEADING, PAGE_WIDTH, 28), 20, bold=True)


def _summary(paper: Paper, session: ReviewSession) -> float:
    """Gives the height at which it ends."""
    said, top = session.analysis.summary, _UNDER_HEADING + 32
    _headline(paper, " · ".join(filter(None, (said.headline, progress_words(session)))))
    playing = f"{playing_words(session)}. " if session.music else ""
    write_lines(
        paper.painter,
        " ".join(filter(None, (playing + said.remarks, better_words(session)))),
        QRectF(0, top, PAGE_WIDTH, 38),
        14,
    )
    for place, advice in enumerate(said.advice):
        line = f"{place + 1}   {advice.words}" if advice.finding else advice.words
        write(paper.painter, line, QRectF(0, top + 42 + 24 * place, PAGE_WIDTH, 24), 16)
    if session.music:
        write(
            paper.painter,
            marks_key(),
            QRectF(0, top + 44 + 24 * len(said.advice), PAGE_WIDTH, 18),
            11,
            LIGHT.muted,
        )
    return top + 66 + 24 * len(said.advice)


def marks_key() -> str:
    return tr("✓ in tune · ▲ too high · ▼ too low · the figures are cents, 100 to a semitone")


def marked_staff(performance: Performance, height: float) -> Staff:
    """For paper, with only the lines that were played."""
    staff = Staff("")
    staff.resize(PAGE_WIDTH, int(height))
    staff.show_piece(performance.piece, partial(mark, performance, False))
    reached = performance.reached or range(1)
    staff.lines = staff.lines[staff.line_of(reached[0]) : staff.line_of(reached[-1]) + 1]
    return staff


def _staff(paper: Paper, performance: Performance, top: float) -> None:
    staff = marked_staff(performance, paper.height - top)
    while staff.first_line < len(staff.lines):
        if staff.first_line:
            paper.new_page()
        draw_picture(paper.painter, staff, QRectF(0, top, PAGE_WIDTH, paper.height - top))
        staff.first_line, top = staff.first_line + staff.lines_in_view, 0


def _line(paper: Paper, session: ReviewSession, top: float) -> None:
    view, bars = NotesView(session), ErrorBars("")
    view.look_at(0, session.seconds)
    show_means(bars, session)
    draw_picture(paper.painter, view, QRectF(0, top, PAGE_WIDTH, 460))
    write(paper.painter, tr("By note"), QRectF(0, top + 476, PAGE_WIDTH, 20), 13, LIGHT.muted)
    draw_picture(paper.painter, bars, QRectF(0, top + 496, PAGE_WIDTH, 180))


def _drift(paper: Paper, session: ReviewSession) -> None:
    view, curve = DriftView(), session.drift()
    view.show_drift(*curve)
    _headline(paper, drift_sentence(*curve))
    draw_picture(paper.painter, view, QRectF(0, _UNDER_HEADING + 34, PAGE_WIDTH, 420))
