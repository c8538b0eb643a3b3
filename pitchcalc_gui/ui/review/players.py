"""Round the room: the list of players, and their grid by written note."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from ...core import display
from ...core.errors import InputError
from ...core.instruments import parse_players
from ...core.review import is_in_tune
from ...core.state import State
from ...language import tr, tr_count
from ...text.review import player_grid
from .. import theme
from ..widgets.basic import button, column, fit_screen, label, row
from ..widgets.table_model import Index, TableModel
from .session import Session
from .sources import Recording


def grid_cell(cents: float | None, state: State) -> tuple[str, str]:
    """Its text, and the name of its colour."""
    if cents is None:
        return "", "muted"
    if is_in_tune(cents, state):
        return "✓", "good"
    return ("▲" if cents > 0 else "▼") + display.fixed(abs(cents), 0), "off"


class PlayerGrid(TableModel):
    headings: tuple[str, ...] = ()
    _rows: Sequence[Sequence[tuple[str, str]]] = ()

    def show_take(self, session: Session, state: State) -> None:
        players = session.take.players if session.take else ()
        names, errors = player_grid(session.notes, players) if players else ([], [])
        self.beginResetModel()
        self.headings = (tr("Player"), *names)
        self._rows = [
            [(player.name, "text"), *(grid_cell(cents, state) for cents in own)]
            for player, own in zip(players, errors, strict=True)
        ]
        self.endResetModel()

    def count(self) -> int:
        return len(self._rows)

    def heading(self, section: int) -> str:
        return self.headings[section]

    def data(self, index: Index, role: int = 0) -> object:
        text, colour = self._rows[index.row()][index.column()]
        if role == Qt.ItemDataRole.ForegroundRole:
            return QColor(getattr(theme.colours(), colour))
        return text if role == Qt.ItemDataRole.DisplayRole else None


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
