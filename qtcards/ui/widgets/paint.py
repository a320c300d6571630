"""Colours of the table, and small helpers for painting on it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QPixmap

if TYPE_CHECKING:
    from PySide6.QtSvg import QSvgRenderer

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


def svg(source: Path | bytes) -> QSvgRenderer:
    from PySide6.QtSvg import QSvgRenderer  # Late, for a quick start.

    return QSvgRenderer(str(source)) if isinstance(source, Path) else QSvgRenderer(QByteArray(source))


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


def elided(text: str, chosen: QFont, width: float) -> str:
    return QFontMetricsF(chosen).elidedText(text, Qt.TextElideMode.ElideRight, width)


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
