"""The table's cloth, from two strips that are tiled across each other.

A picture of the whole cloth would take 8 MiB at 1920×1080, and would slow every step of a resize.
"""

from __future__ import annotations

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPixmap

from qtcards.ui.table import paint

FELTS = {
    "green": ("#2c8551", "#13502f"),
    "blue": ("#2f6ba3", "#15375c"),
    "red": ("#963440", "#531820"),
    "slate": ("#4b5560", "#22272e"),
}
"""The colour under the lamp, and in the dark."""
_STRIP = 128
_STOPS = 10


class Felt:
    def __init__(self, name: str, size: QSizeF, ratio: float, *, grain: bool = True) -> None:
        light, dark = map(QColor, FELTS[name])
        self._across = QPixmap(round(size.width() * ratio) + 1, _STRIP)
        self._across.fill(light)
        with QPainter(self._across) as painter:
            _shade(painter, dark, QPointF(self._across.width(), 0), lamp=0.5)
            if grain:
                painter.drawTiledPixmap(self._across.rect(), _grain())
        self._down = QPixmap(_STRIP, round(size.height() * ratio) + 1)
        self._down.fill(Qt.GlobalColor.transparent)
        with paint.painting(self._down) as painter:
            _shade(painter, dark, QPointF(0, self._down.height()), lamp=0.4)
        for strip in (self._across, self._down):
            strip.setDevicePixelRatio(ratio)

    def draw(self, painter: QPainter, part: QRectF) -> None:
        for strip in (self._across, self._down):
            painter.fillRect(part, strip)


def _shade(painter: QPainter, dark: QColor, end: QPointF, *, lamp: float) -> None:
    """Darker with the square of the distance from the lamp, so that both strips make a round light."""
    gradient = QLinearGradient(QPointF(), end)
    for position in (stop / _STOPS for stop in range(_STOPS + 1)):
        gradient.setColorAt(position, paint.faded(dark, round(560 * (position - lamp) ** 2)))
    painter.fillRect(painter.window(), gradient)


@cache
def _grain() -> QPixmap:
    specks = random.Random(0).randbytes(_STRIP**2).translate(bytes(value // 16 for value in range(256)))
    image = QImage(specks, _STRIP, _STRIP, QImage.Format.Format_Alpha8)
    return QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
