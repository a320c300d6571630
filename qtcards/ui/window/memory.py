"""Hands freed memory back to the system. glibc would keep the holes that old pixmaps leave in its heap."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_REST_MS = 500


class MemoryTrimmer(QTimer):
    """Start it whenever much may have been freed; it acts once things have come to rest."""

    def __init__(self, parent: QObject, free: Callable[[], None]) -> None:
        super().__init__(parent, singleShot=True, interval=_REST_MS)
        self.timeout.connect(free)
        self.timeout.connect(self._trim)

    def _trim(self) -> None:
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)
