"""A passing line over the table, with buttons. It never takes the focus or blocks a move."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from qtcards.flow.events import Banner, Events
from qtcards.ui.table.view import TableView
from qtcards.ui.widgets import paint
from qtcards.ui.widgets.text import literal, plain_label

_MS_TO_READ, _MS_TO_ANSWER, _MARGIN = 4000, 12000, 10


class BannerBar(QWidget):
    """It lies at the foot of the felt, or at its top where the player's hand is at the foot."""

    def __init__(self, parent: QWidget, events: Events, table_view: TableView) -> None:
        super().__init__(parent)
        self._table_view = table_view
        self.label, self.buttons = plain_label(""), list[QPushButton]()
        self._page, self._events, self._banner, self._at_top = parent, events, Banner(), False
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.WindowText, paint.CHALK)
        self.label.setPalette(palette)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(14, 7, 10, 7)
        self._row.addWidget(self.label)
        self._passing = QTimer(self, singleShot=True)
        self._passing.timeout.connect(self.hide)
        parent.installEventFilter(self)
        table_view.installEventFilter(self)

    def present(self, banner: Banner, *, at_top: bool) -> None:
        if list(banner.buttons) != list(self._banner.buttons):  # Or else one being pressed would vanish.
            while self.buttons:
                self.buttons[-1].hide()
                self.buttons.pop().deleteLater()
            for label in banner.buttons:
                self.buttons.append(button := QPushButton(literal(label)))
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                button.clicked.connect(lambda _=False, label=label: self._press(label))
                self._row.addWidget(button)
                button.show()
        self._banner, self._at_top = banner, at_top
        self.label.setText(banner.text)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not banner.buttons)
        self._passing.stop()
        if banner.passing and banner.text:
            self._passing.start(_MS_TO_ANSWER if banner.buttons else _MS_TO_READ)
        self.setVisible(bool(banner.text))
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint.panel(painter, self.rect().toRectF(), QColor(16, 20, 26, 230), 8)

    def _press(self, label: str) -> None:
        self.hide()
        with self._events.reporting():
            self._banner.buttons[label]()

    def _place(self) -> None:
        self._row.activate()
        self.resize(self.sizeHint().boundedTo(self._page.size()))
        top, bottom = self._table_view.y(), self._page.height() - self._table_view.foot
        y = top + _MARGIN if self._at_top else bottom - self.height() - _MARGIN
        self.move((self._page.width() - self.width()) // 2, y)
        self.raise_()
