"""The steps of a round as a grid: a row for the pass, the bids and each trick, and a column for each seat."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QTableWidget, QTableWidgetItem

from qtcards.api import Frame, Text, Words
from qtcards.i18n import capitalised, tr
from qtcards.rules.review import GridFrame
from qtcards.ui.dialogs.review.cell import CellDelegate, Index, cell_of, short_label
from qtcards.ui.dialogs.review.step_list import mark_in_words
from qtcards.ui.widgets.text import tool_tip

Place = tuple[int, int]


def _places(frames: Sequence[Frame]) -> list[Place]:
    """The row and the column of each frame. One without a cell has a row to itself."""
    cells = list(map(cell_of, frames))
    seats = sorted({cell.seat for cell in cells if cell})
    places: list[Place] = []
    row = -1
    for before, cell in zip([None, *cells], cells, strict=False):
        column = seats.index(cell.seat) if cell else 0
        if not (cell and before and cell.row == before.row) or (row, column) in places:
            row += 1
        places.append((row, column))
    return places


class TrickGrid(QTableWidget):
    chosen = Signal(int)

    def __init__(self, say: Callable[[Words], str], *, four_colours: bool) -> None:
        super().__init__()
        self._say = say
        self._frames: Sequence[Frame] = ()
        self._places: list[Place] = []
        self._widths: list[int] = []
        self._delegate = CellDelegate(self, self._frame_at, say, four_colours=four_colours)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(tr("Steps"))
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setWordWrap(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
            header.setMinimumSectionSize(1)
            header.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.currentCellChanged.connect(self._choose)

    @property
    def least_width(self) -> int:
        scroll_bar = self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)
        return (
            sum(self._widths) + self.verticalHeader().sizeHint().width() + scroll_bar + 2 * self.frameWidth()
        )

    def show_frames(self, frames: Sequence[Frame]) -> None:
        """Items are kept while the places stay the same, so that a screen reader does not lose its own."""
        self._frames, places = frames, _places(frames)
        if places != self._places:
            self._places = places
            with QSignalBlocker(self):
                self._lay_out()
        for frame, place in zip(frames, places, strict=True):
            item, cell = self.item(*place), cell_of(frame)
            assert item
            item.setText(short_label(cell, self._say) if cell else capitalised(self._say(frame.title)))
            description = self._described(frame)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, description)
            item.setToolTip(tool_tip(description))
        self._measure()
        self.viewport().update()

    def set_type_size(self, points: float) -> None:
        font = self.font()
        font.setPointSizeF(points)
        self.setFont(font)
        self._measure()

    def select(self, step: int) -> None:
        self.setCurrentCell(*self._places[step])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _choose(self, row: int, column: int) -> None:
        place = (row, 0 if self.columnSpan(row, column) > 1 else column)
        if place in self._places:
            self.chosen.emit(self._places.index(place))

    def _frame_at(self, index: Index) -> Frame | None:
        place = (index.row(), index.column())
        return self._frames[self._places.index(place)] if place in self._places else None

    def _lay_out(self) -> None:
        self.clearSpans()
        self.clear()
        self.setRowCount(max((row + 1 for row, _ in self._places), default=0))
        self.setColumnCount(max((column + 1 for _, column in self._places), default=0))
        self.setHorizontalHeaderLabels([""] * self.columnCount())
        for row in range(self.rowCount()):
            for column in range(self.columnCount()):
                item = QTableWidgetItem()
                if (row, column) not in self._places:
                    item.setFlags(Qt.ItemFlag.NoItemFlags)
                self.setItem(row, column, item)
        for frame, (row, column) in zip(self._frames, self._places, strict=True):
            cell = cell_of(frame)
            self.setVerticalHeaderItem(row, QTableWidgetItem(self._say(cell.row) if cell else ""))
            if cell:
                self.setHorizontalHeaderItem(column, QTableWidgetItem(self._say(cell.seat_name)))
            elif self.columnCount() > 1:
                self.setSpan(row, 0, 1, self.columnCount())

    def _measure(self) -> None:
        self._widths = [1] * self.columnCount()
        heights = [self.fontMetrics().height() + 6] * self.rowCount()
        for frame, (row, column) in zip(self._frames, self._places, strict=True):
            if isinstance(frame, GridFrame) and frame.cell:
                size = self._delegate.size_of(frame, frame.cell, self.fontMetrics())
                self._widths[column] = max(self._widths[column], size.width())
                heights[row] = max(heights[row], size.height())
        for row, height in enumerate(heights):
            self.setRowHeight(row, height)
        self._share_width()

    def _share_width(self) -> None:
        """Each column gets what it needs, and an equal share of the rest."""
        spare = max(0, self.viewport().width() - sum(self._widths))
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, width + (spare + column) // len(self._widths))

    def _described(self, frame: Frame) -> str:
        """All that the cell shows, in words."""
        if not (isinstance(frame, GridFrame) and (cell := frame.cell)):
            return ", ".join(filter(None, (capitalised(self._say(frame.title)), mark_in_words(frame))))
        cost = self._say(frame.cost)
        facts = (
            self._say(Text("{name}: {detail}", name=cell.row_name, detail=frame.title)),
            tr("led") if cell.leads else "",
            tr("wins") if cell.wins else "",
            {"✓": tr("the hint's choice"), "≈": tr("about even")}.get(cost, cost),
            mark_in_words(frame),
        )
        return ", ".join(filter(None, facts))
