"""The decks on this system, with previews."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QIcon, QPainter, QShowEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QPushButton, QVBoxLayout, QWidget

from qtcards.api import InputError, parse_cards
from qtcards.flow.events import Events
from qtcards.i18n import say, tr
from qtcards.ui.table.art.deck_list import available_decks
from qtcards.ui.table.art.decks import Deck
from qtcards.ui.widgets import paint
from qtcards.ui.widgets.boxes import pick_file

_PREVIEW = QSize(156, 84)
_KEY = Qt.ItemDataRole.UserRole


class DeckPicker(QWidget):
    """A grid of decks, of which only one that can be read is chosen."""

    chosen = Signal(str)

    def __init__(self, current: str, events: Events) -> None:
        super().__init__()
        self._current, self._events = current, events
        self.decks = QListWidget()
        self.decks.setViewMode(QListView.ViewMode.IconMode)
        self.decks.setMovement(QListView.Movement.Static)
        self.decks.setIconSize(_PREVIEW)
        self.decks.setResizeMode(QListView.ResizeMode.Adjust)
        self.decks.setGridSize(_PREVIEW + QSize(18, 46))
        self.decks.setWordWrap(True)
        self.decks.setAccessibleName(tr("Deck"))
        self._unpreviewed: list[QListWidgetItem] = []
        # One deck a tick, and only while in view: some take a good part of a second to read.
        self._previewing = QTimer(self, interval=15)
        self._previewing.timeout.connect(self._preview_next)
        for key, name in available_decks().items():
            self._add(key, name)
        self._select(current)
        self.decks.currentItemChanged.connect(lambda item: self.choose(item.data(_KEY)))
        browse = QPushButton(tr("Open a Deck…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.decks)
        column.addWidget(browse, 0, Qt.AlignmentFlag.AlignRight)

    def choose(self, key: str) -> None:
        if key != self._current:
            with self._events.reporting():
                self._current = Deck(key).key
                self.chosen.emit(key)
            QTimer.singleShot(0, self, lambda: self._select(self._current))

    def showEvent(self, event: QShowEvent) -> None:
        self._previewing.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._previewing.stop()

    def _browse(self) -> None:
        kinds = [tr("KDE and Aisleriot decks") + " (*.svg *.svgz index.desktop)"]
        pick_file(self, tr("Open a Deck"), kinds, lambda path: self.choose(str(path))).open()

    def _add(self, key: str, name: str) -> QListWidgetItem:
        item = QListWidgetItem(QIcon(paint.blank(QSizeF(_PREVIEW), 1)), name, self.decks)
        item.setData(_KEY, key)
        self._unpreviewed.append(item)
        return item

    def _select(self, key: str) -> None:
        items = (self.decks.item(row) for row in range(self.decks.count()))
        known = next((item for item in items if item.data(_KEY) == key), None)
        self.decks.setCurrentItem(known or self._add(key, Path(key).stem))
        if self.isVisible():
            self._previewing.start()

    def _preview_next(self) -> None:
        if not self._unpreviewed:
            self._previewing.stop()
            return
        item = self._unpreviewed.pop(0)
        pixmap = paint.blank(QSizeF(_PREVIEW), self.devicePixelRatioF())
        with paint.painting(pixmap) as painter:
            try:
                _draw_preview(painter, Deck(item.data(_KEY)))
            except InputError as error:
                # The file's name is left out, as the item has the deck's.
                reason = say(getattr(error.__cause__, "reason", error.reason))
                paint.write(
                    painter,
                    QRectF(QPointF(), _PREVIEW),
                    reason,
                    paint.font(12),
                    self.palette().text().color(),
                )
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, reason)
                item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setIcon(QIcon(pixmap))


def _draw_preview(painter: QPainter, deck: Deck) -> None:
    height = _PREVIEW.height()
    width = height / deck.aspect
    for index, card in enumerate((None, *parse_cards("7C TD QH"))):
        deck.draw(painter, card, QRectF(index * (_PREVIEW.width() - width) / 3, 0, width, height))
