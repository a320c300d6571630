"""The launcher: a search field over the list of games."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QListView,
    QPushButton,
    QScrollBar,
    QVBoxLayout,
    QWidget,
)

from qtcards.engine.codes import is_code
from qtcards.flow.game_flow import GameFlow
from qtcards.i18n import tr
from qtcards.ui.launcher.model import MOST_ACROSS, GameFilter, GameList
from qtcards.ui.launcher.thumbnails import Thumbnails
from qtcards.ui.launcher.tile import GAP, TilePainter
from qtcards.ui.table.view import TableView
from qtcards.ui.widgets.fields import choice_box
from qtcards.ui.widgets.icons import icon
from qtcards.ui.widgets.text import plain_label

if TYPE_CHECKING:
    from qtcards.ui.launcher.daily import DailyPanel

_NARROWEST_TILE_IN_LINES, _MARGIN = 12.5, 10


class _SearchField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """Leave Paste to the window when the clipboard holds a game rather than a word."""
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste):
            text = QGuiApplication.clipboard().text().strip()
            if "\n" in text or is_code(text):
                return False
        return super().event(event)


class _Tiles(QListView):
    """One click or Enter opens a game, and typing goes to the search."""

    picked = Signal(QModelIndex, bool)
    """A game's row, and whether a new deal is wanted."""

    def __init__(self, rows: GameFilter, thumbnails: Thumbnails) -> None:
        super().__init__(
            flow=QListView.Flow.LeftToRight, isWrapping=True, resizeMode=QListView.ResizeMode.Adjust
        )
        self.painter, self._rows = TilePainter(self, rows, thumbnails), rows
        # To wrap widgets that Qt made, PySide would load every kind of widget: 1 MiB.
        self.setViewport(QWidget())
        self.setVerticalScrollBar(QScrollBar())
        self.setModel(rows)
        self.setItemDelegate(self.painter)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(20)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Games"))
        self.setAutoScroll(False)  # A tile must not slide away between the press and the release.

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        if event.button() == Qt.MouseButton.LeftButton and index.isValid() and index == self.currentIndex():
            on_new = self.painter.button_rects(self.visualRect(index))[0].contains(point)
            self.picked.emit(index, on_new and self._rows.row_at(index).in_progress)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        new = event.matches(QKeySequence.StandardKey.New)
        if new or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.picked.emit(self.currentIndex(), new)
        elif event.text().isalnum():
            event.ignore()
        else:
            super().keyPressEvent(event)
            self.scrollTo(self.currentIndex())


class Launcher(QWidget):
    """It is made anew whenever the games, the language or the look change."""

    def __init__(self, flow: GameFlow, table_view: TableView, after_drawing: Callable[[], None]) -> None:
        super().__init__()
        self._flow, self._kind, self._thumbnails = flow, "", Thumbnails(flow, table_view, after_drawing)
        self.daily: DailyPanel | None = None
        self._games = games = GameList(list(flow.library.games.values()), flow.user_files.saves, self)
        self.rows, self._summaries = GameFilter(games, self), list({row.summary for row in games.rows})
        self.tiles = _Tiles(self.rows, self._thumbnails)
        self.tiles.picked.connect(self._open)
        self.search = _SearchField(placeholderText=tr("Search games"))
        self.search.setMaximumWidth(260)
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._arrange)
        self.search.returnPressed.connect(lambda: self._open(self.rows.index(1, 0), False))
        kinds = {"": tr("All games"), "patience": tr("Patiences"), "tricks": tr("Trick games")}
        self.kinds = choice_box(kinds, "", self._show_kind)
        self.kinds.setAccessibleName(tr("Kind of game"))
        self.nothing = plain_label(tr("No game matches."), self.tiles)
        self.nothing.move(GAP, 2 * GAP)
        self.daily_button = QPushButton(icon("daily"), tr("Daily Deals"))
        self.daily_button.setCheckable(True)
        self.daily_button.toggled.connect(self._show_daily)
        heading, self._body, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        heading.setContentsMargins(GAP, 0, _MARGIN + GAP, 0)
        heading.addWidget(plain_label(tr("Pick a game"), scale=1.4, bold=True), 1)
        heading.addWidget(self.daily_button)
        heading.addWidget(self.search, 1)
        heading.addWidget(self.kinds)
        column.setContentsMargins(_MARGIN, 8, 0, 0)
        column.addLayout(heading)
        column.addLayout(self._body)
        self._body.setSpacing(0)
        self._body.addWidget(self.tiles)
        self.setFocusProxy(self.tiles)
        self.tiles.setCurrentIndex(self.rows.index(1, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing searches. The field has no focus before that, as its blinking cursor would never rest."""
        if event.text().isalnum():
            self.search.setFocus()
            self.search.insert(event.text())
        elif event.key() == Qt.Key.Key_Down:
            self.tiles.setFocus()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._thumbnails.cancel()

    def _show_daily(self, shown: bool) -> None:
        from qtcards.ui.launcher.daily import DailyPanel  # Late, for a quick start.

        if self.daily:
            self.daily.hide()
            self.daily.deleteLater()
        self.daily = daily = DailyPanel(self._flow) if shown else None
        if daily:
            self._body.insertWidget(0, daily)
            daily.calendar.selectionChanged.connect(lambda: self._games.show_daily(daily.result_of))
        self._games.show_daily(daily.result_of if daily else None)
        self._arrange()

    def _show_kind(self, kind: str) -> None:
        self._kind = kind
        self._arrange()

    def _open(self, index: QModelIndex, new: bool) -> None:
        if index.isValid() and (game := self.rows.row_at(index).game):
            self._thumbnails.cancel()
            with self._flow.events.reporting():
                if self.daily:
                    self._flow.open_daily(game, self.daily.day)
                else:
                    (self._flow.dealer.new_game if new else self._flow.open)(game)

    def _arrange(self) -> None:
        room = self.width() - _MARGIN - self.tiles.verticalScrollBar().sizeHint().width() - 4
        room -= self.daily.width() if self.daily else 0
        narrowest = _NARROWEST_TILE_IN_LINES * self.fontMetrics().lineSpacing()
        across = max(1, min(MOST_ACROSS, int(room / narrowest)))
        self.tiles.painter.fit(room, across, self._summaries)
        self.rows.show_only(self.search.text(), self._kind, across)
        self.tiles.doItemsLayout()
        self.nothing.setVisible(not self.rows.rowCount())
        self.search.setClearButtonEnabled(bool(self.search.text()))
