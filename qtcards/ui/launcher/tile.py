"""Paints the launcher's headings and games."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QMargins, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFont, QPainter, QPainterPath, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from qtcards.engine.guarded_game import GuardedGame
from qtcards.i18n import tr
from qtcards.ui.launcher.model import GameFilter, Index, Row
from qtcards.ui.launcher.thumbnails import SIZE, Thumbnails
from qtcards.ui.widgets import paint

GAP = 6
_RADIUS, _PAD, _MOST_LINES = 8, 9, 4
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap
_MARKED = QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus


class TilePainter(QStyledItemDelegate):
    """A picture is fetched when it first comes into view, so that many games cost the start nothing."""

    def __init__(self, view: QAbstractItemView, rows: GameFilter, thumbnails: Thumbnails) -> None:
        super().__init__(view)
        self.pictures: dict[GuardedGame, QPixmap | None] = {}
        self._view, self._rows, self._thumbnails = view, rows, thumbnails
        self._tile, self._picture, self._row_width = QSize(), QSize(), 0

    def fit(self, room: int, across: int, summaries: list[str]) -> None:
        width, metrics = room // across - 2 * GAP, self._view.fontMetrics()
        if width != self._picture.width():
            self.pictures = {game: None for game, picture in self.pictures.items() if picture is None}
        self._picture, self._row_width = QSize(width, round(width * SIZE.height() / SIZE.width())), room
        box = QRect(0, 0, width - 2 * _PAD, 0)
        needed = max((metrics.boundingRect(box, _WRAPPED, text).height() for text in summaries), default=0)
        words = min(needed, _MOST_LINES * metrics.lineSpacing()) + self._line(1.15) + 2 * _PAD
        self._tile = self._picture + QSize(2 * GAP, 2 * GAP + words)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._tile if self._rows.row_at(index).game else QSize(self._row_width, self._line(1.7))

    def button_rects(self, tile: QRect) -> tuple[QRect, QRect]:
        """Of New Game and Continue, which a game in progress has at the foot of its picture."""
        strip = QRect(tile.topLeft(), self._picture).translated(GAP, GAP).adjusted(_PAD, 0, -_PAD, -_PAD)
        strip.setTop(strip.bottom() - self._line(1.5))
        new, go_on = map(self._view.fontMetrics().horizontalAdvance, (tr("New Game"), tr("Continue")))
        split = (strip.width() - _PAD) * new // (new + go_on)
        return strip.adjusted(0, 0, split - strip.width(), 0), strip.adjusted(split + _PAD, 0, 0, 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect = self._rows.row_at(index), option.rect.marginsRemoved(QMargins() + GAP)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.game:
            self._paint_game(painter, option, row, row.game)
        else:
            painter.setFont(self._bold(1.1))
            painter.setPen(self._view.palette().windowText().color())
            painter.drawText(rect.adjusted(2, 0, 0, GAP), Qt.AlignmentFlag.AlignBottom, row.title)
        if row.daily_result:
            tag = QRectF(self.button_rects(option.rect)[1])
            paint.panel(painter, tag, paint.GOLD, tag.height() / 2)
            paint.write(
                painter,
                tag,
                row.daily_result,
                paint.font(self._view.fontInfo().pixelSize(), bold=True),
                paint.INK,
            )
        if row.in_progress:
            font = paint.font(self._view.fontInfo().pixelSize())
            looks = ((tr("New Game"), paint.PAPER), (tr("Continue"), paint.GOLD))
            for button, (label, fill) in zip(map(QRectF, self.button_rects(option.rect)), looks, strict=True):
                paint.panel(painter, button.adjusted(-1, -1, 1, 1), paint.INK, 5)
                paint.panel(painter, button, fill, 4)
                paint.write(painter, button, label, font, paint.INK)
        painter.restore()

    def _paint_game(
        self, painter: QPainter, option: QStyleOptionViewItem, row: Row, game: GuardedGame
    ) -> None:
        palette, rect = option.palette, option.rect.marginsRemoved(QMargins() + GAP)
        if game not in self.pictures:
            self.pictures[game] = None
            width = self._picture.width()
            self._thumbnails.fetch(game, width, partial(self._keep, game, width))
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)
        painter.fillPath(outline, palette.base())
        painter.setClipRect(QRect(rect.topLeft(), self._picture), Qt.ClipOperation.IntersectClip)
        cloth = QBrush(self.pictures[game] or palette.mid())
        cloth.setTransform(QTransform.fromTranslate(rect.x(), rect.y()))
        painter.fillPath(outline, cloth)
        painter.setClipRect(option.rect)
        edge = QPen(paint.faded(palette.text().color(), 50))
        painter.strokePath(outline, QPen(palette.highlight(), 3) if option.state & _MARKED else edge)
        words = rect.adjusted(_PAD, self._picture.height() + _PAD - 3, -_PAD, -2)
        painter.setPen(palette.text().color())
        painter.setFont(self._bold(1.1))
        name = painter.fontMetrics().elidedText(row.title, Qt.TextElideMode.ElideRight, words.width())
        painter.drawText(words, Qt.TextFlag.TextSingleLine, name)
        painter.setFont(self._view.font())
        painter.drawText(words.adjusted(0, self._line(1.15), 0, 0), _WRAPPED, row.summary)

    def _keep(self, game: GuardedGame, width: int, picture: QPixmap) -> None:
        self.pictures[game] = picture
        if width != self._picture.width():  # The window was resized meanwhile, so it is fetched again.
            del self.pictures[game]
        self._view.viewport().update()

    def _line(self, lines: float) -> int:
        return round(lines * self._view.fontMetrics().lineSpacing()) + 2

    def _bold(self, scale: float) -> QFont:
        font = self._view.font()
        font.setBold(True)
        font.setPointSizeF(self._view.fontInfo().pointSizeF() * scale)
        return font
