"""A lesson as a worksheet, with or without its answers."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import (
    QColor,
    QPainter,
)

from pitchcalc_gui.core.deviation import measure
from pitchcalc_gui.core.questions import PROMPTS, answer, given, heading
from pitchcalc_gui.core.report import report
from pitchcalc_gui.core.settings_report import settings_words
from pitchcalc_gui.core.state import Asks, Hidden, Step
from pitchcalc_gui.features.lessons.lesson_file import Lesson
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.gauge_picture import paint_verdict
from pitchcalc_gui.workbench.paper import PAGE_WIDTH, Paper, write, write_lines
from pitchcalc_gui.workbench.theme import LIGHT

_HEADING_HEIGHT, _STEP_HEIGHT = 70, 214


def worksheet(
    lesson: Lesson, answers: bool, decimals: int, steps: Iterable[Step] | None = None
) -> bytes:
    """`steps` may give the lesson's own, while it reports progress."""
    with Paper(lesson.title) as paper:
        name = tr("Answers") if answers else tr("Name {blank}", blank="_" * 40)
        paper.heading(lesson.title or tr("Worksheet"), name)
        painter, top = paper.painter, _HEADING_HEIGHT
        for number, step in enumerate(steps or lesson.steps, 1):
            if top + _STEP_HEIGHT > paper.height:
                paper.new_page()
                top = 0
            painter.save()
            painter.translate(0, top)
            _question(painter, number, step, answers, decimals)
            painter.restore()
            top += _STEP_HEIGHT
    return paper.data


def _question(painter: QPainter, number: int, step: Step, answers: bool, decimals: int) -> None:
    def line(
        text: str, top: int, pixels: int, colour: str = LIGHT.text, bold: bool = False
    ) -> None:
        write(painter, text, QRectF(0, top, 410, 1.4 * pixels), pixels, colour, bold=bold)

    painter.setPen(QColor(LIGHT.line))
    painter.drawLine(QLineF(0, 0, PAGE_WIDTH, 0))
    shown = report(step.state, step.tab, decimals)
    by_ear = step.hidden is Hidden.EVERYTHING and not answers
    asking = step.asks is not Asks.NOTHING and step.tab.is_calculator
    title = tr("Listen, and write down what you hear") if by_ear else step.title
    title = heading(step, step.hidden) if asking else title
    write(painter, f"{number}. {title}", QRectF(0, 10, PAGE_WIDTH, 24), 16, LIGHT.text, bold=True)
    line("" if by_ear else given(step, decimals), 40, 20)
    line(settings_words(step.state), 68, 11, LIGHT.muted)
    answered = answers and step.tab.is_calculator
    if answered and (asking or step.explanation or step.teacher_notes):
        right = answer(step.state, step.tab, step.asks, decimals)
        line(right.result, 86, 24, LIGHT.accent, bold=True)
        line(right.working, 118, 13)
        notes = (
            tr("For the teacher: {notes}", notes=step.teacher_notes) if step.teacher_notes else ""
        )
        write_lines(painter, f"{step.explanation}\n{notes}".strip(), QRectF(0, 138, 410, 72), 12)
    elif asking:
        asked = tr(PROMPTS[step.asks]) if step.title else tr("Answer")
        prompts = (asked,) if by_ear else (tr("Working"), asked)
        for index, prompt in enumerate(prompts):
            line(prompt, 90 + 50 * index, 12, LIGHT.muted)
            painter.drawLine(QLineF(0, 132 + 50 * index, 400, 132 + 50 * index))
    elif answered:
        line(shown.result, 90, 24, LIGHT.accent, bold=True)
        for index, text in enumerate((shown.summary, *shown.working)):
            line(text, 124 + 19 * index, 13)
    else:
        verdict = tr("Sharp, flat or in tune?")
        if not by_ear and step.tab.is_calculator:
            target = measure(step.state, step.tab).target
            verdict = tr("Sharp, flat or in tune against {target}?", target=target)
        for index, prompt in enumerate((tr("Working"), tr("Cents"), verdict)):
            line(prompt, 90 + 38 * index, 12, LIGHT.muted)
            painter.drawLine(QLineF(0, 124 + 38 * index, 400, 124 + 38 * index))
    deviation = measure(step.state, step.tab) if answered else None
    if asking and step.asks is not Asks.CENTS and not answers:
        return  # there is no needle to draw
    paint_verdict(painter, QRectF(430, 36, 290, 174), deviation, float(step.state.zone_cents), 15)
