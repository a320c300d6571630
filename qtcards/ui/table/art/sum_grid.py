"""The rows of a notice: headings, a label before each row of figures, and a last row that is stressed."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from qtcards.ui.widgets import paint

# In text sizes.
_ROW_HEIGHT, _COLUMN_GAP = 1.55, 1.2


class SumGrid:
    """It is as large as its words need, and shrinks them if that is more than `room`."""

    def __init__(self, rows: Sequence[Sequence[str]], text: float, room: QSizeF) -> None:
        self._rows = rows
        bold = paint.font(text, bold=True)
        widths = [
            max(paint.measure(cell, bold, 1e4).width() for cell in column) + text * _COLUMN_GAP
            for column in zip_longest(*rows, fillvalue="")
        ]
        even = [widths[0], *[max(widths[1:], default=0)] * len(widths[1:])]
        widths = even if sum(even) <= room.width() else widths
        wanted = QSizeF(sum(widths), len(rows) * text * _ROW_HEIGHT)
        self.size = wanted.boundedTo(room.expandedTo(QSizeF(0, 0)))
        self._widths = [width * self.size.width() / wanted.width() for width in widths]
        self._text = text

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        last = len(self._rows) - 1
        for number, row in enumerate(self._rows):
            pitch = self.size.height() / len(self._rows)
            line = QRectF(corner.x(), corner.y() + number * pitch, self.size.width(), pitch)
            if number:
                rule = paint.faded(paint.CHALK, 130 if number in (1, last) else 30)
                painter.fillRect(QRectF(line.left(), round(line.top()), line.width(), 1), rule)
            chosen = paint.font(min(self._text, pitch * 0.8), bold=number in (0, last))
            for column, entry in enumerate(row):
                cell = QRectF(
                    line.left() + sum(self._widths[:column]), line.top(), self._widths[column], pitch
                )
                flags = Qt.AlignmentFlag.AlignCenter if column else paint.LEFT
                paint.write(painter, cell, entry, chosen, paint.CHALK, flags)
