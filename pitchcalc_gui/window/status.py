"""The status strip: it shows, and changes, the settings that alter a result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QStatusBar, QWidget

from pitchcalc_gui.core import display, setting_entries
from pitchcalc_gui.core.entries import Entry
from pitchcalc_gui.core.instrument_choice import instrument_title, with_instrument
from pitchcalc_gui.core.notation import SOLFEGE
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.settings_report import a4_words, tuning_words
from pitchcalc_gui.core.temperaments import EQUAL
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.language import tr
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import button, column, restyle, row, with_shortcut
from pitchcalc_gui.workbench.widgets.field import Field
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.popup import PopupButton
from pitchcalc_gui.workbench.widgets.tuning_controls import InstrumentControls, TemperamentControls

from .calibration import correction_button
from .note_names import NameControls

_NEWS_MS = 5000
_PAGE_ITEM_PLACE = 5  # after the note names
_SAMPLES = [[Note.from_midi(key) for key in keys] for keys in ((69, 71, 60), (60, 62, 64))]


class StatusStrip(QStatusBar):
    def __init__(self, context: Context) -> None:
        super().__init__(sizeGripEnabled=False)
        self._context, self._model = context, context.model
        self._page_item: QWidget | None = None
        a4_presets, zone_presets = ("415", "432", "440", "442", "443"), ("1", "2", "5", "10", "20")
        self.a4 = PopupButton(
            "a4", "A4", partial(self._number, setting_entries.A4_HERTZ, a4_presets)
        )
        self.temperament = PopupButton("temperament", tr("Temperament"), self._temperament)
        self.notation = PopupButton(
            "notation",
            tr("Instrument"),
            lambda _: column(InstrumentControls(context)),
        )
        self.names = PopupButton("names", tr("Note names"), lambda _: column(NameControls(context)))
        self.zone = PopupButton(
            "zone", tr("In tune within"), partial(self._number, setting_entries.ZONE, zone_presets)
        )
        self._reset = button(
            tr("Reset"), self.reset, tr("Back to equal temperament and concert pitch"), "flat"
        )
        self._news = FitLabel(13, name="news", tone="accent")
        self._news.label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setContentsMargins(6, 0, 14, 0)
        # Permanent, since hovering over a menu clears the others.
        for widget in (
            self.a4,
            self.temperament,
            self.notation,
            self._reset,
            self.names,
            correction_button(context),
            self.zone,
        ):
            self.addPermanentWidget(widget)
        self.addPermanentWidget(self._news, 1)
        self._timer = one_shot(self, _NEWS_MS, self._news.label.clear)
        self._add_commands()
        context.said.connect(self._say)
        for signal in (context.redraw, context.layout_changed):
            signal.connect(self._redraw)
        self._redraw()

    def _add_commands(self) -> None:
        add = self._context.actions.add
        add("editA4", tr("&A4…"), self.a4.click, "Ctrl+Shift+A")
        add("editZone", tr("In T&une Within…"), self.zone.click, "Ctrl+Shift+G")
        add("editTemperament", tr("&Temperament…"), self.temperament.click, "Ctrl+Shift+E")
        add("editInstrument", tr("&Instrument…"), self.notation.click, "Ctrl+Shift+I")
        for popup, name in (
            (self.a4, "editA4"),
            (self.zone, "editZone"),
            (self.temperament, "editTemperament"),
            (self.notation, "editInstrument"),
        ):
            popup.setToolTip(with_shortcut(popup.toolTip(), self._context.actions[name]))

    def follow_page(self) -> None:
        """A page may have a setting of its own, and may have no use for the green zone."""
        page = self._model.page
        if page.status_item is not self._page_item:
            if self._page_item:
                self.removeWidget(self._page_item)
            if page.status_item:
                self.insertPermanentWidget(_PAGE_ITEM_PLACE, page.status_item)
                page.status_item.show()
            self._page_item = page.status_item
        self.zone.setVisible(page.uses_zone)

    def reset(self) -> None:
        state = self._model.state
        if state.notation.transposition:
            state = with_instrument(state, 0)
        self._context.load(lambda: replace(state, tuning=Tuning(state.tuning.a4_hertz)))

    def _number(self, entry: Entry, presets: Sequence[str], close: Callable[[], None]) -> QLayout:
        field = Field(entry, self._context)

        def choose(text: str) -> None:
            self._context.load(lambda: entry.enter(self._model.state, text))
            close()

        return column(
            field.stack(), row(*(button(t, partial(choose, t)) for t in presets), spacing=6)
        )

    def _temperament(self, close: Callable[[], None]) -> QLayout:
        buttons = []
        for name, text, tip in (
            ("open", tr("Open Scala file…"), ""),
            ("openTuning", tr("Show all notes…"), tr("Open the Tuning window")),
        ):
            if name in self._context.actions:
                buttons.append(button(text, close, tip))
                buttons[-1].clicked.connect(self._context.actions[name].trigger)
        return column(TemperamentControls(self._context), row(*buttons))

    def _say(self, text: str) -> None:
        self._news.setText(text)
        self._timer.start()

    def _redraw(self) -> None:
        page = self._model.page
        state = page.judging(self._model.state)
        self.a4.show_value(a4_words(state))
        self.temperament.show_value(tuning_words(state))
        self.notation.show_value(instrument_title(state))
        self.names.show_value(
            " ".join(map(state.notation.letter_name, _SAMPLES[state.notation.names == SOLFEGE]))
        )
        self.zone.show_value(tr("In tune ±{cents} ¢", cents=display.entered(state.zone_cents)))
        unusual = {
            self.temperament: state.tuning.temperament != EQUAL,
            self.notation: state.notation.transposition != 0,
        }
        for each, stands_out in unusual.items():
            restyle(each, "tone", "accent" if stands_out else "")
        restyle(self.a4, "tone", "accent" if state.tuning.a4_hertz != Tuning().a4_hertz else "")
        self._reset.setVisible(any(unusual.values()))
