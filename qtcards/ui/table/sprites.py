"""Cards as pixmaps with their shadows baked in: a shadow effect or a Python `paint` would cost frames."""

from __future__ import annotations

from functools import cache

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from qtcards.api import Card
from qtcards.ui.icons import draw_icon
from qtcards.ui.table import paint
from qtcards.ui.table.decks import Deck

_SHADOW_LAYERS = 4


@cache
def default_deck() -> Deck:
    return Deck()


class Sprites:
    """One deck at one size. Each picture is drawn when it is first wanted."""

    def __init__(self, deck: Deck, size: QSizeF, ratio: float) -> None:
        self.deck, self.size, self.ratio = deck, size, ratio
        self._margin = margin = round(size.width() * 0.05 * ratio + 1) / ratio
        self._card = QRectF(QPointF(margin, margin), size)
        self._whole = size + QSizeF(2 * margin, 2 * margin)
        self.offset = -self._card.center()
        """From a card's centre to its pixmap's corner."""
        self._cards: dict[tuple[Card | None, bool, bool], QPixmap] = {}
        self._slots: dict[str, QPixmap] = {}
        self._shadow = self._draw_shadow()

    def card(self, card: Card | None, *, dimmed: bool = False, shadow: bool = True) -> QPixmap:
        """The back, if `card` is None."""
        key = (card and Card(card.rank, card.suit), dimmed, shadow)
        if key not in self._cards:
            pixmap = self._cards[key] = paint.blank(self._whole, self.ratio)
            with paint.painting(pixmap) as painter:
                self.deck.draw(painter, card, self._card)
                if dimmed:
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                    painter.fillRect(self._card, QColor(20, 30, 30, 90))
                if shadow:
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
                    painter.drawPixmap(0, 0, self._shadow)
        return self._cards[key]

    @property
    def pixel_size(self) -> QSize:
        return self._shadow.size()

    def adopt(self, card: Card | None, pixmap: QPixmap) -> None:
        """Take what `card` returned in an earlier run."""
        self._cards[card, False, True] = pixmap

    def slot(self, sign: str) -> QPixmap:
        if sign not in self._slots:
            pixmap = self._slots[sign] = paint.blank(self._whole, self.ratio)
            width = self.size.width()
            middle = QRectF(0, 0, width * 0.5, width * 0.5)
            middle.moveCenter(self._card.center())
            with paint.painting(pixmap) as painter:
                if sign == "redeal":
                    draw_icon(painter, "redeal", middle)
                elif sign:
                    default_deck().draw_sign(painter, sign, middle)
                paint.tint(painter, self._card, paint.faded(paint.CHALK, 80))
                line = max(1, width / 60)
                painter.setPen(QPen(paint.faded(paint.CHALK, 70), line))
                painter.setBrush(QColor(0, 0, 0, 30))
                radius = width * paint.CORNER
                painter.drawRoundedRect(self._card.marginsRemoved(QMarginsF() + line), radius, radius)
        return self._slots[sign]

    def _draw_shadow(self) -> QPixmap:
        pixmap = paint.blank(self._whole, self.ratio)
        with paint.painting(pixmap) as painter:
            for layer in range(1, _SHADOW_LAYERS + 1):
                spread = self._margin * 0.7 * layer / _SHADOW_LAYERS
                rect = self._card.marginsAdded(QMarginsF() + spread).translated(0, spread * 0.3)
                paint.panel(
                    painter, rect, QColor(0, 0, 0, 26 - 4 * layer), self.size.width() * paint.CORNER + spread
                )
        return pixmap
