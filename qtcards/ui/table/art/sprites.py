"""Cards as pixmaps with their shadows baked in: a shadow effect or a Python `paint` would cost frames."""

from __future__ import annotations

import math
from functools import cache, cached_property
from pathlib import Path

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from qtcards.api import Card, deck
from qtcards.ui.table.art.decks import Deck
from qtcards.ui.widgets import paint, pixel_files
from qtcards.ui.widgets.icons import draw_icon

_SHADOW_LAYERS = 4
_SHADOW_DROP = 0.3
"""How far the shadow lies below the card, as a share of its spread."""


@cache
def default_deck() -> Deck:
    return Deck()


class Sprites:
    """One deck at one size. Each picture is drawn when it is first wanted."""

    def __init__(self, deck: Deck, size: QSizeF, ratio: float, cache: Path | None = None) -> None:
        """The `cache` file spares a resumed game from reading and drawing the deck."""
        self.deck, self.size, self.ratio = deck, size, ratio
        self._spread = 0.7 * round(size.width() * 0.05 * ratio + 1) / ratio
        side, top, bottom = (
            math.ceil(self._spread * share * ratio) / ratio
            for share in (1, 1 - _SHADOW_DROP, 1 + _SHADOW_DROP)
        )
        self._card = QRectF(QPointF(side, top), size)
        self._whole = size + QSizeF(2 * side, top + bottom)
        self.offset = -self._card.center()
        """From a card's centre to its pixmap's corner."""
        self._cache, self._subject = cache, (*deck.look, size.toTuple(), ratio)
        pixels = (self._whole * ratio).toSize()
        self.drawn = pixel_files.load(cache, self._subject, pixels, ratio) if cache else {}
        self._cached_count = len(self.drawn)

    def write_cache(self) -> None:
        if self._cache and self.deck.is_ours and len(self.drawn) > self._cached_count:
            pixel_files.save(self._cache, self._subject, self.drawn)

    def free_deck(self) -> None:
        """Once every face is drawn. Other people's decks may be slow to read again, so they stay."""
        if self.deck.is_ours and all(str(card) in self.drawn for card in deck()):
            self.deck.forget_drawing()

    def card(self, card: Card | None) -> QPixmap:
        """The back, if `card` is None."""
        name = str(card._replace(copy=0)) if card else "back"
        if name not in self.drawn:
            pixmap = self.drawn[name] = self._shadow.copy()
            with paint.painting(pixmap) as painter:
                self.deck.draw(painter, card, self._card)
        return self.drawn[name]

    def dimmed(self, card: Card | None) -> QPixmap:
        """Not kept, as it is quickly made."""
        pixmap = self.card(card).copy()
        with paint.painting(pixmap) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(self._card, QColor(20, 30, 30, 72))
        return pixmap

    def slot(self, sign: str) -> QPixmap:
        name = f"slot-{sign}"
        if name not in self.drawn:
            pixmap = self.drawn[name] = paint.blank(self._whole, self.ratio)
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
        return self.drawn[name]

    @cached_property
    def _shadow(self) -> QPixmap:
        pixmap = paint.blank(self._whole, self.ratio)
        with paint.painting(pixmap) as painter:
            for layer in range(1, _SHADOW_LAYERS + 1):
                spread = self._spread * layer / _SHADOW_LAYERS
                rect = self._card.marginsAdded(QMarginsF() + spread).translated(0, spread * _SHADOW_DROP)
                paint.panel(
                    painter, rect, QColor(0, 0, 0, 26 - 4 * layer), self.size.width() * paint.CORNER + spread
                )
        return pixmap
