"""Asks for a deal by its number."""

from __future__ import annotations

import re
from contextlib import suppress

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QTreeWidgetItem, QWidget

from qtcards.api import InputError
from qtcards.engine.record import LAST_DEAL
from qtcards.flow.game_flow import GameFlow
from qtcards.i18n import tr
from qtcards.storage.results import Results, Selection, owner_of
from qtcards.ui.widgets.boxes import Dialog, fit_columns, list_with_columns
from qtcards.ui.widgets.fields import label_for
from qtcards.ui.widgets.icons import icon
from qtcards.ui.widgets.text import plain_label

_Button = QDialogButtonBox.StandardButton
_NUMBER = re.compile(r"#?\s*(\d{1,20}|\d{1,3}([\s,.'’]\d{3}){1,6})")
_LISTED_EACH_SIDE = 50


class DealDialog(Dialog):
    """It offers the next number, over a list of the deals around it in which those won are marked.

    The field takes any text: one that dropped keys would turn a wrong number into another deal's.
    """

    def __init__(self, parent: QWidget, flow: GameFlow) -> None:
        super().__init__(parent, tr("Choose a Deal"))
        self._flow, self._marks = flow, dict[int, str]()
        with suppress(InputError):  # A history that cannot be read must not keep a deal away.
            self._marks = flow.user_files.history.read(self._read_marks)
        self.number = QLineEdit(str((flow.session.record.deal or 0) % LAST_DEAL + 1))
        self.complaint = plain_label("", wrap=True)
        self.nearby = list_with_columns(tr("Nearby deals"), [tr("Deal"), tr("Result")])
        self.content.addWidget(label_for(self.number, tr("Deal number, from 1 to {last}:", last=LAST_DEAL)))
        for widget in (self.number, self.complaint, self.nearby):
            self.content.addWidget(widget)
        self.buttons.setStandardButtons(_Button.Ok | _Button.Cancel)
        self.buttons.accepted.connect(self._choose)
        self.number.textEdited.connect(self._list_nearby)
        self.nearby.itemSelectionChanged.connect(self._take_selected)
        self.nearby.itemDoubleClicked.connect(self._choose)
        self.complaint.hide()
        self.setTabOrder(self.number, self.nearby)
        self.number.setFocus()
        self.number.selectAll()

    def showEvent(self, event: QShowEvent) -> None:
        """Only now has the list its height, and can centre the deal."""
        super().showEvent(event)
        self._list_nearby()

    def _read_marks(self, results: Results) -> dict[int, str]:
        game = self._flow.session.game
        options, every = self._flow.settings.options(game), Selection([owner_of(game)])
        alike = every._replace(
            ways=[way for way in results.ways(every) if game.options(way.options) == options]
        )
        marks = dict.fromkeys(results.won_deals(every), tr("Won with other options"))
        for deal, assisted in results.won_deals(alike).items():
            marks[deal] = tr("Won with help") if assisted else tr("Won")
        return marks

    def _typed(self) -> int | None:
        text = self.number.text().strip()
        number = int(re.sub(r"\D", "", text)) if _NUMBER.fullmatch(text) else 0
        return number if 1 <= number <= LAST_DEAL else None

    def _list_nearby(self) -> None:
        self.complaint.hide()
        self.nearby.clearSelection()
        typed = self._typed()
        self.number.setAccessibleDescription(self._marks.get(typed or 0, ""))
        if not typed:
            return
        self.nearby.clear()
        for deal in range(max(1, typed - _LISTED_EACH_SIDE), min(LAST_DEAL, typed + _LISTED_EACH_SIDE) + 1):
            row = QTreeWidgetItem(self.nearby, [str(deal), self._marks.get(deal, "")])
            if deal in self._marks:
                row.setIcon(1, icon("check"))
            if deal == typed:
                self.nearby.setCurrentItem(row)
        fit_columns(self.nearby)
        self.nearby.scrollTo(self.nearby.currentIndex(), self.nearby.ScrollHint.PositionAtCenter)

    def _take_selected(self) -> None:
        for row in self.nearby.selectedItems():
            if int(row.text(0)) != self._typed():
                self.number.setText(row.text(0))
                self.number.setAccessibleDescription(row.text(1))
                self.complaint.hide()

    def _choose(self) -> None:
        if number := self._typed():
            self.accept()
            with self._flow.events.reporting():
                self._flow.dealer.numbered_game(self._flow.session.game, number)
        else:
            self.complaint.setText(tr("A deal is a whole number from 1 to {last}.", last=LAST_DEAL))
            self.complaint.show()
            self.number.setAccessibleDescription(self.complaint.text())
            self.number.setFocus()
            self.number.selectAll()
