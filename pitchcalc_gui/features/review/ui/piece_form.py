"""A piece from a file, and which of its lines is played."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSignalBlocker,
    QSize,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.language import tr
from pitchcalc_gui.scores.engraver import SPACE, engrave
from pitchcalc_gui.scores.opening import open_line
from pitchcalc_gui.scores.piece import LineChoice, Music, Piece
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.background import Background
from pitchcalc_gui.workbench.widgets.basic import button, column, label, line_edit, row
from pitchcalc_gui.workbench.widgets.engraving import draw_engraving

from .music_forms import Form

Lines = tuple[list[LineChoice], Piece]  # those on offer, and the one that was read
_OPENING = Qt.ItemDataRole.UserRole
_MANY_LINES = 12  # more can be searched
_ROW_PIXELS, _SPACE_PIXELS, _OPENING_SPACES = 62, 6, 56


class PieceForm(Form):
    answered = Signal(object, int)  # the piece or the error, and the file's number of lines

    def __init__(self, choose_file: Callable[[], object]) -> None:
        super().__init__()
        self._path: Path | None = None
        self._found: Piece | InputError = InputError(tr("Choose a MusicXML or ABC file."))
        self._reading: Background[Lines] = Background(self, self._take_answer)
        self._title = label(name="pieceTitle", wrap=True)
        self._title.setMinimumWidth(1)
        self._lines = QListWidget()
        self._lines.setObjectName("piecePart")
        self._lines.setAccessibleName(tr("Part"))
        self._lines.setItemDelegate(_WithOpening(self._lines))
        self._lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._lines.currentRowChanged.connect(lambda row: self._read(self._numbers[row]))
        self._numbers: list[int] = []  # of each row's line, as --part counts them
        self._search = line_edit(tr("Search"), "pieceSearch")
        self._search.setPlaceholderText(tr("Search"))
        self._search.textChanged.connect(self._narrow)
        file = button(tr("Choose a file…"), choose_file)
        self.setLayout(column(row(file, (self._title, 1), self._search), (self._lines, 1000), None))
        self._file = file
        self._offer([])

    @property
    def is_reading(self) -> bool:
        return self._reading.is_waiting

    @property
    def has_choices(self) -> bool:
        return self._lines.count() > 1

    def show_music(self, music: Music | None, notation: Notation) -> None:
        if isinstance(music, Piece) and music != self._found:
            self._found = music
            self._title.setText(music.title)
            self._offer([])

    def music(self, notation: Notation, clef: str) -> Music:
        if isinstance(self._found, InputError):
            raise self._found
        if not self._found.notes:
            raise InputError(
                " ".join((tr("This part has no notes. Choose another."), *self._found.doubt_words))
            )
        return self._found

    def open(self, path: Path) -> None:
        self._path = path
        self._offer([])
        self._read(1)

    def _offer(self, choices: list[LineChoice]) -> None:
        self._numbers = sorted(range(1, len(choices) + 1), key=lambda n: choices[n - 1].place)
        listed = [choices[number - 1] for number in self._numbers]
        with QSignalBlocker(self._lines):
            if len(listed) != self._lines.count():
                self._lines.clear()
                self._search.clear()
                self._lines.addItems([each.name for each in listed])
                self._lines.setCurrentRow(0)
            for place, each in enumerate(listed):
                if each.opening:
                    item = self._lines.item(place)
                    item.setData(_OPENING, each.opening)
                    item.setSizeHint(QSize(0, _ROW_PIXELS))
        self._lines.setVisible(self.has_choices)
        self._search.setVisible(len(listed) > _MANY_LINES)
        had_focus = self._file.hasFocus()
        self.setFocusProxy(self._lines if self.has_choices else self._file)
        if had_focus:
            self.setFocus()

    def _narrow(self, words: str) -> None:
        for item in map(self._lines.item, range(self._lines.count())):
            item.setHidden(words.strip().casefold() not in item.text().casefold())

    def _read(self, number: int) -> None:
        if not (path := self._path):
            return

        def read() -> Lines:
            try:
                return open_line(path, number)
            except InputError as error:
                words = tr("{file} was not opened. {cause}", file=path.name, cause=error)
                raise InputError(words) from error

        self._found = InputError(tr("Reading {file}…", file=path.name))
        self._title.setText("")
        self._reading.run(read)
        self.changed.emit()

    def _take_answer(self, answer: Lines | InputError) -> None:
        if isinstance(answer, InputError):
            self._found = answer
        else:
            choices, self._found = answer
            self._title.setText(self._found.title)
            self._offer(choices)
        self.changed.emit()
        self.answered.emit(self._found, self._lines.count())


class _WithOpening(QStyledItemDelegate):
    """A line's name, and beside it its first bars."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        box, colours, opening = QRectF(option.rect), theme.colours(), index.data(_OPENING)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(colours.accent_wash))
            painter.fillRect(QRectF(box.topLeft(), QSizeF(3, box.height())), QColor(colours.accent))
        music_pixels = _SPACE_PIXELS * _OPENING_SPACES if opening else 0
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        painter.setPen(QColor(colours.text))
        painter.drawText(box.adjusted(10, 0, -music_pixels - 6, 0), flags, index.data())
        if opening:
            music = engrave(opening, 1, SPACE * _OPENING_SPACES)
            scale = min(_SPACE_PIXELS / SPACE, box.height() / music.height)
            at = QPointF(box.right() - music_pixels, box.center().y() - scale * music.height / 2)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_engraving(painter, colours, music, at, scale, {})
