"""The list of instruments, by family, wherever it is shown."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox, QWidget

from pitchcalc_gui.core.instrument_choice import (
    InstrumentKey,
    instrument_key,
    key_title,
    with_instrument,
    with_own_strings,
)
from pitchcalc_gui.core.instruments import FAMILIES, TABLE
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.strings import Strings
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.tuner_codec import decode_sets
from pitchcalc_gui.workbench.context import Context

from .basic import column, combo, select

_OWN, _EDIT = "own:", "edit"
_EDIT_COMMAND = "editStrings"


class _Instruments(QStandardItemModel):
    def match(
        self,
        start: QModelIndex | QPersistentModelIndex,
        role: int,
        value: object,
        hits: int = 1,
        flags: Qt.MatchFlag = Qt.MatchFlag.MatchStartsWith | Qt.MatchFlag.MatchWrap,
    ) -> list[QModelIndex]:
        """Typing “clar” finds the B♭ clarinet, though no name begins so."""
        found = super().match(start, role, value, hits, flags)
        if found or role != Qt.ItemDataRole.DisplayRole:
            return found
        return super().match(self.index(0, 0), role, value, hits, Qt.MatchFlag.MatchContains)


def instrument_combo(name: str, on_choose: Callable[[InstrumentKey], object]) -> QComboBox:
    box = combo(tr("Instrument"), name, {}, on_choose)
    box.setModel(_Instruments(box))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(10)
    box.view().setMinimumWidth(270)
    box.addItem(key_title(0), 0)
    for family, keys in FAMILIES.items():
        _add_family(box, tr(family), {key: key_title(key) for key in keys})
    return box


def show_instrument(box: QComboBox, key: InstrumentKey) -> None:
    """One that is not offered joins the list, after the first."""
    if box.findData(key) < 0:
        box.insertItem(1, key_title(key), key)
    select(box, key)


def _add_family(box: QComboBox, heading: str, titles: Mapping[InstrumentKey, str]) -> None:
    box.addItem(f"— {heading} —")
    if isinstance(items := box.model(), QStandardItemModel):
        items.item(box.count() - 1).setEnabled(False)
    for key, title in titles.items():
        box.addItem(title, key)


class InstrumentChooser(QWidget):
    """Shows and changes the instrument of the page in view, with the user's own sets of strings."""

    def __init__(self, context: Context, name: str) -> None:
        super().__init__()
        self._context, self._model = context, context.model
        self._box = instrument_combo(name, self._choose)
        self._own_rows = 0
        self._sets: list[Strings] | None = None
        self.setLayout(column(self._box))
        self.setFocusProxy(self._box)
        for signal in (context.redraw, context.layout_changed):
            signal.connect(self._redraw)
        self._redraw()

    def _choose(self, key: InstrumentKey) -> None:
        state = self._model.state
        self._context.spoken.emit(self._box.currentText())
        if key == _EDIT:
            self._context.actions.trigger(_EDIT_COMMAND)
            self._redraw()
        elif isinstance(key, str) and key.startswith(_OWN) and self._sets:
            self._model.load(with_own_strings(state, self._sets[int(key.removeprefix(_OWN))]))
        else:
            self._model.page.choose_instrument(key)
            self._model.load(with_instrument(state, key))

    def _redraw(self) -> None:
        state = self._model.page.judging(self._model.state)
        own, sets = state.tuner.own, decode_sets(self._context.preferences.now.string_sets)
        sets += [own] if own and own not in sets else []
        if sets != self._sets and _EDIT_COMMAND in self._context.actions:
            self._offer(sets)
        if own and self._sets:
            select(self._box, f"{_OWN}{self._sets.index(own)}")
        else:
            preset = state.tuner.preset
            show_instrument(self._box, preset if preset in TABLE else instrument_key(state))

    def _offer(self, sets: list[Strings]) -> None:
        box = self._box
        box.model().removeRows(box.count() - self._own_rows, self._own_rows)
        titles: dict[InstrumentKey, str] = {
            f"{_OWN}{number}": quoted(each.title, 40) for number, each in enumerate(sets)
        }
        _add_family(box, tr("Your own"), titles | {_EDIT: tr("Make or edit a set…")})
        self._sets, self._own_rows = sets, len(sets) + 2
