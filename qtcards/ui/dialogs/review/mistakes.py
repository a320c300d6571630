"""The worst mistakes of a whole match, as a short list from which to jump to each."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from qtcards.api import Text, Words
from qtcards.flow.match_review import Mistake
from qtcards.i18n import tr
from qtcards.ui.dialogs.review.cell import short_label
from qtcards.ui.widgets.text import plain_label, tool_tip

_MOST, _LEAST_ROWS = 5, 3


class WorstMistakes(QWidget):
    chosen = Signal(int, int)
    """The part and the step."""

    def __init__(self, say: Callable[[Words], str]) -> None:
        super().__init__()
        self._say = say
        self._places: list[tuple[int, int]] = []
        self.heading = plain_label("", wrap=True)
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Worst mistakes of the match"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemSelectionChanged.connect(self._choose)
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.heading)
        column.addWidget(self.list)

    def show_mistakes(self, mistakes: Sequence[Mistake], judged: int, parts: int) -> None:
        if judged < parts:
            self.heading.setText(
                tr("Worst mistakes so far ({judged} of {parts} judged)", judged=judged, parts=parts)
            )
        else:
            self.heading.setText(
                tr("Worst mistakes of the match") if mistakes else tr("No clear mistake in the match")
            )
        places = [(mistake.part, mistake.step) for mistake in mistakes[:_MOST]]
        if places != self._places:
            self._fill(mistakes[:_MOST], places)
        row_height = max(self.list.sizeHintForRow(0), self.fontMetrics().height())
        self.list.setFixedHeight(max(_LEAST_ROWS, len(places)) * row_height + 2 * self.list.frameWidth())

    def _fill(self, mistakes: Sequence[Mistake], places: list[tuple[int, int]]) -> None:
        """The selected mistake stays so, wherever it now ranks."""
        selected = self._places[self.list.currentRow()] if self.list.selectedItems() else None
        self._places = places
        with QSignalBlocker(self.list):
            self.list.clear()
            for mistake in mistakes:
                self.list.addItem(self._item(mistake))
            if selected in places:
                self.list.setCurrentRow(places.index(selected))

    def _item(self, mistake: Mistake) -> QListWidgetItem:
        frame, cell = mistake.frame, mistake.frame.cell
        where: Words = Text("Round {n}", n=mistake.part + 1)
        where = Text("{round}, {row}", round=where, row=cell.row_name) if cell else where
        match_lost = round(100 * frame.loss.match_chance) if frame.loss else 0
        cost = self._say(Text("match −{n}%", n=match_lost) if match_lost else frame.cost)

        def line(choice: Words) -> str:
            text = self._say(Text("{name}: {detail}", name=where, detail=choice))
            return f"{text} ({cost})" if cost else text

        item = QListWidgetItem(line(short_label(cell, self._say) if cell else frame.title))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, line(frame.title))
        item.setToolTip(tool_tip(line(frame.title)))
        return item

    def _choose(self) -> None:
        if self.list.currentRow() >= 0:
            self.chosen.emit(*self._places[self.list.currentRow()])
