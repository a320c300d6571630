"""Tells the player things: problems in message boxes, and events through screen readers."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from qtcards.ui.widgets.first_frame import FirstFrame

_FOCUS_SETTLES_MS, _DESCRIPTION_STAYS_MS = 200, 1000


class Messages(QObject):
    """Orca 43 ignores announcements but speaks a new description of the focus, so Linux gets that instead."""

    def __init__(self, window: QWidget, first_frame: FirstFrame) -> None:
        super().__init__(window)
        self._window, self._first_frame = window, first_frame
        self._warnings: deque[tuple[str, str]] = deque()
        self._unspoken: list[str] = []

    def warn(self, text: str, details: str = "") -> None:
        """Boxes come one at a time, and never twice the same in a row."""
        if (text, details) not in self._warnings:
            self._warnings.append((text, details))
            if len(self._warnings) == 1:
                QTimer.singleShot(0, self, self._show_next)

    def announce(self, *sentences: str) -> None:
        if text := _joined(sentences):
            # Before that, a screen reader does not know the window.
            self._first_frame.then(lambda: self._speak(text))

    def _speak(self, text: str) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # Late, for a quick start.

        if sys.platform in ("win32", "darwin"):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        elif QAccessible.isActive():
            self._unspoken.append(text)
            QTimer.singleShot(_FOCUS_SETTLES_MS, self, self._describe_focus)

    def _describe_focus(self) -> None:
        if not self._unspoken:
            return
        widget, text = QApplication.focusWidget() or self._window, _joined(self._unspoken)
        self._unspoken.clear()
        widget.setAccessibleDescription(text)

        def withdraw() -> None:
            """Or it would be read again whenever the focus came back."""
            if widget.accessibleDescription() == text:
                widget.setAccessibleDescription("")

        QTimer.singleShot(_DESCRIPTION_STAYS_MS, widget, withdraw)

    def _show_next(self) -> None:
        from qtcards.ui.widgets.boxes import warning_box  # Late, for a quick start.

        box = warning_box(self._window, *self._warnings[0])
        box.finished.connect(self._closed)
        box.open()

    def _closed(self) -> None:
        self._warnings.popleft()
        if self._warnings:
            QTimer.singleShot(0, self, self._show_next)


def _joined(sentences: Sequence[str]) -> str:
    ended = (f"{one}." if one[-1:].isalnum() else one for one in sentences[:-1])
    return " ".join([*ended, *sentences[-1:]])
