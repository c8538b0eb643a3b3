"""The note that is aimed at, as its player reads it."""

from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from pitchcalc_gui.core.instruments import TABLE
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.state import State
from pitchcalc_gui.language import tr
from pitchcalc_gui.scores.engraver import SPACE, Engraving, engrave
from pitchcalc_gui.scores.lines import break_lines
from pitchcalc_gui.scores.plain import plain_note, plain_piece, plain_settings
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.widgets.engraving import draw_engraving
from pitchcalc_gui.workbench.widgets.picture import Picture

_SPACES_HIGH, _SPACES_WIDE = 9.5, 14
_LOWEST_TREBLE_KEY = 55


class NoteStaff(Picture):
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
            self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        if self._written:
            music = _engraved(*self._written)
            high = max(music.height, _SPACES_HIGH * SPACE)
            scale = min(self.height() / high, self.width() / music.width)
            top = (self.height() - scale * music.height) / 2
            draw_engraving(painter, colours, music, QPointF(0, top), scale, {})


@lru_cache(maxsize=128)
def _engraved(note: Note, clef: str) -> Engraving:
    piece = plain_piece([plain_settings(clef) + plain_note(note, "whole")])
    return engrave(break_lines(piece, 1)[0].document, 1, _SPACES_WIDE * SPACE)
