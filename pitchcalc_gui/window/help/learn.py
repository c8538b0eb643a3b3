"""Help → Learn: short pages, each with a worked example that loads with a click."""

import json
from dataclasses import replace

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QWidget

from ... import RESOURCES, language
from ...language import tr
from ...storage.codec import decode_step
from ...workbench.context import Context
from ...workbench.widgets.basic import button
from .markdown_window import MarkdownWindow

_FOLDER = RESOURCES / "learn"


class LearnWindow(MarkdownWindow):
    def __init__(self, context: Context, parent: QWidget) -> None:
        own = _FOLDER / language.current().code
        paths = sorted(own.glob("*.md")) or sorted(_FOLDER.glob("*.md"))
        manual = button(
            tr("How to use PitchCalc…"), lambda: context.actions["openManual"].trigger()
        )
        super().__init__(
            parent, "learn", tr("Learn"), [p.read_text("utf-8") for p in paths], manual
        )
        self._context, self._model = context, context.model
        self._examples = json.loads((_FOLDER / "examples.json").read_text("utf-8"))

    def follow_link(self, link: QUrl) -> None:
        step = decode_step(self._examples[link.path()])
        own = self._model.state
        kept = replace(
            step.state, notation=own.notation, zone_cents=own.zone_cents, tuner=own.tuner
        )
        self._model.load(kept, step.tab)
        if kept.tuning != own.tuning:
            self._context.warn(
                tr("This example needs A4 = 440 Hz and equal temperament. Undo brings yours back.")
            )
        self.hide()  # it would cover the answer; reopening returns to this page
