"""Asks for a deal by its number."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QSpinBox, QWidget

from qtcards.engine.language import tr
from qtcards.engine.record import LAST_DEAL
from qtcards.ui.dialogs.parts import Dialog
from qtcards.ui.option_fields import label_for


class DealDialog(Dialog):
    chosen = Signal(int)

    def __init__(self, parent: QWidget, current: int | None) -> None:
        super().__init__(parent, tr("Choose a Deal"))
        self.number = QSpinBox(minimum=1, maximum=LAST_DEAL)
        self.number.setValue(current or 1)
        self.content.addWidget(label_for(self.number, tr("Deal number, from 1 to {last}:", last=LAST_DEAL)))
        self.content.addWidget(self.number)
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        self.buttons.accepted.connect(self.accept)
        self.accepted.connect(lambda: self.chosen.emit(self.number.value()))
        self.number.setFocus()
        self.number.selectAll()
