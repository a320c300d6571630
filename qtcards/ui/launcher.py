"""The page on which a game is picked."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLineEdit, QScrollArea, QVBoxLayout, QWidget

from qtcards.engine.hosted import Hosted
from qtcards.engine.language import tr
from qtcards.ui.icons import icon
from qtcards.ui.option_fields import choice_box
from qtcards.ui.play import Stage
from qtcards.ui.thumbnails import SIZE, Thumbnails
from qtcards.ui.tile import KINDS, Tile
from qtcards.ui.widgets import folded, plain_label

_GAP, _SCROLL_BAR, _LOWEST_PICTURE = 14, 16, 130
_NARROWEST_IN_LINES, _WORDS_IN_LINES = 18, 7
_FIRST_BATCH = 12


class _SearchField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """Leave Paste to the window when the clipboard holds a game rather than a word."""
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste):
            from qtcards.engine.codes import is_code

            text = QGuiApplication.clipboard().text().strip()
            if "\n" in text or is_code(text):
                return False
        return super().event(event)


class Launcher(QWidget):
    opened = Signal(object, bool)
    """The game, and whether a new deal is wanted."""

    def __init__(self, games: Iterable[Hosted], stage: Stage) -> None:
        super().__init__()
        self._stage, self._kind = stage, ""
        self._thumbnails = Thumbnails(stage.home.folders.cache, stage.view)
        self._untiled = list(games)
        self.tiles: list[Tile] = []
        self.search = _SearchField(placeholderText=tr("Search games"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.setMaximumWidth(260)
        self.search.textChanged.connect(self._arrange)
        # Not before it is needed: looking up its icon is slow.
        self.search.textChanged.connect(lambda: self.search.setClearButtonEnabled(True))
        self.search.returnPressed.connect(self._open_first)
        kinds = {"": tr("All games"), "patience": tr("Patiences"), "tricks": tr("Trick games")}
        self.kinds = choice_box(kinds, "", self._show_kind)
        self.kinds.setAccessibleName(tr("Kind of game"))
        self._heading = QHBoxLayout()
        self._heading.addWidget(plain_label(tr("Pick a game"), scale=1.4, bold=True), 1)
        self._heading.addWidget(self.search, 1)
        self._heading.addWidget(self.kinds)

        self._sheet = QWidget()
        self._grid = QGridLayout(self._sheet)
        self._grid.setSpacing(_GAP)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        self.nothing = plain_label(tr("No game matches."), self._sheet)
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setWidget(self._sheet)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 0, 0)
        column.addLayout(self._heading)
        column.addWidget(self._scroller)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._add_tiles()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing searches. The field has no focus before that, as its blinking cursor would never rest."""
        if event.text().isalnum():
            self.search.setFocus()
            self.search.insert(event.text())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _add_tiles(self) -> None:
        """A screenful at a time, so that the first is painted early."""
        batch, self._untiled = self._untiled[:_FIRST_BATCH], self._untiled[_FIRST_BATCH:]
        for game in batch:
            tile = Tile(
                game, self._stage.home.saves.in_progress(game.id), self._thumbnails, self._stage.messages
            )
            tile.setParent(self._sheet)
            tile.opened.connect(self.opened)
            self.tiles.append(tile)
        if self.isVisible():
            self._arrange()
        if self._untiled:
            QTimer.singleShot(100, self, self._add_tiles)

    def _matching(self) -> list[Tile]:
        def about(game: Hosted) -> str:
            info = game.info
            return folded(game.say((info.name, info.id, *info.aliases, info.summary, KINDS[info.kind])))

        words = folded(self.search.text()).split()
        of_kind = (tile for tile in self.tiles if self._kind in ("", tile.game.info.kind))
        return [tile for tile in of_kind if all(word in about(tile.game) for word in words)]

    def _show_kind(self, kind: str) -> None:
        self._kind = kind
        self._arrange()

    def _open_first(self) -> None:
        if self.search.text() and (tiles := self._matching()):
            self.opened.emit(tiles[0].game, False)

    def _arrange(self) -> None:
        """Three tiles across where they fit, with pictures no higher than lets two rows show."""
        room, line = self.width() - 2 * _GAP - _SCROLL_BAR, self.fontMetrics().lineSpacing()
        across = max(1, min(3, (room + _GAP) // (_NARROWEST_IN_LINES * line + _GAP)))
        width = int(min(SIZE.width(), (room - (across - 1) * _GAP) / across))
        rows_room = self.height() - self.search.sizeHint().height() - 3 * _GAP
        highest = max(_LOWEST_PICTURE, rows_room / 2 - _WORDS_IN_LINES * line)
        height = int(min(highest, (width - 2) * SIZE.height() / SIZE.width()))
        spare = rows_room - 2 * (height + _WORDS_IN_LINES * line)
        air = int(max(0, min(spare / 4, 2 * _GAP)))
        margin = (self.width() - across * (width + _GAP) + _GAP) // 2
        self._heading.setContentsMargins(margin, air, margin, air // 2)
        self._grid.setContentsMargins(margin, 0, 0, _GAP // 2)
        matching = self._matching()
        for tile in self.tiles:
            self._grid.removeWidget(tile)
            tile.fit(width, height)
            if tile in matching:
                self._grid.addWidget(tile, *divmod(matching.index(tile), across))
            tile.setVisible(tile in matching)
        self.nothing.move(margin, _GAP)
        self.nothing.setVisible(not matching)
