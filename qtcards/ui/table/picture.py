"""The real table, drawn without a window."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPixmap

from qtcards.engine.hosted import Hosted
from qtcards.engine.moment import Moment
from qtcards.ui.table import paint
from qtcards.ui.table.decks import Deck
from qtcards.ui.table.felt import Felt
from qtcards.ui.table.scene import TableScene


def table_picture(game: Hosted, moment: Moment, size: QSizeF, ratio: float, deck: Deck, felt: str) -> QPixmap:
    scene = TableScene()
    scene.deck = deck
    scene.begin(game.say)
    scene.resize(size, ratio)
    scene.present([moment], animate=False)
    pixmap, whole = paint.blank(size, ratio), QRectF(QPointF(), size)
    with paint.painting(pixmap) as painter:
        Felt(felt, size, ratio, grain=False).draw(painter, whole)
        scene.render(painter, whole, whole)
    scene.begin(game.say)
    scene.deleteLater()
    return pixmap
