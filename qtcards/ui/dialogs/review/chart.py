"""A chart of the player's chance over the steps of a review, or of the expected points if there is none."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from qtcards.api import Frame, Text
from qtcards.i18n import say, tr
from qtcards.rules.figures import percent, rough_number
from qtcards.rules.review import GridFrame
from qtcards.ui.dialogs.review.cell import cell_of
from qtcards.ui.widgets import paint

_DOT = 5.0
_POINTS_STEP = 4
"""The axis ends on multiples of this, so that its middle is a whole number."""


class ReviewChart(QWidget):
    """A click chooses a step. The comment has the same figures, for the keyboard and screen readers."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._frames: Sequence[Frame] = ()
        self._current = 0
        self.values: list[float | None] = []
        self.levels: dict[float, str] = {}
        """The lines across the chart with their labels, lowest first."""
        self.setFixedHeight(6 * self.fontMetrics().height())
        self.show_frames((), 0)

    def show_frames(self, frames: Sequence[Frame], current: int) -> None:
        self._frames, self._current = frames, current
        self.values = [frame.chance for frame in frames]
        points = [frame.points if isinstance(frame, GridFrame) else None for frame in frames]
        if any(one is not None for one in points) and all(chance is None for chance in self.values):
            self.values, self.levels = points, _levels_of_points([one for one in points if one is not None])
            self.setAccessibleName(tr("The expected points at each step"))
        else:
            self.levels = {chance: say(percent(chance)) for chance in (0, 0.5, 1)}
            self.setAccessibleName(tr("The chance of success at each step"))
        self.setToolTip(self.accessibleName())
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if steps := range(len(self._frames)):
            self.chosen.emit(min(steps, key=lambda step: abs(self._x(step) - event.position().x())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, accent, plot = (
            self.palette().windowText().color(),
            self.palette().highlight().color(),
            self._plot,
        )
        values = enumerate(self.values)
        line = [QPointF(self._x(step), self._y(value)) for step, value in values if value is not None]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_levels(painter)
            self._draw_tricks(painter)
            if line:
                under = [QPointF(line[-1].x(), self._y(0)), QPointF(line[0].x(), self._y(0))]
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(paint.faded(accent, 70))
                painter.drawPolygon(QPolygonF([*line, *under]))
                painter.setPen(QPen(accent, 2))
                painter.drawPolyline(QPolygonF(line))
            painter.setPen(QPen(ink, 1.5))
            painter.drawLine(
                QLineF(self._x(self._current), plot.top(), self._x(self._current), plot.bottom())
            )
            for step, frame in enumerate(self._frames):
                if frame.mark:
                    painter.setBrush(self.palette().window() if frame.mark == "luck" else ink)
                    painter.drawEllipse(QPointF(self._x(step), self._y(self.values[step] or 0)), _DOT, _DOT)

    def _draw_levels(self, painter: QPainter) -> None:
        ink, plot, height = self.palette().windowText().color(), self._plot, self.fontMetrics().height()
        for value, label in self.levels.items():
            y = self._y(value)
            painter.setPen(paint.faded(ink, 60))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(ink)
            room = QRectF(0, y - height / 2, plot.left() - 2 * _DOT, height)
            painter.drawText(room, Qt.AlignmentFlag.AlignRight, label)

    def _draw_tricks(self, painter: QPainter) -> None:
        """Each trick's number stands below its lead, as far as there is room."""
        ink, plot, metrics = self.palette().windowText().color(), self._plot, self.fontMetrics()
        free_from = 0.0
        for step, cell in enumerate(map(cell_of, self._frames)):
            if cell and cell.leads:
                x, label = self._x(step - 0.5), say(cell.row)
                painter.setPen(paint.faded(ink, 35))
                painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()))
                if x >= free_from:
                    painter.setPen(paint.faded(ink, 190))
                    painter.drawText(QPointF(x + 2, plot.bottom() + metrics.ascent() + 2), label)
                    free_from = x + metrics.horizontalAdvance(label) + 3

    @property
    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        left = max(map(metrics.horizontalAdvance, self.levels.values())) + 3 * _DOT
        return self.rect().toRectF().adjusted(left, metrics.height() / 2, -2 * _DOT, -metrics.height() - 2)

    def _x(self, step: float) -> float:
        plot = self._plot
        return plot.left() + step / max(1, len(self._frames) - 1) * plot.width()

    def _y(self, value: float) -> float:
        plot, low, high = self._plot, min(self.levels), max(self.levels)
        return plot.bottom() - (value - low) / (high - low) * plot.height()


def _levels_of_points(points: list[float]) -> dict[float, str]:
    low = _POINTS_STEP * floor(min(0, *points) / _POINTS_STEP)
    high = max(low + _POINTS_STEP, _POINTS_STEP * ceil(max(0, *points) / _POINTS_STEP))
    return {level: say(Text("{n} pt", n=rough_number(level))) for level in (low, (low + high) / 2, high)}
