"""The Tuner's top row: the instrument, and a button for each string, ticked once it is in tune."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox, QFormLayout, QLayout, QSizePolicy, QWidget

from ....core import setting_entries
from ....core.parse.number import quoted
from ....core.state import Tab
from ....core.strings import GROUPS, MOST_STRINGS, PRESETS
from ....core.synth_phrase import SynthNote, SynthPhrase
from ....language import tr
from ....storage.tuner_codec import decode_sets
from ....workbench.context import Context
from ....workbench.widgets.basic import action_button, button, column, combo, label, restyle, row
from ....workbench.widgets.dialog import Dialog
from ....workbench.widgets.field import Field
from ....workbench.widgets.popup import PopupButton

_HELD_SECONDS = 0.8  # in tune to earn the tick, or out of tune to lose it
_CHIME = SynthPhrase(
    (SynthNote(1568, 0, 0.09, loudness=0.25), SynthNote(2093, 0.09, 0.14, loudness=0.25))
)
_EDIT = "edit"
_WIDEST_PIXELS, _LARGE_STRINGS = 100, 7


class StringsRow(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        listener, playback = context.listener, context.playback
        self._context, self._model = context, context.model
        self._listener, self._playback = listener, playback
        self._ticked: set[int] = set()  # by key
        self._ticked_for: object = None
        # What has been heard, and since when.
        self._spell: tuple[tuple[int, bool] | None, float] = (None, 0)
        self._offered: object = None
        self._editor: Dialog | None = None
        self._preset = combo(tr("Instrument"), "tunerPreset", {}, self._choose)
        self._preset.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._preset.setMinimumContentsLength(10)
        self._preset.setMaximumWidth(210)
        self._preset.view().setMinimumWidth(240)
        self._strings = [
            button("", partial(self._lock_string, n), tr("Lock to this string"), "string")
            for n in range(MOST_STRINGS)
        ]
        self._lock = button(tr("Lock"), self._toggle_lock, tr("Lock to the note shown"), "chip")
        for each in (*self._strings, self._lock):
            each.setCheckable(True)
        self._capo = label(role="caption", name="capoShown")
        self._capo.setProperty("tone", "accent")
        self._frets = PopupButton("frets", tr("Capo and saddles"), self._fret_tools)
        self._frets.show_value(tr("Capo and saddles"))
        self._frets.build_now()
        for each in self._strings:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            each.setMaximumWidth(_WIDEST_PIXELS)
        top = row((self._preset, 1000), self._capo, self._frets, None, self._lock, spacing=6)
        buttons = row(None, *((each, 1000) for each in self._strings), None, spacing=5)
        self.setLayout(column(top, buttons, spacing=8))
        context.redraw.connect(self._redraw)
        self._model.heard.connect(self._hear)
        self._redraw()

    def _fret_tools(self, close: Callable[[], None]) -> QLayout:
        Field(setting_entries.CAPO, self._context, "small").add_to(form := QFormLayout())
        saddle = action_button(tr("Set the saddles…"), self._context.actions["setSaddles"], "chip")
        saddle.clicked.connect(close)
        return column(form, row(saddle, None))

    def set_button_height(self, pixels: int) -> None:
        font, many = self.font(), len(self._model.state.tuner.strings.keys) > _LARGE_STRINGS
        font.setPixelSize(12 if many else round(0.42 * pixels))
        for each in self._strings:
            each.setFixedHeight(pixels)
            each.setFont(font)

    def _set(self, **changes: Any) -> None:
        state = self._model.state
        self._model.load(replace(state, tuner=replace(state.tuner, **changes)))

    def _choose(self, key: str | int) -> None:
        if key == _EDIT:
            from .string_sets import StringSetsWindow

            self._editor = self._editor or StringSetsWindow(self._context, self)
            self._editor.show_over_page()
            self._redraw()
        elif isinstance(key, int):
            self._set(preset="chromatic", own=self._sets[key], lock=None, capo=0)
        else:
            self._set(preset=key, own=None, lock=None, capo=0)

    def _lock_string(self, index: int) -> None:
        tuner = self._model.state.tuner
        note = tuner.strings.notes[index]
        self._set(lock=None if note == tuner.lock else note)

    def _toggle_lock(self) -> None:
        deviation = self._model.deviation
        nearest = deviation.nearest if deviation else None
        heard = nearest.note if nearest and nearest.named else None
        if not heard and not self._model.state.tuner.lock:
            self._context.said.emit(
                tr("Only a named note can be locked")
                if nearest
                else tr("Play or type a note first")
            )
        self._set(lock=None if self._model.state.tuner.lock else heard)

    def _offer(self) -> None:
        box, own = self._preset, self._model.state.tuner.own
        self._sets = decode_sets(self._context.preferences.now.string_sets)
        self._sets += [own] if own and own not in self._sets else []
        groups: dict[str, dict[Any, str]] = {
            tr(group): {key: tr(each.title) for key, each in sets.items()}
            for group, sets in GROUPS.items()
        }
        titles = {number: quoted(each.title, 40) for number, each in enumerate(self._sets)}
        groups[tr("Your own")] = {**titles, _EDIT: tr("Make or edit a set…")}
        box.clear()
        box.addItem(tr(PRESETS["chromatic"].title), "chromatic")
        for heading, choices in groups.items():
            box.addItem(f"— {heading} —")
            if isinstance(items := box.model(), QStandardItemModel):
                items.item(box.count() - 1).setEnabled(False)
            for key, title in choices.items():
                box.addItem(title, key)

    def _redraw(self) -> None:
        state = self._model.state
        tuner, notes = state.tuner, state.tuner.strings.notes
        if (offered := (self._context.preferences.now.string_sets, tuner.own)) != self._offered:
            self._offered = offered
            self._offer()
        self._preset.setCurrentIndex(
            self._preset.findData(self._sets.index(tuner.own) if tuner.own else tuner.preset)
        )
        self._lock.setChecked(tuner.lock is not None)
        moved = (
            tr("Capo {frets}", frets=tuner.capo)
            if tuner.capo > 0
            else tr("Dropped {frets}", frets=-tuner.capo)
        )
        self._capo.setText(moved)
        self._capo.setVisible(bool(tuner.capo and notes))
        if (ticked_for := (tuner.strings, state.tuning, state.zone_cents)) != self._ticked_for:
            self._ticked_for, self._ticked = ticked_for, set()
            for index, each in enumerate(self._strings):
                each.setVisible(index < len(notes))
            self.set_button_height(self._strings[0].height())
        self._frets.setVisible(bool(notes) and not tuner.strings.fifths)
        self._show_strings()

    def _hear(self) -> None:
        live, deviation = self._model.live, self._model.deviation
        if self._model.tab is not Tab.TUNER:
            return
        now, heard = self._listener.recent.seconds, None
        if live and not live.faded and deviation and deviation.nearest and not deviation.doubtful:
            heard = (deviation.nearest.note.midi, deviation.in_tune)
        if live and deviation and deviation.company and deviation.nearest and self._spell[0]:
            self._ticked.discard(self._spell[0][0])  # it was given before the beats were heard
        if heard != self._spell[0]:
            self._spell = (heard, now)
        elif (
            heard
            and now - self._spell[1] >= _HELD_SECONDS
            and heard[1] != (heard[0] in self._ticked)
        ):
            self._ticked ^= {heard[0]}
            is_string = heard[0] in self._model.state.tuner.strings.keys
            wanted = heard[1] and is_string and self._context.preferences.now.chime
            if wanted and not self._playback.playing:
                self._playback.play_phrase(_CHIME)
        self._show_strings()

    def _show_strings(self) -> None:
        """A tick gives way at once while its string is heard out of tune."""
        state, deviation = self._model.state, self._model.deviation
        aimed = deviation.nearest.note.midi if deviation and deviation.nearest else None
        off = aimed if deviation and not deviation.in_tune and not self._model.faded else None
        for each, note in zip(self._strings, state.tuner.strings.notes, strict=False):
            name = state.notation.sounding_name(note)
            ticked = note.midi in self._ticked and note.midi != off
            each.setText(f"✓{name}" if ticked else name)
            each.setAccessibleName(name)
            each.setChecked(note == state.tuner.lock)
            restyle(each, "tone", "good" if ticked else "accent" if note.midi == aimed else "")
