"""Round the room: the list of players."""

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from ...core.errors import InputError
from ...core.instruments import parse_players
from ...language import tr, tr_count
from ..widgets.basic import button, column, fit_screen, label, row
from .sources import Recording


class PlayersWindow(QDialog):
    def __init__(self, recording: Recording, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("playersWindow")
        self.setWindowTitle(tr("Round the room"))
        fit_screen(self, 460, 400)
        self._recording = recording
        self._text = QPlainTextEdit(
            placeholderText=tr("Ann, clarinet\nBen, alto sax"), tabChangesFocus=True
        )
        self._text.setObjectName("players")
        self._text.setAccessibleName(tr("Players"))
        self._text.textChanged.connect(self._read)
        self._hint = label(role="hint", name="playersHint", wrap=True)
        self._start = button(tr("● Record"), self._record, role="primary")
        advice = tr(
            "Paste one player to a line: a name, then an instrument. "
            "While you record, N moves to the next."
        )
        buttons = row(None, self._start, button(tr("Close"), self.close))
        layout = column(label(advice, "body", wrap=True), (self._text, 1), self._hint, buttons)
        layout.setContentsMargins(14, 14, 14, 12)
        self.setLayout(layout)
        self._read()

    def _read(self) -> None:
        try:
            self._players = parse_players(self._text.toPlainText())
        except InputError as error:
            self._players, hint = (), str(error)
        else:
            hint = tr_count("{count} player", "{count} players", len(self._players))
        self._hint.setText(hint)
        self._start.setEnabled(bool(self._players))

    def _record(self) -> None:
        self.close()
        if not self._recording.record.isChecked():
            self._recording.players = self._players
            self._recording.record.trigger()
            self._recording.players = ()
