"""Round the room: the list of players."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ...core.errors import InputError
from ...core.instruments import parse_players
from ...language import tr, tr_count
from ..widgets.basic import button, fit_screen, label
from ..widgets.dialog import Dialog
from .sources import Recording


class PlayersWindow(Dialog):
    def __init__(self, recording: Recording, parent: QWidget) -> None:
        super().__init__(parent, "playersWindow", tr("Round the room"))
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
        self.assemble(
            label(advice, "body", wrap=True), (self._text, 1), self._hint, foot=(None, self._start)
        )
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
        if not self._recording.running:
            self._recording.toggle(self._players)
