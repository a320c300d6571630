"""Holds back what the first picture of the window does not need."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer

_LATEST_MS = 1000


class FirstFrame(QObject):
    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self.has_passed = False
        self._waiting: list[Callable[[], object]] = []
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._pass)
        self._due.start(_LATEST_MS)  # A window that starts minimised is not painted.
        window.installEventFilter(self)

    def then(self, action: Callable[[], object]) -> None:
        if self.has_passed:
            action()
        else:
            self._waiting.append(action)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self._due.start(0)
        return False

    def _pass(self) -> None:
        if window := self.parent():
            window.removeEventFilter(self)
        self.has_passed = True
        while self._waiting:
            self._waiting.pop(0)()
