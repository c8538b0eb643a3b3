"""The note that is aimed at, as its player reads it."""

from PySide6.QtGui import QPainter

from ....core.instruments import TABLE
from ....core.note import Note
from ....core.state import State
from ....language import tr
from ....scores.piece import Bar, Piece, Sign
from ....workbench import theme
from ....workbench.widgets.staff import Staff

_SPACES_HIGH, _SPACES_WIDE = 9.5, 12
_LOWEST_TREBLE_KEY = 55


class NoteStaff(Staff):
    def __init__(self) -> None:
        super().__init__(tr("The note on a staff"))
        self.setObjectName("tunerStaff")
        self._written: tuple[Note, str] | None = None

    def show_sounding(self, note: Note, state: State) -> None:
        notation = state.notation
        if state.tuner.preset in TABLE:
            notation = notation.for_instrument(state.tuner.preset)
        self._show(notation.written(note), notation.clef)

    def _show(self, written: Note, clef: str) -> None:
        clef = clef or ("G2" if written.midi >= _LOWEST_TREBLE_KEY else "F4")
        if (written, clef) != self._written:
            self._written = (written, clef)
            self.show_piece(Piece("", (Bar((Sign(written, "1"),), clef=clef),)))

    def lay_out(self) -> None:
        """As large as fits, with no room kept for a mark."""
        super().lay_out()
        high = max(self._above + 4 + self._below, _SPACES_HIGH)
        self._space = min(self.height() / high, self.width() / _SPACES_WIDE)
        self._above += (self.height() / max(self._space, 1) - self._above - 4 - self._below) / 2

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        for line in self.lines:
            self._draw_music(painter, colours, line, self._above * self._space)
