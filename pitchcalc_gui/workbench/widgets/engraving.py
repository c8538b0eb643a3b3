"""Paints one engraved line of music in the theme's colours."""

from collections.abc import Mapping
from functools import lru_cache

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from pitchcalc_gui.scores.engraver import Engraving
from pitchcalc_gui.scores.markup import OTHER_COLOUR
from pitchcalc_gui.workbench import theme

_TEXT_SHARE = 0.8  # Verovio leaves room for Times, which is narrower than our font


def draw_engraving(
    painter: QPainter,
    colours: theme.Colours,
    music: Engraving,
    at: QPointF,
    scale: float,
    tones: Mapping[str, str],
) -> None:
    """`tones` names the colour of each head, by its id."""
    svg = music.svg.replace(OTHER_COLOUR, colours.faded)
    for name, tone in {"all": "text", **tones}.items():
        colour = getattr(colours, tone)
        svg = svg.replace(f' id="{name}"', f' id="{name}" color="{colour}" fill="{colour}"', 1)
    svg = svg.replace(' class="verse"', f' color="{colours.text}" fill="{colours.text}"')
    _renderer(svg).render(painter, QRectF(at, QSizeF(music.width, music.height) * scale))
    painter.save()
    painter.translate(at)
    painter.setPen(QColor(colours.text))
    font = painter.font()
    font.setBold(False)
    for text in music.texts:
        font.setPixelSize(max(round(_TEXT_SHARE * scale * text.size), 1))
        font.setItalic(text.italic)
        painter.setFont(font)
        width = painter.fontMetrics().horizontalAdvance(text.words)
        left = max(min(scale * text.x - text.before * width, scale * music.width - width), 0)
        painter.drawText(QPointF(left, scale * text.y), text.words)
    painter.restore()


@lru_cache(maxsize=16)
def _renderer(svg: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(svg.encode()))
