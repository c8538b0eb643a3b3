"""What a widget, a picture or a PDF really shows: its pixels, and its words with their places."""

import shutil
import subprocess
from collections import namedtuple
from dataclasses import asdict

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from pitchcalc_gui.workbench.theme import LIGHT
from pitchcalc_gui.workbench.widgets import dial_art

Word = namedtuple("Word", "text x y tone")
TONES = {colour: name for name, colour in asdict(LIGHT).items()}
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")


def places(shown, colour, reach=0):
    """The x and the y of each pixel of a colour, in a widget or an image."""
    image = shown if isinstance(shown, QImage) else shown.grab().toImage()
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    grid = np.array(image.constBits()).reshape(image.height(), image.width(), 4)
    y, x = np.nonzero(np.abs(grid - QColor(colour).getRgb()).max(axis=2) <= reach)
    return x, y


def pixels(shown, colour, reach=0):
    """Like `places`, once the window has settled, and there must be some."""
    QTest.qWait(10)
    x, y = places(shown, colour, reach)
    assert len(x) > 5, colour
    return x, y


def dial_cents(dial, colour):
    """Where on the scale the outer pixels of a colour lie."""
    x, y = pixels(dial, colour)
    hub = dial.mapFromScene(dial.needle.scenePos())
    x, y = x - hub.x(), hub.y() - y
    outer = np.hypot(x, y) > 0.6 * np.hypot(x, y).max()
    return np.degrees(np.arctan2(x, y))[outer] / dial_art.DEGREES_PER_CENT


def printed_needle_cents(image):
    """Of the one gauge in an image: the lean of its red needle."""
    x, y = pixels(image, LIGHT.off, 12)
    needle = y < pixels(image, LIGHT.good_wash, 4)[1].max()  # the verdict is red too
    lean = np.polyfit(-y[needle], x[needle], 1)[0]
    return np.degrees(np.arctan(lean)) / dial_art.DEGREES_PER_CENT


class _Watched(QPainter):
    def drawText(self, place, *rest):
        at = place if isinstance(place, QPointF) else place.center()
        self.words.append(Word(rest[-1], at.x(), at.y(), TONES.get(self.pen().color().name())))


def words(picture):
    """Each text that a Picture writes, with the middle of its box and the name of its colour."""
    image = QImage(picture.size(), QImage.Format.Format_RGB32)
    with _Watched(image) as painter:
        painter.words = []
        picture.draw(painter, LIGHT)
    return painter.words


def pdf_text(path):
    return subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")


def pdf_image(path):
    """Its first page."""
    return QImage.fromData(subprocess.check_output(["pdftoppm", "-png", "-singlefile", path]))
