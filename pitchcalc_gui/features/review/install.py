"""Adds Review, which is built when it is first asked for."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.features.review import ROSTER_FILE
from pitchcalc_gui.language import tr
from pitchcalc_gui.scores.kinds import SCORE_SUFFIXES, looks_like_score, refuse_other_scores
from pitchcalc_gui.workbench.context import Carried, Context
from pitchcalc_gui.workbench.file_kinds import FileKind, FileStart, Match

from . import RECORDING_SUFFIXES, TAB_NAME, TAKES_FOLDER
from .ui.trash import last_discarded, sweep

if TYPE_CHECKING:
    from .ui.review import Review

_RECORDING_START = re.compile(
    rb"#!AMR|RIFF|RF64|fLaC|FORM|caff|ID3|OggS|\x1aE\xdf\xa3|0&\xb2u|....ftyp|\xff[\xe2-\xfb]",
    re.DOTALL,
)


def install(context: Context) -> None:
    @cache
    def review() -> "Review":

        from .ui.assembly import build_review

        return build_review(context)

    def loaded() -> "Review | None":
        return review() if review.cache_info().currsize else None

    def take_hertz() -> list[float]:
        return [note.heard.hertz for note in review().session.notes if note.counted]

    context.add_lazy_tab(TAB_NAME, tr("Review"), lambda: review().page)
    context.offers.take_hertz = take_hertz
    context.file_kinds += (
        FileKind(SCORE_SUFFIXES, _match_score, lambda path: review().open_score(path)),
        FileKind(RECORDING_SUFFIXES, _match_recording, lambda path: review().importer.open(path)),
    )
    context.carried["take"] = Carried(
        save=lambda: (found := loaded()) and found.session.take,
        restore=lambda take: review().session.open(take),
        is_busy=lambda: bool((found := loaded()) and found.is_busy),
    )
    _add_menu_commands(context, review)
    context.started.connect(lambda: _reopen(context))
    sweep(context.home / TAKES_FOLDER)
    _remember_tuning(context)


def _add_menu_commands(context: Context, review: Callable[[], "Review"]) -> None:
    add = context.actions.add
    add(
        "record",
        tr("Re&cord"),
        lambda: review().record(),
        "Ctrl+R",
        checkable=True,
        stage_keys="R",
    )
    add(
        "practise",
        tr("&Note by Note"),
        lambda: review().practise(),
        "Ctrl+Shift+R",
        checkable=True,
        stage_keys="P",
    )
    undelete = add(
        "undeleteTake", tr("Bring Back the Last Deleted Take"), lambda: review().deleting.undelete()
    )
    undelete.setEnabled(bool(last_discarded(context.home / TAKES_FOLDER)))


def _remember_tuning(context: Context) -> None:
    """On this release's first start, for the takes that older ones left without their own."""
    if (context.home / TAKES_FOLDER).exists() and not (context.home / ROSTER_FILE).exists():
        from .players.older import keep_older_tuning  # late, to keep the start quick

        with suppress(InputError):  # Review tries again
            keep_older_tuning(context.home, context.model.state.tuning)


def _reopen(context: Context) -> None:
    """The last calculation holds any other tab, but Review is no kind of calculation."""
    model, preferences = context.model, context.preferences
    if preferences.now.reviewing:
        model.show_tab(TAB_NAME)
    model.changed.connect(lambda: preferences.set(reviewing=model.page.tab_name == TAB_NAME))


def _match_score(start: FileStart) -> Match:
    refuse_other_scores(start.path, start.data)
    if looks_like_score(start.data):
        return Match.BY_CONTENTS
    return Match.BY_SUFFIX if start.is_named(SCORE_SUFFIXES) else Match.NO


def _match_recording(start: FileStart) -> Match:
    if _RECORDING_START.match(start.data) and not start.data[:64].decode("latin-1").isprintable():
        return Match.BY_CONTENTS
    if start.is_named(RECORDING_SUFFIXES):
        return Match.BY_SUFFIX
    return Match.LAST_RESORT if start.text is None else Match.NO  # only the decoder can tell
