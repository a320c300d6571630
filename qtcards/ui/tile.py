"""One game in the launcher."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPalette, QPixmap
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from qtcards.api import Text
from qtcards.engine.hosted import Hosted
from qtcards.engine.language import say, tr
from qtcards.ui import thumbnails
from qtcards.ui.messages import Messages
from qtcards.ui.table import paint
from qtcards.ui.table.felt import FELTS
from qtcards.ui.widgets import plain_label

KINDS = {"patience": Text("Patience"), "tricks": Text("Trick game"), "other": Text("Card game")}
_RADIUS, _PAD, _MOST_LINES = 8, 10, 4


class _Picture(QWidget):
    """Fetched when it first comes into view, so that many games cost the start nothing."""

    def __init__(self, game: Hosted, source: thumbnails.Thumbnails, messages: Messages) -> None:
        super().__init__()
        self.pixmap: QPixmap | None = None
        self._game, self._source, self._messages = game, source, messages
        self._scaled = QPixmap()
        self._fetched = False

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._fetched:
            self._fetched = True
            with self._messages.reporting():
                self.pixmap = self._source.cached(self._game)
                if not self.pixmap:
                    QTimer.singleShot(1, self, self._draw)
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(0, 0, 0, _RADIUS), _RADIUS, _RADIUS)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, self._fitted(self.pixmap) if self.pixmap else QColor(FELTS["green"][1]))

    def _fitted(self, pixmap: QPixmap) -> QPixmap:
        """In a tile that is wider than the picture, the cloth at its edges is drawn out."""
        size = self.size() * self.devicePixelRatioF()
        if self._scaled.size() != size:
            table = pixmap.scaledToHeight(size.height(), Qt.TransformationMode.SmoothTransformation)
            table.setDevicePixelRatio(1)
            self._scaled = table.copy(0, 0, 1, size.height()).scaled(size)
            with QPainter(self._scaled) as painter:
                painter.drawPixmap((size.width() - table.width()) // 2, 0, table)
            self._scaled.setDevicePixelRatio(self.devicePixelRatioF())
        return self._scaled

    def _draw(self) -> None:
        with self._messages.reporting():
            self.pixmap = self._source.draw(self._game)
            self.update()


class Tile(QFrame):
    opened = Signal(object, bool)
    """The game, and whether a new deal is wanted."""

    def __init__(
        self, game: Hosted, in_progress: bool, source: thumbnails.Thumbnails, messages: Messages
    ) -> None:
        super().__init__()
        self.game = game
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.picture = _Picture(game, source, messages)
        name, summary = (
            plain_label(game.name, scale=1.2, bold=True),
            plain_label(game.say(game.info.summary), wrap=True),
        )
        kind = plain_label(say(KINDS[game.info.kind]))
        kind.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        for label in (name, summary):
            label.setForegroundRole(QPalette.ColorRole.Text)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.summary = summary

        buttons = QHBoxLayout()
        buttons.addWidget(kind, 1)
        if in_progress:
            kind.clear()  # Two buttons need the room.
        self.new_button = self._button(tr("New Game"), self._open_new) if in_progress else None
        self.button = self._button(tr("Continue") if in_progress else tr("Play"), self._open)
        for button in filter(None, (self.new_button, self.button)):
            buttons.addWidget(button)
        words = QVBoxLayout()
        words.setContentsMargins(_PAD, 6, _PAD, 8)
        words.setSpacing(2)
        words.addWidget(name)
        words.addWidget(summary)
        words.addLayout(buttons)
        words.setAlignment(buttons, Qt.AlignmentFlag.AlignBottom)
        column = QVBoxLayout(self)
        column.setContentsMargins(1, 1, 1, 1)
        column.setSpacing(0)
        column.addWidget(self.picture)
        column.addLayout(words)

    def fit(self, width: int, picture_height: int) -> None:
        self.setFixedWidth(width)
        self.picture.setFixedSize(width - 2, picture_height)
        metrics, room = self.summary.fontMetrics(), QRect(0, 0, width - 2 - 2 * _PAD, 0)
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.summary.text()).height()
        line = metrics.lineSpacing()
        self.summary.setFixedHeight(min(max(needed, 2 * line), _MOST_LINES * line) + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                palette.highlight().color() if self.underMouse() else paint.faded(palette.text().color(), 50)
            )
            painter.setBrush(palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self._open()

    def _button(self, text: str, action: Callable[[], None]) -> QPushButton:
        button = QPushButton(text, autoDefault=True)
        button.setAccessibleName(f"{text}: {self.game.name}")
        button.setAccessibleDescription(self.game.say(self.game.info.summary))
        button.clicked.connect(action)
        return button

    def _open(self) -> None:
        self.opened.emit(self.game, False)

    def _open_new(self) -> None:
        self.opened.emit(self.game, True)
