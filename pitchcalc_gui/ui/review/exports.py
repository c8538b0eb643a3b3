"""A take as CSV, as a one-page report, and as sound."""

import math
import shutil
from datetime import datetime
from typing import BinaryIO

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...core.settings_report import settings_words
from ...core.state import State
from ...language import tr
from ...storage import takes
from ...text.review import (
    drift_sentence,
    drift_sheet,
    notes_sheet,
    player_grid,
    players_sheet,
    summary,
    work_lines,
)
from ..paper import PAGE_WIDTH, Paper, draw_picture, write
from ..saving import ask_path, export_table, file_name, save_pdf, save_with
from ..theme import LIGHT
from ..widgets.bars import Bars
from .drift_view import DriftView
from .notes_view import NotesView
from .review import Review
from .session import Session


def show_means(bars: Bars, session: Session) -> None:
    own, other = ({m.name: m for m in means} for means in (session.means, session.compared_means))
    names = sorted(both := other | own, key=lambda name: both[name].place)
    bars.show_errors(
        [own[name].deviation if name in own else None for name in names],
        names,
        [other[name].cents if name in other else math.nan for name in names],
    )


def _name(session: Session) -> str:
    return file_name(session.take.title if session.take else "") or tr("Take")


def save_table(review: Review) -> None:
    session, view = review.session, review.session.view
    players = session.take.players if session.take else ()
    rows = drift_sheet(*session.drift()) if view == "drift" else notes_sheet(session.notes, players)
    if view == "players":
        rows = players_sheet(session.notes, players)
    export_table(review.context, review.window, _name(session), rows)


def save_sound(review: Review) -> None:
    def copy(file: BinaryIO) -> None:
        if take := review.session.take:
            with (take.folder / takes.SOUND).open("rb") as sound:
                shutil.copyfileobj(sound, file)

    name = tr("{take} sound", take=_name(review.session))
    path = ask_path(review.context, review.window, tr("Export"), f"{name}.wav", tr("WAV sound"))
    save_with(review.context, path, copy)


def save_report(review: Review) -> None:
    save_pdf(review.context, review.window, _name(review.session), lambda: report(review))


def report(review: Review) -> bytes:
    session, state = review.session, review.context.model.state
    if not (take := session.take):
        return b""
    with Paper(take.title) as paper:
        painter = paper.painter
        when = f"{datetime.fromtimestamp(take.created):%Y-%m-%d %H:%M}"
        paper.heading(take.title, f"{when} · {settings_words(state)}")
        if take.players:
            paper.grid(player_grid(session.notes, take.players), 80)
        elif session.one_voice and session.view != "drift":
            _notes(painter, review, state)
        else:
            _drift(painter, session)
    return paper.data


def _notes(painter: QPainter, review: Review, state: State) -> None:
    session = review.session
    view, bars = NotesView(review.context, session), Bars("")
    view.look_at(0, session.seconds)
    show_means(bars, session)
    write(
        painter,
        summary(session.notes, session.shift_cents),
        QRectF(0, 72, PAGE_WIDTH, 26),
        18,
        bold=True,
    )
    draw_picture(painter, view, QRectF(0, 104, PAGE_WIDTH, 460))
    write(painter, tr("By note"), QRectF(0, 580, PAGE_WIDTH, 20), 13, LIGHT.muted)
    draw_picture(painter, bars, QRectF(0, 600, PAGE_WIDTH, 180))
    write(painter, tr("To work on"), QRectF(0, 800, PAGE_WIDTH, 20), 13, LIGHT.muted)
    for place, parts in enumerate(work_lines(session.means, state)):
        line = ", ".join(filter(None, parts))
        write(painter, line, QRectF(0, 822 + 26 * place, PAGE_WIDTH, 24), 17, bold=True)


def _drift(painter: QPainter, session: Session) -> None:
    view, curve = DriftView(), session.drift()
    view.show_drift(*curve)
    write(painter, drift_sentence(*curve), QRectF(0, 76, PAGE_WIDTH, 28), 18, bold=True)
    draw_picture(painter, view, QRectF(0, 110, PAGE_WIDTH, 420))
