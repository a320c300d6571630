"""Colours of the table, and small helpers for painting on it."""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QImage,
    QPainter,
    QPixmap,
    QRadialGradient,
)

FELTS = {
    "green": ("#2c8551", "#13502f"),
    "blue": ("#2f6ba3", "#15375c"),
    "red": ("#963440", "#531820"),
    "slate": ("#4b5560", "#22272e"),
}
CHALK = QColor("#f6f3e8")
INK = QColor("#1d2228")
PAPER = QColor("#fbf7ea")
GOLD = QColor("#ffc93c")
SKY = QColor("#29c5ff")
VIOLET = QColor("#b14dff")
SHADE = QColor(0, 0, 0, 85)
CORNER = 0.064
"""A card's corner radius, in card widths."""
CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def blank(size: QSizeF, ratio: float) -> QPixmap:
    pixmap = QPixmap((size * ratio).toSize().expandedTo(QSizeF(1, 1).toSize()))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def tint(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    """Give all that is painted so far one colour."""
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
    painter.fillRect(rect, colour)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)


def panel(painter: QPainter, rect: QRectF, colour: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, radius, radius)


def font(pixels: float, *, bold: bool = False) -> QFont:
    chosen = QGuiApplication.font()
    chosen.setPixelSize(max(1, round(pixels)))
    chosen.setBold(bold)
    return chosen


def measure(text: str, chosen: QFont, width: float, flags: int = CENTRED) -> QSizeF:
    return QFontMetricsF(chosen).boundingRect(QRectF(0, 0, width, 1e4), flags, text).size()


def write(
    painter: QPainter, rect: QRectF, text: str, chosen: QFont, colour: QColor, flags: int = CENTRED
) -> None:
    """Plain text, made smaller if it would not fit."""
    chosen = QFont(chosen)
    while chosen.pixelSize() > 7:
        needed = measure(text, chosen, rect.width(), flags)
        if needed.width() <= rect.width() + 1 and needed.height() <= rect.height() + 2:
            break
        chosen.setPixelSize(chosen.pixelSize() - 1)
    painter.setFont(chosen)
    painter.setPen(colour)
    painter.drawText(rect, flags, text)


def draw_felt(painter: QPainter, rect: QRectF, felt: str, *, grain: bool = True) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(rect, _light(felt), QRectF(0, 0, 128, 128))
    if grain:
        painter.drawTiledPixmap(rect, _grain(painter.device().devicePixelRatioF()))


@cache
def _light(felt: str) -> QPixmap:
    """Painted small and stretched, which is much quicker than a gradient the size of the window."""
    pixmap, gradient = QPixmap(128, 128), QRadialGradient(QPointF(64, 52), 100)
    for position, colour in enumerate(FELTS[felt]):
        gradient.setColorAt(position, QColor(colour))
    with painting(pixmap) as painter:
        painter.fillRect(pixmap.rect(), gradient)
    return pixmap


@cache
def _grain(ratio: float) -> QPixmap:
    side = 128
    specks = random.Random(0).randbytes(side * side).translate(bytes(value // 16 for value in range(256)))
    image = QImage(specks, side, side, QImage.Format.Format_Alpha8)
    pixmap = QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
