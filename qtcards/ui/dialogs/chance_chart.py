"""A chart of the chance of winning over the steps of a review."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from qtcards.api import Frame
from qtcards.i18n import say, tr
from qtcards.rules.figures import percent
from qtcards.ui.widgets import paint

_DOT = 5.0


class ChanceChart(QWidget):
    """A click chooses a step. The list of steps has the same figures, for the keyboard and screen readers."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._frames: Sequence[Frame] = ()
        self._current = 0
        self.setFixedHeight(5 * self.fontMetrics().height())
        self.setAccessibleName(tr("The chance of winning at each step"))

    def show_frames(self, frames: Sequence[Frame], current: int) -> None:
        self._frames, self._current = frames, current
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if rows := range(len(self._frames)):
            self.chosen.emit(min(rows, key=lambda row: abs(self._point(row, 0).x() - event.position().x())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, accent = self.palette().windowText().color(), self.palette().highlight().color()
        plot, frames = self._plot, list(enumerate(self._frames))
        line = [self._point(row, frame.chance) for row, frame in frames if frame.chance is not None]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for chance in (0, 0.5, 1):
                self._draw_level(painter, chance)
            if line:
                under = [QPointF(line[-1].x(), plot.bottom()), QPointF(line[0].x(), plot.bottom())]
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(paint.faded(accent, 70))
                painter.drawPolygon(QPolygonF([*line, *under]))
                painter.setPen(QPen(accent, 2))
                painter.drawPolyline(QPolygonF(line))
            painter.setPen(QPen(ink, 1.5))
            painter.drawLine(QLineF(self._point(self._current, 0), self._point(self._current, 1)))
            for row, frame in frames:
                if frame.mark:
                    painter.setBrush(self.palette().window() if frame.mark == "luck" else ink)
                    painter.drawEllipse(self._point(row, frame.chance or 0), _DOT, _DOT)

    def _draw_level(self, painter: QPainter, chance: float) -> None:
        ink, plot = self.palette().windowText().color(), self._plot
        y, height = self._point(0, chance).y(), self.fontMetrics().height()
        painter.setPen(paint.faded(ink, 60))
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
        painter.setPen(ink)
        label = QRectF(0, y - height / 2, plot.left() - 2 * _DOT, height)
        painter.drawText(label, Qt.AlignmentFlag.AlignRight, say(percent(chance)))

    @property
    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        left, edge = metrics.horizontalAdvance(say(percent(1))) + 3 * _DOT, metrics.height() / 2
        return self.rect().toRectF().adjusted(left, edge, -2 * _DOT, -edge)

    def _point(self, row: int, chance: float) -> QPointF:
        plot = self._plot
        along = row / max(1, len(self._frames) - 1)
        return QPointF(plot.left() + along * plot.width(), plot.bottom() - chance * plot.height())
