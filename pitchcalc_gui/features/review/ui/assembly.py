"""Puts Review together, with its latest take open."""

from functools import cache, partial

from ....workbench.context import Context
from ....workbench.widgets.lazy import LazyWidget
from .commands import add_review_commands
from .level import level_button
from .review import Review
from .side import ReviewSide
from .slide import TakeStage, review_slide
from .tab import ReviewTab


def build_review(context: Context) -> Review:
    review = Review(context)
    add_review_commands(review)
    session, page = review.session, review.page
    session.open(next(iter(session.takes()), None))
    page.widget = ReviewTab(review)
    page.controls = LazyWidget(partial(ReviewSide, review))
    page.level_button = level_button(context, session)
    page.make_slide = partial(review_slide, review, cache(partial(TakeStage, review)))
    return review
