"""What the menus load only when it is first asked for, which keeps the start quick."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from ..language import tr
from ..workbench.saving import ask_path, save
from ..workbench.stage.slide import Slide
from .shell import Shell

if TYPE_CHECKING:
    from ..workbench.stage.view import StageView


def about(window: Shell) -> QDialog:
    from .help.about import AboutWindow

    return AboutWindow(window)


def learn(window: Shell) -> QDialog:
    from .help.learn import LearnWindow

    return LearnWindow(window.context, window)


def manual(window: Shell) -> QDialog:
    from .help.manual import ManualWindow

    return ManualWindow(window)


def devices(window: Shell) -> QDialog:
    from .devices import DevicesWindow

    return DevicesWindow(window.context, window.playback, window.listener, window)


def tuning(window: Shell) -> QDialog:
    from ..features.tunings.ui.window import TuningWindow

    return TuningWindow(
        window.context, window.playback, window.scales, window, window.review.session
    )


def copy_picture(window: Shell) -> None:
    QApplication.clipboard().setImage(_picture(window))
    window.context.said.emit(tr("Copied the gauge as a picture"))


def save_picture(window: Shell) -> None:
    from ..features.lessons.ui.worksheet import png_bytes

    path = ask_path(
        window.context,
        window,
        tr("Save Picture"),
        tr("PitchCalc gauge") + ".png",
        tr("PNG picture"),
    )
    save(window.context, path, lambda: png_bytes(_picture(window)))


def _picture(window: Shell) -> QImage:
    from ..features.lessons.ui.worksheet import gauge_picture

    model = window.context.model
    return gauge_picture(model.result, model.deviation, window.context.decimals)


def review_tab(window: Shell) -> QWidget:
    from ..features.review.ui.tab import ReviewTab

    return ReviewTab(window.review)


def review_side(window: Shell) -> QWidget:
    from ..features.review.ui.side import ReviewSide

    return ReviewSide(window.review)


def review_slide(window: Shell, stage: "StageView") -> Slide:
    from ..features.review.ui import slide as presented

    return presented.review_slide(window.review, stage)


def pair_slide(window: Shell, stage: "StageView") -> Slide:
    from ..features.two_notes.ui import slide

    return slide.pair_slide(window.two_notes.page, stage)


def question_card(window: Shell) -> QWidget:
    from ..features.lessons.ui.question_card import QuestionCard

    return QuestionCard(window.context, window.open_lesson)


def higher_or_lower(window: Shell) -> QDialog:
    from ..features.ear_training.ui.exercises import HigherOrLower

    return HigherOrLower(window)


def tune_it(window: Shell) -> QDialog:
    from ..features.ear_training.ui.exercises import TuneIt

    return TuneIt(window)


def match_it(window: Shell, *, intervals: bool = False) -> QDialog:
    from ..features.ear_training.ui.exercises import MatchIt

    return MatchIt(window, intervals=intervals)
