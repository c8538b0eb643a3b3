"""A player's name, instrument and level."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout

from pitchcalc_gui.core.instrument_choice import instrument_key
from pitchcalc_gui.core.levels import LEVELS, level_words
from pitchcalc_gui.features.review.players.roster import Player, RosterEdit
from pitchcalc_gui.features.review.ui.review import Review
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.basic import button, combo, line_edit, select
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.instrument_chooser import instrument_combo, show_instrument


class PlayerWindow(Dialog):
    def __init__(self, review: Review, player: Player | None) -> None:
        """With None, it makes a new one."""
        super().__init__(review.window, "playerWindow", tr("Player"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._review, state = review, review.context.model.state
        self.player = player or Player("", instrument_key(state), review.session.setup.level)
        self._name = line_edit(tr("Name"), "playerName")
        self._name.setMaxLength(100)
        self._name.setText(self.player.name)
        self._name.returnPressed.connect(self._keep)
        self._instrument = instrument_combo("playerInstrument", lambda _: None)
        show_instrument(self._instrument, self.player.instrument or 0)
        levels = {level: level_words(level, state) for level in LEVELS}
        self._level = combo(tr("Player's level"), "playerLevel", levels, lambda _: None)
        select(self._level, self.player.level)
        form = QFormLayout()
        for each in (self._name, self._instrument, self._level):
            form.addRow(each.accessibleName(), each)
        keep = button(tr("Save"), self._keep, role="primary")
        keep.setEnabled(bool(player))
        self._name.textChanged.connect(lambda text: keep.setEnabled(bool(text.strip())))
        erase = [button(tr("Delete for good"), self._erase)] if player else []
        self._problem = review.context.banner("playerProblem")
        self.assemble(self._problem, form, foot=(*erase, None, keep))
        self.setMinimumWidth(420)

    def _keep(self) -> None:
        def write(edit: RosterEdit) -> None:
            edit.add_player(self.player)
            edit.change_player(self.player.id, **changes)

        values = {
            "name": " ".join(self._name.text().split()),
            "instrument": self._instrument.currentData(),
            "level": self._level.currentData(),
        }
        changes = {
            key: value for key, value in values.items() if value != getattr(self.player, key)
        }
        if values["name"] and self._review.session.register.edit(write):
            self.accept()

    def _erase(self) -> None:
        if self._review.deleting.erase_player(self.player, self):
            self.close()
