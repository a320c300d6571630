"""Tells the player things: problems in message boxes, and events through screen readers."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, ParamSpec

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from qtcards.api import InputError, Words
from qtcards.engine.hosted import PluginError
from qtcards.engine.language import say
from qtcards.ui.first_frame import FirstFrame

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMessageBox

P = ParamSpec("P")


class Messages(QObject):
    announced = Signal(str)

    def __init__(self, window: QWidget, first_frame: FirstFrame) -> None:
        super().__init__(window)
        self._window, self._first_frame = window, first_frame
        self._queue: deque[tuple[str, str]] = deque()
        self.box: QMessageBox | None = None

    @property
    def pending(self) -> list[str]:
        """The warning that is shown, and those that wait."""
        return [text for text, _ in self._queue]

    def warn(self, words: Words, details: str = "") -> None:
        """Boxes come one at a time, and never twice the same in a row."""
        if (message := (say(words), details)) not in self._queue:
            self._queue.append(message)
            QTimer.singleShot(0, self, self._show_next)

    def plugin_failed(self, error: PluginError) -> None:
        self.warn(error.reason, error.details or str(error))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except PluginError as error:
            self.plugin_failed(error)
        except InputError as error:
            self.warn(error.reason)

    def guarded(self, function: Callable[P, object]) -> Callable[P, None]:
        def call(*arguments: P.args, **named: P.kwargs) -> None:
            with self.reporting():
                function(*arguments, **named)

        return call

    def announce(self, *sentences: str) -> None:
        ended = (f"{one}." if one[-1:].isalnum() else one for one in sentences[:-1])
        if text := " ".join([*ended, *sentences[-1:]]):
            # Before that, a screen reader does not know the window.
            self._first_frame.then(lambda: self._speak(text))

    def _speak(self, text: str) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        self.announced.emit(text)

    def _show_next(self) -> None:
        if self.box or not self._queue:
            return
        from qtcards.ui.dialogs.parts import warning_box

        self.box = box = warning_box(self._window, *self._queue[0])
        box.finished.connect(self._closed)
        box.open()

    def _closed(self) -> None:
        self.box = None
        self._queue.popleft()
        QTimer.singleShot(0, self, self._show_next)
