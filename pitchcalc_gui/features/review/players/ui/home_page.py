"""One page about one pupil, to send home.

No take's title or class's name is on it, since either may name another child.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QRectF

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.levels import level_words
from pitchcalc_gui.features.review.analysis import TakeAnalysis
from pitchcalc_gui.features.review.players.progress import Scored, day, habit_words
from pitchcalc_gui.features.review.players.ui.score_chart import ScoreChart
from pitchcalc_gui.features.review.result import Turn
from pitchcalc_gui.features.review.room.text import result_words, turn_mark
from pitchcalc_gui.features.review.ui.exports import marked_staff, marks_key
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.workbench.paper import PAGE_WIDTH, Paper, draw_picture, write, write_lines
from pitchcalc_gui.workbench.theme import LIGHT
from pitchcalc_gui.workbench.widgets.error_bars import ErrorBars

_STAFF_TOP = 176
_COMMENT_HEIGHT, _CHART_HEIGHT, _HEADING = 130, 130, 26
_MOST_ROUNDS, _MOST_LISTED = 6, 16  # on one line; and one to a line


class Progress(NamedTuple):
    """All that the page says."""

    name: str
    instrument: str
    piece: Sequence[Scored]
    latest: TakeAnalysis | None  # of that piece
    usual: Mapping[str, Deviation]
    rounds: Sequence[tuple[Take, Turn]]
    comment: str


def rounds_words(rounds: Sequence[tuple[Take, Turn]]) -> str:
    marks = (f"{day(take)} {turn_mark(turn)[0]}" for take, turn in rounds[-_MOST_ROUNDS:])
    return tr("Tuning checks in class") + ": " + " · ".join(marks) if rounds else ""


def home_page_pdf(progress: Progress) -> bytes:
    with Paper(progress.name) as paper:
        today = f"{datetime.now():%Y-%m-%d}"
        latest = progress.latest
        level = level_words(progress.piece[-1].take.level, latest.judged.state) if latest else ""
        paper.heading(progress.name, " · ".join(filter(None, (progress.instrument, level, today))))
        top = paper.height - _COMMENT_HEIGHT - 2 * (_CHART_HEIGHT + _HEADING + 12) - 2 * _HEADING
        if progress.latest:
            _latest(paper, progress.piece[-1], progress.latest, top - 8)
        else:
            top = 80
        chart, bars = ScoreChart(), ErrorBars("")
        chart.show_takes(progress.piece)
        bars.show_errors(list(progress.usual.values()), list(progress.usual))
        for shown, words, picture in (
            (progress.piece, chart.accessibleName(), chart),
            (progress.usual, habit_words(progress.usual), bars),
        ):
            if shown:
                write(paper.painter, words, _line(top), 15, bold=True)
                draw_picture(
                    paper.painter, picture, QRectF(0, top + _HEADING, PAGE_WIDTH, _CHART_HEIGHT)
                )
                top += _HEADING + _CHART_HEIGHT + 12
        if progress.latest or not progress.rounds:
            write(paper.painter, rounds_words(progress.rounds), _line(top), 13)
        else:
            top = _list_rounds(paper, progress.rounds[-_MOST_LISTED:], top)
        if progress.comment.strip():
            write(paper.painter, tr("Teacher's comment"), _line(top + _HEADING), 15, bold=True)
            box = QRectF(0, top + 2 * _HEADING, PAGE_WIDTH, paper.height - top - 2 * _HEADING)
            write_lines(paper.painter, progress.comment, box, 14)
    return paper.data


def _line(top: float) -> QRectF:
    return QRectF(0, top, PAGE_WIDTH, _HEADING)


def _list_rounds(paper: Paper, rounds: Sequence[tuple[Take, Turn]], top: float) -> float:
    """In words, where they have the page to themselves. Gives the top of its last line."""
    write(paper.painter, tr("Tuning checks in class"), _line(top), 15, bold=True)
    for take, turn in rounds:
        top += _HEADING
        words, _ = turn_mark(turn) if turn.instead else result_words(turn.deviation)
        write(paper.painter, f"{day(take)}    {words}", _line(top), 14)
    write(paper.painter, marks_key(), _line(top + _HEADING), 11, LIGHT.muted)
    return top + _HEADING + 12


def _latest(paper: Paper, scored: Scored, analysis: TakeAnalysis, bottom: float) -> None:
    said = analysis.summary
    write(
        paper.painter,
        f"{scored.result.music} · {day(scored.take)} · {said.headline}",
        _line(72),
        18,
        bold=True,
    )
    for place, advice in enumerate(said.advice):
        write(paper.painter, advice.words, _line(102 + 22 * place), 14)
    if performance := analysis.judged.performance:
        box = QRectF(0, _STAFF_TOP, PAGE_WIDTH, bottom - _STAFF_TOP - 20)
        staff = marked_staff(performance, box.height())
        first = min(said.advice[0].finding.places) if said.advice and said.advice[0].finding else 0
        staff.scroll_to(staff.line_of(first))  # a long piece shows where its first advice begins
        draw_picture(paper.painter, staff, box)
        write(paper.painter, marks_key(), _line(box.bottom()), 11, LIGHT.muted)
