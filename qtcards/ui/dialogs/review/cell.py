"""Paints one cell of the grid by trick."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPalette, QPen, QPolygonF
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from qtcards.api import PLAYER, Card, Frame, Words
from qtcards.rules.review import Cell, GridFrame
from qtcards.ui.widgets import paint

Index = QModelIndex | QPersistentModelIndex

_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_RANKS = {1: "A", 11: "J", 12: "Q", 13: "K"}
_RED, _BLUE, _GREEN = ("#c4161c", "#ff8a80"), ("#1558c0", "#8ab8ff"), ("#14702f", "#7fdc95")
"""On a light ground, and on a dark one."""
_TINTS = {
    "mistake": QColor(255, 140, 0, 60),
    "worst": QColor(255, 90, 0, 105),
    "luck": QColor(150, 90, 255, 55),
}
_MARKS = {"mistake": "?", "worst": "??", "luck": "☂"}
_WIDEST_COST = "−100%??"
_INDENT, _PADDING = 10, 3
"""The indent is the room for the leader's arrow."""


def card_sign(card: Card) -> str:
    return f"{_RANKS.get(card.rank, card.rank)}{_SIGNS[card.suit]}"


def short_label(cell: Cell, say: Callable[[Words], str]) -> str:
    return " ".join(map(card_sign, cell.cards)) or say(cell.text)


def cell_of(frame: Frame) -> Cell | None:
    return frame.cell if isinstance(frame, GridFrame) else None


class CellDelegate(QStyledItemDelegate):
    """The cards stand one below the other, and the cost at the right. No meaning rests on colour alone."""

    def __init__(
        self,
        parent: QWidget,
        frame_at: Callable[[Index], Frame | None],
        say: Callable[[Words], str],
        *,
        four_colours: bool,
    ) -> None:
        super().__init__(parent)
        self._frame_at, self._say = frame_at, say
        self._colours = {"H": _RED, "D": _BLUE, "C": _GREEN} if four_colours else {"H": _RED, "D": _RED}

    def size_of(self, frame: GridFrame, cell: Cell, metrics: QFontMetrics) -> QSize:
        """The player's cells keep room for a cost, so that nothing moves when it comes in."""
        lines = list(map(card_sign, cell.cards)) or [self._say(cell.text)]
        width = max(map(metrics.horizontalAdvance, [*lines, "10♥"])) + _INDENT + 2 * _PADDING
        if cell.seat == PLAYER:
            width += max(map(metrics.horizontalAdvance, (_WIDEST_COST, self._remark(frame)))) + 2 * _PADDING
        return QSize(width, len(lines) * metrics.height() + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        frame = self._frame_at(index)
        if not (isinstance(frame, GridFrame) and frame.cell):
            return super().paint(painter, option, index)
        rect, palette = option.rect.toRectF(), option.palette
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(option.font)
        painter.fillRect(rect, palette.base())
        if frame.mark:
            painter.fillRect(rect, _TINTS[frame.mark])
        if option.state & QStyle.StateFlag.State_Selected:
            # A frame, since a solid selection would swallow the colours of the suits.
            accent = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight)
            painter.setPen(QPen(accent, 2 if option.state & QStyle.StateFlag.State_HasFocus else 1))
            painter.setBrush(paint.faded(accent, 60))
            painter.drawRect(rect.adjusted(1, 1, -1, -1))
        self._draw_label(painter, rect, frame.cell, palette)
        painter.setPen(palette.text().color())
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(rect.adjusted(0, 0, -_PADDING, 0), right, self._remark(frame))
        painter.restore()
        return None

    def _remark(self, frame: GridFrame) -> str:
        if frame.awaits_hint:
            return "…"
        return f"{self._say(frame.cost)} {_MARKS.get(frame.mark or '', '')}".strip()

    def _draw_label(self, painter: QPainter, rect: QRectF, cell: Cell, palette: QPalette) -> None:
        ink, metrics = palette.text().color(), painter.fontMetrics()
        is_dark = ink.lightness() > palette.base().color().lightness()
        lines = [(card_sign(card), card.suit) for card in cell.cards] or [(self._say(cell.text), "")]
        top = rect.center().y() - len(lines) * metrics.height() / 2
        if cell.leads:
            tip = QPointF(rect.left() + _INDENT - _PADDING, rect.center().y())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink)
            painter.drawPolygon(QPolygonF([tip, tip + QPointF(-5, -3.5), tip + QPointF(-5, 3.5)]))
        for number, (text, suit) in enumerate(lines):
            y = top + number * metrics.height()
            line = QRectF(rect.left() + _INDENT, y, metrics.horizontalAdvance(text) + 1, metrics.height())
            if cell.wins:
                painter.setPen(paint.faded(ink, 170))
                painter.setBrush(paint.faded(paint.GOLD, 45 if is_dark else 90))
                painter.drawRoundedRect(line.adjusted(-2, -0.5, 2, 0.5), 3, 3)
            painter.setPen(QColor(self._colours[suit][is_dark]) if suit in self._colours else ink)
            painter.drawText(line, paint.LEFT, text)
