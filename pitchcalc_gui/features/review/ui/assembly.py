"""Puts Review together, with its latest take open."""

from contextlib import suppress
from functools import cache, partial

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import instrument_key
from pitchcalc_gui.features.review import TAKES_FOLDER
from pitchcalc_gui.features.review.players.older import keep_older_tuning, older_tuning
from pitchcalc_gui.features.review.players.ui.register import Register
from pitchcalc_gui.features.review.shelf import Shelf
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.lazy import LazyWidget

from .commands import add_review_commands
from .level import level_button
from .review import Review
from .side import ReviewSide
from .slide import TakeStage, review_slide
from .tab import ReviewTab


def build_review(context: Context) -> Review:
    register = Register(context)
    review = Review(context, _shelf(context, register), register)
    add_review_commands(review)
    session, page = review.session, review.page
    session.open(next(iter(session.takes()), None))
    page.widget = ReviewTab(review)
    page.controls = LazyWidget(partial(ReviewSide, review))
    page.level_button = level_button(context, session)
    page.make_slide = partial(review_slide, review, cache(partial(TakeStage, review)))
    return review


def _shelf(context: Context, register: Register) -> Shelf:
    state, folder = context.model.state, context.home / TAKES_FOLDER
    if folder.exists() and not older_tuning(register.roster):
        with suppress(InputError):  # until it can be kept, older takes follow today's
            keep_older_tuning(context.home, state.tuning)
    shelf = Shelf(folder, older_tuning(register.roster) or state.tuning, instrument_key(state))
    register.adopt(shelf.takes()[0])
    return shelf
