"""The score sheet. If its rows do not fit, those between the headings and the last row scroll."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from qtcards.api import Sheet, Words
from qtcards.ui.table.art.panels import Picture, text_size
from qtcards.ui.table.layout import Layout
from qtcards.ui.widgets import paint

# Row heights, in text sizes. An entry with a line break has a small upper line.
_LOWEST_ROW, _HIGHEST_ROW, _UPPER_LINE = 1.45, 2.3, 0.8
_SMALLEST_LABEL, _SMALLEST_HEADING = 0.8, 0.65
"""In text sizes. A heading that would have to be smaller is cut short."""


class ScoreSheet:
    """Where a sheet lies, and which of its rows show."""

    def __init__(self, sheet: Sheet, layout: Layout, say: Callable[[Words], str], first: int | None) -> None:
        """`first` is the highest scrolling row to show. With None, the current row is kept in view."""
        self._sheet, self._radius = sheet, layout.unit * 0.09
        self._rows = rows = [[say(entry) for entry in row] for row in sheet.rows]
        self._text = text = text_size(layout)
        self._pad = text * 0.4
        upper = _UPPER_LINE * any("\n" in entry for row in rows for entry in row)
        self.rect = layout.box(sheet.x, sheet.y, sheet.width, sheet.height)
        room = self.rect.height() - 2 * self._pad
        shown = min(len(rows), max(3, int(room / (text * (_LOWEST_ROW + upper)))))
        self._pitch = min(room / shown, text * (_HIGHEST_ROW + upper / 2))
        self.rect.translate(0, round((room - self._pitch * shown) / 2))
        self.rect.setHeight(self._pitch * shown + 2 * self._pad)
        self.page, self.hidden = max(0, shown - 2), len(rows) - shown
        """How many of the scrolling rows show, and how many do not."""
        wanted = (sheet.current or 0) - self.page + 1 if first is None else first
        self.first = max(1, min(wanted, self.hidden + 1))

    def picture(self, ratio: float) -> Picture:
        rows, pad, pitch = self._rows, self._pad, self._pitch
        pixmap, whole = paint.blank(self.rect.size(), ratio), self.rect.translated(-self.rect.topLeft())
        inner = whole.adjusted(pad, pad, -pad * (1.6 if self.hidden else 1), -pad)
        widths = self._widths(inner.width())
        smallest = paint.font(max(7, self._text * _SMALLEST_HEADING), bold=True)
        numbers = dict.fromkeys([0, *range(self.first, self.first + self.page), len(rows) - 1])
        with paint.painting(pixmap) as painter:
            paint.panel(painter, whole, paint.PAPER, self._radius)
            for place, number in enumerate(numbers):
                line = QRectF(pad, pad + place * pitch, inner.width(), pitch)
                if number == self._sheet.current:
                    paint.panel(painter, line, paint.faded(paint.GOLD, 110), pad / 2)
                if place:
                    ink = paint.faded(paint.INK, 110 if place in (1, len(numbers) - 1) else 35)
                    painter.fillRect(QRectF(pad, round(line.top()), line.width(), 1), ink)
                stressed = number in (0, self._sheet.current, len(rows) - 1)
                for column, entry in enumerate(rows[number]):
                    cell = QRectF(pad + sum(widths[:column]), line.top(), widths[column], pitch)
                    cell.adjust(pad / 3, 0, -pad / 3, 0)
                    if number == 0 and column and "\n" not in entry:
                        entry = paint.elided(entry, smallest, cell.width())
                    self._write(painter, cell, entry, stressed)
            if self.hidden:
                self._draw_bar(
                    painter, QRectF(inner.right() + pad / 3, pad + pitch, pad * 0.7, self.page * pitch)
                )
        return Picture(pixmap, self.rect.topLeft())

    def _widths(self, room: float) -> list[float]:
        """All columns but the first are equally wide."""
        bold, count = paint.font(self._text, bold=True), max(map(len, self._rows))
        wanted = [
            max(paint.measure(row[i], bold, 1e4).width() for row in self._rows if i < len(row))
            + self._text * 0.6
            for i in range(count)
        ]
        wanted[1:] = [max(wanted[1:], default=0)] * (count - 1)
        # A long name in the headings must not squeeze out the labels.
        first = max(wanted[0] * room / sum(wanted), min(wanted[0] * _SMALLEST_LABEL, room / count))
        return [first, *((room - first) / (count - 1) for _ in wanted[1:])]

    def _write(self, painter: QPainter, cell: QRectF, entry: str, stressed: bool) -> None:
        upper, _, lower = entry.rpartition("\n")
        size, centred = min(self._text, self._pitch * 0.7), Qt.AlignmentFlag.AlignCenter
        if upper:
            top = QRectF(cell.left(), cell.top() + 1, cell.width(), cell.height() * 0.44)
            paint.write(painter, top, upper, paint.font(size * 0.85), paint.faded(paint.INK, 200), centred)
            cell.setTop(top.bottom() - 1)
        paint.write(painter, cell, lower, paint.font(size, bold=stressed), paint.INK, centred)

    def _draw_bar(self, painter: QPainter, track: QRectF) -> None:
        row = track.height() / (self.page + self.hidden)
        thumb = QRectF(track.left(), track.top() + (self.first - 1) * row, track.width(), self.page * row)
        for rect, alpha in ((track, 35), (thumb, 150)):
            paint.panel(painter, rect, paint.faded(paint.INK, alpha), track.width() / 2)
