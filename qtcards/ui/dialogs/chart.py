"""A chart of results over time."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtcards.i18n import tr
from qtcards.storage.statistics import results_over_time
from qtcards.ui.widgets import paint

_BARS, _BARS_BETWEEN_DATES = 30, 5


class Chart(QWidget):
    """A bar for each day, or for several in a long history: an outline for games played, filled for wins."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(7 * self.fontMetrics().height())
        self.setAccessibleName(tr("Games played over time; the filled part was won"))
        self.show_results({})

    def show_results(self, by_day: Mapping[date, tuple[int, int]]) -> None:
        self._days, self.bars = results_over_time(by_day, date.today(), _BARS)
        told = (
            f"{self._date(i)}: " + tr("{made} of {bids}", made=won, bids=played)
            for i, (won, played) in enumerate(self.bars)
            if played
        )
        self.setAccessibleDescription("; ".join(told))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, ink = self.fontMetrics().height(), self.palette().windowText().color()
        floor, pitch = self.height() - line - 2, self.width() / (_BARS + 1)
        scale = (floor - line) / max(1, *(played for _, played in self.bars))
        with QPainter(self) as painter:
            painter.fillRect(QRectF(0, floor, self.width(), 1), paint.faded(ink, 120))
            for index, (won, played) in enumerate(self.bars):
                bar = QRectF(index * pitch + 2, floor - played * scale, pitch - 4, played * scale)
                painter.setPen(ink)
                if index % _BARS_BETWEEN_DATES == _BARS_BETWEEN_DATES - 1:
                    label = QRectF(bar.center().x() - 2 * pitch, floor + 2, 4 * pitch, line)
                    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, self._date(index))
                if played:
                    label = QRectF(bar.left() - pitch, bar.top() - line, bar.width() + 2 * pitch, line)
                    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, str(played))
                    painter.fillRect(
                        bar.adjusted(0, (played - won) * scale, 0, 0), self.palette().highlight()
                    )
                    painter.setPen(paint.faded(ink, 150))
                    painter.drawRect(bar)

    def _date(self, index: int) -> str:
        day = QDate.currentDate().addDays((index + 1 - _BARS) * self._days)
        return QLocale().toString(day, "d MMM" if self._days * _BARS < 365 else "MMM yyyy")
