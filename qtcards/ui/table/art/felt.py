"""The table's cloth, from two strips that are tiled across each other.

A picture of the whole cloth takes 8 MiB at 1920×1080, and would slow every step of a resize. But it is drawn
in a third of the time, so there is one while cards fly all over the table.
"""

from __future__ import annotations

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPixmap

from qtcards.ui.table.art.felt_picture import filling
from qtcards.ui.widgets import paint

FELTS = {
    "green": ("#2c8551", "#13502f"),
    "blue": ("#2f6ba3", "#15375c"),
    "red": ("#963440", "#531820"),
    "slate": ("#4b5560", "#22272e"),
}
"""The colour under the lamp, and in the dark."""
_STRIP, _GRAIN_WIDTH = 32, 256
_STOPS = 10


def dark_colour(felt: str) -> QColor:
    return QColor(FELTS.get(felt, FELTS["slate"])[1])


class Felt:
    """The cloth at one size. A name that is not one of `FELTS` is the path of a picture."""

    def __init__(self, name: str, size: QSizeF, ratio: float, *, grain: bool = True) -> None:
        light, dark = map(QColor, FELTS.get(name, FELTS["slate"]))
        self._across = QPixmap(round(size.width() * ratio) + 2, _STRIP)
        self._across.fill(light)
        with QPainter(self._across) as painter:
            _shade(painter, dark, QPointF(self._across.width(), 0), lamp=0.5)
            if grain:
                painter.drawTiledPixmap(self._across.rect(), _grain())
        self._down = QPixmap(_STRIP, round(size.height() * ratio) + 2)
        self._down.fill(Qt.GlobalColor.transparent)
        with paint.painting(self._down) as painter:
            _shade(painter, dark, QPointF(0, self._down.height()), lamp=0.4)
        for strip in (self._across, self._down):
            strip.setDevicePixelRatio(ratio)
        self._picture: QPixmap | None = None
        if name not in FELTS:
            self._picture = filling(name, QSize(self._across.width(), self._down.height()))
            self._picture.setDevicePixelRatio(ratio)
        self._whole = self._picture

    def keep_whole(self) -> None:
        if self._whole is None:
            whole = QPixmap(self._across.width(), self._down.height())
            whole.setDevicePixelRatio(self._across.devicePixelRatio())
            with QPainter(whole) as painter:
                self._tile(painter, QRectF(QPointF(), whole.deviceIndependentSize()))
            self._whole = whole

    def drop_whole(self) -> None:
        self._whole = self._picture

    def draw(self, painter: QPainter, part: QRectF) -> None:
        painter.save()
        # At a fractional scale there would be seams, unless the tiles begin on whole pixels.
        ratio, origin = self._across.devicePixelRatio(), painter.deviceTransform().map(QPointF())
        painter.translate(QPointF(origin.x() % 1, origin.y() % 1) / -ratio)
        painter.setRenderHints(painter.renderHints(), False)
        if self._whole is None:
            self._tile(painter, part.adjusted(-1, -1, 1, 1))
        else:
            painter.drawPixmap(QPointF(), self._whole)
        painter.restore()

    def _tile(self, painter: QPainter, part: QRectF) -> None:
        """Tile by tile, which takes less than half as long as filling with a brush."""
        step = _STRIP / self._across.devicePixelRatio()
        for row in range(int(part.top() / step), int(part.bottom() / step) + 1):
            painter.drawPixmap(QPointF(0, row * step), self._across)
        for column in range(int(part.left() / step), int(part.right() / step) + 1):
            painter.drawPixmap(QPointF(column * step, 0), self._down)


def _shade(painter: QPainter, dark: QColor, end: QPointF, *, lamp: float) -> None:
    """Darker with the square of the distance from the lamp, so that both strips make a round light."""
    gradient = QLinearGradient(QPointF(), end)
    for position in (stop / _STOPS for stop in range(_STOPS + 1)):
        gradient.setColorAt(position, paint.faded(dark, round(560 * (position - lamp) ** 2)))
    painter.fillRect(painter.window(), gradient)


@cache
def _grain() -> QPixmap:
    specks = (
        random.Random(0)
        .randbytes(_GRAIN_WIDTH * _STRIP)
        .translate(bytes(value // 16 for value in range(256)))
    )
    image = QImage(specks, _GRAIN_WIDTH, _STRIP, QImage.Format.Format_Alpha8)
    return QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
