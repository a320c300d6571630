"""The steps of a review as a list of sentences."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget

from qtcards.api import Frame, Words
from qtcards.i18n import capitalised, tr
from qtcards.rules.figures import percent
from qtcards.ui.widgets.icons import icon


def mark_in_words(frame: Frame) -> str:
    marks = {"mistake": tr("mistake"), "worst": tr("worst mistake"), "luck": tr("bad luck")}
    return marks.get(frame.mark or "", "")


class StepList(QListWidget):
    chosen = Signal(int)

    def __init__(self, say: Callable[[Words], str]) -> None:
        super().__init__()
        self._say = say
        self._frames: Sequence[Frame] = ()
        self.setWordWrap(True)
        self.setAccessibleName(tr("Steps"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self.chosen)

    def show_frames(self, frames: Sequence[Frame]) -> None:
        self._frames = frames
        if len(frames) != self.count():
            self.clear()
            self.addItems([""] * len(frames))
        for row, frame in enumerate(frames):
            item, mark = self.item(row), mark_in_words(frame)
            title = capitalised(self._say(frame.title))
            if frame.chance is not None and not mark:
                title = f"{title} ({self._say(percent(frame.chance))})"
            item.setText(f"{title} – {mark}" if mark else title)
            font = item.font()
            font.setBold(bool(mark))
            item.setFont(font)
            item.setIcon(icon("luck" if frame.mark == "luck" else "cross") if mark else QIcon())

    def select(self, step: int) -> None:
        self.setCurrentRow(step)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.show_frames(self._frames)
