"""The widget that shows the scene, pixel for pixel, and takes the player's input."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from qtcards.api import Card
from qtcards.ui.table.art.felt import Felt
from qtcards.ui.table.input.chooser import Chooser
from qtcards.ui.table.input.keyboard import Keyboard
from qtcards.ui.table.input.mouse import Mouse
from qtcards.ui.table.input.screen_reader import ScreenReaderButtons
from qtcards.ui.table.layout import Place
from qtcards.ui.table.scene import TableScene

_WHEEL_NOTCH = 120


class TableView(QGraphicsView):
    """It passes events to the input classes, and paints the felt under the scene."""

    pointed_at = Signal(object)
    """The face-up `Card` under the pointer or the keyboard's cursor, or None."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setViewport(QWidget())  # To wrap Qt's own, PySide would load every kind of widget: 1 MiB.
        self.table_scene = TableScene(self)
        self.chooser = Chooser(self.table_scene)
        self.mouse = Mouse(self.table_scene, self.chooser)
        self.keyboard = Keyboard(self.table_scene, self.chooser)
        self.screen_reader_buttons = ScreenReaderButtons(self.table_scene, self.chooser, self.keyboard, self)
        self.foot = 0
        """Pixels of felt that the cards leave free at the bottom."""
        self.slack = 0
        """Pixels more that they leave free, so as to keep their size when the view has grown."""
        self.felt = "green"
        self._cloth: Felt | None = None
        self._pointed: Card | None = None
        self._painted = False
        self._wheel = 0
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(600, 340)
        self.table_scene.motion.settled.connect(self._lighten_cloth)
        self.table_scene.rearranged.connect(self._forget_pointed)
        self.keyboard.moved.connect(self._point_at_cursor)

    def set_felt(self, felt: str) -> None:
        self.felt, self._cloth = felt, None
        self.viewport().update()

    def set_foot(self, foot: int) -> None:
        self.foot = foot
        self.fit(at_rest=not self._painted)

    def fit(self, *, at_rest: bool = True) -> None:
        size = QSizeF(self.viewport().size()) - QSizeF(0, self.foot + self.slack)
        ratio = self.devicePixelRatioF()
        if (size, ratio) != (self.table_scene.layout.size, self.table_scene.ratio):
            self._cloth = None
            self.table_scene.resize(size, ratio, at_rest=at_rest)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._painted = True
        self._cloth = self._cloth or Felt(self.felt, QSizeF(self.viewport().size()), self.table_scene.ratio)
        is_most = rect.width() * rect.height() > self.width() * self.height() / 2
        if is_most and self.table_scene.motion.has_flights:
            self._cloth.keep_whole()
        self._cloth.draw(painter, QRectF(rect))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._cloth = None
        self.fit(at_rest=not self._painted)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.fit()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self.keyboard.go_to(None)
        self.keyboard.hinted = None
        self.mouse.press(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mouse.double_click(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mouse.move(event)
        self._point_at(None if self.table_scene.held else self.table_scene.place_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouse.release(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        sheet = self.table_scene.sheet
        if sheet and sheet.rect.contains(event.position()):
            # A touch pad sends many small turns.
            self._wheel -= event.angleDelta().y()
            rows = int(self._wheel / _WHEEL_NOTCH)
            self._wheel -= rows * _WHEEL_NOTCH
            self.table_scene.scroll_sheet(rows)
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.table_scene.held:
            if event.key() == Qt.Key.Key_Escape:
                self.mouse.cancel()
        elif not self.keyboard.handle(event):
            event.ignore()

    def _lighten_cloth(self) -> None:
        if self._cloth:
            self._cloth.drop_whole()

    def _point_at_cursor(self) -> None:
        if self.keyboard.cursor:
            self._point_at(self.keyboard.cursor)

    def _point_at(self, place: Place | None) -> None:
        card = place.card if place else None
        if card != self._pointed:
            self._pointed = card
            self.pointed_at.emit(card)

    def _forget_pointed(self) -> None:
        self._pointed = None
